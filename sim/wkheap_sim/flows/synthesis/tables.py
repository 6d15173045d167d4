"""The table of `make synth`, for a terminal and as Markdown, CSV and JSON."""

import re
from collections.abc import Sequence
from pathlib import Path

from wkheap_sim.flows.synthesis.baseline import FIGURES, Row, caveats, change, like, rows_of
from wkheap_sim.flows.synthesis.survey import Survey
from wkheap_sim.reports.folder import csv_text
from wkheap_sim.reports.text import Table, cell, printable
from wkheap_sim.support.documents import document_header
from wkheap_sim.support.files import json_text
from wkheap_sim.support.generated import write_own
from wkheap_sim.support.sizes import format_size

FILE_NAMES = ("synthesis.md", "synthesis.csv", "synthesis.json")

_LABELS = 3
_COLUMNS = (
    ("device", "device", "{}"),
    ("core", "core", "{}"),
    ("codec", "codec", "{}"),
    ("LUT4", "luts", "{:,}"),
    ("flip-flops", "flip_flops", "{:,}"),
    ("RAMs", "block_rams", "{:,}"),
    ("MHz", "mhz", "{:.1f}"),
    ("MB/s", "mb_per_second", "{:.0f}"),
    ("MB/s per 1,000 LUTs", "mb_per_second_per_1000_luts", "{:,.0f}"),
    ("ratio", "ratio", "{:.2f}"),
)


def synthesis_table(result: Survey, baseline: Sequence[Row] = ()) -> Table:
    rows = [[heading for heading, _, _ in _COLUMNS]]
    notes = []
    for each in result.measurements:
        figures = each.to_dict()
        cells = {key: cell(figures[key], form.format) for _, key, form in _COLUMNS}
        if each.shortage:
            cells["mhz"] = "does not fit"
            core = " ".join(filter(None, (each.codec, each.role)))
            notes.append(f"The {core} does not fit the {each.device.part}: it {each.shortage}.")
        rows.append(list(cells.values()))
    if any(each.role == "page-store" for each in result.measurements):
        notes.append(f"A page store holds {format_size(result.config.heap_bytes)}.")
    if memory := next((each for each in result.measurements if each.role.startswith("memory")), None):
        size = format_size(result.config.heap_bytes)
        notes.append(f"A memory has {size} of RAM in all, and {memory.page_bytes}-byte pages.")
    seeds = {0: "Nothing was routed", 1: "MHz is from one seed"}.get(
        result.seeds, f"MHz is the median of {result.seeds} seeds"
    )
    notes += [
        f"{seeds}. LUT4 includes carries and LUT RAM; RAMs are block RAMs.",
        f"The ratio is of payload, by the model: the geometric mean over {', '.join(result.heaps)}.",
        f"Tools: YoWASP's {', '.join(f'{tool} {version}' for tool, version in result.tools.items())}.",
    ]
    if baseline:
        notes += _add_changes(rows, rows_of(result.to_dict()), baseline)
    page_bytes = result.measurements[0].page_bytes  # The memory comes last, and has its own note.
    return Table(f"The exported cores, for {page_bytes}-byte pages", rows, notes, _LABELS)


def _add_changes(lines: list[list[str]], measured: Sequence[Row], baseline: Sequence[Row]) -> list[str]:
    """Lengthen the table's lines, and return the notes that go with that."""
    if not any(like(row, baseline) for row in measured):
        return ["The baseline has none of these cores with the same codec, part and keys."]
    headings = {key: heading for heading, key, _ in _COLUMNS}
    lines[0] += [f"+/- {headings[key]}" for key in FIGURES]
    for line, row in zip(lines[1:], measured, strict=True):
        changes = change(row, baseline).items()
        line += [cell(value, ("{:+.1f}" if key == "mhz" else "{:+,}").format) for key, value in changes]
    meaning = "+/- is against the baseline, where that has the core with the same codec, part and keys."
    return [meaning, *caveats(measured, baseline)]


def write_synthesis(result: Survey, out: Path, baseline: Sequence[Row] = ()) -> list[Path]:
    document = result.to_dict()
    for core, row in zip(document["cores"], rows_of(document), strict=True):
        core["change"] = change(row, baseline)
    rows = [document_header() | {"page_bytes": row["page_bytes"]} | row for row in document["cores"]]
    texts = (markdown(synthesis_table(result, baseline)), csv_text(rows), json_text(document))
    return write_own({out / name: text for name, text in zip(FILE_NAMES, texts, strict=True)})


def markdown(table: Table) -> str:
    heading, *body = table.rows
    rule = ["---" if index < table.left_columns else "--:" for index in range(len(heading))]
    lines = [f"| {' | '.join(row)} |" for row in (heading, rule, *body)]
    notes = ["- " + re.sub(r"[\\`*_\[<&~$]", r"\\\g<0>", printable(note)) for note in table.notes]
    return "\n".join([f"# {table.title}", "", *lines, "", *notes, ""])
