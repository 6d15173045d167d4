"""Measure what ten times the data costs one collection, in cycles and in host time, for each shape of graph.

It needs a JDK. The heap grows with the data. Host time is CPU time, and the best of three collections.
"""

import argparse
import itertools
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from wkheap_sim.reports.text import table
from wkheap_vm import Config, execute, open_program
from wkheap_vm.memory.interface import Memory

SHAPES = (
    *itertools.product(("upward", "downward", "zigzag", "scattered"), ["list"]),
    *itertools.product(("downward", "scattered"), ("comb", "tree", "graph", "array")),
)
HEAP_BYTES_PER_NODE = 40
TIMED_COLLECTIONS = 3


class Cost(NamedTuple):
    cycles: int
    seconds: float


def collection_cost(classes: Path, shape: tuple[str, str], nodes: int, memory: str) -> Cost:
    readings: list[Cost] = []

    def follow(heap: Memory) -> None:
        def read(event: str) -> None:
            if event in ("collecting", "collected"):
                readings.append(Cost(heap.meter.cycles, time.process_time()))

        heap.meter.watchers.append(read)

    program = open_program(classes, main_class="Shapes", args=[*shape, str(nodes)])
    outcome = execute(
        program, Config(memory=memory, heap_bytes=nodes * HEAP_BYTES_PER_NODE), on_memory=follow
    )
    if outcome.exit_status:
        sys.exit(f"{' '.join(shape)}: {outcome.failure}")
    pairs = list(zip(readings[::2], readings[1::2], strict=True))[-TIMED_COLLECTIONS:]
    return Cost(
        max(end.cycles - start.cycles for start, end in pairs),
        min(end.seconds - start.seconds for start, end in pairs),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nodes", type=int, default=30_000, help="in the smaller graph (default: 30000)")
    nodes = parser.parse_args().nodes
    if not shutil.which("javac"):
        print("There is no JDK, so the collector's growth is not measured.")
        return
    rows = [["", "compressed: cycles", "host time", "flat: cycles", "host time"]]
    with tempfile.TemporaryDirectory() as folder:
        source = Path(__file__).with_name("Shapes.java")
        subprocess.run(["javac", "--release", "17", "-d", folder, source], check=True)
        for shape in SHAPES:
            rows.append([" ".join(shape)])
            for memory in ("compressed", "flat"):
                small, large = (collection_cost(Path(folder), shape, n, memory) for n in (nodes, 10 * nodes))
                rows[-1] += [f"{more / less:.1f}" for less, more in zip(small, large, strict=True)]
    print(f"A collection of {10 * nodes:,} nodes over one of {nodes:,}, on the model", table(rows), sep="\n")


if __name__ == "__main__":
    main()
