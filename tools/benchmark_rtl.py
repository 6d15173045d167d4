"""Measure the co-simulation a page at a time, against a bench that awaits every clock.

Each row is a whole Java run on the RTL. Its time is wall-clock and includes the VM and the ALB's
traffic, but not the simulator's compilation or start. Only the two engines' cycles are counted.
A second table sets whole `wkheap run` commands on Verilator against the same on the model.
"""

import argparse
import re
import subprocess
import sys
import time
from collections.abc import Iterator

from figures import LABEL, Figures, host, report

import wkheap_sim
from wkheap_sim.cli.console import Console
from wkheap_sim.cosim.backend import open_rtl
from wkheap_sim.cosim.simulators import SIMULATORS, choose_simulator, obstacle, version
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
        raise wkheap_sim.SimulationError(f"{name} failed on {simulator}")
    return outcome.memory.engine_cycles, seconds


def time_command(name: str, codec: str, *options: str) -> float:
    command = [sys.executable, "-m", "wkheap_sim", "run", name, "--codec", codec, "-q", *options]
    started = time.perf_counter()
    subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - started


def speed_table(simulators: list[str], names: list[str], codec: str) -> Figures:
    rows = []
    for simulator in simulators:
        number = None if simulator == "amaranth" else re.search(r"\d[\d.]+", version(simulator))
        label = f"{simulator} {number[0]}" if number else simulator
        for name in names or WORKLOADS[simulator]:
            cycles, seconds = time_run(name, codec, simulator, every_clock=True)
            slow, quick = cycles / seconds, None
            if simulator != "amaranth":  # Its driver has only the one way.
                quick = cycles / time_run(name, codec, simulator, every_clock=False)[1]
            rows.append([label, f"`{name}`", quick, slow, quick and quick / slow])
    columns = [("simulator", LABEL), ("workload", LABEL), ("engine cycles/s, a page at a time", ",.0f")]
    columns += [("with Python at every clock", ",.0f"), ("ratio", ".1f")]
    notes = [f"From `make bench`, on the RTL with `{codec}`, by the wall clock.", host()]
    return Figures("Speed of the co-simulation", columns, rows, notes)


def against_model(names: list[str], codec: str) -> Figures:
    rows = []
    for name in names:
        pairs = [
            (time_command(name, codec), time_command(name, codec, "--simulator", "verilator"))
            for _ in range(ROUNDS)
        ]
        model, rtl = map(min, zip(*pairs, strict=True))
        rows.append([f"`{name}`", model, rtl, rtl / model])
    columns = ("workload", LABEL), ("on the model, s", ".1f"), ("on Verilator, s", ".1f"), ("ratio", ".1f")
    note = "From `make bench`: a whole `wkheap run`, by the wall clock."
    return Figures("The RTL against the model", columns, rows, [note])


def tables(options: argparse.Namespace, _: Console) -> Iterator[tuple[str, Figures]]:
    usable = [name for name in SIMULATORS if obstacle(name) is None]
    chosen = [choose_simulator(options.simulator)] if options.simulator else usable
    yield "rtl-speed", speed_table(chosen, options.workloads, options.codec)
    if "verilator" in chosen:
        names = options.workloads or [name for name in WHOLE_RUNS if wkheap_sim.WORKLOADS[name].available()]
        yield "rtl-runs", against_model(names, options.codec)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workloads", nargs="*", help="default: as long a one as the simulator is quick")
    parser.add_argument("--simulator", help="default: each that is installed")
    parser.add_argument("--codec", default=wkheap_sim.Config.codec, help="default: %(default)s")
    report(parser, tables)
