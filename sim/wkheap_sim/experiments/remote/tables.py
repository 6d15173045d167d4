"""The table of `wkheap remote`."""

from wkheap_sim.experiments.remote.rows import Delivery
from wkheap_sim.reports.text import MISSING, table
from wkheap_sim.runs.result import SIDES
from wkheap_sim.runs.tables import STATUS_WORDS
from wkheap_sim.support.sizes import format_size

_LABELS = (
    "bytes on the air",
    "cycles to first use",
    "  at 1 cycle a bytecode",
    "cycles to read it all",
    "watermark, bytes",
    "footprint, bytes",
    "smallest heap, bytes",
)


def deliveries_table(products: int, pack: Delivery, stream: Delivery) -> str:
    formats = {"pack": pack, "stream": stream}
    columns = [[f"{name}, {side}", *_cells(each, side)] for side in SIDES for name, each in formats.items()]
    rows = list(zip(["", *_LABELS], *columns, strict=True))
    if all(cell == MISSING for cell in rows[-1][1:]):
        rows.pop()
    run = pack.first_use.compressed
    heap = format_size(run.config.heap_bytes)
    title = f"{products:,} products, {heap} of SRAM, the compressed heap on the {run.backend}"
    return f"{title}\n{table(rows)}"


def _cells(delivery: Delivery, memory: str) -> list[str]:
    first, full = delivery.runs(memory)
    figures = [
        (first, first.cycles["total"]),
        (first, first.total_cycles_at(1)),
        (full, full.cycles["total"]),
        (full, full.outcome.memory.watermark_bytes),
        (full, full.outcome.memory.footprint_bytes),
    ]
    smallest = (delivery.full_use.to_dict().get("min_heap_bytes") or {}).get(memory)
    return [
        f"{delivery.air_bytes:,}",
        *(f"{value:,}" if run.status == "ok" else STATUS_WORDS[run.status] for run, value in figures),
        f"{smallest:,}" if smallest else MISSING,
    ]
