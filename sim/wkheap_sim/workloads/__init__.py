"""The bundled Java workloads. docs/reference/workloads.md describes them.

The stand-ins' sources are in sim/midlets, the techniques' in sim/techniques and the others' in sim/workloads.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from wkheap_sim.workloads.jars import jar_of
from wkheap_sim.workloads.mappings import blank_screen, media
from wkheap_vm import Program, open_program
from wkheap_vm.classfile.classpath import ClassPath
from wkheap_vm.classfile.dependencies import whole_class_path
from wkheap_vm.errors import InputError
from wkheap_vm.flex.maps import Provided

__all__ = ["WORKLOADS", "Workload"]

_SUITE = Path(__file__).with_name("midlets.jad")
_SCENARIOS = Path(__file__).with_name("scenarios")
_SYSTEM_JARS = Path("/usr/share/java")
_KIB = 1024

Kind = Literal["stand-in", "busy", "loser", "large", "library", "small", "remote", "technique"]


@dataclass(frozen=True)
class _Library:
    """A third-party jar that a workload drives. wkheap does not ship it."""

    jar_name: str
    debian_package: str
    class_file: str
    """Tells the library under whatever name the user's copy has."""

    @property
    def system_jar(self) -> Path:
        return _SYSTEM_JARS / self.jar_name

    def is_in(self, entry: Path) -> bool:
        try:
            with ClassPath(whole_class_path([entry])) as sources:
                return sources.find_resource(self.class_file) is not None
        except InputError:
            return False


@dataclass(frozen=True)
class Workload:
    name: str
    kind: Kind
    summary: str
    heap_bytes: int
    """A sensible default budget."""

    _main_class: str
    _library: _Library | None = None
    stands_in_for: str | None = None
    """The name of one of the paper's programs."""
    _jar: str = "workloads"
    _package: str = "wkheap.workloads"
    _mapping: Callable[[], Provided] | None = None

    def available(self) -> bool:
        """Whether it runs with no class path given."""
        return self._library is None or self._library.is_in(self._library.system_jar)

    def program(self, class_path: Sequence[Path] = (), args: Sequence[str] = ()) -> Program:
        """The workload, ready to execute. A library on `class_path` is preferred to the system's."""
        entries = [Path(entry) for entry in class_path]
        if self.kind == "stand-in":
            midlet, scenario = f"wkheap.midlets.{self._main_class}", _SCENARIOS / f"{self.name}.toml"
            return open_program(_SUITE, class_path=entries, args=args, midlet=midlet, scenario=scenario)
        library = self._library
        if library is not None and not any(library.is_in(entry) for entry in entries):
            if not self.available():
                raise InputError(
                    f"workload {self.name} needs {library.jar_name}: install the Debian package "
                    f"{library.debian_package}, or put the jar on the class path"
                )
            entries.append(library.system_jar)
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


_REGEXP = _Library("regexp.jar", "libregexp-java", "org/apache/regexp/RE.class")
_JZLIB = _Library("jzlib.jar", "libjzlib-java", "com/jcraft/jzlib/Deflater.class")
_XPP3 = _Library("xpp3.jar", "libxpp3-java", "org/xmlpull/mxp1/MXParser.class")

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
        Workload(
            "lexicon", "large", "a predictive-text trie that outgrows the flat heap", 64 * _KIB, "Lexicon"
        ),
        Workload("noise", "loser", "enciphered packets, which do not compress", 64 * _KIB, "Noise"),
        Workload(
            "pointer-chase", "loser", "a shuffled ring, which defeats the cache", 64 * _KIB, "PointerChase"
        ),
        Workload(
            "regexp", "library", "Jakarta Regexp picks apart a server log", 32 * _KIB, "RegexpDriver", _REGEXP
        ),
        Workload(
            "jzlib", "library", "JZlib deflates and inflates documents", 64 * _KIB, "JzlibDriver", _JZLIB
        ),
        Workload("xpp3", "library", "XPP3 parses news feeds", 64 * _KIB, "Xpp3Driver", _XPP3),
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
