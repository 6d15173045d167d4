"""A file's bytes, mapped into memory. Pipes and gzip files pass through a temporary file."""

import gzip
import mmap
import os
import stat
import tempfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from io import BufferedIOBase
from typing import IO, Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from wkheap_sim.sizes import MIB, format_size
from wkheap_vm.errors import InputError

MAX_FILE_BYTES = 8192 * MIB
_GZIP_MAGIC = b"\x1f\x8b\x08"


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
        return InputError(f"{self.name}: {cause}")


def map_file(file: IO[bytes]) -> mmap.mmap:
    return mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)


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


def open_source(name: str, progress: Callable[[str], None]) -> Source:
    with ExitStack() as stack:
        try:
            file = stack.enter_context(open(name, "rb"))
        except OSError as error:
            raise InputError(f"cannot read {name}: {error.strerror}") from None
        if file.isatty():
            raise InputError(f"cannot read {name}: it is a terminal")
        status = os.fstat(file.fileno())
        if stat.S_ISREG(status.st_mode) and status.st_size:
            _check_size(name, status.st_size)
            try:
                data = map_file(file)
            except OSError:  # Not every file system can.
                data, _ = _spool(name, file, progress)
        elif stat.S_ISCHR(status.st_mode):
            raise InputError(f"cannot read {name}: it is a device")
        else:
            data, _ = _spool(name, file, progress)
    if not _GZIP_MAGIC.startswith(data[: len(_GZIP_MAGIC)]):
        return Source(name, data)
    with data, gzip.GzipFile(fileobj=data, mode="rb") as unpacked:
        plain, ends_early = _spool(name, unpacked, progress)
    return Source(name, plain, unpacked=True, ends_early=ends_early)


def _check_size(name: str, size_bytes: int) -> None:
    if size_bytes > MAX_FILE_BYTES:
        raise InputError(f"{name}: it holds more than {format_size(MAX_FILE_BYTES)}, which is the limit")


def _spool(name: str, stream: BufferedIOBase, progress: Callable[[str], None]) -> tuple[mmap.mmap, bool]:
    ends_early = False
    with scratch_file(name) as file:
        try:
            # Unlike `read`, `read1` hands over all that was unpacked before the stream broke off.
            while piece := stream.read1(MIB):
                file.write(piece)
                _check_size(name, file.tell())
                progress(f"{name}: read {file.tell() // MIB:,} MiB")
        except EOFError:
            ends_early = True
        except (gzip.BadGzipFile, zlib.error) as error:
            # So gzip reports a stream that ends one byte into a member.
            ends_early = str(error).endswith(f"({_GZIP_MAGIC[:1]!r})")
            if not ends_early:
                raise InputError(
                    f"{name}: the gzip data is corrupt after {file.tell():,} unpacked bytes: {error}"
                ) from None
        if not file.tell():
            raise InputError(f"{name}: it is {'cut short at offset 0' if ends_early else 'empty'}")
        file.flush()
        return map_file(file), ends_early
