"""The paper's evaluation, on the bundled workloads, with every figure that it leaves out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean, geometric_mean
from typing import Any, NamedTuple

from wkheap_sim.apps import App, open_app
from wkheap_sim.backends import MODEL, Backend, choose_backend
from wkheap_sim.experiments.comparisons import OTHER_BYTECODE_CYCLES, Comparison
from wkheap_sim.experiments.min_heap import find_min_heap
from wkheap_sim.experiments.parallel import map_in_parallel
from wkheap_sim.experiments.runs import SIDES, Progress, Runner, RunResult, document_header
from wkheap_sim.names import resolve_name
from wkheap_sim.streams import RecordedInput
from wkheap_sim.workloads import WORKLOADS
from wkheap_vm import Config


class Published(NamedTuple):
    program: str
    space_efficiency: float
    time_efficiency: float


PUBLISHED = {
    "email-viewer": Published("EmailViewer", 2.05, 0.99),
    "http-demo": Published("HTTP demo", 1.80, 1.00),
    "stock": Published("Stock", 2.50, 0.99),
    "audio-demo": Published("Audiodemo", 2.20, 1.00),
    "many-balls": Published("Manyballs", 2.09, 1.00),
}
"""Kato and Lo's table, by the workload that stands in for each program, at the same heap size."""

KINDS = ("stand-in", "busy", "large", "loser")
ABLATIONS = ("none", "zero-page", "zero-word")
RTL_WORKLOAD = "stock"


@dataclass(frozen=True)
class Row:
    name: str
    comparison: Comparison
    ablations: dict[str, dict[str, float | None]]
    """Ratios by codec, the configuration's own last, all under one collection schedule."""
    time_efficiency_rerun_at: dict[str, float | None]
    """By the cost of a bytecode, from runs of their own."""

    def to_dict(self) -> dict[str, Any]:
        published = PUBLISHED.get(self.name)
        return {
            "workload": self.name,
            "kind": WORKLOADS[self.name].kind,
            "paper": published._asdict() if published else None,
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

    def stand_in_means(self) -> dict[str, float] | None:
        """Geometric means of the ratios and plain means of the savings. None unless all five have figures."""
        rows = [row for row in self.rows if row.name in PUBLISHED and row.comparison.comparable]
        if len(rows) < len(PUBLISHED):
            return None
        ratios = [row.comparison.ratios() for row in rows]
        means = dict.fromkeys(("space_efficiency", "net_space_efficiency", "time_efficiency"), geometric_mean)
        return {key: mean([each[key] for each in ratios]) for key, mean in means.items()} | {
            key: fmean(each[key] for each in ratios) for key in ("leakage_saved", "leakage_saved_always_on")
        }

    def to_dict(self) -> dict[str, Any]:
        rows = [row.to_dict() for row in self.rows]
        return document_header() | {"stand_in_means": self.stand_in_means(), "rows": rows}


def paper(
    workloads: Sequence[str] = (),
    config: Config | None = None,
    *,
    simulator: str | None = None,
    progress: Progress | None = None,
) -> Evaluation:
    """Measure bundled workloads, each in its own heap size, on all the host's cores.

    The default is the five stand-ins and the busy, large and losing programs. The compressed run of
    `stock`, or else of the first workload, is on the RTL; all others are on the model.
    """
    names = list(dict.fromkeys(resolve_name("workload", name, WORKLOADS) for name in workloads))
    names = names or [name for kind in KINDS for name, each in WORKLOADS.items() if each.kind == kind]
    config = replace(config or Config(), memory="compressed")
    rtl, on_rtl = choose_backend("rtl", simulator), RTL_WORKLOAD if RTL_WORKLOAD in names else names[0]
    apps = map(open_app, names)
    tasks = [
        (app, replace(config, heap_bytes=app.heap_bytes), rtl if app.name == on_rtl else MODEL)
        for app in apps
    ]
    return Evaluation(config, tuple(map_in_parallel(_measure, tasks, "workloads", progress)))


def _measure(app: App, config: Config, backend: Backend) -> Row:
    model = Runner(app, MODEL, RecordedInput(None), None)
    comparison = _compare(replace(model, backend=backend), config)
    ablations, rerun = {}, {}
    if comparison.comparable:
        ablations = {codec: _ablate(model, comparison.flat, codec) for codec in (*ABLATIONS, config.codec)}
        for cost in OTHER_BYTECODE_CYCLES:
            ratios = _compare(model, replace(config, bytecode_cycles=cost)).ratios()
            rerun[str(cost)] = ratios["time_efficiency"]
    return Row(app.name, replace(comparison, min_heap=find_min_heap(model, config)), ablations, rerun)


def _compare(runner: Runner, config: Config) -> Comparison:
    flat, compressed = (runner.run(replace(config, memory=side)) for side in SIDES)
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
