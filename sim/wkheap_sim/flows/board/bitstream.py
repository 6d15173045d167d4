"""Build a bitstream for the ULX3S, with whichever design suits the program."""

from pathlib import Path

from wkheap_sim.flows.board.result import Bitstream
from wkheap_sim.flows.board.ulx3s import DEFAULT_FPGA, FPGAS
from wkheap_sim.runs.apps import App, as_any_app
from wkheap_sim.runs.c_apps import CApp, open_c_app
from wkheap_sim.support.files import StrPath
from wkheap_sim.workloads.naming import bundled
from wkheap_vm import Config
from wkheap_vm.support.spelling import resolve_name

DEFAULT_APP = bundled("stock")


def build_bitstream(
    out: StrPath,
    config: Config | None = None,
    *,
    app: App | CApp | StrPath = DEFAULT_APP,
    fpga: str = DEFAULT_FPGA,
    simulator: str | None = None,
) -> Bitstream:
    """Simulate a design for the ULX3S, and write its bitstream and all its sources into the folder `out`.

    For a C program it is the RISC-V system. `config` gives the heap, by default of the program's own size,
    and its `max_cycles` bounds the simulation, by default to a second on the board.

    For a Java program it is the page store's self-test. `config` gives the store. The program runs in its own
    heap, with that codec and page size.
    """
    from wkheap_sim.flows.board.self_test.building import build_self_test  # Amaranth is slow to import.
    from wkheap_sim.flows.board.system.building import build_system
    from wkheap_sim.flows.synthesis import yowasp
    from wkheap_sim.flows.verilog.choosing import verilog_simulator

    fpga, simulator = resolve_name("FPGA", fpga, FPGAS), verilog_simulator(simulator)
    for tool in ("yosys", "nextpnr-ecp5"):
        yowasp.version(tool)
    app = as_any_app(app)
    if isinstance(app, CApp):
        return build_system(Path(out), config or Config(heap_bytes=app.heap_bytes), app, fpga, simulator)
    return build_self_test(Path(out), config or Config(), app, fpga, simulator)


def export_system(out: StrPath, config: Config | None = None, *, app: CApp | StrPath) -> list[Path]:
    """Write what `build_bitstream` does for a C program, but for the bitstream, and return the files.

    Nothing is simulated or synthesised, so the system may be of any size.
    """
    from wkheap_sim.flows.board.system.building import write_sources

    app = app if isinstance(app, CApp) else open_c_app(app)
    return write_sources(Path(out), config or Config(heap_bytes=app.heap_bytes), app)
