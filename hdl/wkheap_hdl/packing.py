"""Between symbols of any length and the beats of a block. Neither side knows a codec.

A block is read most significant bit first, so inside these components the earliest bit is the top one.
"""

from enum import IntEnum

from amaranth import Cat, Const, Module, Mux, Signal, Value
from amaranth.lib import data, stream, wiring
from amaranth.lib.wiring import In, Out

from wkheap_hdl.labels import add_label
from wkheap_hdl.streams import BEAT, BEAT_BITS, BEAT_BYTES


def _swap_bytes(value: Value) -> Value:
    return Cat(value.word_select(lane, 8) for lane in reversed(range(BEAT_BYTES)))


def _check_symbol_bits(symbol_bits: int) -> None:
    if not 8 <= symbol_bits < BEAT_BITS:
        raise ValueError(f"symbol_bits must be from 8 to {BEAT_BITS - 1}, not {symbol_bits}")


class Packer(wiring.Component):
    """Join symbols into beats, one symbol a cycle, with no gap between blocks.

    A symbol is the top `length_bits` of `code`. It has at least one bit, and the rest of `code` must be
    zero. A block's last beat, padded with zeros, is offered 2 cycles after its last symbol is taken.
    """

    def __init__(self, symbol_bits: int) -> None:
        _check_symbol_bits(symbol_bits)
        self._symbol_bits = symbol_bits
        symbol = data.StructLayout({"code": symbol_bits, "length_bits": range(symbol_bits + 1), "last": 1})
        super().__init__({"i": In(stream.Signature(symbol)), "o": Out(stream.Signature(BEAT))})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        symbol = self.i.p

        held = Signal(BEAT_BITS)
        held_bits = Signal(range(BEAT_BITS))
        flushing = Signal()  # `held` is the tail of a finished block, and `held_bits` is already 0.
        tail_unused_bytes = Signal(range(BEAT_BYTES))

        beat = Signal(BEAT_BITS)
        unused_bytes = Signal(range(BEAT_BYTES))
        last = Signal()
        m.d.comb += [self.o.p.data.eq(_swap_bytes(beat)), self.o.p.last.eq(last)]
        m.d.comb += self.o.p.unused_bytes.eq(unused_bytes)

        placed = Cat(Const(0, BEAT_BITS), symbol.code) >> held_bits
        joined = Mux(flushing, 0, held) | placed[self._symbol_bits :]
        total_bits = held_bits + symbol.length_bits
        # A last symbol that exactly fills the beat stays behind as the tail, so a tail is never empty
        # and the latency does not depend on the data.
        full = total_bits - symbol.last >= BEAT_BITS

        m.d.comb += self.i.ready.eq(~self.o.valid | self.o.ready)
        with m.If(self.i.ready):
            m.d.sync += [self.o.valid.eq(flushing), flushing.eq(0)]
            with m.If(flushing):
                m.d.sync += [beat.eq(held), last.eq(1), unused_bytes.eq(tail_unused_bytes)]
                m.d.sync += held.eq(0)
            with m.If(self.i.valid):
                m.d.sync += [held.eq(joined), held_bits.eq(total_bits)]
                with m.If(full):  # Never while flushing: one symbol is shorter than a beat.
                    m.d.sync += [beat.eq(joined), last.eq(0), unused_bytes.eq(0), self.o.valid.eq(1)]
                    m.d.sync += held.eq(placed[: self._symbol_bits].shift_left(BEAT_BITS - self._symbol_bits))
                with m.If(symbol.last):
                    m.d.sync += [flushing.eq(1), held_bits.eq(0), tail_unused_bytes.eq((-total_bits)[3:])]
        return m


class UnpackerState(IntEnum):
    DECODE = 0
    CHECK = 1
    DRAIN = 2


class Unpacker(wiring.Component):
    """Show a decoder the next `symbol_bits` of a block, one symbol a cycle.

    The first window is offered 2 cycles after the first beat is taken. As it takes a window, the decoder
    gives the symbol's length on `used_bits`, and raises `last` if that symbol ends the page. One cycle
    later `malformed` says whether the block was too short, too long or padded with anything but zeros.

    Windows go on past the end of a short block, with no meaning, so the decoder never waits for beats that
    will not come. The rest of a long block is dropped at one beat a cycle, after the verdict.
    """

    def __init__(self, symbol_bits: int) -> None:
        _check_symbol_bits(symbol_bits)
        self._symbol_bits = symbol_bits
        super().__init__(
            {
                "i": In(stream.Signature(BEAT)),
                "o": Out(stream.Signature(symbol_bits)),
                "used_bits": In(range(symbol_bits + 1)),
                "last": In(1),
                "malformed": Out(stream.Signature(1)),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        state = Signal(range(len(UnpackerState)))
        add_label(m, state, UnpackerState)

        current = Signal(BEAT)
        following = Signal(BEAT)
        current_valid = Signal()
        following_valid = Signal()
        drop_current = Signal()
        with m.If(drop_current | ~current_valid):
            m.d.sync += [current.eq(following), current_valid.eq(following_valid)]
        m.d.comb += self.i.ready.eq(drop_current | ~current_valid | ~following_valid)
        with m.If(self.i.ready):
            m.d.sync += following_valid.eq(self.i.valid)
            with m.If(self.i.valid):
                m.d.sync += following.eq(self.i.p)

        offset_bits = Signal(range(2 * BEAT_BITS))  # Goes beyond `current` only if that is a last beat.
        ahead = Cat(_swap_bytes(following.data)[-self._symbol_bits :], _swap_bytes(current.data))
        m.d.comb += self.o.p.eq((ahead << offset_bits[:-1])[BEAT_BITS:])

        spare_bits = 8 * (BEAT_BYTES - current.unused_bytes) - offset_bits
        truncated = Signal()  # Sticky, since `offset_bits` may wrap round afterwards.
        padding = self.o.p[-8:] & ~(Const(0xFF) >> (-offset_bits)[:3])
        ends_here = current.last & (spare_bits[3:] == 0) & (padding == 0)
        m.d.comb += self.malformed.p.eq(truncated | ~ends_here)

        with m.Switch(state):
            with m.Case(UnpackerState.DECODE):
                m.d.comb += self.o.valid.eq(current_valid & (current.last | following_valid))
                with m.If(current_valid & current.last & (spare_bits < 0)):
                    m.d.sync += truncated.eq(1)
                with m.If(self.o.valid & self.o.ready):
                    end_bits = (offset_bits + self.used_bits)[: len(offset_bits)]
                    m.d.comb += drop_current.eq(end_bits[-1] & ~current.last)
                    m.d.sync += offset_bits.eq(Cat(end_bits[:-1], end_bits[-1] & current.last))
                    with m.If(self.last):
                        m.d.sync += state.eq(UnpackerState.CHECK)
            with m.Case(UnpackerState.CHECK):
                m.d.comb += [self.malformed.valid.eq(1), drop_current.eq(self.malformed.ready)]
                with m.If(self.malformed.ready):
                    m.d.sync += [offset_bits.eq(0), truncated.eq(0)]
                    m.d.sync += state.eq(Mux(current.last, UnpackerState.DECODE, UnpackerState.DRAIN))
            with m.Case(UnpackerState.DRAIN):
                m.d.comb += drop_current.eq(1)
                with m.If(current_valid & current.last):
                    m.d.sync += state.eq(UnpackerState.DECODE)
        return m
