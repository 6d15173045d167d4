"""Time `make paper` here and at an earlier commit, one after the other. Keep the machine otherwise idle.

The earlier commit is set up in build/commits/, once. Neither time includes setting up or compiling the RTL.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from figures import LABEL, Figures, cpu_seconds, host, report

from wkheap_sim.cli.console import Console
from wkheap_sim.experiments.paper.measuring import RTL_WORKLOAD

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "a0ecbf4"
"""0.1.0"""


def set_up(commit: str) -> Path:
    folder = ROOT / "build" / "commits" / commit
    if not folder.exists():
        subprocess.run(["git", "clone", "--quiet", "--no-checkout", ROOT, folder], check=True)
    subprocess.run(["git", "-C", folder, "checkout", "--quiet", commit], check=True)
    subprocess.run(["make", "--silent", "-C", folder, "venv"], check=True)
    return folder


def paper_seconds(checkout: Path, *apps: str) -> tuple[float, float]:
    """By the wall clock, and of CPU. Both commits get this one's simulator."""
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    environment["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    with tempfile.TemporaryDirectory() as out:
        command = [str(checkout / ".venv/bin/wkheap"), "paper", *apps, "--out", out, "--quiet"]
        started, cpu_before = time.perf_counter(), cpu_seconds()
        subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
        return time.perf_counter() - started, cpu_seconds() - cpu_before


def tables(options: argparse.Namespace, console: Console) -> Iterator[tuple[str, Figures]]:
    if not (ROOT / ".git").exists():
        console.note("This folder has no git history, so `make paper` is not timed.")
        return
    checkouts = set_up(options.commit), ROOT
    for checkout in checkouts:
        paper_seconds(checkout, RTL_WORKLOAD)
    (old_wall, old_cpu), (wall, cpu) = map(paper_seconds, checkouts)
    rows = [["wall clock", old_wall, wall, wall / old_wall], ["CPU", old_cpu, cpu, cpu / old_cpu]]
    columns = [("seconds", LABEL), (f"at {options.commit}", ".0f"), ("now", ".0f"), ("ratio", ".2f")]
    notes = ["From `make bench`: the whole of `make paper`, by the model but for one run on the RTL.", host()]
    yield "paper-speed", Figures("The paper's experiment", columns, rows, notes)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commit", default=RELEASE, help="the earlier one (default: %(default)s)")
    report(parser, tables)
