"""The page of a sweep."""

from collections.abc import Sequence

from wkheap_sim.experiments.runs import RunResult
from wkheap_sim.experiments.sweeps import Point, Sweep
from wkheap_sim.reports import plots, text
from wkheap_sim.reports.page import Section, render
from wkheap_sim.sizes import format_size


def sweep_files(result: Sweep) -> dict[str, str]:
    source = text.sweep_source(result)
    sections = [_section(name, points, source) for name, points in result.by_app().items()]
    return render("Flat against compressed Java heap", source, sections, result.config)


def _section(name: str, points: Sequence[Point], source: str) -> Section:
    finished = [point.result for point in points if point.result and point.status == "ok"]
    trials = [
        plots.Trial.of(p.result) if p.result else plots.Trial(p.memory, p.heap_bytes, p.status, None)
        for p in points
    ]
    figures = {"cycles": plots.cycles_against_heap(trials, f"{name}: {source}")}
    if finished:
        labelled = {f"{format_size(run.config.heap_bytes)}, {run.config.memory}": run for run in finished}
        pair = _most_telling(finished)
        size = format_size(pair[0].config.heap_bytes)
        figures |= {
            "breakdown": plots.cycle_breakdown(labelled, f"Where the cycles go. {name}: {source}"),
            "over-time": plots.over_time(pair, f"{name} in {size}: {source}"),
            "footprint": plots.footprint_breakdown(labelled, f"Where the footprint goes. {name}: {source}"),
        }
    table = text.Table(source, text.sweep_rows(points, wide=True), text.sweep_notes(points), left_columns=3)
    return Section(name, [table], figures)


def _most_telling(finished: Sequence[RunResult]) -> list[RunResult]:
    """The runs at one size: where both memories finished if there is one, and nearest the program's own."""
    by_size: dict[int, list[RunResult]] = {}
    for run in finished:
        by_size.setdefault(run.config.heap_bytes, []).append(run)
    own_bytes = finished[0].app.heap_bytes
    return by_size[min(by_size, key=lambda size: (-len(by_size[size]), abs(size - own_bytes)))]
