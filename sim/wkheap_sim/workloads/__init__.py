"""The bundled Java workloads. docs/reference/workloads.md describes them.

The stand-ins' sources are in sim/midlets, the techniques' in sim/techniques and the others' in sim/workloads.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from wkheap_sim.workloads import installed
from wkheap_sim.workloads.installed import Installed
from wkheap_sim.workloads.jars import jar_of
from wkheap_sim.workloads.mappings import blank_screen, media
from wkheap_vm import Program, open_program
from wkheap_vm.errors import InputError
from wkheap_vm.flex.maps import Provided
from wkheap_vm.jdk.installation import NoJdk, find_jdk

__all__ = ["FAIR_SUITE", "WORKLOADS", "Workload"]

_SUITE = Path(__file__).with_name("midlets.jad")
_SCENARIOS = Path(__file__).with_name("scenarios")
_KIB = 1024

Kind = Literal["stand-in", "busy", "loser", "large", "library", "small", "remote", "technique", "fair"]


@dataclass(frozen=True)
class Workload:
    name: str
    kind: Kind
    summary: str
    heap_bytes: int
    """A sensible default budget."""

    _main_class: str
    needs: tuple[Installed, ...] = ()
    """The third-party jars and data files that it reads."""
    stands_in_for: str | None = None
    """The name of one of the paper's programs."""
    is_held_out: bool = False
    """Whether it is of the part of the fair suite that nothing may be tuned on."""
    needs_jdk: bool = False
    _jar: str = "workloads"
    _package: str = "wkheap.workloads"
    _mapping: Callable[[], Provided] | None = None

    def available(self) -> bool:
        """Whether it runs with no class path given."""
        return all(need.is_in(need.entry) for need in self.needs) and not self._missing_jdk()

    def _missing_jdk(self) -> NoJdk | None:
        return found if self.needs_jdk and isinstance(found := find_jdk(), NoJdk) else None

    def program(self, class_path: Sequence[Path] = (), args: Sequence[str] = ()) -> Program:
        """The workload, ready to execute. A jar or file on `class_path` is preferred to the system's."""
        entries = [Path(entry) for entry in class_path]
        if self.kind == "stand-in":
            midlet, scenario = f"wkheap.midlets.{self._main_class}", _SCENARIOS / f"{self.name}.toml"
            return open_program(_SUITE, class_path=entries, args=args, midlet=midlet, scenario=scenario)
        entries = installed.completed(entries, self.needs, self.name)
        if missing := self._missing_jdk():
            raise InputError(f"workload {self.name} needs a JDK: {missing.advice}")
        main_class = f"{self._package}.{self._main_class}"
        program = open_program(jar_of(self._jar), class_path=entries, main_class=main_class, args=args)
        return program.mapping([self._mapping()]) if self._mapping else program


def _stand_in(name: str, original: str, summary: str, heap_kib: int, midlet: str) -> Workload:
    return Workload(name, "stand-in", summary, heap_kib * _KIB, midlet, stands_in_for=original)


def _technique(
    name: str, summary: str, heap_kib: int, jar: str, main: str, mapping: Callable[[], Provided] | None = None
) -> Workload:
    return Workload(
        name, "technique", summary, heap_kib * _KIB, main, _jar=jar, _package="wkheap", _mapping=mapping
    )


def _library(name: str, summary: str, heap_kib: int, main: str, jar: Installed) -> Workload:
    return Workload(name, "library", summary, heap_kib * _KIB, main, (jar,))


def _fair(
    name: str,
    summary: str,
    heap_kib: int,
    main: str,
    *needs: Installed,
    is_held_out: bool = False,
    needs_jdk: bool = False,
) -> Workload:
    return Workload(
        name,
        "fair",
        summary,
        heap_kib * _KIB,
        f"fair.{main}",
        needs,
        is_held_out=is_held_out,
        needs_jdk=needs_jdk,
    )


FAIR_SUITE = (
    _fair(
        "license-diff",
        "java-diff-utils compares two licences",
        192,
        "LicenseDiff",
        installed.DIFF_UTILS,
        *installed.LICENSES,
    ),
    _fair(
        "word-trie",
        "Commons Collections completes words from a trie",
        256,
        "WordTrie",
        installed.COLLECTIONS,
        installed.WORDS,
        is_held_out=True,
    ),
    _fair(
        "xml-fonts",
        "DecentXML edits Fontconfig's rules",
        384,
        "XmlFonts",
        installed.DECENT_XML,
        *installed.FONT_RULES,
    ),
    _fair(
        "json-regions",
        "Noggit reads and writes regions in JSON",
        512,
        "JsonRegions",
        installed.NOGGIT,
        installed.REGIONS,
        is_held_out=True,
    ),
    _fair(
        "jar-cache",
        "JZlib serves deflated classes, which do not compress",
        512,
        "JarCache",
        installed.JZLIB,
        installed.DEFLATED_CLASSES,
    ),
    _fair(
        "pci-graph",
        "JGraphT walks a graph of PCI hardware",
        1024,
        "PciGraph",
        installed.JGRAPHT,
        installed.PCI_IDS,
        is_held_out=True,
    ),
    _fair(
        "sound-fit",
        "JAMA fits a predictor to a recording",
        1024,
        "SoundFit",
        installed.JAMA,
        installed.TRUMPET,
    ),
    _fair(
        "spelling",
        "Guava corrects spelling from a multimap",
        2048,
        "Spelling",
        installed.GUAVA,
        installed.WORDS,
        is_held_out=True,
    ),
    _fair(
        "class-shrink", "ASM strips its own classes", 3072, "ClassShrink", installed.ASM, installed.ASM_TREE
    ),
    _fair(
        "gson-languages",
        "Gson binds the world's languages to objects",
        1024,
        "GsonLanguages",
        installed.GSON,
        installed.LANGUAGES,
        is_held_out=True,
        needs_jdk=True,
    ),
    _fair(
        "html-manual",
        "jsoup cleans a chapter of a manual",
        1024,
        "HtmlManual",
        installed.JSOUP,
        installed.MANUAL,
        is_held_out=True,
        needs_jdk=True,
    ),
    _fair(
        "js-templates",
        "Rhino interprets a template library",
        2048,
        "JsTemplates",
        installed.RHINO,
        installed.MUSTACHE,
        installed.COUNTRIES,
        is_held_out=True,
        needs_jdk=True,
    ),
    _fair(
        "sql-devices",
        "HSQLDB queries PCI hardware in memory",
        3072,
        "SqlDevices",
        installed.HSQLDB,
        installed.PCI_IDS,
        is_held_out=True,
        needs_jdk=True,
    ),
)
"""Nine in order of live data, of which every second is held out, and four that need a JDK, all held out."""

WORKLOADS: dict[str, Workload] = {
    workload.name: workload
    for workload in (
        _stand_in("email-viewer", "EmailViewer", "a MIDlet that reads mail", 256, "mail.EmailViewer"),
        _stand_in("http-demo", "HTTP demo", "a MIDlet that fetches web pages", 64, "http.HttpDemo"),
        _stand_in("stock", "Stock", "a MIDlet that follows share prices", 64, "stock.StockTracker"),
        _stand_in("audio-demo", "Audiodemo", "a MIDlet that plays sounds", 64, "audio.AudioDemo"),
        _stand_in("many-balls", "Manyballs", "a MIDlet with a thread for each ball", 32, "balls.ManyBalls"),
        Workload("trees", "busy", "an order book in an AVL tree", 64 * _KIB, "Trees"),
        Workload("tables", "busy", "a phone book in hash maps of strings and records", 64 * _KIB, "Tables"),
        Workload("parser", "busy", "a spreadsheet that parses and evaluates formulas", 64 * _KIB, "Parser"),
        Workload("mixed", "busy", "a bank in everyday object code", 64 * _KIB, "Mixed"),
        Workload(
            "inventory", "small", "a shop's till, short enough for any RTL simulator", 16 * _KIB, "Inventory"
        ),
        Workload("lexicon", "large", "a predictive-text trie of many small nodes", 64 * _KIB, "Lexicon"),
        Workload("noise", "loser", "enciphered packets, which do not compress", 64 * _KIB, "Noise"),
        Workload(
            "pointer-chase", "loser", "a shuffled ring, which defeats the cache", 64 * _KIB, "PointerChase"
        ),
        _library("regexp", "Jakarta Regexp picks apart a server log", 32, "RegexpDriver", installed.REGEXP),
        _library("jzlib", "JZlib deflates and inflates documents", 64, "JzlibDriver", installed.JZLIB),
        _library("xpp3", "XPP3 parses news feeds", 64, "Xpp3Driver", installed.XPP3),
        *FAIR_SUITE,
        Workload(
            "remote-catalog",
            "remote",
            "a catalogue arrives as an object pack and as a stream",
            64 * _KIB,
            "RemoteCatalog",
        ),
        _technique(
            "barnes-hut",
            "a galaxy in arrays of objects without the objects",
            64,
            "deobjectify",
            "deobjectify.BarnesHut",
        ),
        _technique(
            "graph-search",
            "shortest routes in arrays of objects without the objects",
            128,
            "deobjectify",
            "deobjectify.GraphSearch",
        ),
        _technique(
            "balls",
            "bouncing balls, drawn straight into a mapped framebuffer",
            64,
            "flex",
            "techniques.flex.Balls",
            blank_screen,
        ),
        _technique(
            "jukebox",
            "a music shop that plays its clips from a mapped file",
            96,
            "flex",
            "techniques.flex.Jukebox",
            media,
        ),
        _technique(
            "line-fit",
            "a vector machine fits a line to 65,536 points",
            3072,
            "vectors",
            "vectors.programs.LineFit",
        ),
    )
}
