# amaranth: UnusedElaboratable=no
"""The three cores of a configuration, with the plain ports that they have outside Python."""

from collections.abc import Iterator
from typing import NamedTuple

from amaranth import Elaboratable, Module, Signal, Value
from amaranth.lib import data, wiring

from wkheap_hdl.alb import Alb
from wkheap_hdl.engines import ENGINES
from wkheap_vm.config import AlbConfig, CodecConfig
from wkheap_vm.errors import InputError


class Port(NamedTuple):
    name: str
    signal: Signal
    is_input: bool


class Core(Elaboratable):
    """A component with a port for each field of each payload: `i.payload.word` becomes `i_word`.

    `role` is `compressor`, `decompressor` or `alb`. A payload without fields is called `data`.
    """

    def __init__(self, role: str, name: str, summary: str, component: wiring.Component) -> None:
        self.role = role
        self.module_name = f"wkheap_{name}"
        self.summary = summary
        self.clock_name, self.reset_name = "clk", "rst"
        self._component = component
        self._wires = [
            (Port(name, Signal(len(inner), name=name), is_input), inner)
            for name, inner, is_input in _flatten(component)
        ]
        self.ports = [port for port, _ in self._wires]

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.core = self._component
        for port, inner in self._wires:
            m.d.comb += inner.eq(port.signal) if port.is_input else port.signal.eq(inner)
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
    if codec.name not in ENGINES:
        raise InputError(f"codec {codec.name!r} has no RTL: choose from {', '.join(ENGINES)}")
    prefix = codec.name.replace("-", "_")
    engines = [
        Core(role, f"{prefix}_{role}", f"{codec.name} {role}, {codec.page_bytes}-byte pages", engine(codec))
        for role, engine in zip(("compressor", "decompressor"), ENGINES[codec.name], strict=True)
    ]
    geometry = (
        f"entries {alb.entries}, ways {alb.ways}, "
        f"{alb.page_number_bits}-bit page numbers, {alb.entry_bits}-bit table entries"
    )
    return [*engines, Core("alb", "alb", f"Address lookaside buffer: {geometry}", Alb(alb))]
