"""The store as a model, equal to the RTL in its answers, its counts, the banks' power and its cycles."""

from typing import Final

from wkheap_vm.errors import BlockError
from wkheap_vm.hardware.alb import Alb
from wkheap_vm.hardware.parameters import ROW_BYTES
from wkheap_vm.store.allocator import NO_HOLE, Allocator
from wkheap_vm.store.config import READ_CYCLES, SOURCE_CYCLES, StoreConfig
from wkheap_vm.store.engines import Engines
from wkheap_vm.store.power import Power

_FETCH_CYCLES: Final = READ_CYCLES + 1
"""A state that asks the RAM for a word, and acts on it."""
_STAGING_CYCLES: Final = READ_CYCLES + 2
"""From asking for a block's first row until it comes out of the staging page."""


class Store:
    """Set `tick` to the one in which an operation is offered. It ends as the one in which `done` is high.

    The additions to `tick` follow the states of the RTL, which their comments name. Whoever writes a page
    has made sure of the room. Holes count as room, since the store repacks for them.
    """

    def __init__(self, config: StoreConfig, power: Power, *, grows_down: bool) -> None:
        self.tick = 0
        self.engines = Engines(config)
        self.allocator = Allocator(config)
        self.blocks: list[bytes | None] = []
        """By page, as far as the table goes. None for an absent page, and empty for one of zeros."""
        self.limit_granules = config.granules
        """How far the blocks may reach at present."""
        self.bottom_bytes = 0
        """What else lies in the banks, if the store grows down from their top."""

        self.first_word_tick = 0
        self.was_alb_hit = False
        self.was_corrupt = False
        self.alb_hits = self.alb_misses = self.repacks = 0
        self.compressions = self.decompressions = 0
        self.row_reads = self.row_writes = self.word_writes = 0
        """Of the banks, with a page's way from and to its frame. The store's owner adds its own."""
        self.compressor_ticks = self.decompressor_ticks = self.decompressor_wakes = 0
        """How long each engine was powered. The compressor wakes once for each compression."""

        self._starts: list[int] = []
        self._alb = Alb(config.alb)
        self._power = power
        self._grows_down = grows_down
        self._streams_reads = config.streams_reads
        self._page_bytes, self._page_words = config.page_bytes, config.codec.page_words
        self._granule_bytes = config.granule_bytes

    def resize(self, pages: int) -> None:
        """Follow the table. Pages that are cut off are absent."""
        del self.blocks[pages:], self._starts[pages:]
        self._starts += [0] * (pages - len(self.blocks))
        self.blocks += [None] * (pages - len(self.blocks))

    def size_of(self, block: bytes | None) -> int:
        return 0 if block is None else (len(block) + self._granule_bytes - 1) // self._granule_bytes

    def query(self, page: int) -> bytes | None:
        block = self._look_up(page)
        self.tick += 1  # DONE
        return block

    def read(self, page: int) -> list[int] | None:
        """None if the page has no block. A malformed block gives zeros here, and other words in the RTL."""
        self.was_corrupt = False
        began = self.tick
        self.decompressor_wakes += 1  # Before it is known whether the page has a block.
        if (block := self._look_up(page)) is None or len(block) == 0:
            self.tick += 1  # DONE
            self.decompressor_ticks += self.tick - began
            return None
        lead_cycles = _STAGING_CYCLES
        if len(block) < self._page_bytes:
            lead_cycles += self.engines.decompress_cycles - self._page_words
            self.decompressions += 1
        if not self._streams_reads:
            lead_cycles = max(_rows(block), lead_cycles)
        self.first_word_tick = self.tick + 1 + lead_cycles  # LOAD
        self.tick = self.first_word_tick + self._page_words  # EMIT, DONE
        self.decompressor_ticks += self.tick - began
        self.row_reads += _rows(block)
        self.word_writes += self._page_words
        try:
            return self.engines.words_of(page, block)
        except BlockError:
            self.was_corrupt = True
            return self.engines.zeros

    def write(self, page: int, words: list[int]) -> bytes:
        """Store a page that is known to be absent, and for which there is room."""
        began = self.tick
        self.tick += 2  # LOOK_UP, FOUND
        block = self._gather(page, words, began)
        self._replace(page, block)
        return block

    def rewrite(self, page: int, words: list[int], room_granules: int) -> tuple[bytes, bool]:
        """Also says whether the block was kept: if it grows by more than that room, the old one stays."""
        began = self.tick
        old = self._look_up(page)
        block = self._gather(page, words, began)
        if self.size_of(block) - self.size_of(old) > max(room_granules, 0):
            self.tick += 2  # CHECK, DONE
            return block, False
        self._replace(page, block)
        return block, True

    def adopt(self, page: int, block: bytes) -> None:
        """`write` for a block that is already made."""
        self.tick += 2 + SOURCE_CYCLES + self._page_words - 1  # LOOK_UP, FOUND, COPY
        self.row_reads += self._page_words
        self._replace(page, block)

    def code(self, page: int, words: list[int]) -> bytes:
        """Give a page's block out in whole rows, and keep nothing."""
        began = self.tick
        self.tick += 2  # LOOK_UP, FOUND
        block = self._gather(page, words, began)
        self.tick += 2 + 2 * _rows(block)  # CHECK, EMIT, DONE
        self.word_writes += 2 * _rows(block)
        return block

    def free(self, page: int, room_granules: int, *, tidy: bool) -> bool:
        """Nothing changes, and the answer is False, if the room would still be negative afterwards."""
        old = self._look_up(page)
        self.tick += 1  # CHECK
        if room_granules + self.size_of(old) < 0:
            self.tick += 1  # DONE
            return False
        self._release(page)
        self.finish(tidy)
        return True

    def finish(self, tidy: bool) -> None:
        """Repack if the limit asks for it, or with `tidy` the holes, and switch the banks."""
        allocator = self.allocator
        self.tick += 1  # TIDY
        if allocator.extent > self.limit_granules or (tidy and allocator.is_loose()):
            self._repack()
        self._switch_banks()
        self.tick += 1  # DONE

    def _look_up(self, page: int) -> bytes | None:
        self.tick += 2  # LOOK_UP, FOUND
        if page >= len(self.blocks):
            self.was_alb_hit = False
            return None
        self.was_alb_hit = self._alb.touch(page)
        if self.was_alb_hit:
            self.alb_hits += 1
        else:
            self.alb_misses += 1
            self.row_reads += 1
            self.tick += _FETCH_CYCLES
        return self.blocks[page]

    def _gather(self, page: int, words: list[int], began_tick: int) -> bytes:
        block = self.engines.block_of(page, words)
        self.compressions += 1
        self.tick += SOURCE_CYCLES + self.engines.compress_cycles  # COMPRESS, JUDGE
        self.compressor_ticks += self.tick - began_tick
        self.row_reads += self._page_words
        if len(block) == self._page_bytes:
            self.tick += SOURCE_CYCLES + self._page_words - 1  # COPY
            self.row_reads += self._page_words
        return block

    def _release(self, page: int) -> None:
        if page >= len(self.blocks) or (old := self.blocks[page]) is None:
            return
        if len(old) > 0:
            self.tick += 1  # RELEASE
            self.word_writes += 1
            self.allocator.release(self._starts[page], self.size_of(old))
        self.tick += 1  # ERASE
        self.word_writes += 1
        self.blocks[page] = None
        self._alb.forget(page)

    def _replace(self, page: int, block: bytes) -> None:
        self.tick += 1  # CHECK
        self._release(page)
        if len(block) > 0:
            self._starts[page] = self._place(self.size_of(block))
            self.tick += _rows(block)  # PUT
            self.row_writes += _rows(block)
        self.tick += 1  # ENTER
        self.word_writes += 1
        self.blocks[page] = block
        self._alb.touch(page)
        self.finish(True)

    def _place(self, size: int) -> int:
        allocator = self.allocator
        self.tick += 2  # SEEK, PICK
        if (hole_size := allocator.best_hole(size)) != NO_HOLE:
            self.tick += _FETCH_CYCLES + (hole_size > size)  # UNLINK, SPLIT
            self.row_reads += 1
            self.word_writes += hole_size > size
            return allocator.take_hole(hole_size, size)
        if allocator.extent + size > self.limit_granules or allocator.is_loose():
            self._repack()
            self.tick += 2  # SEEK, PICK
        start = allocator.take_top(size)
        self.tick += 1  # SETTLE
        self._switch_banks()
        return start

    def _switch_banks(self) -> None:
        self.tick += 1  # POWER
        extent_bytes = self.allocator.extent * self._granule_bytes
        if self._grows_down:
            self.tick += 1 + self._power.cover(self.tick, self.bottom_bytes, extent_bytes)  # WAKE
        else:
            self.tick += 1 + self._power.cover(self.tick, extent_bytes, 0)

    def _repack(self) -> None:
        """Slide every block above the lowest hole down, in the order of their addresses."""
        blocks, starts, lowest = self.blocks, self._starts, self.allocator.lowest
        page_bits = len(blocks).bit_length()
        moving = [
            starts[page] << page_bits | page
            for page in range(len(blocks))
            if starts[page] >= lowest and blocks[page]
        ]
        moving.sort()
        top, rows, page_mask = lowest, 0, (1 << page_bits) - 1
        for key in moving:
            block = blocks[key & page_mask]
            assert block is not None
            starts[key & page_mask] = top
            top += self.size_of(block)
            rows += _rows(block)
        holes = self.allocator.close_holes()
        self._alb.flush()
        self.repacks += 1
        self.tick += _FETCH_CYCLES * len(blocks) + 1 + (_FETCH_CYCLES + 1) * len(moving)  # SCAN, SAVE, LABEL
        self.tick += _FETCH_CYCLES * (holes + len(moving)) + 1  # WALK
        self.tick += 2 * rows + (2 + _FETCH_CYCLES + 1) * len(moving)  # MOVE, RESTORE, ENTER
        self.tick += 1  # SETTLE
        self.row_reads += len(blocks) + holes + 3 * len(moving) + rows
        self.row_writes += rows
        self.word_writes += 4 * len(moving)


def _rows(block: bytes) -> int:
    return (len(block) + ROW_BYTES - 1) // ROW_BYTES
