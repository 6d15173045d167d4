"""From a Java program to a bitstream that tests the page store with its pages."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from wkheap_sim.reports.text import table
from wkheap_sim.runs.apps import App, as_app
from wkheap_sim.support.files import StrPath
from wkheap_sim.support.generated import check_own, write_own
from wkheap_sim.support.notices import log
from wkheap_sim.workloads.naming import bundled
from wkheap_vm import Config
from wkheap_vm.errors import InputError, Message, WkheapError
from wkheap_vm.page_store.config import PageStoreConfig
from wkheap_vm.support.spelling import resolve_name

if TYPE_CHECKING:
    from wkheap_sim.flows.synthesis.devices import Area

DEFAULT_APP = bundled("stock")
DEFAULT_FPGA = "25F"
FPGAS = ("12F", "25F", "45F", "85F")


@dataclass(frozen=True, kw_only=True)
class Bitstream:
    path: Path
    part: str
    area: "Area"
    mhz: float
    """The fastest clock that the routed design allows."""
    clock_mhz: float
    steps: int
    simulator: str
    passed_text: str
    failed_text: str
    """What the UART sent in simulation, without a fault and with one."""

    def __repr__(self) -> str:
        area = self.area
        rows = [
            ["script", f"{self.steps:,} steps"],
            [f"UART, on {self.simulator}", self.passed_text.strip()],
            ["  with a flipped bit", self.failed_text.strip()],
            [self.part, f"{area.luts:,} LUT4, {area.flip_flops:,} flip-flops, {area.block_rams} block RAMs"],
            ["clock", f"{self.clock_mhz:g} MHz, of {self.mhz:.1f} possible"],
            ["bitstream", str(self.path)],
        ]
        caution = "This design has been simulated. It has not run on a physical board."
        return f"{table(rows, left_columns=2)}\n{caution}"


def build_bitstream(
    out: StrPath,
    config: Config | None = None,
    *,
    app: App | StrPath = DEFAULT_APP,
    fpga: str = DEFAULT_FPGA,
    simulator: str | None = None,
) -> Bitstream:
    """Simulate the ULX3S self-test, and write its bitstream, Verilog, pins and script into the folder `out`.

    `config` gives the page store. The program runs in its own heap, with that codec and page size.
    """
    from wkheap_sim.flows.board import design, script, simulation  # Amaranth is slow to import.
    from wkheap_sim.flows.synthesis import devices, flow, yowasp
    from wkheap_sim.flows.verilog.choosing import find_core, verilog_simulator
    from wkheap_sim.support.cache import cached

    config, app = config or Config(), as_app(app)
    fpga, simulator = resolve_name("FPGA", fpga, FPGAS), verilog_simulator(simulator)
    store, board = PageStoreConfig.of(config), design.ulx3s(fpga)
    core = find_core(config, "page-store")  # A codec without RTL is refused before any work.
    for tool in ("yosys", "nextpnr-ecp5"):
        yowasp.version(tool)
    recording = _recording_config(config, app)
    path = Path(out, f"{design.TOP}.bit")
    names = (path.name, f"{design.TOP}.v", f"{design.TOP}.lpf", f"{core.module_name}.v", "script.csv")
    check_own(Path(out, name) for name in names)

    log.info("Recording the program's pages on the model.")
    samples = script.record_samples(app, recording)
    made = design.create_design(
        config, script.write_script(store, samples), round(board.default_clk_frequency)
    )
    log.info(f"Simulating the top level on {simulator}, without a fault and with one.")
    sound, faulty = simulation.check_in_simulation(made, simulator)

    log.info("Synthesising, placing and routing. It takes a few minutes, and longer the first time.")
    device = devices.ecp5(int(board.speed), fpga)
    pins = {f"{design.TOP}.lpf": design.constraints(board)}
    netlist = flow.synthesise(made.sources, design.TOP, device)
    routed = flow.place_and_route(netlist, options=["--lpf", *pins, "--textcfg", "routed.config"], files=pins)
    clock_mhz = made.clock_hz / 1e6
    if routed.mhz is None:
        text = "the self-test does not fit the {}: it {}; lower `heap_bytes`"
        raise InputError(Message(text, board.device, routed.shortage))
    if routed.mhz < clock_mhz:
        raise WkheapError(f"the self-test reaches only {routed.mhz:.1f} MHz, and the board has {clock_mhz:g}")
    arguments = ["--compress", f"../{routed.folder.name}/routed.config", "packed.bit"]
    packed = cached("synthesis/ecppack", arguments, lambda folder: yowasp.run("ecppack", arguments, folder))

    texts = made.sources | pins | {"script.csv": script.script_csv(made.script)}
    write_own(
        {**{Path(out, name): texts[name] for name in texts}, path: (packed / "packed.bit").read_bytes()}
    )
    return Bitstream(
        path=path,
        part=device.part,
        area=netlist.area(design.TOP),
        mhz=routed.mhz,
        clock_mhz=clock_mhz,
        steps=len(made.script.steps),
        simulator=simulator,
        passed_text=sound.text,
        failed_text=faulty.text,
    )


def _recording_config(config: Config, app: App) -> Config:
    try:
        return replace(config, memory="compressed", heap_bytes=app.heap_bytes)
    except InputError as error:
        text = "{} runs in its own heap, whatever `heap_bytes` says, and there {}"
        raise InputError(Message(text, app.name, error)) from None
