"""What the tools for the RISC-V system share: running a bundled C program there, and on the host."""

import io
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from wkheap_sim.soc.figures import SocOutcome
from wkheap_sim.soc.firmware import Firmware
from wkheap_sim.soc.programs import Bundled
from wkheap_sim.soc.simulation import simulate
from wkheap_sim.soc.toolchain import obstacle
from wkheap_vm import Config
from wkheap_vm.errors import InputError


class Run(NamedTuple):
    firmware: Firmware
    config: Config
    outcome: SocOutcome
    output: bytes
    errors: bytes

    @property
    def cycles(self) -> int:
        return self.outcome.bytecode_cycles + self.outcome.memory.stall_cycles

    @property
    def sram_bytes(self) -> int:
        return self.config.heap_bytes + self.firmware.ram_bytes


def run_on_system(firmware: Firmware, config: Config) -> Run:
    output, errors = io.BytesIO(), io.BytesIO()
    outcome = simulate(firmware, config, stdout=output, stderr=errors)
    return Run(firmware, config, outcome, output.getvalue(), errors.getvalue())


def require(*programs: Bundled) -> None:
    """Raises `InputError`, with all that is missing to run them on the system and on the host."""
    on_host = None if shutil.which("gcc") else "gcc is not on the PATH: on Debian, run `apt install gcc`"
    if missing := [*filter(None, [obstacle(), *(each.obstacle() for each in programs), on_host])]:
        raise InputError("; ".join(missing))


def output_on_host(program: Bundled) -> bytes:
    with tempfile.TemporaryDirectory(prefix="wkheap-") as scratch:
        built = Path(scratch, "program")
        subprocess.run(["gcc", *program.cflags, *program.sources, "-lm", "-o", built], check=True)
        return subprocess.run([built], stdout=subprocess.PIPE, check=True).stdout
