"""What a program reads: how it is told from other contents, and how it reaches a worker.

Jars and other single files are read once, when the sweep starts, and every run gets a copy. A folder on
the class path or in `dirs` may be someone's whole home, with this sweep's own output in it, and standard
input may never end. So each run reports what it read of those, and only that is compared, or sent
to a cluster. A C program has no files, so its ROM and standard input are all that it reads.
"""

import dataclasses
import os
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from wkheap_sim.experiments.campaign.fingerprints import sha256
from wkheap_sim.experiments.campaign.shipment import Answers, Shipment
from wkheap_sim.runs.apps import App
from wkheap_sim.runs.c_apps import CApp
from wkheap_sim.support.notices import log
from wkheap_vm.classfile.classpath import ANY_CASE, Folder
from wkheap_vm.errors import InputError
from wkheap_vm.files.fence import Fence
from wkheap_vm.files.folders import Folders, Names, is_within, joined, real_names
from wkheap_vm.files.source import Question, Source
from wkheap_vm.flex.regions import captured

MAX_INPUT_BYTES = 512 << 20
"""Of one program's files, and of standard input."""

STDIN = "stdin"
DIRS = "dirs"

Reads = dict[str, str | None]
"""Digests, under `STDIN` or `N/QUESTION` for what folder N of the class path was asked, or `None`.

What the program's own folders were asked is under `DIRS/QUESTION`.
"""


class InputWanted(BaseException):
    """The program asked for standard input, which the sweep has not read yet. No handler may stop this."""


@dataclass(frozen=True)
class Parcel:
    """All that a worker needs of a Java program."""

    app: App
    files: Mapping[Path, bytes]
    folders: Mapping[Path, Mapping[str, bytes]]
    """Those of the class path, as far as they are sent. One that is not here is read in place."""

    stdin: bytes | None
    answers: Answers | None = None
    """What is sent of the program's own folders, unless they are read in place."""

    places: Mapping[Path, Names] = field(default_factory=dict)
    """Where each of `folders` lies on the host that sends it."""

    def unpack(self, scratch: Path) -> tuple[App, dict[str, str]]:
        """The program on copies in `scratch`, and for each copy's path that of its original."""
        copies: dict[Path, Path] = {}
        for number, (path, data) in enumerate(self.files.items()):
            copies[path] = _write(scratch / f"file{number}" / path.name, data)
        for number, (path, files) in enumerate(self.folders.items()):
            copies[path] = scratch / f"folder{number}-"
            copies[path].mkdir()
            for name, data in files.items():
                _write(copies[path] / name, data)
        program = self.app.program
        sent = tuple((copies[path], names) for path, names in self.places.items())
        moved = dataclasses.replace(
            program,
            class_path=tuple(copies.get(p, p) for p in program.class_path),
            folders=dataclasses.replace(program.folders, sent=sent),
        )
        originals = {f"{copies[path]}{os.sep}": str(path / "_")[:-1] for path in self.folders}
        originals |= {str(copy): str(path) for path, copy in copies.items()}
        return dataclasses.replace(self.app, program=moved), originals


@dataclass(frozen=True)
class CParcel:
    """All that a worker needs of a C program, which is compiled already."""

    app: CApp
    stdin: bytes | None


def _write(path: Path, data: bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


class SharedInput:
    """Standard input, which is read to its end once some program asks for it, and not before."""

    def __init__(self, source: BinaryIO | None) -> None:
        self._source = source
        self.data: bytes | None = None if source else b""

    def read(self) -> bytes:
        if self.data is None:
            assert self._source
            if self._source.isatty():
                log.info("The program reads standard input. Type all of it, then Ctrl-D.")
            self.data = self._source.read(MAX_INPUT_BYTES + 1)
            _check_size(len(self.data), "standard input")
        return self.data


def _check_size(size_bytes: int, what: str) -> None:
    if size_bytes > MAX_INPUT_BYTES:
        raise InputError(f"{what}: more than a sweep's limit of {MAX_INPUT_BYTES >> 20} MiB")


class CInputs:
    """A C program's inputs. Its ROM stands for its sources, headers, options, compiler and arguments."""

    def __init__(self, app: CApp, stdin: SharedInput) -> None:
        self.app, self._stdin = app, stdin
        sizes = app.firmware.stack_bytes, app.firmware.static_bytes, app.max_cycles
        self.digest = sha256(ascii(sizes).encode() + app.firmware.rom_image())

    def parcel(self) -> CParcel:
        return CParcel(self.app, self._stdin.data)

    def differences(self, reads: Reads) -> list[str]:
        return [name for name, digest in reads.items() if digest != sha256(self._stdin.read())]


class Inputs:
    """One Java program's inputs, as the sweep first saw them."""

    def __init__(
        self, app: App, stdin: SharedInput, read_file: Callable[[Path], bytes], *, sends_folders: bool
    ) -> None:
        self.app = app
        self._stdin = stdin
        self._seen: Reads = {}
        class_path = app.program.class_path
        self._folders = {str(number): path for number, path in enumerate(class_path) if path.is_dir()}
        self._folder = partial(Folder, admits=Fence(app.program.folders, class_path).admits)
        files = [path for path in class_path if not path.is_dir()]
        self._size_bytes = sum(path.stat().st_size for path in files)
        _check_size(self._size_bytes, f"the files of {app.name}")
        self._files = {path: read_file(path) for path in files}
        maps = [captured(each, self._count) for each in app.program.maps]
        self.app = app = dataclasses.replace(app, program=app.program.mapping(maps))
        self._sent: dict[Path, dict[str, bytes]] = {}
        self._source = Source(app.program.folders)
        self._shipment = Shipment(self._source, self._on_shipped) if sends_folders else None
        if sends_folders:
            for number, folder in self._folders.items():
                self._sent.setdefault(folder, {})
                self._send_kind(number, ".class")
        self.digest = sha256(ascii(self._described(app.program)).encode())
        """Of the program and its single files, wherever they lie."""

    def parcel(self) -> Parcel:
        answers = self._shipment.answers if self._shipment else None
        places = {path: real_names(path) for path in self._sent}
        return Parcel(self.app, self._files, self._sent, self._stdin.data, answers, places)

    def send_answer(self, question: str) -> None:
        """Add to the parcel what a run wanted to know of the program's own folders."""
        assert self._shipment
        self._shipment.add(Question.parse(question))

    def _on_shipped(self, question: Question, data: bytes | None) -> None:
        digest = None if data is None else sha256(data)
        if self._seen.setdefault(f"{DIRS}/{question}", digest) != digest:
            raise self._changed(question)
        self._count(len(data or b""))

    def _changed(self, question: Question) -> InputError:
        path = joined(self._source.host_names(question.spot))
        return InputError(f"{path} changed during the sweep: start the sweep again")

    def differences(self, reads: Reads) -> list[str]:
        """The names under which a run found something else than this sweep does."""
        return [name for name, digest in reads.items() if self._digest(name) != digest]

    def supply(self, names: list[str]) -> None:
        """Add to the parcel what a run lacked. Raises `InputError` if that run saw another version of it."""
        lacked = []
        for name in names:
            number, _, question = name.partition("/")
            if number == DIRS:
                raise self._changed(Question.parse(question))
            folder, inner = self._folders[number], question.removeprefix(ANY_CASE)
            files = [inner] if inner == question else self._folder(folder).spellings(inner)
            if folder not in self._sent or all(file in self._sent[folder] for file in files):
                raise InputError(f"{folder / inner} changed during the sweep: start the sweep again")
            lacked += [(number, file) for file in files]
        for number, inner in lacked:
            if inner not in self._sent[self._folders[number]]:
                self._send(number, inner)
                # A program that wants one picture will want the others, and each miss costs a new start.
                self._send_kind(number, os.path.splitext(inner)[1])

    def _digest(self, name: str) -> str | None:
        if name not in self._seen:
            number, _, inner = name.partition("/")
            if name == STDIN:
                data: bytes | None = self._stdin.read()
            elif number == DIRS:
                data = self._source.answer(Question.parse(inner))
            else:
                data = self._folder(self._folders[number]).answer(inner) if number in self._folders else None
            self._seen[name] = None if data is None else sha256(data)
        return self._seen[name]

    def _send_kind(self, number: str, suffix: str) -> None:
        sent = self._sent[self._folders[number]]
        for name in _visible_files(self._folders[number]):
            if suffix and name.endswith(suffix) and name not in sent:
                self._send(number, name)

    def _send(self, number: str, name: str) -> None:
        folder = self._folders[number]
        data = self._folder(folder).read(name)
        digest = None if data is None else sha256(data)
        if self._seen.setdefault(f"{number}/{name}", digest) != digest:
            raise InputError(f"{folder / name} changed during the sweep: start the sweep again")
        if data is not None:
            self._sent[folder][name] = data
            self._count(len(data))

    def _count(self, size_bytes: int) -> None:
        self._size_bytes += size_bytes
        _check_size(self._size_bytes, f"the files of {self.app.name}")

    def _described(self, value: Any) -> object:
        """Goes by a dataclass's fields, so that one which is added later cannot be forgotten."""
        if isinstance(value, Path) and value in self._files:
            return value.suffix.lower(), sha256(self._files[value])
        if isinstance(value, Path):
            # A folder of the class path shows what the program writes there, so its place counts.
            folders, names = self.app.program.folders, real_names(value)
            overlaps = folders.holds(names) or any(is_within(root, names) for root in folders.roots)
            return folders.shown(names) if overlaps and value in self._folders.values() else "a path"
        if isinstance(value, bytes):
            return sha256(value)
        if isinstance(value, Folders):
            return value.described()
        if dataclasses.is_dataclass(value):
            return {
                each.name: self._described(getattr(value, each.name)) for each in dataclasses.fields(value)
            }
        if isinstance(value, Mapping):
            return [(key, self._described(each)) for key, each in value.items()]
        return [self._described(each) for each in value] if isinstance(value, tuple | list) else value


def _visible_files(root: Path) -> Iterator[str]:
    for folder, subfolders, names in os.walk(root):
        subfolders[:] = [name for name in subfolders if not name.startswith(".")]
        yield from (Path(folder, name).relative_to(root).as_posix() for name in names)
