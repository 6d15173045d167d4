"""The page store as Verilog, and the simulator for its benches: those of a replay and of the board."""

from wkheap_hdl.export.cores import Core, exported_cores
from wkheap_sim.runs.backends import choose_backend
from wkheap_vm import Config
from wkheap_vm.errors import InputError


def store_core(config: Config) -> Core:
    """The page store as `wkheap verilog` writes it."""
    return next(core for core in exported_cores(config) if core.role == "page-store")


def verilog_simulator(name: str | None) -> str:
    """The named simulator, or the fastest that reads Verilog."""
    simulator = choose_backend("rtl", name, through_cocotb=False).simulator
    if simulator is None or simulator == "amaranth":
        raise InputError("the page store is simulated as Verilog, which needs verilator or icarus")
    return simulator
