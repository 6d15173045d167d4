"""The published WKdm formats, byte for byte: Wilson and Kaplan's of 1997, and that of Apple's xnu.

Both take 4096-byte pages only, and neither has RTL. docs/reference/wkdm.md gives the layouts.
"""

import struct
from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from wkheap_vm.codecs.base import check_page
from wkheap_vm.codecs.codec import Codec
from wkheap_vm.errors import BlockError
from wkheap_vm.layout import WORD_BYTES

PAGE_BYTES = 4096
PAGE_WORDS = PAGE_BYTES // WORD_BYTES
LOW_BITS = 10
SLOTS = 16
TAG_WORDS = 64

SLOT_OF_KEY = tuple(
    int(digit, 16)
    for digit in "0d2e437519c6ba8f" "23751f496cb8dea3" "2c4df7e8569ab12a" "f85b19d64ec3742a"
    "97831bd56cfeac28" "791b5ef6d4331c52" "d4f69b7ea8956fab" "d481c27e378ad945"
    "c21f6eb329674f5e" "8ac31bdba3e296f7" "c1854df369214ecb" "ad85783976ea4db1"
    "5f2ccd358b971a62" "ef4982a1d6b537ce" "4f1dfc54eb62a387" "9683154f972dacbe"
)  # fmt: skip
"""A word's slot in the dictionary, by its bits 10 to 17."""

XNU_BUDGET_BYTES = 4092
XNU_CHECKPOINT_WORDS = 104
XNU_CHECKPOINT_BYTES = 400
"""xnu gives up if its estimate for the first words of a page is above this."""

SPARSE_MARKER = struct.pack("<I", 0x4321)
SPARSE_RECORD = struct.Struct("<IH")
UNIFORM_MARKER = bytes(WORD_BYTES)
"""Ours. A stream starts with `SPARSE_MARKER` or with the end of its misses, and never with 0."""

_PAGE = struct.Struct(f"<{PAGE_WORDS}I")
_LOW_MASK = (1 << LOW_BITS) - 1

# Where each item of a section lies in its word. Tags and slots are dealt out over the word's bytes.
_TAG_SHIFTS = tuple(8 * (item % 4) + 2 * (item // 4) for item in range(16))
_SLOT_SHIFTS = tuple(8 * (item % 4) + 4 * (item // 4) for item in range(8))
_LOW_SHIFTS = (0, LOW_BITS, 2 * LOW_BITS)


class Tag(IntEnum):
    ZERO = 0
    PARTIAL = 1
    MISS = 2
    EXACT = 3


_ZERO, _PARTIAL, _MISS, _EXACT = map(int, Tag)


class _Lists(NamedTuple):
    """The sections of a stream before they are packed."""

    tags: list[int]
    misses: list[int]
    slots: list[int]
    lows: list[int]


class _Standard:
    """The layout that both formats share: a header, then tags, misses, slots and low bits.

    As with the other codecs that have no RTL, a page is taken to cost a cycle a word.
    """

    page_bytes = PAGE_BYTES
    compress_cycles = decompress_cycles = PAGE_WORDS

    name: str
    first_entry: int
    """What every slot holds at the start of a page."""
    header_words: int

    def __init__(self, page_bytes: int = PAGE_BYTES) -> None:
        """The formats fix the size of a page, whatever is asked for."""

    def _classify(self, words: Sequence[int]) -> _Lists:
        lists = tags, misses, slots, lows = _Lists([], [], [], [])
        dictionary = [self.first_entry] * SLOTS
        for word in words:
            if not word:
                tags.append(_ZERO)
                continue
            slot = SLOT_OF_KEY[word >> LOW_BITS & 0xFF]
            difference = word ^ dictionary[slot]
            dictionary[slot] = word
            if difference > _LOW_MASK:
                tags.append(_MISS)
                misses.append(word)
            elif difference:
                tags.append(_PARTIAL)
                slots.append(slot)
                lows.append(word & _LOW_MASK)
            else:
                tags.append(_EXACT)
                slots.append(slot)
        return lists

    def _section_ends(self, tags: list[int]) -> tuple[int, int, int]:
        """Those of the misses, the slots and the low bits, in words."""
        partials = tags.count(_PARTIAL)
        misses_end = self.header_words + TAG_WORDS + tags.count(_MISS)
        slots_end = misses_end + -(-(partials + tags.count(_EXACT)) // len(_SLOT_SHIFTS))
        return misses_end, slots_end, slots_end + -(-partials // len(_LOW_SHIFTS))

    def _write_standard(self, lists: _Lists) -> bytes:
        words = [
            *(0, *self._section_ends(lists.tags))[-self.header_words :],
            *_pack(lists.tags, _TAG_SHIFTS),
            *lists.misses,
            *_pack(lists.slots, _SLOT_SHIFTS),
            *_pack(lists.lows, _LOW_SHIFTS),
        ]
        return struct.pack(f"<{len(words)}I", *words)

    def _read_standard(self, block: bytes) -> bytes:
        """Like the reference, it looks neither at padding nor at classic's first word."""
        tags_end = self.header_words + TAG_WORDS
        if len(block) % WORD_BYTES or len(block) < tags_end * WORD_BYTES:
            raise self._malformed(block, "is truncated")
        stream = struct.unpack(f"<{len(block) // WORD_BYTES}I", block)
        tags = _unpack(stream[self.header_words : tags_end], _TAG_SHIFTS, 3)
        ends = misses_end, slots_end, lows_end = self._section_ends(tags)
        if stream[self.header_words - len(ends) : self.header_words] != ends:
            raise self._malformed(block, "has a header that does not match its tags")
        if len(stream) != lows_end:
            raise self._malformed(
                block, "is truncated" if len(stream) < lows_end else "goes on after its page ends"
            )
        misses = iter(stream[tags_end:misses_end])
        slots = iter(_unpack(stream[misses_end:slots_end], _SLOT_SHIFTS, SLOTS - 1))
        lows = iter(_unpack(stream[slots_end:], _LOW_SHIFTS, _LOW_MASK))
        dictionary = [self.first_entry] * SLOTS
        words = []
        for tag in tags:
            if tag == _ZERO:
                word = 0
            elif tag == _EXACT:
                word = dictionary[next(slots)]
            elif tag == _PARTIAL:
                slot = next(slots)
                word = dictionary[slot] = dictionary[slot] & ~_LOW_MASK | next(lows)
            else:
                word = next(misses)
                dictionary[SLOT_OF_KEY[word >> LOW_BITS & 0xFF]] = word
            words.append(word)
        return _PAGE.pack(*words)

    def _malformed(self, block: bytes, fault: str) -> BlockError:
        return BlockError(f"a {self.name} block of {len(block)} bytes {fault}")


class WkdmClassic(_Standard):
    """`wkdm-classic`: every page gets the standard layout, even if that is longer than the page."""

    name = "wkdm-classic"
    first_entry = 1
    header_words = 4
    max_block_bytes = 4372

    def compress(self, page: bytes) -> bytes:
        check_page(page, PAGE_BYTES)
        return self._write_standard(self._classify(_PAGE.unpack(page)))

    def decompress(self, block: bytes) -> bytes:
        if len(block) > self.max_block_bytes:
            raise self._malformed(block, "goes on after its page ends")
        return self._read_standard(block)


class Wkdm(_Standard):
    """`wkdm`: xnu's compressor at a budget of 4092 bytes.

    It emits no stream in two cases. Where it gives up, our block is the page itself, which is longer
    than any stream. For a page of one repeated word, our block is `UNIFORM_MARKER` and that word.
    """

    name = "wkdm"
    first_entry = 0
    header_words = 3
    max_block_bytes = PAGE_BYTES

    def compress(self, page: bytes) -> bytes:
        check_page(page, PAGE_BYTES)
        page = bytes(page)
        # The reference tests this third, but a uniform page has one miss at most and passes the first two.
        if page == page[:WORD_BYTES] * PAGE_WORDS:
            return UNIFORM_MARKER + page[:WORD_BYTES]
        words = _PAGE.unpack(page)
        lists = self._classify(words)
        fixed_bytes = (self.header_words + TAG_WORDS) * WORD_BYTES
        if (
            _estimate_bytes(lists.tags[:XNU_CHECKPOINT_WORDS]) > XNU_CHECKPOINT_BYTES
            or fixed_bytes + len(lists.misses) * WORD_BYTES >= XNU_BUDGET_BYTES
        ):
            return page
        sparse_bytes = len(SPARSE_MARKER) + SPARSE_RECORD.size * (len(lists.misses) + len(lists.slots))
        if sparse_bytes <= fixed_bytes + _estimate_bytes(lists.tags):
            records = (SPARSE_RECORD.pack(word, i * WORD_BYTES) for i, word in enumerate(words) if word)
            return SPARSE_MARKER + b"".join(records)
        stream = self._write_standard(lists)
        # The reference refuses a stream that fills its budget exactly, but only if it ends in low bits.
        return stream if len(stream) + bool(lists.lows) <= XNU_BUDGET_BYTES else page

    def decompress(self, block: bytes) -> bytes:
        block = bytes(block)
        if len(block) == PAGE_BYTES:
            return block
        if len(block) > PAGE_BYTES:
            raise self._malformed(block, "goes on after its page ends")
        marker, rest = block[:WORD_BYTES], block[WORD_BYTES:]
        if marker == UNIFORM_MARKER and len(rest) == WORD_BYTES:
            return rest * PAGE_WORDS
        return self._read_sparse(block) if marker == SPARSE_MARKER else self._read_standard(block)

    def _read_sparse(self, block: bytes) -> bytes:
        records = block[len(SPARSE_MARKER) :]
        if not records or len(records) % SPARSE_RECORD.size:
            raise self._malformed(block, "is truncated")
        words = [0] * PAGE_WORDS
        last_offset = -1
        for word, offset in SPARSE_RECORD.iter_unpack(records):
            if offset % WORD_BYTES or not last_offset < offset < PAGE_BYTES:
                raise self._malformed(block, f"has a record for offset {offset}, which cannot come next")
            words[offset // WORD_BYTES] = word
            last_offset = offset
        return _PAGE.pack(*words)


def _estimate_bytes(tags: list[int]) -> int:
    """What xnu expects the last three sections to take. 1365/1024 is its 4/3, and rounds otherwise."""
    partials = tags.count(_PARTIAL)
    return tags.count(_MISS) * WORD_BYTES + (partials + tags.count(_EXACT)) // 2 + partials * 1365 // 1024


def _pack(items: list[int], shifts: Sequence[int]) -> list[int]:
    padded = items + [0] * (-len(items) % len(shifts))
    columns = ([item << shift for item in padded[at :: len(shifts)]] for at, shift in enumerate(shifts))
    return list(map(sum, zip(*columns, strict=True)))


def _unpack(words: Sequence[int], shifts: Sequence[int], mask: int) -> list[int]:
    return [word >> shift & mask for word in words for shift in shifts]


_TAGS = (Tag.ZERO, Tag.EXACT, Tag.PARTIAL, Tag.MISS)
XNU = Codec(Wkdm.name, Wkdm, _TAGS, kernel_at="wkheap_sim.experiments.analysis.kernels.wkdm:XNU")
CLASSIC = Codec(
    WkdmClassic.name, WkdmClassic, _TAGS, kernel_at="wkheap_sim.experiments.analysis.kernels.wkdm:CLASSIC"
)
