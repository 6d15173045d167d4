"""A run's own picture of files, folders and links. It holds only what the run has looked at or changed."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import ClassVar

from wkheap_vm.files.folders import encoded
from wkheap_vm.files.source import BLOCK_BYTES, Spot
from wkheap_vm.natives.system import EPOCH_MS

OUTER, PRIVATE = -2, -1
"""In place of a root's number: for the way to the roots, and for the temporary folder."""

Fetch = Callable[[int], bytes]
"""A block of a file as it was before the run."""


@dataclass(eq=False, kw_only=True)
class Node:
    """Used as it is for a pipe, a socket or a device."""

    KIND: ClassVar[int] = 3
    """As in `wkheap.Disk`."""

    mode: int
    origin: Spot | None = None
    """Where it was before the run, unless the program made it."""

    modified_ms: int = EPOCH_MS
    is_changed: bool = False
    has_new_mode: bool = False
    is_pinned: bool = False
    """Whether one of wkheap's outputs lies behind it."""

    number: int = 0
    """Java's `fileKey`, once that is asked for."""

    users: int = 0
    """The names that the program gave it, and its open handles."""

    @property
    def shown_bytes(self) -> int:
        return 0

    def summary(self) -> object:
        """What the program made of it, for the run's output. None if that goes without saying."""
        return self.origin, self.has_new_mode and self.mode


@dataclass(eq=False, kw_only=True)
class Reserved(Node):
    pass


@dataclass(eq=False, kw_only=True)
class Link(Node):
    KIND = 2

    target: str

    @property
    def shown_bytes(self) -> int:
        return len(encoded(self.target))

    def summary(self) -> object:
        return self.target


@dataclass(eq=False, kw_only=True)
class Folder(Node):
    KIND = 1

    root: int
    children: dict[str, Node | None] = field(default_factory=dict)
    is_listed: bool = True
    """Whether `children` and `unseen` have all its names."""

    unseen: set[str] = field(default_factory=set)
    before: dict[str, Node | None] = field(default_factory=dict)
    """What each name that the program changed stood for before the run."""

    @property
    def shown_bytes(self) -> int:
        return 4096

    def summary(self) -> object:
        """A new folder is implied by its contents, so a run that finds it made has the same output."""
        is_implied = not (self.origin or self.has_new_mode) and any(self.children.values())
        return None if is_implied else super().summary()


@dataclass(eq=False, kw_only=True)
class File(Node):
    KIND = 0

    size_bytes: int = 0
    kept_bytes: int = 0
    """How far its old contents reach, beneath `blocks`."""

    blocks: dict[int, bytearray] = field(default_factory=dict)
    """Those that were written to. Zeros follow one that is short."""

    overwritten_bytes: int = 0

    @property
    def shown_bytes(self) -> int:
        return self.size_bytes

    @property
    def own_bytes(self) -> int:
        """What counts towards the limit."""
        return self.size_bytes - self.kept_bytes + self.overwritten_bytes

    def read(self, position: int, count: int, fetch: Fetch) -> bytes:
        data = bytearray()
        end = min(position + count, self.size_bytes)
        while position < end:
            number, start = divmod(position, BLOCK_BYTES)
            size = min(end - position, BLOCK_BYTES - start)
            if number in self.blocks:
                data += self.blocks[number][start : start + size].ljust(size, b"\0")
            else:
                old = min(size, self.kept_bytes - position)
                data += (fetch(number)[start : start + old] if old > 0 else b"").ljust(size, b"\0")
            position += size
        return bytes(data)

    def write(self, position: int, data: bytes, fetch: Fetch) -> None:
        done = 0
        while done < len(data):
            number, start = divmod(position + done, BLOCK_BYTES)
            if (block := self.blocks.get(number)) is None:
                old = self.kept_bytes - number * BLOCK_BYTES
                block = self.blocks[number] = bytearray(fetch(number)[:old] if old > 0 else b"")
                self.overwritten_bytes += len(block)
            piece = data[done : done + BLOCK_BYTES - start]
            if start > len(block):
                block += bytes(start - len(block))
            block[start : start + len(piece)] = piece
            done += len(piece)
            self.size_bytes = max(self.size_bytes, position + done)

    def resize(self, size_bytes: int) -> None:
        if size_bytes < self.size_bytes:
            last, rest = divmod(size_bytes, BLOCK_BYTES)
            self.blocks = {n: block for n, block in self.blocks.items() if n * BLOCK_BYTES < size_bytes}
            if last in self.blocks:
                del self.blocks[last][rest:]
            self.kept_bytes = min(self.kept_bytes, size_bytes)
            self.overwritten_bytes = min(self.overwritten_bytes, self.kept_bytes)
        self.size_bytes = size_bytes

    def summary(self) -> object:
        """A file that was written afresh is the same whether or not there was one before."""
        digest = hashlib.sha256(f"{self.size_bytes} {self.kept_bytes}".encode())
        for number, block in sorted(self.blocks.items()):
            digest.update(f" {number} {len(block)} ".encode() + block)
        return self.origin if self.kept_bytes else None, self.has_new_mode and self.mode, digest.hexdigest()
