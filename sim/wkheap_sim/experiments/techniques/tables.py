"""The tables of `wkheap techniques`."""

from collections.abc import Sequence

from wkheap_sim.experiments.techniques.rows import PAYING_GAIN, Row
from wkheap_sim.experiments.techniques.studies import Detail
from wkheap_sim.reports.text import MISSING, Table, cell
from wkheap_sim.runs.tables import STATUS_WORDS
from wkheap_sim.support.sizes import format_size

_HEADING = (
    *("program", "variant", "memory", "smallest heap", "gain", "cycles", "gain", "collections"),
    *("pays in", "source", "ours"),
)


def cases_table(rows: Sequence[Row], codec: str, said: Sequence[str]) -> Table:
    studies = {row.study.workload: row.study for row in rows}
    budgets = ", ".join(f"{name} {format_size(study.heap_bytes)}" for name, study in studies.items())
    figures = dict.fromkeys(
        f"{row.study.workload}: `source` and `ours` are the {row.case.claim.figure}."
        for row in rows
        if row.case.claim
    )
    notes = [
        f"Cycles and collections are counted in one budget for each program: {budgets}.",
        f"A gain is off / on, on the same memory. The technique pays where it is {PAYING_GAIN} or more.",
        *figures,
        *said,
    ]
    title = f"Each technique off and on: codec {codec}, produced by the model"
    return Table(title, [_HEADING, *map(_cells, rows)], notes, left_columns=3)


def _cells(row: Row) -> list[str]:
    figures, run, claim = row.to_dict(), row.side.run, row.case.claim
    finished, pays = run.status == "ok", figures["pays"]
    return [
        row.study.workload,
        f"{'on' if row.is_on else 'off'}: {row.case.variant}",
        figures["memory"],
        cell(figures["min_heap_bytes"], format_size),
        cell(figures["heap_gain"], "{:.2f}".format),
        f"{run.cycles['total']:,}" if finished else STATUS_WORDS[run.status],
        cell(figures["cycle_gain"], "{:.2f}".format),
        f"{run.outcome.memory.gc_count:,}" if finished else MISSING,
        MISSING if pays is None else ", ".join(what for what in pays if pays[what]) or "neither",
        claim.source if claim else MISSING,
        cell(figures["claim"]["ours"], claim.form.format) if claim else MISSING,
    ]


def detail_table(detail: Detail) -> Table:
    rows = [[cell(row[column.key], column.form) for column in detail.columns] for row in detail.rows]
    heading = [column.label for column in detail.columns]
    return Table(detail.title, [heading, *rows], detail.notes, detail.left_columns)
