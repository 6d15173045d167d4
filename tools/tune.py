"""The sweep behind the design that `wkheap paper` measures: each other design changes it in one way.

All figures are by the model, with the paper's `layout` and no `growing_heap` unless a design sets them.
A design takes about a minute of one core.
"""

import argparse
from collections.abc import Iterator, Sequence
from statistics import fmean, geometric_mean
from typing import Any

from figures import LABEL, Figures, report

import wkheap_sim
from wkheap_sim import WORKLOADS, Config, InputError
from wkheap_sim.cli.arguments import parse_assignments
from wkheap_sim.cli.console import Console
from wkheap_sim.experiments.paper.measuring import PAPER_DESIGN, PAPER_KEYS
from wkheap_sim.support.parallel import map_in_parallel

DESIGNS = (
    "",
    "page_bytes=128",
    "page_bytes=512",
    "granule_bytes=16",
    "frames_percent=6",
    "frames_percent=14",
    "least_cache_percent=100",
    "replacement=fifo",
    "replacement=random",
    "buffer_pages=1",
    "alb_entries=16",
    "alb_entries=64",
    "repack_percent=25",
    "repack_percent=100",
    "early_restart=false",
    "overlap_compression=false",
)
STAND_INS = [name for name, each in WORKLOADS.items() if each.kind == "stand-in"]
BUSY = [name for name, each in WORKLOADS.items() if each.kind == "busy"]
CAPACITY_WORKLOAD = "tables"
"""Only one, since a run near its smallest heap is slow."""

COLUMNS = (
    ("design", LABEL),
    ("stand-ins: space eff.", ".3f"),
    ("time eff.", ".4f"),
    ("worst time eff.", ".4f"),
    ("leakage saved", ".1%"),
    ("ALB hits", ".0%"),
    ("busy: net space eff.", ".3f"),
    ("time eff.", ".3f"),
    (f"`{CAPACITY_WORKLOAD}`: capacity gain", ".2f"),
    ("time eff. there", ".2f"),
)


def measure(design: str) -> list[Any]:
    keys = PAPER_KEYS | PAPER_DESIGN | parse_assignments(design.split(",") if design else [])
    results = {}
    for name in STAND_INS + BUSY:
        keys["heap_bytes"] = WORKLOADS[name].heap_bytes
        comparison = wkheap_sim.compare(name, Config(**keys), min_heap=name == CAPACITY_WORKLOAD)
        if not comparison.comparable:
            raise InputError(f"with {design}, {name} did not finish with the right output")
        results[name] = comparison.to_dict()

    def of(names: Sequence[str], key: str) -> list[float]:
        return [results[name][key] for name in names]

    albs = [results[name]["compressed"]["alb"] for name in STAND_INS]
    return [
        f"`{design}`" if design else "the paper's experiment",
        geometric_mean(of(STAND_INS, "space_efficiency")),
        geometric_mean(of(STAND_INS, "time_efficiency")),
        min(of(STAND_INS, "time_efficiency")),
        fmean(of(STAND_INS, "leakage_saved")),
        fmean(alb["hits"] / (alb["hits"] + alb["misses"]) for alb in albs),
        geometric_mean(of(BUSY, "net_space_efficiency")),
        geometric_mean(of(BUSY, "time_efficiency")),
        results[CAPACITY_WORKLOAD]["capacity_gain"],
        results[CAPACITY_WORKLOAD]["min_heap_time_efficiency"],
    ]


def tables(options: argparse.Namespace, console: Console) -> Iterator[tuple[str, Figures]]:
    rows = map_in_parallel(measure, [(design,) for design in options.designs], "designs", console.progress)
    note = (
        "From `make tune`, by the model, with the paper's `layout` and no `growing_heap`."
        " Ratios are geometric means, each workload in its own budget."
    )
    yield "designs", Figures("Other designs for the paper's experiment", COLUMNS, rows, [note])


if __name__ == "__main__":
    import tune  # Workers find `measure` by its module's name.

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "designs", nargs="*", default=DESIGNS, metavar="KEY=VALUE,...", help="default: " + " ".join(DESIGNS)
    )
    report(parser, tune.tables)
