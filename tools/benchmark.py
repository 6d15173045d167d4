"""Measure the VM's speed on both memories against `java -Xint`, and the host memory that a run takes.

wkheap's times are the CPU time of its one thread, and include loading and translating the classes.
java's are wall-clock and leave out the start of the JVM, so keep the machine otherwise idle.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import wkheap_sim
from wkheap_sim.reports.text import MISSING, table
from wkheap_sim.sizes import MIB, format_size, parse_size

WORKLOADS = ("mixed", "trees", "tables", "parser", "regexp")
MEMORIES = ("flat", "wk", "wk-heap")
"""The flat heap, and the compressed one with each of these codecs."""
HOST_HEAP = "256K"
HOST_SCALES = (1, 10)


def time_wkheap(app: wkheap_sim.App, memory: str, heap_bytes: int) -> tuple[int, float]:
    """Return the bytecodes and the seconds of one run on the model."""
    config = wkheap_sim.Config(heap_bytes=heap_bytes)
    config = replace(config, memory=memory) if memory == "flat" else replace(config, codec=memory)
    started = time.process_time()
    result = wkheap_sim.run(app, config)
    seconds = time.process_time() - started
    if result.status != "ok":
        sys.exit(f"{app.name} {result.ending} on the {memory} heap")
    return result.outcome.bytecodes, seconds


def time_java(app: wkheap_sim.App, timer_folder: str) -> float:
    program = app.program
    class_path = os.pathsep.join(map(str, program.class_path))
    command = [
        "java",
        "-Xint",
        "-cp",
        timer_folder,
        "TimeMain",
        class_path,
        program.main_class,
        *program.args,
    ]
    return int(subprocess.check_output(command)) / 1e9


def speed_table(apps: Sequence[wkheap_sim.App], heap_bytes: int | None, timer_folder: str | None) -> str:
    rows = [
        ["", "heap", "bytecodes", *MEMORIES, "java -Xint", *MEMORIES],
        ["", "", "", *["M bytecodes/s"] * len(MEMORIES), "seconds", *["time / java's"] * len(MEMORIES)],
    ]
    for app in apps:
        size = heap_bytes or app.heap_bytes
        runs = [time_wkheap(app, memory, size) for memory in MEMORIES]
        row = [app.name, format_size(size), f"{runs[0][0]:,}"]
        row += [f"{bytecodes / seconds / 1e6:.2f}" for bytecodes, seconds in runs]
        if timer_folder:
            java_seconds = time_java(app, timer_folder)
            row += [f"{java_seconds:.3f}", *(f"{seconds / java_seconds:.0f}" for _, seconds in runs)]
        rows.append(row + [MISSING] * (len(rows[0]) - len(row)))
    return table(rows)


def peak_host_bytes(scale: int) -> int:
    command = [
        sys.executable,
        "-m",
        "wkheap_sim",
        "run",
        "mixed",
        "--heap",
        HOST_HEAP,
        "-q",
        "--",
        str(scale),
    ]
    child = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"{' '.join(command)} failed")
    return usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workloads", nargs="*", help=f"default: {' '.join(WORKLOADS)}")
    parser.add_argument("--scale", default="3", help="the length of each timed run (default: 3)")
    parser.add_argument("--heap", type=parse_size, help="default: each workload's own")
    options = parser.parse_args()
    names = options.workloads or [name for name in WORKLOADS if wkheap_sim.WORKLOADS[name].available()]
    apps = [wkheap_sim.open_app(name, args=[options.scale]) for name in names]

    # First, while this process is small: Linux counts a parent's peak towards that of its child.
    print(f"Peak host memory of `wkheap run mixed --heap {HOST_HEAP}`, on the compressed model")
    for scale in HOST_SCALES:
        print(f"  scale {scale}: {peak_host_bytes(scale) / MIB:.1f} MiB", flush=True)

    print(f"\nSpeed of the VM on the model, at scale {options.scale}", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        if has_jdk := bool(shutil.which("java") and shutil.which("javac")):
            subprocess.run(["javac", "-d", folder, Path(__file__).with_name("TimeMain.java")], check=True)
        else:
            print("There is no JDK, so `java -Xint` is not measured.")
        print(speed_table(apps, options.heap, folder if has_jdk else None), end="\n\n")


if __name__ == "__main__":
    try:
        main()
    except wkheap_sim.InputError as error:
        sys.exit(f"wkheap: {error}")
