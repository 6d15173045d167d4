"""The seam between the VM and its memory. The VM knows no pages, and the memory no bytecode.

An `index` counts words from the start of the uncompressed heap (`layout.word_index`).
Words are signed 32-bit ints.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from wkheap_vm.layout import Form
from wkheap_vm.memory.meter import Meter, VirtualTime

Peek = Callable[[int, int], Sequence[int]]
"""Gives so many words from an index on."""


class HeapExhausted(Exception):
    """An allocation found no room, even after collecting. The heap is intact."""


class StoreFailed(Exception):
    """A store found no room, even in the reserves. Java has no such error, so the run must end."""


class Traffic(NamedTuple):
    """Words that crossed the memory port."""

    reads: int
    writes: int


class Mutator(Protocol):
    """What a memory needs from the program that runs on it."""

    virtual_time: VirtualTime

    def roots(self) -> Iterable[int]:
        """Every reference held outside the heap. Nulls and repeats may be among them."""

    def forget_dead(self, is_live: Callable[[int], bool]) -> None:
        """Drop weakly held references. Called after each marking, before anything moves."""

    def release_soft(self) -> bool:
        """Leave softly held references out of the next collection's roots. False if there are none."""

    def relocate(self, forward: Callable[[int], int]) -> None:
        """Replace each non-null reference held outside the heap with its new address."""

    def form_of(self, class_word: int) -> Form:
        """`KeyError` if there is no such class."""

    def handles_exhaustion(self) -> bool:
        """Whether the program means to go on after an allocation has failed."""

    def elapsed_cycles(self) -> int:
        """Cycles so far on bytecodes, word accesses and idling: all but the memory's own."""


class Usage(NamedTuple):
    """A memory at one moment."""

    cycle: int
    """Since the start of the run, idle time included."""
    objects_bytes: int
    """Dead or alive, uncompressed."""
    extent_bytes: int
    """What the watermark is the peak of."""
    banks: int
    stall_cycles: int


def footprint_parts(
    *, heap: int, reservations: int, cache_and_buffer: int = 0, table_and_masks: int = 0, other: int
) -> dict[str, int]:
    return {
        "heap": heap,
        "reservations": reservations,
        "cache_and_buffer": cache_and_buffer,
        "table_and_masks": table_and_masks,
        "other": other,
    }


@dataclass(frozen=True, kw_only=True)
class MemoryFigures:
    """What a memory measured over a run. docs/reference/measuring.md defines each figure."""

    allocation_cycles: int
    gc_cycles: int
    stall_cycles: int
    longest_pause_cycles: int
    gc_count: int
    allocated_bytes: int
    peak_live_bytes: int
    watermark_bytes: int
    footprint_bytes: int
    footprint_parts: Mapping[str, int]
    banks_total: int
    banks_peak_powered: int
    banks_mean_powered: float
    powered_byte_cycles: int
    reads: int = 0
    writes: int = 0
    hidden_cycles: int = 0
    gc_early_count: int = 0
    least_cache_pages: int = 0
    cache_misses: int = 0
    buffer_hits: int = 0
    pages_compressed: int = 0
    pages_decompressed: int = 0
    engine_cycles: int = 0
    alb_hits: int = 0
    alb_misses: int = 0
    repacks: int = 0
    bank_wakes: int = 0
    row_reads: int = 0
    """These three are the controller's own accesses to the banks, beside `reads` and `writes`."""
    row_writes: int = 0
    word_writes: int = 0
    busy_cycles: int = 0
    compressor_powered_cycles: int = 0
    decompressor_powered_cycles: int = 0
    decompressor_wakes: int = 0
    """The compressor's are `pages_compressed`."""


class Memory(Protocol):
    """A garbage-collected heap in a fixed SRAM budget.

    `allocate`, `collect` and `sleep` may move objects, and `allocate` may raise `HeapExhausted`.
    A store may collect and may raise `StoreFailed`, but never moves an object. A load does none of these.
    The VM charges the cycles of the words that it touches; the memory charges allocation, collection and
    stalls.
    """

    meter: Meter

    def allocate(self, header: int, class_word: int, length: int = 0) -> int:
        """Make an object of the size and the kind in `header`, and return its address.

        It starts as `Layout.head` says, and every other word is zero.
        """

    def load(self, index: int) -> int: ...

    def store(self, index: int, word: int) -> None: ...

    def load_object(self, index: int) -> object:
        """`load` for a word that goes straight to Python. Compiled, it saves making a new `int`."""

    def store_object(self, index: int, word: Any) -> None:
        """The same for `store`."""

    def store_part(self, index: int, word: int, select: int) -> None:
        """Store the bytes of `word` whose bits are set in `select`. That is one write."""

    def read(self, index: int, count: int) -> list[int]:
        """Load consecutive words."""

    def write(self, index: int, words: Sequence[int]) -> None:
        """Store consecutive words."""

    def collect(self) -> None: ...

    def sleep(self, cycles: int, pass_time: Callable[[], None]) -> None:
        """Every thread sleeps for so long, in `pass_time`. The memory may collect and save power first."""

    def free_bytes(self) -> int:
        """How much more can be allocated before the heap is full."""

    def usage(self) -> Usage:
        """For an observer: it changes no state and no figure."""

    def peeker(self) -> Peek:
        """`read` for an observer, good until the heap next changes."""

    def figures(self) -> MemoryFigures: ...
