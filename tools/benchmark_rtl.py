"""Measure the co-simulation a page at a time, against a bench that awaits every clock.

Each row is a whole Java run on the RTL. Its time is wall-clock and includes the VM and the ALB's
traffic, but not the simulator's compilation or start. Only the two engines' cycles are counted.
A second table sets whole `wkheap run` commands on Verilator against the same on the model.
"""

import argparse
import subprocess
import sys
import time

import wkheap_sim
from wkheap_sim.cosim import SIMULATORS, choose_simulator, open_rtl
from wkheap_sim.cosim.simulators import obstacle
from wkheap_sim.reports.text import table
from wkheap_vm import execute

WORKLOADS = {"verilator": ["tables", "inventory"], "icarus": ["inventory"], "amaranth": ["inventory"]}
WHOLE_RUNS = ["stock", "email-viewer", "xpp3", "tables", "mixed"]
ROUNDS = 2


def time_run(name: str, codec: str, simulator: str, every_clock: bool) -> tuple[int, float]:
    """Return the engine cycles and the seconds."""
    app = wkheap_sim.open_app(name)
    config = wkheap_sim.Config(heap_bytes=app.heap_bytes, codec=codec)
    with open_rtl(
        config.codec_config, config.alb_config, simulator=simulator, every_clock=every_clock
    ) as hardware:
        started = time.perf_counter()
        outcome = execute(app.program, config, hardware=hardware)
        seconds = time.perf_counter() - started
    if outcome.exit_status:
        sys.exit(f"{name} failed on {simulator}")
    return outcome.memory.engine_cycles, seconds


def time_command(name: str, codec: str, *options: str) -> float:
    command = [sys.executable, "-m", "wkheap_sim", "run", name, "--codec", codec, "-q", *options]
    started = time.perf_counter()
    subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started


def against_model(names: list[str], codec: str) -> str:
    rows = [["", "model, s", "Verilator, s", "ratio"]]
    for name in names:
        pairs = [
            (time_command(name, codec), time_command(name, codec, "--simulator", "verilator"))
            for _ in range(ROUNDS)
        ]
        model, rtl = map(min, zip(*pairs, strict=True))
        rows.append([name, f"{model:.2f}", f"{rtl:.2f}", f"{rtl / model:.1f}"])
    return table(rows)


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
    chosen = [choose_simulator(options.simulator)] if options.simulator else usable
    for simulator in chosen:
        for name in options.workloads or WORKLOADS[simulator]:
            cycles, clock_seconds = time_run(name, options.codec, simulator, every_clock=True)
            row = [simulator, name, f"{cycles:,}", "-", f"{cycles / clock_seconds:,.0f}", "-"]
            if simulator != "amaranth":  # Its driver has only the one way.
                _, seconds = time_run(name, options.codec, simulator, every_clock=False)
                row[3], row[5] = f"{cycles / seconds:,.0f}", f"{clock_seconds / seconds:.1f}"
            rows.append(row)
    print(table(rows, left_columns=2), flush=True)
    if "verilator" in chosen:
        names = options.workloads or [name for name in WHOLE_RUNS if wkheap_sim.WORKLOADS[name].available()]
        print("\nWhole commands, by the wall clock", against_model(names, options.codec), sep="\n")


if __name__ == "__main__":
    try:
        main()
    except wkheap_sim.WkheapError as error:
        sys.exit(f"wkheap: {error}")
