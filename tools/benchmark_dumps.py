"""Measure `wkheap image` and `wkheap analyze` on real heap dumps of several sizes, which `java` writes.

The heap is mostly small objects, which cost most for each byte. Each command is a process of its own:
times are its CPU time, start included, and memory is its peak resident set, mapped files included.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from figures import LABEL, Figures, host, report

from wkheap_sim.cli.console import Console
from wkheap_sim.support.sizes import MIB, parse_sizes
from wkheap_vm.errors import InputError, SimulationError

_DUMP_BYTES_PER_CUSTOMER = 510
_EMPTY_DUMP_BYTES = 4 * MIB
_COLUMNS = (
    ("command", LABEL),
    ("dump, MB", ".0f"),
    ("objects", ","),
    ("CPU, s", ".1f"),
    ("peak memory, MB", ".0f"),
)
_PROGRAM = """
import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;
import java.util.*;

public class Customers {
    static final Map<String, Customers> ALL = new HashMap<>();
    final List<Integer> orders = new ArrayList<>();
    Customers referrer;
    double balance;

    public static void main(String[] args) throws Exception {
        Random random = new Random(1);
        Customers[] made = new Customers[Integer.parseInt(args[1])];
        for (int i = 0; i < made.length; i++) {
            Customers customer = made[i] = new Customers();
            customer.referrer = made[random.nextInt(i + 1)];
            customer.balance = random.nextInt(100000) / 100.0;
            for (int order = 0; order < 5; order++) customer.orders.add(random.nextInt(1000000));
            ALL.put("customer " + i, customer);
        }
        ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class).dumpHeap(args[0], true);
    }
}
"""


def make_dump(folder: Path, size_bytes: int) -> Path:
    dump = folder / f"{size_bytes}.hprof"
    customers = max(0, size_bytes - _EMPTY_DUMP_BYTES) // _DUMP_BYTES_PER_CUSTOMER
    heap = f"-Xmx{256 + 2 * size_bytes // MIB}m"
    subprocess.run(["java", heap, "-cp", folder, "Customers", dump, str(customers)], check=True)
    return dump


def measure(*words: str | Path) -> tuple[float, int]:
    """The CPU seconds and the peak bytes of one wkheap command."""
    command = [sys.executable, "-m", "wkheap_sim", *words, "--quiet"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SimulationError(f"wkheap {words[0]} failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024


def tables(options: argparse.Namespace, console: Console) -> Iterator[tuple[str, Figures]]:
    if not shutil.which("javac"):
        raise InputError("this benchmark needs a JDK")
    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (source := folder / "Customers.java").write_text(_PROGRAM)
        subprocess.run(["javac", source], check=True)
        for size_bytes in sorted(set(options.sizes)):
            dump, counts = make_dump(folder, size_bytes), folder / "image.json"
            costs = {"image": measure("image", dump, "-o", folder / "image", "--json", counts)}
            for codec in options.codec.split(","):
                costs[f"analyze --codec {codec}"] = measure("analyze", dump, "--codec", codec)
            census, megabytes = json.loads(counts.read_text()), dump.stat().st_size / 1e6
            objects = sum(census[key] for key in ("instances", "object_arrays", "primitive_arrays"))
            for command, (seconds, peak_bytes) in costs.items():
                figures = megabytes, objects, seconds, peak_bytes / 1e6
                rows.append([f"`{command}`", *figures])
            dump.unlink()
    notes = ["From `tools/benchmark_dumps.py`, by the models, at the default page sizes.", host()]
    yield "dump-speed", Figures("Reading heap dumps", _COLUMNS, rows, notes)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=parse_sizes, default="20M,200M", help="default: %(default)s")
    parser.add_argument("--codec", default="wk,wk-dense,zstd", help="each timed alone (default: %(default)s)")
    report(parser, tables)
