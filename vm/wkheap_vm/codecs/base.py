"""What every codec has in common: its interface, and the live mask."""

from functools import lru_cache
from typing import Final, Protocol

from wkheap_vm.errors import InputError
from wkheap_vm.layout import WORD_BYTES

MAX_PAGE_BYTES: Final = 16384

ALL_LIVE: Final = -1
"""The live mask that keeps every word. Bit i of a mask stands for word i of the page."""

Bytes = bytes | bytearray | memoryview

_KEPT_BYTES: Final = [
    b"".join(b"\xff" * 4 if mask >> i & 1 else bytes(4) for i in range(8)) for mask in range(256)
]


class Coder(Protocol):
    """Turns a page of little-endian words into a block and back. Pages are coded independently."""

    def compress(self, page: bytes) -> bytes:
        """Raises `InputError` unless the page is as long as the coder was made for."""

    def decompress(self, block: bytes) -> bytes:
        """Raises `BlockError` unless the block holds exactly one page."""


class Model(Coder, Protocol):
    page_bytes: int

    max_block_bytes: int
    """The longest block that any page gives."""

    compress_cycles: int
    decompress_cycles: int
    """What the RTL takes for a page when nothing stalls it, from first input to last output."""


def check_page(page: Bytes, page_bytes: int) -> None:
    if len(page) != page_bytes:
        raise InputError(f"a page must be {page_bytes} bytes long, not {len(page)}")


@lru_cache(256)  # A page is often read many times before it is swept.
def zero_dead_words(page: bytes, live_mask: int) -> bytes:
    """The page with word i zeroed wherever bit i of the mask is clear."""
    kept = _kept_bits(live_mask, len(page) // WORD_BYTES)
    return (int.from_bytes(page, "little") & kept).to_bytes(len(page), "little")


@lru_cache(1024)
def _kept_bits(live_mask: int, words: int) -> int:
    mask_bytes = (live_mask & (1 << words) - 1).to_bytes((words + 7) // 8, "little")
    return int.from_bytes(b"".join([_KEPT_BYTES[byte] for byte in mask_bytes]), "little")
