"""report.html: one page that needs no other file and no network, and its plots as files of their own."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import jinja2
from matplotlib.figure import Figure

from wkheap_sim.reports.folder import plot_name
from wkheap_sim.reports.plots import svg_text
from wkheap_sim.reports.text import Table
from wkheap_sim.support.documents import document_header


@dataclass(frozen=True)
class Section:
    title: str
    tables: Sequence[Table] = ()
    plots: dict[str, Figure] = field(default_factory=dict)
    """By a word or two for the file's name, which `Report` in experiments/ownership.py must foresee."""


def render_page(
    template: str, title: str, source: str, sections: Sequence[Section], **values: object
) -> dict[str, str]:
    """The text of report.html and of each plot, by its path in the output folder.

    `template` is a path inside the package, and extends reports/page.html.jinja.
    """
    files: dict[str, str] = {}
    shown = []
    for number, section in enumerate(sections, 1):
        own = {
            plot_name(number, section.title, kind): svg_text(figure, f"plot{number}-{kind}")
            for kind, figure in section.plots.items()
        }
        files |= own
        shown.append({"title": section.title, "tables": section.tables, "plots": own})
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("wkheap_sim", "."),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    page = environment.get_template(template).render(
        document_header(), title=title, source=source, sections=shown, **values
    )
    return {"report.html": page} | files
