"""Seeded traffic on both ports of the controller's model, checked against what it acknowledged."""

from collections import Counter
from collections.abc import Callable
from random import Random

from wkheap_sim.benches.acknowledged import Acknowledged
from wkheap_vm.controller.codes import (
    APPLY_MASKS,
    CLEAR_COUNTERS,
    COMMAND_SHIFT,
    MASKS,
    Command,
    Register,
    Status,
)
from wkheap_vm.controller.model import Controller
from wkheap_vm.errors import SimulationError

_SETTINGS = (
    *(Register.BUDGET_BYTES, Register.MOST_FRAMES, Register.LEAST_FRAMES, Register.WAITING_FRAMES),
    *(Register.RESERVED_BYTES, Register.LOW_ROOM_BYTES, Register.OPERAND, Register.VERSION, Register.READS),
)


class Traffic:
    """From one reset to the next. Its habits are drawn once, so that some turns fill the memory and some not.

    `seen` counts the accesses and the rarer things that it brought about.
    """

    def __init__(self, controller: Controller, rng: Random, seen: Counter[str], longest_gap: int) -> None:
        self._controller, self._rng, self._seen = controller, rng, seen
        self._config = config = controller.config
        self.acknowledged = Acknowledged(config.mask_bits)
        self._end = config.pages * config.page_words
        self._span_pages = max(2, int(config.pages * rng.choice((0.1, 0.3, 0.6, 1))))
        self._noise = rng.choice((0, 0.1, 0.5, 1, 1))
        self._roaming = rng.choice((0.02, 0.05, 0.3))
        self._register_share = rng.choice((0, 0.01, 0.03, 0.2))
        self._gaps = (0, 0, 0, 0, 1, 1, 2, 3, 8, 30, 200, longest_gap)
        self._page = 0
        self._chores: list[Callable[[], None]] = [
            *(self._read_register, self._read_mask, self._write_masks, self._write_masks),
            *(self._control, self._change_setting, self._command, self._command, self._command),
        ]
        if rng.random() < 0.3:
            budget_bytes = rng.randrange(config.least_budget_bytes - 16, config.budget_bytes + 16)
            controller.write_register(Register.BUDGET_BYTES, budget_bytes)

    def step(self) -> None:
        rng, page_words = self._rng, self._config.page_words
        self._controller.tick += rng.randint(0, rng.choice(self._gaps))
        if rng.random() < self._roaming:
            self._page = rng.randrange(self._span_pages)
        if rng.random() < self._register_share:
            return rng.choice(self._chores)()
        address, draw = self._page * page_words + rng.randrange(page_words), rng.random()
        if draw < 0.003:
            address = rng.getrandbits(self._config.address_bits)
        if draw < 0.88:
            return self._access(address, 1, rng.random() < 0.5)
        count = min(rng.choice((2, 3, 8, 8, page_words, page_words + 9)), self._end - address)
        self._access(address, count, rng.random() < 0.6)

    def read_all(self) -> None:
        pages = self._controller.read_register(Register.TABLE_PAGES)
        self._access(0, pages * self._config.page_words, writes=False)

    def _access(self, start: int, count: int, writes: bool) -> None:
        controller, rng, acknowledged = self._controller, self._rng, self.acknowledged
        has_lanes, has_waits = rng.random() < 0.3, count > 1 and rng.random() < 0.1
        self._seen["bursts"] += count > 1
        for address in range(start, start + count):
            more = address + 1 < start + count
            self._seen["accesses"] += 1
            if writes:
                word, select = self._word(), rng.getrandbits(4) if has_lanes else 0xF
                if not controller.write(address, word, select, more):
                    self._seen["writes refused for room"] += address < self._end
                    return
                if address >= self._end:
                    raise SimulationError(f"a write to word {address:#x}, beyond the memory, was kept")
                acknowledged.write(address, word, select)
            elif (found := controller.read(address, more)) is not None:
                acknowledged.check(address, found)
            elif address < self._end:
                raise SimulationError(f"a read of word {address:#x} was refused")
            if has_waits and more:
                controller.tick += rng.choice((0, 0, 1, 4))

    def _word(self) -> int:
        rng = self._rng
        if rng.random() < self._noise:
            return rng.getrandbits(32)
        return rng.choice((0, 0, 0, 1, rng.getrandbits(3), 0x2000_0000 + 4 * rng.getrandbits(10)))

    def _read_register(self) -> None:
        self._controller.read_register(self._rng.randrange(MASKS))

    def _read_mask(self) -> None:
        number = self._page * self._config.mask_words + self._rng.randrange(self._config.mask_words)
        self.acknowledged.check_mask(number, self._controller.read_register(MASKS + number))

    def _write_masks(self) -> None:
        """Mostly live, since a dead word cannot be checked."""
        controller, rng, mask_words = self._controller, self._rng, self._config.mask_words
        pages = range(self._span_pages) if rng.random() < 0.05 else [self._page]
        for number in (page * mask_words + part for page in pages for part in range(mask_words)):
            bits = rng.choice((0xFFFF_FFFF, 0xFFFF_FFFF, rng.getrandbits(32) | rng.getrandbits(32)))
            controller.write_register(MASKS + number, bits)
            if controller.read_register(Register.COMMAND) == Status.OK:
                self.acknowledged.set_mask(number, bits)

    def _control(self) -> None:
        word = self._rng.choice((0, APPLY_MASKS)) | self._rng.choice((0, 0, 1, CLEAR_COUNTERS))
        self._controller.write_register(Register.CONTROL, word)
        self.acknowledged.apply_masks(bool(word & APPLY_MASKS))

    def _change_setting(self) -> None:
        rng = self._rng
        register, word = rng.choice(_SETTINGS), rng.getrandbits(rng.choice((3, 5, 11, 14, 32)))
        if register == Register.RESERVED_BYTES and rng.random() < 0.7:
            word = 0  # Or nearly every write would be refused from here on.
        self._controller.write_register(register, word)

    def _command(self) -> None:
        rng, config = self._rng, self._config
        command = rng.choice((*Command, rng.getrandbits(4)))
        page = self._page if rng.random() < 0.9 else rng.randrange(config.pages + 2)
        operand = rng.choice((0, 1, 2, 5, rng.randrange(config.page_bytes + 3), config.page_bytes))
        if command in (Command.DROP, Command.DISCARD) and rng.random() < 0.8:
            operand = rng.randrange(3)
        if command == Command.DISCARD and rng.random() < 0.05:
            page, operand = 0, 1 << 30
        if command == Command.LOAD and rng.random() < 0.6:
            return self._pack_and_load(page)
        self._controller.write_register(Register.OPERAND, operand)
        status, start = self._run(command, page), page * config.page_words
        if command in (Command.DROP, Command.DISCARD) and status == Status.OK:
            self.acknowledged.drop(start, start + operand * config.page_words)
            table_pages = self._controller.read_register(Register.TABLE_PAGES)
            self.acknowledged.cut_masks(table_pages * config.mask_words)
        elif command in (Command.LOAD, Command.PACK) and status == Status.OK:
            self.acknowledged.forget(start, start + config.page_words)
        elif status == Status.CORRUPT:
            self.acknowledged.drop(start, start + config.page_words)

    def _pack_and_load(self, page: int) -> None:
        """The page must then be as it was."""
        if self._run(Command.PACK, page) == Status.OK and self._run(Command.LOAD, page) == Status.CORRUPT:
            raise SimulationError(f"the block that page {page} was packed into does not load")

    def _run(self, command: int, page: int) -> Status:
        self._controller.write_register(Register.COMMAND, command << COMMAND_SHIFT | page)
        status = Status(self._controller.read_register(Register.COMMAND))
        self._controller.read_register(Register.OPERAND)
        self._seen[status.name] += 1
        if status == Status.OK:
            self._seen[Command(command).name] += 1
        return status
