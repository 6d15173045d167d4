"""A memory's account of time. Every cycle that it charges is booked through a method here."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from mypy_extensions import mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True)
class VirtualTime:
    """A base class and no protocol, since compiled code asks it at every miss."""

    def virtual_cycles(self) -> int:
        """Cycles so far on bytecodes and idling: the time for which the program has left the memory alone."""
        raise NotImplementedError


class Meter:
    """Sorts the memory's cycles into allocation, collection and stalls. Others only read its fields."""

    def __init__(self, program_cycles: Callable[[], int]) -> None:
        """`program_cycles` gives the time that has passed on everything that is not charged here."""
        self._program_cycles = program_cycles
        self.allocation_cycles = 0
        """What each object costs to make and to zero. That is no stall and no pause."""
        self.cycles = 0
        """All the rest. It is a stall unless it is the collector's."""
        self.off_bus_cycles = 0
        """The part of both in which software left the memory's ports idle."""
        self.gc_cycles = 0
        self.gc_count = 0
        self.longest_pause_cycles = 0
        self.watchers: list[Callable[[str], None]] = []
        """Told of `collecting`, `collected` and `banks` as they happen."""

    @property
    def stall_cycles(self) -> int:
        return self.cycles - self.gc_cycles

    @property
    def now_cycle(self) -> int:
        return self._program_cycles() + self.allocation_cycles + self.cycles

    def allocate(self, off_bus_cycles: int, on_bus_cycles: int) -> None:
        self.allocation_cycles += off_bus_cycles + on_bus_cycles
        self.off_bus_cycles += off_bus_cycles

    def work(self, cycles: int) -> None:
        """Software computes, and the controller is free to work meanwhile."""
        self.cycles += cycles
        self.off_bus_cycles += cycles

    def wait(self, cycles: int) -> None:
        """A port is in use, or the memory keeps software waiting."""
        self.cycles += cycles

    def end_pause(self, began: int) -> None:
        """Note that the program has waited since `cycles` read `began`."""
        if self.cycles - began > self.longest_pause_cycles:
            self.longest_pause_cycles = self.cycles - began

    def end_collector_work(self, began: int) -> None:
        """Book everything since `cycles` read `began` to the collector."""
        self.gc_cycles += self.cycles - began
        self.end_pause(began)

    @contextmanager
    def collection(self) -> Iterator[None]:
        self.gc_count += 1
        self._tell("collecting")
        began = self.cycles
        yield
        self.end_collector_work(began)
        self._tell("collected")

    def note_banks(self) -> None:
        self._tell("banks")

    def _tell(self, event: str) -> None:
        for watcher in self.watchers:
            watcher(event)
