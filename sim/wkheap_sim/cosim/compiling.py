"""Compile Verilog for Verilator or Icarus, once for each design. The top module is always `bench`."""

import os
import shutil
import tempfile
from collections.abc import Callable, Mapping, Sequence
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from wkheap_sim.cosim import simulators
from wkheap_sim.cosim.process import child_process, cocotb_command, first_complaint
from wkheap_sim.support.cache import cached
from wkheap_sim.support.notices import log
from wkheap_vm.errors import SimulationError

_PRODUCTS = {"verilator": "bench", "icarus": "sim.vvp"}
"""The names under which cocotb looks for them."""

OPTIMISATION = "OPT_FAST=-O2"
"""For Verilator's makefiles. A cycle takes a third less than with their own -Os."""

_WITHOUT_COCOTB = {
    "verilator": ["--binary", "-Wno-fatal", "-j", "0", "--top-module", "bench", "-Mdir", "."],
    "icarus": ["-g2005", "-s", "bench"],
}


class Compiler(NamedTuple):
    simulator: str
    arguments: Sequence[str]
    through_cocotb: bool

    def identity(self) -> list[object]:
        """All that decides the product, apart from the sources."""
        # A Verilator build finds its shared libraries by their paths.
        cocotb = [metadata.version("cocotb"), simulators.cocotb_libraries()] if self.through_cocotb else []
        program = [simulators.version(self.simulator), simulators.real_program(self.simulator)]
        return [self, self._users_options(), *program, *cocotb]

    def _users_options(self) -> list[str]:
        return os.environ.get(f"WKHEAP_{self.simulator.upper()}_OPTIONS", "").split()

    def compiled(self, design: Sequence[object], sources: Callable[[], Mapping[str, str]]) -> Path:
        """The product, in the cache. `design` decides the `sources`, which only a new one needs."""
        folder = cached(
            f"simulation/{self.simulator}",
            [*design, *self.identity()],
            lambda new: self._compile(sources, new),
        )
        return folder / _PRODUCTS[self.simulator]

    def _compile(self, sources: Callable[[], Mapping[str, str]], folder: Path) -> None:
        log.info(f"Compiling the RTL for {self.simulator}, once for this design. It can take a minute.")
        texts, product = sources(), _PRODUCTS[self.simulator]
        # Not in the cache itself, whose path may have a space that Verilator's makefiles cannot take.
        with tempfile.TemporaryDirectory(prefix="wkheap-") as scratch:
            for name, text in texts.items():
                Path(scratch, name).write_text(text, encoding="utf-8")
            said = Path(scratch, "build.log")
            with child_process(self.simulator, self._command(list(texts)), said) as child:
                if child.wait():
                    cause = f"{first_complaint(said)} ({shutil.copy(said, folder)})"
                    raise SimulationError(f"{self.simulator} could not compile the RTL: {cause}")
            Path(shutil.copy(Path(scratch, product), folder / "partial")).replace(folder / product)

    def _command(self, files: list[str]) -> list[str]:
        name, arguments = self.simulator, [*self.arguments, *self._users_options()]
        if not self.through_cocotb:
            return [str(simulators.find_program(name)), *arguments, "-o", _PRODUCTS[name], *files]
        environment = {"MAKEFLAGS": OPTIMISATION}
        options = {"sources": files, "build_dir": ".", "build_args": arguments, "environment": environment}
        return cocotb_command(name, "build", options | {"waves": name == "verilator"})


def run_verilog_bench(
    simulator: str, sources: Mapping[str, str], folder: Path, plusargs: Sequence[str] = ()
) -> None:
    """Run a bench that is all Verilog in `folder`, where it finds and leaves its files.

    With no Python in the loop, it runs a hundred times faster.
    """
    compiler = Compiler(simulator, _WITHOUT_COCOTB[simulator], through_cocotb=False)
    product = compiler.compiled([dict(sources)], lambda: sources)
    command = [*(["vvp", "-n"] if simulator == "icarus" else []), str(product), *plusargs]
    said = folder / "bench.log"
    with child_process(simulator, command, said) as child:
        if child.wait():
            raise SimulationError(f"{simulator} failed: {first_complaint(said)}")
