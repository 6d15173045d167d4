"""Find the least SRAM in which C programs run on the RISC-V system, flat and compressed.

Every step of the search is a whole run on Verilator, whose output must equal the host's. A step of `duktape`
takes minutes.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from figures import LABEL, SIZE, Figures, report
from soc_programs import Run, output_on_host, require, run_on_system

from wkheap_sim.cli.console import Console
from wkheap_sim.soc.firmware import Firmware
from wkheap_sim.soc.programs import PROGRAMS
from wkheap_sim.support.sizes import format_size
from wkheap_vm import Config
from wkheap_vm.errors import SimulationError
from wkheap_vm.outcome import CYCLE_LIMIT

STEP_BYTES = 1 << 10
AMPLE_BYTES = 1 << 20
FLAT_SLOWDOWN = 3
"""Short of memory, Duktape may collect for hours, so every run needs a limit."""


class Search(NamedTuple):
    starts_kib: tuple[int, int, int]
    """Flat, flat with picolibc's malloc, and compressed. The last answers save most of the steps."""
    slowdown: float
    """The most that the compressed memory may take, in cycles of the ample flat RAM."""


SEARCHES = {"duktape": Search((203, 212, 106), 1.2), "packets": Search((53, 53, 59), FLAT_SLOWDOWN)}


class Trials:
    def __init__(self, name: str, console: Console) -> None:
        self._name, self._console = name, console
        self._expected = output_on_host(PROGRAMS[name])

    def passing(self, firmware: Firmware, config: Config) -> Run | None:
        """None if the heap is too small. Any other failure would spoil the search, and ends it."""
        run, what = (
            run_on_system(firmware, config),
            f"{self._name}, {config.memory} in {format_size(config.heap_bytes)}",
        )
        outcome = run.outcome
        self._console.note(f"{what}: exit status {outcome.exit_status} after {run.cycles:,} cycles")
        if not outcome.exit_status and run.output == self._expected:
            return run
        if outcome.failure == CYCLE_LIMIT or (outcome.ran_out_of_memory and outcome.failure != "bad_address"):
            return None
        cause = run.errors.decode(errors="replace").strip() or "its output is not the host's"
        raise SimulationError(f"{what}: {cause}")

    def smallest(self, firmware: Firmware, config: Config) -> Run:
        """One that passes, where a step less does not."""

        def after(steps: int) -> Run | None:
            heap_bytes = config.heap_bytes + steps * STEP_BYTES
            if heap_bytes > AMPLE_BYTES:
                raise SimulationError(f"{self._name} passes in no {config.memory} heap")
            return self.passing(firmware, replace(config, heap_bytes=heap_bytes))

        steps = 0
        while (best := after(steps)) is None:
            steps += 1
        while steps <= 0 and (smaller := after(steps := steps - 1)):
            best = smaller
        return best


def rows_of(name: str, console: Console) -> Iterator[list[object]]:
    search, trials = SEARCHES[name], Trials(name, console)
    ours, theirs = PROGRAMS[name].firmware(), PROGRAMS[name].firmware(malloc="picolibc")
    ample = trials.passing(ours, Config(memory="flat", heap_bytes=AMPLE_BYTES))
    if ample is None:
        raise SimulationError(f"{name} does not run in {format_size(AMPLE_BYTES)}")

    def smallest(firmware: Firmware, memory: str, start_kib: int, slowdown: float) -> Run:
        limit = int(slowdown * ample.cycles)
        return trials.smallest(firmware, Config(memory=memory, heap_bytes=start_kib << 10, max_cycles=limit))

    compressed = smallest(ours, "compressed", search.starts_kib[2], search.slowdown)
    flat = smallest(ours, "flat", search.starts_kib[0], FLAT_SLOWDOWN)
    library = smallest(theirs, "flat", search.starts_kib[1], FLAT_SLOWDOWN)
    least_bytes = min(flat.sram_bytes, library.sram_bytes)
    runs = {
        "flat, ample": ample,
        "flat": flat,
        "flat, picolibc's `malloc`": library,
        "compressed": compressed,
    }
    for label, run in runs.items():
        sizes = run.config.heap_bytes, run.firmware.stack_bytes, run.outcome.stack_used_bytes
        gain = None if run is ample else least_bytes / run.sram_bytes
        static_bytes = run.firmware.ram_bytes - run.firmware.stack_bytes
        yield [
            f"`{name}`",
            label,
            *sizes,
            static_bytes,
            run.sram_bytes,
            gain,
            run.cycles,
            run.cycles / ample.cycles,
        ]


def tables(_: argparse.Namespace, console: Console) -> Iterator[tuple[str, Figures]]:
    require(*(PROGRAMS[name] for name in SEARCHES))
    columns = [("program", LABEL), ("memory", LABEL), ("heap", SIZE), ("stack", ","), ("of it used", ",")]
    columns += [
        ("static", ","),
        ("SRAM", ","),
        ("times less", ".2f"),
        ("cycles", ","),
        ("against ample", ".2f"),
    ]
    limits = " and ".join(f"{search.slowdown:g} for `{name}`" for name, search in SEARCHES.items())
    notes = [
        "From `make results OPTIONS=soc`, on the RTL, with the default configuration. Sizes are in bytes.",
        f"Each heap but the ample one passes where {format_size(STEP_BYTES)} less does not."
        f" A flat RAM may take {FLAT_SLOWDOWN} times the ample one's cycles,"
        f" and the compressed memory {limits}.",
    ]
    rows = [row for name in SEARCHES for row in rows_of(name, console)]
    yield "soc", Figures("The least SRAM for C programs", columns, rows, notes)


if __name__ == "__main__":
    report(argparse.ArgumentParser(description=__doc__), tables)
