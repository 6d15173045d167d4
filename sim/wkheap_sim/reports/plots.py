"""Plots, as SVG text that can stand inside a web page."""

import io
from collections.abc import Sequence

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, NullLocator

from wkheap_sim.experiments.sweeps import Point
from wkheap_sim.reports.text import STATUS_WORDS
from wkheap_sim.sizes import format_size

# Colour, marker, and the height of the lane above the curves that holds runs which did not finish.
_STYLES = {"flat": ("#0072b2", "o", 0.95), "compressed": ("#d55e00", "s", 0.89)}
_UNFINISHED_MARKERS = {"out_of_memory": "x", "too_small": "|", "failed": "^"}
_MAX_TICKS = 16


def cycles_against_heap(points: Sequence[Point], source: str, plot_id: str) -> str:
    """Plot one program's points. `plot_id` keeps apart the SVG ids of the plots on one page."""
    figure = Figure(figsize=(9, 4), layout="constrained")
    axes = figure.add_subplot()
    highest = 1
    for memory, (colour, marker, lane) in _STYLES.items():
        own = [point for point in points if point.memory == memory]
        cycles = [p.result.cycles["total"] if p.result and p.status == "ok" else None for p in own]
        highest = max([highest, *filter(None, cycles)])
        # NaN breaks the line, which must not bridge a size that failed.
        heights = [float("nan") if total is None else total for total in cycles]
        sizes = [point.heap_bytes for point in own]
        axes.plot(sizes, heights, color=colour, marker=marker, fillstyle="none", label=memory)
        for status, mark in _UNFINISHED_MARKERS.items():
            if unfinished := [point.heap_bytes for point in own if point.status == status]:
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

    sizes = sorted({point.heap_bytes for point in points})
    ticks = sizes[:: -(-len(sizes) // _MAX_TICKS)]
    axes.set_xscale("log", base=2)
    axes.set_xlim(max(sizes[0], 1) / 1.15, sizes[-1] * 1.15)
    axes.set_xticks(ticks, [format_size(size) for size in ticks], rotation=45, ha="right")
    axes.xaxis.set_minor_locator(NullLocator())
    axes.set_ylim(0, highest * 1.25)
    if any(point.status != "ok" for point in points):
        axes.axhspan(highest * 1.06, highest * 1.25, color="0.92", zorder=0)
    axes.yaxis.set_major_formatter(EngFormatter())
    axes.set(xlabel="heap size (SRAM budget)", ylabel="total cycles")
    axes.set_title(source, fontsize="medium", loc="left")
    axes.grid(alpha=0.3)
    figure.legend(loc="outside right center", frameon=False)
    return _svg(figure, plot_id)


def _svg(figure: Figure, plot_id: str) -> str:
    for number, artist in enumerate(figure.findobj()):
        artist.set_gid(f"{plot_id}-{number}")
    text = io.StringIO()
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": plot_id}):
        figure.savefig(text, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    return text.getvalue()[text.getvalue().index("<svg") :]
