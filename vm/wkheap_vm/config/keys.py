"""The keys of `Config`, grouped by what they configure. Each has its rule, unit, default and text here.

`make docs` copies the docstrings into docs/reference/configuration.md, so links start from that page.
"""

from dataclasses import dataclass
from typing import Annotated, Any

from msgspec import Meta

from wkheap_vm.hardware.parameters import DEFAULT_CODEC, AlbEntries, AlbWays, Preferred
from wkheap_vm.layout import COMPACT, LAYOUTS
from wkheap_vm.support.rules import Switch, one_of, power_of_two, whole

MEMORIES = ("compressed", "flat")
MIN_HEAP_BYTES = 4096
MAX_HEAP_BYTES = 256 << 20

_Cost = Annotated[int, whole(0, 1_000_000, "cycles")]


@dataclass(frozen=True, kw_only=True)
class Budget:
    """Which heap runs, and in how much memory."""

    memory: Annotated[str, one_of(*MEMORIES)] = "compressed"
    """The compressed heap, or the flat one that it is measured against."""
    heap_bytes: Annotated[int, Meta(description="a whole number of bytes", extra={"unit": "bytes"})] = 1 << 16
    """All the SRAM, with tables and caches counted: from 4 KiB, or what the other keys need, to 256 MiB."""
    layout: Annotated[str, one_of(*LAYOUTS)] = COMPACT.name
    """How objects are [laid out](layouts.md): `kvm` has a header of three words, as Sun's KVM does.
    `compact` has one of one word, packed fields and Latin-1 strings."""


@dataclass(frozen=True, kw_only=True)
class Hardware:
    """The parts of the compressed memory."""

    codec: Annotated[Any, Meta(description="a codec's name")] = DEFAULT_CODEC
    """The [codec](codecs.md) that compresses pages. In Python it may be [a class](../guide/own-codec.md)."""
    page_bytes: Annotated[int, power_of_two(64, 4096, "bytes")] = Preferred(256)
    """How much is compressed at a time. If it is unset, a codec whose format fixes a size takes that."""
    granule_bytes: Annotated[int, power_of_two(8, 4096, "bytes")] = 8
    """A compressed page takes a whole number of these in the store. At most a page."""
    bank_bytes: Annotated[int, power_of_two(256, MAX_HEAP_BYTES, "bytes")] = 4096
    """How much SRAM is switched on or off at a time. The last bank may be short."""
    frames_percent: Annotated[int, whole(1, 50, "percent")] = 5
    """The share of the budget for uncompressed pages: the cache and the delayed buffer."""
    cache_pages: Annotated[int, whole(1, 1 << 16, "pages")] | None = None
    """The page cache at its largest: it grows to this while room is ample. `auto` is that share less the
    buffer, from 4 to 512 pages."""
    buffer_pages: Annotated[int, whole(0, 1 << 16, "pages")] | None = None
    """The delayed buffer: frames in which evicted dirty pages wait to be compressed. One of them is the spare
    that the next miss fills. `auto` is a fifth of that share, from 1 to 8 pages. With 0 there is still a
    spare, but no compression overlaps the program."""
    least_cache_percent: Annotated[int, whole(1, 100, "percent")] = 5
    """How far the cache shrinks before the memory refuses a write, but not below 4 pages. With 100 it never
    gives a frame back."""
    replacement: Annotated[str, one_of("clock", "fifo", "random")] = "clock"
    """How the hand that goes round the frames picks a victim. `clock` passes a page that was used since its
    last visit, `fifo` passes none, and `random` passes three in four, the same in every run."""
    early_restart: Switch = True
    """A single read is answered as soon as its word is in the frame. A burst or a write waits for the whole
    page. See [overlap](measuring.md#overlap)."""
    overlap_compression: Switch = True
    """A victim is written back after the miss is answered, in cycles that leave the memory port idle.
    Otherwise the miss waits for that."""
    alb_entries: AlbEntries | None = None
    """The address lookaside buffer (ALB), which saves reading a page's table entry from the banks. The
    budget pays for it. `alb_ways` times a power of two. `auto` is 16, but if both keys are `auto` the
    memory has a single entry, since more save it next to no time."""
    alb_ways: AlbWays | None = None
    """The ALB's associativity. A set replaces its least recently used entry. `auto` is 2 if they fit."""
    virtual_factor: Annotated[int, whole(1, 64, "budgets")] = 4
    """The uncompressed address space, which limits the capacity gain. At most 1 GiB."""


@dataclass(frozen=True, kw_only=True)
class Policy:
    """When memory is reclaimed, and what is set aside for that."""

    growing_heap: Switch = True
    """Either heap [collects at a multiple of its live data](../design/heap.md#the-growing-heap), and also
    before a long sleep. Otherwise it waits until the flat heap is full, as in the paper."""
    growth_percent: Annotated[int, whole(110, 10_000, "percent")] = 150
    """A growing heap collects when its objects reach this share of what the last collection left."""
    long_sleep_ms: Annotated[int, whole(1, 1 << 40, "milliseconds")] = 50
    """Before every thread sleeps for this long, a growing heap collects, and the flat one compacts. For ten
    times as long, the compressed one also shrinks its cache and repacks."""
    repack_percent: Annotated[int, whole(1, 100, "percent")] = 12
    """The share of the store that holes may take before blocks are moved together to close them. It is
    rounded to 32nds. Holes of up to four pages are always allowed."""
    slide_percent: Annotated[int, whole(0, 1000, "percent")] = 0
    """If not 0, the compressed heap [slides its objects together](../design/heap.md#compaction) once the
    holes among them reach this share of the live data, and half of the budget is in use."""
    schedule_bytes: Annotated[int, whole(0, MAX_HEAP_BYTES, "bytes")] = 0
    """If not 0, the compressed heap collects as often as a flat heap of this smaller size would."""
    mark_stack_entries: Annotated[int, whole(1, 1 << 16, "entries")] = 32
    """The collector's stack of objects to visit. The budget pays a word for each."""
    emergency_bytes: Annotated[int, whole(0, 1 << 20, "bytes")] = 1024
    """A reserve for the handler of an `OutOfMemoryError`. Unless it is 0, the compressed heap keeps at
    least two pages."""


@dataclass(frozen=True, kw_only=True)
class Costs:
    """What software is charged. The compressed memory's misses and commands take the cycles of its RTL."""

    bytecode_cycles: Annotated[int, whole(1, 1_000_000, "cycles")] = 20
    """A bytecode, as in a plain interpreter."""
    word_cycles: _Cost = 1
    """A heap word that the program touches or allocation zeroes, if it hits, and a page's flags that
    allocation looks at. What the memory does behind its ports is not charged by the word."""
    outside_wait_cycles: _Cost = 0
    """A word of a [map](../guide/flex-arrays.md) outside the heap, as a stall on top of `word_cycles`."""
    gc_word_cycles: _Cost = 2
    """A word that the collector touches, if it hits. A repack takes the hardware's own cycles."""
    allocate_cycles: _Cost = 10
    """An allocation, besides its words."""
    bank_wake_cycles: _Cost = 100
    """How long the hardware waits for a bank that it has switched on."""
    software_codec_cycles: _Cost = 20
    """A word of an [object pack](../guide/remote-objects.md) that is coded or decoded without the engines."""


@dataclass(frozen=True, kw_only=True)
class VM:
    """The Java machine's clock and limits."""

    clock_mhz: Annotated[int, whole(1, 100_000, "MHz")] = 100
    """Converts between cycles and the program's milliseconds."""
    time_slice_bytecodes: Annotated[int, whole(1, 1 << 24, "bytecodes")] = 5000
    """The length of a thread's turn."""
    max_stack_frames: Annotated[int, whole(16, 1_000_000, "frames")] = 10_000
    """A deeper call throws `StackOverflowError`."""
    max_cycles: Annotated[int, whole(0, 10**18, "cycles")] = 0
    """If not 0, stop the program once `cycles.total` passes this. `1e9` and `10M` work."""


@dataclass(frozen=True, kw_only=True)
class Checks:
    """For testing the heap itself."""

    collect_every_allocation: Switch = False
    """A stress test. The flat heap then also compacts each time."""
    verify_heap: Switch = False
    """After each collection, check the heap with a second walk that changes no figure."""
