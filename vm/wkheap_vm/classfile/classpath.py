"""Find classes and resources in jars, folders and single class files."""

import os
import posixpath
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Self

from wkheap_vm.classfile.jar import DEFAULT_RELEASE, MAX_FILE_BYTES, Jar
from wkheap_vm.classfile.model import ClassFile
from wkheap_vm.classfile.reader import read_class, release_of
from wkheap_vm.errors import InputError

CLASS_LIBRARY = Path(__file__).parent.with_name("classlib.jar")

MAX_CLASS_BYTES = 8 << 20
MAX_TOTAL_CLASS_BYTES = 256 << 20
MAX_SOURCES = 1000

_RECENT_RESOURCES = 4
_REMEMBERED_BYTES = 128 << 10
_remembered_class = lru_cache(2048)(read_class)
"""A search or a sweep loads the same classes again and again."""

ANY_CASE = "/"
"""Before a name, it asks a folder for the spellings of that name. No file's name starts so."""

_MAX_SPELLINGS = 64
"""Links can give one file any number of names."""


def check_source_count(count: int) -> None:
    if count > MAX_SOURCES:
        raise InputError(f"the class path has more than the limit of {MAX_SOURCES:,} jars and folders")


def check_size(path: Path, size_bytes: int, max_bytes: int) -> None:
    if size_bytes > max_bytes:
        raise InputError(f"{path}: larger than the limit of {max_bytes >> 20} MiB")


def _read_file(path: Path, max_bytes: int) -> bytes:
    try:
        with path.open("rb") as stream:
            check_size(path, size_bytes := path.stat().st_size, max_bytes)
            return stream.read(size_bytes)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def read_class_file(path: Path) -> ClassFile:
    return read_class(_read_file(path, MAX_CLASS_BYTES), str(path))


def is_class_file(path: Path) -> bool:
    return path.suffix.lower() == ".class" and not path.is_dir()


LookUp = Callable[[Path, str, bytes | None], None]
"""Is told each question that a folder is asked, and the answer. See `Folder.answer`."""

Admit = Callable[[Path, str], bool]
"""Whether a file that a folder has may be read. If not, it counts as missing."""


class Folder:
    def __init__(self, path: Path, on_look_up: LookUp | None = None, admits: Admit | None = None) -> None:
        self.path = self._place = path
        self.on_look_up, self.admits = on_look_up, admits

    def origin(self, name: str) -> str:
        return str(self.path / name)

    def read(self, name: str, max_bytes: int = MAX_FILE_BYTES) -> bytes | None:
        return self.answer(name, max_bytes) if stays_inside(name) else None

    def spellings(self, name: str) -> list[str]:
        """The names of the files that differ from `name` in letter case at most."""
        answer = self.answer(ANY_CASE + name) if stays_inside(name) else None
        return os.fsdecode(answer).split("\0") if answer else []

    def answer(self, question: str, max_bytes: int = MAX_FILE_BYTES) -> bytes | None:
        """A file's contents, or after `ANY_CASE` its spellings. A run depends on nothing else in a folder."""
        name = question.removeprefix(ANY_CASE)
        data = None
        if stays_inside(name) and name != question:
            data = os.fsencode("\0".join(self._files_like(name))) or None
        elif stays_inside(name) and self._has(name):
            data = _read_file(self._place / name, max_bytes)
        if self.on_look_up:
            self.on_look_up(self.path, question, data)
        return data

    def _files_like(self, name: str) -> list[str]:
        found = [""]
        for part in name.lower().split("/"):
            inside = ((folder, each) for folder in found for each in _listing(self._place / folder))
            found = [posixpath.join(*pair) for pair in inside if pair[1].lower() == part][:_MAX_SPELLINGS]
        return [each for each in found if self._has(each)]

    def _has(self, name: str) -> bool:
        return os.path.isfile(self._place / name) and (not self.admits or self.admits(self._place, name))


def stays_inside(name: str) -> bool:
    """A program's names must not lead out of its class path."""
    return not any(part in ("", "..") for part in name.split("/"))


def _listing(folder: Path) -> list[str]:
    try:
        return sorted(os.listdir(folder))
    except OSError:
        return []


class _SingleClass:
    """A class file, under the name that it declares, whatever the file is called."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._data = _read_file(path, MAX_CLASS_BYTES)  # The program may put something else in its place.
        self._name = read_class(self._data, str(path)).name + ".class"

    def origin(self, name: str) -> str:
        return str(self._path)

    def read(self, name: str, max_bytes: int) -> bytes | None:
        return self._data if name == self._name else None

    def spellings(self, name: str) -> list[str]:
        return [self._name] if name.lower() == self._name.lower() else []


class ClassPath:
    """Sources searched in order. Its jars stay open until the `with` block ends."""

    def __init__(
        self,
        paths: Sequence[Path],
        on_look_up: LookUp | None = None,
        main_class: str | None = None,
        admits: Admit | None = None,
    ) -> None:
        """If the file of `main_class` is newer than Java 17's, multi-release jars are read as its Java."""
        self._sources: list[Jar | Folder | _SingleClass] = []
        self._counted: set[str] = set()
        self._class_bytes = 0
        paths = list(dict.fromkeys(paths))
        check_source_count(len(paths))
        with ExitStack() as jars:
            for path in paths:
                if path.is_dir():
                    self._sources.append(Folder(path, on_look_up, admits))
                elif is_class_file(path):
                    self._sources.append(_SingleClass(path))
                else:
                    self._sources.append(jars.enter_context(Jar(path)))
            self._main_class = main_class
            self._follow_release()
            self._jars = jars.pop_all()
        self._recent: dict[tuple[str, bool], bytes] = {}
        self.may_change = False
        """Whether the program may have changed what its folders hold."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._jars.close()

    @property
    def folders(self) -> list[Folder]:
        return [each for each in self._sources if isinstance(each, Folder)]

    def replace_folders(self, live: Mapping[Path, Folder]) -> None:
        """With those that follow the program's changes, before it makes any."""
        self.compiled_for  # noqa: B018 - It is cached now, since the main class's file may go.
        self._sources = [live[each.path] if isinstance(each, Folder) else each for each in self._sources]
        self.may_change = bool(live)

    @cached_property
    def compiled_for(self) -> int:
        """The Java of the main class's file, or less than 1 if there is none."""
        data = self._main_class and self._read_first(self._main_class.replace(".", "/") + ".class")
        return release_of(data or b"")

    @property
    def release(self) -> int:
        """The Java that the program runs as: 17, or a later one that its main class needs."""
        return max(self.compiled_for, DEFAULT_RELEASE)

    def _follow_release(self) -> None:
        jars = [each for each in self._sources if isinstance(each, Jar)]
        if any(jar.newest_release > DEFAULT_RELEASE for jar in jars):
            for jar in jars:
                jar.read_as(self.release)

    def find_class(self, name: str) -> ClassFile | None:
        file_name = name + ".class"
        if self._class_bytes > MAX_TOTAL_CLASS_BYTES:
            limit = f"the limit of {MAX_TOTAL_CLASS_BYTES >> 20} MiB in all"
            raise InputError(f"{file_name!r}: the classes that have been read already exceed {limit}")
        for source in self._sources:
            if (data := source.read(file_name, MAX_CLASS_BYTES)) is not None:
                self._class_bytes += 0 if name in self._counted else len(data)
                self._counted.add(name)
                read = _remembered_class if len(data) <= _REMEMBERED_BYTES else read_class
                return read(data, source.origin(file_name))
        return None

    def is_in_first(self, class_name: str) -> bool:
        """Whether a class comes from the first source, and that is a jar. In a run it is the library."""
        first = self._sources[0]
        return isinstance(first, Jar) and class_name + ".class" in first.entries

    def find_resource(self, name: str, in_any_case: bool = False, *, is_open: bool = False) -> bytes | None:
        """A stream that `is_open` asks again at each read, and goes on with what it had."""
        kept = self._recent.pop(key := (name, in_any_case), None)
        is_good = kept is not None and (is_open or not self.may_change)
        found = kept if is_good else self._find_resource(name, in_any_case)
        if (kept := kept if found is None else found) is not None:
            self._recent[key] = kept
            if len(self._recent) > _RECENT_RESOURCES:
                del self._recent[next(iter(self._recent))]
        return found

    def _find_resource(self, name: str, in_any_case: bool) -> bytes | None:
        """`in_any_case`, a missing name stands for the one name that differs from it in letter case only."""
        if (data := self._read_first(name)) is not None or not in_any_case:
            return data
        spellings = {each for source in self._sources for each in source.spellings(name)}
        return self._read_first(spellings.pop()) if len(spellings) == 1 else None

    def holders_of(self, name: str) -> list[int]:
        """The numbers of all the sources that have a resource."""
        return [n for n, source in enumerate(self._sources) if source.read(name, MAX_FILE_BYTES) is not None]

    def read_from(self, number: int, name: str) -> bytes | None:
        return self._sources[number].read(name, MAX_FILE_BYTES)

    def jar_of(self, number: int) -> Jar | None:
        return source if isinstance(source := self._sources[number], Jar) else None

    def _read_first(self, name: str) -> bytes | None:
        found = (source.read(name, MAX_FILE_BYTES) for source in self._sources)
        return next((data for data in found if data is not None), None)
