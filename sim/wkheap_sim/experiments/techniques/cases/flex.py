"""What `wkheap techniques` measures of flex arrays."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from wkheap_sim.experiments.techniques.studies import Case, Claim, Column, Detail, Side, Study, Technique
from wkheap_sim.runs.apps import open_app
from wkheap_sim.runs.result import SIDES
from wkheap_sim.runs.running import run
from wkheap_sim.support.notices import Progress
from wkheap_sim.support.parallel import map_in_parallel
from wkheap_sim.support.sizes import KIB, format_size
from wkheap_sim.workloads.naming import bundled
from wkheap_vm import Config

BALLS_HEAP_BYTES = 64 * KIB
JUKEBOX_HEAP_BYTES = 96 * KIB
SLOW_WAIT_CYCLES = 20
_QUICK_BYTECODE_CYCLES = 1


def _speed_up(off: Side, on: Side) -> float:
    return off.run.cycles["total"] / on.run.cycles["total"]


def _measure(workload: str, way: str, config: Config) -> dict[str, Any]:
    app = open_app(bundled(workload), args=[way])
    result, slow = run(app, config), run(app, replace(config, outside_wait_cycles=SLOW_WAIT_CYCLES))
    quick = run(app, replace(config, bytecode_cycles=_QUICK_BYTECODE_CYCLES))
    finished = {each.status for each in (result, slow, quick)} == {"ok"}
    figures = {
        "bytecodes": result.outcome.bytecodes,
        "outside_words": result.outcome.outside_words,
        "cache_misses": result.outcome.memory.cache_misses if config.memory == "compressed" else None,
        "watermark_bytes": result.outcome.memory.watermark_bytes,
        "cycles": result.cycles["total"],
        "cycles_slow_outside": slow.cycles["total"],
        "cycles_quick_bytecodes": quick.cycles["total"],
    }
    return {"workload": workload, "way": way, "memory": config.memory} | (
        figures if finished else dict.fromkeys(figures)
    )


def _details(config: Config, progress: Progress | None) -> Sequence[Detail]:
    programs = [
        ("balls", ("put", "rows", "copy", "direct"), BALLS_HEAP_BYTES),
        ("jukebox", ("loaded", "mapped"), JUKEBOX_HEAP_BYTES),
    ]
    tasks = [
        (workload, way, replace(config, memory=memory, heap_bytes=heap_bytes))
        for workload, ways, heap_bytes in programs
        for way in ways
        for memory in SIDES
    ]
    columns = [
        Column("program", "workload", str),
        Column("way", "way", str),
        Column("memory", "memory", str),
        Column("bytecodes", "bytecodes"),
        Column("outside words", "outside_words"),
        Column("misses", "cache_misses"),
        Column("watermark", "watermark_bytes", format_size),
        Column("cycles", "cycles"),
        Column("slow outside", "cycles_slow_outside"),
        Column("quick bytecodes", "cycles_quick_bytecodes"),
    ]
    notes = [
        "Mapped memory is in no budget and no watermark.",
        f"`slow outside` is the cycles with outside_wait_cycles={SLOW_WAIT_CYCLES},"
        f" and `quick bytecodes` those with bytecode_cycles={_QUICK_BYTECODE_CYCLES}.",
    ]
    rows = map_in_parallel(_measure, tasks, "ways", progress)
    return [Detail("ways", "Flex arrays: each way to reach outside memory", columns, rows, notes, 3)]


_DIRECT = Case("flex array", ("direct",))
_FASTER = Claim("speed-up over put calls, which the source gives no number for", '"massive"', _speed_up)

TECHNIQUE = Technique(
    (
        Study("balls", BALLS_HEAP_BYTES, Case("put calls", ("put",)), (replace(_DIRECT, claim=_FASTER),)),
        Study("balls", BALLS_HEAP_BYTES, Case("put whole rows", ("rows",)), (_DIRECT,)),
        Study("balls", BALLS_HEAP_BYTES, Case("copy each frame", ("copy",)), (_DIRECT,)),
        Study(
            "jukebox",
            JUKEBOX_HEAP_BYTES,
            Case("media on the heap", ("loaded",)),
            (Case("media mapped", ("mapped",)),),
        ),
    ),
    _details,
)
