"""The self-test as Verilog, and its pins on the ULX3S as amaranth-boards gives them."""

from dataclasses import dataclass
from typing import Any

from wkheap_hdl.board.script import Script
from wkheap_hdl.board.self_test import SelfTest
from wkheap_hdl.export.cores import Core
from wkheap_hdl.export.verilog import to_verilog
from wkheap_sim.flows.verilog.choosing import find_core
from wkheap_sim.support.templates import render
from wkheap_vm import Config
from wkheap_vm.errors import InputError
from wkheap_vm.page_store.config import PageStoreConfig

TOP = "wkheap_ulx3s"
BAUD = 115_200


@dataclass(frozen=True)
class Design:
    sources: dict[str, str]
    """Each Verilog file's text, by its name. Simulation and synthesis both take these."""
    store: PageStoreConfig
    script: Script
    clock_hz: int
    baud: int


def create_design(config: Config, script: Script, clock_hz: int, baud: int = BAUD) -> Design:
    """It reports about once a second."""
    store, core = PageStoreConfig.of(config), find_core(config, "page-store")
    component = SelfTest(store, script, core.module_name, round(clock_hz / baud), clock_hz)
    self_test = Core("self-test", f"{TOP}_self_test", "", component)
    _, _, verilog = to_verilog(self_test).partition("\n\n")  # Its heading is that of an exported core.
    top = render(__name__, "top.v.jinja", top=TOP, self_test=self_test, self_test_verilog=verilog)
    return Design({f"{TOP}.v": top, f"{core.module_name}.v": to_verilog(core)}, store, script, clock_hz, baud)


def ulx3s(fpga: str) -> Any:
    """The board's description, with an LFE5U of that size."""
    try:
        from amaranth_boards import ulx3s  # type: ignore[import-untyped]
    except ImportError:
        raise InputError("amaranth-boards is not installed: it comes with wkheap's extra `synth`") from None
    return getattr(ulx3s, f"ULX3S_{fpga}_Platform")()


def constraints(board: Any) -> str:
    """The pins and the clock, as an LPF file."""
    ports = {
        "clk": _pin(board.lookup(board.default_clk)),
        **{f"led[{n}]": _pin(board.lookup("led", n)) for n in range(8)},
        "uart_tx": _pin(board.lookup("uart"), "tx"),
        "wifi_gpio0": _pin(board.lookup("esp32"), "gpio0"),
    }
    lines = [f'FREQUENCY PORT "clk" {board.default_clk_frequency / 1e6:g} MHZ;']
    for name, (site, attributes) in ports.items():
        settings = " ".join(f"{key}={value}" for key, value in attributes.items())
        lines += [f'LOCATE COMP "{name}" SITE "{site}";', f'IOBUF PORT "{name}" {settings};']
    return "\n".join([*lines, ""])


def _pin(resource: Any, signal: str | None = None) -> tuple[str, dict[str, str]]:
    """The site and the attributes of a resource's only pin, or of one of its signals."""
    (part,) = (each for each in resource.ios if each.name == signal) if signal else (resource,)
    return part.ios[0].names[0], {**resource.attrs, **part.attrs}
