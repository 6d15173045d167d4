"""Which cores an export holds, one of them by its role, and the simulator for their Verilog."""

from wkheap_hdl.export.cores import ROLES, Core, exported_core, exported_cores
from wkheap_sim.runs.backends import choose_backend
from wkheap_sim.support.notices import log
from wkheap_vm import Config
from wkheap_vm.errors import InputError
from wkheap_vm.support.spelling import resolve_name


def choose_cores(config: Config, name: str | None) -> list[Core]:
    """Those whose limits the configuration keeps to. A notice names each limit that it does not."""
    limits: dict[str, list[str]] = {}
    cores = exported_cores(config, name, lambda role, limit: limits.setdefault(str(limit), []).append(role))
    for limit, roles in limits.items():
        log.warning(f"Leaving out {' and '.join(roles)}, since {limit}.")
    return cores


def find_core(config: Config, role: str, name: str | None = None) -> Core:
    """As `wkheap verilog` writes it."""
    return exported_core(config, resolve_name("core", role, ROLES), name)


def verilog_simulator(name: str | None) -> str:
    """The named simulator, or the fastest that reads Verilog."""
    simulator = choose_backend("rtl", name, through_cocotb=False).simulator
    if simulator is None or simulator == "amaranth":
        raise InputError("this design is simulated as Verilog, which needs verilator or icarus")
    return simulator
