"""The plots of `wkheap fair`. Each takes the rows of every design at one cost of a bytecode."""

from collections.abc import Callable, Sequence
from itertools import cycle
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, LogLocator, MaxNLocator, NullLocator, PercentFormatter

from wkheap_sim.experiments.compare.fair import SPEED_PERCENT, joules_of
from wkheap_sim.experiments.fair.break_even import COSTS, FLAT_SIZES_BYTES, break_even_bytes, gains_by_size
from wkheap_sim.experiments.fair.rows import Row, by_design, mean_of
from wkheap_sim.reports.plots import BASELINE_COLOUR, finished, new_figure
from wkheap_sim.reports.text import printable
from wkheap_sim.runs.result import RunResult
from wkheap_sim.support.sizes import KIB, format_size

_FLAT = (BASELINE_COLOUR, "o")
_DESIGNS = (("#d55e00", "s"), ("#009e73", "^"), ("#cc79a7", "v"), ("#0072b2", "D"), ("#e69f00", "P"))
_COLUMNS = 3
_GUIDE: dict[str, Any] = {"color": "0.35", "linewidth": 0.8, "linestyle": "--"}
_LOWEST_SPEED = 0.75
_WIDEST_FACTOR = 2.2
"""A curve ends at so many times its fair budget."""


def sram_against_speed(rows: Sequence[Row], title: str) -> Figure:
    figure = _against_speed(rows, lambda _, run: run.config.heap_bytes / KIB, "SRAM budget, KiB", title)
    # One design may need many times the others' room.
    for axes in (axes for axes in figure.axes if axes.dataLim.x1 > 0):
        axes.set_xscale("log", base=2)
        axes.xaxis.set_major_locator(
            LogLocator(2, (1,) if axes.dataLim.x1 > 5 * axes.dataLim.x0 else (1, 1.5))
        )
        axes.xaxis.set_major_formatter("{x:g}")
        axes.xaxis.set_minor_locator(NullLocator())
        axes.autoscale(axis="x")
    return figure


def energy_against_speed(rows: Sequence[Row], title: str) -> Figure:
    def millijoules(row: Row, run: RunResult) -> float:
        return 1000 * (joules_of(run.config, run.outcome, row.fair.energy_technology) or float("nan"))

    label = f"the memory's energy in {rows[0].fair.energy_technology.name}, mJ"
    return _against_speed(rows, millijoules, label, title)


def gains(rows: Sequence[Row], title: str) -> Figure:
    groups = by_design(rows)
    names = [*(row.app.title for row in groups[rows[0].design]), "geometric mean"]
    figure = new_figure(3.6)
    axes = figure.add_subplot()
    width = 0.8 / len(groups)
    for number, ((design, own), (colour, _)) in enumerate(zip(groups.items(), cycle(_DESIGNS))):
        heights = [*(row.fair.capacity_gain for row in own), mean_of(own, "capacity_gain")]
        places = [place - 0.4 + (number + 0.5) * width for place in range(len(names))]
        bars = axes.bar(
            places, [each or 0 for each in heights], width, color=colour, label=_label(design.codec)
        )
        texts = ["none" if each is None else "" if number else f"{each:.2f}" for each in heights]
        axes.bar_label(bars, texts, fontsize="x-small", rotation=90 * bool(number), padding=2)
    axes.axhline(1, label="the best flat heap", **_GUIDE)
    axes.set_xticks(range(len(names)), map(printable, names), rotation=25, ha="right", parse_math=False)
    axes.set(ylabel="times less SRAM", axisbelow=True)
    axes.margins(x=0.01, y=0.08)
    return finished(figure, axes, title)


def pays(rows: Sequence[Row], title: str) -> Figure:
    """Of the first design."""
    own = by_design(rows)[rows[0].design]
    figure = new_figure(3.6)
    colour, marker = _DESIGNS[0]
    technologies = own[0].fair.area_technology, own[0].fair.energy_technology
    for axes, cost, technology in zip(figure.subplots(1, 2), COSTS, technologies, strict=True):
        is_area, by_size = cost == "area", gains_by_size(own, cost)
        curve = [gain if is_area else 1 - 1 / gain for gain in by_size.values()]
        axes.plot(list(by_size), curve, color=colour, label="the mean, scaled\nto each size" * is_area)
        measured = [
            (row.fair.flat.heap_bytes, row.fair.area_gain if is_area else row.fair.energy_saved)
            for row in own
        ]
        points = [each for each in measured if None not in each]
        sizes, heights = zip(*points, strict=True) if points else ((), ())
        axes.plot(
            sizes, heights, marker, color="0.2", fillstyle="none", label="a workload,\nas measured" * is_area
        )
        axes.axhline(int(is_area), label="the best flat heap" * is_area, **_GUIDE)
        if size := break_even_bytes(by_size):
            axes.axvline(size, color=colour, linewidth=0.8, linestyle=":")
            text, place = f" pays from {format_size(size)}", axes.get_xaxis_transform()
            axes.text(size, 0.03, text, transform=place, fontsize="small")
        if not points:
            axes.text(0.5, 0.75, "No workload has this figure.", transform=axes.transAxes, ha="center")
        shown = [*FLAT_SIZES_BYTES, *filter(None, sizes)]
        axes.set_xlim(min(shown) / 1.2, max(shown) * 1.2)
        axes.set_xscale("log", base=2)
        axes.xaxis.set_major_locator(LogLocator(base=4))
        axes.xaxis.set_major_formatter(FuncFormatter(lambda size, _: format_size(round(size))))
        axes.xaxis.set_minor_locator(NullLocator())
        if not is_area:
            axes.yaxis.set_major_formatter(PercentFormatter(1))
        axes.set_xlabel("the flat heap's budget")
        axes.set_ylabel(f"{'area gain' if is_area else 'energy saved'} in {_label(technology.name)}")
        axes.grid(alpha=0.3)
    return finished(figure, axes, title)


def _against_speed(
    rows: Sequence[Row], cost_of: Callable[[Row, RunResult], float], label: str, title: str
) -> Figure:
    """A panel for each program. A filled mark is the fair operating point."""
    programs = list(zip(*by_design(rows).values(), strict=True))
    columns = min(len(programs), _COLUMNS)
    lines = -(-len(programs) // columns)
    figure = new_figure(1.2 + 2.1 * lines)
    panels: list[Axes] = list(figure.subplots(lines, columns, sharey=True, squeeze=False).flat)
    for axes in panels[len(programs) :]:
        axes.remove()
    for axes, designs in zip(panels, programs, strict=False):
        series = [(designs[0], "flat", "flat", _FLAT)]
        series += [
            (row, "compressed", row.design.codec, style) for row, style in zip(designs, cycle(_DESIGNS))
        ]
        is_first = axes is panels[0]
        for row, memory, name, (colour, marker) in series:
            point = row.fair.sides[memory].run
            most_bytes = _WIDEST_FACTOR * (point.config.heap_bytes if point else 0)
            runs = [run for run in row.curves[memory] if run.config.heap_bytes <= most_bytes]
            costs, speeds = [cost_of(row, run) for run in runs], list(map(row.speed_of, runs))
            line: dict[str, Any] = {"markersize": 3, "fillstyle": "none", "linewidth": 1}
            axes.plot(costs, speeds, color=colour, marker=marker, label=_label(name) * is_first, **line)
            if point:
                axes.plot(cost_of(row, point), row.speed_of(point), marker, color=colour, markersize=6)
        axes.axhline(SPEED_PERCENT / 100, label="the fair speed" * is_first, **_GUIDE)
        axes.set_title(printable(designs[0].app.title), fontsize="small", parse_math=False)
        axes.margins(x=0.08)
        axes.xaxis.set_major_locator(MaxNLocator(5))
        axes.tick_params(labelsize="small")
        axes.grid(alpha=0.3)
    panels[0].set_ylim(_LOWEST_SPEED, 1.015)
    figure.supxlabel(_label(label), fontsize="medium")
    figure.supylabel("speed, against the ample flat heap", fontsize="medium")
    return finished(figure, panels[0], title)


def _label(text: str) -> str:
    """A user's codec or technology may have a name that would start a formula, or hide from the legend."""
    return printable(str(text)).replace("$", r"\$").lstrip("_")
