"""The tables of `wkheap paper`, for the terminal and the page alike."""

from collections.abc import Sequence
from statistics import geometric_mean
from typing import Any

from wkheap_sim.experiments.paper.rows import (
    PAPER_CODEC,
    PUBLISHED,
    Row,
    ablated_codecs,
    headline,
    means_of,
    published_for,
)
from wkheap_sim.reports.text import MISSING, Column, Table, cell, flatten
from wkheap_sim.runs.result import jdk_notes
from wkheap_sim.runs.tables import STATUS_WORDS
from wkheap_sim.support.sizes import format_size
from wkheap_vm import Config

_two, _three, _count, _percent = "{:.2f}".format, "{:.3f}".format, "{:,}".format, "{:.0%}".format

_HEAP: Column = ("heap", "compressed.heap_bytes", format_size)
_LEAKAGE: Sequence[Column] = (
    ("leakage saved", "leakage_saved", _percent),
    ("against always on", "leakage_saved_always_on", _percent),
)
_SIDE_BY_SIDE: Sequence[Column] = (
    ("space", "space_efficiency", _two),
    ("net space", "net_space_efficiency", _two),
    ("time", "time_efficiency", _three),
    ("capacity", "capacity_gain", _two),
    ("time there", "min_heap_time_efficiency", _two),
)
_MEMORY: Sequence[Column] = (
    ("kind", "kind", str),
    _HEAP,
    ("flat watermark", "flat.watermark_bytes", format_size),
    ("compressed", "compressed.watermark_bytes", format_size),
    ("space eff.", "space_efficiency", _two),
    ("flat footprint", "flat.footprint_bytes", format_size),
    ("compressed", "compressed.footprint_bytes", format_size),
    ("net space eff.", "net_space_efficiency", _two),
)
_CAPACITY: Sequence[Column] = (
    ("live data", "sampled_live_bytes", format_size),
    ("smallest flat", "min_heap_bytes.flat", format_size),
    ("compressed", "min_heap_bytes.compressed", format_size),
    ("capacity gain", "capacity_gain", _two),
    ("time eff. there", "min_heap_time_efficiency", _two),
    ("against ample flat", "min_heap_time_efficiency_ample", _two),
)
_TIME: Sequence[Column] = (
    ("bytecodes", "compressed.bytecodes", _count),
    ("time eff.", "time_efficiency", _three),
    ("at 1", "time_efficiency_rerun_at.1", _three),
    ("at 5", "time_efficiency_rerun_at.5", _three),
    ("at 50", "time_efficiency_rerun_at.50", _three),
    ("misses/1,000", "compressed.cache.misses_per_1000_bytecodes", _two),
    ("flat GCs", "flat.gc.count", _count),
    ("compressed", "compressed.gc.count", _count),
    ("early", "compressed.gc.early_count", _count),
    ("flat pause", "flat.gc.longest_pause_cycles", _count),
    ("compressed", "compressed.gc.longest_pause_cycles", _count),
)
_POWER: Sequence[Column] = (
    ("banks", "compressed.banks.total", _count),
    ("flat peak", "flat.banks.peak_powered", _count),
    ("compressed", "compressed.banks.peak_powered", _count),
    ("flat mean", "flat.banks.mean_powered", _two),
    ("compressed", "compressed.banks.mean_powered", _two),
    *_LEAKAGE,
)
_ABLATED = (("space_efficiency", _two), ("leakage_saved", _percent))
_CAUSES = {
    "noise": "its packets are enciphered, so their pages are stored raw and the tables are pure cost",
    "pointer-chase": "each step along its shuffled ring lands on another page, which must be decompressed",
}


def paper_source(programs: Sequence[Row], config: Config) -> str:
    runs = ((row.name, row.comparison.compressed.backend) for row in programs)
    on_rtl = ", ".join(f"{name} by the {backend}" for name, backend in runs if backend.simulator)
    return f"codec {config.codec}; {on_rtl}, all else by the model"


def paper_tables(programs: Sequence[Row], config: Config) -> list[Table]:
    rows = [_figures(row) for row in programs]
    codecs = ablated_codecs(config)
    causes = [f"{row.name} loses: {_CAUSES[row.name]}." for row in programs if row.name in _CAUSES]
    unfinished = [f"{row.name}: {note}" for row in programs for note in row.comparison.notes]
    jdks = jdk_notes(row.comparison.flat for row in programs)
    cost = config.bytecode_cycles
    tables = [
        _table("Memory in the same budget", _MEMORY, rows, 2, [*causes, *unfinished, *jdks]),
        _table(
            "Capacity: the smallest budget that gives the right output, with everything counted",
            _CAPACITY,
            rows,
            notes=[
                "Live data is the peak of the reachable objects, sampled in the smallest flat heap.",
                "Time efficiency there has each memory in its smallest heap, where the flat one is slow too.",
            ],
        ),
        _table(
            f"Time, at {cost} cycles a bytecode and then at 1, 5 and 50",
            _TIME,
            rows,
            notes=[
                "Each cost has its own runs. Misses are per 1,000 bytecodes. The longest pause is in cycles."
            ],
        ),
        _table("Banks powered", _POWER, rows),
        _table(
            "Where the gain comes from: space efficiency, then leakage saved, by codec",
            [(codec, f"ablations.{codec}.{key}", form) for key, form in _ABLATED for codec in codecs],
            rows,
            notes=[
                "Each has the budget's cache and schedule in twice the SRAM, so that none collects early.",
                "The larger map of free space can keep one more bank on.",
            ],
        ),
    ]
    if (codec := config.codec) != PAPER_CODEC:
        columns = [each for column in _SIDE_BY_SIDE for each in _with_both_codecs(column, codec)]
        notes = [f"The last two pairs are in the smallest heaps. The tables below are for {codec}."]
        tables.insert(0, _table(f"The paper's codec and {codec}, side by side", columns, rows, notes=notes))
    return [_beside_the_paper(shown, codec), *tables] if (shown := headline(programs)) else tables


def _with_both_codecs(column: Column, codec: str) -> list[Column]:
    """A column for the paper's codec, and one for `codec` if that is another. The first names the figure."""
    name, key, form = column
    first = (f"{name}: {PAPER_CODEC}" if name else PAPER_CODEC, f"wk.{key}", form)
    return [first] if codec == PAPER_CODEC else [first, (codec, key, form)]


def _beside_the_paper(programs: Sequence[Row], codec: str) -> Table:
    rows = [_figures(row) for row in programs]
    published = [each for row in programs if (each := published_for(row.app))]
    notes = ["The paper ran Sun's programs on a VM of its own. It claims more than 50% of leakage saved."]
    if any(row.app.is_bundled for row in programs):
        notes.append("The bundled programs are stand-ins for those, written for wkheap.")
    if len(published) < len(rows):
        known = (f"{p.program} {p.space_efficiency:.2f}, {p.time_efficiency:.2f}" for p in PUBLISHED.values())
        notes.append(f"Its space and time efficiencies: {'; '.join(known)}.")
    if len(rows) > 1 and (means := means_of([row.comparison for row in programs])):
        means |= {
            f"wk.{key}": mean for key, mean in (means_of([row.with_wk for row in programs]) or {}).items()
        }
        if len(published) == len(rows):
            means["paper.space_efficiency"] = geometric_mean(each.space_efficiency for each in published)
            means["paper.time_efficiency"] = geometric_mean(each.time_efficiency for each in published)
        rows.append({"workload": "mean", "paper.program": "", "source": "", **means})
        notes.append("The means of ratios are geometric.")
    columns: list[Column] = [
        ("the paper's", "paper.program", str),
        ("produced by", "source", str),
        _HEAP,
        ("space: paper", "paper.space_efficiency", _two),
        *_with_both_codecs(("", "space_efficiency", _two), codec),
        ("time: paper", "paper.time_efficiency", _two),
        *_with_both_codecs(("", "time_efficiency", _three), codec),
        *(each for column in _LEAKAGE for each in _with_both_codecs(column, codec)),
    ]
    if codec != PAPER_CODEC:
        notes.append(f"The figures for {PAPER_CODEC} are all by the model.")
    return _table("Kato and Lo's table, and ours", columns, rows, 3, notes)


def _figures(row: Row) -> dict[str, Any]:
    comparison = row.comparison
    figures: dict[str, Any] = flatten(row.to_dict()) | {"source": str(comparison.compressed.backend)}
    for run in (comparison.flat, comparison.compressed):
        if run.status != "ok":  # Its figures are those of a part of the work.
            side = run.config.memory
            figures = {key: value for key, value in figures.items() if not key.startswith(f"{side}.")}
            figures |= {
                f"{side}.heap_bytes": run.config.heap_bytes,
                f"{side}.ending": STATUS_WORDS[run.status],
            }
    return figures


def _table(
    title: str,
    columns: Sequence[Column],
    rows: Sequence[dict[str, Any]],
    left_columns: int = 1,
    notes: Sequence[str] = (),
) -> Table:
    def shown(row: dict[str, Any], column: Column) -> str:
        _, key, form = column
        if key.endswith("watermark_bytes") and key not in row:
            return str(row.get(f"{key.partition('.')[0]}.ending", MISSING))
        return cell(row.get(key), form)

    cells = [[row["workload"], *(shown(row, column) for column in columns)] for row in rows]
    return Table(title, [["workload", *(label for label, _, _ in columns)], *cells], notes, left_columns)
