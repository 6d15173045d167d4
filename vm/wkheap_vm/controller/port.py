"""The controller's memory port, and its time.

A *tick* is a cycle in which the memory port leaves the RAM alone: the bus is idle, or waits for an answer.
The rest of the controller works only in ticks. So a hit is never delayed, and what it delays does not
depend on when it came. That is why the model can be exact without seeing the hits.
"""

from typing import Final

from mypy_extensions import i64

from wkheap_vm.controller.cache import NO_PAGE, Frame
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.controller.pager import Pager
from wkheap_vm.controller.watching import MORE, REFUSED, WRITE, BusWatcher
from wkheap_vm.errors import SimulationError

ALL_BYTES: Final = 0xF


def merged(old: i64, word: i64, select: i64) -> i64:
    """`old`, with the bytes of `word` whose bits are set in `select`."""
    lanes = (select * 0x0020_4081 & 0x0101_0101) * 0xFF  # Each bit goes to the bottom of its byte.
    return ((old ^ (old ^ word) & lanes) + 0x8000_0000 & 0xFFFF_FFFF) - 0x8000_0000


class MemoryPort:
    """An address counts words, and a word is a signed int.

    The caller may make hits itself, in the frame that `readable` or `writable` gives, and need not bring
    `tick` up to date for them. It counts those accesses.
    """

    def __init__(self, config: ControllerConfig) -> None:
        self.pager = Pager(config)
        self.tick = 0
        """The next one. The caller adds the cycles for which it leaves both ports idle."""
        self.stall_cycles = 0
        """How much later than a plain SRAM's the answers have come. All of a register's cycles count."""
        self.hidden_cycles = self.pager.store.tick + 1
        """Ticks in which a job went on and nobody waited."""
        self.reads = self.writes = self.refusals = 0
        self.watcher: BusWatcher | None = None

        self._cache, self._store = self.pager.cache, self.pager.store
        self._pages, self._page_words = config.pages, config.page_words
        self._page_shift = config.page_words.bit_length() - 1
        self._restarts_early, self._overlaps = config.early_restart, config.overlaps
        self._arriving: i64 = NO_PAGE
        """The page that the last job may still be fetching."""
        self._told_tick = 0
        self._told_stall_cycles = 0

    def readable(self, page: i64) -> Frame | None:
        """For a read that is sure to hit, and that no watcher need be told of."""
        if (
            (frame := self._cache.frame_of(page)) is None
            or page == self._arriving
            or self.watcher is not None
        ):
            return None
        frame.is_referenced = True
        return frame

    def writable(self, page: i64) -> Frame | None:
        if (frame := self._cache.frame_of(page)) is None or not frame.is_dirty or self.watcher is not None:
            return None
        frame.is_referenced = True
        return frame

    def read(self, address: int, more: bool = False) -> int | None:
        """None if the address is beyond the memory. `more` says that a burst goes on after this word."""
        began, frame = self.tick, self._frame_to_read(address, not more)
        word = None if frame is None else frame.words[address & self._page_words - 1]
        self.reads += word is not None
        if self.watcher is not None:
            self._tell(MORE * more | REFUSED * (word is None), address, word or 0, ALL_BYTES, began)
        return word

    def write(self, address: int, word: int, select: int = ALL_BYTES, more: bool = False) -> bool:
        """False if the write is refused. `select` has a bit for each byte."""
        began, offset = self.tick, address & self._page_words - 1
        if (frame := self._frame_to_write(address >> self._page_shift)) is not None:
            frame.words[offset] = merged(frame.words[offset], word, select)
            self.writes += 1
        if self.watcher is not None:
            self._tell(WRITE | MORE * more | REFUSED * (frame is None), address, word, select, began)
        return frame is not None

    def read_burst(self, address: int, count: int) -> list[int]:
        """All of them lie within the memory."""
        end = address + count
        if self.watcher is not None:
            return [self.read(at, at + 1 < end) or 0 for at in range(address, end)]
        self.reads += count
        result: list[int] = []
        while address < end:
            offset = address & self._page_words - 1
            part_words = min(self._page_words - offset, end - address)
            frame = self._frame_to_read(address, address + 1 == end)
            assert frame is not None
            part = frame.words[offset : offset + part_words]
            if part_words == count:
                return part
            result += part
            address += part_words
        return result

    def write_burst(self, address: int, words: list[int]) -> int:
        """Returns how many were kept. The burst ends at the first that is refused."""
        start, end = address, address + len(words)
        if self.watcher is not None:
            while address < end and self.write(address, words[address - start], ALL_BYTES, address + 1 < end):
                address += 1
            return address - start
        while address < end and (frame := self._frame_to_write(address >> self._page_shift)) is not None:
            offset = address & self._page_words - 1
            part_words = min(self._page_words - offset, end - address)
            frame.put(offset, words, address - start, part_words)
            address += part_words
        self.writes += address - start
        return address - start

    def miss(self, address: int) -> int:
        """`read` with no watcher, for a caller that counts it."""
        frame = self._frame_to_read(address, True)
        return 0 if frame is None else frame.words[address & self._page_words - 1]

    def is_busy(self) -> bool:
        return self.tick <= self._store.tick or (self._overlaps and self.pager.spare_is_pending)

    def rest(self) -> int:
        """Leave the ports idle until the last job is done. Returns the cycles."""
        began = self.tick
        self.tick = max(self.tick, self._store.tick + 2) if self.is_busy() else self.tick
        self.catch_up()
        self.tick = max(self.tick, self._store.tick + 1)
        return self.tick - began

    def catch_up(self) -> None:
        """Do what the controller has begun by itself since it was last asked."""
        pager, store = self.pager, self._store
        if self.tick > store.tick:
            self._arriving = NO_PAGE
        if pager.spare_is_pending and self._overlaps and self.tick > store.tick + 1:
            began = store.tick
            store.tick += 1  # IDLE
            pager.write_back(self._cache.spare)
            self.hidden_cycles += store.tick - began

    def peek(self, page: int) -> list[int]:
        """A page's words for a checker, with no effect on any state or figure. Dead words may be any."""
        cache, store = self._cache, self._store
        if (frame := cache.frame_of(page)) is not None:
            return frame.words
        if self.pager.spare_is_pending and cache.spare.page == page:
            return cache.spare.words
        return store.engines.decoded(store.blocks[page] or b"" if page < len(store.blocks) else b"")

    def _frame_at_hand(self, page: int) -> Frame | None:
        if page == self._arriving:
            if self.tick <= self._store.tick:
                return None
            self._arriving = NO_PAGE
        return self._cache.frame_of(page)

    def _frame_to_read(self, address: int, is_single: bool) -> Frame | None:
        """None if the read is refused."""
        cache, store = self._cache, self._store
        page, offset = address >> self._page_shift, address & self._page_words - 1
        may_be_early = is_single and self._restarts_early
        if (frame := self._frame_at_hand(page)) is None:
            store.row_reads += 1  # The probe that failed had read a frame.
            if may_be_early and page == self._arriving and self.tick < store.tick:
                frame = cache.frame_of(page)
                self.hidden_cycles -= self._answer(max(self.tick, store.first_word_tick + offset + 1))
            else:
                frame = self._serve(page, False, offset if may_be_early else NO_PAGE)
        if frame is None:
            store.row_reads += 1  # So does the probe that is refused.
        else:
            frame.is_referenced = True
        return frame

    def _frame_to_write(self, page: int) -> Frame | None:
        frame = self._frame_at_hand(page)
        if frame is None or not frame.is_dirty:
            frame = self._serve(page, True, NO_PAGE)
        if frame is not None:
            frame.is_referenced = True
        return frame

    def _serve(self, page: int, writing: bool, early_offset: int) -> Frame | None:
        """Run jobs until a waiting request can be answered. Returns its frame, or None to refuse it."""
        pager, cache, store = self.pager, self._cache, self._store
        self._begin()
        while True:
            store.tick += 2  # IDLE, DISPATCH
            frame = cache.frame_of(page)
            if page >= self._pages:
                break
            if frame is not None:
                if not writing or frame.is_dirty or pager.reserve(page, frame):
                    break
                if not pager.make_room():
                    frame = None
                    break
            elif pager.spare_is_pending:
                pager.write_back(cache.spare)
            elif pager.can_grow():
                pager.grow()
            else:
                had_block = pager.fetch(page)
                if store.was_corrupt:
                    raise SimulationError(f"the compressed heap is corrupt: page {page} does not decompress")
                if had_block and early_offset != NO_PAGE:
                    self._arriving = page
                    self._answer(store.first_word_tick + early_offset + 1)
                    self.hidden_cycles += store.tick + 1 - self.tick
                    return cache.frame_of(page)
        pager.gave_way = False
        self.refusals += frame is None
        self._answer(store.tick)
        return frame

    def _begin(self) -> None:
        """A request comes. The next job can start after `store.tick`."""
        self.catch_up()
        self._arriving = NO_PAGE
        if self._store.tick < self.tick:
            self._store.tick = self.tick - 1
        else:
            self.hidden_cycles -= self._store.tick + 1 - self.tick

    def _answer(self, tick: int) -> int:
        """The port tries again after that tick, which takes a cycle more. Returns the ticks of the wait."""
        waited = tick + 1 - self.tick
        self.stall_cycles += waited + 1
        self.tick = tick + 1
        return waited

    def _tell(self, kind: int, address: int, word: int, select: int, began: int) -> None:
        assert self.watcher is not None
        stall_cycles = self.stall_cycles - self._told_stall_cycles
        self.watcher.transfer(kind, address, word, select, began - self._told_tick, stall_cycles)
        self._told_tick, self._told_stall_cycles = self.tick, self.stall_cycles
