"""Open files, and the room that a run's writing takes."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntFlag
from functools import lru_cache

from wkheap_vm.files.failures import FIRST_HANDLE, MAX_OPEN, MAX_WRITTEN_BYTES, Cause, Failure
from wkheap_vm.files.mirror import write_all
from wkheap_vm.files.nodes import File, Node
from wkheap_vm.files.source import BLOCK_BYTES, Ask, Question

_CACHED_BLOCKS = 64


class How(IntFlag):
    """As in `wkheap.Disk`."""

    READ = 1
    WRITE = 2
    APPEND = 4
    CREATE = 8
    NEW = 16
    TRUNCATE = 32
    NO_LINK = 64
    OR_FOLDER = 128


@dataclass(eq=False)
class Handle:
    path: str
    node: Node
    reads: bool = False
    writes: bool = False
    appends: bool = False
    descriptor: int | None = None
    """The host's, if the file is mirrored."""

    position: int = 0
    names: list[str] | None = None
    """Of a folder that is being listed."""

    @property
    def file(self) -> File:
        if not isinstance(self.node, File):
            raise Failure(Cause.EISDIR)
        return self.node


class Handles:
    def __init__(self, ask: Ask, now_ms: Callable[[], int]) -> None:
        self.free_bytes = MAX_WRITTEN_BYTES
        self._ask, self._now_ms = ask, now_ms
        self._open: dict[int, Handle] = {}
        self._next = FIRST_HANDLE
        self._old_block = lru_cache(_CACHED_BLOCKS)(self._fetch)

    def __getitem__(self, number: int) -> Handle:
        if number not in self._open:
            raise Failure(Cause.ESPIPE if 0 <= number < FIRST_HANDLE else Cause.EBADF)
        return self._open[number]

    def check_room(self, path: str, count: int = 1) -> None:
        if len(self._open) + count > MAX_OPEN:
            raise Failure(Cause.TOO_MANY_OPEN, path)

    def add(self, handle: Handle) -> int:
        """No number is used twice, so a stale one reaches nothing."""
        handle.node.users += 1
        self._open[self._next] = handle
        self._next += 1
        return self._next - 1

    def close(self, number: int) -> None:
        if handle := self._open.pop(number, None):
            self.release(handle.node)
            if handle.descriptor is not None:
                os.close(handle.descriptor)

    def close_all(self) -> None:
        for number in list(self._open):
            self.close(number)

    def release(self, node: Node) -> None:
        """A file that the program made gives its room back when it has no name and is not open."""
        node.users -= 1
        if isinstance(node, File) and not node.users and not node.origin:
            self.free_bytes += node.own_bytes
            node.resize(0)

    def read(self, handle: Handle, position: int, count: int) -> bytes:
        if not handle.reads:
            raise Failure(Cause.EBADF)
        return handle.file.read(position, count, lambda number: self._old_block(handle, number))

    def write(self, handle: Handle, position: int, data: bytes) -> None:
        if not handle.writes:
            raise Failure(Cause.EBADF)
        file = handle.file
        overwritten = max(0, min(len(data), file.kept_bytes - position))
        if max(0, position + len(data) - file.size_bytes) + overwritten > self.free_bytes:
            raise Failure(Cause.TOO_MANY_BYTES, handle.path)
        if handle.descriptor is not None:
            write_all(handle.descriptor, data, position)
        own_bytes = file.own_bytes
        file.write(position, data, lambda number: self._old_block(handle, number))
        self._changed(file, own_bytes)

    def resize(self, handle: Handle, size_bytes: int) -> None:
        if not handle.writes or size_bytes < 0:
            raise Failure(Cause.EINVAL)
        file = handle.file
        if size_bytes - file.size_bytes > max(self.free_bytes, 0):
            raise Failure(Cause.TOO_MANY_BYTES, handle.path)
        if handle.descriptor is not None:
            os.ftruncate(handle.descriptor, size_bytes)
        own_bytes = file.own_bytes
        file.resize(size_bytes)
        self._changed(file, own_bytes)

    def _changed(self, file: File, own_bytes: int) -> None:
        self.free_bytes -= file.own_bytes - own_bytes
        file.is_changed, file.modified_ms = True, self._now_ms()

    def _fetch(self, handle: Handle, number: int) -> bytes:
        file = handle.file
        assert file.origin
        if handle.descriptor is not None:
            block: bytes | None = os.pread(handle.descriptor, BLOCK_BYTES, number * BLOCK_BYTES)
        else:
            block = self._ask(Question("block", file.origin, number))
        if block is None or len(block) < min(BLOCK_BYTES, file.kept_bytes - number * BLOCK_BYTES):
            raise Failure(Cause.EIO)  # Another process has cut it short.
        return block
