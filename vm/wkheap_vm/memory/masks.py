"""The compressed heap's bitmap, which lies behind the register port, and software's flags for each page.

The host searches the controller's own copy of the bits. Each word of them that software would need is paid
for, unless software holds it already, or the page's flags say what it is.
"""

from typing import Final

from wkheap_vm.config import FLAG_BITS_PER_PAGE, Config
from wkheap_vm.controller import numbers as n
from wkheap_vm.controller.codes import APPLY_MASKS
from wkheap_vm.layout import WORD_BYTES
from wkheap_vm.memory.driver import Driver
from wkheap_vm.memory.meter import Meter
from wkheap_vm.memory.wordmap import BITS_PER_WORD, WordMap

EMPTY: Final = 0
"""It holds no object, and reads as zeros."""
UNMARKED: Final = 1
"""It held objects, and the marking has reached none of them so far."""
FULL: Final = 2
MIXED: Final = 3
"""Only its mask tells which words are free. It has been swept, or will be as it is written back."""
FEW_DEAD: Final = 4
MANY_DEAD: Final = 5
"""The states of a page. With the last two, its block may still hold dead words."""

_MANY_DEAD_FRACTION: Final = 8
_HELD_WORDS: Final = 4
"""Of the masks, in the processor's registers. A word's place among them follows from its number."""
_NO_WORD: Final = -1
_SET: Final = bytearray(b"\1")
_CLEAR: Final = bytearray(1)


def flag_bytes(pages: int) -> int:
    return -(-pages * FLAG_BITS_PER_PAGE // BITS_PER_WORD) * WORD_BYTES


class _Held:
    def __init__(self) -> None:
        self.number = _NO_WORD
        self.is_changed = False


class Masks:
    """While masks apply, a change is written at once. During a marking it waits in the word that is held."""

    def __init__(self, config: Config, driver: Driver, meter: Meter) -> None:
        build = driver.controller.config
        self.map = WordMap(driver.controller.marks)
        self.states: list[int] = []
        """For each page of the table."""
        self.page_mask_words = build.mask_words
        self._driver = driver
        self._meter = meter
        self._word_cycles, self._gc_word_cycles = config.word_cycles, config.gc_word_cycles
        self._page_words = build.page_words
        self._page_shift = build.page_words.bit_length() - 1
        self.word_shift = build.mask_bits.bit_length() - 1
        self._held = [_Held() for _ in range(_HELD_WORDS)]

    def extend(self, pages: int) -> None:
        """The caller has made room."""
        self._driver.command(n.EXTEND, pages - 1)
        assert self._driver.controller.pager.table_pages >= pages
        self.states += [EMPTY] * (pages - len(self.states))

    def look_up(self, page: int) -> int:
        """A page's state."""
        self._meter.work(self._word_cycles)
        return self.states[page] if page < len(self.states) else EMPTY

    def holds(self, number: int) -> bool:
        return self._held[number & _HELD_WORDS - 1].number == number

    def hold(self, number: int) -> bool:
        """Says whether the word had to be read."""
        if self.holds(number):
            return False
        self._take_place(number)
        if must_read := self.states[number << self.word_shift >> self._page_shift] > FULL:
            self._driver.read_masks(number, number + 1)
        return must_read

    def is_set(self, index: int) -> bool:
        self.hold(index >> self.word_shift)
        return self.map.bits[index] == 1

    def scan(self, start: int, end: int) -> None:
        """Pay for a search that went over those bits: for each page's flags, and its mask if need be."""
        shift, states = self._page_shift, self.states
        first, last = start >> shift, min(end - 1 >> shift, len(states) - 1)
        self._meter.work((max(last - first, 0) + 1) * self._word_cycles)
        for page in range(first, last + 1):
            if states[page] > FULL:
                self._hold_each(max(start, page << shift), min(end, page + 1 << shift))

    def free_words(self, page: int) -> int:
        start = page << self._page_shift
        self._hold_each(start, start + self._page_words)
        return self._page_words - self.map.count(start, start + self._page_words)

    def hole_end(self, start: int, limit: int) -> int:
        """Where the free words at `start` end, or `limit` if that is sooner."""
        end = self.map.hole_end(start, limit)
        self.scan(start, min(end + 1, limit))
        return end

    def claim(self, start: int, end: int) -> None:
        """The caller goes on to write the pages that this does not fill."""
        self._write(start, end, _SET)
        shift = self._page_shift
        for page in range(start >> shift, (end - 1 >> shift) + 1):
            self.states[page] = FULL if start <= page << shift and page + 1 << shift <= end else MIXED

    def release(self, start: int, end: int) -> None:
        """Within one page."""
        self._write(start, end, _CLEAR)
        self.states[start >> self._page_shift] = MIXED

    def begin_marking(self) -> None:
        """Switch the masks off and clear them. Whatever was dead will be found dead again."""
        driver, states, mask_words = self._driver, self.states, self.page_mask_words
        driver.set(n.CONTROL, 0)
        self.map.release(0, len(self.map.bits))
        for page in range(len(states)):
            if states[page] != EMPTY:
                states[page] = UNMARKED
        for first, end in self._unmarked_runs(len(states)):
            driver.write_masks(first * mask_words, end * mask_words)

    def mark(self, start: int, end: int) -> None:
        """Set bits during a marking. A word that they fill need not be read."""
        word_bits = 1 << self.word_shift
        while start < end:
            number = start >> self.word_shift
            stop = min(number + 1 << self.word_shift, end)
            if stop - start < word_bits:
                self.hold(number)
            elif not self.holds(number):
                self._take_place(number)
            self.map.claim(start, stop)
            self._held[number & _HELD_WORDS - 1].is_changed = True
            self.states[start >> self._page_shift] = MIXED
            start = stop

    def end_marking(self) -> None:
        """Drop the dead pages, cut the table short, and leave the other pages for the engines to sweep."""
        driver, states = self._driver, self.states
        for held in self._held:
            self._put_back(held)
        self._meter.work(len(states) * self._gc_word_cycles)
        top = 0
        for page in range(len(states)):
            if states[page] == MIXED:
                top, dead_words = page + 1, self.free_words(page)
                has_many = dead_words * _MANY_DEAD_FRACTION >= self._page_words
                states[page] = MANY_DEAD if has_many else FEW_DEAD if dead_words else FULL
        for first, end in self._unmarked_runs(top):
            driver.command_with(n.DROP, first, end - first)
            states[first:end] = [EMPTY] * (end - first)
        # With nothing to cut off, it is only for the store's holes.
        driver.command_with(n.DISCARD, top if top < len(states) else 0, len(states) - top)
        del states[top:]
        driver.set(n.CONTROL, APPLY_MASKS)

    def begin_moving(self) -> None:
        """Switch the masks off but keep them, and count each page's live words."""
        self._driver.set(n.CONTROL, 0)
        for page in range(len(self.states)):
            self._meter.work(self._gc_word_cycles)
            self.count_below((page + 1 << self._page_shift) - 1)

    def count_below(self, index: int) -> None:
        """Pay for counting a page's live words up to that one: for its flags, and its mask if need be."""
        page, words = index >> self._page_shift, 1
        if self.states[page] > FULL:
            self._hold_each(page << self._page_shift, index + 1)
            words += (index >> self.word_shift) - page * self.page_mask_words + 1
        self._meter.work(words * self._gc_word_cycles)

    def _unmarked_runs(self, pages: int) -> list[tuple[int, int]]:
        runs: list[tuple[int, int]] = []
        first = 0
        for page in range(pages + 1):
            if page == pages or self.states[page] != UNMARKED:
                if first < page:
                    runs.append((first, page))
                first = page + 1
        return runs

    def _hold_each(self, start: int, end: int) -> None:
        for number in range(start >> self.word_shift, (end - 1 >> self.word_shift) + 1):
            self.hold(number)

    def _write(self, start: int, end: int, bit: bytearray) -> None:
        self.hold(start >> self.word_shift)
        self.hold(end - 1 >> self.word_shift)
        self._driver.set_marks(start, end, bit * (end - start))

    def _take_place(self, number: int) -> None:
        held = self._held[number & _HELD_WORDS - 1]
        self._put_back(held)
        held.number = number

    def _put_back(self, held: _Held) -> None:
        if held.is_changed:
            held.is_changed = False
            self._driver.write_masks(held.number, held.number + 1)
