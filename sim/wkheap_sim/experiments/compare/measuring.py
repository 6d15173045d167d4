"""Set the compressed heap against the flat one, in the same SRAM budget."""

from dataclasses import replace
from typing import BinaryIO

from wkheap_sim.experiments.compare.min_heap import min_heap_search
from wkheap_sim.experiments.compare.operating_point import check_is_java, fair_search
from wkheap_sim.experiments.compare.result import Comparison
from wkheap_sim.experiments.compare.rounds import complete_on_all_cores
from wkheap_sim.runs.apps import AnyApp, as_any_app
from wkheap_sim.runs.backends import choose_backend, choose_soc_backend
from wkheap_sim.runs.c_apps import CApp
from wkheap_sim.runs.result import SIDES
from wkheap_sim.runs.runner import Runner, note_idle_rtl
from wkheap_sim.runs.soc_runner import note_java_keys
from wkheap_sim.support.files import StrPath
from wkheap_sim.support.notices import Progress
from wkheap_sim.support.streams import RecordedInput
from wkheap_vm import Config


def both_memories(config: Config) -> list[Config]:
    """Flat, then compressed. Both are checked before either is run."""
    return [replace(config, memory=memory) for memory in SIDES]


def compare(
    app: AnyApp | StrPath,
    config: Config | None = None,
    *,
    min_heap: bool = False,
    fair: bool = False,
    backend: str | None = None,
    simulator: str | None = None,
    stdin: BinaryIO | None = None,
    progress: Progress | None = None,
) -> Comparison:
    """Run a program on the flat and on the compressed heap; `config.memory` is ignored.

    With `min_heap`, also search for each memory's smallest budget, and with `fair` for the smallest in which
    it keeps 90% of the best flat heap's speed. Each takes some 30 more runs, on all cores.
    Every run reads the same bytes from `stdin`. Other arguments and errors are those of `run`.
    A C program runs as in `run_soc`, and has no `fair` comparison.
    """
    app = as_any_app(app)
    config = config or Config(heap_bytes=app.heap_bytes)
    configs = both_memories(config)
    if fair:
        check_is_java(app)
    if isinstance(app, CApp):
        chosen = choose_soc_backend(backend, simulator)
        chosen.check(configs[-1])
        note_java_keys([config])
    else:
        chosen = choose_backend(backend, simulator)
    runner = Runner(app, chosen, RecordedInput(stdin), progress)
    flat, compressed = map(runner.run, configs)
    note_idle_rtl([compressed])
    asked = {
        "min_heap": min_heap and min_heap_search(config, sample_live=True),
        "fair": fair and fair_search(config),
    }
    searches = {key: search for key, search in asked.items() if search}
    found = complete_on_all_cores(list(searches.values()), runner)
    return Comparison(flat, compressed, **dict(zip(searches, found, strict=True)))
