"""Take the input that has arrived, for `System.in.available()`, which must not wait for more."""

import io
import select
import time
from typing import BinaryIO, NamedTuple, Protocol, runtime_checkable

PATIENCE_SECONDS = 1.0
"""For the first look. In `cat file | wkheap ...`, which of the two starts sooner should not show."""
MAX_BYTES = 1 << 25
"""No array is longer."""


class Arrived(NamedTuple):
    data: bytes
    is_all: bool


@runtime_checkable
class Recorded(Protocol):
    """Input that must look the same to several runs, whenever it really came."""

    def take_arrived(self) -> bytes: ...


def take_arrived(stream: BinaryIO, patience_seconds: float) -> Arrived:
    """Read up to the end, or as much as comes within the time."""
    try:
        stream.fileno()
    except io.UnsupportedOperation:  # It is in memory.
        return Arrived(stream.read(MAX_BYTES), True)
    data, deadline = bytearray(), time.monotonic() + patience_seconds
    read = getattr(stream, "read1", stream.read)
    while len(data) < MAX_BYTES and select.select([stream], [], [], max(deadline - time.monotonic(), 0))[0]:
        if not (chunk := read(io.DEFAULT_BUFFER_SIZE)):
            break
        data += chunk
    else:
        return Arrived(bytes(data), len(data) >= MAX_BYTES)
    return Arrived(bytes(data), True)
