"""The page of `wkheap analyze`."""

from wkheap_sim.experiments.analysis import plots, tables
from wkheap_sim.experiments.analysis.results import Analysis, Score
from wkheap_sim.reports.page import Section, render_page

_TABLE_CLASSES = 20
_PLOT_CLASSES = 12


def analysis_files(result: Analysis) -> dict[str, str]:
    source = "by the RTL where there is one" if result.backend.simulator else "by the model"
    if all(score.produced_by == "library" for score in result.main_scores):
        source = "by library"
    overview = Section(
        "Ratios", tables.ratio_tables(result), {"page-size": plots.ratios_by_page_size(result, source)}
    )
    detailed = [score for score in result.main_scores if len(score.tags) > 1]
    sections = [overview, *map(_section, sorted(detailed, key=lambda score: -score.all_in_ratio))]
    return render_page(
        "analysis.html.jinja",
        "How well a heap compresses",
        tables.analysis_source(result),
        sections,
        subject=tables.analysis_title(result),
    )


def _section(score: Score) -> Section:
    shown, figures = [tables.tag_table(score, by_family=False)], {"tags": plots.tag_mix(score)}
    if score.tag_families:
        shown.insert(0, tables.tag_table(score, by_family=True))
    if score.classes:
        shown.append(tables.class_table(score, _TABLE_CLASSES))
        figures["classes"] = plots.class_costs(score, _PLOT_CLASSES)
    return Section(score.codec, shown, figures)
