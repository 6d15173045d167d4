"""The page of `wkheap paper`."""

import dataclasses
from pathlib import Path

from wkheap_sim.experiments.compare import plots
from wkheap_sim.experiments.ownership import Report
from wkheap_sim.experiments.paper.result import Evaluation
from wkheap_sim.experiments.paper.rows import Row
from wkheap_sim.experiments.paper.tables import paper_source, paper_tables
from wkheap_sim.reports.page import Section, render_page
from wkheap_sim.support.sizes import format_size


def write(result: Evaluation, out: Path) -> list[Path]:
    source = paper_source(result.rows, result.config)
    runs = {
        f"{row.name}, {run.config.memory}": run
        for row in result.rows
        for run in (row.comparison.flat, row.comparison.compressed)
        if run.status == "ok"
    }
    overview = {
        "breakdown": plots.cycle_breakdown(runs, f"Where the cycles go: {source}"),
        "footprint": plots.footprint_breakdown(runs, f"Where the footprint goes: {source}"),
    }
    sections = [
        Section("Tables", paper_tables(result.rows, result.config)),
        Section("All workloads", plots=overview),
        *map(_section, result.rows),
    ]
    config = {
        key: "auto" if value is None else value
        for key, value in dataclasses.asdict(result.config).items()
        if key not in ("memory", "heap_bytes")
    }
    title = "The compressed Java heap beside Kato and Lo's"
    drawn = render_page("experiments/compare/page.html.jinja", title, source, sections, config=config)
    document = result.to_dict()
    return Report(out, "paper").write(document, document["rows"], drawn)


def _section(row: Row) -> Section:
    comparison = row.comparison
    runs = [comparison.flat, comparison.compressed]
    codec, size = runs[1].config.codec, format_size(runs[1].config.heap_bytes)
    figures = {"over-time": plots.over_time(runs, f"{row.name} in {size}: codec {codec}, {runs[1].backend}")}
    if min_heap := comparison.min_heap:
        trials = [
            plots.Trial(memory, heap_bytes, trial.status, trial.cycles)
            for memory, search in (("flat", min_heap.flat), ("compressed", min_heap.compressed))
            for heap_bytes, trial in search.trials.items()
        ]
        trials += [plots.Trial.of(run) for run in runs]
        if min_heap.flat.trials:
            title = f"{row.name}, in its own heap and those tried for its smallest: codec {codec}, model"
            figures["cycles"] = plots.cycles_against_heap(list(set(trials)), title)
    return Section(row.name, plots=figures)
