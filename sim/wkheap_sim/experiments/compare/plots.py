"""Plots of flat and compressed runs, which the pages of `sweep` and `paper` show."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, FuncFormatter, LogLocator, MaxNLocator, NullLocator

from wkheap_sim.reports.plots import BASELINE_COLOUR, finished, new_figure
from wkheap_sim.reports.text import printable
from wkheap_sim.runs.c_apps import CApp
from wkheap_sim.runs.result import RunResult
from wkheap_sim.runs.tables import STATUS_WORDS
from wkheap_sim.support.sizes import KIB, format_size

# Colour, marker, and the height of the lane above the curves that holds runs which did not finish.
_STYLES = {"flat": (BASELINE_COLOUR, "o", 0.95), "compressed": ("#d55e00", "s", 0.89)}
_UNFINISHED_MARKERS = {
    "out_of_memory": "x",
    "too_small": "|",
    "failed": "^",
    "cycle_limit": ">",
    "invalid": "_",
    "error": "v",
    "crashed": "*",
}
_PART_COLOURS = ("#9fb8c9", "#009e73", "#e69f00", "#cc3d7a", "#555555")
_CYCLE_PARTS = {
    "bytecode": "bytecodes",
    "processor": "processor",
    "memory": "heap accesses",
    "gc": "collection",
    "stall": "stalls",
}
_FOOTPRINT_PARTS = {
    "heap": "objects or blocks, with holes",
    "reservations": "reservations",
    "cache_and_buffer": "cache and buffer",
    "table_and_masks": "table and masks",
    "other": "ALB, free lists, mark stack",
}
_MAX_TICKS, _MAX_LEVEL_TICKS = 10, 5


class Trial(NamedTuple):
    memory: str
    heap_bytes: int
    status: str
    cycles: int | None

    @classmethod
    def of(cls, run: RunResult) -> "Trial":
        cycles = run.cycles["total"] if run.status == "ok" else None
        return cls(run.config.memory, run.config.heap_bytes, run.status, cycles)


def cycles_against_heap(trials: Sequence[Trial], title: str) -> Figure:
    figure = new_figure(3.6)
    axes = figure.add_subplot()
    highest = max((trial.cycles for trial in trials if trial.cycles), default=1)
    for memory, (colour, marker, lane) in _STYLES.items():
        own = sorted((trial for trial in trials if trial.memory == memory), key=lambda trial: trial[:3])
        # NaN breaks the line, which must not bridge a size that failed.
        heights = [trial.cycles or float("nan") for trial in own]
        sizes = [trial.heap_bytes for trial in own]
        dashes = "--" if memory == "flat" else "-"
        axes.plot(sizes, heights, dashes, color=colour, marker=marker, fillstyle="none", label=memory)
        for status, mark in _UNFINISHED_MARKERS.items():
            if unfinished := [trial.heap_bytes for trial in own if trial.status == status]:
                axes.plot(
                    unfinished,
                    [lane] * len(unfinished),
                    transform=axes.get_xaxis_transform(),
                    color=colour,
                    marker=mark,
                    markeredgewidth=2,
                    linestyle="none",
                    label=f"{memory}: {STATUS_WORDS[status]}",
                )

    sizes = sorted({trial.heap_bytes for trial in trials})
    axes.set_xscale("log", base=2)
    axes.set_xlim(max(sizes[0], 1) / 1.15, sizes[-1] * 1.15)
    if len(sizes) <= _MAX_TICKS:
        axes.set_xticks(sizes)
    else:
        axes.xaxis.set_major_locator(LogLocator(base=2, subs=(1, 1.5) if sizes[-1] < 40 * sizes[0] else (1,)))
    axes.xaxis.set_major_formatter(FuncFormatter(lambda size, _: format_size(round(size))))
    axes.xaxis.set_minor_locator(NullLocator())
    axes.tick_params("x", labelrotation=30 if len(sizes) > _MAX_LEVEL_TICKS else 0)
    axes.set_ylim(0, highest * 1.25)
    if any(trial.status != "ok" for trial in trials):
        axes.axhspan(highest * 1.06, highest * 1.25, color="0.92", zorder=0)
    axes.yaxis.set_major_formatter(EngFormatter())
    axes.set(xlabel="heap size (SRAM budget, log scale)", ylabel="total cycles")
    return finished(figure, axes, title)


def cycle_breakdown(runs: Mapping[str, RunResult], title: str) -> Figure:
    """A bar for each run, under its label, in per cent of its own total."""
    shares = {
        words: [100 * run.cycles[part] / max(run.cycles["total"], 1) for run in runs.values()]
        for part, words in _CYCLE_PARTS.items()
        if all(part in run.cycles for run in runs.values())
    }
    totals = [EngFormatter(places=2)(run.cycles["total"]) for run in runs.values()]
    return _stacked_bars(list(runs), shares, totals, "% of the run's cycles", title)


def footprint_breakdown(runs: Mapping[str, RunResult], title: str) -> Figure:
    """A bar for each run, under its label, in per cent of its own budget."""
    are_c = all(isinstance(run.app, CApp) for run in runs.values())
    labels = _FOOTPRINT_PARTS | ({"other": "ALB, free lists"} if are_c else {})
    shares = {
        words: [
            100 * run.outcome.memory.footprint_parts[part] / run.config.heap_bytes for run in runs.values()
        ]
        for part, words in labels.items()
    }
    totals = [format_size(run.outcome.memory.footprint_bytes) for run in runs.values()]
    return _stacked_bars(list(runs), shares, totals, "% of the budget at the footprint's peak", title)


def over_time(runs: Sequence[RunResult], title: str) -> Figure:
    """Occupancy above and powered banks below, for runs of one program in one budget."""
    figure = new_figure(4.4)
    upper, lower = figure.subplots(2, sharex=True, height_ratios=(2, 1))
    config = runs[0].config
    cycles_per_second = config.clock_mhz * 1e6
    for run in runs:
        memory, samples = run.config.memory, run.timeline.samples
        colour, _, lane = _STYLES[memory]
        seconds = [sample.cycle / cycles_per_second for sample in samples]
        # The flat heap's lines are broad and pale, so that they show where the others lie on them.
        line = {"color": colour, "drawstyle": "steps-post", "alpha": 0.45 if memory == "flat" else 1}
        width = 3 if memory == "flat" else 1.3
        upper.plot(
            seconds, [s.extent_bytes / KIB for s in samples], lw=width, label=f"{memory}: extent", **line
        )
        objects = [sample.objects_bytes / KIB for sample in samples]
        upper.plot(seconds, objects, ":", lw=0.7 * width, label=f"{memory}: objects in use", **line)
        lower.plot(seconds, [sample.banks for sample in samples], lw=width, **line)
        if starts := [start / cycles_per_second for start, _ in run.timeline.collections]:
            upper.plot(
                starts,
                [lane] * len(starts),
                "v",
                markersize=4,
                transform=upper.get_xaxis_transform(),
                color=colour,
                label=f"{memory}: collections ({run.outcome.memory.gc_count:,})",
            )
    upper.axhline(config.heap_bytes / KIB, color="0.3", linewidth=0.8, linestyle="--", label="budget")
    upper.set(ylabel="KiB", ylim=(0, upper.get_ylim()[1] * 1.15))
    lower.set(ylabel="banks powered", ylim=(0, runs[0].outcome.memory.banks_total * 1.1), xlim=(0, None))
    lower.set_xlabel(f"time at {config.clock_mhz} MHz, idle time included")
    lower.xaxis.set_major_formatter(EngFormatter("s"))
    lower.yaxis.set_major_locator(MaxNLocator(4, integer=True))
    lower.grid(alpha=0.3)
    return finished(figure, upper, title)


def _stacked_bars(
    labels: Sequence[str], parts: Mapping[str, Sequence[float]], totals: Sequence[str], unit: str, title: str
) -> Figure:
    figure = new_figure(max(1.2 + 0.22 * len(labels), 1.9))
    axes = figure.add_subplot()
    rows, ends = range(len(labels)), [0.0] * len(labels)
    for (name, widths), colour in zip(parts.items(), _PART_COLOURS, strict=False):
        axes.barh(rows, widths, left=ends, color=colour, label=name)
        ends = [end + width for end, width in zip(ends, widths, strict=True)]
    for row, end, total in zip(rows, ends, totals, strict=True):
        axes.annotate(total, (end, row), (3, 0), textcoords="offset points", va="center", fontsize="small")
    axes.set_yticks(rows, [printable(label) for label in labels], parse_math=False, fontsize="small")
    axes.set(xlim=(0, 114), ylim=(len(labels) - 0.4, -0.6))
    axes.set_axisbelow(True)
    axes.set(xlabel=f"{unit}, with the total beside it", xticks=range(0, 101, 20))
    return finished(figure, axes, title)
