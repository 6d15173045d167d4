"""Find the smallest budget in which a program finishes with the right output."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from wkheap_sim.experiments.compare.budgets import (
    REFERENCE_BYTES,
    Budgets,
    Search,
    Strategy,
    smallest_success,
    virtual_limit_notes,
)
from wkheap_sim.experiments.compare.searching import Runs, complete_here
from wkheap_sim.runs.c_apps import CApp
from wkheap_sim.runs.result import SIDES
from wkheap_sim.runs.runner import Runner
from wkheap_sim.support.sizes import format_size
from wkheap_vm import Config


@dataclass(frozen=True)
class MinHeap:
    flat: Search
    compressed: Search
    notes: tuple[str, ...]
    sampled_live_bytes: int | None = None
    ample_cycles: int | None = None
    """Those of the flat heap with ample room."""
    ram_bytes: int | None = None
    """A C program's stack and static data, which it needs beside either heap. Java's are not modelled."""

    @property
    def capacity_gain(self) -> float | None:
        flat, compressed = self.flat.heap_bytes, self.compressed.heap_bytes
        return flat / compressed if flat and compressed else None

    def sram_bytes(self, search: Search) -> int | None:
        """All that a C program needs with that search's heap."""
        return (
            None
            if search.heap_bytes is None or self.ram_bytes is None
            else search.heap_bytes + self.ram_bytes
        )

    @property
    def sram_gain(self) -> float | None:
        flat, compressed = self.sram_bytes(self.flat), self.sram_bytes(self.compressed)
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
            "min_sram_bytes": {memory: self.sram_bytes(search) for memory, search in sides.items()},
            "sram_gain": self.sram_gain,
            "min_heap_trials": {memory: search.trial_rows() for memory, search in sides.items()},
        }


def find_min_heap(
    runner: Runner,
    config: Config,
    flat: Search | None = None,
    strategies: Mapping[str, Strategy] | None = None,
    *,
    sample_live: bool = False,
) -> MinHeap:
    """Search in this process. `flat` may be known already."""
    search = partial(_search_both, config, flat, strategies, sample_live)
    return complete_here(search, runner.at_stage("smallest heap"))


def min_heap_search(config: Config, *, sample_live: bool = False) -> Callable[[Runs], MinHeap]:
    """Of both memories, with every key of `config` fixed but the budget."""
    return partial(_search_both, config, None, None, sample_live)


def _search_both(
    config: Config,
    flat: Search | None,
    strategies: Mapping[str, Strategy] | None,
    sample_live: bool,
    runs: Runs,
) -> MinHeap:
    # The right output comes from an ample heap: in a tight one a program may catch
    # OutOfMemoryError and finish with less done.
    ample = replace(config, memory="flat", heap_bytes=max(REFERENCE_BYTES, config.heap_bytes))
    reference = runs.get(ample)
    ram_bytes = reference.app.ram_bytes if isinstance(reference.app, CApp) else None
    ample_size = format_size(ample.heap_bytes)
    searches = dict.fromkeys(SIDES, Search(None, {}))
    if reference.status != "ok":
        note = f"No smallest heap: in a flat heap of {ample_size} the program {reference.ending}."
        return MinHeap(
            searches["flat"], searches["compressed"], (*reference.gap_notes, note), ram_bytes=ram_bytes
        )

    notes = reference.gap_notes
    if reference.mishaps:
        notes.append(f"Even in a flat heap of {ample_size} the program {reference.mishaps}.")
    if isinstance(reference.app, CApp) and (allocator := reference.app.allocator):
        notes.append(f"Both heaps have {allocator}'s malloc. With another, the flat one may need less.")
    start_bytes = config.heap_bytes
    for memory in SIDES:
        known = flat if memory == "flat" else None
        strategy = strategies[memory] if strategies else smallest_success
        search = known or Budgets(runs, config, memory, reference).search(strategy, start_bytes)
        searches[memory] = search = replace(search, runs={})
        if search.heap_bytes is None:
            notes.append(
                f"No {memory} heap up to {format_size(max(search.trials))} gives the output of a flat heap"
                f" of {ample_size}: the program needs more, or its output depends on the heap."
            )
            break
        start_bytes = search.heap_bytes
        if isinstance(reference.app, CApp) and not reference.mishaps:
            least = runs.get(replace(config, memory=memory, heap_bytes=search.heap_bytes))
            if least.mishaps:
                notes.append(
                    f"In the smallest {memory} heap the program {least.mishaps}, and printed the same:"
                    " make sure that its output would show any work that it left out."
                )
        if search.failures_above:
            sizes = ", ".join(map(format_size, search.failures_above))
            notes.append(f"The {memory} heap fails at {sizes}, although a smaller one is enough.")
    live_bytes = None
    if sample_live and not isinstance(reference.app, CApp) and (flat_bytes := searches["flat"].heap_bytes):
        # Not in the ample heap, where a program that looks at its free memory may keep more.
        sampled = runs.get(replace(ample, heap_bytes=flat_bytes), sample_live=True)
        live_bytes = sampled.outcome.sampled_live_bytes
    found = MinHeap(
        **searches,
        notes=(),
        sampled_live_bytes=live_bytes,
        ample_cycles=reference.cycles["total"],
        ram_bytes=ram_bytes,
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
    return notes if found.compressed.is_at_floor else notes + virtual_limit_notes(found.capacity_gain, config)
