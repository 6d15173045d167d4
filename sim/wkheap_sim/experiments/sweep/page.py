"""The page of a sweep."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure

from wkheap_sim.experiments.compare import plots
from wkheap_sim.experiments.compare.fair import SPEED_PERCENT
from wkheap_sim.experiments.ownership import SWEEP_OVERVIEW, Report
from wkheap_sim.experiments.sweep import tables
from wkheap_sim.experiments.sweep.plots import (
    against_each_axis,
    gains_against_each_axis,
    means_against_each_axis,
)
from wkheap_sim.experiments.sweep.result import Sweep
from wkheap_sim.experiments.sweep.rows import Point
from wkheap_sim.reports.page import Section, render_page
from wkheap_sim.runs.c_apps import CApp
from wkheap_sim.runs.soc_runner import JAVA_KEYS
from wkheap_sim.support.sizes import format_size

_MAX_BARS = 40


def write(result: Sweep, out: Path) -> list[Path]:
    document = result.to_dict()
    return Report(out, "sweep").write(document, document["points"], sweep_files(result))


def sweep_files(result: Sweep) -> dict[str, str]:
    source = result.source
    sections = [_section(points, result.source_of(points), result.searches) for points in result.by_app()]
    if result.searches and len(sections) > 1:
        sections.insert(0, _overview(result))
    in_c = [isinstance(point.app, CApp) for point in result.points]
    config = {
        key: ", ".join(tables.spell(key, value) for value in values)
        for key, values in ({"page_bytes": _page_sizes(result)} | result.axes | _limits(result)).items()
        if not (all(in_c) and key in JAVA_KEYS and len(values) == 1)
    }
    values = {"config": config, "searches": result.searches, "speed_percent": SPEED_PERCENT}
    values |= {"has_c": any(in_c), "has_java": not all(in_c)}
    title = "Flat against compressed heap" if any(in_c) else "Flat against compressed Java heap"
    return render_page("experiments/sweep/page.html.jinja", title, source, sections, **values)


def _page_sizes(result: Sweep) -> tuple[int, ...]:
    """Unless it is set, each codec brings its own."""
    return tuple(dict.fromkeys(point.config.page_bytes for point in result.points if point.config))


def _limits(result: Sweep) -> dict[str, tuple[int, ...]]:
    """Where `max_cycles` is 0, a C program brings its own."""
    limits = (
        limit or (point.app.max_cycles if isinstance(point.app, CApp) else 0)
        for limit in result.axes["max_cycles"]
        for point in result.points
    )
    return {"max_cycles": tuple(dict.fromkeys(limits))}


def _overview(result: Sweep) -> Section:
    title = f"Geometric means of {len(result.by_app()):,} programs: {result.source}"
    shown = [tables.summary_table(kind, result.source, result.points) for kind in result.searches]
    figures: dict[str, Figure] = {}
    for kind in result.searches:
        figures |= means_against_each_axis(kind, result.points, title)
    return Section(SWEEP_OVERVIEW, shown, figures)


def _section(points: Sequence[Point], source: str, searches: Sequence[str]) -> Section:
    name = points[0].app.title
    title = f"{name}: {source}"
    shown = [tables.points_table(f"Every point: {source}", points)]
    if any(point.status == "ok" for point in points):
        shown.append(tables.more_table("More figures of the points that finished", points))
    if tables.is_long(points):
        shown.insert(0, tables.best_table("The best points", points))
    if points[0].design:
        figures = against_each_axis(points, title)
    else:
        trials = [
            plots.Trial.of(p.result) if p.result else plots.Trial(p.memory, p.heap_bytes, p.status, None)
            for p in points
        ]
        figures = {"cycles": plots.cycles_against_heap(trials, title)}
    for kind in reversed(searches):
        shown.insert(0, tables.search_table(kind, title, points))
        figures = gains_against_each_axis(kind, points, title) | figures
    return Section(name, shown, figures | _of_single_runs(points, source))


def _of_single_runs(points: Sequence[Point], source: str) -> dict[str, Figure]:
    finished = [point for point in points if point.status == "ok"]
    if not finished:
        return {}
    name, keys, pair = points[0].app.title, list(points[0].design), _most_telling(finished)
    bars = [point for point in tables.distinct(points) if point.status == "ok"]
    if len(bars) > _MAX_BARS:
        bars = [point for point in bars if point.heap_bytes == pair[0].heap_bytes]
    if len(bars) > _MAX_BARS:
        bars = pair
    labelled = {_label(point, keys): point.result for point in bars if point.result}
    figures = {"breakdown": plots.cycle_breakdown(labelled, f"Where the cycles go. {name}: {source}")}
    if not isinstance(points[0].app, CApp):  # The RISC-V system keeps no timeline.
        figures["over-time"] = plots.over_time(
            [point.result for point in pair if point.result],
            f"{name} in {format_size(pair[0].heap_bytes)}: {source}",
        )
    figures["footprint"] = plots.footprint_breakdown(labelled, f"Where the footprint goes. {name}: {source}")
    if keys:
        columns, design = (
            f"Labels: heap, memory, {', '.join(keys)}",
            ", ".join(tables.design_words(pair[0])),
        )
        for kind, figure in figures.items():
            words = f"With {design}" if kind == "over-time" else columns
            figure.supxlabel(words, fontsize="small", x=0.01, ha="left", wrap=True)
    return figures


def _label(point: Point, keys: Sequence[str]) -> str:
    """Values alone, since the names of several keys would leave the bars no room."""
    cells = tables.design_cells(point, keys) if point.design else []
    return ", ".join([format_size(point.heap_bytes), point.memory, *cells])


def _most_telling(finished: Sequence[Point]) -> list[Point]:
    """The first design on which both memories finished if there is one, at the size nearest the program's."""
    pairs: dict[tuple[object, ...], list[Point]] = {}
    for point in finished:
        pairs.setdefault((point.heap_bytes, *point.design.values()), []).append(point)
    own_bytes = finished[0].app.heap_bytes
    return min(pairs.values(), key=lambda pair: (-len(pair), abs(pair[0].heap_bytes - own_bytes)))
