"""Take standard input as it arrives, in pieces. Input that is all there is one piece."""

import io
import select
import time
from typing import BinaryIO, NamedTuple, Protocol, runtime_checkable

PATIENCE_SECONDS = 1.0
"""For a pipe to end. In `cat file | wkheap ...`, which of the two is quicker should not show."""
MAX_BYTES = 1 << 25
"""Of one piece. No array is longer."""
_CHUNK_BYTES = 1 << 20


class Piece(NamedTuple):
    data: bytes = b""
    is_last: bool = False

    @property
    def is_cut(self) -> bool:
        """Whether only the limit ended it, so that the next is there already."""
        return len(self.data) >= MAX_BYTES


@runtime_checkable
class Pieces(Protocol):
    def take(self, waits: bool) -> Piece:
        """The next piece. Unless it `waits`, that may be empty and yet not the last."""


class Arrivals:
    """Implements `Pieces`."""

    def __init__(self, stream: BinaryIO | None) -> None:
        self._stream = stream or io.BytesIO()
        self._read = getattr(self._stream, "read1", self._stream.read)
        self._may_be_stored = True

    def take(self, waits: bool) -> Piece:
        try:
            self._stream.fileno()
        except io.UnsupportedOperation:
            piece = self._take_from_memory() if waits or self._may_be_stored else Piece()
        else:
            piece = self._take_from_file(waits)
        self._may_be_stored = piece.is_cut
        return piece

    def _take_from_memory(self) -> Piece:
        data = self._read(MAX_BYTES) or b""
        return Piece(data, not data)

    def _take_from_file(self, waits: bool) -> Piece:
        data = bytearray()
        if waits:
            data += self._read(_CHUNK_BYTES) or b""
            if not data:
                return Piece(is_last=True)
        is_patient = self._may_be_stored and not self._stream.isatty()
        deadline = time.monotonic() + (PATIENCE_SECONDS if is_patient else 0)
        while len(data) < MAX_BYTES and self._has_more(deadline):
            if not (chunk := self._read(min(_CHUNK_BYTES, MAX_BYTES - len(data)))):
                return Piece(bytes(data), is_last=True)
            data += chunk
        return Piece(bytes(data))

    def _has_more(self, deadline: float) -> bool:
        return bool(select.select([self._stream], [], [], max(deadline - time.monotonic(), 0))[0])
