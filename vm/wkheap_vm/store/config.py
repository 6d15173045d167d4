"""The store's parameters. The RTL and the model take the same object."""

from dataclasses import dataclass
from typing import Final

from wkheap_vm.hardware.parameters import ENTRY_BITS, AlbConfig, CodecConfig

READ_CYCLES: Final = 3
"""From asking the RAM for a row to having it: a register, the RAM, and a register."""

SOURCE_CYCLES: Final = 5
"""From asking for a page's words to the first, when they come from a frame."""

KIND_BITS: Final = 2
LOOSE_PAGES: Final = 4
"""Every dirty page leaves a hole for a while, so holes of so many pages never call for a repack."""

SHARE_BITS: Final = 5

MAX_RTL_BYTES: Final = 4 << 20
MAX_RTL_BANKS: Final = 256
MAX_RTL_PAGES: Final = 1 << 16


@dataclass(frozen=True, kw_only=True)
class StoreConfig:
    codec: CodecConfig
    granule_bytes: int
    granules: int
    """The most that the blocks may ever span."""
    pages: int
    alb_entries: int
    alb_ways: int
    repack_percent: int
    streams_reads: bool = False
    """A page may leave while its block is still being loaded, since it does not go into the same RAM."""

    @property
    def page_bytes(self) -> int:
        return self.codec.page_bytes

    @property
    def page_granules(self) -> int:
        return self.page_bytes // self.granule_bytes

    @property
    def loose_share(self) -> int:
        """`repack_percent` in 32nds, which hardware multiplies by cheaply."""
        return max(1, ((self.repack_percent << SHARE_BITS) + 50) // 100)

    @property
    def granule_bits(self) -> int:
        return max(self.granules - 1, 1).bit_length()

    @property
    def length_bits(self) -> int:
        return (self.page_bytes - 1).bit_length()

    @property
    def page_bits(self) -> int:
        return max(self.pages - 1, 1).bit_length()

    @property
    def entry_bits(self) -> int:
        return KIND_BITS + self.length_bits + self.granule_bits

    @property
    def alb(self) -> AlbConfig:
        sets = self.alb_entries // self.alb_ways
        page_number_bits = max(self.page_bits, sets.bit_length())
        return AlbConfig(self.alb_entries, self.alb_ways, page_number_bits, min(self.entry_bits, ENTRY_BITS))

    def rules_of_rtl(self) -> dict[str, bool]:
        """Whether each holds. The model needs none of them."""
        return {
            f"from 2 to {MAX_RTL_PAGES} pages: change virtual_factor or page_bytes": (
                2 <= self.pages <= MAX_RTL_PAGES
            ),
            f"a block's place and length to fit {ENTRY_BITS} bits: raise granule_bytes": (
                self.entry_bits <= ENTRY_BITS
            ),
        }
