"""Run a bundled C program on the RISC-V system, and check that it prints what it prints on the host.

Then try it on a flat RAM of the same size.
"""

import argparse
from dataclasses import replace

from figures import run_tool
from soc_programs import output_on_host, require, run_on_system

from wkheap_sim.cli.console import Console
from wkheap_sim.soc.programs import PROGRAMS
from wkheap_sim.support.sizes import format_size
from wkheap_vm import Config
from wkheap_vm.errors import SimulationError

MOST_CYCLES = 200_000_000


def main(options: argparse.Namespace, console: Console) -> None:
    name, program = options.program, PROGRAMS[options.program]
    require(program)
    firmware, expected = program.firmware(), output_on_host(program)
    config, heap = (
        Config(heap_bytes=program.heap_bytes, max_cycles=MOST_CYCLES),
        format_size(program.heap_bytes),
    )
    console.note(
        f"Running {name} in a compressed heap of {heap}, as `wkheap soc {name}` does. It can take minutes."
    )
    run = run_on_system(firmware, config)
    console.result((run.output + run.errors).decode(errors="replace"))
    if run.outcome.exit_status:
        raise SimulationError(f"{name} ended with status {run.outcome.exit_status}")
    if run.output != expected:
        raise SimulationError(
            f"on the host {name} prints something else:\n{expected.decode(errors='replace')}"
        )
    console.result(f"The host prints the same. It took {run.cycles:,} cycles on the RTL.")

    flat = run_on_system(firmware, replace(config, memory="flat", max_cycles=run.cycles))
    if not flat.outcome.exit_status:
        console.result(f"A flat RAM of {heap} does it too, in {flat.cycles:,} cycles.")
    elif flat.outcome.ran_out_of_memory:
        console.result(f"A flat RAM of {heap} runs out of memory.")
    else:
        console.result(f"On a flat RAM of {heap} it has not finished by then.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "program", nargs="?", default="duktape", choices=PROGRAMS, help="default: %(default)s"
    )
    run_tool(parser, main)
