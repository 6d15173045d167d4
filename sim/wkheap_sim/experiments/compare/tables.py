"""The tables of `wkheap compare`."""

from typing import Any

from wkheap_sim.experiments.compare.fair import SPEED_PERCENT, Fair
from wkheap_sim.experiments.compare.min_heap import MinHeap
from wkheap_sim.reports.text import cell, table
from wkheap_sim.runs.c_apps import CApp
from wkheap_sim.runs.result import SIDES, RunResult
from wkheap_sim.runs.tables import run_title, runs_table
from wkheap_sim.support.sizes import format_size

_count, _ratio, _percent = "{:,}".format, "{:.3f}".format, "{:.1%}".format


def summary(
    flat: RunResult,
    compressed: RunResult,
    ratios: dict[str, Any],
    min_heap: MinHeap | None,
    fair: Fair | None,
) -> str:
    rows = [
        ["space efficiency (watermark)", cell(ratios["space_efficiency"], _ratio)],
        ["net space efficiency (footprint)", cell(ratios["net_space_efficiency"], _ratio)],
        *_time_rows(flat, ratios),
        ["leakage saved", cell(ratios["leakage_saved"], _percent)],
    ]
    runs = runs_table([flat.to_dict(), compressed.to_dict()])
    sections = [_operating_point(fair)] if fair else []
    sections.append(f"{run_title(compressed.app, compressed.config)}\n{runs}")
    sections.append(f"With both in {format_size(flat.config.heap_bytes)}\n{table(rows)}")
    if min_heap:
        sections.append(_smallest_heaps(min_heap))
    return "\n\n".join(sections)


def _time_rows(flat: RunResult, ratios: dict[str, Any]) -> list[list[str]]:
    measured = cell(ratios["time_efficiency"], _ratio)
    if isinstance(flat.app, CApp):
        return [["time efficiency", measured]]
    others = ratios["time_efficiency_at"].items()
    return [
        [f"time efficiency, a bytecode costing {flat.config.bytecode_cycles}", measured],
        *([f"  costing {other}, at least", cell(value, _ratio)] for other, value in others),
    ]


def _operating_point(fair: Fair) -> str:
    searches, ample_cycles = fair.sides.values(), fair.reference.cycles["total"]
    area, energy = fair.area_technology, fair.energy_technology
    rows = [
        [f"Fair: each at {SPEED_PERCENT}% of the best flat heap's speed", *SIDES],
        ["capacity gain", "", cell(fair.capacity_gain, _ratio)],
        [f"area gain, in {area.name}", "", cell(fair.area_gain, _ratio)],
        [f"energy saved, in {energy.name}", "", cell(fair.energy_saved, _percent)],
        ["time efficiency", "", cell(fair.time_efficiency, _ratio)],
        ["budget", *(cell(each.heap_bytes, format_size) for each in searches)],
        ["  layout", *(cell(each.run, lambda run: run.config.layout) for each in searches)],
        ["  banks", *(cell(each.run, lambda run: format_size(run.config.bank_bytes)) for each in searches)],
        ["  speed", *(cell(each.cycles, lambda cycles: _ratio(ample_cycles / cycles)) for each in searches)],
        ["  area, mm2", *(cell(each, _ratio) for each in fair.price(area).area_mm2)],
        [
            "  energy, mJ",
            *(cell(each, lambda joules: f"{1000 * joules:.4g}") for each in fair.price(energy).joules),
        ],
        ["live data, sampled peak", cell(fair.reference.outcome.sampled_live_bytes, format_size), ""],
    ]
    return table(rows)


def _smallest_heaps(found: MinHeap) -> str:
    """A table of its own, so that the gain is read with the speed at which it holds."""
    searches = (found.flat, found.compressed)
    if found.ram_bytes is None:
        sizes, gains = ["live data, sampled peak", *[cell(found.sampled_live_bytes, format_size)] * 2], []
    else:
        sizes = [
            "  with stack and static data",
            *(cell(found.sram_bytes(each), format_size) for each in searches),
        ]
        gains = [["  with stack and static data", "", cell(found.sram_gain, _ratio)]]
    sides = [
        ["With each in its smallest heap", *SIDES],
        ["smallest heap", *(cell(search.heap_bytes, format_size) for search in searches)],
        ["  cycles in it", *(cell(search.cycles, _count) for search in searches)],
        sizes,
        ["capacity gain (smallest heap)", "", cell(found.capacity_gain, _ratio)],
        *gains,
        ["  time efficiency at that gain", "", cell(found.time_efficiency, _ratio)],
        ["  against an ample flat heap", "", cell(found.time_efficiency_ample, _ratio)],
    ]
    return table(sides)
