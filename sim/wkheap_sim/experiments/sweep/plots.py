"""What each axis of a sweep does to space and to time."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import matplotlib
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, MaxNLocator

from wkheap_sim.experiments.sweep.rows import Point
from wkheap_sim.experiments.sweep.tables import spell
from wkheap_sim.reports.plots import new_figure
from wkheap_sim.reports.text import flatten, printable
from wkheap_sim.support.sizes import KIB

_RATIOS = {
    "space_efficiency": "space efficiency",
    "net_space_efficiency": "net space efficiency",
    "time_efficiency": "time efficiency",
}
_AMOUNTS = {
    "watermark_bytes": "watermark, KiB",
    "footprint_bytes": "footprint, KiB",
    "cycles.total": "total cycles",
}
_COLOURS = matplotlib.color_sequences["tab10"]
_MARKERS = "osD^v<>ph*"
_MAX_TICKS = 8
_LEGEND_LETTERS = 140

_Line = dict[Any, Mapping[str, float | None]]
"""A point's figures, by its value on the axis."""


def against_each_axis(points: Sequence[Point], title: str) -> dict[str, Figure]:
    """Of the compressed points, or failing those the flat. Ratios if every finished point has them."""
    own = [point for point in points if point.memory == "compressed"] or points
    finished = [point for point in own if point.status == "ok"]
    if not finished:
        return {}
    has_ratios = [bool(point.comparison and point.comparison.comparable) for point in finished]
    # Where only the compressed heap holds the program there are no ratios, and much of the interest.
    kinds = [_RATIOS] * any(has_ratios) + [_AMOUNTS] * (not all(has_ratios))
    places = [point.design | {"heap_bytes": point.heap_bytes} for point in own]
    figures = [_figures(point) for point in own]
    axes = {key: list(dict.fromkeys(place[key] for place in places)) for key in places[0]}
    varied = [key for key in axes if len(axes[key]) > 1]
    plots = {}
    for key in varied:
        lines: dict[str, _Line] = {}
        for place, each in zip(places, figures, strict=True):
            name = ", ".join(_words(other, place[other]) for other in varied if other != key)
            lines.setdefault(name, {})[place[key]] = each
        plots[f"by-{key.replace('_', '-')}"] = _against(
            key, axes[key], lines, kinds, f"The {own[0].memory} heap by {key}. {title}"
        )
    return plots


def _figures(point: Point) -> Mapping[str, float | None]:
    document = flatten(point.to_dict()) if point.status == "ok" else {}
    figures = {key: document.get(key) for key in _RATIOS | _AMOUNTS}
    return {key: value / KIB if value and key.endswith("_bytes") else value for key, value in figures.items()}


def _words(key: str, value: Any) -> str:
    return spell(key, value) if key in ("codec", "heap_bytes") else f"{key} {spell(key, value)}"


def _against(
    key: str, values: list[Any], lines: Mapping[str, _Line], kinds: Sequence[Mapping[str, str]], title: str
) -> Figure:
    """The values stand evenly spaced, in order, since they may be names or powers of two."""
    if all(type(value) is int for value in values):
        values = sorted(values)
    lines = {
        name: line for name, line in lines.items() if any(each["cycles.total"] for each in line.values())
    }
    is_few = len(lines) <= len(_COLOURS)
    columns = max(1, min(5, _LEGEND_LETTERS // (max(map(len, lines)) + 10)))
    figure = new_figure(0.6 + 2.4 * len(kinds) + 0.2 * (math.ceil(len(lines) / columns) if is_few else 1))
    panels = figure.subplots(len(kinds), 3, squeeze=False)
    places = list(range(len(values)))
    for panel, (name, label) in zip(
        panels.flat, (item for kind in kinds for item in kind.items()), strict=True
    ):
        # NaN breaks a line, which must not bridge a point that did not finish.
        heights = [[line.get(value, {}).get(name) or math.nan for value in values] for line in lines.values()]
        if is_few:
            for words, own, colour, marker in zip(lines, heights, _COLOURS, _MARKERS, strict=False):
                panel.plot(places, own, color=colour, marker=marker, fillstyle="none", label=words)
        else:  # As one path, which keeps the file small.
            panel.plot(
                [*places, math.nan] * len(heights),
                [height for own in heights for height in (*own, math.nan)],
                color=_COLOURS[0],
                marker="." if len(heights) * len(values) <= 2000 else "",
                linewidth=0.5,
                alpha=0.5,
                label=f"a line for each of {len(lines):,} combinations of the other axes",
            )
        step = math.ceil(len(values) / _MAX_TICKS)
        panel.set_xticks(
            places[::step], [spell(key, value) for value in values[::step]], rotation=30, ha="right"
        )
        panel.set(xlabel=key, ylabel=label, xlim=(-0.3, len(values) - 0.7))
        panel.grid(alpha=0.3)
        panel.yaxis.set_major_locator(MaxNLocator(5))
        if name == "cycles.total":
            panel.yaxis.set_major_formatter(EngFormatter())
        else:
            panel.ticklabel_format(axis="y", useOffset=False)
    figure.suptitle(printable(title), fontsize="medium", x=0.01, ha="left", parse_math=False)
    if any(lines):
        handles, labels = panels[0, 0].get_legend_handles_labels()
        figure.legend(
            handles, labels, loc="outside lower center", ncols=columns, frameon=False, fontsize="small"
        )
    return figure
