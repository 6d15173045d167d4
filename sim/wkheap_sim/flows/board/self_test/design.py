"""The self-test as Verilog."""

from dataclasses import dataclass

from wkheap_hdl.board.script import Script
from wkheap_hdl.board.self_test import SelfTest
from wkheap_hdl.export.cores import Core
from wkheap_hdl.export.verilog import to_verilog
from wkheap_sim.flows.board.ulx3s import BAUD, TOP
from wkheap_sim.flows.verilog.choosing import find_core
from wkheap_sim.support.templates import render
from wkheap_vm import Config
from wkheap_vm.page_store.config import PageStoreConfig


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
