"""The numbers that cross the memory controller's register port."""

from enum import IntEnum
from typing import Final

VERSION: Final = 0x574D_0001
"""`WM` in ASCII, then the version of the ports and the register map."""

MASKS: Final = 32
"""The word address at which the live masks begin."""

CLEAR_COUNTERS: Final = 1 << 1
APPLY_MASKS: Final = 1 << 2
"""Bits of `CONTROL`. Bit 0 reads as 1."""

COMMAND_SHIFT: Final = 28
"""A word for `COMMAND` has the command above this many bits of a page's number."""


class Register(IntEnum):
    """Word addresses. From `READS` on they count events."""

    VERSION = 0
    CONTROL = 1
    PAGE_BYTES = 2
    PAGES = 3

    BUDGET_BYTES = 4
    MOST_FRAMES = 5
    LEAST_FRAMES = 6
    WAITING_FRAMES = 7
    RESERVED_BYTES = 8
    LOW_ROOM_BYTES = 9

    ROOM_BYTES = 10
    FRAMES = 11
    DIRTY_PAGES = 12
    TABLE_PAGES = 13
    STORED_BYTES = 14

    OPERAND = 15
    COMMAND = 16

    READS = 20
    WRITES = 21
    REFUSALS = 22
    MISSES = 23
    BUFFER_HITS = 24
    COMPRESSIONS = 25
    DECOMPRESSIONS = 26
    CORRUPT_BLOCKS = 27
    ALB_HITS = 28
    ALB_MISSES = 29
    REPACKS = 30


EVENTS: Final = tuple(register for register in Register if register >= Register.READS)


class Command(IntEnum):
    DROP = 1
    """`OPERAND` pages from this one on read as zeros, and take no room."""
    DISCARD = 2
    """`DROP`. Then cut the table short if the pages reach its end, and repack if there are many holes."""
    EXTEND = 3
    """Let the table and the masks cover this page."""
    CLEAN = 4
    """Write one dirty page back, which stays in the cache. `ABSENT` if there is none."""
    SWEEP = 5
    """Store this page anew without its dead words, and leave the cache as it is."""
    MEASURE = 6
    """Put the length of this page's block in `OPERAND`, or that of a page if it is dirty."""
    LOAD = 7
    """The first `OPERAND` bytes of this page become its block. If that is malformed, the page is dropped."""
    PACK = 8
    """Write this page's block over its first words, and the block's length in `OPERAND`."""


class Status(IntEnum):
    """What `COMMAND` reads as. It also tells of the last write to `BUDGET_BYTES`, `MOST_FRAMES` or a mask."""

    OK = 0
    ABSENT = 1
    FULL = 2
    OUT_OF_RANGE = 3
    CORRUPT = 4
