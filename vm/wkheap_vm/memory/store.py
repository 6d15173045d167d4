"""The compressed store: blocks in banks, found through the ALB and its table.

A table entry is 0 for a page without a block. Otherwise, from the top bit down, it holds the raw
flag, the block's first granule and the block's length in bytes (0 for a raw page).
Outside the store no block is `b""`, and a raw block is told by being a page long.
"""

from typing import Final

from wkheap_vm.config import Config, page_table_bytes
from wkheap_vm.hardware.interface import Hardware
from wkheap_vm.hardware.parameters import ENTRY_BITS
from wkheap_vm.layout import WORD_BYTES
from wkheap_vm.memory.banks import Banks
from wkheap_vm.memory.fixups import Fixup
from wkheap_vm.memory.granules import Granules
from wkheap_vm.memory.meter import Meter
from wkheap_vm.memory.watching import PageWatcher

_RAW: Final = 1 << ENTRY_BITS - 1

_THREADING_WORDS: Final = 4
"""Repacking needs no sorted list: it swaps each entry with its block's first word, and back."""


class Store:
    """Whoever calls `put` or `resize` has made sure of the room. Holes count as room: it repacks for them."""

    def __init__(self, config: Config, hardware: Hardware, meter: Meter) -> None:
        self._config = config
        self._hardware = hardware
        self._meter = meter
        self._length_bits = config.page_bytes.bit_length() - 1
        self._length_mask = config.page_bytes - 1
        self._page_bytes = config.page_bytes
        self._granule_bytes = config.granule_bytes
        self._block_cycles, self._word_cycles = config.block_cycles, config.word_cycles
        self._heap_bytes, self._repack_percent = config.heap_bytes, config.repack_percent
        self._fixed_bytes = config.fixed_bytes
        self._granules = Granules(config.page_bytes // config.granule_bytes)
        self._banks = Banks(config, meter)
        self.table: list[int] = []
        self.fixups: dict[int, Fixup] = {}
        """By page, for the blocks that came in a pack and still hold the sender's references."""
        self.overhead_bytes = self._fixed_bytes
        """Everything in the budget but the blocks: the fixed part, the table and the masks."""
        self.used_bytes = 0
        self.extent_bytes = 0
        """The end of the highest block."""
        self.repacks = 0
        self.watcher: PageWatcher | None = None
        self._power()

    def overhead_for(self, pages: int) -> int:
        """`overhead_bytes` with a table entry, a mask and flags for each of so many pages."""
        return self._fixed_bytes + page_table_bytes(pages, self._config.page_bytes)

    def block_bytes(self, page: int) -> int:
        """The room that a page's block takes."""
        if page >= len(self.table) or not (entry := self.table[page]):
            return 0
        length_bytes = entry & self._length_mask or self._page_bytes
        return length_bytes + -length_bytes % self._granule_bytes

    def resize(self, pages: int) -> None:
        """Grow or shrink the table and the masks. Pages that are cut off have no blocks."""
        del self.table[pages:]
        self.table += [0] * (pages - len(self.table))
        self.overhead_bytes = self.overhead_for(pages)
        if not self._fits_above(0):
            self.repack()
        self._power()

    def set_aside(self, size_bytes: int) -> None:
        """Add to the overheads, or take from them: for remote objects, or as the cache changes size."""
        self._fixed_bytes += size_bytes
        self.resize(len(self.table))

    def get(self, page: int) -> bytes:
        lookup = self._hardware.lookup(page, self.table)
        entry = lookup.entry
        self._meter.cycles += lookup.cycles
        block = self._read(entry)
        if self.watcher is not None:
            self.watcher.fetched(page, block)
        return block

    def peek(self, page: int) -> bytes:
        """`get` for a checker: past the ALB, and free of charge."""
        return self._read(self.table[page])

    def put(self, page: int, block: bytes) -> int:
        """Move a block from the staging page into the store. The page has none at present.

        Returns the cycles of the move itself, which the caller charges or hides.
        """
        if self.watcher is not None:
            self.watcher.stored(page, block)
        granules, length_bytes = self._granules, len(block)
        size = (length_bytes - 1) // self._granule_bytes + 1
        size_bytes = size * self._granule_bytes
        if granules.has_hole(size):
            granule = granules.take(size)
        else:
            if not self._fits_above(size_bytes) or self._is_loose():
                self.repack(size_bytes)
            granule = granules.take(size)
            self._power()
        self.used_bytes += size_bytes
        self._banks.write(granule * self._granule_bytes, block)
        entry = self.table[page] = granule << self._length_bits | (length_bytes & self._length_mask or _RAW)
        self._meter.cycles += self._hardware.fill(page, entry) + self._block_cycles
        return size_bytes // WORD_BYTES * self._word_cycles

    def drop(self, page: int) -> None:
        """Free a page's block, if it has one."""
        if self.watcher is not None:
            self.watcher.dropped(page)
        if entry := self.table[page]:
            granule_bytes = self._granule_bytes
            granule = (entry if entry < _RAW else entry - _RAW) >> self._length_bits
            size = (entry - 1 & self._length_mask) // granule_bytes + 1  # A length of 0 is a whole page.
            self._granules.give_back(granule, size)
            self.used_bytes -= size * granule_bytes
            self.table[page] = 0
            self._meter.cycles += self._hardware.invalidate(page) + self._block_cycles
            if (granule + size) * granule_bytes == self.extent_bytes:
                self._power()
            if page in self.fixups:
                self.set_aside(-self.fixups.pop(page).release())

    def tidy(self) -> None:
        """Repack if there are many holes and closing them switches a bank off."""
        if self._is_loose():
            packed = self._banks.banks_for(self.used_bytes, self.overhead_bytes)
            if packed < self._banks.banks_for(self.extent_bytes, self.overhead_bytes):
                self.repack()

    def repack(self, wanted_bytes: int = 0) -> None:
        """Lower the extent until the store is no longer loose and `wanted_bytes` fit above it.

        The highest blocks go into holes while they fit. Only if that is not enough do all slide down.
        """
        blocks = sorted((self._locate(entry)[0], page) for page, entry in enumerate(self.table) if entry)
        self._touch(len(self.table) + _THREADING_WORDS * len(blocks))
        self._fill_low_holes([page for _, page in blocks])
        if self._is_loose() or not self._fits_above(wanted_bytes):
            top = 0
            for address, page in sorted((self._locate(self.table[page])[0], page) for _, page in blocks):
                if address != top:
                    self._move(page, top)
                top += self.block_bytes(page)
            self._granules.close_holes()
            self._power()
        self.repacks += 1

    def _fill_low_holes(self, pages_by_address: list[int]) -> None:
        """Only holes that a packed store would fill are used, so no block moves twice."""
        granules, granule_bytes = self._granules, self._granule_bytes
        packed = granules.used
        vacant = granules.take_holes_from(packed)
        for page in reversed(pages_by_address):
            start, size = (
                self._locate(self.table[page])[0] // granule_bytes,
                self.block_bytes(page) // granule_bytes,
            )
            if start < packed or not granules.has_hole(size):
                break
            self._move(page, granules.take(size) * granule_bytes)
            vacant.append((start, size))
        for start, size in vacant:
            granules.give_back(start, size)
        self._meter.cycles += len(vacant) * self._block_cycles
        self._power()

    def _move(self, page: int, to_address: int) -> None:
        address, length_bytes = self._locate(self.table[page])
        self._banks.write(to_address, self._banks.read(address, length_bytes))
        self.table[page] -= (address - to_address) // self._granule_bytes << self._length_bits
        self._meter.cycles += self._hardware.invalidate(page)
        self._touch(2 * self.block_bytes(page) // WORD_BYTES)

    def _touch(self, words: int) -> None:
        """At the rate of the flat heap's compaction, which also reads and writes each word that moves."""
        self._meter.cycles += words * self._config.gc_word_cycles

    def _fits_above(self, size_bytes: int) -> bool:
        return self.extent_bytes + size_bytes + self.overhead_bytes <= self._heap_bytes

    def _is_loose(self) -> bool:
        hole_bytes = self.extent_bytes - self.used_bytes
        # Every dirty page leaves a hole for a while, so a small store always has a few.
        return (
            hole_bytes > 4 * self._page_bytes and hole_bytes * 100 > self.extent_bytes * self._repack_percent
        )

    def _read(self, entry: int) -> bytes:
        if not entry:
            return b""
        address, length_bytes = self._locate(entry)
        return self._banks.read(address, length_bytes)

    def _locate(self, entry: int) -> tuple[int, int]:
        """A block's store address and exact length in bytes."""
        if entry >= _RAW:
            return (entry - _RAW >> self._length_bits) * self._granule_bytes, self._page_bytes
        return (entry >> self._length_bits) * self._granule_bytes, entry & self._length_mask

    def _power(self) -> None:
        """Follow a change of the extent or of the overheads."""
        self.extent_bytes = self._granules.extent * self._granule_bytes
        self._banks.cover(self.extent_bytes, self.overhead_bytes)
