"""The compressed heap's memory manager: allocation, collection, and what to do when room runs out.

It is software, and knows of the controller only what the ports tell it.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Final, NoReturn

from mypy_extensions import i64

from wkheap_vm.config import Config
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.controller.model import Controller
from wkheap_vm.controller.port import ALL_BYTES, merged
from wkheap_vm.controller.watching import BusWatcher
from wkheap_vm.layout import HEAP_BASE, WORD_BYTES, Kind, header_kind
from wkheap_vm.memory import observing
from wkheap_vm.memory.driver import Driver
from wkheap_vm.memory.fills import Fills
from wkheap_vm.memory.interface import HeapExhausted, MemoryFigures, Mutator, Peek, StoreFailed, Usage
from wkheap_vm.memory.marking import Marker
from wkheap_vm.memory.masks import EMPTY, MANY_DEAD, Masks
from wkheap_vm.memory.meter import Meter
from wkheap_vm.memory.placement import Placement
from wkheap_vm.memory.ports import StorePort
from wkheap_vm.memory.room import Room
from wkheap_vm.memory.schedule import Schedule
from wkheap_vm.memory.sliding import Slider
from wkheap_vm.memory.verify import verify_heap

_NO_ROOM: Final = "Java heap space"
_NO_ADDRESSES: Final = "Java heap space: the virtual address space is exhausted"
_LEAST_ROOM_FRACTION: Final = 8
"""Of the live data. A heap that collects after allocating less than this is short of room."""


class CompressedMemory:
    """A `Memory` whose objects move only with `slide_percent`.

    Unless the bus is watched, a hit is made straight in the controller's frame. That is no decision of
    software's: the access that it stands for would change nothing else.
    """

    def __init__(self, config: Config, mutator: Mutator, bus: BusWatcher | None) -> None:
        self._config = config
        self._mutator = mutator
        self._allocate_cycles, self._word_cycles = config.allocate_cycles, config.word_cycles
        self._page_bytes, self._collects_always = config.page_bytes, config.collect_every_allocation
        layout = self._layout = config.object_layout
        self._class_offset, self._length_offset = layout.class_offset, layout.length_offset
        self._skips_zero_pages = config.drops_zero_pages
        self._page_words = config.codec_config.page_words
        self._page_shift: i64 = self._page_words.bit_length() - 1
        self._offset_mask: i64 = self._page_words - 1
        self._meter = self.meter = meter = Meter(mutator.elapsed_cycles)
        self.controller = controller = Controller(ControllerConfig.of(config))
        controller.watcher = bus
        controller.pager.power.on_change = meter.note_banks
        self._driver = driver = Driver(controller, meter, mutator.virtual_time)
        self._masks = masks = Masks(config, driver, meter)
        self._room = Room(config, mutator, driver, meter, masks)
        self._marker = Marker(config, mutator, meter, masks.map, driver, masks)
        self._slider = Slider(config, mutator, driver, meter, masks, self._room)
        self._placement = Placement(config, masks)
        self._schedule = Schedule(config)
        self._fills = Fills(self._room, self._page_words)

        # Objects are cut from the run between the cursor and the limit, which lies in one page.
        # The whole run is claimed in the bitmap, so no mask can hit a new object.
        self._settled = self._cursor = self._limit = 0
        self._building = 0, 0
        """The start and the end of the object under construction, which a collection must keep."""
        self._known_spare_bytes = 0
        """What its pages can take before the room need be read again."""

        self._reads = self._writes = 0
        self._allocated_words = 0
        self._allocated_at_collection_words = 0
        self._stalls_at_collection_cycles = 0
        self._peak_live_words = 0
        self._early_collections = 0
        self._stores_borrow = False
        """Whether a store has needed the emergency reserve since the last object was placed."""

    def allocate(self, header: int, class_word: int, length: int = 0) -> int:
        index, size = self._cursor, header >> 8
        if (
            index + size > self._limit
            or (frame := self.controller.writable(index >> self._page_shift)) is None
        ):
            return HEAP_BASE + (self._allocate_slowly(header, class_word, length) << 2)
        self._cursor = index + size
        self._writes += size
        self._meter.allocate(self._allocate_cycles, size * self._word_cycles)
        words, start = frame.words, index & self._page_words - 1
        if class_offset := self._class_offset:
            words[start] = header
        words[start + class_offset] = class_word
        for field in range(start + class_offset + 1, start + size):
            words[field] = 0
        if length:
            words[start + self._length_offset] = length
        return HEAP_BASE + (index << 2)

    def load(self, index: i64) -> int:
        self._reads += 1
        if (frame := self.controller.readable(index >> self._page_shift)) is None:
            return self._load_slowly(index)
        return frame.words[index & self._offset_mask]

    def store(self, index: i64, word: int) -> None:
        if (frame := self.controller.writable(index >> self._page_shift)) is None:
            self._store_slowly(index, word, ALL_BYTES)
        else:
            frame.words[index & self._offset_mask] = word
        self._writes += 1

    def load_object(self, index: i64) -> object:
        self._reads += 1
        if (frame := self.controller.readable(index >> self._page_shift)) is None:
            return self._load_slowly(index)
        words: list[Any] = frame.words
        return words[index & self._offset_mask]

    def store_object(self, index: i64, word: Any) -> None:
        if (frame := self.controller.writable(index >> self._page_shift)) is None:
            self._store_slowly(index, word, ALL_BYTES)
        else:
            words: list[Any] = frame.words
            words[index & self._offset_mask] = word
        self._writes += 1

    def store_part(self, index: i64, word: int, select: int) -> None:
        if (frame := self.controller.writable(index >> self._page_shift)) is None:
            self._store_slowly(index, word, select)
        else:
            offset = index & self._offset_mask
            frame.words[offset] = merged(frame.words[offset], word, select)
        self._writes += 1

    def read(self, index: int, count: int) -> list[int]:
        """A burst for each page."""
        end, meter = index + count, self._meter
        self._reads += count
        result: list[int] = []
        while index < end:
            offset = index & self._page_words - 1
            part_words = min(self._page_words - offset, end - index)
            if (frame := self.controller.readable(index >> self._page_shift)) is not None:
                part = frame.words[offset : offset + part_words]
            else:
                began = meter.cycles
                part = self._driver.read(index, part_words)
                meter.end_pause(began)
            if part_words == count:
                return part
            result += part
            index += part_words
        return result

    def write(self, index: int, words: Sequence[int]) -> None:
        """A burst for each page."""
        listed, done = words if isinstance(words, list) else list(words), 0
        while done < len(listed):
            offset = index + done & self._page_words - 1
            part_words = min(self._page_words - offset, len(listed) - done)
            if (frame := self.controller.writable(index + done >> self._page_shift)) is not None:
                frame.put(offset, listed, done, part_words)
            else:
                self._write_slowly(index + done, listed[done : done + part_words])
            self._writes += part_words
            done += part_words

    def collect(self) -> None:
        began = self._meter.cycles
        self._collect(wanted_words=0)
        self._meter.end_pause(began)

    def sleep(self, cycles: int, pass_time: Callable[[], None]) -> None:
        growth = self._schedule.growth
        if growth.takes_collection(cycles, self._allocated_words + self._cursor - self._settled):
            self.collect()
        if not growth.is_deep(cycles):
            return pass_time()
        self._room.rest()
        pass_time()
        self._room.wake()

    def free_bytes(self) -> int:
        self._settle()
        return max(0, self._schedule.free_words) * WORD_BYTES

    def usage(self) -> Usage:
        meter, controller = self._meter, self.controller
        objects_bytes = (self._schedule.in_use_words + self._cursor - self._settled) * WORD_BYTES
        extent_bytes, banks = observing.extent_bytes(controller), controller.pager.power.banks
        return Usage(meter.now_cycle, objects_bytes, extent_bytes, banks, meter.stall_cycles)

    def peeker(self) -> Peek:
        return observing.peeker(self.controller)

    def port(self) -> StorePort:
        return StorePort(
            self._config, self._meter, self, self._driver, self._masks, self._room, self._win_room
        )

    def figures(self) -> MemoryFigures:
        self._settle()
        self._driver.keep_time()
        return observing.figures(
            self.controller,
            self._meter,
            self._config.heap_bytes,
            reads=self._reads + self._marker.reads + self._slider.reads,
            writes=self._writes + self._slider.writes,
            allocated_bytes=self._allocated_words * WORD_BYTES,
            peak_live_bytes=self._peak_live_words * WORD_BYTES,
            gc_early_count=self._early_collections,
            least_frames=self._room.least_frames,
        )

    def _load_slowly(self, index: int) -> int:
        began = self._meter.cycles
        word = self._driver.load(index)
        self._meter.end_pause(began)
        return word

    def _store_slowly(self, index: int, word: int, select: int) -> None:
        began = self._meter.cycles
        if not self._driver.store(index, word, select):
            self._trap(index, word, select)
        self._meter.end_pause(began)

    def _write_slowly(self, index: int, words: list[int]) -> None:
        """Within one page. Once its first word is kept the page is dirty, and takes the others."""
        began = self._meter.cycles
        if not self._driver.write(index, words):
            self._trap(index, words[0], ALL_BYTES)
            self._driver.write(index + 1, words[1:])
        self._meter.end_pause(began)

    def _trap(self, index: int, word: int, select: int) -> None:
        """The controller has refused a store, though it wrote every dirty page back."""
        room = self._room
        # Once all else has been tried, trying it again would cost a collection for each page.
        if self._stores_borrow and room.store_in_reserve(index, word, select):
            return
        for _ in self._escalate(0, may_collect=True):
            if self._driver.store(index, word, select):
                return
        if not room.store_in_reserve(index, word, select):
            raise StoreFailed
        self._stores_borrow = True

    def _count_allocated(self, words: int) -> None:
        self._allocated_words += words
        self._schedule.in_use_words += words

    def _settle(self) -> None:
        self._count_allocated(self._cursor - self._settled)
        self._settled = self._cursor

    def _close_run(self) -> None:
        self._settle()
        if self._cursor < self._limit:
            self._masks.release(self._cursor, self._limit)
        self._settled = self._cursor = self._limit = 0

    def _allocate_slowly(self, header: int, class_word: int, length: int) -> int:
        """Returns the object's index."""
        size, meter, start = header >> 8, self._meter, self._cursor
        began, head = meter.cycles, self._head(header, class_word, length)
        if start + size <= self._limit and self._driver.write(start, _part_of(head, 0, size)):
            self._cursor, written_words = start + size, size
            self._writes += size
        else:
            self._close_run()
            start = self._place(header, class_word)
            written_words = self._build(start, start + size, head)
            self._count_allocated(size)
            if size > self._page_words:
                self._fills.add(class_word, start, size)
        # Zeros that need no writing cost the same, so that allocation does on both memories.
        unwritten_cycles = (size - written_words) * self._word_cycles
        meter.allocate(self._allocate_cycles + unwritten_cycles, written_words * self._word_cycles)
        meter.end_pause(began)
        return start

    def _head(self, header: int, class_word: int, length: int) -> list[int]:
        """`Layout.head`, where it is compiled."""
        return [header, class_word, 0, length] if self._class_offset else [class_word, length]

    def _place(self, header: int, class_word: int) -> int:
        """Find a hole, extend the table and the masks over it, and make room for its first page."""
        room, size = self._room, header >> 8
        start = None if self._collects_always else self._find(size)
        collected = start is None
        if start is None:
            if size <= self._schedule.spare_words and not self._collects_always:
                self._early_collections += 1  # For want of addresses.
            self._collect(size)
            start = self._find_after_collection(size)
        self._stores_borrow = False
        pages = (start + size - 1 >> self._page_shift) + 1
        self._known_spare_bytes = room.spare_bytes() - room.growth_bytes(pages) - self._page_bytes
        if self._known_spare_bytes < (self._fills.most_bytes(size) if self._allows_for_filling(size) else 0):
            start = self._place_tightly(header, class_word, start, may_collect=not collected)
            pages = (start + size - 1 >> self._page_shift) + 1
            self._known_spare_bytes = 0
        room.cover(pages)
        return start

    def _place_tightly(self, header: int, class_word: int, start: int, *, may_collect: bool) -> int:
        size, collections = header >> 8, self._meter.gc_count
        fill_bytes = self._fill_bytes(header, class_word)
        if self._fits(start, size, fill_bytes):
            return start
        for _ in self._escalate(size, may_collect=may_collect):
            if collections != self._meter.gc_count:
                start = self._find_after_collection(size)
                collections, fill_bytes = self._meter.gc_count, self._fill_bytes(header, class_word)
            if self._fits(start, size, fill_bytes):
                return start
        self._fail(_NO_ROOM)

    def _fits(self, start: int, size: int, fill_bytes: int) -> bool:
        growth_bytes = self._room.growth_bytes((start + size - 1 >> self._page_shift) + 1)
        return self._room.has_spare(growth_bytes + fill_bytes, start >> self._page_shift)

    def _allows_for_filling(self, size: int) -> bool:
        """For a program that would not go on after the error, failing early would only end it sooner."""
        return size > self._page_words and self._mutator.handles_exhaustion()

    def _fill_bytes(self, header: int, class_word: int) -> int:
        if not self._allows_for_filling(header >> 8):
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

    def _build(self, start: int, end: int, head: list[int]) -> int:
        """Claim an object and the run after it, then write the object. Returns how many words that took.

        The masks come first, since a register would wait for the write-back that a write sets off.
        """
        shift, masks = self._page_shift, self._masks
        first_page, last_page = start >> shift, end - 1 >> shift
        pages = [page for page in range(first_page, last_page + 1) if self._needs_writing(page, start, end)]
        limit = min(last_page + 1 << shift, start + self._schedule.spare_words, self._placement.limit)
        has_run = limit > end and pages[-1] == last_page and not self._collects_always
        limit = masks.hole_end(end, limit) if has_run else end
        masks.claim(start, limit)
        self._settled = self._cursor = end
        self._limit = limit

        written_words, self._building = 0, (start, end)
        try:
            for page in pages:
                if page != first_page:
                    self._make_room_for(page)
                low, high = max(start, page << shift), min(end, page + 1 << shift)
                self._write_slowly(low, _part_of(head, low - start, high - start))
                self._writes += high - low
                written_words += high - low
        finally:
            self._building = 0, 0  # If room ran out, the object is garbage like any other.
        return written_words

    def _needs_writing(self, page: int, start: int, end: int) -> bool:
        """A page that has nothing but a large object's zeros stays without a block and without a frame."""
        if end - start <= self._page_words or page << self._page_shift <= start + self._length_offset:
            return True
        return self._masks.states[page] != EMPTY or not self._skips_zero_pages

    def _make_room_for(self, page: int) -> None:
        """A further page of the object under construction."""
        self._known_spare_bytes -= self._page_bytes
        if self._known_spare_bytes >= 0 or self._room.has_spare(0, page):
            return
        for _ in self._escalate(0, may_collect=True):
            if self._room.has_spare(0, page):
                return
        self._fail(_NO_ROOM)

    def _win_room(self, size_bytes: int) -> None:
        """For what is allocated outside any object."""
        if self._room.spare_bytes() >= size_bytes:
            return
        for _ in self._escalate(0, may_collect=True):
            if self._room.spare_bytes() >= size_bytes:
                return
        self._fail(_NO_ROOM)

    def _escalate(self, wanted_words: int, *, may_collect: bool) -> Iterator[None]:
        """Win room by ever dearer means, pausing after each step.

        Repacking is not a step: holes count as room, and the store closes them when it needs to.
        """
        room = self._room
        if may_collect:
            self._settle()
            frames = room.frames()
            yield from room.clean(frames * 3 // 4)
            yield from room.sweep(MANY_DEAD)
            # Squeezing the last dirty pages out makes every store compress one. That is better
            # than a collection only while there can be little new garbage.
            new_words = self._allocated_words - self._allocated_at_collection_words
            yield from room.clean(frames * 2 // 5 if new_words > frames * self._page_words else 0)
            self._early_collections += 1
            self._collect_early(wanted_words, new_words)
            yield
        yield from room.squeeze()
        if self._mutator.release_soft():
            self._early_collections += 1
            self._collect(wanted_words)
            yield
            yield from room.squeeze()
        yield from room.shrink_cache()

    def _collect_early(self, wanted_words: int, new_words: int) -> None:
        """Where collections come so often that they cost more than the misses, the cache gives way."""
        meter = self._meter
        stall_cycles, began = meter.stall_cycles - self._stalls_at_collection_cycles, meter.gc_cycles
        self._collect(wanted_words)
        came_soon = new_words * _LEAST_ROOM_FRACTION < self._schedule.in_use_words
        if came_soon and meter.gc_cycles - began > stall_cycles and self._room.can_shrink_cache():
            for _ in self._room.squeeze():
                pass
            next(self._room.shrink_cache(), None)

    def _fail(self, message: str) -> NoReturn:
        self._room.release_reserve_if_short()
        self._placement.release_reserve_if_short(self._schedule.in_use_words)
        self._schedule.plan(wanted_words=0)
        raise HeapExhausted(message)

    def _collect(self, wanted_words: int) -> None:
        self._close_run()
        room, masks, unfinished = self._room, self._masks, range(*self._building)
        with self._meter.collection():
            masks.begin_marking()
            live_words = self._marker.mark().live_words
            masks.mark(unfinished.start, unfinished.stop)
            self._fills.forget_dead(masks)
            masks.end_marking()
            room.follow_collection()
            # Only a request for an object has a size, and only that may move others.
            if wanted_words and (shifts := self._slider.slide_if_due(live_words)):
                self._fills.relocate(shifts)
            self._schedule.in_use_words = live_words
        self._placement.restart(live_words)
        self._schedule.plan(wanted_words or len(unfinished))
        self._allocated_at_collection_words = self._allocated_words
        self._stalls_at_collection_cycles = self._meter.stall_cycles
        self._peak_live_words = max(self._peak_live_words, live_words)
        if self._config.verify_heap:
            peek = self.peeker()
            verify_heap(
                self._layout, self._mutator, lambda index: peek(index, 1)[0], masks.map.bits, unfinished
            )
        if room.restore_reserve():
            room.regrow_cache()
            return
        # Lazy sweeps would win the room only as it is needed, and so never enough of it.
        for _ in room.squeeze():
            if room.restore_reserve():
                break


def _part_of(head: list[int], start: int, end: int) -> list[int]:
    """Those words of a new object: its head, and then zeros."""
    words = [0] * (end - start)
    for offset in range(start, min(end, len(head))):
        words[offset - start] = head[offset]
    return words
