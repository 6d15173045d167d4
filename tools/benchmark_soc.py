"""Measure the simulation of the RISC-V system against a bare C++ driver of the same Verilog.

The bare driver has the same compiler options, but no bench: it counts nothing and ignores the UART. Times
are CPU seconds of whole runs, with Python's share and the simulator's start, but not its compilation.
"""

import argparse
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from figures import LABEL, Figures, cpu_seconds, host, report
from soc_programs import run_on_system

from wkheap_hdl.export.cores import exported_core
from wkheap_hdl.export.verilog import to_verilog
from wkheap_sim.cli.console import Console
from wkheap_sim.cosim.compiling import Compiler
from wkheap_sim.soc.design import SYSTEM, VERILATOR_ARGUMENTS, built_system, cpu_path
from wkheap_sim.soc.firmware import Firmware
from wkheap_sim.soc.programs import PROGRAMS
from wkheap_sim.soc.toolchain import obstacle
from wkheap_vm import Config
from wkheap_vm.controller.codes import Register
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.errors import SimulationError
from wkheap_vm.layout import WORD_BYTES

PROGRAM = "packets"

_DRIVER = Path(__file__).with_name("bare_soc_driver.cpp")


def bare_heap(config: Config) -> tuple[str, str]:
    """The module's name and its Verilog."""
    if config.memory != "flat":
        core = exported_core(config, "memory")
        return core.module_name, to_verilog(core)
    pages, words = config.heap_bytes // config.page_bytes, config.heap_bytes // WORD_BYTES
    return (
        "flat_heap",
        f"""
        module flat_heap (
          input aclk, aresetn, mem_cyc, mem_stb, mem_we, wb_cyc, wb_stb, wb_we, input [25:0] mem_adr, wb_adr,
          input [3:0] mem_sel, wb_sel, input [31:0] mem_dat_w, wb_dat_w, input [2:0] mem_cti,
          input [1:0] mem_bte, output [31:0] mem_dat_r, wb_dat_r,
          output mem_ack, mem_err, irq, busy, bank_power, engine_power, output reg wb_ack
        );
          assign {{mem_err, irq}} = 0;
          assign wb_dat_r = wb_adr == {Register.PAGES.value} ? {pages}
            : wb_adr == {Register.PAGE_BYTES.value} ? {config.page_bytes} : 0;
          always @(posedge aclk) wb_ack <= wb_stb && !wb_ack;
          wkheap_soc_ram #({words}) ram (
            aclk, mem_stb, mem_we, mem_adr, mem_sel, mem_dat_w, mem_cti, mem_dat_r, mem_ack
          );
        endmodule
        """,
    )


def bare_driver(firmware: Firmware, config: Config) -> Path:
    module, verilog = bare_heap(config)
    build = ControllerConfig.of(config)
    parameters = {
        "ROM_WORDS": 1 << (len(firmware.rom_image()) // WORD_BYTES).bit_length(),
        "RAM_WORDS": 1 << (firmware.ram_bytes // WORD_BYTES).bit_length(),
        "HEAP_ADDRESS_BITS": build.address_bits,
        "HEAP_REGISTER_BITS": build.register_address_bits,
        "BIT_CYCLES": 1,
    }
    arguments = ["wkheap_soc" if word == "bench" else word for word in VERILATOR_ARGUMENTS]
    arguments += ["--prefix", "Vbench", f"-DWKHEAP_MEMORY={module}"]
    arguments += [f"-G{name}={value}" for name, value in parameters.items()]
    sources = {path.name: path.read_text() for path in (cpu_path(), SYSTEM, _DRIVER)} | {"heap.v": verilog}
    return Compiler("verilator", arguments, through_cocotb=False).compiled([sources], lambda: sources)


def row(firmware: Firmware, config: Config) -> list[object]:
    driver = bare_driver(firmware, config)
    built_system(config)
    with tempfile.TemporaryDirectory(prefix="wkheap-") as folder:
        Path(folder, "rom.hex").write_text(firmware.rom_hex())
        started = cpu_seconds()
        bare = subprocess.run([driver], cwd=folder, capture_output=True)
        between = cpu_seconds()
        run = run_on_system(firmware, config)
        ended = cpu_seconds()
    if bare.returncode or run.outcome.exit_status:
        raise SimulationError(f"{PROGRAM} failed on the {config.memory} memory")
    # The bench wakes the memory before the CPU starts, so the two differ a little.
    bare_cycles = int(bare.stdout.split()[-1])
    if abs(bare_cycles - run.cycles) > run.cycles / 100:
        raise SimulationError(f"the bare driver took {bare_cycles} cycles, not {run.cycles}")
    speed, bare_speed = run.cycles / (ended - between), bare_cycles / (between - started)
    return [config.memory, run.cycles, speed, bare_speed, speed / bare_speed]


def tables(_: argparse.Namespace, console: Console) -> Iterator[tuple[str, Figures]]:
    if reason := obstacle():
        console.note(f"The RISC-V system is not measured: {reason}.")
        return
    firmware = PROGRAMS[PROGRAM].firmware()
    rows = [row(firmware, Config(memory=memory)) for memory in ("compressed", "flat")]
    columns = [("memory", LABEL), ("cycles", ","), ("a second", ",.0f")]
    columns += [("with a bare C++ driver", ",.0f"), ("ratio", ".2f")]
    notes = [f"From `make bench`: `{PROGRAM}` on Verilator, in the default heap, by CPU time.", host()]
    yield "soc-speed", Figures("Speed of the RISC-V system's simulation", columns, rows, notes)


if __name__ == "__main__":
    report(argparse.ArgumentParser(description=__doc__), tables)
