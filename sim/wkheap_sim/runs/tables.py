"""The table of one run, or of several side by side."""

from collections.abc import Sequence
from typing import Any

from wkheap_sim.reports.text import MISSING, Column, flatten, table
from wkheap_sim.runs.apps import App
from wkheap_sim.runs.backends import Backend
from wkheap_sim.support.sizes import format_size
from wkheap_vm import Config
from wkheap_vm.support.printing import printable as printable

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

_count, _decimal = "{:,}".format, "{:.2f}".format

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


def runs_table(runs: Sequence[dict[str, Any]]) -> str:
    """A column for each run's JSON result."""
    documents = [flatten(run) for run in runs]
    rows = [
        ["", *(run["memory"] for run in runs)],
        ["produced by", *(str(Backend(run["simulator"])) for run in runs)],
        ["status", *(STATUS_WORDS[run["status"]] for run in runs)],
    ]
    rows += [[label, *(form(doc[key]) for doc in documents)] for label, key, form in _RUN_FIGURES]
    if any(run["memory"] == "compressed" for run in runs):
        rows += [
            [label, *(MISSING if doc["memory"] == "flat" else form(doc[key]) for doc in documents)]
            for label, key, form in _HARDWARE_FIGURES
        ]
    if any(run["outside"]["mapped_bytes"] for run in runs):
        rows += [[label, *(form(doc[key]) for doc in documents)] for label, key, form in _OUTSIDE_FIGURES]
    return table(rows)


def run_title(app: App, config: Config) -> str:
    codec = f", codec {config.codec}" if config.memory == "compressed" else ""
    return printable(f"{app.title}: {format_size(config.heap_bytes)} of SRAM{codec}")
