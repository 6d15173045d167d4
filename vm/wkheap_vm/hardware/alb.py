"""The address lookaside buffer as a model, equal to the RTL in answers and cycles."""

from collections import deque
from collections.abc import Sequence
from typing import Final, NamedTuple

from wkheap_vm.errors import SimulationError
from wkheap_vm.hardware.parameters import AlbConfig

COUNTER_BITS: Final = 32

HIT_CYCLES: Final = 1
MISS_CYCLES: Final = 3
"""With a table that answers in the cycle after it is asked, as an SRAM does."""
UPDATE_CYCLES: Final = 1


class Lookup(NamedTuple):
    entry: int
    hit: bool
    cycles: int


class AlbCounters(NamedTuple):
    hits: int
    misses: int


def check_fits(config: AlbConfig, page_number: int, entry: int = 0) -> None:
    """Refuse what the RTL's ports would silently cut short."""
    if page_number >> config.page_number_bits:
        raise SimulationError(f"page {page_number} does not fit the ALB's {config.page_number_bits} bits")
    if entry >> config.entry_bits:
        raise SimulationError(f"table entry {entry:#x} does not fit the ALB's {config.entry_bits} bits")


class Alb:
    """A page's low bits pick its set, and a full set drops the entry least recently looked up or filled."""

    def __init__(self, config: AlbConfig) -> None:
        self._config = config
        self._set_mask = config.sets - 1
        self._sets: list[deque[int]] = [deque(maxlen=config.ways) for _ in range(config.sets)]
        """The page numbers in each set, oldest first."""
        self._entries: dict[int, int] = {}
        """Each page's latest. The ALB holds it while the page is in a set."""
        self._hits = 0
        self._misses = 0

    def holds(self, page_number: int) -> bool:
        return page_number in self._sets[page_number & self._set_mask]

    def lookup(self, page_number: int, table: Sequence[int]) -> Lookup:
        if self.holds(page_number):
            self.touch(page_number)
            self._hits += 1
            return Lookup(self._entries[page_number], True, HIT_CYCLES)
        self.fill(page_number, table[page_number])
        self._misses += 1
        return Lookup(table[page_number], False, MISS_CYCLES)

    def fill(self, page_number: int, entry: int) -> int:
        check_fits(self._config, page_number, entry)
        self.touch(page_number)
        self._entries[page_number] = entry
        return UPDATE_CYCLES

    def invalidate(self, page_number: int) -> int:
        pages = self._sets[page_number & self._set_mask]
        if page_number in pages:
            pages.remove(page_number)
        else:
            check_fits(self._config, page_number)
        return UPDATE_CYCLES

    def touch(self, page_number: int) -> bool:
        """A look-up or a fill, for a caller that knows the entry. Says whether the page was present."""
        pages = self._sets[page_number & self._set_mask]
        was_present = page_number in pages
        if was_present:
            pages.remove(page_number)
        pages.append(page_number)
        return was_present

    def flush(self) -> None:
        for pages in self._sets:
            pages.clear()

    def alb_counters(self) -> AlbCounters:
        return AlbCounters(self._hits % (1 << COUNTER_BITS), self._misses % (1 << COUNTER_BITS))
