"""Hold the exported memory core to its model, and both to the acknowledged writes, under random traffic.

It fails at the first difference, with the seed. The accesses are shared among three unlike cores.
"""

import argparse
import time
from collections.abc import Iterator
from dataclasses import replace

from figures import LABEL, Figures, host, report

from wkheap_hdl.export.names import memory_design_name
from wkheap_sim.benches.memory import SMALL_MEMORY, run_lockstep
from wkheap_sim.cli.console import Console
from wkheap_sim.cosim.memory.checker import open_checker
from wkheap_sim.cosim.simulators import choose_simulator
from wkheap_vm import Config
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.errors import SimulationError

BUILDS = {
    "the default": Config(),
    "4,500 bytes, `wk`, FIFO, no early restart": replace(
        SMALL_MEMORY, heap_bytes=4500, codec="wk", granule_bytes=16, replacement="fifo", early_restart=False
    ),
    "8 KiB, `wk-direct`, random, no overlap": replace(
        SMALL_MEMORY,
        heap_bytes=8192,
        page_bytes=128,
        codec="wk-direct",
        replacement="random",
        overlap_compression=False,
        buffer_pages=3,
    ),
}
ACCESSES = {"verilator": 10_200_000, "icarus": 60_000, "amaranth": 30_000}
COUNTS = (
    *("accesses", "reads checked against the writes", "writes refused for room"),
    *("misses", "repacks", "wake-ups of banks", "resets in a job"),
)


def tables(options: argparse.Namespace, console: Console) -> Iterator[tuple[str, Figures]]:
    simulator, rows = choose_simulator(options.simulator), []
    accesses = -(-(options.accesses or ACCESSES[simulator]) // len(BUILDS))
    for label, build in BUILDS.items():
        console.note(f"{accesses:,} accesses on {memory_design_name(build)}.")
        try:
            with open_checker(build, simulator) as checker:
                started = time.perf_counter()
                seen = run_lockstep(checker, ControllerConfig.of(build), options.seed, accesses)
        except SimulationError as error:
            raise SimulationError(f"{memory_design_name(build)}, seed {options.seed}: {error}") from None
        counts = [seen[name] for name in COUNTS]
        rows.append([label, *counts, checker.tally.busy_cycles, round(time.perf_counter() - started)])
    rows.append(["all", *(sum(column) for column in list(zip(*rows, strict=True))[1:])])
    columns = [("core", LABEL), *((name, ",") for name in (*COUNTS, "busy cycles", "s"))]
    note = f"From `make bench`, on {simulator} with seed {options.seed}. There was no difference."
    yield "lockstep", Figures("The memory in lockstep with its model", columns, rows, [note, host()])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--accesses", type=int, help="default: over 10 million on Verilator, and few elsewhere"
    )
    parser.add_argument("--seed", type=int, default=1, help="default: %(default)s")
    parser.add_argument("--simulator", help="default: the fastest that is installed")
    report(parser, tables)
