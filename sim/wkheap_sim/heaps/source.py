"""A file's bytes, mapped into memory. Pipes and gzip files pass through a temporary file."""

import errno
import gzip
import mmap
import os
import stat
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from io import BufferedIOBase
from typing import IO, Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from wkheap_sim.support.host import address_space_bytes
from wkheap_sim.support.notices import Progress
from wkheap_sim.support.sizes import MIB, format_size
from wkheap_vm.errors import InputError, Message

MAX_FILE_BYTES = 8192 * MIB
_GZIP_MAGIC = b"\x1f\x8b\x08"
_HEAD_BYTES = 1024

Vet = Callable[[bytes, int], None]
"""Takes a file's first bytes and the least that its size can be, and raises `InputError` to refuse it."""


@dataclass(frozen=True)
class Source:
    name: str
    data: mmap.mmap
    unpacked: bool = False
    """The file is gzipped, and offsets count what came out of it."""
    ends_early: bool = False
    """The gzip stream breaks off."""

    def values(self, dtype: DTypeLike) -> NDArray[Any]:
        """A view in which element `i` is the value that starts at byte `i`."""
        count = max(0, len(self.data) - np.dtype(dtype).itemsize + 1)
        return np.ndarray(count, dtype, self.data, strides=(1,))

    def release(self) -> None:
        """Let go of the pages read so far, so that a long file never sits in memory whole."""
        if hasattr(mmap, "MADV_DONTNEED"):
            self.data.madvise(mmap.MADV_DONTNEED)

    def offset(self, offset: int) -> str:
        return f"offset {offset}" + " of the unpacked data" * self.unpacked

    def refusal(self, cause: str) -> InputError:
        return InputError(Message("{}: {}", self.name, cause))


def map_file(name: str, file: IO[bytes]) -> mmap.mmap:
    """`file` is the input `name`, or what was made of it."""
    try:
        return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except OSError as error:
        if error.errno == errno.ENOMEM:
            raise _too_large_to_map(name, _size_bytes(file)) from None
        raise


def _too_large_to_map(name: str, size_bytes: int) -> InputError:
    cause = "the system has too little address space left"
    if limit_bytes := address_space_bytes():
        cause = f"this process's address space is limited to {format_size(limit_bytes)}: raise `ulimit -v`"
    return InputError(f"{name}: cannot map {format_size(size_bytes)} into memory, as {cause}")


@contextmanager
def scratch_file(name: str) -> Iterator[IO[bytes]]:
    """A nameless file for work on the input `name`. It lasts as long as any mapping of it."""
    try:
        with tempfile.TemporaryFile() as file:
            yield file
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(
            f"{name}: no temporary file in {tempfile.gettempdir()} (set TMPDIR): {error.strerror}"
        ) from None


def open_source(name: str, vet: Vet, progress: Progress) -> Source:
    """`vet` sees a plain file before it is mapped, and any other while it is copied."""

    def vet_unpacked(head: bytes, size_bytes: int) -> None:
        vet(head, size_bytes)
        _check_size(name, size_bytes)

    def vet_any(head: bytes, size_bytes: int) -> None:
        if _is_gzip(head):
            _check_size(name, size_bytes)
        else:
            vet_unpacked(head, size_bytes)

    with ExitStack() as stack:
        try:
            opened = stack.enter_context(open(name, "rb"))
        except OSError as error:
            raise InputError(f"cannot read {name}: {error.strerror}") from None
        if opened.isatty():
            raise InputError(f"cannot read {name}: it is a terminal")
        status = os.fstat(opened.fileno())
        if stat.S_ISCHR(status.st_mode):
            raise InputError(f"cannot read {name}: it is a device")
        file: IO[bytes] = opened
        if not (stat.S_ISREG(status.st_mode) and status.st_size):
            file = stack.enter_context(scratch_file(name))
            _copy(name, opened, file, vet_any, progress)
        vet_any(head := _head(file), packed_bytes := _size_bytes(file))
        if _is_gzip(head):
            # The trailer does not give the unpacked size: it counts one member, and wraps at 4 GiB.
            def vet_growing(head: bytes, size_bytes: int) -> None:
                vet_unpacked(head, max(size_bytes, packed_bytes))

            with gzip.GzipFile(fileobj=file, mode="rb") as unpacked, scratch_file(name) as plain:
                ends_early = _copy(name, unpacked, plain, vet_growing, progress)
                return Source(name, map_file(name, plain), unpacked=True, ends_early=ends_early)
        with suppress(OSError):  # Not every file system can map a file.
            return Source(name, map_file(name, file))
        with scratch_file(name) as plain:
            _copy(name, opened, plain, vet_unpacked, progress)
            return Source(name, map_file(name, plain))


def _head(file: IO[bytes]) -> bytes:
    return os.pread(file.fileno(), _HEAD_BYTES, 0)


def _size_bytes(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _is_gzip(head: bytes) -> bool:
    return _GZIP_MAGIC.startswith(head[: len(_GZIP_MAGIC)])


def _check_size(name: str, size_bytes: int) -> None:
    if size_bytes > MAX_FILE_BYTES:
        raise InputError(f"{name}: it holds more than {format_size(MAX_FILE_BYTES)}, which is the limit")


def _copy(name: str, stream: BufferedIOBase, file: IO[bytes], vet: Vet, progress: Progress) -> bool:
    """Leaves `file` at its start, and says whether a gzip stream broke off."""
    head, size_bytes, ends_early = b"", 0, False
    most_bytes = address_space_bytes() or MAX_FILE_BYTES
    try:
        # Unlike `read`, `read1` hands over all that was unpacked before the stream broke off.
        while piece := stream.read1(MIB):
            head += piece[: _HEAD_BYTES - len(head)]
            size_bytes += len(piece)
            if len(head) == _HEAD_BYTES:
                vet(head, size_bytes)
            # The rest is only counted. If it passes a limit of ours, more address space would not help.
            if size_bytes <= most_bytes:
                file.write(piece)
            progress(f"{name}: read {size_bytes // MIB:,} MiB")
    except EOFError:
        ends_early = True
    except (gzip.BadGzipFile, zlib.error) as error:
        # So gzip reports a stream that ends one byte into a member.
        ends_early = str(error).endswith(f"({_GZIP_MAGIC[:1]!r})")
        if not ends_early:
            raise InputError(
                f"{name}: the gzip data is corrupt after {size_bytes:,} unpacked bytes: {error}"
            ) from None
    if not size_bytes:
        raise InputError(f"{name}: it is {'cut short at offset 0' if ends_early else 'empty'}")
    vet(head, size_bytes)
    if size_bytes > most_bytes:
        raise _too_large_to_map(name, size_bytes)
    file.seek(0)
    return ends_early
