"""A component with the ports that it has outside Python."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from amaranth import ClockDomain, ClockSignal, Elaboratable, Instance, Module, ResetSignal, Signal, Value
from amaranth.lib import data, wiring

_HANDSHAKES = ("valid", "ready", "_cyc", "_stb", "_ack", "_err")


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
    for all of a reset, and not only from the first clock edge on. `uses` are the cores that it instantiates,
    whose files a tool must be given too.
    """

    def __init__(
        self,
        role: str,
        module_name: str,
        summary: str,
        component: wiring.Component,
        *,
        bus: bool = False,
        uses: Sequence["Core"] = (),
    ) -> None:
        self.role = role
        self.module_name = module_name
        self.summary = summary
        self.bus = bus
        self.uses = tuple(uses)
        self.signature = component.signature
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


class Instantiated(wiring.Component):
    """Stands for the component of a `bus` core, whose module is in a file of its own."""

    def __init__(self, core: Core) -> None:
        self._module_name = core.module_name
        super().__init__(core.signature)

    def elaborate(self, platform: object) -> Instance:
        ports = [("i" if is_input else "o", name, value) for name, value, is_input in _flatten(self)]
        clocking = [("i", "aclk", ClockSignal()), ("i", "aresetn", ~ResetSignal())]
        return Instance(self._module_name, *clocking, *ports)


def _flatten(component: wiring.Component) -> Iterator[tuple[str, Value, bool]]:
    for path, member, value in component.signature.flatten(component):
        is_input = member.flow == wiring.In
        if isinstance(member.shape, data.StructLayout):
            for field, _ in member.shape:
                yield f"{path[0]}_{field}", value[field], is_input
        else:
            yield "_".join(path).replace("_payload", "_data"), value, is_input
