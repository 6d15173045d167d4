"""The address lookaside buffer as a model, equal to the RTL in answers and cycles."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from wkheap_vm.errors import SimulationError
from wkheap_vm.hardware.parameters import AlbConfig

COUNTER_BITS: Final = 32

HIT_CYCLES: Final = 1
MISS_CYCLES: Final = 3
"""With a table that answers in the cycle after it is asked, as an SRAM does."""
UPDATE_CYCLES: Final = 1

_NO_PAGE: Final = -1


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


class _Way:
    def __init__(self) -> None:
        self.page_number = _NO_PAGE
        self.used_at = 0
        """Later uses have higher numbers, and an empty way has 0."""

    def clear(self) -> None:
        self.page_number, self.used_at = _NO_PAGE, 0


class Alb:
    """A page's low bits pick its set, and a full set drops the entry least recently looked up or filled."""

    def __init__(self, config: AlbConfig) -> None:
        self._config = config
        self._set_mask = config.sets - 1
        self._sets = [[_Way() for _ in range(config.ways)] for _ in range(config.sets)]
        self._uses = 0
        self._entries: dict[int, int] = {}
        """Each page's latest. The ALB holds it while the page is in a set."""
        self._hits = 0
        self._misses = 0

    def holds(self, page_number: int) -> bool:
        return self._way_for(page_number).page_number == page_number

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
        if not self.forget(page_number):
            check_fits(self._config, page_number)
        return UPDATE_CYCLES

    def touch(self, page_number: int) -> bool:
        """A look-up or a fill, for a caller that knows the entry. Says whether the page was present."""
        way = self._way_for(page_number)
        was_present = way.page_number == page_number
        self._uses += 1
        way.page_number, way.used_at = page_number, self._uses
        return was_present

    def forget(self, page_number: int) -> bool:
        """`invalidate`, for a caller that knows the page to fit. Says whether it was present."""
        way = self._way_for(page_number)
        if was_present := way.page_number == page_number:
            way.clear()
        return was_present

    def flush(self) -> None:
        for ways in self._sets:
            for way in ways:
                way.clear()

    def alb_counters(self) -> AlbCounters:
        return AlbCounters(self._hits % (1 << COUNTER_BITS), self._misses % (1 << COUNTER_BITS))

    def _way_for(self, page_number: int) -> _Way:
        """The one that holds the page, or else the one that it would take."""
        ways = self._sets[page_number & self._set_mask]
        oldest = ways[0]
        for way in ways:
            if way.page_number == page_number:
                return way
            if way.used_at < oldest.used_at:
                oldest = way
        return oldest
