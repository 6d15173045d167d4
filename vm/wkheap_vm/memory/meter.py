"""A memory's account of time and power."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from wkheap_vm.config import Config


class Meter:
    """Sorts the memory's cycles into collection and stalls, and integrates the powered banks over time."""

    def __init__(self, config: Config, program_cycles: Callable[[], int]) -> None:
        """`program_cycles` gives the time that has passed on everything that is not charged here."""
        self._config = config
        self.program_cycles = program_cycles
        self.allocation_cycles = 0
        """What each object costs to make and to zero. That is no stall and no pause."""
        self.cycles = 0
        """Add a cost here. It is a stall unless a collection is under way."""
        self.hidden_cycles = 0
        """The engines' work that passed while the program ran on."""
        self.gc_cycles = 0
        self.gc_count = 0
        self.longest_pause_cycles = 0
        self.watchers: list[Callable[[str], None]] = []
        """Told of `collecting`, `collected` and `banks` as they happen."""

        self.banks_total = -(-config.heap_bytes // config.bank_bytes)
        self.banks_peak_powered = 0
        self.banks = 0
        self._powered_bytes = 0
        self._since = 0
        self._bank_cycles = 0
        self._byte_cycles = 0

    @property
    def stall_cycles(self) -> int:
        return self.cycles - self.gc_cycles

    @property
    def now_cycle(self) -> int:
        return self.program_cycles() + self.allocation_cycles + self.cycles

    def wait_until(self, cycle: int) -> int:
        """Stall for hidden work, unless it is done. Returns the cycle that it then is."""
        program_cycles = self.program_cycles  # Python is slow to call an attribute that is no method.
        now = program_cycles() + self.allocation_cycles + self.cycles
        if now >= cycle:
            return now
        self.cycles += cycle - now
        self.hidden_cycles -= cycle - now
        return cycle

    def hide(self, cycles: int) -> int:
        """Let work go on beside the program, from now. Returns the cycle in which it is done."""
        self.hidden_cycles += cycles
        program_cycles = self.program_cycles
        return program_cycles() + self.allocation_cycles + self.cycles + cycles

    def end_pause(self, began: int) -> None:
        """Note that the program has waited since `cycles` read `began`."""
        if self.cycles - began > self.longest_pause_cycles:
            self.longest_pause_cycles = self.cycles - began

    @contextmanager
    def collector_work(self) -> Iterator[None]:
        """Book everything charged inside, the engines' cycles included, to the collector."""
        began = self.cycles
        yield
        self.gc_cycles += self.cycles - began
        self.end_pause(began)

    @contextmanager
    def collection(self) -> Iterator[None]:
        self.gc_count += 1
        self._tell("collecting")
        with self.collector_work():
            yield
        self._tell("collected")

    def power(self, banks: int, *, last_bank: bool) -> None:
        """Say how many banks are on from now. The last one is short if the budget ends inside it."""
        config = self._config
        powered_bytes = banks * config.bank_bytes
        if last_bank:
            powered_bytes -= -config.heap_bytes % config.bank_bytes
        if self.banks:  # The first banks are on from the start, before the program's clock exists.
            self._integrate()
            self.cycles += max(0, banks - self.banks) * config.bank_wake_cycles
        self.banks, self._powered_bytes = banks, powered_bytes
        self.banks_peak_powered = max(self.banks_peak_powered, banks)
        self._tell("banks")

    def mean_powered_banks(self) -> float:
        self._integrate()
        return self._bank_cycles / self._since if self._since else float(self.banks)

    def powered_byte_cycles(self) -> int:
        self._integrate()
        return self._byte_cycles

    def _tell(self, event: str) -> None:
        for watcher in self.watchers:
            watcher(event)

    def _integrate(self) -> None:
        now = self.now_cycle
        self._bank_cycles += self.banks * (now - self._since)
        self._byte_cycles += self._powered_bytes * (now - self._since)
        self._since = now
