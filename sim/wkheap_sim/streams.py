"""Stand-ins for a Java program's standard streams."""

import codecs
import io
from collections.abc import Callable
from typing import Any, BinaryIO, TextIO, cast

from wkheap_vm.runtime.arrivals import MAX_BYTES, PATIENCE_SECONDS, Arrived, take_arrived

_CHUNK_BYTES = 1 << 16

Output = BinaryIO | TextIO
"""A text stream, such as a notebook's `sys.stdout`, is given the bytes as UTF-8."""


class _Tee(io.RawIOBase):
    def __init__(self, observe: Callable[[bytes], object], target: Output | None) -> None:
        self._observe = observe
        self._target: Any = target
        is_text = isinstance(target, io.TextIOBase)
        self._convert = codecs.getincrementaldecoder("utf-8")("replace").decode if is_text else bytes

    def writable(self) -> bool:
        return True

    def write(self, buffer: Any) -> int:
        data = bytes(buffer)
        self._observe(data)
        if self._target is not None:
            # Java's own streams do not buffer, and a prompt must show before its answer is read.
            self._target.write(self._convert(data))
            self._target.flush()
        return len(data)


def tee(observe: Callable[[bytes], object], target: Output | None) -> BinaryIO:
    """A stream that shows each write to `observe`, then passes it to `target` if there is one."""
    return cast(BinaryIO, _Tee(observe, target))


class RecordedInput:
    """Gives several runs the same input. The source is read only as far as a program asks."""

    def __init__(self, source: BinaryIO | None) -> None:
        self._source = source
        self._data = bytearray()
        self._is_stored: bool | None = None

    def replay(self) -> BinaryIO:
        return _BufferedReplay(self)

    def is_stored(self) -> bool:
        """Whether the input is all there. Of any other, no run may see how much has arrived."""
        if self._is_stored is None:
            arrived = take_arrived(self._source, PATIENCE_SECONDS) if self._source else Arrived(b"", True)
            self._data += arrived.data
            self._is_stored = arrived.is_all
        return self._is_stored

    def read_at(self, offset: int, count: int) -> bytearray:
        if offset == len(self._data) and self._source is not None:
            chunk = self._source.readline(_CHUNK_BYTES)
            self._data += chunk
            if not chunk:
                self._source = None
        return self._data[offset : offset + count]


class _Replay(io.RawIOBase):
    def __init__(self, recording: RecordedInput) -> None:
        self._recording = recording
        self._offset = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._recording.read_at(self._offset, len(buffer))
        buffer[: len(data)] = data
        self._offset += len(data)
        return len(data)


class _BufferedReplay(io.BufferedReader):
    def __init__(self, recording: RecordedInput) -> None:
        super().__init__(_Replay(recording))
        self._recording = recording

    def take_arrived(self) -> bytes:
        return self.read(MAX_BYTES) if self._recording.is_stored() else b""
