"""All that a run learns of the user's folders, as questions and answers.

So a sweep can tell whether a stored run would still see the same, and can send a worker what it needs.
Nothing here follows a link, even one that another process puts in the way.
"""

import json
import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from wkheap_vm.files.folders import Folders, Names, decoded, encoded, joined, split

BLOCK_BYTES = 64 << 10
_PASSING = getattr(os, "O_PATH", os.O_RDONLY) | os.O_DIRECTORY | os.O_NOFOLLOW
_OWNER_BITS = {os.R_OK: 0o400, os.W_OK: 0o200, os.X_OK: 0o100}


class Spot(NamedTuple):
    root: int
    names: Names = ()

    def child(self, name: str) -> "Spot":
        return Spot(self.root, (*self.names, name))


class Question(NamedTuple):
    kind: str
    """`entry`, `names`, `block`, or `where` for the host's own paths."""

    spot: Spot = Spot(0)
    block: int = 0

    def __str__(self) -> str:
        return f"{self.kind} {self.block} {self.spot.root} {joined(self.spot.names)}"

    @classmethod
    def parse(cls, text: str) -> "Question":
        kind, block, root, path = text.split(" ", 3)
        return cls(kind, Spot(int(root), split(path)), int(block))


Ask = Callable[[Question], bytes | None]
"""None is for what is not there, or cannot be read."""


class Entry(NamedTuple):
    kind: Literal["file", "folder", "link", "special", "reserved"]
    mode: int = 0
    size_bytes: int = 0
    target: str = ""
    identity: str = ""
    """Of a file that has several names, or had when the run first saw it."""

    is_pinned: bool = False

    @classmethod
    def parse(cls, answer: bytes) -> "Entry":
        return cls(*json.loads(answer))


class Source:
    """The folders on this host's disk."""

    def __init__(self, folders: Folders) -> None:
        self.folders = folders
        self._linked: set[str] = set()

    def host_names(self, spot: Spot) -> Names:
        return (*self.folders.roots[spot.root], *spot.names)

    @contextmanager
    def beside(self, spot: Spot) -> Iterator[tuple[int, bytes]]:
        """A descriptor of the folder that holds `spot`, and its name there."""
        *way, name = spot.names or (".",)
        folder = os.open(encoded(joined(self.folders.roots[spot.root])), _PASSING)
        try:
            for step in way:
                outer, folder = folder, os.open(encoded(step), _PASSING, dir_fd=folder)
                os.close(outer)
            yield folder, encoded(name)
        finally:
            os.close(folder)

    def open(self, spot: Spot, flags: int, mode: int = 0) -> int:
        """A regular file or a folder."""
        with self.beside(spot) as (folder, name):
            descriptor = os.open(name, flags | os.O_NOFOLLOW | os.O_NONBLOCK, mode, dir_fd=folder)
        if stat.S_IFMT(os.fstat(descriptor).st_mode) not in (stat.S_IFREG, stat.S_IFDIR):
            os.close(descriptor)
            raise OSError
        return descriptor

    def answer(self, question: Question) -> bytes | None:
        if question.kind == "where":
            return json.dumps([self.folders.working, self.folders.roots, self.folders.ways]).encode()
        try:
            if question.kind == "entry":
                return json.dumps(self._entry(question.spot)).encode()
            descriptor = self.open(question.spot, os.O_RDONLY)
            try:
                if question.kind == "block":
                    return os.pread(descriptor, BLOCK_BYTES, question.block * BLOCK_BYTES)
                return self._names(descriptor, self.host_names(question.spot))
            finally:
                os.close(descriptor)
        except OSError:
            return None

    def _names(self, descriptor: int, folder: Names) -> bytes:
        left_out = {each[-1] for each in self.folders.reserved if each[:-1] == folder}
        names = {decoded(os.fsencode(name)) for name in os.listdir(descriptor)}
        return encoded("/".join(sorted(names - left_out)))

    def _entry(self, spot: Spot) -> Entry:
        host = self.host_names(spot)
        if host in self.folders.reserved:
            return Entry("reserved")
        is_pinned = host in self.folders.pinned
        with self.beside(spot) as (folder, name):
            status = os.lstat(name, dir_fd=folder)
            if stat.S_ISLNK(status.st_mode):
                target = decoded(os.readlink(name, dir_fd=folder))
                return Entry("link", 0o777, target=target, is_pinned=is_pinned)
            # The program is every file's owner, with no more rights than the user has, and none of root's.
            allowed = sum(bit for how, bit in _OWNER_BITS.items() if os.access(name, how, dir_fd=folder))
        is_owner = os.geteuid() in (0, status.st_uid)
        mode = status.st_mode & 0o077 | allowed & (status.st_mode if is_owner else 0o700)
        if stat.S_ISDIR(status.st_mode):
            return Entry("folder", mode, is_pinned=is_pinned)
        if not stat.S_ISREG(status.st_mode):
            return Entry("special", mode)
        identity = f"{status.st_dev}:{status.st_ino}"
        if status.st_nlink > 1:
            self._linked.add(identity)  # A run that writes through may remove its other names.
        return Entry("file", mode, status.st_size, identity=identity if identity in self._linked else "")
