# amaranth: UnusedElaboratable=no
"""Which cores an export holds, one of them by its role, and the simulator for their Verilog."""

from wkheap_hdl.export.cores import Core, create_cores, exported_cores
from wkheap_hdl.wrappers import AxiCompressor, AxiDecompressor, WishboneAlb
from wkheap_sim.runs.backends import choose_backend
from wkheap_sim.support.notices import log
from wkheap_vm import Config
from wkheap_vm.errors import InputError
from wkheap_vm.page_store.config import PageStoreConfig
from wkheap_vm.support.spelling import resolve_name


def choose_cores(config: Config, name: str) -> tuple[list[Core], PageStoreConfig | None]:
    """All four, or the engines and the ALB alone if the configuration is beyond the page store's limits."""
    try:
        store = PageStoreConfig.of(config)
    except InputError as limit:
        cores = _without_store(config, name)
        log.warning(f"Exporting the engines and the ALB alone, since {limit}.")
        return cores, None
    return exported_cores(config, name), store


def _without_store(config: Config, name: str) -> list[Core]:
    codec, alb = config.codec_config, config.alb_config
    plain = create_cores(codec, alb)
    wrapped = (AxiCompressor(codec), AxiDecompressor(codec), WishboneAlb(alb))
    return [
        Core(core.role, f"{name}_{core.role}", core.summary, component, bus=True)
        for core, component in zip(plain, wrapped, strict=True)
    ]


def find_core(config: Config, role: str, name: str | None = None) -> Core:
    """As `wkheap verilog` writes it."""
    cores = {core.role: core for core in exported_cores(config, name)}
    return cores[resolve_name("core", role, cores)]


def verilog_simulator(name: str | None) -> str:
    """The named simulator, or the fastest that reads Verilog."""
    simulator = choose_backend("rtl", name, through_cocotb=False).simulator
    if simulator is None or simulator == "amaranth":
        raise InputError("the page store is simulated as Verilog, which needs verilator or icarus")
    return simulator
