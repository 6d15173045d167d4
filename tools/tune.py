"""The sweep behind the compressed heap's defaults: each design changes them in one way.

    python tools/tune.py [KEY=VALUE[,KEY=VALUE]...]...

All figures are simulated, on the model. Ratios are geometric means, each workload in its own budget.
A design takes about a minute of one core.
"""

import argparse
import sys
from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean, geometric_mean

import wkheap_sim
from wkheap_sim import WORKLOADS, Comparison, Config, RunResult
from wkheap_sim.experiments.compare.min_heap import REFERENCE_BYTES
from wkheap_sim.reports.text import table
from wkheap_sim.support.parallel import map_in_parallel
from wkheap_sim.support.settings import parse_assignments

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
    "alb_entries=4",
    "alb_entries=64",
    "repack_percent=12",
    "repack_percent=100",
    "early_restart=false",
    "overlap_compression=false",
)
STAND_INS = [name for name, each in WORKLOADS.items() if each.kind == "stand-in"]
BUSY = [name for name, each in WORKLOADS.items() if each.kind == "busy"]
CAPACITY_WORKLOAD = "tables"
"""Only one, since a run near its smallest heap is slow."""
STEP_BYTES = 256


def edge_near(succeeds: Callable[[int], bool], guess_bytes: int) -> int:
    """A size that succeeds one step above one that fails. From a good guess it takes few runs."""
    step = 2 * STEP_BYTES
    low = high = guess_bytes
    if succeeds(guess_bytes):
        while succeeds(low := high - step):
            high, step = low, 2 * step
    else:
        while not succeeds(high := low + step):
            low, step = high, 2 * step
            if high > REFERENCE_BYTES:
                raise wkheap_sim.InputError("no heap is large enough for this design")
    while high - low > STEP_BYTES:
        middle = (low + high) // 2 // STEP_BYTES * STEP_BYTES
        low, high = (low, middle) if succeeds(middle) else (middle, high)
    return high


def run(name: str, design: str, heap_bytes: int | None = None) -> RunResult:
    keys = parse_assignments(design.split(",") if design else [])
    keys["heap_bytes"] = heap_bytes or WORKLOADS[name].heap_bytes
    return wkheap_sim.run(name, Config(**keys))


def succeeds(name: str, design: str, heap_bytes: int) -> bool:
    return run(name, design, heap_bytes).status == "ok"


def smallest_heap(design: str, guess_bytes: int) -> int:
    return edge_near(partial(succeeds, CAPACITY_WORKLOAD, design), guess_bytes)


def measure(design: str, flat: dict[str, RunResult], flat_bytes: int) -> list[str]:
    comparisons = {name: Comparison(flat[name], run(name, design)) for name in flat}
    if failed := [name for name, comparison in comparisons.items() if not comparison.comparable]:
        raise wkheap_sim.InputError(
            f"with {design}, {', '.join(failed)} did not finish with the right output"
        )

    def ratios(names: Sequence[str], key: str) -> list[float]:
        return [comparisons[name].ratios()[key] for name in names]

    gain = flat_bytes / smallest_heap(design, flat_bytes * 4 // 5 // STEP_BYTES * STEP_BYTES)
    return [
        design or "the defaults",
        f"{geometric_mean(ratios(STAND_INS, 'space_efficiency')):.3f}",
        f"{geometric_mean(ratios(STAND_INS, 'time_efficiency')):.4f}",
        f"{min(ratios(STAND_INS, 'time_efficiency')):.4f}",
        f"{fmean(ratios(STAND_INS, 'leakage_saved')):.1%}",
        f"{geometric_mean(ratios(BUSY, 'net_space_efficiency')):.3f}",
        f"{geometric_mean(ratios(BUSY, 'time_efficiency')):.3f}",
        f"{gain:.2f}",
    ]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("designs", nargs="*", default=DESIGNS, help="default: " + " ".join(DESIGNS))
    designs = parser.parse_args().designs
    flat = {name: run(name, "memory=flat") for name in STAND_INS + BUSY}
    flat_bytes = smallest_heap("memory=flat", WORKLOADS[CAPACITY_WORKLOAD].heap_bytes // 2)
    shown = set()

    def progress(line: str) -> None:
        if line not in shown:
            shown.add(line)
            print(line, file=sys.stderr)

    rows = map_in_parallel(measure, [(design, flat, flat_bytes) for design in designs], "designs", progress)
    heading = [
        ["", "stand-ins:", "", "", "", "busy:", "", f"{CAPACITY_WORKLOAD}:"],
        ["design", "space", "time", "worst time", "leakage saved", "net space", "time", "capacity gain"],
    ]
    print(table(heading + rows))


if __name__ == "__main__":
    import tune  # Workers find `measure` by its module's name.

    try:
        tune.main()
    except wkheap_sim.InputError as error:
        sys.exit(f"wkheap: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
