"""A run's timeline in the Trace Event format, which Perfetto opens."""

import json
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from wkheap_sim.runs.timeline import Timeline


def trace_text(timeline: Timeline, result: dict[str, Any]) -> str:
    """`result` is the run's JSON result. It goes along, and with it the schema's version."""
    about = result | {"thinned": timeline.thinned}
    document = {"traceEvents": list(_events(timeline, result)), "displayTimeUnit": "ns", "otherData": about}
    return json.dumps(document, separators=(",", ":")) + "\n"


def _events(timeline: Timeline, result: dict[str, Any]) -> Iterator[dict[str, Any]]:
    clock_mhz = result["config"]["clock_mhz"]

    def event(phase: str, name: str, cycle: int, **more: Any) -> dict[str, Any]:
        return {"ph": phase, "name": name, "ts": cycle / clock_mhz, "pid": 1, "tid": 1, **more}

    title = "{app}, {memory} heap, {backend}".format_map(result)
    yield event("M", "process_name", 0, args={"name": title})
    yield event("M", "thread_name", 0, args={"name": "collector"})
    for start, end in timeline.collections:
        yield event("X", "collection", start, dur=(end - start) / clock_mhz, args={"cycles": end - start})

    latest: dict[str, float] = {}

    def counters(cycle: int, values: dict[str, float]) -> Iterator[dict[str, Any]]:
        for name, value in values.items():
            if latest.get(name) != value:
                latest[name] = value
                yield event("C", name, cycle, args={"value": value})

    for sample in timeline.samples:
        yield from counters(
            sample.cycle,
            {
                "objects in use, bytes": sample.objects_bytes,
                "heap extent, bytes": sample.extent_bytes,
                "banks powered": sample.banks,
            },
        )
    for earlier, later in pairwise(timeline.samples):
        if elapsed_cycles := later.cycle - earlier.cycle:
            share = (later.stall_cycles - earlier.stall_cycles) / elapsed_cycles
            yield from counters(earlier.cycle, {"stalled, % of the time": round(100 * share, 1)})
