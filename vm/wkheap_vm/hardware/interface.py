"""The seam between the compressed memory and its hardware, whether a model or the RTL answers."""

from collections.abc import Sequence
from typing import Final, NamedTuple, Protocol, runtime_checkable

ALL_LIVE: Final = -1
"""The live mask that keeps every word. Bit i of a mask stands for word i of the page."""


class EngineResult(NamedTuple):
    data: bytes
    cycles: int


class Lookup(NamedTuple):
    entry: int
    hit: bool
    cycles: int


class AlbCounters(NamedTuple):
    hits: int
    misses: int


class Hardware(Protocol):
    """A compressor, a decompressor and an ALB. Pages are little-endian words."""

    def compress(self, page: bytes, live_mask: int = ALL_LIVE) -> EngineResult:
        """Code the page with its dead words zeroed. The block may be longer than the page."""

    def decompress(self, block: bytes, live_mask: int = ALL_LIVE) -> EngineResult:
        """Decode a block of exact length and zero the dead words. Raises `BlockError` on a bad one."""

    def lookup(self, page_number: int, table: Sequence[int]) -> Lookup:
        """Translate a page to its unsigned 32-bit entry. A miss reads `table` and keeps the entry."""

    def fill(self, page_number: int, entry: int) -> int:
        """Put an entry into the ALB, replacing any for that page. Returns the cycles taken."""

    def invalidate(self, page_number: int) -> int:
        """Drop the ALB's entry for a page, if it has one. Returns the cycles taken."""

    def alb_counters(self) -> AlbCounters:
        """Read the ALB's own hit and miss counters."""


@runtime_checkable
class Foreseeing(Protocol):
    """`Hardware` that is far away, and can save a trip if it is told what comes. No figure changes."""

    def foresee(self, block: bytes, live_mask: int) -> None:
        """The next look-up is for this block, which will then be decompressed."""
