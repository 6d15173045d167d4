"""The way of a page between the cache, the delayed buffer and the store, and the lazy sweep on that way.

A dirty page has no block: it is in the cache or the buffer, and a whole page of the store is reserved
for it. So an eviction always finds room, and a load never fails.
"""

from collections.abc import Iterator, Sequence

from wkheap_vm.config import Config
from wkheap_vm.hardware import ALL_LIVE, Hardware
from wkheap_vm.memory.cache import PageCache
from wkheap_vm.memory.engines import Engines
from wkheap_vm.memory.interface import footprint_parts
from wkheap_vm.memory.meter import Meter
from wkheap_vm.memory.reserve import EmergencyReserve
from wkheap_vm.memory.store import Store
from wkheap_vm.memory.wordmap import WordMap

_WORTH_SWEEPING_FRACTION = 8
"""A page is compressed again only for its dead words' sake if it has one in so many."""


class Pager:
    """Whoever makes a page dirty has checked `cost_to_dirty` against `room_bytes`."""

    def __init__(self, config: Config, hardware: Hardware, meter: Meter, used: WordMap) -> None:
        self._config = config
        self._meter = meter
        self._used = used
        self._page_words = config.codec_config.page_words
        self._page_shift = self._page_words.bit_length() - 1
        self._offset_mask = self._page_words - 1
        self._zeros = (0,) * self._page_words
        self._buffer_pages = config.effective_buffer_pages
        self.cache = PageCache(config.effective_cache_pages, self._page_words)
        self.store = Store(config, hardware, meter)
        self.engines = Engines(config, hardware, meter)
        self.reserve = EmergencyReserve(config.reserve_bytes)
        self.buffer: dict[int, Sequence[int]] = {}
        """The delayed buffer: evicted dirty pages, oldest first."""
        self.dirty: dict[int, None] = {}
        """In the order in which they turned dirty."""

        self._pending: dict[int, int] = {}
        """Pages whose block may hold dead words, with the masks that the decompressor needs."""
        self._worth_sweeping: dict[int, None] = {}
        """Those of them with many dead words that no sweep has tried yet, lowest first."""
        self._stale: set[int] = set()
        """Uncompressed pages that may hold dead words: the compressor needs their masks."""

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
        """What the overheads, the blocks, the dirty pages' reservations and the emergency reserve leave."""
        config, store = self._config, self.store
        reserved_bytes = len(self.dirty) * config.page_bytes + self.reserve.held
        return config.heap_bytes - store.overhead_bytes - store.used_bytes - reserved_bytes

    def footprint_parts(self) -> dict[str, int]:
        config = self._config
        overhead_bytes, reserved_bytes = self._at_peak
        return footprint_parts(
            heap=self.footprint_bytes - overhead_bytes - reserved_bytes,
            reservations=reserved_bytes,
            cache_and_buffer=config.frame_bytes,
            table_and_masks=overhead_bytes - config.fixed_bytes,
            other=config.fixed_bytes - config.frame_bytes,
        )

    def cost_to_dirty(self, page: int) -> int:
        return 0 if page in self.dirty else self._config.page_bytes - self.store.block_bytes(page)

    def resize(self, pages: int) -> None:
        self._used.resize(pages * self._page_words)
        self.cache.resize(pages)
        self.store.resize(pages)
        self._note_peaks()

    def restore_reserve(self) -> bool:
        """Take the emergency reserve back if there is room for that. Says whether it is held."""
        if self.reserve.held < self.reserve.size:
            self.reserve.restore_if_ample(self.room_bytes)
            self._note_peaks()
        return self.reserve.held == self.reserve.size

    def fault(self, index: int) -> int:
        """Load a word whose page is not mapped."""
        page, cache = index >> self._page_shift, self.cache
        words = cache.frames[page] if page in cache.frames else self._miss(page)
        cache.words[cache.spans[page]] = words
        if page in self.dirty:
            cache.writable[page] = True
        return words[index & self._offset_mask]

    def make_writable(self, page: int, unused: bool = False) -> None:
        """An `unused` page holds no object, so there is nothing to look up or fetch."""
        cache = self.cache
        if cache.words[page << self._page_shift] is None:
            cache.words[cache.spans[page]] = cache.frames.get(page) or self._miss(page, unused)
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

    def peek(self, page: int) -> Sequence[int]:
        """A page's words for a checker, with no effect on any state or figure."""
        if page in self.cache.frames:
            return self.cache.contents(page)
        words = self.buffer.get(page) or self.engines.peek(self.store.peek(page))
        return self.store.fixups[page].apply(words) if page in self.store.fixups else words

    def replace(self, page: int, block: bytes) -> None:
        """Give a page a block from outside, in place of whatever it held. The caller has made room."""
        self.cache.discard(page)
        self.buffer.pop(page, None)
        self.dirty.pop(page, None)
        self._drop_block(page)
        self._put(page, block)
        self._note_peaks()

    def set_aside(self, size_bytes: int) -> None:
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

    def _miss(self, page: int, unused: bool = False) -> Sequence[int]:
        """Bring a page into the cache. The caller maps it."""
        meter, cache, buffer = self._meter, self.cache, self.buffer
        began = meter.cycles
        meter.cycles = began + self._config.miss_cycles
        self.cache_misses += 1
        # A page that comes from the buffer trades frames with the victim, so nothing is compressed.
        words = buffer.pop(page) if page in buffer else None
        if (victim := cache.admit(page)) is not None:
            victim_words = cache.frames.pop(victim)
            if victim in self.dirty:
                buffer[victim] = victim_words
                if len(buffer) > self._buffer_pages:
                    self._compress_oldest()
            else:
                if victim in self._worth_sweeping:
                    self._sweep(victim, victim_words)
                self._stale.discard(victim)
        if words is not None:
            self.buffer_hits += 1
        elif unused:
            words = self._zeros  # Allocation pays for the zeroing, object by object.
        else:
            words = self.engines.decompress(page, self.store.get(page), self._pending.get(page, ALL_LIVE))
            if page in self.store.fixups:
                words = self._fix_up(page, words)
        cache.frames[page] = words
        if meter.cycles - began > meter.longest_pause_cycles:
            meter.end_pause(began)
        return words

    def _fix_up(self, page: int, words: Sequence[int]) -> Sequence[int]:
        """The page stays clean, and keeps the sender's block, until the program changes it."""
        fixup = self.store.fixups[page]
        self._meter.cycles += fixup.touched_words * self._config.gc_word_cycles
        return fixup.apply(words)

    def _compress_oldest(self) -> None:
        page = next(iter(self.buffer))
        self._write_back(page, self.buffer.pop(page))
        self._stale.discard(page)

    def _write_back(self, page: int, words: Sequence[int]) -> None:
        block = self.engines.compress(page, words, self._mask(page) if page in self._stale else ALL_LIVE)
        del self.dirty[page]
        self._put(page, block)

    def _force_sweep(self, page: int) -> None:
        with self._meter.collector_work():
            if not (words := self.cache.frames.get(page)):
                words = self.engines.decompress(page, self.store.get(page), self._pending[page])
                if page in self.store.fixups:
                    words = self._fix_up(page, words)
            self._sweep(page, words)

    def _sweep(self, page: int, words: Sequence[int]) -> None:
        """Replace a clean page's block with one that lacks the dead words."""
        self._worth_sweeping.pop(page, None)
        block = self.engines.compress(page, words, self._mask(page) if page in self._stale else ALL_LIVE)
        # A dead word may have served the live ones as a dictionary entry. No room is reserved for
        # a larger block, so the old one stays, and so does its mask.
        if len(block) <= self.store.block_bytes(page):
            self._drop_block(page)
            self._put(page, block)

    def _put(self, page: int, block: bytes) -> None:
        store = self.store
        if block:
            extent_bytes = store.extent_bytes
            store.put(page, block)
            if store.extent_bytes != extent_bytes:  # The block is no larger than what it replaces.
                self._note_peaks()
        store.tidy()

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
        dirty_bytes = len(self.dirty) * self._config.page_bytes
        if extent_bytes + dirty_bytes > self.watermark_bytes:
            self.watermark_bytes = extent_bytes + dirty_bytes
        # The store's holes can serve the reservations, so the two do not add up.
        committed_bytes = store.used_bytes + dirty_bytes + self.reserve.held
        in_use_bytes = store.overhead_bytes + (
            extent_bytes if extent_bytes > committed_bytes else committed_bytes
        )
        if in_use_bytes > self.footprint_bytes:
            self.footprint_bytes = in_use_bytes
            self._at_peak = store.overhead_bytes, dirty_bytes + self.reserve.held
