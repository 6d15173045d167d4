"""The compressed heap's memory manager: allocation, collection, and what to do when room runs out."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Final, NoReturn

from wkheap_vm.config import Config
from wkheap_vm.hardware.interface import Hardware
from wkheap_vm.layout import CLASS_OFFSET, HEAP_BASE, LENGTH_OFFSET, WORD_BYTES, Kind, header_kind
from wkheap_vm.memory.fills import Fills
from wkheap_vm.memory.interface import HeapExhausted, MemoryFigures, Mutator, Peek, StoreFailed, Usage
from wkheap_vm.memory.marking import Marker
from wkheap_vm.memory.meter import Meter
from wkheap_vm.memory.pager import Pager
from wkheap_vm.memory.placement import Placement
from wkheap_vm.memory.ports import StorePort
from wkheap_vm.memory.schedule import Schedule
from wkheap_vm.memory.verify import verify_heap
from wkheap_vm.memory.wordmap import BITS_PER_WORD, WordMap

_NO_ROOM: Final = "Java heap space"
_NO_ADDRESSES: Final = "Java heap space: the virtual address space is exhausted"
_LEAST_ROOM_FRACTION: Final = 8
"""Of the live data. A heap that collects after allocating less than this is short of room."""


class CompressedMemory:
    """A `Memory` whose objects never move."""

    load_source = "(_w if (_w := mem_words[{index}]) is not None else mem_fault({index}))"

    def __init__(self, config: Config, mutator: Mutator, hardware: Hardware) -> None:
        self._config = config
        self._mutator = mutator
        self._allocate_cycles, self._word_cycles = config.allocate_cycles, config.word_cycles
        self._page_bytes, self._collects_always = config.page_bytes, config.collect_every_allocation
        self._hardware = hardware
        self._page_words = config.codec_config.page_words
        self._page_shift = self._page_words.bit_length() - 1
        self._meter = self.meter = Meter(config, mutator.elapsed_cycles)
        self._used = WordMap()
        self.pager = pager = Pager(config, hardware, self._meter, self._used)
        self._words, self._writable = pager.cache.words, pager.cache.writable
        self._marker = Marker(config, mutator, self._used, self._words, pager)
        self._placement = Placement(config, self._meter, self._used, pager.cache.frames)
        self._schedule = Schedule(config)
        self._fills = Fills(pager, self._page_words)
        self._restarts_early = config.early_restart

        self.store_source: Sequence[str] = (
            f"if mem_writable[(_i := {{index}}) >> {self._page_shift}]: mem_words[_i] = {{value}}",
            "else: mem_store(_i, {value})",
        )
        self.source_names: Mapping[str, object] = {
            "mem_words": self._words,
            "mem_writable": self._writable,
            "mem_fault": pager.fault_and_restart if config.early_restart else pager.fault,
            "mem_store": self.store,
        }

        # Objects are cut from the run between the cursor and the limit, which lies in one page.
        # The whole run is zeroed and claimed in the bitmap, so no mask can hit a new object.
        self._settled = self._cursor = self._limit = 0
        self._building = range(0)
        """The words of the object under construction. A collection must keep those claimed so far."""
        self._built_words = 0

        self._allocated_words = 0
        self._allocated_at_collection_words = 0
        self._stalls_at_collection_cycles = 0
        self._peak_live_words = 0
        self._early_collections = 0
        self._stores_borrow = False
        """Whether a store has needed the emergency reserve since the last object was placed."""

    def allocate(self, header: int, class_word: int, length: int = 0) -> int:
        index = self._cursor
        end = index + (size := header >> 8)
        if end > self._limit or not self._writable[index >> self._page_shift]:
            return self._allocate_slowly(header, class_word, length)
        self._cursor = end
        self._meter.allocation_cycles += self._allocate_cycles + size * self._word_cycles
        words = self._words
        words[index] = header
        words[index + CLASS_OFFSET] = class_word
        if length:
            words[index + LENGTH_OFFSET] = length
        return HEAP_BASE + (index << 2)

    def load(self, index: int) -> int:
        word: int | None = self._words[index]
        if word is None:
            return self.pager.fault_and_restart(index) if self._restarts_early else self.pager.fault(index)
        return word

    def store(self, index: int, word: int) -> None:
        if not self._writable[page := index >> self._page_shift]:
            began = self._meter.cycles
            if (old := self._words[index]) is None:
                old = self.pager.fault(index)
            if not self._writable[page]:
                # Programs often store what is there already. A look costs far less than a write-back.
                self._meter.cycles += self._word_cycles
                if old == word:
                    return
                self._prepare_store(page, began)
        self._words[index] = word

    def read(self, index: int, count: int) -> list[int]:
        words, end = self._words, index + count
        if count and index >> self._page_shift == end >> self._page_shift and words[index] is not None:
            return words[index:end]
        result: list[int] = []
        while index < end:
            if words[index] is None:
                self.pager.fault(index)
            page_end = (index | self._page_words - 1) + 1
            result += words[index : page_end if page_end < end else end]
            index = page_end
        return result

    def write(self, index: int, words: Sequence[int]) -> None:
        start, end = index, index + len(words)
        page = index >> self._page_shift
        if words and page == end >> self._page_shift and self._writable[page]:
            self._words[index:end] = words
            return
        while index < end:
            page = index >> self._page_shift
            stop = min(page + 1 << self._page_shift, end)
            if not self._writable[page]:
                self._prepare_store(page, self._meter.cycles)
            self._words[index:stop] = words[index - start : stop - start]
            index = stop

    def collect(self) -> None:
        began = self._meter.cycles
        self._collect(wanted_words=0)
        self._meter.end_pause(began)

    def free_bytes(self) -> int:
        self._settle()
        return max(0, self._schedule.spare_words) * WORD_BYTES

    def usage(self) -> Usage:
        meter, pager = self._meter, self.pager
        objects_bytes = (self._schedule.in_use_words + self._cursor - self._settled) * WORD_BYTES
        extent_bytes = pager.store.extent_bytes + len(pager.dirty) * self._page_bytes
        return Usage(meter.now_cycle, objects_bytes, extent_bytes, meter.banks, meter.stall_cycles)

    def peeker(self) -> Peek:
        page_of, page_words = cache(self.pager.peek), self._page_words

        def peek(index: int, count: int) -> Sequence[int]:
            page, offset = divmod(index, page_words)
            words = list(page_of(page)[offset : offset + count])
            while len(words) < count:
                page += 1
                words += page_of(page)[: count - len(words)]
            return words

        return peek

    def port(self) -> StorePort:
        return StorePort(self._config, self._meter, self._hardware, self.pager, self._win_room)

    def figures(self) -> MemoryFigures:
        self._settle()
        meter, pager, alb = self._meter, self.pager, self._hardware.alb_counters()
        return MemoryFigures(
            allocation_cycles=meter.allocation_cycles,
            gc_cycles=meter.gc_cycles,
            stall_cycles=meter.stall_cycles,
            longest_pause_cycles=meter.longest_pause_cycles,
            gc_count=meter.gc_count,
            allocated_bytes=self._allocated_words * WORD_BYTES,
            peak_live_bytes=self._peak_live_words * WORD_BYTES,
            watermark_bytes=pager.watermark_bytes,
            footprint_bytes=pager.footprint_bytes,
            footprint_parts=pager.footprint_parts(),
            banks_total=meter.banks_total,
            banks_peak_powered=meter.banks_peak_powered,
            banks_mean_powered=meter.mean_powered_banks(),
            powered_byte_cycles=meter.powered_byte_cycles(),
            hidden_cycles=meter.hidden_cycles,
            gc_early_count=self._early_collections,
            least_cache_pages=pager.least_cache_pages,
            cache_misses=pager.cache_misses,
            buffer_hits=pager.buffer_hits,
            pages_compressed=pager.engines.pages_compressed,
            pages_decompressed=pager.engines.pages_decompressed,
            engine_cycles=pager.engines.cycles,
            alb_hits=alb.hits,
            alb_misses=alb.misses,
        )

    def _count_allocated(self, words: int) -> None:
        self._allocated_words += words
        self._schedule.in_use_words += words

    def _settle(self) -> None:
        self._count_allocated(self._cursor - self._settled)
        self._settled = self._cursor

    def _close_run(self) -> None:
        self._count_allocated(self._cursor - self._settled)
        if self._cursor < self._limit:
            self._used.release(self._cursor, self._limit)
        self._settled = self._cursor = self._limit = 0

    def _allocate_slowly(self, header: int, class_word: int, length: int) -> int:
        size, meter, page = header >> 8, self._meter, self._cursor >> self._page_shift
        if self._cursor + size <= self._limit and page in self.pager.dirty:
            self.pager.make_writable(page)
            return self.allocate(header, class_word, length)
        self._close_run()
        began = meter.cycles
        start = self._place(header, class_word)
        page = start >> self._page_shift
        if page == start + size - 1 >> self._page_shift and not self._collects_always:
            if not self._writable[page]:
                self.pager.make_writable(page, self._is_unused(page))
            self._open_run(page, start)
            meter.end_pause(began)
            return self.allocate(header, class_word, length)
        collections = meter.gc_count
        self._build(start, start + size, (header, class_word, 0, length))
        meter.allocation_cycles += self._allocate_cycles + size * self._word_cycles
        self._count_allocated(size)
        if size > self._page_words:
            self._fills.add(class_word, start, size)
        page = start + size - 1 >> self._page_shift
        # After a collection there are better holes, lower down.
        if collections == meter.gc_count and self._writable[page] and not self._collects_always:
            self._open_run(page, start + size)
        meter.end_pause(began)
        return HEAP_BASE + (start << 2)

    def _place(self, header: int, class_word: int) -> int:
        """Find a hole, extend the table and the masks over it, and make room for its first page."""
        pager, size = self.pager, header >> 8
        start = None if self._collects_always else self._find(size)
        collected = start is None
        if collected:
            if size <= self._schedule.spare_words and not self._collects_always:
                self._early_collections += 1  # For want of addresses.
            self._collect(size)
        if start is None:
            start = self._find_after_collection(size)
        self._stores_borrow = False
        fill_bytes = self._fill_bytes(header, class_word)
        if start + size <= len(self._words) and self._spare_bytes() >= self._page_bytes + fill_bytes:
            return start
        collections = self._meter.gc_count
        for _ in self._escalate(size, may_collect=not collected):
            if collections != self._meter.gc_count:
                start = self._find_after_collection(size)
                collections, fill_bytes = self._meter.gc_count, self._fill_bytes(header, class_word)
            pages = max(pager.pages, -(-(start + size) // self._page_words))
            growth_bytes = pager.store.overhead_for(pages) - pager.store.overhead_bytes
            if self._spare_bytes() >= growth_bytes + fill_bytes + pager.cost_to_dirty(
                start >> self._page_shift
            ):
                if pages > pager.pages:
                    pager.resize(pages)
                return start
        self._fail(_NO_ROOM)

    def _spare_bytes(self) -> int:
        """The room that an allocation may take. The rest is kept for stores, which must not fail."""
        spare_bytes = self.pager.room_bytes - self._page_bytes
        # Until an allocation fails, stores have the emergency reserve too.
        return (
            spare_bytes - self.pager.store_reserve_bytes
            if self._mutator.handles_exhaustion()
            else spare_bytes
        )

    def _fill_bytes(self, header: int, class_word: int) -> int:
        """For a program that would not go on after the error, failing early would only end it sooner."""
        if header >> 8 <= self._page_words or not self._mutator.handles_exhaustion():
            return 0
        return self._fills.expected_bytes(
            class_word, header >> 8, header_kind(header) == Kind.REFERENCE_ARRAY
        )

    def _find(self, size: int) -> int | None:
        return self._placement.find(size) if size <= self._schedule.spare_words else None

    def _find_after_collection(self, size: int) -> int:
        if (start := self._find(size)) is None and self._mutator.release_soft():
            self._collect(size)
            start = self._find(size)
        if start is None:
            self._fail(_NO_ADDRESSES)
        return start

    def _build(self, start: int, end: int, first_words: Sequence[int]) -> None:
        """Claim and zero an object a page at a time, since the cache may hold no more.

        A page that has nothing but a large object's zeros stays without a block and without a frame.
        """
        page_words = self._page_words
        self._building = range(start, end)
        try:
            for page in range(start >> self._page_shift, (end - 1 >> self._page_shift) + 1):
                page_start = page << self._page_shift
                low = start if start > page_start else page_start
                high = end if end < page_start + page_words else page_start + page_words
                given = first_words[low - start : high - start]
                unused = not self._writable[page] and self._is_unused(page)
                if not unused or end - start <= page_words or any(given) or not self._config.drops_zero_pages:
                    if not self._writable[page]:
                        self._prepare_allocation(page, unused)
                    self.pager.clear(low, high)
                    self._words[low : low + len(given)] = given
                self._claim(low, high)
                self._built_words = high - start
        finally:
            # If room ran out, the part that was claimed is garbage like any other.
            self._building, self._built_words = range(0), 0

    def _claim(self, start: int, end: int) -> None:
        self._used.claim(start, end)
        self._meter.cycles += -((start - end) // BITS_PER_WORD) * self._word_cycles

    def _is_unused(self, page: int) -> bool:
        return not self._used.count(page << self._page_shift, page + 1 << self._page_shift)

    def _open_run(self, page: int, start: int) -> None:
        """Claim the hole at `start`, as far as it lies in a writable page and the schedule allows."""
        limit = min(page + 1 << self._page_shift, start + self._schedule.spare_words, self._placement.limit)
        if limit > start:
            limit = self._used.hole_end(start, limit)
            self.pager.clear(start, limit)
            self._claim(start, limit)
            self._settled = self._cursor = start
            self._limit = limit

    def _prepare_allocation(self, page: int, unused: bool) -> None:
        pager, began = self.pager, self._meter.cycles
        if page not in pager.dirty and self._spare_bytes() < self._page_bytes:
            for _ in self._escalate(0, may_collect=True):
                if self._spare_bytes() >= pager.cost_to_dirty(page):
                    break
            else:
                self._fail(_NO_ROOM)
        pager.make_writable(page, unused)
        self._meter.end_pause(began)

    def _prepare_store(self, page: int, began: int) -> None:
        """The program has been waiting since the meter read `began`."""
        pager = self.pager
        if page not in pager.dirty and pager.room_bytes < self._page_bytes:
            # Once all else has been tried, trying it again would cost a collection for each page.
            for _ in self._escalate(0, may_collect=True):
                if pager.room_bytes + self._stores_borrow * pager.reserve.held >= pager.cost_to_dirty(page):
                    break
            else:
                if pager.room_bytes + pager.reserve.held < pager.cost_to_dirty(page):
                    raise StoreFailed
                self._stores_borrow = True
        pager.make_writable(page)
        self._meter.end_pause(began)

    def _win_room(self, size_bytes: int) -> None:
        """For what is allocated outside any object."""
        for _ in self._escalate(0, may_collect=True):
            if self._spare_bytes() >= size_bytes:
                return
        self._fail(_NO_ROOM)

    def _escalate(self, wanted_words: int, *, may_collect: bool) -> Iterator[None]:
        """Win room by ever dearer means, pausing before the first step and after each.

        Repacking is not a step: holes count as room, and the store closes them when it needs to.
        """
        yield
        pager = self.pager
        pager.settle()
        if may_collect:
            yield from pager.drain_buffer()
            yield from pager.force_sweeps(every_page=False)
            # Squeezing the last dirty pages out makes every store compress one. That is better
            # than a collection only while there can be little new garbage.
            self._settle()
            cache_pages = pager.cache.capacity_pages
            new_words = self._allocated_words - self._allocated_at_collection_words
            keep_dirty = cache_pages // 2 if new_words > cache_pages * self._page_words else 0
            yield from pager.clean_cache(keep_dirty)
            self._early_collections += 1
            self._collect_early(wanted_words, new_words)
            yield
        yield from self._squeeze()
        if self._mutator.release_soft():
            self._early_collections += 1
            self._collect(wanted_words)
            yield
            yield from self._squeeze()
        yield from pager.shrink_cache()

    def _collect_early(self, wanted_words: int, new_words: int) -> None:
        """Where collections come so often that they cost more than the misses, the cache gives way."""
        meter = self._meter
        stall_cycles, began = meter.stall_cycles - self._stalls_at_collection_cycles, meter.gc_cycles
        self._collect(wanted_words)
        came_soon = new_words * _LEAST_ROOM_FRACTION < self._schedule.in_use_words
        if came_soon and meter.gc_cycles - began > stall_cycles and self.pager.can_shrink_cache:
            for _ in self._squeeze():
                pass
            next(self.pager.shrink_cache())

    def _squeeze(self) -> Iterator[None]:
        pager = self.pager
        yield from pager.drain_buffer()
        yield from pager.force_sweeps(every_page=False)
        yield from pager.clean_cache(keep_dirty=0)
        yield from pager.force_sweeps(every_page=True)

    def _fail(self, message: str) -> NoReturn:
        self.pager.reserve.release_if_short(self._spare_bytes())
        self._placement.release_reserve_if_short(self._schedule.in_use_words)
        self._schedule.plan(wanted_words=0)
        raise HeapExhausted(message)

    def _collect(self, wanted_words: int) -> None:
        self._close_run()
        pager, used, unfinished = self.pager, self._used, self._building[: self._built_words]
        with self._meter.collection():
            pager.settle()
            pager.forget_masks()
            marked = self._marker.mark()
            pager.settle()
            used.claim(unfinished.start, unfinished.stop)
            self._fills.forget_dead(used)
            pager.adopt_masks()
            # The bitmap is cleared, set for the live words, and read beside the table.
            bitmap_words = (2 * len(used.bits) + marked.live_words) // BITS_PER_WORD
            touched_words = marked.touched_words + bitmap_words + pager.pages
            self._meter.cycles += touched_words * self._config.gc_word_cycles
            pager.resize(-(-max(used.top(), self._building.stop) // self._page_words))
            pager.store.tidy()
            self._schedule.in_use_words = marked.live_words
        self._placement.restart(marked.live_words)
        self._schedule.plan(wanted_words or len(self._building))
        self._allocated_at_collection_words = self._allocated_words
        self._stalls_at_collection_cycles = self._meter.stall_cycles
        self._peak_live_words = max(self._peak_live_words, marked.live_words)
        if self._config.verify_heap:
            self._verify(unfinished)
        if not pager.restore_reserve():
            # Lazy sweeps would win the room only as it is needed, and so never enough of it.
            for _ in self._squeeze():
                if pager.restore_reserve():
                    break
        else:
            pager.regrow_cache()

    def _verify(self, unfinished: range) -> None:
        page_of = cache(self.pager.peek)

        def peek(index: int) -> int:
            return page_of(index >> self._page_shift)[index & self._page_words - 1]

        verify_heap(self._mutator, peek, self._used.bits, unfinished)
