"""The third-party jars and data files that workloads need. wkheap does not ship them."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from wkheap_vm.classfile.classpath import ClassPath
from wkheap_vm.classfile.dependencies import whole_class_path
from wkheap_vm.errors import InputError

SHARE = Path("/usr/share")


@dataclass(frozen=True)
class Installed:
    """A jar, or a data file that the program reads as a resource of its folder."""

    debian_package: str
    place: str
    """Under `SHARE`."""

    class_file: str | None = None
    """Tells a jar under whatever name the user's copy has. None for a data file."""

    @property
    def path(self) -> Path:
        """Where Debian puts it."""
        return SHARE / self.place

    @property
    def entry(self) -> Path:
        """What puts Debian's copy on the class path."""
        return self.path if self.class_file else self.path.parent

    def is_in(self, entry: Path) -> bool:
        try:
            with ClassPath(whole_class_path([entry])) as sources:
                return sources.find_resource(self.class_file or self.path.name) is not None
        except InputError:
            return False


def completed(class_path: Sequence[Path], needs: Sequence[Installed], workload: str) -> list[Path]:
    """`class_path`, and after it Debian's copies of what it lacks. Raises `InputError`."""
    lacked = [need for need in needs if not any(need.is_in(entry) for entry in class_path)]
    if missing := [need for need in lacked if not need.is_in(need.entry)]:
        files = ", ".join(need.path.name for need in missing)
        packages = dict.fromkeys(need.debian_package for need in missing)
        own = dict.fromkeys("the jar" if need.class_file else "the data's folder" for need in missing)
        raise InputError(
            f"workload {workload} needs {files}: install the Debian package{'s' * (len(packages) > 1)} "
            f"{' '.join(packages)}, or put {' and '.join(own)} on the class path"
        )
    return [*class_path, *dict.fromkeys(need.entry for need in lacked)]


def _jar(debian_package: str, name: str, class_name: str) -> Installed:
    return Installed(debian_package, f"java/{name}.jar", class_name.replace(".", "/") + ".class")


ASM = _jar("libasm-java", "asm", "org.objectweb.asm.ClassReader")
ASM_TREE = _jar("libasm-java", "asm-tree", "org.objectweb.asm.tree.ClassNode")
COLLECTIONS = _jar(
    "libcommons-collections4-java", "commons-collections4", "org.apache.commons.collections4.Trie"
)
DECENT_XML = _jar("libdecentxml-java", "decentxml", "de.pdark.decentxml.XMLParser")
DIFF_UTILS = _jar("libdiffutils-java", "java-diff-utils", "com.github.difflib.DiffUtils")
GSON = _jar("libgoogle-gson-java", "gson", "com.google.gson.Gson")
GUAVA = _jar("libguava-java", "guava", "com.google.common.collect.Multimaps")
HSQLDB = _jar("libhsqldb-java", "hsqldb", "org.hsqldb.jdbc.JDBCDriver")
JAMA = _jar("libjama-java", "jama", "Jama.Matrix")
JGRAPHT = _jar("libjgrapht0.8-java", "jgrapht0.8", "org.jgrapht.DirectedGraph")
JSOUP = _jar("libjsoup-java", "jsoup", "org.jsoup.Jsoup")
JZLIB = _jar("libjzlib-java", "jzlib", "com.jcraft.jzlib.Deflater")
NOGGIT = _jar("libnoggit-java", "noggit", "org.noggit.JSONParser")
REGEXP = _jar("libregexp-java", "regexp", "org.apache.regexp.RE")
RHINO = _jar("librhino-java", "js", "org.mozilla.javascript.Context")
XPP3 = _jar("libxpp3-java", "xpp3", "org.xmlpull.mxp1.MXParser")

COUNTRIES = Installed("iso-codes", "iso-codes/json/iso_3166-1.json")
DEFLATED_CLASSES = Installed("libasm-java", "maven-repo/org/ow2/asm/asm-all/debian/asm-all-debian.jar")
FONT_RULES = tuple(
    Installed("fontconfig-config", f"fontconfig/conf.avail/{name}.conf")
    for name in ("60-latin", "45-latin", "60-generic", "49-sansserif", "45-generic")
)
LANGUAGES = Installed("iso-codes", "iso-codes/json/iso_639-3.json")
LICENSES = tuple(Installed("base-files", f"common-licenses/GFDL-{version}") for version in ("1.2", "1.3"))
MANUAL = Installed("debian-reference-en", "debian-reference/ch03.en.html")
MUSTACHE = Installed("libjs-mustache", "javascript/mustache/mustache.min.js")
PCI_IDS = Installed("pci.ids", "misc/pci.ids")
REGIONS = Installed("iso-codes", "iso-codes/json/iso_3166-2.json")
TRUMPET = Installed("sound-icons", "sounds/sound-icons/trumpet-12.wav")
WORDS = Installed("wamerican", "dict/american-english")
