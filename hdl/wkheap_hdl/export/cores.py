# amaranth: UnusedElaboratable=no
"""The cores of a configuration."""

from collections.abc import Callable

from amaranth.lib import wiring

from wkheap_hdl.alb import Alb
from wkheap_hdl.axi.memory import AxiMemory
from wkheap_hdl.controller import core as controller
from wkheap_hdl.export.names import design_name, memory_design_name
from wkheap_hdl.export.ports import Core as Core
from wkheap_hdl.export.ports import Instantiated
from wkheap_hdl.page_store import core as page_store
from wkheap_hdl.wrappers import AxiCompressor, AxiDecompressor, WishboneAlb
from wkheap_vm.codecs import engines_of
from wkheap_vm.config import Config
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.errors import InputError
from wkheap_vm.hardware.parameters import AlbConfig, CodecConfig
from wkheap_vm.page_store.config import PageStoreConfig

ROLES = ("compressor", "decompressor", "alb", "page-store", "memory", "memory-axi")


def create_cores(codec: CodecConfig, alb: AlbConfig) -> list[Core]:
    """The engines and the ALB with their own streams, as the co-simulation drives them."""
    prefix = f"wkheap_{codec.name.replace('-', '_')}"
    engines = [
        Core(role, f"{prefix}_{role}", _engine_summary(codec, role), engine(codec))
        for role, engine in engines_of(codec.name)._asdict().items()
    ]
    return [*engines, Core("alb", "wkheap_alb", _alb_summary(alb), Alb(alb))]


def exported_core(config: Config, role: str, name: str | None = None) -> Core:
    """The core with standard buses for one of `ROLES`. Raises `InputError` if `config` is beyond its limits.

    Its module's name starts with `name`, which by default spells out the configuration.
    """
    engines_of(config.codec)  # The wrappers would refuse a codec with no RTL only when elaborated.
    name = name or (memory_design_name if role.startswith("memory") else design_name)(config)
    codec, alb = config.codec_config, config.alb_config

    def core(summary: str, component: wiring.Component, *uses: Core) -> Core:
        return Core(role, f"{name}_{role.replace('-', '_')}", summary, component, bus=True, uses=uses)

    match role:
        case "compressor":
            return core(_engine_summary(codec, role), AxiCompressor(codec))
        case "decompressor":
            return core(_engine_summary(codec, role), AxiDecompressor(codec))
        case "alb":
            return core(_alb_summary(alb), WishboneAlb(alb))
        case "page-store":
            store = PageStoreConfig.of(config)
            return core(page_store.summary(store), page_store.PageStore(store))
        case "memory":
            build = ControllerConfig.of(config)
            return core(controller.summary(build), controller.MemoryController(build))
        case "memory-axi":
            memory = exported_core(config, "memory", name)
            wrapper = AxiMemory(ControllerConfig.of(config), Instantiated(memory))
            return core(f"AXI4 ports for {memory.module_name}", wrapper, memory)
    raise ValueError(f"no core has the role {role!r}")


def exported_cores(
    config: Config, name: str | None = None, left_out: Callable[[str, InputError], object] | None = None
) -> list[Core]:
    """Each core whose limits `config` keeps to. `left_out` is told of the others' roles, and why."""
    engines_of(config.codec)
    cores = []
    for role in ROLES:
        try:
            cores.append(exported_core(config, role, name))
        except InputError as limit:
            if left_out:
                left_out(role, limit)
    return cores


def _engine_summary(codec: CodecConfig, role: str) -> str:
    return f"{codec.name} {role}, {codec.page_bytes}-byte pages"


def _alb_summary(alb: AlbConfig) -> str:
    return (
        f"Address lookaside buffer: entries {alb.entries}, ways {alb.ways}, "
        f"{alb.page_number_bits}-bit page numbers, {alb.entry_bits}-bit table entries"
    )
