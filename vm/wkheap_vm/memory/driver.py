"""Software's way to the controller's ports. It keeps the controller's time, and books each wait."""

from wkheap_vm.controller import numbers as n
from wkheap_vm.controller.codes import COMMAND_SHIFT
from wkheap_vm.controller.model import Controller
from wkheap_vm.memory.meter import Meter, VirtualTime


class Driver:
    """The caller counts the words of the memory port, and charges what they would cost as hits."""

    def __init__(self, controller: Controller, meter: Meter, virtual_time: VirtualTime) -> None:
        self.controller = controller
        self._is_watched = controller.watcher is not None
        self._meter = meter
        self._virtual_time = virtual_time
        self._given_cycles = 0
        self._booked_cycles = 0

    def load(self, index: int) -> int:
        self.keep_time()
        if not self._is_watched:
            word = self.controller.miss(index)
        elif (answer := self.controller.read(index)) is not None:
            word = answer
        else:
            raise IndexError(index)
        self._book()
        return word

    def store(self, index: int, word: int, select: int) -> bool:
        """False if it is refused."""
        self.keep_time()
        is_kept = self.controller.write(index, word, select)
        self._book()
        return is_kept

    def read(self, index: int, count: int) -> list[int]:
        """A burst."""
        self.keep_time()
        words = self.controller.read_burst(index, count)
        self._book()
        return words

    def write(self, index: int, words: list[int]) -> bool:
        """A burst within one page, so that it is kept or refused as a whole."""
        self.keep_time()
        kept = self.controller.write_burst(index, words)
        self._book()
        return kept > 0

    def get(self, register: int) -> int:
        self.keep_time()
        word = self.controller.read_register(register)
        self._book()
        return word

    def set(self, register: int, word: int) -> None:
        self.keep_time()
        self.controller.write_register(register, word)
        self._book()

    def room_bytes(self) -> int:
        return (self.get(n.ROOM_BYTES) ^ 0x8000_0000) - 0x8000_0000

    def command(self, command: int, page: int) -> None:
        self.set(n.COMMAND, command << COMMAND_SHIFT | page)

    def command_with(self, command: int, page: int, operand: int) -> None:
        self.set(n.OPERAND, operand)
        self.command(command, page)

    def ask(self, command: int, page: int) -> int:
        """For a command that answers in `OPERAND`."""
        self.command(command, page)
        return self.get(n.OPERAND)

    def read_masks(self, first: int, end: int) -> None:
        self.keep_time()
        self.controller.read_masks(first, end)
        self._book()

    def write_masks(self, first: int, end: int) -> None:
        self.keep_time()
        self.controller.write_masks(first, end)
        self._book()

    def set_marks(self, start: int, stop: int, bits: bytearray) -> None:
        self.keep_time()
        self.controller.set_marks(start, stop, bits)
        self._book()

    def keep_time(self) -> None:
        """Give the controller the cycles that its ports have been idle. Doing so early changes nothing."""
        idle_cycles = self._virtual_time.virtual_cycles() + self._meter.off_bus_cycles
        self.controller.tick += idle_cycles - self._given_cycles
        self._given_cycles = idle_cycles

    def _book(self) -> None:
        stall_cycles = self.controller.stall_cycles
        self._meter.wait(stall_cycles - self._booked_cycles)
        self._booked_cycles = stall_cycles
