"""From a C program to a bitstream of the system with that program in its ROM."""

from pathlib import Path

from wkheap_sim.flows.board.result import Bitstream
from wkheap_sim.flows.board.routing import Target, shortage
from wkheap_sim.flows.board.system import design, simulation
from wkheap_sim.flows.board.system.design import BLOCK_BYTES
from wkheap_sim.flows.board.system.folder import Folder
from wkheap_sim.flows.board.system.rom import check_rom
from wkheap_sim.flows.board.ulx3s import DEFAULT_FPGA, TOP, constraints, ulx3s
from wkheap_sim.flows.synthesis.devices import Area
from wkheap_sim.flows.verilog.choosing import find_core
from wkheap_sim.reports.text import printable
from wkheap_sim.runs.c_apps import CApp
from wkheap_sim.soc.firmware import Firmware
from wkheap_sim.soc.simulation import check_config
from wkheap_sim.support.generated import check_own
from wkheap_sim.support.notices import log
from wkheap_sim.support.sizes import format_size
from wkheap_vm import Config
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.errors import InputError

_CPU_BLOCK_RAMS = 10
_SPARE_BLOCK_RAMS = 8
"""For the store's staging RAM, a codec's tables, and the blocks that the memories leave part empty."""


def write_sources(out: Path, config: Config, app: CApp) -> list[Path]:
    _check_heap(config)
    folder = Folder(out, *_design_and_pins(config, app), app)
    folder.write({})
    if (earlier := out / f"{TOP}.bit").exists():
        log.warning(f"{earlier} is from an earlier build, and may not match these sources.")
    return folder.paths


def build_system(out: Path, config: Config, app: CApp, fpga: str, simulator: str) -> Bitstream:
    _check_heap(config)
    firmware, path = app.firmware, out / f"{TOP}.bit"
    sizes = (
        f"{format_size(len(design.padded_rom(firmware)))} of ROM, {format_size(firmware.ram_bytes)} of RAM "
        f"and a heap of {format_size(config.heap_bytes)}"
    )
    target = Target(fpga, f"{app.name}, with {sizes},")
    _check_block_rams(target, firmware, config)
    check_own([path])
    made, pins = _design_and_pins(config, app)
    folder = Folder(out, made, pins, app)

    log.info("Running the program as `wkheap soc` does.")
    max_cycles = config.max_cycles or made.clock_hz
    expected = simulation.expect(firmware, config, max_cycles)
    if expected.exit_status:
        log.warning(
            f"{app.name} exits with {expected.exit_status}. Its last line: {_last_line(expected.output)}"
        )
    netlist = target.synthesise(made.verilog | {design.ROM_FILE: made.rom_hex})
    agreed = simulation.check_in_simulation(made, simulator, expected, max_cycles)
    packed = target.pack(netlist, pins)
    check_rom(packed.file, design.padded_rom(firmware))

    folder.write({path: packed.file.read_bytes()})
    facts = {
        printable(app.name): sizes,
        f"top level, on {simulator}": f"{agreed.cycles:,} cycles",
        "  its UART": f"{len(agreed.output):,} bytes, as `wkheap soc` prints them",
        "  the last line": _last_line(agreed.output),
    }
    if agreed.limit:
        facts["  checked no further"] = agreed.limit
    else:
        facts["  its LEDs"] = f"exit status {agreed.exit_status}"
    return packed.result(path, facts)


def _check_heap(config: Config) -> None:
    if config.memory != "compressed":
        raise InputError("the board's system has the compressed heap, so memory cannot be flat")
    check_config(config)


def _design_and_pins(config: Config, app: CApp) -> tuple[design.Design, str]:
    board = ulx3s(DEFAULT_FPGA)  # Every part has the same pins and clock.
    made = design.create_design(app.firmware, find_core(config, "memory"), round(board.default_clk_frequency))
    return made, constraints(board, button=True)


def _check_block_rams(target: Target, firmware: Firmware, config: Config) -> None:
    """Refuse at once what no synthesis could fit. Only a ROM can use the blocks' ninth bits."""
    rom_bytes = len(firmware.rom_image())
    ram_bytes = firmware.ram_bytes + ControllerConfig.of(config).ram_bytes
    least = _CPU_BLOCK_RAMS + (rom_bytes * 8 // 9 + ram_bytes) // BLOCK_BYTES
    likely = _CPU_BLOCK_RAMS + (rom_bytes + ram_bytes) // BLOCK_BYTES + _SPARE_BLOCK_RAMS
    if lacking := shortage(Area(0, 0, least, 0), target.fpga):
        raise target.refusal(f"needs at least {lacking}", Area(0, 0, likely, 0), Area(0, 0, least, 0))


def _last_line(output: bytes) -> str:
    lines = output.decode(errors="replace").strip().splitlines()
    return printable(lines[-1][:80]) if lines else "none"
