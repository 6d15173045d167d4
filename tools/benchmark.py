"""Measure the VM on both memories against `java -Xint`, its start, and its cost as the job grows.

Each of wkheap's runs has a new process, so it loads and translates every class. Its time is the CPU time from
then on. java's is wall-clock and leaves out the JVM's start, so keep the machine otherwise idle.
Every time is the best of some rounds, and the things that are compared take turns.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from figures import LABEL, SIZE, Figures, host, report, with_mean

import wkheap_sim
from wkheap_sim.cli.console import Console
from wkheap_sim.support.sizes import KIB, MIB
from wkheap_vm import compiled

WORKLOADS = ("mixed", "trees", "tables", "parser", "regexp", "jzlib", "xpp3")
HOARDED_THOUSANDS = 1000
HERE = Path(__file__).parent

# Linux counts a parent's peak memory towards its child's `ru_maxrss`, so the child reads its own.
_RUN = """
import json, re, sys, time
import wkheap_sim, wkheap_vm.execution
name, args, keys = json.loads(sys.argv[1])
app, config, run = wkheap_sim.open_app(name, args=args), wkheap_sim.Config(**keys), wkheap_sim.run
started = time.process_time()
result = run(app, config)
seconds = time.process_time() - started
if result.status != "ok":
    sys.exit(f"{name} {result.ending}")
peak = re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read()) if sys.platform == "linux" else None
objects_bytes = max(sample.objects_bytes for sample in result.timeline.samples)
print(json.dumps([seconds, result.outcome.bytecodes, int(peak[1]) * 1024 if peak else 0, objects_bytes]))
"""


class Timing(NamedTuple):
    seconds: float
    bytecodes: int = 0
    host_bytes: int = 0
    objects_bytes: int = 0
    """The most that the simulated heap held, uncompressed."""


def time_wkheap(
    app: str, args: Sequence[int], heap_bytes: int, memory: str = "compressed", plain: bool = False
) -> Timing:
    job = json.dumps([app, list(map(str, args)), {"heap_bytes": heap_bytes, "memory": memory}])
    environment = os.environ | ({"WKHEAP_PLAIN_PYTHON": "1"} if plain else {})
    return Timing(*json.loads(subprocess.check_output([sys.executable, "-c", _RUN, job], env=environment)))


def time_java(name: str, scale: int, classes: Path) -> Timing:
    program = wkheap_sim.open_app(name).program
    class_path = os.pathsep.join(map(str, program.class_path))
    command = ["java", "-Xint", "-cp", str(classes), "TimeMain", class_path, program.main_class, str(scale)]
    return Timing(int(subprocess.check_output(command)) / 1e9)


def time_command(*words: str) -> Timing:
    started = time.perf_counter()
    command = [sys.executable, "-m", "wkheap_sim", *words]
    subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=True)
    return Timing(time.perf_counter() - started)


def best_of(rounds: int, trials: Sequence[Callable[[], Timing]]) -> list[Timing]:
    return [min(each) for each in zip(*([trial() for trial in trials] for _ in range(rounds)), strict=True)]


def speed_table(names: Sequence[str], scale: int, rounds: int, classes: Path | None) -> Figures:
    rows = []
    for name in names:
        run = partial(time_wkheap, name, [scale], wkheap_sim.WORKLOADS[name].heap_bytes)
        trials: list[Callable[[], Timing]] = [partial(run, "flat"), run, partial(run, plain=True)]
        flat, packed, plain, *java = best_of(
            rounds, trials + ([partial(time_java, name, scale, classes)] if classes else [])
        )
        speeds = (each.bytecodes / each.seconds / 1e6 for each in (flat, packed, plain))
        against_java = (each.seconds / java[0].seconds if java else None for each in (flat, packed))
        rows.append([f"`{name}`", *speeds, packed.seconds / flat.seconds, *against_java])
    headings = "M bytecodes/s: flat", "compressed", "in plain Python", "time, compressed / flat"
    columns = [("workload", LABEL), *((heading, ".1f") for heading in headings)]
    columns += [("time / `java -Xint`'s: flat", ".0f"), ("compressed", ".0f")]
    notes = [f"From `make bench`, on the model, at scale {scale}.", host()]
    if not compiled.is_in_use():
        notes.append("The model is not compiled, so every figure is that of plain Python.")
    return Figures("Speed of the VM", columns, with_mean(rows), notes)


def growth_table(rounds: int, classes: Path | None) -> Figures:
    jobs = {
        "ten times the run": [("mixed", [1], 256 * KIB), ("mixed", [10], 256 * KIB)],
        "ten times the heap": [("mixed", [3], 64 * KIB), ("mixed", [3], 640 * KIB)],
    }
    if classes:
        hoard = str(classes / "Hoard.class")
        jobs["ten times both, and the live data"] = [(hoard, [10], MIB), (hoard, [100], 10 * MIB)]
    rows = []
    for title, (first, second) in jobs.items():
        small, large = best_of(rounds, [partial(time_wkheap, *first), partial(time_wkheap, *second)])
        sizes = (each.host_bytes / MIB or None for each in (small, large))
        rows.append([title, f"`{Path(first[0]).stem}`", first[2], large.seconds / small.seconds, *sizes])
    columns = [("job", LABEL), ("program", LABEL), ("first heap", SIZE), ("times the time", ".1f")]
    columns += [("host memory, MiB", ".0f"), ("then", ".0f")]
    return Figures("Growth with the job", columns, rows, ["From `make bench`, on the compressed model."])


def host_memory_table(classes: Path) -> Figures:
    """One round is enough, since memory does not wander as time does."""
    rows = []
    for memory in ("flat", "compressed"):
        run = partial(time_wkheap, str(classes / "Hoard.class"), heap_bytes=64 * MIB, memory=memory)
        empty, full = run([0]), run([HOARDED_THOUSANDS, 1])
        in_use_bytes = full.objects_bytes - empty.objects_bytes
        sizes = (each.host_bytes / MIB or None for each in (empty, full))
        rows.append(
            [memory, in_use_bytes / MIB, *sizes, (full.host_bytes - empty.host_bytes) / in_use_bytes or None]
        )
    columns = [("memory", LABEL), ("objects, MiB", ".0f"), ("peak host memory, MiB: empty", ".0f")]
    columns += [("filled", ".0f"), ("host bytes for each byte in use", ".1f")]
    kept = f"{HOARDED_THOUSANDS * 1000:,} named objects"
    note = f"From `make bench`, on the model: `Hoard` keeps {kept} in a heap of 64 MiB."
    return Figures("Host memory", columns, rows, [note])


def start_table(rounds: int, classes: Path | None) -> Figures:
    commands = {"`wkheap --version`": ["--version"], "`wkheap run inventory`": ["run", "inventory", "-q"]}
    if classes:
        hoard = str(classes / "Hoard.class")
        commands["`wkheap run` of a program that prints one number"] = ["run", hoard, "-q", "--", "0"]
        pipeline = str(classes / "Pipeline.class")
        commands["`wkheap run` of two stream pipelines, from the JDK, in 64 KiB"] = ["run", pipeline, "-q"]
    timings = best_of(3 * rounds, [partial(time_command, *words) for words in commands.values()])
    rows = [[title, timing.seconds] for title, timing in zip(commands, timings, strict=True)]
    columns = ("command", LABEL), ("seconds", ".2f")
    return Figures("Whole commands", columns, rows, ["From `make bench`, by the wall clock."])


def tables(options: argparse.Namespace, console: Console) -> Iterator[tuple[str, Figures]]:
    names = options.workloads or [name for name in WORKLOADS if wkheap_sim.WORKLOADS[name].available()]
    if unknown := set(names) - set(wkheap_sim.WORKLOADS):
        raise wkheap_sim.InputError(f"{min(unknown)} is no bundled workload")
    with tempfile.TemporaryDirectory() as folder:
        classes = Path(folder) if shutil.which("java") and shutil.which("javac") else None
        if classes:
            sources = (
                HERE / "TimeMain.java",
                HERE / "Hoard.java",
                HERE.parent / "tests/jdk/threads/Pipeline.java",
            )
            subprocess.run(["javac", "--release", "17", "-d", classes, *sources], check=True)
        else:
            console.note("There is no JDK, so `java -Xint` is not measured.")
        yield "vm-speed", speed_table(names, options.scale, options.rounds, classes)
        if not options.workloads:
            yield "job-growth", growth_table(options.rounds, classes)
            if classes:
                yield "host-memory", host_memory_table(classes)
            yield "start-time", start_table(options.rounds, classes)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workloads", nargs="*", help=f"time only these (default: {' '.join(WORKLOADS)})")
    parser.add_argument("--scale", type=int, default=3, help="the length of each timed run (default: 3)")
    parser.add_argument("--rounds", type=int, default=3, help="take the best of so many (default: 3)")
    report(parser, tables)
