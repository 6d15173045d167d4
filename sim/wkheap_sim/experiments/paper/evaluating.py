"""The paper's evaluation, with every figure that it leaves out."""

import operator
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean, geometric_mean
from typing import Any, NamedTuple

from wkheap_sim.experiments.compare.comparing import OTHER_BYTECODE_CYCLES, Comparison, both_memories
from wkheap_sim.experiments.compare.min_heap import MinHeap, find_min_heap
from wkheap_sim.runs.apps import App, StrPath, as_app
from wkheap_sim.runs.backends import MODEL, Backend, choose_backend
from wkheap_sim.runs.running import Progress, Runner, RunResult, document_header
from wkheap_sim.support.parallel import map_in_parallel
from wkheap_sim.support.sizes import KIB
from wkheap_sim.support.streams import RecordedInput
from wkheap_sim.workloads import WORKLOADS
from wkheap_sim.workloads.naming import bundled
from wkheap_vm import Config
from wkheap_vm.errors import SimulationError


class Published(NamedTuple):
    program: str
    heap_bytes: int
    space_efficiency: float
    time_efficiency: float


PUBLISHED = {
    r".*\bEmailViewer": Published("EmailViewer", 256 * KIB, 2.05, 0.99),
    r"example\.http\..*": Published("HTTP demo", 64 * KIB, 1.80, 1.00),
    r"example\.stock\..*": Published("Stock", 64 * KIB, 2.50, 0.99),
    r"example\.audiodemo\..*": Published("Audiodemo", 64 * KIB, 2.20, 1.00),
    r"example\.manyballs\..*": Published("Manyballs", 32 * KIB, 2.09, 1.00),
}
"""Kato and Lo's table, by a pattern for the MIDlet's class in Sun's jars."""

KINDS = ("stand-in", "busy", "large", "loser")
PAPER_CODEC = "wk"
ABLATIONS = ("none", "zero-page", "zero-word", PAPER_CODEC)
RTL_WORKLOAD = "stock"


def published_for(app: App) -> Published | None:
    """The paper's row for a stand-in, or for the program itself."""
    if app.is_bundled:
        wanted = WORKLOADS[app.name].stands_in_for
        return next((row for row in PUBLISHED.values() if row.program == wanted), None)
    main_class = app.program.main_class
    return next((row for pattern, row in PUBLISHED.items() if re.fullmatch(pattern, main_class)), None)


@dataclass(frozen=True)
class Row:
    comparison: Comparison
    with_wk: Comparison
    """The same with the paper's codec."""
    ablations: dict[str, dict[str, float | None]]
    """Ratios by codec, the configuration's own last, all under one collection schedule."""
    time_efficiency_rerun_at: dict[str, float | None]
    """By the cost of a bytecode, from runs of their own."""

    @property
    def app(self) -> App:
        return self.comparison.flat.app

    @property
    def name(self) -> str:
        return self.app.title

    def to_dict(self) -> dict[str, Any]:
        published, wk = published_for(self.app), self.with_wk
        return {
            "workload": self.name,
            "kind": WORKLOADS[self.app.name].kind if self.app.is_bundled else "yours",
            "paper": published._asdict() if published else None,
            "wk": {**wk.ratios(), **(wk.min_heap.to_dict() if wk.min_heap else {}), "notes": wk.notes},
            "ablations": self.ablations,
            "time_efficiency_rerun_at": self.time_efficiency_rerun_at,
            **self.comparison.to_dict(),
        }


@dataclass(frozen=True)
class Evaluation:
    config: Config
    rows: tuple[Row, ...]

    @property
    def exit_status(self) -> int:
        return max(row.comparison.exit_status for row in self.rows)

    @property
    def headline_rows(self) -> list[Row]:
        """Those that are set beside the paper's: the stand-ins and the user's own programs."""
        return [row for row in self.rows if published_for(row.app) or not row.app.is_bundled]

    def means(self) -> dict[str, float] | None:
        return _means([row.comparison for row in self.headline_rows])

    def wk_means(self) -> dict[str, float] | None:
        return _means([row.with_wk for row in self.headline_rows])

    def to_dict(self) -> dict[str, Any]:
        rows = [row.to_dict() for row in self.rows]
        return document_header() | {"means": self.means(), "wk_means": self.wk_means(), "rows": rows}

    def __repr__(self) -> str:
        from wkheap_sim.experiments.paper.tables import paper_summary  # The reports import this module.

        return paper_summary(self)


def _means(comparisons: Sequence[Comparison]) -> dict[str, float] | None:
    """Geometric for ratios and plain for savings. None unless all have figures."""
    if not comparisons or not all(each.comparable for each in comparisons):
        return None
    ratios = [each.ratios() for each in comparisons]
    geometric = ("space_efficiency", "net_space_efficiency", "time_efficiency")
    return {key: geometric_mean(each[key] for each in ratios) for key in geometric} | {
        key: fmean(each[key] for each in ratios) for key in ("leakage_saved", "leakage_saved_always_on")
    }


def paper(
    apps: Sequence[App | StrPath] = (),
    config: Config | None = None,
    *,
    heap_bytes: int | None = None,
    simulator: str | None = None,
    progress: Progress | None = None,
) -> Evaluation:
    """Measure programs as the paper did, on all the host's cores. `config.heap_bytes` is ignored.

    The default is the five stand-ins and the busy, large and losing workloads. Without `heap_bytes`, each
    runs in the heap that the paper gave it, or else in its own. The compressed run of `stock`, or else of
    the first program, is on the RTL; all others are on the model. `wk` is measured beside `config.codec`.
    """
    apps = apps or [bundled(name) for kind in KINDS for name, each in WORKLOADS.items() if each.kind == kind]
    opened = list(dict.fromkeys(map(as_app, apps)))
    config = replace(config or Config(), memory="compressed")
    rtl = choose_backend("rtl", simulator)
    on_rtl = next((app for app in opened if app.is_bundled and app.name == RTL_WORKLOAD), opened[0])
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


def ablated_codecs(config: Config) -> list[str]:
    return list(dict.fromkeys((*ABLATIONS, config.codec)))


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
