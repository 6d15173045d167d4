"""Play a trace's records on the controller's model, and check what the reads give."""

from dataclasses import dataclass
from typing import Final

from wkheap_sim.port_traces.format import OWN
from wkheap_sim.port_traces.reading import Access, Header, RegisterAccess
from wkheap_sim.support.sizes import format_size
from wkheap_vm.controller.codes import COMMAND_SHIFT, MASKS, Register
from wkheap_vm.controller.model import Controller
from wkheap_vm.controller.sizing import own_sizes
from wkheap_vm.errors import InputError, Message
from wkheap_vm.layout import WORD_BYTES

_WORD_MASK: Final = 0xFFFF_FFFF
_LANES: Final = [sum(0xFF << 8 * lane for lane in range(4) if select >> lane & 1) for select in range(16)]
_SAME_AT_ANY_SIZE: Final = (Register.VERSION, Register.PAGE_BYTES, Register.PAGES, Register.COMMAND)


@dataclass
class Counts:
    records: int = 0
    skipped_records: int = 0
    checked_reads: int = 0
    """This and the rest count words."""
    excused_reads: int = 0
    added_writes: int = 0
    lost_writes: int = 0


def starts_at_reset(first: Access | RegisterAccess) -> bool:
    """Whether a trace with this first record sizes the memory itself."""
    return isinstance(first, RegisterAccess) and first.is_write and first.number == Register.BUDGET_BYTES


class Player:
    """Call `size_memory` first, unless the trace `starts_at_reset`. Its errors name no place."""

    def __init__(self, controller: Controller, header: Header) -> None:
        self.counts = Counts()
        self.gap_cycles = 0
        self.access_cycles = 0
        """What the memory port's words would take as hits."""
        self._controller = controller
        self._header = header
        build = self._build = controller.config
        self._space_bytes = build.pages * build.page_bytes
        self._own = own_sizes(build)
        self._unsized = dict(self._own)
        self._most: dict[int, int] = {
            **dict.fromkeys((Register.MOST_FRAMES, Register.LEAST_FRAMES), build.frames),
            **dict.fromkeys((Register.RESERVED_BYTES, Register.LOW_ROOM_BYTES), build.most_bytes),
            Register.WAITING_FRAMES: build.waiting_frames,
            Register.OPERAND: build.most_operand,
        }
        """The model keeps to these by itself, but the RTL may be a larger build."""
        self._free_time = 0
        """On the trace's clock, at which the latest record was over."""
        self._awaited: tuple[bool, int] | None = None
        """The direction and the word with which the trace's burst must go on."""
        self._is_in_burst = False
        self._has_masked = False
        self._spoiled_pages: set[int] = set()
        """Those that may rightly hold other words than where the trace was made."""
        self._missing: list[tuple[int, int, int]] = []

    def size_memory(self) -> None:
        """One build of the RTL serves many sizes. The model takes the same steps, for the same figures."""
        for number, word in self._unsized.items():
            self._controller.write_register(number, word)
        self._unsized.clear()

    def play(self, record: Access | RegisterAccess) -> None:
        self.counts.records += 1
        if isinstance(record, Access):
            self._access(record)
        else:
            self._register_access(record)

    def finish(self, time: int) -> None:
        self._add_missing_writes()
        self._wait_until(time)

    def _access(self, access: Access) -> None:
        time, is_write, goes_on, was_refused, address, size, value, enables = access
        start, heap_bytes = address - self._header.base, self._header.size
        if (
            start < 0
            or start + size > self._space_bytes
            or (heap_bytes is not None and start + size > heap_bytes)
        ):
            self._skip(access)
            return
        first, last, offset = start >> 2, start + size - 1 >> 2, start & 3
        if self._awaited is not None and self._awaited != (is_write, first):
            raise self._broken_burst()
        if self._unsized:
            self.size_memory()
        is_at_once = not self._wait_until(time) and self._awaited is not None
        self._free_time = time + last - first + (1 if is_at_once else 2)
        goes_on = goes_on and (last + 1) * WORD_BYTES != heap_bytes
        self._awaited = (is_write, last + 1) if goes_on else None

        words, selects = (value or 0) << 8 * offset, enables << offset
        for index in range(first, last + 1):
            word, select, more = words & _WORD_MASK, selects & 0xF, goes_on or index < last
            if is_write:
                self._write(index, word, select, more, was_refused)
            else:
                self._read(index, word, 0 if value is None else select, more)
            words >>= 32
            selects >>= 4
        if self._missing and not goes_on:
            self._add_missing_writes()

    def _skip(self, access: Access) -> None:
        """For an access that does not lie within both the trace's heap and the memory."""
        base, heap_bytes = self._header.base, self._header.size
        start, end = access.address - base, access.address - base + access.size_bytes
        is_elsewhere = heap_bytes is not None and (end <= 0 or start >= heap_bytes)
        if is_elsewhere or access.was_refused:
            self.counts.skipped_records += 1
            return
        where = f"the access at {access.address:#x}"
        if heap_bytes is not None and (start < 0 or end > heap_bytes):
            raise InputError(f"{where} crosses an end of the heap that the trace's base and size give")
        advice = "give the trace its heap's base and size"
        if start < 0:
            raise InputError(f"{where} lies below the base, {base:#x}: {advice}")
        raise InputError(Message("{}, or {}", self._beyond(f"{where}, from a base of {base:#x},"), advice))

    def _beyond(self, what: str) -> Message:
        text = "{} lies beyond the memory's {} of addresses: raise `heap_bytes` or virtual_factor"
        return Message(text, what, format_size(self._space_bytes))

    def _broken_burst(self) -> InputError:
        assert self._awaited is not None
        is_write, index = self._awaited
        address = self._header.base + index * WORD_BYTES
        verb = "write" if is_write else "read"
        return InputError(f"the record before this one has a +, so this one must {verb} from {address:#x}")

    def _wait_until(self, time: int) -> int:
        """Returns the gap."""
        gap = time - self._free_time
        if gap <= 0:
            return 0
        self._controller.tick += gap
        self.gap_cycles += gap
        self._is_in_burst = False
        return gap

    def _write(self, index: int, word: int, select: int, more: bool, was_refused: bool) -> None:
        is_kept = self._controller.write(index, word, select, more)
        self.access_cycles += 1 if self._is_in_burst else 2
        self._is_in_burst = more and is_kept
        if is_kept == was_refused:
            self._spoiled_pages.add(index // self._build.page_words)
            self.counts.lost_writes += not is_kept

    def _read(self, index: int, expected: int, select: int, more: bool) -> None:
        word = self._controller.read(index, more) or 0
        self.access_cycles += 1 if self._is_in_burst else 2
        self._is_in_burst = more
        lanes = _LANES[select]
        if not (word ^ expected) & lanes:
            self.counts.checked_reads += select != 0
        elif index // self._build.page_words in self._spoiled_pages or self._is_dead(index):
            self.counts.excused_reads += 1
        elif self._header.missing_writes:
            self._missing.append((index, expected, select))
        else:
            raise InputError(
                f"the word at {self._header.base + index * WORD_BYTES:#x} reads as {word & lanes:#010x}, "
                f"and the trace says {expected & lanes:#010x}: if it lacks some writes, "
                "put missing_writes in its header"
            )

    def _is_dead(self, index: int) -> bool:
        marks = self._controller.marks
        return self._has_masked and index < len(marks) and not marks[index]

    def _add_missing_writes(self) -> None:
        """Only once a burst of reads is over."""
        for index, word, select in self._missing:
            self._is_in_burst = False
            self._write(index, word, select, False, False)
        self.counts.added_writes += len(self._missing)
        self._missing.clear()

    def _register_access(self, access: RegisterAccess) -> None:
        controller, number = self._controller, access.number
        if self._awaited is not None:
            raise self._broken_burst()
        if self._unsized:
            self._follow_sizing(access)
        self._wait_until(access.time)
        self._free_time = access.time
        if number >= MASKS:
            self._check_page((number - MASKS) // self._build.mask_words)
        if not access.is_write:
            # A larger build has more pages. The time is the same, and no register's value is checked.
            controller.read_register(Register.PAGE_BYTES if number == Register.PAGES else number)
            return
        word = self._word_for(access)
        if number == Register.COMMAND:
            self._check_page(word & (1 << COMMAND_SHIFT) - 1)
        controller.write_register(number, word)
        self._has_masked |= controller.pager.applies_masks
        if (number - MASKS) * self._build.mask_bits >= len(controller.marks):
            self._spoiled_pages.add((number - MASKS) // self._build.mask_words)

    def _word_for(self, access: RegisterAccess) -> int:
        number, word = access.number, access.value
        if access.is_own:
            if number not in self._own:
                raise InputError(f"only {', '.join(Register(each).name for each in self._own)} can be {OWN}")
            word = max(self._own[number] - word, 0)
        if number == Register.BUDGET_BYTES:
            if not access.is_own:
                raise InputError(f"the budget is the replay's to choose: write {OWN}, or {OWN}-BYTES")
            if word < self._build.least_budget_bytes:
                text = "the trace keeps {} for itself, which leaves too little: raise `heap_bytes`"
                raise InputError(Message(text, format_size(access.value)))
        return min(word, self._most.get(number, word))

    def _check_page(self, page: int) -> None:
        own_bytes, traced_bytes = self._build.page_bytes, self._header.page_bytes
        if traced_bytes is None:
            raise InputError("commands and masks need page_bytes in the trace's header")
        if traced_bytes != own_bytes:
            raise InputError(
                f"the trace's commands and masks are for pages of {traced_bytes} bytes, and this memory "
                f"has page_bytes={own_bytes}: record the trace again with that size"
            )
        if page >= self._build.pages:
            raise InputError(self._beyond(f"page {page}"))

    def _follow_sizing(self, access: RegisterAccess) -> None:
        """The sizes that the trace leaves out are written before anything depends on them."""
        if access.is_write and access.number in self._unsized:
            del self._unsized[access.number]
        elif access.is_write or access.number not in _SAME_AT_ANY_SIZE:
            self.size_memory()
