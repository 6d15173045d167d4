"""Work out what to run from the file that the user names."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from wkheap_vm.classfile.classpath import ClassPath, Jar, is_class_file, read_class_file
from wkheap_vm.errors import InputError
from wkheap_vm.midp.scenario import Scenario


@dataclass(frozen=True)
class Program:
    class_path: tuple[Path, ...]
    main_class: str
    """With dots, as `java` takes it."""

    args: tuple[str, ...] = ()
    properties: Mapping[str, str] = field(default_factory=dict, hash=False)
    """A MIDlet suite's attributes: its manifest's, and over those its JAD's."""

    scenario: Scenario | None = None


def open_program(
    path: Path, *, class_path: Sequence[Path] = (), main_class: str | None = None, args: Sequence[str] = ()
) -> Program:
    """Describe the program in a class file, a jar or a folder of classes. Raises `InputError`."""
    path = Path(path)
    declared: str | None = None
    if path.is_dir():
        entries = [path]
    elif is_class_file(path):
        declared = read_class_file(path).name
        entries = [path, _package_root(path, declared)]
    elif path.suffix.lower() == ".java":
        raise InputError(f"{path}: Java source; compile it with javac --release 17 and run the .class file")
    else:
        manifest = read_manifest(path)
        declared = manifest.get("main-class")
        listed = (path.parent / unquote(entry) for entry in manifest.get("class-path", "").split())
        entries = [path, *(entry for entry in listed if entry.exists())]
    entries += _expand_wildcards(class_path)

    name = (main_class or declared or "").strip().removesuffix(".class").replace("/", ".")
    if not name:
        cause = "a folder does not say which class to start" if path.is_dir() else "the jar has no Main-Class"
        raise InputError(f"{path}: {cause}; name the class with --main")
    with ClassPath(entries) as sources:
        if sources.find_class(name.replace(".", "/")) is None:
            raise InputError(f"{path}: the main class {name!r} is neither in it nor on the class path")
    return Program(tuple(entries), name, tuple(args))


def read_manifest(path: Path) -> dict[str, str]:
    """A jar's manifest attributes, by their names in lower case. The first of two alike counts."""
    with Jar(path) as jar:
        name = min((name for name in jar.names if name.lower() == "meta-inf/manifest.mf"), default=None)
        data = jar.read(name) if name else None
    # Lines are folded by bytes, so a fold may split a character.
    unfolded = re.sub(rb"(?:\r\n|\r|\n) ", b"", data or b"")
    pairs = (line.partition(":") for line in reversed(unfolded.decode("utf-8-sig", "replace").splitlines()))
    return {key.strip().lower(): value.strip() for key, colon, value in pairs if colon}


def _package_root(path: Path, class_name: str) -> Path:
    """The folder in which the packages of a class file begin."""
    package = tuple(class_name.split("/")[:-1])
    folder = path.resolve().parent
    if package and folder.parts[-len(package) :] == package:
        return folder.parents[len(package) - 1]
    return path.parent


def _expand_wildcards(class_path: Sequence[Path]) -> Iterator[Path]:
    """`lib/*` stands for the jars in `lib`, as it does for `java`."""
    for entry in map(Path, class_path):
        if entry.name == "*":
            yield from sorted(jar for jar in entry.parent.glob("*") if jar.suffix.lower() == ".jar")
        else:
            yield entry
