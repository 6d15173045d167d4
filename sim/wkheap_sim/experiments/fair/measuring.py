"""Search each program's fair operating point on each design, and run the points of its curves."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from wkheap_sim.experiments.campaign.running import open_campaign
from wkheap_sim.experiments.compare.budgets import Search
from wkheap_sim.experiments.compare.operating_point import budgets_at, fair_search
from wkheap_sim.experiments.compare.searching import Runs, together
from wkheap_sim.experiments.fair.result import FairComparison
from wkheap_sim.experiments.fair.rows import Design, Row
from wkheap_sim.experiments.ownership import Report
from wkheap_sim.runs.apps import App, as_app
from wkheap_sim.runs.clashes import inputs_of
from wkheap_sim.runs.result import RunResult
from wkheap_sim.support.files import StrPath
from wkheap_sim.support.notices import Progress
from wkheap_sim.support.sizes import KIB
from wkheap_sim.workloads import FAIR_SUITE
from wkheap_sim.workloads.naming import bundled
from wkheap_vm import Config
from wkheap_vm.codecs import RIVALS

FAIR_DESIGN: dict[str, Any] = {"bank_bytes": 16 * KIB, "repack_percent": 6, "slide_percent": 5}
"""Where our design for heaps of this size differs from the defaults. `make tune-fair` tries others."""

QUICK_BYTECODE_CYCLES = 5
"""A slow VM hides any memory system, so our design is also measured with this."""

SLOWEST_PERCENT = 50
"""Where the curves end."""

_CURVE_FACTORS = (0.8, 0.9, 0.95, 1.1, 1.4, 2)
"""Of the fair budget. The search's own trials fill in the rest."""


def fair(
    apps: Sequence[App | StrPath] = (),
    config: Config | None = None,
    *,
    rivals: bool = False,
    out: StrPath | None = None,
    jobs: int | None = None,
    scheduler: Any = None,
    progress: Progress | None = None,
) -> FairComparison:
    """Set `config` against the best flat heap on each program, by default those of the fair suite.

    The default is the fair design, which was tuned for the suite. It is also measured at 5 cycles a bytecode.
    `rivals` adds BDI, FPC, C-Pack and a codec in software, with every other key the same.
    All runs are on the model, and get no standard input. `out`, `jobs` and `scheduler` are as for `sweep`.
    """
    opened = list(dict.fromkeys(map(as_app, apps or [bundled(each.name) for each in FAIR_SUITE])))
    config = replace(config or Config(**FAIR_DESIGN), memory="compressed")
    configs = [config, replace(config, bytecode_cycles=QUICK_BYTECODE_CYCLES)]
    configs += [replace(config, codec=codec) for codec in RIVALS if rivals]
    searches = [
        (app, partial(_row, app, each, has_curves=each.bytecode_cycles == config.bytecode_cycles))
        for each in dict.fromkeys(configs)
        for app in opened
    ]
    if out is not None:
        Report.of_fair(out).check(inputs_of(opened))
    with open_campaign(out=out, jobs=jobs, scheduler=scheduler, progress=progress) as campaign:
        result = FairComparison(config, tuple(campaign.search(searches)))
        if out is not None:
            from wkheap_sim.experiments.fair import page  # Matplotlib is slow to import.

            page.write(result, Path(out))
    return result


def _row(app: App, config: Config, runs: Runs, *, has_curves: bool) -> Row:
    found = fair_search(config)(runs)
    sides = found.sides if has_curves else {}
    curves = together([partial(_curve, runs, config, *side) for side in sides.items()])
    return Row(
        app, Design(config.codec, config.bytecode_cycles), found, dict(zip(sides, curves, strict=True))
    )


def _curve(runs: Runs, config: Config, memory: str, search: Search) -> list[RunResult]:
    if search.run is None:
        return []
    budgets = budgets_at(runs, config, memory, SLOWEST_PERCENT).with_banks(search.run.config.bank_bytes)
    sizes = {round(search.run.config.heap_bytes * factor / KIB) * KIB for factor in _CURVE_FACTORS} - set(
        search.runs
    )
    further = [run for _, run in together([partial(budgets.attempt, size) for size in sorted(sizes)]) if run]
    return sorted([*search.runs.values(), *further], key=lambda run: run.config.heap_bytes)
