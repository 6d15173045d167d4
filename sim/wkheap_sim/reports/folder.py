"""The folder that a sweep leaves: results.csv, results.json and report.html."""

import csv
import io
import shlex
from pathlib import Path

from wkheap_sim.apps import StrPath
from wkheap_sim.experiments.sweeps import Sweep
from wkheap_sim.files import check_writable, json_text, make_folder, write_text
from wkheap_sim.reports.text import flatten

FILE_NAMES = ("results.csv", "results.json", "report.html")


def prepare_folder(out: Path) -> list[Path]:
    make_folder(out)
    paths = [out / name for name in FILE_NAMES]
    for path in paths:
        check_writable(path)
    return paths


def write_sweep(result: Sweep, out: StrPath) -> list[Path]:
    """Write results.csv, results.json and report.html into the folder `out`, and return them."""
    paths = csv_path, json_path, html_path = prepare_folder(Path(out))
    write_text(csv_path, csv_text(result))
    write_text(json_path, json_text(result.to_dict()))
    from wkheap_sim.reports.page import sweep_page  # Matplotlib is slow to import.

    write_text(html_path, sweep_page(result))
    return paths


def csv_text(result: Sweep) -> str:
    rows = [flatten(point.to_dict()) for point in result.points]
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
