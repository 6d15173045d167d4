"""The folder of `sweep`, `paper` and `analyze`: results.csv, results.json, report.html and the plots."""

import csv
import io
import shlex
from pathlib import Path
from typing import Any

from wkheap_sim.experiments.analysis.results import Analysis
from wkheap_sim.experiments.paper.evaluating import Evaluation
from wkheap_sim.experiments.sweep import Sweep
from wkheap_sim.reports.ownership import CSV, JSON, PAGE, Report, sealed
from wkheap_sim.reports.text import flatten
from wkheap_sim.runs.apps import StrPath
from wkheap_sim.support.files import encoded, json_text, write_together


def write_report(result: Sweep | Evaluation | Analysis, out: StrPath) -> list[Path]:
    """Write results.csv, results.json, report.html and plots/*.svg into the folder `out`, and return them.

    They replace an earlier report of the same kind. Any other file in their way raises `InputError`.
    After an error or an interruption the folder is as it was.
    """
    match result:
        case Sweep():
            return _write_sweep(result, out)
        case Evaluation():
            return _write_paper(result, out)
        case Analysis():
            return _write_analysis(result, out)
    raise TypeError(f"only sweep, paper and analyze have a report, and this is a {type(result).__name__}")


def _write_sweep(result: Sweep, out: StrPath) -> list[Path]:
    from wkheap_sim.experiments.sweep.page import sweep_files  # Matplotlib is slow to import.

    document = result.to_dict()
    return _write(Path(out), "sweep", document, document["points"], sweep_files(result))


def _write_paper(result: Evaluation, out: StrPath) -> list[Path]:
    from wkheap_sim.experiments.paper.page import paper_files

    document = result.to_dict()
    return _write(Path(out), "paper", document, document["rows"], paper_files(result))


def _write_analysis(result: Analysis, out: StrPath) -> list[Path]:
    from wkheap_sim.experiments.analysis.page import analysis_files

    return _write(Path(out), "analyze", result.to_dict(), result.rows(), analysis_files(result))


def _write(
    out: Path, command: str, document: dict[str, Any], rows: list[dict[str, Any]], drawn: dict[str, str]
) -> list[Path]:
    texts = {CSV: csv_text(rows), JSON: json_text(document)} | drawn
    written = [out / name for name in texts]
    earlier_plots = Report(out, command, drawn.keys() - {PAGE}).check()
    write_together(
        {out / name: [encoded(text)] for name, text in sealed(texts).items()},
        remove=set(earlier_plots).difference(written),  # They would pass for plots of these results.
    )
    return written


def csv_text(documents: list[dict[str, Any]]) -> str:
    rows = [
        {key: value for key, value in flatten(each).items() if "_trials." not in key} for each in documents
    ]
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(key for row in rows for key in row)))
    writer.writeheader()
    writer.writerows({key: _csv_cell(value) for key, value in row.items()} for row in rows)
    return text.getvalue()


def _csv_cell(value: object) -> object:
    if isinstance(value, list):
        value = shlex.join(value)
    # A spreadsheet would run such text as a formula.
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return f"'{value}"
    return value
