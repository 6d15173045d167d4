"""One program's row of the evaluation, and the paper's own row for it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, geometric_mean
from typing import Any, NamedTuple

from wkheap_sim.experiments.compare.result import Comparison
from wkheap_sim.runs.apps import App
from wkheap_sim.support.sizes import KIB
from wkheap_sim.workloads import WORKLOADS
from wkheap_vm import Config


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

PAPER_CODEC = "wk"
ABLATIONS = ("none", "zero-page", "zero-word", PAPER_CODEC)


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
        app = self.comparison.flat.app
        assert isinstance(app, App)
        return app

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


def headline(rows: Sequence[Row]) -> list[Row]:
    """Those that are set beside the paper's: the stand-ins and the user's own programs."""
    return [row for row in rows if published_for(row.app) or not row.app.is_bundled]


def means_of(comparisons: Sequence[Comparison]) -> dict[str, float] | None:
    """Geometric for ratios and plain for savings. None unless all have figures."""
    if not comparisons or not all(each.comparable for each in comparisons):
        return None
    ratios = [each.ratios() for each in comparisons]
    geometric = ("space_efficiency", "net_space_efficiency", "time_efficiency")
    return {key: geometric_mean(each[key] for each in ratios) for key in geometric} | {
        key: fmean(each[key] for each in ratios) for key in ("leakage_saved", "leakage_saved_always_on")
    }


def ablated_codecs(config: Config) -> list[str]:
    return list(dict.fromkeys((*ABLATIONS, config.codec)))
