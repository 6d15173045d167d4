"""The table of `wkheap remote`."""

from wkheap_sim.experiments.remote.comparing import Delivery, RemoteComparison
from wkheap_sim.reports.text import MISSING, STATUS_WORDS, table
from wkheap_sim.runs.running import SIDES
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


def remote_summary(result: RemoteComparison) -> str:
    formats = {"pack": result.pack, "stream": result.stream}
    columns = [[f"{name}, {side}", *_cells(each, side)] for side in SIDES for name, each in formats.items()]
    rows = list(zip(["", *_LABELS], *columns, strict=True))
    if all(cell == MISSING for cell in rows[-1][1:]):
        rows.pop()
    run = result.pack.first_use.compressed
    heap = format_size(run.config.heap_bytes)
    title = f"{result.products:,} products, {heap} of SRAM, the compressed heap on the {run.backend}"
    notes = [
        f"On the {side} heap the pack is first used sooner on a link above {rate / 1e6:.2f} Mbit/s."
        for side in SIDES
        if (rate := result.break_even_bits_per_second(side))
    ]
    if not result.same_output:
        notes.append("The receivers printed different output.")
    return "\n".join([title, table(rows), *notes])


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
