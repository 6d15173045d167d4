"""Tables for a terminal. The web page shows the same cells."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from wkheap_sim.experiments.compare.comparing import Comparison
from wkheap_sim.experiments.compare.min_heap import MinHeap
from wkheap_sim.runs.running import SIDES, RunResult
from wkheap_sim.support.sizes import format_size
from wkheap_vm.support.printing import printable as printable

MISSING = "-"
STATUS_WORDS = {
    "ok": "ok",
    "out_of_memory": "out of memory",
    "too_small": "too small",
    "failed": "failed",
    "cycle_limit": "cycle limit",
    "invalid": "invalid",
    "error": "error",
    "crashed": "crashed",
}

_Format = Callable[[Any], str]
_count: _Format = "{:,}".format
_decimal: _Format = "{:.2f}".format
_ratio: _Format = "{:.3f}".format
_percent: _Format = "{:.1%}".format

Column = tuple[str, str, _Format]
"""A figure's label, its key in the JSON result and its format."""

_RUN_FIGURES: Sequence[Column] = (
    ("bytecodes", "bytecodes", _count),
    ("cycles", "cycles.total", _count),
    ("  bytecode", "cycles.bytecode", _count),
    ("  memory", "cycles.memory", _count),
    ("  gc", "cycles.gc", _count),
    ("  stall", "cycles.stall", _count),
    ("collections", "gc.count", _count),
    ("longest pause, cycles", "gc.longest_pause_cycles", _count),
    ("watermark", "watermark_bytes", format_size),
    ("footprint", "footprint_bytes", format_size),
    ("banks", "banks.total", _count),
    ("  powered, peak", "banks.peak_powered", _count),
    ("  powered, mean", "banks.mean_powered", _decimal),
)
_HARDWARE_FIGURES: Sequence[Column] = (
    ("misses per 1,000 bytecodes", "cache.misses_per_1000_bytecodes", _decimal),
    ("pages compressed", "engine.pages_compressed", _count),
    ("pages decompressed", "engine.pages_decompressed", _count),
    ("engine cycles", "engine.cycles", _count),
    ("ALB hits", "alb.hits", _count),
    ("ALB misses", "alb.misses", _count),
)
_OUTSIDE_FIGURES: Sequence[Column] = (
    ("mapped, outside the budget", "outside.mapped_bytes", format_size),
    ("  words touched", "outside.words", _count),
)


def flatten(document: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    """Turn nested keys into dotted ones, such as `cycles.total`."""
    flat: dict[str, Any] = {}
    for key, value in document.items():
        flat |= flatten(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
    return flat


def table(rows: Sequence[Sequence[str]], left_columns: int = 1) -> str:
    """Align cells in columns: the first `left_columns` to the left, the rest to the right."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    aligns = "<" * left_columns + ">" * len(widths)
    return "\n".join(
        "  ".join(f"{cell:{aligns[i]}{widths[i]}}" for i, cell in enumerate(row)).rstrip() for row in cells
    )


class Table(NamedTuple):
    title: str
    rows: Sequence[Sequence[str]]
    """The heading comes first."""
    notes: Sequence[str] = ()
    left_columns: int = 1

    def __str__(self) -> str:
        body = table(self.rows, self.left_columns)
        return "\n".join([printable(self.title), body, *map(printable, self.notes)])


def cell(value: object, form: _Format) -> str:
    return MISSING if value is None else form(value)


def _runs_table(runs: Sequence[RunResult]) -> str:
    documents = [flatten(run.to_dict()) for run in runs]
    rows = [
        ["", *(run.config.memory for run in runs)],
        ["produced by", *(str(run.backend) for run in runs)],
        ["status", *(STATUS_WORDS[run.status] for run in runs)],
    ]
    rows += [[label, *(form(doc[key]) for doc in documents)] for label, key, form in _RUN_FIGURES]
    if any(run.config.memory == "compressed" for run in runs):
        rows += [
            [label, *(MISSING if doc["memory"] == "flat" else form(doc[key]) for doc in documents)]
            for label, key, form in _HARDWARE_FIGURES
        ]
    if any(run.outcome.mapped_bytes for run in runs):
        rows += [[label, *(form(doc[key]) for doc in documents)] for label, key, form in _OUTSIDE_FIGURES]
    return table(rows)


def _title(result: RunResult) -> str:
    config = result.config
    codec = f", codec {config.codec}" if config.memory == "compressed" else ""
    return printable(f"{result.app.title}: {format_size(config.heap_bytes)} of SRAM{codec}")


def run_summary(result: RunResult) -> str:
    notes = [printable(f"The program {result.mishaps}.")] if result.mishaps else []
    return "\n".join([_title(result), _runs_table([result]), *notes, *map(printable, result.notes)])


def comparison_summary(comparison: Comparison) -> str:
    ratios = comparison.ratios()
    cost = comparison.flat.config.bytecode_cycles
    rows = [
        ["space efficiency (watermark)", cell(ratios["space_efficiency"], _ratio)],
        ["net space efficiency (footprint)", cell(ratios["net_space_efficiency"], _ratio)],
        [f"time efficiency, a bytecode costing {cost}", cell(ratios["time_efficiency"], _ratio)],
        *(
            [f"  costing {other}, at least", cell(value, _ratio)]
            for other, value in ratios["time_efficiency_at"].items()
        ),
        ["leakage saved", cell(ratios["leakage_saved"], _percent)],
    ]
    sections = [f"{_title(comparison.compressed)}\n{_runs_table([comparison.flat, comparison.compressed])}"]
    sections.append(f"With both in {format_size(comparison.flat.config.heap_bytes)}\n{table(rows)}")
    if comparison.min_heap:
        sections.append(_smallest_heaps(comparison.min_heap))
    return "\n".join(["\n\n".join(sections), *map(printable, comparison.notes)])


def _smallest_heaps(found: MinHeap) -> str:
    """A table of its own, so that the gain is read with the speed at which it holds."""
    searches = (found.flat, found.compressed)
    sides = [
        ["With each in its smallest heap", *SIDES],
        ["smallest heap", *(cell(search.heap_bytes, format_size) for search in searches)],
        ["  cycles in it", *(cell(search.cycles, _count) for search in searches)],
        ["live data, sampled peak", *[cell(found.sampled_live_bytes, format_size)] * 2],
        ["capacity gain (smallest heap)", "", cell(found.capacity_gain, _ratio)],
        ["  time efficiency at that gain", "", cell(found.time_efficiency, _ratio)],
        ["  against an ample flat heap", "", cell(found.time_efficiency_ample, _ratio)],
    ]
    return table(sides)
