"""Measure the co-simulation a page at a time, against a bench that awaits every clock.

Each row is a whole Java run on the RTL. Its time is wall-clock and includes the VM and the ALB's
traffic, but not the simulator's compilation or start. Only the two engines' cycles are counted.
"""

import argparse
import sys
import time

import wkheap_sim
from wkheap_sim.reports.text import table
from wkheap_sim.rtl import SIMULATORS, choose_simulator, open_rtl
from wkheap_sim.rtl.simulators import obstacle
from wkheap_vm import execute

WORKLOADS = {"verilator": ["tables", "inventory"], "icarus": ["inventory"], "amaranth": ["inventory"]}


def time_run(name: str, codec: str, simulator: str, every_clock: bool) -> tuple[int, float]:
    """Return the engine cycles and the seconds."""
    app = wkheap_sim.open_app(name)
    config = wkheap_sim.Config(heap_bytes=app.heap_bytes, codec=codec)
    with open_rtl(
        config.codec_config, config.alb_config, simulator=simulator, notify=print, every_clock=every_clock
    ) as hardware:
        started = time.perf_counter()
        outcome = execute(app.program, config, hardware=hardware)
        seconds = time.perf_counter() - started
    if outcome.exit_status:
        sys.exit(f"{name} failed on {simulator}")
    return outcome.memory.engine_cycles, seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workloads", nargs="*", help="default: as long a one as the simulator is quick")
    parser.add_argument("--simulator", help="default: each that is installed")
    parser.add_argument("--codec", default=wkheap_sim.Config.codec, help="default: %(default)s")
    options = parser.parse_args()
    usable = [name for name in SIMULATORS if obstacle(name) is None]
    rows = [
        ["", "", "engine cycles", "a page at a time", "every clock", "ratio"],
        ["", "", "", "cycles/s", "cycles/s", ""],
    ]
    print(f"Speed of the co-simulation, with {options.codec}", flush=True)
    for simulator in [choose_simulator(options.simulator)] if options.simulator else usable:
        for name in options.workloads or WORKLOADS[simulator]:
            cycles, clock_seconds = time_run(name, options.codec, simulator, every_clock=True)
            row = [simulator, name, f"{cycles:,}", "-", f"{cycles / clock_seconds:,.0f}", "-"]
            if simulator != "amaranth":  # Its driver has only the one way.
                _, seconds = time_run(name, options.codec, simulator, every_clock=False)
                row[3], row[5] = f"{cycles / seconds:,.0f}", f"{clock_seconds / seconds:.1f}"
            rows.append(row)
    print(table(rows, left_columns=2))


if __name__ == "__main__":
    try:
        main()
    except wkheap_sim.WkheapError as error:
        sys.exit(f"wkheap: {error}")
