"""The baseline: an uncompressed heap with mark and sweep, which compacts when its holes are too small.

Its marks are the two spare bits of each header and its free list runs through the holes, so the
mark stack is all that it takes from the budget. The `WordMap` is only the host's index of those.
"""

from collections.abc import Callable, Sequence
from typing import Any, Final

from wkheap_vm.config import Config
from wkheap_vm.controller.port import merged
from wkheap_vm.layout import HEAP_BASE, WORD_BYTES, Kind
from wkheap_vm.memory.compaction import compact
from wkheap_vm.memory.flat_power import FlatPower
from wkheap_vm.memory.interface import HeapExhausted, MemoryFigures, Mutator, Peek, Usage, footprint_parts
from wkheap_vm.memory.marking import Marker
from wkheap_vm.memory.meter import Meter
from wkheap_vm.memory.ports import Port
from wkheap_vm.memory.reserve import EmergencyReserve
from wkheap_vm.memory.schedule import Growth
from wkheap_vm.memory.verify import verify_heap
from wkheap_vm.memory.wordmap import WordMap

_INSTANCE: Final = Kind.INSTANCE << 2
_RUN_WORDS: Final = 256
"""How far allocation bumps a pointer before it looks again for a lower hole."""


class FlatMemory:
    """A `Memory`. The mark stack lies at the bottom of the SRAM, and the heap follows it."""

    def __init__(self, config: Config, mutator: Mutator) -> None:
        self._config = config
        self._mutator = mutator
        self._allocate_cycles, self._word_cycles = config.allocate_cycles, config.word_cycles
        layout = self._layout = config.object_layout
        self._is_compact = layout.is_compact
        self._class_offset, self._length_offset = layout.class_offset, layout.length_offset
        self._words: list[Any] = []
        self._used = WordMap(bytearray())
        self._capacity_words = (config.heap_bytes - config.mark_stack_bytes) // WORD_BYTES
        self._reserve = EmergencyReserve(config.emergency_bytes // WORD_BYTES)
        self._meter = self.meter = Meter(mutator.elapsed_cycles)
        self._marker = Marker(config, mutator, self._meter, self._used, self._words, None)
        self._power = FlatPower(config, self._meter)
        self._growth = Growth(config)

        # Objects are cut from the run of zeroed words between the cursor and the limit.
        # `_settle` enters those below the cursor in the books.
        self._settled = self._cursor = self._limit = 0
        self._search_from: dict[int, int] = {}
        """For each size, an index below which no hole is large enough."""

        self._reads = self._writes = 0
        """Besides the marker's reads and allocation's writes."""
        self._sweep_reads = 0
        """The words that give the sizes of the objects, live or dead."""
        self._allocated_words = 0
        self._in_use_words = 0
        self._live_words = 0
        """What the last collection left."""
        self._peak_live_words = 0
        self._watermark_words = 0
        self._peak_claimed_words = self._reserve.held

        self._bank_words = config.bank_bytes // WORD_BYTES
        self._banks: set[int] = set()
        self._power_banks_in_use()

    def allocate(self, header: int, class_word: int, length: int = 0) -> int:
        index = self._cursor
        end = index + (header >> 8)
        if end > self._limit:
            index = self._open_run(header >> 8)
            end = index + (header >> 8)
        self._cursor = end
        self._sweep_reads += 1
        self._meter.allocate(self._allocate_cycles, (end - index) * self._word_cycles)
        words = self._words
        if not self._is_compact:
            words[index] = header
        elif header & 0xFF != _INSTANCE or length:
            self._sweep_reads += 1  # An array's length.
        words[index + self._class_offset] = class_word
        if length:
            words[index + self._length_offset] = length
        return HEAP_BASE + (index << 2)

    def load(self, index: int) -> int:
        self._reads += 1
        word: int = self._words[index]
        return word

    def store(self, index: int, word: int) -> None:
        self._writes += 1
        self._words[index] = word

    def load_object(self, index: int) -> object:
        self._reads += 1
        return self._words[index]

    def store_object(self, index: int, word: Any) -> None:
        self._writes += 1
        self._words[index] = word

    def store_part(self, index: int, word: int, select: int) -> None:
        self.store(index, merged(self._words[index], word, select))

    def read(self, index: int, count: int) -> list[int]:
        self._reads += count
        return self._words[index : index + count]

    def write(self, index: int, words: Sequence[int]) -> None:
        self._writes += len(words)
        self._words[index : index + len(words)] = words

    def collect(self) -> None:
        self._collect(wanted_words=0)

    def sleep(self, cycles: int, pass_time: Callable[[], None]) -> None:
        if self._growth.takes_collection(cycles, self._allocated_words + self._cursor - self._settled):
            self._collect(wanted_words=0, compacts=True)
        pass_time()

    def free_bytes(self) -> int:
        self._settle()
        return self._spare_words() * WORD_BYTES

    def usage(self) -> Usage:
        meter = self._meter
        objects_bytes = (self._in_use_words + self._cursor - self._settled) * WORD_BYTES
        extent_bytes = max(self._cursor, self._used.top()) * WORD_BYTES
        return Usage(meter.now_cycle, objects_bytes, extent_bytes, self._power.banks, meter.stall_cycles)

    def peeker(self) -> Peek:
        return lambda index, count: self._words[index : index + count]

    def port(self) -> Port:
        def count_objects(count: int) -> None:
            self._sweep_reads += count

        return Port(self._config, self._meter, count_objects)

    def figures(self) -> MemoryFigures:
        self._settle()
        meter, power = self._meter, self._power
        peak_words = max(self._watermark_words, self._peak_claimed_words)
        return MemoryFigures(
            allocation_cycles=meter.allocation_cycles,
            gc_cycles=meter.gc_cycles,
            stall_cycles=meter.stall_cycles,
            longest_pause_cycles=meter.longest_pause_cycles,
            gc_count=meter.gc_count,
            allocated_bytes=self._allocated_words * WORD_BYTES,
            peak_live_bytes=self._peak_live_words * WORD_BYTES,
            watermark_bytes=self._watermark_words * WORD_BYTES,
            footprint_bytes=self._config.mark_stack_bytes + peak_words * WORD_BYTES,
            footprint_parts=footprint_parts(
                heap=self._watermark_words * WORD_BYTES,
                reservations=(peak_words - self._watermark_words) * WORD_BYTES,
                other=self._config.mark_stack_bytes,
            ),
            banks_total=power.all_banks,
            banks_peak_powered=power.peak_banks,
            banks_mean_powered=power.mean_banks(),
            powered_byte_cycles=power.byte_cycles(),
            bank_wakes=power.woken_banks,
            reads=self._reads + self._marker.reads,
            writes=self._writes + self._allocated_words,
        )

    def _spare_words(self) -> int:
        return self._capacity_words - self._reserve.held - self._in_use_words

    def _allowed_words(self) -> int:
        """How much can be allocated before the next collection."""
        return min(self._spare_words(), self._growth.limit_words - self._in_use_words)

    def _settle(self) -> None:
        self._used.claim(self._settled, self._cursor)
        self._allocated_words += self._cursor - self._settled
        self._in_use_words += self._cursor - self._settled
        self._settled = self._cursor
        self._watermark_words = max(self._watermark_words, self._cursor)
        self._peak_claimed_words = max(self._peak_claimed_words, self._in_use_words + self._reserve.held)

    def _first_fit(self, size: int) -> int | None:
        if size > self._allowed_words():
            return None
        start = self._search_from[size] = self._used.find_hole(size, self._search_from.get(size, 0))
        return start if start + size <= self._capacity_words else None

    def _open_run(self, size: int) -> int:
        self._settle()
        began = self._meter.cycles
        stress = self._config.collect_every_allocation
        start = None if stress else self._first_fit(size)
        if start is None:
            self._collect(size)
            start = self._first_fit(size)
        if start is None and self._mutator.release_soft():
            self._collect(size)
            start = self._first_fit(size)
        if start is None:
            self._reserve.release_if_short(self._spare_words())
            self._growth.plan(self._live_words)  # The request no longer counts as live.
            raise HeapExhausted("Java heap space")

        end = start + size
        banks = self._banks_of(start, end)
        if not self._banks.issuperset(banks):
            self._banks.update(banks)
            self._power.switch(self._banks)
        if not stress:
            bank_end = banks.stop * self._bank_words - self._config.mark_stack_entries
            limit = min(end + _RUN_WORDS, bank_end, start + self._allowed_words(), self._capacity_words)
            end = self._used.hole_end(end, limit)
        if end > len(self._words):
            self._used.resize(end)
        self._words[start:end] = [0] * (end - start)
        self._settled = self._cursor = start
        self._limit = end
        self._meter.end_pause(began)
        return start

    def _collect(self, wanted_words: int, compacts: bool = False) -> None:
        self._settle()
        self._settled = self._cursor = self._limit = 0
        self._search_from.clear()
        # With most of its room in small holes, the heap would collect again and again for the few large ones.
        new_words = self._in_use_words - self._live_words
        came_soon = new_words < min(self._live_words // 2, self._allowed_words() - wanted_words)
        with self._meter.collection():
            self._used.release(0, len(self._used.bits))
            marked = self._marker.mark()
            self._reads += marked.references  # Each looks at a header's mark.
            self._writes += marked.objects
            # The sweep reads every header, live or dead, and writes a size and a link into each hole.
            holes = self._used.bits.count(b"\0\1")
            self._pay_collector(self._sweep_reads, 2 * holes)
            self._sweep_reads = marked.objects + marked.lengths
            self._in_use_words = self._live_words = marked.live_words
            self._peak_live_words = max(self._peak_live_words, marked.live_words)
            self._reserve.restore_if_ample(self._spare_words())
            self._growth.plan(marked.live_words + wanted_words)

            has_room = 0 < wanted_words <= self._spare_words()
            fragmented = has_room and (came_soon or self._first_fit(wanted_words) is None)
            # Under stress objects move whenever they can, which exposes a reference that the VM hides.
            if compacts or fragmented or self._is_spread_out() or self._config.collect_every_allocation:
                moves = compact(self._layout, self._words, self._used, self._mutator)
                self._pay_collector(moves.reads, moves.writes)
                self._search_from.clear()
            top = self._used.top()
            self._used.resize(top)
            del self._words[top:]
            self._power_banks_in_use()
        if self._config.verify_heap:
            verify_heap(self._layout, self._mutator, self._words.__getitem__, self._used.bits, range(0))

    def _is_spread_out(self) -> bool:
        """Whether the survivors keep more banks on than the heap may grow to."""
        return len(self._banks_in_use()) > len(self._banks_of(0, self._growth.limit_words))

    def _pay_collector(self, reads: int, writes: int) -> None:
        self._reads += reads
        self._writes += writes
        self._meter.work((reads + writes) * self._config.gc_word_cycles)

    def _banks_of(self, start: int, end: int) -> range:
        offset = self._config.mark_stack_entries
        return range((start + offset) // self._bank_words, (end - 1 + offset) // self._bank_words + 1)

    def _banks_in_use(self) -> set[int]:
        offset = self._config.mark_stack_entries
        banks = set(self._banks_of(-offset, 0))
        for bank in self._banks_of(0, len(self._words)):
            start = bank * self._bank_words - offset
            if self._used.bits.find(1, max(start, 0), start + self._bank_words) >= 0:
                banks.add(bank)
        return banks

    def _power_banks_in_use(self) -> None:
        self._banks = self._banks_in_use()
        self._power.switch(self._banks)
