"""The parameters of the codec's engines and of the ALB. The RTL and the models take the same objects."""

from dataclasses import dataclass
from typing import Annotated, Final

from wkheap_vm import codecs
from wkheap_vm.codecs.base import MAX_PAGE_BYTES
from wkheap_vm.layout import WORD_BYTES
from wkheap_vm.support.rules import check, one_of, refuse, whole

DEFAULT_CODEC = "wk-dense"
ROW_BYTES: Final = 8
"""The width of the banks, and of a block's beats."""

ENTRY_BITS = 32

AlbEntries = Annotated[int, whole(1, 1024, "entries")]
AlbWays = Annotated[int, whole(1, 64, "ways")]


class Preferred(int):
    """A page size that nobody chose. It gives way to that of a codec whose format fixes one."""


def settled_page_bytes(codec: str, page_bytes: int) -> int:
    if not isinstance(codec, codecs.Own):
        check("codec", codec, Annotated[str, one_of(*codecs.NAMES)])
    return codecs.get(codec, int(page_bytes)).page_bytes if isinstance(page_bytes, Preferred) else page_bytes


@dataclass(frozen=True)
class CodecConfig:
    """A compressor and its decompressor."""

    name: str = DEFAULT_CODEC
    page_bytes: int = Preferred(512)

    def __post_init__(self) -> None:
        object.__setattr__(self, "page_bytes", settled_page_bytes(self.name, self.page_bytes))
        check("page_bytes", self.page_bytes, Annotated[int, whole(WORD_BYTES, MAX_PAGE_BYTES)])
        if (taken := codecs.get(self.name, self.page_bytes).page_bytes) != self.page_bytes:
            refuse("page_bytes", self.page_bytes, f"codec {self.name} takes only {taken}, so leave it unset")

    @property
    def page_words(self) -> int:
        return self.page_bytes // WORD_BYTES


@dataclass(frozen=True)
class AlbConfig:
    """The address lookaside buffer: a set-associative cache of the ALB table."""

    entries: int = 16
    ways: int = 2
    page_number_bits: int = 20
    entry_bits: int = ENTRY_BITS

    def __post_init__(self) -> None:
        check("alb_entries", self.entries, AlbEntries)
        check("alb_ways", self.ways, AlbWays)
        if self.entries % self.ways or self.sets & self.sets - 1:
            refuse("alb_entries", self.entries, f"use alb_ways, which is {self.ways}, times a power of two")
        check("page_number_bits", self.page_number_bits, Annotated[int, whole(self.sets.bit_length(), 32)])
        check("entry_bits", self.entry_bits, Annotated[int, whole(1, ENTRY_BITS)])

    @property
    def sets(self) -> int:
        return self.entries // self.ways

    @property
    def storage_bytes(self) -> int:
        """Each entry with its tag, its valid bit and its share of the replacement state."""
        tag_bits = self.page_number_bits - (self.sets.bit_length() - 1)
        age_bits = (self.ways - 1).bit_length()
        return -(-self.entries * (self.entry_bits + tag_bits + 1 + age_bits) // 8)
