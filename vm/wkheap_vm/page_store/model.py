"""The page store as a model, equal to the RTL in its answers, counters, bank enables and cycles."""

from collections import Counter
from typing import NamedTuple

from wkheap_vm.codecs.base import ALL_LIVE, check_page, zero_dead_words
from wkheap_vm.page_store.codes import EVENTS, REGISTER_BITS, VERSION, Op, Register, Status
from wkheap_vm.page_store.config import PageStoreConfig
from wkheap_vm.store.model import Store
from wkheap_vm.store.power import Power

_START_TICK = 1
"""The store is offered its job in the cycle after the command."""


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


class PageStoreModel:
    """A page store as it is after a reset."""

    def __init__(self, config: PageStoreConfig) -> None:
        self._config = config
        self._power = Power(config.bank_bytes, config.wake_cycles, config.store_bytes)
        self._store = Store(config.store, self._power, grows_down=False)
        self._events: Counter[Register] = Counter()

    @property
    def bank_power(self) -> int:
        """Bit n is bank n's enable, between commands."""
        return self._power.enables()

    @property
    def free_granules(self) -> int:
        return self._config.granules - self._store.allocator.used

    @property
    def repacks(self) -> int:
        return self._store.repacks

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
            Register.POWERED_BANKS: self._power.banks,
            Register.STORED_PAGES: sum(block is not None for block in self._store.blocks),
        } | {event: self._events[event] % (1 << REGISTER_BITS) for event in EVENTS}

    def clear_counters(self) -> None:
        self._events.clear()

    def damage(self, page_number: int, first_bytes: bytes) -> None:
        """Overwrite the start of a page's block, as a fault of the RAM would."""
        block = self._block(page_number) or b""
        self._store.blocks[page_number] = (first_bytes + block[len(first_bytes) :])[: len(block)]

    def run(self, command: Command) -> Answer:
        op, number, store = command.op, command.page_number, self._store
        if op == Op.WRITE:
            check_page(command.page, self._config.page_bytes)
        store.tick = _START_TICK
        if number >= self._config.pages:
            return self._refuse(op)
        if op == Op.WRITE:
            answer = self._write(command)
        elif op == Op.READ:
            answer = self._read(command)
        else:
            block = self._block(number)
            if op == Op.FREE:
                store.free(number, self.free_granules, tidy=True)
                self._events[Register.FREES] += block is not None
            else:
                store.query(number)
            answer = self._answer(Status.OK, block)
        self._events[Register.ALB_HITS if answer.hit else Register.ALB_MISSES] += 1
        return answer

    def _block(self, number: int) -> bytes | None:
        blocks = self._store.blocks
        return blocks[number] if number < len(blocks) else None

    def _answer(self, status: Status, block: bytes | None) -> Answer:
        status = Status.ABSENT if block is None else status
        return Answer(status, self._store.was_alb_hit, len(block or b""), self._store.tick)

    def _refuse(self, op: Op) -> Answer:
        """A write's job starts only once its page has come."""
        self._events[Register.OUT_OF_RANGE] += 1
        if op == Op.WRITE:
            self._store.tick = self._config.codec.page_words
        self._store.query(self._config.pages)
        answer = self._answer(Status.OUT_OF_RANGE, b"")
        return self._with_zeros(answer) if op == Op.READ else answer

    def _with_zeros(self, answer: Answer) -> Answer:
        """They are made after the job is done, and each is offered a cycle later."""
        return answer._replace(
            cycles=answer.cycles + 1 + self._config.codec.page_words,
            page=bytes(self._config.page_bytes),
            first_word_cycles=answer.cycles + 2,
        )

    def _read(self, command: Command) -> Answer:
        store = self._store
        words = store.read(command.page_number)
        self._events[Register.READS] += 1
        self._events[Register.CORRUPT_READS] += store.was_corrupt
        status = Status.CORRUPT if store.was_corrupt else Status.OK
        answer = self._answer(status, self._block(command.page_number))
        if words is None:
            return self._with_zeros(answer)
        page = zero_dead_words(store.engines.as_bytes(words), command.live_mask)
        return answer._replace(page=page, first_word_cycles=store.first_word_tick + 1)

    def _write(self, command: Command) -> Answer:
        store, number, banks = self._store, command.page_number, self._power.banks
        if number >= len(store.blocks):
            store.resize(number + 1)
        words = store.engines.as_words(zero_dead_words(command.page, command.live_mask))
        block, is_kept = store.rewrite(number, words, self.free_granules)
        if not is_kept:
            self._events[Register.REFUSED_WRITES] += 1
            return self._answer(Status.FULL, block)
        self._events[Register.WRITES] += 1
        self._events[Register.ZERO_WRITES] += not block
        self._events[Register.RAW_WRITES] += len(block) == self._config.page_bytes
        self._events[Register.BANK_WAKES] += max(self._power.banks - banks, 0)
        return self._answer(Status.OK, block)
