"""A serial transmitter."""

from amaranth import Cat, Module, Signal
from amaranth.lib import stream, wiring
from amaranth.lib.wiring import In, Out

_FRAME_BITS = 10


class UartTransmitter(wiring.Component):
    """Send each byte with a start bit and a stop bit, its lowest bit first. A bit lasts `bit_cycles`."""

    i: In(stream.Signature(8))
    tx: Out(1, init=1)

    def __init__(self, bit_cycles: int) -> None:
        self._bit_cycles = bit_cycles
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        waiting = Signal(8)
        bits_left = Signal(range(_FRAME_BITS))
        cycles_left = Signal(range(self._bit_cycles))
        with m.If(cycles_left != 0):
            m.d.sync += cycles_left.eq(cycles_left - 1)
        with m.Elif(bits_left != 0):
            m.d.sync += [Cat(self.tx, waiting).eq(Cat(waiting, 1)), bits_left.eq(bits_left - 1)]
            m.d.sync += cycles_left.eq(self._bit_cycles - 1)
        with m.Else():
            m.d.comb += self.i.ready.eq(1)
            with m.If(self.i.valid):
                m.d.sync += [self.tx.eq(0), waiting.eq(self.i.p), bits_left.eq(_FRAME_BITS - 1)]
                m.d.sync += cycles_left.eq(self._bit_cycles - 1)
        return m
