"""The symbols of `wk-dense`, block format 1, as one table for the model, the kernel and the engines."""

from enum import IntEnum
from typing import Final, NamedTuple

WORD_MASK: Final = 0xFFFF_FFFF
LIST_WORDS: Final = 16

HEAD_BITS: Final = 4
"""So many bits at a symbol's start give its length, whatever came before it."""
MAX_CODE_BITS: Final = 6
MAX_SYMBOL_BITS: Final = 36


class Tag(IntEnum):
    """In the order in which the compressor tries them, which is that of their lengths and their codes."""

    ZERO = 0
    AGAIN = 1
    TINY = 2
    EXACT = 3
    INT_6 = 4
    NEAR_8 = 5
    INT_9 = 6
    NEAR_9 = 7
    NEAR_12 = 8
    PARTIAL_7 = 9
    INT_14 = 10
    NEAR_15 = 11
    PARTIAL_10 = 12
    WIDE = 13
    NEAR_17 = 14
    OLDER_15 = 15
    UPPER_16 = 16
    DIGITS = 17
    LETTERS = 18
    OLDER_23 = 19
    PARTIAL_20 = 20
    UPPER_24 = 21
    TEXT = 22
    MISS = 23


class Field(NamedTuple):
    """A word whose bits from `start` up to `stop` are given, and whose lower bits are zero.

    Its higher bits are those of one of the list's first `reach` words, or zero if it has no reach.
    """

    start: int
    stop: int
    reach: int = 0

    @property
    def position_bits(self) -> int:
        return max(self.reach - 1, 0).bit_length()

    @property
    def payload_bits(self) -> int:
        return self.position_bits + self.stop - self.start

    @property
    def listed_mask(self) -> int:
        return WORD_MASK >> self.stop << self.stop if self.reach else 0

    @property
    def zero_mask(self) -> int:
        return WORD_MASK ^ self.listed_mask ^ (1 << self.stop) - (1 << self.start)


FIELDS: Final = {
    Tag.ZERO: Field(0, 0),
    Tag.EXACT: Field(0, 0, reach=16),
    Tag.INT_6: Field(0, 6),
    Tag.INT_9: Field(0, 9),
    Tag.INT_14: Field(0, 14),
    Tag.NEAR_8: Field(2, 8, reach=1),
    Tag.NEAR_9: Field(2, 9, reach=4),
    Tag.NEAR_12: Field(2, 12, reach=2),
    Tag.NEAR_15: Field(2, 15, reach=2),
    Tag.NEAR_17: Field(2, 17, reach=2),
    Tag.OLDER_15: Field(2, 15, reach=8),
    Tag.OLDER_23: Field(2, 23, reach=8),
    Tag.PARTIAL_7: Field(0, 7, reach=16),
    Tag.PARTIAL_10: Field(0, 10, reach=16),
    Tag.PARTIAL_20: Field(0, 20, reach=16),
    Tag.UPPER_16: Field(16, 32),
    Tag.UPPER_24: Field(8, 32),
    Tag.MISS: Field(0, 32),
}

TINY_WORDS: Final = (WORD_MASK, 1, 2, 3)
WIDE_MASK: Final = 0x007F_007F
WIDE_CHARACTER_BITS: Final = 7

_TEXT: Final = b"\0abcdefghijklmnopqrstuvwxyz ,.-/ABCDEFGHILMNPRST(1234567890;<=>_"
ALPHABETS: Final = {Tag.DIGITS: b"\x001234567890 ,.-/", Tag.LETTERS: _TEXT[:32], Tag.TEXT: _TEXT}
"""A character's index in a short alphabet is the low bits of its index in the long one."""
CHARACTER_BITS: Final = {tag: (len(alphabet) - 1).bit_length() for tag, alphabet in ALPHABETS.items()}

PAYLOAD_BITS: Final = {
    Tag.AGAIN: 0,
    Tag.TINY: 2,
    Tag.WIDE: 2 * WIDE_CHARACTER_BITS,
    **{tag: field.payload_bits for tag, field in FIELDS.items()},
    **{tag: 4 * bits for tag, bits in CHARACTER_BITS.items()},
}

_CODE_BITS: Final = (2, 4, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6, 4, 6, 6, 6, 6, 4)
CODE_BITS: Final = dict(zip(Tag, _CODE_BITS, strict=True))
SYMBOL_BITS: Final = {tag: CODE_BITS[tag] + PAYLOAD_BITS[tag] for tag in Tag}

TAG_AT: Final = [tag for tag in Tag for _ in range(1 << MAX_CODE_BITS - CODE_BITS[tag])]
"""By a symbol's first `MAX_CODE_BITS`. The codes count up in the order of the tags, and leave none unused."""
CODES: Final = {tag: TAG_AT.index(tag) >> MAX_CODE_BITS - CODE_BITS[tag] for tag in Tag}
