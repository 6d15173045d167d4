"""Work out what to run from the file that the user names."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from wkheap_vm.classfile.classpath import ClassPath, is_class_file, read_class_file
from wkheap_vm.classfile.dependencies import whole_class_path
from wkheap_vm.classfile.jar import Jar
from wkheap_vm.classfile.manifest import main_attributes, suite_attributes
from wkheap_vm.classfile.model import ACC_STATIC, ClassFile
from wkheap_vm.errors import InputError, Message
from wkheap_vm.files.folders import Folders
from wkheap_vm.flex.maps import Map, Provided
from wkheap_vm.midp import suite
from wkheap_vm.midp.scenario import Scenario, read_scenario
from wkheap_vm.midp.steps import MAX_SECONDS, in_order
from wkheap_vm.support.integers import plain_int
from wkheap_vm.support.spelling import closest_name

DEFAULT_SECONDS = 30
DEFAULT_SEED = 1

_MAX_SUGGESTED_FILES = 5000
_MAX_SUGGESTED_CHARS = 200


@dataclass(frozen=True)
class Program:
    class_path: tuple[Path, ...]
    main_class: str
    """With dots, as `java` takes it."""

    args: tuple[str, ...] = ()
    midlet: str | None = None
    """If `main_class` is a MIDlet, its name in the suite, or failing that the class's."""

    properties: Mapping[str, str] = field(default_factory=dict, hash=False)
    """A MIDlet suite's attributes: its manifest's, and over those its JAD's."""

    scenario: Scenario | None = None
    seconds: float | None = None
    seed: int = DEFAULT_SEED
    maps: tuple[Map | Provided, ...] = ()
    folders: Folders = field(default_factory=Folders)
    """With `maps`, all that it can reach outside the heap."""

    def reaching(self, folders: Folders) -> "Program":
        """The same program with other folders. Raises `InputError`."""
        if folders.roots and self.midlet is not None:
            raise InputError(Message("{} is a MIDlet, which has no files: leave out `dirs`", self.midlet))
        # A map's copy and a folder's would not see each other's changes.
        mapped = [each.path for each in self.maps if isinstance(each, Map) and not each.read_only]
        return replace(self, folders=folders.reserving(mapped))

    def mapping(self, maps: Sequence[Map | Provided]) -> "Program":
        """The same program with more maps, which take the place of its own of the same names."""
        return replace(self, maps=tuple({each.name: each for each in (*self.maps, *maps)}.values()))

    @property
    def duration_seconds(self) -> float | None:
        """When the run is ended, in virtual time. None leaves that to the program or the scenario's steps."""
        if seconds := self.seconds or (self.scenario and self.scenario.seconds):
            return seconds
        has_steps = self.scenario is not None and self.scenario.steps
        return DEFAULT_SECONDS if self.midlet is not None and not has_steps else None

    @property
    def uses_seed(self) -> bool:
        if self.scenario is None:
            return self.midlet is not None
        return any(step.verb == "explore" for step in in_order(self.scenario.steps))

    def driven_by(
        self, scenario: Path | None = None, seconds: float | None = None, seed: int | None = None
    ) -> "Program":
        """The same program with other input. What is left out stays as it is. Raises `InputError`."""
        if seconds is not None and not 0 < seconds <= MAX_SECONDS:
            text = "`seconds` is {:g}: use a number above 0, up to {:,}"
            raise InputError(Message(text, seconds, MAX_SECONDS))
        script = self.scenario if scenario is None else read_scenario(Path(scenario))
        if script and script.steps and self.midlet is None:
            raise InputError(f"{script.path}: steps need a MIDlet, and {self.main_class} is not one")
        seed = self.seed if seed is None else plain_int(seed)
        return replace(self, scenario=script, seconds=plain_int(seconds) or self.seconds, seed=seed)


@dataclass(frozen=True)
class _Opened:
    entries: tuple[Path, ...]
    attributes: dict[str, str]
    declared_class: str | None


def open_program(
    path: Path,
    *,
    class_path: Sequence[Path] = (),
    main_class: str | None = None,
    args: Sequence[str] = (),
    midlet: str | int | None = None,
    scenario: Path | None = None,
    seconds: float | None = None,
    seed: int | None = None,
) -> Program:
    """Describe the program in a class file, a jar, a JAD or a folder of classes. Raises `InputError`."""
    path = Path(path)
    if midlet is not None and main_class is not None:
        raise InputError(Message("`main_class` and `midlet` both say what to start: leave one out"))
    opened = _open(path, class_path)
    listed = suite.list_midlets(opened.attributes)
    with ClassPath(opened.entries) as sources:
        wants_midlet = not main_class and (midlet is not None or bool(listed))
        if wants_midlet:
            name, listed = _choose_midlet(path, sources, listed, midlet)
        elif not (name := suite.dotted(main_class or opened.declared_class or "")):
            raise InputError(Message("{}: {}", path, _why_no_start(path)))
        lineage = _lineage(sources, name)
    if not lineage:
        role = "MIDlet's" if wants_midlet else "main"
        closest = _closest_class(opened.entries[0], name)
        advice = f": did you mean {closest!r}?" if closest else ""
        raise InputError(f"{path}: the {role} class {name!r} is neither in it nor on the class path{advice}")

    is_midlet = any(file.super_name == suite.MIDLET_CLASS for file in lineage)
    if wants_midlet and not is_midlet:
        raise InputError(f"{path}: {name!r} is not a MIDlet: it extends {lineage[-1].super_name!r}")
    shown = None
    if is_midlet and (wants_midlet or not _has_main(lineage[0])):
        shown = next((entry.name for entry in listed if entry.class_name == name), name)
        if args:
            raise InputError(f"{path}: a MIDlet takes no arguments: give it properties in a JAD")
    program = Program(opened.entries, name, tuple(args), shown, opened.attributes)
    return program.driven_by(scenario, seconds, seed)


def open_class_path(path: Path, class_path: Sequence[Path] = ()) -> tuple[Path, ...]:
    """Where the classes of a program are, its own first, whatever is to be started."""
    return _open(Path(path), class_path).entries


def holds_midlets(path: Path, class_path: Sequence[Path] = ()) -> bool:
    """Whether it is a suite or a MIDlet's class file, and so gets nothing from the JDK."""
    opened = _open(path, class_path)
    with ClassPath(opened.entries) as sources:
        lineage = _lineage(sources, opened.declared_class or "")
    is_midlet = any(file.super_name == suite.MIDLET_CLASS for file in lineage)
    return is_midlet or suite.is_jad(path) or bool(suite.list_midlets(opened.attributes))


def _open(path: Path, class_path: Sequence[Path]) -> _Opened:
    if is_class_file(path):
        declared = read_class_file(path).name
        return _Opened(whole_class_path([path, _package_root(path, declared), *class_path]), {}, declared)
    if path.suffix.lower() == ".java" and not path.is_dir():
        raise InputError(f"{path}: Java source; compile it with javac and run the .class file")
    jar, described = suite.read_jad(path) if suite.is_jad(path) else (path, {})
    manifest = suite.read_manifest(jar)
    entries = whole_class_path([jar, *class_path], manifest)
    return _Opened(
        entries, suite_attributes(manifest) | described, main_attributes(manifest).get("main-class")
    )


def _why_no_start(path: Path) -> str:
    if suite.is_jad(path):
        return Message("neither it nor its jar has a MIDlet-1; name the class with `open_app(midlet=...)`")
    cause = (
        "a folder does not say which class to start"
        if path.is_dir()
        else "the jar has no Main-Class or MIDlet-1"
    )
    text = "{}; name the class with `open_app(main_class=...)`, or a MIDlet's with `open_app(midlet=...)`"
    return Message(text, cause)


def _choose_midlet(
    path: Path, sources: ClassPath, listed: list[suite.Entry], typed: str | int | None
) -> tuple[str, list[suite.Entry]]:
    """The class to start, and the entries that may name it."""
    listing = ", ".join(map(str, listed))
    if typed is None:
        if len(listed) > 1:
            text = "{}: choose one of its {} MIDlets with `open_app(midlet=...)`: {}"
            raise InputError(Message(text, path, len(listed), listing))
        return listed[0].class_name, listed
    name = suite.dotted(str(typed))
    entry = suite.find_midlet(listed, str(typed))
    # The unlisted class `a` must win over a MIDlet called "A".
    is_class = any(file.super_name == suite.MIDLET_CLASS for file in _lineage(sources, name))
    if entry and (entry.name == typed or not is_class):
        return entry.class_name, [entry]
    if _lineage(sources, name):
        return name, listed
    if short := [each for each in listed if each.class_name.rpartition(".")[2].lower() == name.lower()]:
        return short[0].class_name, short
    raise InputError(f"{path}: no MIDlet or class {typed!r}; it lists {listing or 'none'}")


def _lineage(sources: ClassPath, class_name: str) -> list[ClassFile]:
    """A class and its superclasses, as far as the program brings them."""
    found: dict[str, ClassFile] = {}
    name: str | None = class_name.replace(".", "/")
    while name and name not in found and (file := sources.find_class(name)):
        found[name] = file
        name = file.super_name
    return list(found.values())


def _closest_class(source: Path, typed: str) -> str | None:
    """It goes by the name without its package, since leaving that out is the commonest slip."""
    if source.is_dir():
        files = [str(file.relative_to(source)) for file in islice(source.rglob("*"), _MAX_SUGGESTED_FILES)]
    elif is_class_file(source):
        return None
    else:
        with Jar(source) as jar:
            files = sorted(jar.entries)[:_MAX_SUGGESTED_FILES]
    classes = [file.removesuffix(".class").replace("/", ".") for file in files if file.endswith(".class")]
    by_short_name = {
        name.rpartition(".")[2]: name for name in sorted(classes) if len(name) < _MAX_SUGGESTED_CHARS
    }
    closest = closest_name(typed.rpartition(".")[2][:_MAX_SUGGESTED_CHARS], by_short_name)
    return closest and by_short_name[closest]


def _has_main(file: ClassFile) -> bool:
    wanted = "main", "([Ljava/lang/String;)V"
    return any((each.name, each.descriptor) == wanted and each.flags & ACC_STATIC for each in file.methods)


def _package_root(path: Path, class_name: str) -> Path:
    """The folder in which the packages of a class file begin."""
    package = tuple(class_name.split("/")[:-1])
    folder = path.resolve().parent
    if package and folder.parts[-len(package) :] == package:
        return folder.parents[len(package) - 1]
    return path.parent
