"""The memory controller as a model, equal to the RTL in data, cycles, counters and the banks' power."""

from typing import Final

from wkheap_vm.controller import codes
from wkheap_vm.controller import numbers as n
from wkheap_vm.controller.codes import APPLY_MASKS, CLEAR_COUNTERS, COMMAND_SHIFT, MASKS, Register
from wkheap_vm.controller.commands import Commands
from wkheap_vm.controller.config import MIN_FRAMES, ControllerConfig
from wkheap_vm.controller.pager import SETTLE_CYCLES
from wkheap_vm.controller.port import ALL_BYTES, MemoryPort
from wkheap_vm.controller.watching import REGISTER, WRITE
from wkheap_vm.hardware.parameters import ROW_BYTES
from wkheap_vm.layout import WORD_BYTES
from wkheap_vm.store.config import READ_CYCLES

ACCESS_CYCLES: Final = 3
"""The least that a register takes: IDLE, REGISTER and the answer."""

_WORD_MASK: Final = 0xFFFF_FFFF
_DIGITS: Final = bytes.maketrans(b"\0\1", b"01")
_BITS: Final = bytes.maketrans(b"01", b"\0\1")


class Controller(MemoryPort):
    """Adds the register port, where an access waits until all jobs are done. Registers are unsigned.

    The masks' words are registers too. `read_masks` and `write_masks` stand for a run of such accesses, and
    leave it to the caller to look at the bits in `marks`, or to have changed them there.
    """

    def __init__(self, config: ControllerConfig) -> None:
        super().__init__(config)
        self.config = config
        self.marks = self.pager.masking.marks
        self._commands = Commands(config, self.pager)
        self._mask_bits = config.mask_bits
        self._most_operand, self._most_bytes = config.most_operand, config.most_bytes
        self._low_room_bytes = config.low_room_bytes
        self._status = n.OK
        self._cleared = [0] * len(codes.EVENTS)

    def irq(self) -> bool:
        """While no job is under way."""
        return self.pager.room_bytes() < self._low_room_bytes

    def read_register(self, address: int) -> int:
        began = self._open_register()
        if address == n.ROOM_BYTES:
            word = self.pager.room_bytes() & _WORD_MASK
        elif address < MASKS:
            word = self._value_of(address) & _WORD_MASK
        else:
            word = self._mask_word(address - MASKS)
            if self._has_mask_word(address - MASKS):
                self._store.tick += READ_CYCLES  # READ_MASK
                self._store.row_reads += 1
        self._close_register(REGISTER, address, word, began)
        return word

    def write_register(self, address: int, word: int) -> None:
        began = self._open_register()
        if address < MASKS:
            self._set(address, word & _WORD_MASK)
            self.pager.gave_way = False
            self._store.tick += SETTLE_CYCLES  # FINISH
        elif self._has_mask_word(address - MASKS):
            start, bits = (address - MASKS) * self._mask_bits, self._mask_bits
            digits = format(word & (1 << bits) - 1, f"0{bits}b").encode()
            self.marks[start : start + bits] = digits[::-1].translate(_BITS)
            self.pager.masking.forget(start, start + bits)
            self._store.word_writes += 1
            self._status = n.OK
        else:
            self._status = n.OUT_OF_RANGE
        self._close_register(REGISTER | WRITE, address, word, began)

    def read_masks(self, first: int, end: int) -> None:
        """Those words of the masks, which lie within the table."""
        self._run_over_masks(REGISTER, first, end, READ_CYCLES)
        self._store.row_reads += max(end - first, 0)

    def write_masks(self, first: int, end: int) -> None:
        """Only while masks do not apply: a write-back that is due would see the new bits too soon."""
        self._run_over_masks(REGISTER | WRITE, first, end, 0)
        self._store.word_writes += max(end - first, 0)

    def set_marks(self, start: int, stop: int, bits: bytearray) -> None:
        """Write the masks' words that hold those bits, with the others as they are."""
        began, first = self._open_register(), start // self._mask_bits
        self.marks[start:stop] = bits
        self.pager.masking.forget(start, stop)
        self._store.word_writes += 1
        self._status = n.OK
        self._close_register(REGISTER | WRITE, MASKS + first, self._told_mask_word(first), began)
        self.write_masks(first + 1, (stop - 1) // self._mask_bits + 1)

    def _run_over_masks(self, kind: int, first: int, end: int, wait_cycles: int) -> None:
        for number in range(first, end):
            began = self._open_register()
            self._store.tick += wait_cycles
            if self.watcher is None:  # After the first there is no job to wait for.
                self._store.tick += (end - first - 1) * (ACCESS_CYCLES + wait_cycles)
            if kind & WRITE:
                self._status = n.OK
            self._close_register(kind, MASKS + number, self._told_mask_word(number), began)
            if self.watcher is None:
                return

    def _open_register(self) -> int:
        pager, began = self.pager, self.tick
        self._begin()
        if pager.spare_is_pending:
            self._store.tick += 1  # IDLE
            pager.write_back(self._cache.spare)
        self._store.tick += 2  # IDLE, REGISTER
        return began

    def _close_register(self, kind: int, address: int, word: int, began: int) -> None:
        self.tick = self._store.tick + 2  # The answer takes a tick.
        self.stall_cycles += self.tick - began
        if self.watcher is not None:
            self._tell(kind, address, word, ALL_BYTES, began)

    def _has_mask_word(self, number: int) -> bool:
        return number * self._mask_bits < len(self.marks)

    def _told_mask_word(self, number: int) -> int:
        return 0 if self.watcher is None else self._mask_word(number)

    def _mask_word(self, number: int) -> int:
        bits = self.marks[number * self._mask_bits : (number + 1) * self._mask_bits]
        return int(bits[::-1].translate(_DIGITS) or b"0", 2)

    def _counts(self) -> list[int]:
        """In the order of `EVENTS`."""
        pager, store = self.pager, self._store
        return [
            *(self.reads, self.writes, self.refusals, pager.misses, self._cache.buffer_hits),
            *(store.compressions, store.decompressions, pager.corrupt_blocks),
            *(store.alb_hits, store.alb_misses, store.repacks),
        ]

    def _value_of(self, address: int) -> int:
        config, pager = self.config, self.pager
        if address == n.COMMAND:
            return self._status
        if address == n.OPERAND:
            return self._commands.operand
        if address == n.FRAMES:
            return self._cache.frames
        if address == n.DIRTY_PAGES:
            return pager.dirty_pages
        if 0 <= (event := address - Register.READS) < len(self._cleared):
            return self._counts()[event] - self._cleared[event]
        values: dict[int, int] = {
            Register.VERSION: codes.VERSION,
            Register.CONTROL: 1 | APPLY_MASKS * pager.applies_masks,
            Register.PAGE_BYTES: config.page_bytes,
            Register.PAGES: config.pages,
            Register.BUDGET_BYTES: pager.ram_bytes + config.side_bytes,
            Register.MOST_FRAMES: pager.most_frames,
            Register.LEAST_FRAMES: pager.least_frames,
            Register.WAITING_FRAMES: self._cache.waiting_frames,
            Register.RESERVED_BYTES: pager.reserved_bytes,
            Register.LOW_ROOM_BYTES: self._low_room_bytes,
            Register.TABLE_PAGES: pager.table_pages,
            Register.STORED_BYTES: self._store.allocator.used * config.granule_bytes,
        }
        return values.get(address, 0)

    def _set(self, address: int, word: int) -> None:
        """A setting that is out of its range takes the nearest value within it."""
        config, pager, commands = self.config, self.pager, self._commands
        if address == n.COMMAND:
            self._status = commands.run(word >> COMMAND_SHIFT, word & (1 << COMMAND_SHIFT) - 1)
        elif address == n.OPERAND:
            commands.operand = min(word, self._most_operand)
        elif address == n.CONTROL:
            pager.applies_masks = bool(word & APPLY_MASKS)
            pager.masking.forget_all()
            if word & CLEAR_COUNTERS:
                self._cleared = self._counts()
        elif address == n.RESERVED_BYTES:
            pager.reserved_bytes = min(word, self._most_bytes) // WORD_BYTES * WORD_BYTES
            pager.note_peaks()
        elif address == Register.LOW_ROOM_BYTES:
            self._low_room_bytes = min(word, self._most_bytes) // WORD_BYTES * WORD_BYTES
        elif address == Register.BUDGET_BYTES:
            self._status = commands.set_budget(word // ROW_BYTES * ROW_BYTES)
        elif address == Register.MOST_FRAMES:
            pager.most_frames = max(MIN_FRAMES, min(word, config.frames))
            self._status = commands.resize()
        elif address == Register.LEAST_FRAMES:
            pager.least_frames = max(MIN_FRAMES, min(word, config.frames))
        elif address == Register.WAITING_FRAMES:
            self._cache.waiting_frames = min(word, config.waiting_frames)
