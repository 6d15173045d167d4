"""The files in a report's folder: the text of results.csv, and the names of the plots."""

import csv
import io
import re
import shlex
from typing import Any

from wkheap_sim.reports.text import flatten
from wkheap_sim.support.files import PLOTS

_NAME_LETTERS = 40


def plot_name(number: int, title: str, kind: str) -> str:
    """The section's number keeps apart titles that are alike once they are fit for a file's name."""
    stem = re.sub(r"[^a-z0-9]+", "-", title.lower())[-_NAME_LETTERS:].strip("-")
    return f"{PLOTS}/{number}-{stem}-{kind}.svg"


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
