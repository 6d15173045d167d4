"""Compile and run a bench that is all Verilog. With no Python in the loop, it runs a hundred times faster."""

import os
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

from wkheap_hdl.export.cores import Core, exported_cores
from wkheap_sim.cosim import simulators
from wkheap_sim.cosim.process import child_process, first_complaint
from wkheap_sim.runs.backends import choose_backend
from wkheap_sim.support.cache import cached
from wkheap_sim.support.notices import log
from wkheap_vm import Config
from wkheap_vm.errors import InputError, SimulationError

_COMPILERS = {
    "verilator": ["--binary", "-Wno-fatal", "-j", "0", "--top-module", "bench", "-Mdir", ".", "-o", "bench"],
    "icarus": ["-g2005", "-s", "bench", "-o", "bench"],
}


def store_core(config: Config) -> Core:
    """The page store as `wkheap verilog` writes it."""
    return next(core for core in exported_cores(config) if core.role == "page-store")


def verilog_simulator(name: str | None) -> str:
    """The named simulator, or the fastest that reads Verilog."""
    simulator = choose_backend("rtl", name, through_cocotb=False).simulator
    if simulator not in _COMPILERS:
        raise InputError("the page store is simulated as Verilog, which needs verilator or icarus")
    return simulator


def run_bench(simulator: str, sources: Mapping[str, str], folder: Path, plusargs: Sequence[str] = ()) -> None:
    """Run the module `bench` in `folder`, where it finds and leaves its files."""

    def build(cache: Path) -> None:
        log.info(f"Compiling the RTL for {simulator}, once for this design. It can take a minute.")
        # Not in the cache itself, whose path may have a space that Verilator's makefiles cannot take.
        with tempfile.TemporaryDirectory(prefix="wkheap-") as scratch:
            for name, text in sources.items():
                Path(scratch, name).write_text(text, encoding="utf-8")
            _call(simulator, [program, *_COMPILERS[simulator], *sources], Path(scratch))
            shutil.copy(Path(scratch, "bench"), cache)

    program = str(simulators.find_program(simulator))
    ingredients = [dict(sources), _COMPILERS[simulator], simulators.version(simulator), program]
    bench = str(cached(simulator, ingredients, build) / "bench")
    _call(simulator, [*(["vvp", "-n"] if simulator == "icarus" else []), bench, *plusargs], folder)


def _call(simulator: str, command: Sequence[str], folder: Path) -> None:
    environment = {key: value for key, value in os.environ.items() if not key.startswith(("MAKE", "MFLAGS"))}
    environment["PATH"] = simulators.tool_path(simulator)
    said = folder / "bench.log"
    with child_process(command, environment, said) as child:
        status = child.wait()
    if status:
        raise SimulationError(f"{simulator} failed: {first_complaint(said)}")
