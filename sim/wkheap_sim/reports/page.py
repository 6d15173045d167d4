"""report.html: one page that needs no other file and no network."""

import dataclasses

import jinja2
from markupsafe import Markup

from wkheap_sim.experiments.runs import document_header
from wkheap_sim.experiments.sweeps import Sweep
from wkheap_sim.reports import plots, text


def sweep_page(result: Sweep) -> str:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("wkheap_sim.reports", "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
    )
    source = text.sweep_source(result)
    sections = [
        {
            "name": " ".join([name, *points[0].app.program.args]),
            "plot": Markup(plots.cycles_against_heap(points, source, f"plot{number}")),
            "rows": text.sweep_rows(points, wide=True),
            "notes": text.sweep_notes(points),
        }
        for number, (name, points) in enumerate(result.by_app().items())
    ]
    fixed = {
        key: "auto" if value is None else value
        for key, value in dataclasses.asdict(result.config).items()
        if key not in ("memory", "heap_bytes")
    }
    template = environment.get_template("report.html.jinja")
    return template.render(document_header(), source=source, sections=sections, config=fixed)
