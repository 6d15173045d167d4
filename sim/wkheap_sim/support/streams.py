"""Stand-ins for a program's standard streams."""

from __future__ import annotations

import codecs
import io
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, BinaryIO, TextIO, cast

if TYPE_CHECKING:
    from wkheap_vm.runtime.arrivals import Arrivals, Piece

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


class Tail:
    """The end of a stream, as text."""

    _KEPT_BYTES = 4096

    def __init__(self) -> None:
        self._data = bytearray()

    def add(self, data: bytes) -> None:
        self._data += data
        del self._data[: -self._KEPT_BYTES]

    def __str__(self) -> str:
        return self._data.decode("utf-8", "replace")


class RecordedInput:
    """Gives several runs the same input in the same pieces. The source is left alone until a program asks."""

    def __init__(self, source: BinaryIO | None) -> None:
        from wkheap_vm.runtime.arrivals import Arrivals  # `--help` loads no part of the VM.

        self._arrivals = Arrivals(source)
        self._pieces: list[Piece] = []

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process gets what has been read so far, and then the end."""
        return RecordedInput, (None,), {"_pieces": self._pieces}

    def replay(self) -> BinaryIO:
        """It is no real stream: only a run can read it."""
        return cast(BinaryIO, _Replay(self._arrivals, self._pieces))


class _Replay:
    """Implements `arrivals.Pieces`."""

    def __init__(self, arrivals: Arrivals, recorded: list[Piece]) -> None:
        self._arrivals = arrivals
        self._recorded = recorded
        self._count = 0

    def take(self, waits: bool) -> Piece:
        if self._count:
            previous = self._recorded[self._count - 1]
            # A later run would find more than the first, if it could see a piece without waiting for it.
            if previous.is_last or not (waits or previous.is_cut):
                return previous._replace(data=b"")
        if self._count == len(self._recorded):
            self._recorded.append(self._arrivals.take(waits))
        self._count += 1
        piece = self._recorded[self._count - 1]
        # The first run may have looked at this point, and found nothing, where this one waits.
        return self.take(waits) if waits and not (piece.data or piece.is_last) else piece
