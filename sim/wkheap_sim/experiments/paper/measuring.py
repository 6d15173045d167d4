"""The paper's evaluation, with every figure that it leaves out."""

import operator
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from wkheap_sim.experiments.compare.measuring import both_memories
from wkheap_sim.experiments.compare.min_heap import MinHeap, find_min_heap
from wkheap_sim.experiments.compare.result import OTHER_BYTECODE_CYCLES, Comparison
from wkheap_sim.experiments.paper.result import Evaluation
from wkheap_sim.experiments.paper.rows import PAPER_CODEC, Row, ablated_codecs, published_for
from wkheap_sim.runs.apps import App, as_app
from wkheap_sim.runs.backends import MODEL, SLOW_SIMULATORS, Backend, choose_backend
from wkheap_sim.runs.result import RunResult
from wkheap_sim.runs.runner import Runner
from wkheap_sim.support.files import StrPath
from wkheap_sim.support.notices import Progress
from wkheap_sim.support.parallel import map_in_parallel
from wkheap_sim.support.streams import RecordedInput
from wkheap_sim.workloads import WORKLOADS
from wkheap_sim.workloads.naming import bundled
from wkheap_vm import Config
from wkheap_vm.errors import SimulationError

KINDS = ("stand-in", "busy", "large", "loser")
PAPER_KEYS: dict[str, Any] = {"layout": "kvm", "growing_heap": False}
PAPER_DESIGN: dict[str, Any] = {"codec": "wk-heap", "frames_percent": 10, "least_cache_percent": 25}
"""Where our design for the paper's layout and its small heaps differs from the defaults."""
RTL_WORKLOAD = "stock"
SHORT_RTL_WORKLOAD = "noise"
"""For a slow simulator. It makes a thirteenth of the other's accesses."""


def paper(
    apps: Sequence[App | StrPath] = (),
    config: Config | None = None,
    *,
    heap_bytes: int | None = None,
    simulator: str | None = None,
    progress: Progress | None = None,
) -> Evaluation:
    """Measure programs as the paper did, on all the host's cores.

    Of `config`, `heap_bytes` is ignored, and `layout` and `growing_heap` give way to the paper's.
    Without one, the design is that for this layout: `wk-heap`, with a tenth of the budget as cache.
    The default programs are the five stand-ins and the busy, large and losing workloads. Without
    `heap_bytes`, each runs in the heap that the paper gave it, or else in its own. One compressed run is on
    the RTL: that of `stock` (of `noise` without Verilator), or else of the first program. All others are on
    the model. `wk` is measured beside `config.codec`.
    """
    apps = apps or [bundled(name) for kind in KINDS for name, each in WORKLOADS.items() if each.kind == kind]
    opened = list(dict.fromkeys(map(as_app, apps)))
    config = replace(config or Config(**PAPER_DESIGN), memory="compressed", **PAPER_KEYS)
    rtl = choose_backend("rtl", simulator)
    on_rtl = app_for_rtl(opened, rtl)
    tasks = [
        (
            app,
            replace(config, heap_bytes=heap_bytes or (published_for(app) or app).heap_bytes),
            rtl if app is on_rtl else MODEL,
        )
        for app in opened
    ]
    # The long searches come first, so that the short jobs fill the cores up to the end.
    jobs = [(job, *task) for job in (_search, _measure) for task in tasks]
    parts: list[Any] = map_in_parallel(operator.call, jobs, "measurements", progress)
    return Evaluation(config, tuple(map(_joined, parts[len(tasks) :], parts[: len(tasks)])))


def app_for_rtl(apps: Sequence[App], rtl: Backend) -> App:
    names = [SHORT_RTL_WORKLOAD, RTL_WORKLOAD] if rtl.simulator in SLOW_SIMULATORS else [RTL_WORKLOAD]
    return next((app for name in names for app in apps if app.is_bundled and app.name == name), apps[0])


def _search(app: App, config: Config, _: Backend) -> tuple[MinHeap, MinHeap]:
    """The smallest heaps with the configuration's codec, and with the paper's."""
    model = Runner(app, MODEL, RecordedInput(None), None)
    own = find_min_heap(model, config, sample_live=True)
    if config.codec == PAPER_CODEC:
        return own, own
    with_wk = find_min_heap(model, replace(config, codec=PAPER_CODEC), own.flat)
    return own, replace(with_wk, sampled_live_bytes=own.sampled_live_bytes)


def _measure(app: App, config: Config, backend: Backend) -> Row:
    """A row, but for its smallest heaps."""
    model = Runner(app, MODEL, RecordedInput(None), None)
    comparison = with_wk = _compare(replace(model, backend=backend), config)
    if backend != MODEL:
        on_rtl, on_model = comparison.compressed, model.run(config)
        if (on_rtl.outcome, on_rtl.output_sha256) != (on_model.outcome, on_model.output_sha256):
            raise SimulationError(f"{app.title} gives other results on the {backend} than on the model")
    ablations, rerun = {}, {}
    if comparison.comparable:
        ablations = {codec: _ablate(model, comparison.flat, codec) for codec in ablated_codecs(config)}
        for cost in OTHER_BYTECODE_CYCLES:
            ratios = _compare(model, replace(config, bytecode_cycles=cost)).ratios()
            rerun[str(cost)] = ratios["time_efficiency"]
    if config.codec != PAPER_CODEC:
        with_wk = Comparison(comparison.flat, model.run(replace(config, codec=PAPER_CODEC)))
    return Row(comparison, with_wk, ablations, rerun)


def _joined(row: Row, min_heaps: tuple[MinHeap, MinHeap]) -> Row:
    own, wk = min_heaps
    return replace(
        row, comparison=replace(row.comparison, min_heap=own), with_wk=replace(row.with_wk, min_heap=wk)
    )


def _compare(runner: Runner, config: Config) -> Comparison:
    flat, compressed = map(runner.run, both_memories(config))
    return Comparison(flat, compressed)


def _ablate(runner: Runner, flat: RunResult, codec: str) -> dict[str, float | None]:
    """A weak codec would run out of room and collect early, which lowers a watermark by itself.

    So it gets twice the SRAM, with the cache and the collection schedule of the real budget.
    """
    config = flat.config
    roomy = replace(
        config,
        memory="compressed",
        codec=codec,
        heap_bytes=2 * config.heap_bytes,
        schedule_bytes=config.heap_bytes,
        cache_pages=config.effective_cache_pages,
        buffer_pages=config.effective_buffer_pages,
    )
    ratios = Comparison(flat, runner.run(roomy)).ratios()
    return {key: ratios[key] for key in ("space_efficiency", "leakage_saved")}
