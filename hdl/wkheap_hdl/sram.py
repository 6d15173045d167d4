"""Plain SRAM on the memory controller's bus: what the flat heap runs on."""

from amaranth import Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In

from wkheap_hdl.controller.port import following
from wkheap_hdl.lib.buses import WISHBONE_BITS, CycleType, burst_wishbone
from wkheap_hdl.lib.logic import named_port
from wkheap_vm.errors import InputError


class Sram(wiring.Component):
    """So many `words` behind a Wishbone slave, through one port. They start as 0, and a reset keeps them.

    A transfer is acknowledged in the next cycle, and the rest of its burst at a word a cycle. An address
    beyond the memory gets `err`.
    """

    def __init__(self, words: int) -> None:
        if words < 2:
            raise InputError(f"words is {words}: an SRAM needs at least 2")
        self._words = words
        super().__init__({"mem": In(burst_wishbone((words - 1).bit_length()))})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.ram = ram = Memory(shape=WISHBONE_BITS, depth=self._words, init=[])
        reader = named_port(ram.read_port(), "reader")
        writer = named_port(ram.write_port(granularity=8), "writer")
        bus = self.mem
        acking, erring = Signal(name="acking"), Signal(name="erring")
        ahead, address = Signal.like(bus.adr, name="ahead"), Signal.like(bus.adr, name="address")
        asked = bus.cyc & bus.stb
        # While a word of a burst is acknowledged, the next is already looked up.
        begins = asked & ~erring & (~acking | (bus.cti == CycleType.INCREMENTING))
        exists = address < self._words
        m.d.comb += [
            address.eq(Mux(acking, ahead, bus.adr)),
            reader.addr.eq(Mux(bus.we, bus.adr, address)),
            reader.en.eq(begins & ~bus.we),
            writer.addr.eq(reader.addr),
            writer.en.eq(Mux(bus.ack & bus.we, bus.sel, 0)),
            writer.data.eq(bus.dat_w),
            bus.dat_r.eq(reader.data),
            bus.ack.eq(acking & asked),
            bus.err.eq(erring & asked),
        ]
        m.d.sync += [
            ahead.eq(following(address, bus.bte)),
            acking.eq(begins & exists),
            erring.eq(begins & ~exists),
        ]
        return m
