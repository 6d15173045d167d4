"""Count bytecodes and word accesses, and keep virtual time.

Only bytecodes and sleeps advance virtual time, never stalls or collections, so a program does
the same work in the same order on every memory.
"""

from types import CellType
from typing import Final

from wkheap_vm.config import Config
from wkheap_vm.memory.meter import VirtualTime

_ACCESS_BITS: Final = 28
"""Room for the longest time slice's accesses, while its bytecodes above them stay exact in a float."""
_ACCESS_MASK: Final = (1 << _ACCESS_BITS) - 1


def fuel_cost(bytecodes: int, accesses: int) -> float:
    """Both counts in one number, so that translated code pays for a block with one subtraction.

    It is a whole number. Python subtracts and compares floats faster than ints of this size.
    """
    return float(bytecodes << _ACCESS_BITS | accesses)


class Clock(VirtualTime):
    """Translated code counts down the variable `fuel`; its time slice ends when that is negative."""

    def __init__(self, config: Config) -> None:
        self._bytecode_cycles = config.bytecode_cycles
        self._word_cycles = config.word_cycles
        self._full = self._whole_slice = fuel_cost(config.time_slice_bytecodes, 0)
        self.fuel = CellType(self._full)
        """The closure of every translated function. Python stores into a cell faster than into a global."""
        self._settled_bytecodes = 0
        self.settled_accesses = 0
        """Words touched, less those still in `fuel`. Code that is not translated adds its own here."""
        self.cycles_per_ms = config.clock_mhz * 1000
        self.idle_cycles = 0
        self._settled_cycles = 0
        """Virtual time, less the bytecodes still in `fuel`."""

    def _spent(self) -> tuple[int, int]:
        fuel: float = self.fuel.cell_contents
        spent = int(self._full - fuel)
        return spent >> _ACCESS_BITS, spent & _ACCESS_MASK

    def start_slice(self) -> None:
        bytecodes, accesses = self._spent()
        self._settled_bytecodes += bytecodes
        self._settled_cycles += bytecodes * self._bytecode_cycles
        self.settled_accesses += accesses
        self.fuel.cell_contents = self._full = self._whole_slice

    def end_slice_within(self, bytecodes: int) -> None:
        """Shorten the time slice, if it has more than that to go. The counts stay as they are."""
        excess = max(self.fuel.cell_contents - fuel_cost(bytecodes, 0), 0.0)
        self.fuel.cell_contents -= excess
        self._full -= excess

    @property
    def bytecodes(self) -> int:
        return self._settled_bytecodes + self._spent()[0]

    @property
    def bytecode_cycles(self) -> int:
        return self.bytecodes * self._bytecode_cycles

    @property
    def access_cycles(self) -> int:
        return (self.settled_accesses + self._spent()[1]) * self._word_cycles

    @property
    def now_cycles(self) -> int:
        """Virtual time."""
        return self._settled_cycles + self._spent()[0] * self._bytecode_cycles

    def virtual_cycles(self) -> int:
        return self.now_cycles

    def elapsed_cycles(self) -> int:
        """Virtual time and the accesses."""
        bytecodes, accesses = self._spent()
        return (
            bytecodes * self._bytecode_cycles
            + (self.settled_accesses + accesses) * self._word_cycles
            + self._settled_cycles
        )

    def idle_until(self, cycles: int) -> None:
        idle_cycles = max(cycles - self.now_cycles, 0)
        self.idle_cycles += idle_cycles
        self._settled_cycles += idle_cycles
