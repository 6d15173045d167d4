"""Find the fair comparison's operating point: each memory's smallest budget at one speed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from wkheap_sim.experiments.compare.budgets import (
    REFERENCE_BYTES,
    Budgets,
    Search,
    Trial,
    lowest_edge,
    virtual_limit_notes,
)
from wkheap_sim.experiments.compare.fair import (
    FLAT_BANK_SIZES_BYTES,
    SPEED_PERCENT,
    Fair,
    energy_technology_of,
    least_energy,
)
from wkheap_sim.experiments.compare.searching import Runs, together
from wkheap_sim.experiments.compare.sharing import COMPRESSED_ONLY
from wkheap_sim.runs.apps import AnyApp
from wkheap_sim.runs.c_apps import CApp
from wkheap_sim.runs.result import SIDES, RunResult
from wkheap_sim.support.sizes import format_size
from wkheap_vm import Config
from wkheap_vm.errors import InputError, Message

_OF_THE_DESIGN = (*COMPRESSED_ONLY, "codec", "page_bytes", "bank_bytes")


def check_is_java(app: AnyApp) -> None:
    if isinstance(app, CApp):
        text = (
            "`fair` needs Java, as it is against the VM's best layout and collector: for {}, use `min_heap`"
        )
        raise InputError(Message(text, app.name))


def best_flat(config: Config) -> Config:
    """With ample room, which makes it the reference. No key of the compressed heap's design can weaken it."""
    return replace(
        config,
        **{key: getattr(Config, key) for key in _OF_THE_DESIGN},
        memory="flat",
        heap_bytes=max(REFERENCE_BYTES, config.heap_bytes),
        layout="compact",
        growing_heap=True,
    )


def fair_search(config: Config) -> Callable[[Runs], Fair]:
    """`config` is the compressed heap's, but for its budget. Both memories get a growing heap."""
    return partial(_search_both, config)


def budgets_at(runs: Runs, config: Config, memory: str, speed_percent: int) -> Budgets:
    """One side's, in which a trial is stopped once it falls short of that share of the reference's speed."""
    own = alike = ample = best_flat(config)
    if memory == "compressed":
        own = replace(config, memory="flat", heap_bytes=ample.heap_bytes, growing_heap=True, schedule_bytes=0)
        # Identity hashes and object packs depend on these, and so may what a program prints.
        alike = replace(ample, layout=config.layout, codec=config.codec, page_bytes=config.page_bytes)
    reference, model = together(
        [partial(runs.get, each, sample_live=each == ample) for each in (ample, alike)]
    )
    most_cycles = reference.cycles["total"] * 100 // speed_percent
    limited = replace(own, max_cycles=min(most_cycles, config.max_cycles or most_cycles))
    return Budgets(runs, limited, memory, model)


def _search_both(config: Config, runs: Runs) -> Fair:
    budgets = together([partial(budgets_at, runs, config, memory, SPEED_PERCENT) for memory in SIDES])
    reference = budgets[0].reference
    ample_size = format_size(reference.config.heap_bytes)
    notes = reference.gap_notes
    if failed := next((each.reference for each in budgets if each.reference.status != "ok"), None):
        notes.append(f"No fair figures: in a flat heap of {ample_size} the program {failed.ending}.")
        return Fair(reference, Search(None, {}), Search(None, {}), tuple(notes))

    if reference.mishaps:
        notes.append(f"Even in a flat heap of {ample_size} the program {reference.mishaps}.")
    live_bytes = reference.outcome.sampled_live_bytes or 0
    parts: list[Callable[[], Any]] = [
        partial(_search_flat, budgets[0], live_bytes),
        partial(budgets[1].search, lowest_edge, live_bytes),
    ]
    (flat, by_bank), compressed = together(parts)
    for memory, search in zip(SIDES, (flat, compressed), strict=True):
        if search.heap_bytes is None:
            notes.append(
                f"No fair figures: no {memory} heap up to {format_size(max(search.trials))} gives the"
                f" reference's output at {SPEED_PERCENT}% of its speed."
            )
        elif search.is_at_floor:
            notes.append(f"The program fits the smallest {memory} heap that the configuration accepts.")
    found = Fair(reference, flat, compressed, (), by_bank)
    return replace(found, search_notes=(*notes, *virtual_limit_notes(found.capacity_gain, config)))


def _search_flat(budgets: Budgets, start_bytes: int) -> tuple[Search, tuple[RunResult, ...]]:
    """With its runs for each size of bank. The search's own is the one that takes the least energy."""
    search = budgets.search(lowest_edge, start_bytes)
    if (heap_bytes := search.heap_bytes) is None:
        return search, ()
    sizes = [size for size in FLAT_BANK_SIZES_BYTES if size < heap_bytes or size == budgets.config.bank_bytes]
    attempts = together([partial(budgets.with_banks(size).attempt, heap_bytes) for size in sizes])
    by_bank = tuple(run for _, run in attempts if run)
    best = least_energy(by_bank, energy_technology_of(budgets.reference.app))
    assert best, "the search's own run is among them"
    trials = search.trials | {heap_bytes: Trial("ok", best.cycles["total"])}
    return Search(heap_bytes, trials, {heap_bytes: best}), by_bank
