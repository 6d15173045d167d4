"""The page store as a model, equal to the RTL in its answers, counters, bank enables and cycles."""

from collections import Counter, defaultdict
from typing import NamedTuple

from wkheap_vm import codecs
from wkheap_vm.codecs.base import check_page, zero_dead_words
from wkheap_vm.errors import BlockError
from wkheap_vm.hardware.alb import Alb
from wkheap_vm.hardware.interface import ALL_LIVE
from wkheap_vm.page_store.codes import EVENTS, REGISTER_BITS, VERSION, Op, Register, Status
from wkheap_vm.page_store.config import PageStoreConfig

_BEAT_BYTES = 8

_NO_LOOKUP_CYCLES = 1
_FETCH_CYCLES = 2
"""From a table entry to its block's first beat."""
_RELEASE_CYCLES = 2
"""For each granule given back."""
_OPEN_BANK_CYCLES = 2
"""For each bank that a new block takes granules from."""


class Command(NamedTuple):
    op: Op
    page_number: int
    page: bytes = b""
    """What a write stores."""
    live_mask: int = ALL_LIVE


class Answer(NamedTuple):
    """Cycles count from the one in which the command is taken, when nothing stalls.

    A write's first word is taken in that cycle too.
    """

    status: Status
    hit: bool
    block_bytes: int
    cycles: int
    """Until the status is offered."""
    page: bytes = b""
    """What a read gives. After `CORRUPT` the RTL's words have no meaning, and these are zeros."""
    first_word_cycles: int = 0


class _Block(NamedTuple):
    data: bytes
    """Empty for a page of zeros, and a page long for a raw page."""
    granules_by_bank: Counter[int]


class PageStoreModel:
    """A store as it is after a reset. Any free granule serves, so it only counts those of each bank."""

    def __init__(self, config: PageStoreConfig) -> None:
        self._config = config
        self._codec = codecs.get(config.codec.name, config.page_bytes)
        self._alb = Alb(config.alb)
        self._entries: defaultdict[int, int] = defaultdict(int)  # Only the ALB's timing is of use here.
        self._blocks: dict[int, _Block] = {}
        self._sizes = config.bank_granules
        self._used = [0] * config.banks
        self._events: Counter[Register] = Counter()

    @property
    def bank_power(self) -> int:
        """Bit n is bank n's enable, between commands."""
        return sum(1 << bank for bank, used in enumerate(self._used) if used)

    @property
    def free_granules(self) -> int:
        return self._config.granules - sum(self._used)

    def registers(self) -> dict[Register, int]:
        config = self._config
        return {
            Register.VERSION: VERSION,
            Register.CONTROL: 1,
            Register.PAGE_BYTES: config.page_bytes,
            Register.PAGES: config.pages,
            Register.GRANULE_BYTES: config.granule_bytes,
            Register.GRANULES: config.granules,
            Register.BANK_BYTES: config.bank_bytes,
            Register.BANKS: config.banks,
            Register.FREE_GRANULES: self.free_granules,
            Register.POWERED_BANKS: self.bank_power.bit_count(),
            Register.STORED_PAGES: len(self._blocks),
        } | {event: self._events[event] % (1 << REGISTER_BITS) for event in EVENTS}

    def clear_counters(self) -> None:
        self._events.clear()

    def damage(self, page_number: int, first_bytes: bytes) -> None:
        """Overwrite the start of a page's block, as a fault of the RAM would."""
        data, granules = self._blocks[page_number]
        self._blocks[page_number] = _Block((first_bytes + data[len(first_bytes) :])[: len(data)], granules)

    def run(self, command: Command) -> Answer:
        op, number = command.op, command.page_number
        block = self._pack(command) if op == Op.WRITE else b""
        cycles = self._codec.compress_cycles if op == Op.WRITE else 1
        if number >= self._config.pages:
            self._events[Register.OUT_OF_RANGE] += 1
            answer = Answer(Status.OUT_OF_RANGE, False, 0, cycles + _NO_LOOKUP_CYCLES)
        else:
            _, hit, lookup_cycles = self._alb.lookup(number, self._entries)  # type: ignore[arg-type]
            self._events[Register.ALB_HITS if hit else Register.ALB_MISSES] += 1
            if number in self._blocks:
                answer = Answer(Status.OK, hit, len(self._blocks[number].data), cycles + lookup_cycles)
            else:
                answer = Answer(Status.ABSENT, hit, 0, cycles + lookup_cycles)

        if op == Op.READ:
            return self._read(command, answer)
        answer = answer._replace(cycles=answer.cycles + 2)
        if op == Op.WRITE and answer.status != Status.OUT_OF_RANGE:
            return self._write(number, block, answer)
        if op == Op.FREE and answer.status == Status.OK:
            self._events[Register.FREES] += 1
            self._alb.invalidate(number)
            return answer._replace(cycles=answer.cycles + self._release(number) + 1)
        return answer

    def _pack(self, command: Command) -> bytes:
        check_page(command.page, self._config.page_bytes)
        page = zero_dead_words(command.page, command.live_mask)
        if not any(page):
            return b""
        block = self._codec.compress(page)
        return block if self._granules(block) < self._granules(page) else page

    def _granules(self, block: bytes) -> int:
        return -(-len(block) // self._config.granule_bytes)

    def _read(self, command: Command, answer: Answer) -> Answer:
        status, page_words = answer.status, self._config.codec.page_words
        page, wait_cycles = bytes(self._config.page_bytes), 1
        if answer.block_bytes == self._config.page_bytes:
            page, wait_cycles = self._blocks[command.page_number].data, _FETCH_CYCLES
        elif answer.block_bytes:
            wait_cycles = _FETCH_CYCLES + self._codec.decompress_cycles - page_words
            try:
                page = self._codec.decompress(self._blocks[command.page_number].data)
            except BlockError:
                status = Status.CORRUPT
                self._events[Register.CORRUPT_READS] += 1
        self._events[Register.READS] += status != Status.OUT_OF_RANGE
        first_word_cycles = answer.cycles + wait_cycles + 1
        return answer._replace(
            status=status,
            cycles=first_word_cycles + page_words - 1,
            page=zero_dead_words(page, command.live_mask),
            first_word_cycles=first_word_cycles,
        )

    def _write(self, number: int, block: bytes, answer: Answer) -> Answer:
        held = self._blocks[number].granules_by_bank.total() if number in self._blocks else 0
        answer = answer._replace(block_bytes=len(block))
        if self._granules(block) > self.free_granules + held:
            self._events[Register.REFUSED_WRITES] += 1
            return answer._replace(status=Status.FULL)
        was_on = self.bank_power  # A bank that the old block leaves empty stays on until the command ends.
        cycles = answer.cycles + self._release(number) + 1
        taken: Counter[int] = Counter()
        wanted = self._granules(block)
        for bank, size in enumerate(self._sizes):
            if count := min(wanted, size - self._used[bank]):
                taken[bank] = count
                wanted -= count
                self._used[bank] += count
                cycles += _OPEN_BANK_CYCLES + count * self._config.granule_bytes // _BEAT_BYTES
                if not was_on >> bank & 1:
                    cycles += self._config.wake_cycles
                    self._events[Register.BANK_WAKES] += 1
        self._blocks[number] = _Block(block, taken)
        self._alb.fill(number, 0)
        self._events[Register.WRITES] += 1
        self._events[Register.ZERO_WRITES] += not block
        self._events[Register.RAW_WRITES] += len(block) == self._config.page_bytes
        return answer._replace(status=Status.OK, cycles=cycles)

    def _release(self, number: int) -> int:
        """Forget a page, if it is there. Returns the cycles taken."""
        _, granules = self._blocks.pop(number, _Block(b"", Counter()))
        for bank, count in granules.items():
            self._used[bank] -= count
        return _RELEASE_CYCLES * granules.total()
