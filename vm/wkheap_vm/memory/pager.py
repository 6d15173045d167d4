"""The way of a page between the cache, the delayed buffer and the store, and the lazy sweep on that way.

A dirty page has no block: it is in the cache or the buffer, and a whole page of the store is reserved
for it. So an eviction always finds room, and a load never fails.
"""

from collections.abc import Iterator
from typing import Final

from wkheap_vm.config import Config
from wkheap_vm.hardware.interface import ALL_LIVE, Foreseeing, Hardware
from wkheap_vm.memory.cache import PageCache
from wkheap_vm.memory.engines import Engines
from wkheap_vm.memory.interface import footprint_parts
from wkheap_vm.memory.meter import Meter
from wkheap_vm.memory.reserve import EmergencyReserve
from wkheap_vm.memory.store import Store
from wkheap_vm.memory.wordmap import WordMap

_NONE: Final = -1
_STORE_RESERVE_BYTES: Final = 512

_WORTH_SWEEPING_FRACTION: Final = 8
"""A page is compressed again only for its dead words' sake if it has one in so many."""


class Pager:
    """Whoever makes a page dirty has checked `cost_to_dirty` against `room_bytes`."""

    def __init__(self, config: Config, hardware: Hardware, meter: Meter, used: WordMap) -> None:
        self._config = config
        self._page_bytes, self._miss_cycles = config.page_bytes, config.miss_cycles
        self._heap_bytes = config.heap_bytes
        self._meter = meter
        self._used = used
        self._foreseeing = hardware if isinstance(hardware, Foreseeing) else None
        self._page_words = config.codec_config.page_words
        self._page_shift = self._page_words.bit_length() - 1
        self._offset_mask = self._page_words - 1
        self._zeros = [0] * self._page_words
        # To overlap, one frame of the buffer holds the page that is on its way through the compressor.
        self._overlaps = config.overlap_compression and config.effective_buffer_pages > 0
        self._waiting_pages = config.effective_buffer_pages - self._overlaps
        self.cache = PageCache(config.effective_cache_pages, self._page_words, config.replacement)
        self.store = Store(config, hardware, meter)
        self.engines = Engines(config, hardware, meter)
        self.reserve = EmergencyReserve(config.reserve_bytes)
        self.store_reserve_bytes = min(_STORE_RESERVE_BYTES, config.heap_bytes // 16)
        """What stores have in its place, for a program that goes on after it has been released."""
        self.buffer: dict[int, list[int]] = {}
        """The delayed buffer: evicted dirty pages, oldest first."""
        self.dirty: dict[int, None] = {}
        """In the order in which they turned dirty."""

        self._pending: dict[int, int] = {}
        """Pages whose block may hold dead words, with the masks that the decompressor needs."""
        self._worth_sweeping: dict[int, None] = {}
        """Those of them with many dead words that no sweep has tried yet, lowest first."""
        self._stale: set[int] = set()
        """Uncompressed pages that may hold dead words: the compressor needs their masks."""

        self._leaving = self._arriving = _NONE
        """The pages that the compressor and the decompressor may still be at, while the program runs on."""
        self._left_cycle = self._arrived_cycle = 0
        self._left_by_cycles = 0
        """The meter's `cycles` at which the page has left even if the program has not moved."""

        self.least_cache_pages = self.cache.capacity_pages
        self.cache_misses = 0
        self.buffer_hits = 0
        self.watermark_bytes = 0
        self.footprint_bytes = 0
        self._note_peaks()

    @property
    def pages(self) -> int:
        return len(self.store.table)

    @property
    def room_bytes(self) -> int:
        """What the overheads, the pages and the emergency reserve leave. Below 0 if stores drew on it."""
        store = self.store
        reserved_bytes = len(self.dirty) * self._page_bytes + self.reserve.held
        return self._heap_bytes - store.overhead_bytes - store.used_bytes - reserved_bytes

    @property
    def can_shrink_cache(self) -> bool:
        return self.cache.capacity_pages > self._config.least_cache_pages

    def footprint_parts(self) -> dict[str, int]:
        config = self._config
        overhead_bytes, reserved_bytes, cache_pages = self._at_peak
        frames_bytes = (cache_pages + config.effective_buffer_pages) * config.frame_bytes
        all_frames = config.effective_cache_pages + config.effective_buffer_pages
        other_bytes = config.fixed_bytes - all_frames * config.frame_bytes
        return footprint_parts(
            heap=self.footprint_bytes - overhead_bytes - reserved_bytes,
            reservations=reserved_bytes,
            cache_and_buffer=frames_bytes,
            table_and_masks=overhead_bytes - frames_bytes - other_bytes,
            other=other_bytes,
        )

    def cost_to_dirty(self, page: int) -> int:
        return 0 if page in self.dirty else self._page_bytes - self.store.block_bytes(page)

    def resize(self, pages: int) -> None:
        self.settle()
        self._used.resize(pages * self._page_words)
        self.cache.resize(pages)
        self.store.resize(pages)
        self._note_peaks()

    def restore_reserve(self) -> bool:
        """Take the emergency reserve back if there is room for that. Says whether it is held."""
        if self.reserve.held < self.reserve.size:
            self.reserve.restore_if_ample(self.room_bytes - self.store_reserve_bytes)
            self._note_peaks()
        return self.reserve.held == self.reserve.size

    def settle(self) -> None:
        """Wait for both engines, before work that needs them or that moves blocks."""
        if self._arriving != _NONE:
            self._finish_arrival()
        if self._leaving != _NONE:
            self._finish_leaving()

    def fault_and_restart(self, index: int) -> int:
        """`fault`, but the program goes on as soon as the decompressor has given the word.

        The page stays unmapped until the rest has come, so that a load of a later word waits here.
        """
        page = index >> self._page_shift
        offset = index & self._offset_mask
        cache = self.cache
        if page not in cache.frames:
            words = self._miss(page, self._offset_mask - offset, False)
            if self._arriving == page:
                return words[offset]
        else:
            words = cache.frames[page]
            if page == self._arriving:
                arrived_cycle = self._arrived_cycle
                if self._meter.wait_until(arrived_cycle - self._offset_mask + offset) < arrived_cycle:
                    return words[offset]
                self._arriving = _NONE
        cache.words[cache.spans[page]] = words
        if page in self.dirty:
            cache.writable[page] = True
        return words[offset]

    def fault(self, index: int) -> int:
        """Load a word whose page is not mapped, and map the page."""
        page, cache = index >> self._page_shift, self.cache
        if page == self._arriving:
            self._finish_arrival()
        words = cache.frames[page] if page in cache.frames else self._miss(page, 0, False)
        cache.words[cache.spans[page]] = words
        if page in self.dirty:
            cache.writable[page] = True
        return words[index & self._offset_mask]

    def make_writable(self, page: int, unused: bool = False) -> None:
        """An `unused` page holds no object, so there is nothing to look up or fetch."""
        cache = self.cache
        if page == self._arriving:
            self._finish_arrival()
        if cache.words[page << self._page_shift] is None:
            cache.words[cache.spans[page]] = cache.frames.get(page) or self._miss(page, 0, unused)
        cache.writable[page] = True
        if page not in self.dirty:
            self._drop_block(page)
            self.dirty[page] = None
            if not self.reserve.held:
                self.restore_reserve()
            self._note_peaks()

    def clear(self, start: int, end: int) -> None:
        """Make sure that free words of one writable page are zero before they are claimed."""
        if start >> self._page_shift in self._stale:
            self.cache.words[start:end] = [0] * (end - start)

    def peek(self, page: int) -> list[int]:
        """A page's words for a checker, with no effect on any state or figure."""
        if page in self.cache.frames:
            return self.cache.contents(page)
        words = self.buffer.get(page) or self.engines.peek(self.store.peek(page))
        return self.store.fixups[page].apply(words) if page in self.store.fixups else words

    def replace(self, page: int, block: bytes) -> None:
        """Give a page a block from outside, in place of whatever it held. The caller has made room."""
        self.settle()
        self.cache.discard(page)
        self.buffer.pop(page, None)
        self.dirty.pop(page, None)
        self._drop_block(page)
        self._put(page, block)
        self._note_peaks()

    def set_aside(self, size_bytes: int) -> None:
        self.settle()
        self.store.set_aside(size_bytes)
        self._note_peaks()

    def forget_masks(self) -> None:
        """Marking is about to rewrite the bitmap. Whatever was dead will be found dead again."""
        self._pending.clear()
        self._worth_sweeping.clear()
        self._stale.clear()

    def adopt_masks(self) -> None:
        """After marking: drop the wholly dead pages, and leave the rest for the engines to sweep."""
        page_words = self._page_words
        for page in range(self.pages):
            live_words = self._used.count(page * page_words, (page + 1) * page_words)
            if not live_words:
                self.cache.discard(page)
                self.buffer.pop(page, None)
                self.dirty.pop(page, None)
                self.store.drop(page)
            elif live_words < page_words:
                if page in self.cache.frames or page in self.buffer:
                    self._stale.add(page)
                if self.store.table[page]:
                    self._pending[page] = self._mask(page)
                    if (page_words - live_words) * _WORTH_SWEEPING_FRACTION >= page_words:
                        self._worth_sweeping[page] = None

    def drain_buffer(self) -> Iterator[None]:
        """Compress the buffer's pages, pausing after each: a block is smaller than a reservation."""
        while self.buffer:
            self._compress_oldest()
            yield

    def clean_cache(self, keep_dirty: int) -> Iterator[None]:
        """Compress dirty pages that stay in the cache, the unreferenced first, pausing after each."""
        cache = self.cache
        pages = sorted((page for page in self.dirty if page in cache.frames), key=cache.writable.__getitem__)
        for page in pages[: max(0, len(pages) - keep_dirty)]:
            self._write_back(page, cache.protect(page))
            yield

    def force_sweeps(self, *, every_page: bool) -> Iterator[None]:
        """Sweep pages ahead of their time, pausing after each.

        It starts from the top, since allocation starts from the bottom and sweeps what it passes.
        """
        while self._worth_sweeping:
            self._force_sweep(self._worth_sweeping.popitem()[0])
            yield
        if every_page:
            for page in sorted(self._pending, reverse=True):
                self._force_sweep(page)
                yield

    def shrink_cache(self) -> Iterator[None]:
        """Give frames to the store, half of what can go at a time, pausing after each lot. None is dirty."""
        cache = self.cache
        while spare_pages := cache.capacity_pages - self._config.least_cache_pages:
            pages = (spare_pages + 1) // 2
            cache.capacity_pages -= pages
            self.least_cache_pages = min(self.least_cache_pages, cache.capacity_pages)
            while len(cache.frames) > cache.capacity_pages:
                del cache.frames[victim := cache.choose_victim()]
                self._stale.discard(victim)
            self.set_aside(-pages * self._config.frame_bytes)
            yield

    def regrow_cache(self) -> None:
        """Take frames back, as far as that leaves room to make every frame dirty."""
        config, cache = self._config, self.cache
        spare_bytes = (
            self.room_bytes - (cache.capacity_pages + config.effective_buffer_pages) * config.page_bytes
        )
        pages = min(
            config.effective_cache_pages - cache.capacity_pages,
            spare_bytes // (config.frame_bytes + config.page_bytes),
        )
        if pages > 0:
            cache.capacity_pages += pages
            self.set_aside(pages * config.frame_bytes)

    def _miss(self, page: int, later_words: int, unused: bool) -> list[int]:
        """Bring a page into the cache, without waiting for its last `later_words`. The caller maps it."""
        meter, cache, buffer = self._meter, self.cache, self.buffer
        frames = cache.frames
        began = meter.cycles
        meter.cycles = began + self._miss_cycles
        # The program stands still during a miss, so one reading of its clock serves. `Meter.wait_until`
        # and `Meter.hide` are written out for that.
        program_cycles = meter.program_cycles
        origin_cycle = program_cycles() + meter.allocation_cycles
        if (arriving := self._arriving) != _NONE:
            if (stall_cycles := self._arrived_cycle - origin_cycle - meter.cycles) > 0:
                meter.cycles += stall_cycles
                meter.hidden_cycles -= stall_cycles
            cache.words[cache.spans[arriving]] = frames[arriving]
            self._arriving = _NONE
        self.cache_misses += 1
        # A page that comes from the buffer trades frames with the victim, so nothing is compressed.
        words = buffer.pop(page) if page in buffer else None
        if len(frames) >= cache.capacity_pages:
            victim = cache.choose_victim()
            if victim in self.dirty:
                buffer[victim] = frames[victim]
                if len(buffer) > self._waiting_pages:
                    self._compress_oldest(self._overlaps)
            else:
                if victim in self._worth_sweeping:
                    self._sweep(victim, frames[victim], self._overlaps)
                self._stale.discard(victim)
            del frames[victim]
        cache.clock.append(page)
        if words is not None:
            self.buffer_hits += 1
        elif unused:
            words = self._zeros  # Allocation pays for the zeroing, object by object.
        else:
            if page == self._leaving:
                self._finish_leaving()
            live_mask = self._pending.get(page, ALL_LIVE)
            if self._foreseeing is not None and 0 < len(block := self.store.peek(page)) < self._page_bytes:
                self._foreseeing.foresee(block, live_mask)
            block = self.store.get(page)
            words = self.engines.decompress(page, block, live_mask)
            if self.store.fixups and page in self.store.fixups:
                words = self._fix_up(page, words)
            elif later_words and 0 < len(block) < self._page_bytes:
                self._arriving = page
                self._arrived_cycle = origin_cycle + meter.cycles
                meter.cycles -= later_words  # The decompressor gives a word a cycle, up to its last.
                meter.hidden_cycles += later_words
        frames[page] = words
        if meter.cycles - began > meter.longest_pause_cycles:
            meter.end_pause(began)
        return words

    def _finish_arrival(self) -> None:
        page, self._arriving = self._arriving, _NONE
        self._meter.wait_until(self._arrived_cycle)
        self.cache.words[self.cache.spans[page]] = self.cache.frames[page]

    def _finish_leaving(self) -> None:
        self._leaving = _NONE
        # Most often the stalls since have outlasted the work, and the program's clock need not be read.
        if self._meter.cycles < self._left_by_cycles:
            self._meter.wait_until(self._left_cycle)

    def _fix_up(self, page: int, words: list[int]) -> list[int]:
        """The page stays clean, and keeps the sender's block, until the program changes it."""
        fixup = self.store.fixups[page]
        self._meter.cycles += fixup.touched_words * self._config.gc_word_cycles
        return fixup.apply(words)

    def _compress_oldest(self, meanwhile: bool = False) -> None:
        page = next(iter(self.buffer))
        self._write_back(page, self.buffer.pop(page), meanwhile)
        self._stale.discard(page)

    def _write_back(self, page: int, words: list[int], meanwhile: bool = False) -> None:
        block, engine_cycles = self._compress(page, words)
        del self.dirty[page]
        self._put(page, block, engine_cycles, meanwhile)

    def _compress(self, page: int, words: list[int]) -> tuple[bytes, int]:
        if self._leaving != _NONE:
            self._finish_leaving()
        return self.engines.compress(page, words, self._mask(page) if page in self._stale else ALL_LIVE)

    def _force_sweep(self, page: int) -> None:
        with self._meter.collector_work():
            if not (words := self.cache.frames.get(page)):
                words = self.engines.decompress(page, self.store.get(page), self._pending[page])
                if page in self.store.fixups:
                    words = self._fix_up(page, words)
            self._sweep(page, words)

    def _sweep(self, page: int, words: list[int], meanwhile: bool = False) -> None:
        """Replace a clean page's block with one that lacks the dead words."""
        self._worth_sweeping.pop(page, None)
        block, engine_cycles = self._compress(page, words)
        # A dead word may have served the live ones as a dictionary entry. No room is reserved for
        # a larger block, so the old one stays, and so does its mask.
        if len(block) <= self.store.block_bytes(page):
            self._drop_block(page)
            self._put(page, block, engine_cycles, meanwhile)
        else:
            self._meter.cycles += engine_cycles

    def _put(self, page: int, block: bytes, work_cycles: int = 0, meanwhile: bool = False) -> None:
        """Store a block that took `work_cycles` to make.

        `meanwhile`, the program waits only for the bookkeeping, unless the store repacks.
        """
        store = self.store
        repacks = store.repacks
        if block:
            extent_bytes = store.extent_bytes
            work_cycles += store.put(page, block)
            if store.extent_bytes != extent_bytes:  # The block is no larger than what it replaces.
                self._note_peaks()
        store.tidy()
        if meanwhile and store.repacks == repacks:
            self._leaving, self._left_cycle = page, self._meter.hide(work_cycles)
            self._left_by_cycles = self._meter.cycles + work_cycles
        else:
            self._meter.cycles += work_cycles

    def _drop_block(self, page: int) -> None:
        self.store.drop(page)
        if page in self._pending:
            del self._pending[page]
            self._worth_sweeping.pop(page, None)

    def _mask(self, page: int) -> int:
        return self._used.mask(page * self._page_words, (page + 1) * self._page_words)

    def _note_peaks(self) -> None:
        store = self.store
        extent_bytes = store.extent_bytes
        dirty_bytes = len(self.dirty) * self._page_bytes
        if extent_bytes + dirty_bytes > self.watermark_bytes:
            self.watermark_bytes = extent_bytes + dirty_bytes
        # The store's holes can serve the reservations, so the two do not add up.
        reserved_bytes = dirty_bytes + self.reserve.held + min(self.room_bytes, 0)
        committed_bytes = store.used_bytes + reserved_bytes
        in_use_bytes = store.overhead_bytes + (
            extent_bytes if extent_bytes > committed_bytes else committed_bytes
        )
        if in_use_bytes > self.footprint_bytes:
            self.footprint_bytes = in_use_bytes
            self._at_peak = store.overhead_bytes, reserved_bytes, self.cache.capacity_pages
