"""The compressed store: blocks in banks, found through the ALB and its table.

A table entry is 0 for a page without a block. Otherwise, from the top bit down, it holds the raw
flag, the block's first granule and the block's length in bytes (0 for a raw page).
"""

from typing import NamedTuple

from wkheap_vm.config import ENTRY_BITS, Config
from wkheap_vm.hardware import Hardware
from wkheap_vm.layout import WORD_BYTES
from wkheap_vm.memory.banks import Banks
from wkheap_vm.memory.granules import Granules
from wkheap_vm.memory.meter import Meter

_RAW = 1 << ENTRY_BITS - 1
_FLAG_BITS_PER_PAGE = 3
"""Grey objects wait here; the mask is pending; a sweep looks worth its cost."""

_THREADING_WORDS = 4
"""Repacking needs no sorted list: it swaps each entry with its block's first word, and back."""


class Block(NamedTuple):
    data: bytes
    raw: bool


class Store:
    """Whoever calls `put` or `resize` has made sure of the room. Holes count as room: it repacks for them."""

    def __init__(self, config: Config, hardware: Hardware, meter: Meter) -> None:
        self._config = config
        self._hardware = hardware
        self._meter = meter
        self._length_bits = config.page_bytes.bit_length() - 1
        self._fixed_bytes = config.fixed_bytes
        self._granules = Granules(config.page_bytes // config.granule_bytes)
        self._banks = Banks(config, meter)
        self.table: list[int] = []
        self.overhead_bytes = self._fixed_bytes
        """Everything in the budget but the blocks: the fixed part, the table and the masks."""
        self.repacks = 0
        self._power()

    @property
    def used_bytes(self) -> int:
        return self._granules.used * self._config.granule_bytes

    @property
    def extent_bytes(self) -> int:
        return self._granules.extent * self._config.granule_bytes

    def overhead_for(self, pages: int) -> int:
        """`overhead_bytes` with a table entry, a mask and flags for each of so many pages."""
        page_bits = ENTRY_BITS + self._config.page_bytes // WORD_BYTES + _FLAG_BITS_PER_PAGE
        return self._fixed_bytes + -(-pages * page_bits // 8)

    def rounded(self, length_bytes: int) -> int:
        return length_bytes + -length_bytes % self._config.granule_bytes

    def block_bytes(self, page: int) -> int:
        """The room that a page's block takes."""
        return self.rounded(self._locate(self.table[page])[1]) if page < len(self.table) else 0

    def resize(self, pages: int) -> None:
        """Grow or shrink the table and the masks. Pages that are cut off have no blocks."""
        del self.table[pages:]
        self.table += [0] * (pages - len(self.table))
        self.overhead_bytes = self.overhead_for(pages)
        if self.extent_bytes + self.overhead_bytes > self._config.heap_bytes:
            self.repack()
        self._power()

    def get(self, page: int) -> Block | None:
        lookup = self._hardware.lookup(page, self.table)
        self._meter.cycles += lookup.cycles
        return self._read(lookup.entry)

    def peek(self, page: int) -> Block | None:
        """`get` for a checker: past the ALB, and free of charge."""
        return self._read(self.table[page])

    def put(self, page: int, block: Block) -> None:
        """Move a block from the staging page into the store. The page has none at present."""
        config, granules = self._config, self._granules
        size_bytes = self.rounded(len(block.data))
        size = size_bytes // config.granule_bytes
        if not granules.has_hole(size):
            overflows = self.extent_bytes + size_bytes + self.overhead_bytes > config.heap_bytes
            if overflows or self._is_loose():
                self.repack()
        granule = granules.take(size)
        self._power()
        self._banks.write(granule * config.granule_bytes, block.data)
        entry = self.table[page] = granule << self._length_bits | (_RAW if block.raw else len(block.data))
        self._meter.cycles += self._hardware.fill(page, entry) + config.block_cycles
        self._meter.cycles += size_bytes // WORD_BYTES * config.word_cycles

    def drop(self, page: int) -> None:
        """Free a page's block, if it has one."""
        if entry := self.table[page]:
            address, length_bytes = self._locate(entry)
            granule_bytes = self._config.granule_bytes
            extent = self._granules.extent
            self._granules.give_back(address // granule_bytes, -(-length_bytes // granule_bytes))
            self.table[page] = 0
            self._meter.cycles += self._hardware.invalidate(page) + self._config.block_cycles
            if self._granules.extent != extent:
                self._power()

    def tidy(self) -> None:
        """Repack if there are many holes and closing them switches a bank off."""
        if self._is_loose():
            packed = self._banks.banks_for(self.used_bytes, self.overhead_bytes)
            if packed < self._banks.banks_for(self.extent_bytes, self.overhead_bytes):
                self.repack()

    def repack(self) -> None:
        """Slide every block down to close the holes."""
        blocks = sorted((*self._locate(entry), page) for page, entry in enumerate(self.table) if entry)
        touched_words = len(self.table) + _THREADING_WORDS * len(blocks)
        top = 0
        for address, length_bytes, page in blocks:
            size_bytes = self.rounded(length_bytes)
            if address != top:
                self._banks.write(top, self._banks.read(address, length_bytes))
                self.table[page] -= (address - top) // self._config.granule_bytes << self._length_bits
                self._meter.cycles += self._hardware.invalidate(page)
                touched_words += size_bytes // WORD_BYTES
            top += size_bytes
        self._meter.cycles += touched_words * self._config.word_cycles
        self._granules.close_holes()
        self.repacks += 1
        self._power()

    def _is_loose(self) -> bool:
        extent_bytes = self.extent_bytes
        hole_bytes = extent_bytes - self.used_bytes
        # Every dirty page leaves a hole for a while, so a small store always has a few.
        return hole_bytes > max(
            extent_bytes * self._config.repack_percent // 100, 2 * self._config.page_bytes
        )

    def _locate(self, entry: int) -> tuple[int, int]:
        """A block's store address and exact length in bytes."""
        config = self._config
        address = ((entry & _RAW - 1) >> self._length_bits) * config.granule_bytes
        return address, config.page_bytes if entry & _RAW else entry & config.page_bytes - 1

    def _read(self, entry: int) -> Block | None:
        return Block(self._banks.read(*self._locate(entry)), bool(entry & _RAW)) if entry else None

    def _power(self) -> None:
        self._banks.cover(self.extent_bytes, self.overhead_bytes)
