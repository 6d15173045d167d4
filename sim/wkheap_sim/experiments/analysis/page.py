"""The page of `wkheap analyze`."""

from pathlib import Path

from wkheap_sim.experiments.analysis import plots, tables
from wkheap_sim.experiments.analysis.result import Analysis
from wkheap_sim.experiments.analysis.rows import Score
from wkheap_sim.experiments.ownership import Report
from wkheap_sim.reports.page import Section, render_page

_TABLE_CLASSES = 20
_PLOT_CLASSES = 12


def write(result: Analysis, out: Path) -> list[Path]:
    document = result.to_dict()
    return Report(out, "analyze").write(document, result.rows(), analysis_files(result))


def analysis_files(result: Analysis) -> dict[str, str]:
    source = "by the RTL where there is one" if result.backend.simulator else "by the model"
    if all(score.produced_by == "library" for score in result.main_scores):
        source = "by library"
    overview = Section(
        "Ratios",
        tables.ratio_tables(result.scores, result.granule_bytes, result.notes),
        {"page-size": plots.ratios_by_page_size(result, source)},
    )
    detailed = [score for score in result.main_scores if len(score.tags) > 1]
    sections = [overview, *map(_section, sorted(detailed, key=lambda score: -score.all_in_ratio))]
    return render_page(
        "experiments/analysis/page.html.jinja",
        "How well a heap compresses",
        _producers(result),
        sections,
        subject=result.title,
    )


def _producers(result: Analysis) -> str:
    """Which codecs' figures the RTL gave, which the model, and which a library."""
    words = {"rtl": f"the {result.backend}", "model": "the model", "library": "library"}
    groups: dict[str, list[str]] = {}
    for score in result.main_scores:
        groups.setdefault(words[score.produced_by], []).append(score.codec)
    return "; ".join(f"{', '.join(codecs)} by {source}" for source, codecs in groups.items())


def _section(score: Score) -> Section:
    shown, figures = [tables.tag_table(score, by_family=False)], {"tags": plots.tag_mix(score)}
    if score.tag_families:
        shown.insert(0, tables.tag_table(score, by_family=True))
    if score.classes:
        shown.append(tables.class_table(score, _TABLE_CLASSES))
        figures["classes"] = plots.class_costs(score, _PLOT_CLASSES)
    return Section(score.codec, shown, figures)
