"""The numbers that cross the page store's ports."""

from enum import IntEnum

VERSION = 0x574B_0002
"""`WK` in ASCII, then the version of the ports and the register map."""

PAGE_NUMBER_BITS = 32
REGISTER_BITS = 32


class Op(IntEnum):
    READ = 0
    WRITE = 1
    FREE = 2
    QUERY = 3


class Status(IntEnum):
    OK = 0
    ABSENT = 1
    FULL = 2
    OUT_OF_RANGE = 3
    CORRUPT = 4


class Register(IntEnum):
    """Word addresses. From `READS` on they count events."""

    VERSION = 0
    CONTROL = 1
    PAGE_BYTES = 2
    PAGES = 3
    GRANULE_BYTES = 4
    GRANULES = 5
    BANK_BYTES = 6
    BANKS = 7
    FREE_GRANULES = 8
    POWERED_BANKS = 9
    STORED_PAGES = 10

    READS = 16
    WRITES = 17
    FREES = 18
    ZERO_WRITES = 19
    RAW_WRITES = 20
    REFUSED_WRITES = 21
    OUT_OF_RANGE = 22
    CORRUPT_READS = 23
    ALB_HITS = 24
    ALB_MISSES = 25
    BANK_WAKES = 26


EVENTS = tuple(register for register in Register if register >= Register.READS)
