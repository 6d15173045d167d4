"""The counters of events."""

from amaranth import Cat, Module, Mux, Signal
from amaranth.lib import data, wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from wkheap_hdl.lib.buses import WISHBONE_BITS
from wkheap_hdl.lib.logic import SCRATCH, lowest_set, named, named_port
from wkheap_vm.controller.codes import EVENTS, Register

EVENT_FLAGS = data.StructLayout({event.name.lower(): 1 for event in EVENTS})

_FREQUENT = Register.READS, Register.WRITES
_RARE = [event for event in EVENTS if event not in _FREQUENT]


class Counters(wiring.Component):
    """`value` is the counter whose register has had that `number` for a cycle, or 0 if it is none.

    Reads and writes may come in every cycle. The other events share one adder and a small RAM, and take
    turns. No more than two of them come close together, so `value` is right 4 cycles after the last.
    """

    events: In(EVENT_FLAGS)
    clear: In(1)
    number: In(range(32))
    value: Out(WISHBONE_BITS)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.ram = ram = Memory(shape=WISHBONE_BITS, depth=len(_RARE), init=[], attrs={SCRATCH: 1})
        reader, writer = (
            named_port(ram.read_port(domain="comb"), "reader"),
            named_port(ram.write_port(), "writer"),
        )
        due, has_counted = Signal(len(_RARE), name="due"), Signal(len(_RARE), name="has_counted")
        place = named(m, "place", (self.number - _RARE[0].value)[: len(self.number)])
        is_rare, counts = Signal(name="is_rare"), Signal(name="counts")
        count = named(m, "count", Mux(counts, reader.data, 0))
        m.d.comb += [
            writer.addr.eq(reader.addr),
            writer.data.eq(count + 1),
        ]
        served = Cat(bit & ~due[:n].any() for n, bit in enumerate(due))
        shown = Cat(self.number == event for event in _RARE)
        m.d.sync += [reader.addr.eq(Mux(due.any(), lowest_set(due), place)), writer.en.eq(due.any())]
        m.d.sync += is_rare.eq(shown.any())
        m.d.sync += counts.eq((has_counted & served).any() | ~due.any() & (has_counted & shown).any())
        m.d.sync += due.eq(due & ~served | Cat(self.events[event.name.lower()] for event in _RARE))
        m.d.sync += has_counted.eq(Mux(self.clear, 0, has_counted | served))

        value = Mux(is_rare, count, 0)
        for event in _FREQUENT:
            counter = Signal(WISHBONE_BITS, name=event.name.lower())
            happened = Signal()
            m.d.sync += happened.eq(self.events[event.name.lower()])
            with m.If(self.clear):
                m.d.sync += counter.eq(0)
            with m.Elif(happened):
                m.d.sync += counter.eq(counter + 1)
            value |= Mux(self.number == event, counter, 0)
        m.d.comb += self.value.eq(value)
        return m
