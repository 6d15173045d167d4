"""What the user lets a program reach outside the heap."""

import os
import re
import stat
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from wkheap_vm.errors import InputError, Message
from wkheap_vm.flex import framebuffers

READ_ONLY_SUFFIX = ":ro"
MAX_MAPS = 64
MAX_MAPPED_BYTES = 1 << 30
_NAME = re.compile(r"[\w.-]{1,64}")


class Map(NamedTuple):
    name: str
    path: Path
    read_only: bool = False

    def refusal(self, cause: str) -> InputError:
        return InputError(f"cannot map {self.path} as {self.name}: {cause}")


@dataclass(frozen=True)
class Provided:
    """A map with no file: a bundled workload's own, or a copy of the user's. Each run gets it afresh."""

    name: str
    contents: bytes = field(repr=False)
    read_only: bool = False
    screen: framebuffers.Screen | None = None
    on_force: Callable[[bytes], None] | None = None
    is_users: bool = False


class Opened(NamedTuple):
    descriptor: int
    size_bytes: int
    read_only: bool
    screen: framebuffers.Screen | None

    def close(self) -> None:
        os.close(self.descriptor)


@contextmanager
def refusing(each: Map) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise each.refusal(error.strerror or str(error)) from None


def open_map(each: Map, *, for_writing: bool) -> Opened:
    """A file that the user may not write is read-only. Raises `InputError`."""
    with refusing(each):
        # Looked at first, since merely opening a pipe or another device can block or have an effect.
        status = each.path.stat()
        is_screen = framebuffers.is_framebuffer(status)
        if not (is_screen or stat.S_ISREG(status.st_mode)):
            raise each.refusal("it is neither a regular file nor a framebuffer device")
        read_only = each.read_only or not os.access(each.path, os.W_OK)
        descriptor = os.open(each.path, os.O_RDWR if for_writing and not read_only else os.O_RDONLY)
        try:
            screen = framebuffers.describe(descriptor) if is_screen else None
            size_bytes = screen.size_bytes if screen else status.st_size
            if not size_bytes:
                raise each.refusal("it is empty, and a map never grows: give it a size, as with truncate -s")
        except (OSError, InputError):
            os.close(descriptor)
            raise
    return Opened(descriptor, size_bytes, read_only, screen)


def check_total(each: Map, total_bytes: int) -> None:
    if total_bytes > MAX_MAPPED_BYTES:
        raise each.refusal(f"all maps together may hold {MAX_MAPPED_BYTES >> 30} GiB")


def read_maps(paths: Mapping[str, str | os.PathLike[str]]) -> tuple[Map, ...]:
    """Check each file now, before any long work. A `str` that ends in `:ro` is mapped read-only."""
    if len(paths) > MAX_MAPS:
        raise InputError(f"{len(paths)} maps are too many: the limit is {MAX_MAPS}")
    maps: list[Map] = []
    total_bytes = 0
    for name, path in paths.items():
        if not _NAME.fullmatch(name):
            raise InputError(f"{name!r} cannot name a map: use up to 64 letters, digits, '_', '-' and '.'")
        text = os.fspath(path)
        read_only = isinstance(path, str) and text.lower().endswith(READ_ONLY_SUFFIX)
        text = text[: -len(READ_ONLY_SUFFIX)] if read_only else text
        if not text or "\0" in text:
            raise InputError(Message("`maps` names no file for {}", name))
        each = Map(name, Path(os.path.expanduser(text)), read_only)  # A shell leaves `a=~/b` alone.
        with closing(open_map(each, for_writing=False)) as opened:
            total_bytes += opened.size_bytes
        check_total(each, total_bytes)
        if twin := next((other for other in maps if other.path.samefile(each.path)), None):
            raise each.refusal(f"it is mapped already, as {twin.name}")
        maps.append(each)
    return tuple(maps)
