# amaranth: UnusedElaboratable=no
"""The cores of a configuration, with the ports that they have outside Python."""

from collections.abc import Iterator
from typing import NamedTuple

from amaranth import ClockDomain, Elaboratable, Module, Signal, Value
from amaranth.lib import data, wiring

from wkheap_hdl.alb import Alb
from wkheap_hdl.page_store import core as page_store
from wkheap_hdl.wrappers import AxiCompressor, AxiDecompressor, WishboneAlb
from wkheap_vm.codecs import engines_of
from wkheap_vm.config import Config
from wkheap_vm.hardware.parameters import AlbConfig, CodecConfig
from wkheap_vm.page_store.config import PageStoreConfig

_NAMED_KEYS = {
    "heap_bytes": "heap",
    "granule_bytes": "granule",
    "bank_bytes": "bank",
    "bank_wake_cycles": "wake",
    "virtual_factor": "virtual",
    "alb_entries": "entries",
    "alb_ways": "ways",
}
"""With the codec and the page size, every key that shapes an exported core."""

_HANDSHAKES = ("valid", "ready", "_cyc", "_stb", "_ack")


class Port(NamedTuple):
    name: str
    signal: Signal
    is_input: bool

    def declaration(self, prefix: str = "") -> str:
        """In Verilog, padded so that a list of them lines up."""
        bits = f"[{len(self.signal) - 1}:0]" if len(self.signal) > 1 else ""
        return f"{'input' if self.is_input else 'output':6} wire {bits:6} {prefix}{self.name}"


class Core(Elaboratable):
    """A component with a port for each member, and for each field of a payload.

    `s_axis.tdata` becomes `s_axis_tdata`, `i.payload.word` becomes `i_word`, and a payload without fields is
    called `data`. A `bus` core has `aclk` and `aresetn` for `clk` and `rst`. Its handshake outputs are low
    for all of a reset, and not only from the first clock edge on.
    """

    def __init__(
        self, role: str, module_name: str, summary: str, component: wiring.Component, *, bus: bool = False
    ) -> None:
        self.role = role
        self.module_name = module_name
        self.summary = summary
        self.bus = bus
        self.clock_name, self.reset_name = ("aclk", "aresetn") if bus else ("clk", "rst")
        self._clocking = [Signal(name=self.clock_name), Signal(name=self.reset_name)] if bus else []
        self._component = component
        self._wires = [
            (Port(name, Signal(len(inner), name=name), is_input), inner)
            for name, inner, is_input in _flatten(component)
        ]
        self.ports = [port for port, _ in self._wires]

    @property
    def signals(self) -> list[Signal]:
        """The ports for a back end. It adds `clk` and `rst` itself."""
        return [*self._clocking, *(port.signal for port in self.ports)]

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.core = self._component
        if self.bus:
            aclk, aresetn = self._clocking
            m.domains.sync = sync = ClockDomain()
            m.d.comb += [sync.clk.eq(aclk), sync.rst.eq(~aresetn)]
        for port, inner in self._wires:
            if port.is_input:
                m.d.comb += inner.eq(port.signal)
            elif self.bus and port.name.endswith(_HANDSHAKES):
                m.d.comb += port.signal.eq(inner & aresetn)
            else:
                m.d.comb += port.signal.eq(inner)
        return m


def _flatten(component: wiring.Component) -> Iterator[tuple[str, Value, bool]]:
    for path, member, value in component.signature.flatten(component):
        is_input = member.flow == wiring.In
        if isinstance(member.shape, data.StructLayout):
            for field, _ in member.shape:
                yield f"{path[0]}_{field}", value[field], is_input
        else:
            yield "_".join(path).replace("_payload", "_data"), value, is_input


def create_cores(codec: CodecConfig, alb: AlbConfig) -> list[Core]:
    """The engines and the ALB with their own streams, as the co-simulation drives them."""
    prefix = f"wkheap_{codec.name.replace('-', '_')}"
    engines = [
        Core(role, f"{prefix}_{role}", _engine_summary(codec, role), engine(codec))
        for role, engine in engines_of(codec.name)._asdict().items()
    ]
    return [*engines, Core("alb", "wkheap_alb", _alb_summary(alb), Alb(alb))]


def exported_cores(config: Config, name: str | None = None) -> list[Core]:
    """The cores with standard buses. Their modules' names start with `name`, by default `design_name`."""
    engines_of(config.codec)  # The wrappers would refuse a codec with no RTL only when elaborated.
    codec, alb = config.codec_config, config.alb_config
    store = PageStoreConfig.of(config)
    parts = {
        "compressor": (_engine_summary(codec, "compressor"), AxiCompressor(codec)),
        "decompressor": (_engine_summary(codec, "decompressor"), AxiDecompressor(codec)),
        "alb": (_alb_summary(alb), WishboneAlb(alb)),
        "page-store": (page_store.summary(store), page_store.PageStore(store)),
    }
    name = name or design_name(config)
    return [
        Core(role, f"{name}_{role.replace('-', '_')}", summary, component, bus=True)
        for role, (summary, component) in parts.items()
    ]


def design_name(config: Config) -> str:
    """Such as `wkheap_wk_512_heap32k`: the codec, the page size and each key that is not at its default.

    So configurations with different hardware never share a name.
    """
    parts = ["wkheap", config.codec.replace("-", "_"), str(config.page_bytes)]
    for key, word in _NAMED_KEYS.items():
        if (value := getattr(config, key)) != getattr(Config, key):
            in_kib = key.endswith("_bytes") and value % 1024 == 0
            parts.append(f"{word}{value // 1024}k" if in_kib else f"{word}{value}")
    return "_".join(parts)


def _engine_summary(codec: CodecConfig, role: str) -> str:
    return f"{codec.name} {role}, {codec.page_bytes}-byte pages"


def _alb_summary(alb: AlbConfig) -> str:
    return (
        f"Address lookaside buffer: entries {alb.entries}, ways {alb.ways}, "
        f"{alb.page_number_bits}-bit page numbers, {alb.entry_bits}-bit table entries"
    )
