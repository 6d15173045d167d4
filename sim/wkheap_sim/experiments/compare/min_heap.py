"""Find the smallest budget in which a program finishes with the right output."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from wkheap_sim.runs.result import SIDES, RunResult
from wkheap_sim.runs.runner import Runner
from wkheap_sim.support.sizes import KIB, MIB, format_size
from wkheap_vm import Config
from wkheap_vm.errors import InputError

REFERENCE_BYTES = 16 * MIB
MIN_STEP_BYTES = 256
STEPS_PER_OCTAVE = 64
NEIGHBOURS = 3
NEAR_VIRTUAL_FACTOR = 0.9
"""The search's grid and the gaps between objects can keep a gain a little short of `virtual_factor`."""

Strategy = Callable[[Callable[[int], bool], int, int], int | None]
"""Chooses the sizes to try, as `smallest_success` does."""


def smallest_success(succeeds: Callable[[int], bool], start_bytes: int, limit_bytes: int) -> int | None:
    """Search sizes below `limit_bytes` for the smallest that succeeds, asking for each at most once.

    Bisection finds an edge. Fragmentation and the timing of collections can make a smaller heap succeed
    where a larger one failed, so the search then walks down until `NEIGHBOURS` sizes in a row fail, and
    tries as many above. All sizes lie on one grid, whatever `start_bytes` is.
    """
    known: dict[int, bool] = {}

    def fits(size_bytes: int) -> bool:
        if size_bytes not in known:
            known[size_bytes] = size_bytes >= KIB and succeeds(size_bytes)
        return known[size_bytes]

    high = 1 << (min(start_bytes, limit_bytes // 2) - 1).bit_length()
    while not fits(high):
        high *= 2
        if high >= limit_bytes:
            return None
    while fits(high // 2):
        high //= 2
    low = high // 2
    while high - low > _step_bytes(low):
        middle = (low + high) // 2
        low, high = (low, middle) if fits(middle) else (middle, high)

    below, failures = high, 0
    while failures < NEIGHBOURS:
        below -= _step_bytes(below - 1)
        high, failures = (below, 0) if fits(below) else (high, failures + 1)
    above = high
    for _ in range(NEIGHBOURS):
        above += _step_bytes(above)
        fits(above)
    return high


def _step_bytes(size_bytes: int) -> int:
    """The distance from a size to the next on the grid: at most 1/64 of it, down to 256 bytes."""
    return max(MIN_STEP_BYTES, (1 << size_bytes.bit_length()) // 2 // STEPS_PER_OCTAVE)


class Trial(NamedTuple):
    status: str
    """As a sweep's point has it. Finishing otherwise than the reference counts as one of the failures."""
    cycles: int | None = None


@dataclass(frozen=True)
class Search:
    """One memory's search: the answer, and each size tried."""

    heap_bytes: int | None
    trials: dict[int, Trial]

    @property
    def cycles(self) -> int | None:
        return None if self.heap_bytes is None else self.trials[self.heap_bytes].cycles

    @property
    def is_at_floor(self) -> bool:
        """Whether the next smaller size was refused by the configuration, and never tried on the program."""
        below = [size for size in self.trials if size < (self.heap_bytes or 0)]
        return bool(below) and self.trials[max(below)].status == "too_small"

    @property
    def failures_above(self) -> list[int]:
        smallest = self.heap_bytes
        return sorted(
            size for size, trial in self.trials.items() if smallest and size > smallest and not trial.cycles
        )


@dataclass(frozen=True)
class MinHeap:
    flat: Search
    compressed: Search
    notes: tuple[str, ...]
    sampled_live_bytes: int | None = None
    ample_cycles: int | None = None
    """Those of the flat heap with ample room."""

    @property
    def capacity_gain(self) -> float | None:
        flat, compressed = self.flat.heap_bytes, self.compressed.heap_bytes
        return flat / compressed if flat and compressed else None

    @property
    def time_efficiency(self) -> float | None:
        """With each memory in its own smallest heap."""
        flat, compressed = self.flat.cycles, self.compressed.cycles
        return flat / compressed if flat and compressed else None

    @property
    def time_efficiency_ample(self) -> float | None:
        """A flat heap that only just holds the program is slow too, which flatters `time_efficiency`."""
        ample, compressed = self.ample_cycles, self.compressed.cycles
        return ample / compressed if ample and compressed else None

    def to_dict(self) -> dict[str, Any]:
        sides = {"flat": self.flat, "compressed": self.compressed}
        return {
            "sampled_live_bytes": self.sampled_live_bytes,
            "min_heap_bytes": {memory: search.heap_bytes for memory, search in sides.items()},
            "min_heap_cycles": {memory: search.cycles for memory, search in sides.items()},
            "capacity_gain": self.capacity_gain,
            "min_heap_time_efficiency": self.time_efficiency,
            "min_heap_time_efficiency_ample": self.time_efficiency_ample,
            "min_heap_trials": {
                memory: [
                    {"heap_bytes": size, "ok": trial.status == "ok", "cycles": trial.cycles}
                    for size, trial in sorted(search.trials.items())
                ]
                for memory, search in sides.items()
            },
        }


def find_min_heap(
    runner: Runner,
    config: Config,
    flat: Search | None = None,
    strategies: Mapping[str, Strategy] | None = None,
    *,
    sample_live: bool = False,
) -> MinHeap:
    """Search both memories, with every key of `config` fixed but the budget. `flat` may be known already."""
    # The right output comes from an ample heap: in a tight one a program may catch
    # OutOfMemoryError and finish with less done.
    ample = replace(config, memory="flat", heap_bytes=max(REFERENCE_BYTES, config.heap_bytes))
    reference = runner.at_stage("reference").run(ample)
    ample_size = format_size(ample.heap_bytes)
    searches = dict.fromkeys(SIDES, Search(None, {}))
    if reference.status != "ok":
        note = f"No smallest heap: in a flat heap of {ample_size} the program {reference.ending}."
        return MinHeap(searches["flat"], searches["compressed"], (*reference.gap_notes, note))

    notes = reference.gap_notes
    if reference.mishaps:
        notes.append(f"Even in a flat heap of {ample_size} the program {reference.mishaps}.")
    start_bytes = config.heap_bytes
    for memory in SIDES:
        known = flat if memory == "flat" else None
        strategy = strategies[memory] if strategies else smallest_success
        searches[memory] = search = known or _search(runner, config, memory, start_bytes, reference, strategy)
        if search.heap_bytes is None:
            notes.append(
                f"No {memory} heap up to {format_size(max(search.trials))} gives the output of a flat heap"
                f" of {ample_size}: the program needs more, or its output depends on the heap."
            )
            break
        start_bytes = search.heap_bytes
        if search.failures_above:
            sizes = ", ".join(map(format_size, search.failures_above))
            notes.append(f"The {memory} heap fails at {sizes}, although a smaller one is enough.")
    live_bytes = None
    if sample_live and (flat_bytes := searches["flat"].heap_bytes):
        # Not in the ample heap, where a program that looks at its free memory may keep more.
        sampled = runner.at_stage("live data").run(replace(ample, heap_bytes=flat_bytes), sample_live=True)
        live_bytes = sampled.outcome.sampled_live_bytes
    found = MinHeap(
        **searches, notes=(), sampled_live_bytes=live_bytes, ample_cycles=reference.cycles["total"]
    )
    return replace(found, notes=(*notes, *_limits(found, config)))


def _limits(found: MinHeap, config: Config) -> list[str]:
    """Say where it is the configuration, and not the program's data, that sets the capacity gain."""
    if found.capacity_gain is None:
        return []
    notes = []
    at_floor = [memory for memory in SIDES if getattr(found, memory).is_at_floor]
    if len(at_floor) == len(SIDES):
        notes.append(
            "The capacity gain says nothing of the program:"
            " it fits the smallest heaps that the configuration accepts."
        )
    elif at_floor:
        notes.append(
            f"The capacity gain is only {'an upper' if at_floor == ['flat'] else 'a lower'} bound:"
            f" the program fits the smallest {at_floor[0]} heap that the configuration accepts."
        )
    if (
        not found.compressed.is_at_floor
        and found.capacity_gain >= NEAR_VIRTUAL_FACTOR * config.virtual_factor
    ):
        notes.append(
            f"The capacity gain is at or near its limit, virtual_factor, which is {config.virtual_factor}:"
            " a larger one may give more."
        )
    return notes


def _search(
    runner: Runner, config: Config, memory: str, start_bytes: int, reference: RunResult, strategy: Strategy
) -> Search:
    trials: dict[int, Trial] = {}

    def succeeds(heap_bytes: int) -> bool:
        trials[heap_bytes] = Trial("too_small")
        try:
            sized = replace(config, memory=memory, heap_bytes=heap_bytes)
        except InputError:  # Too small for the configuration's cache, tables or banks.
            return False
        result = runner.at_stage(f"smallest heap, trial {len(trials)}").run(sized)
        if result.behaviour == reference.behaviour:
            trials[heap_bytes] = Trial("ok", result.cycles["total"])
            return True
        status = "out_of_memory" if result.outcome.ran_out_of_memory else "failed"
        trials[heap_bytes] = Trial(status if result.status == "ok" else result.status)
        return False

    return Search(strategy(succeeds, start_bytes, reference.config.heap_bytes), trials)
