"""The table of one run, or of several side by side."""

from collections.abc import Sequence
from typing import Any

from wkheap_sim.reports.text import MISSING, Column, cell, flatten, table
from wkheap_sim.runs.apps import AnyApp
from wkheap_sim.runs.backends import Backend
from wkheap_sim.runs.c_apps import CApp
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
    ("  processor", "cycles.processor", _count),
    ("  bytecode", "cycles.bytecode", _count),
    ("  memory", "cycles.memory", _count),
    ("  gc", "cycles.gc", _count),
    ("  stall", "cycles.stall", _count),
    ("collections", "gc.count", _count),
    ("longest pause, cycles", "gc.longest_pause_cycles", _count),
    ("longest stall, cycles", "soc.longest_stall_cycles", _count),
    ("watermark", "watermark_bytes", format_size),
    ("footprint", "footprint_bytes", format_size),
    ("banks", "banks.total", _count),
    ("  powered, peak", "banks.peak_powered", _count),
    ("  powered, mean", "banks.mean_powered", _decimal),
)
_MISS_RATE: Column = ("misses per 1,000 bytecodes", "cache.misses_per_1000_bytecodes", _decimal)
_MISSES: Column = ("page cache misses", "cache.misses", _count)
_HARDWARE_FIGURES: Sequence[Column] = (
    ("pages compressed", "engine.pages_compressed", _count),
    ("pages decompressed", "engine.pages_decompressed", _count),
    ("engine cycles", "engine.cycles", _count),
    ("ALB hits", "alb.hits", _count),
    ("ALB misses", "alb.misses", _count),
)
_SOC_FIGURES: Sequence[Column] = (
    ("all SRAM", "soc.sram_bytes", format_size),
    ("  heap", "heap_bytes", format_size),
    ("  stack", "soc.stack_bytes", format_size),
    ("    used", "soc.stack_used_bytes", format_size),
    ("  static data", "soc.static_bytes", format_size),
    ("ROM", "soc.rom_bytes", format_size),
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
    is_soc = "soc" in runs[0]
    rows += [
        [label, *(form(doc[key]) for doc in documents)]
        for label, key, form in [*_RUN_FIGURES, *(_SOC_FIGURES if is_soc else ())]
        if documents[0].get(key) is not None
    ]
    if any(run["memory"] == "compressed" for run in runs):
        rows += [
            [label, *(MISSING if doc["memory"] == "flat" else form(doc[key]) for doc in documents)]
            for label, key, form in [_MISSES if is_soc else _MISS_RATE, *_HARDWARE_FIGURES]
        ]
    if any(run["outside"]["mapped_bytes"] for run in runs):
        rows += [[label, *(form(doc[key]) for doc in documents)] for label, key, form in _OUTSIDE_FIGURES]
    rows += _cost_rows(documents, "heap's " if is_soc else "")
    said = [doc["energy.note"] for doc in documents] + [run["jdk"] and jdk_note(run["jdk"]) for run in runs]
    notes = dict.fromkeys(map(printable, filter(None, said)))
    return "\n".join([table(rows), *notes])


def jdk_note(name: str) -> str:
    return f"Classes beyond wkheap's own are those of JDK {name}."


def _cost_rows(documents: Sequence[dict[str, Any]], whose: str) -> list[list[str]]:
    def joules(doc: dict[str, Any], part: str) -> str:
        values = [value for key, value in doc.items() if key.startswith(f"energy.{part}")]
        return MISSING if None in values else format_joules(sum(values))

    technology = printable(documents[0]["energy.technology"])
    parts = {f"{whose}energy in {technology}": "total", "  SRAM": "sram.", "  logic": "logic."}
    return [
        [
            f"{whose}area in {technology}, mm2",
            *(cell(doc["area.total_mm2"], "{:.3f}".format) for doc in documents),
        ],
        *([label, *(joules(doc, part) for doc in documents)] for label, part in parts.items()),
    ]


def format_joules(joules: float) -> str:
    units = {"J": 1.0, "mJ": 1e-3, "uJ": 1e-6, "nJ": 1e-9}
    unit = next((name for name, size in units.items() if joules >= size), "nJ")
    return f"{joules / units[unit]:,.2f} {unit}"


def run_title(app: AnyApp, config: Config) -> str:
    codec = f", codec {config.codec}" if config.memory == "compressed" else ""
    use = " for the heap" if isinstance(app, CApp) else ""
    return printable(f"{app.title}: {format_size(config.heap_bytes)} of SRAM{use}{codec}")
