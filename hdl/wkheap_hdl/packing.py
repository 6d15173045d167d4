"""Between symbols of any length and the beats of a block. Neither side knows a codec.

A block is read most significant bit first, so inside these components the earliest bit is the top one.

Both sides keep their place as the last bit used so far, and turn to a new beat only when a symbol spills
over the end of the old one. A block starts as if after a full beat, so its first symbol always spills.
No symbol then needs more than one turn, at the seam of two blocks either, which is why there is no gap.
"""

from collections.abc import Iterable
from enum import IntEnum
from functools import reduce
from math import gcd
from operator import or_

from amaranth import Cat, Const, Module, Mux, Signal, Value
from amaranth.lib import data, stream, wiring
from amaranth.lib.wiring import In, Out

from wkheap_hdl.labels import add_label
from wkheap_hdl.streams import BEAT, BEAT_BITS, BEAT_BYTES

_LANE_BITS = BEAT_BITS // 4
_FEW_LENGTHS = 4


class _Geometry:
    """A place in a beat counts in steps of 2 bits if all lengths are even, which halves the shifters."""

    def __init__(self, lengths: Iterable[int]) -> None:
        self.lengths = sorted(set(lengths))
        if not self.lengths or not 1 <= self.lengths[0] <= self.lengths[-1] <= BEAT_BITS:
            raise ValueError(f"symbols must have from 1 to {BEAT_BITS} bits, not {self.lengths}")
        self.symbol_bits = self.lengths[-1]
        self.step_bits = gcd(2, *self.lengths)
        self.places = BEAT_BITS // self.step_bits
        self.slack_bits = _LANE_BITS - self.step_bits

    def place(self) -> Signal:
        return Signal(range(self.places), init=self.places - 1, name="place")

    def after(self, place: Value, length_bits: Value) -> Value:
        """Where a symbol ends. The top bit says that it is in the next beat."""
        return (place + length_bits[self.step_bits - 1 :])[: len(place) + 1]


def _swap_bytes(value: Value) -> Value:
    return Cat(value.word_select(lane, 8) for lane in reversed(range(BEAT_BYTES)))


def _skip(m: Module, bits: Value, count: Value, step_bits: int, kept_bits: int) -> Value:
    """The `kept_bits` that follow the top `count` steps of `bits`.

    The long shifts come first, so that each level is narrower. Yosys's own shifter has the other order.
    """
    for level in reversed(range(len(count))):
        distance_bits = step_bits << level
        skipped = Signal(kept_bits + distance_bits - step_bits)
        padded = bits.shift_left(len(skipped) + distance_bits)
        near, far = padded[-len(skipped) :], padded[:-distance_bits][-len(skipped) :]
        m.d.comb += skipped.eq(Mux(count[level], far, near))
        bits = skipped
    return bits


class Packer(wiring.Component):
    """Join symbols of those `lengths` into beats, one symbol a cycle, with no gap between blocks.

    A symbol is the top `length_bits` of `code`, and the rest of `code` must be zero. A block's last beat,
    padded with zeros, is offered 3 cycles after its last symbol is taken.
    """

    def __init__(self, lengths: Iterable[int]) -> None:
        self._geometry = _Geometry(lengths)
        bits = self._geometry.symbol_bits
        symbol = data.StructLayout({"code": bits, "length_bits": range(bits + 1), "last": 1})
        super().__init__({"i": In(stream.Signature(symbol)), "o": Out(stream.Signature(BEAT))})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        geometry, symbol = self._geometry, self.i.p
        m.d.comb += self.i.ready.eq(~self.o.valid | self.o.ready)

        # Stage 1 shifts the symbol within a lane, a quarter of a beat.
        place = geometry.place()
        end = Signal(len(place) + 1)
        m.d.comb += end.eq(geometry.after(place, symbol.length_bits))
        in_block = Signal()
        shifted = Signal(geometry.symbol_bits + geometry.slack_bits, reset_less=True)
        lanes = Signal(BEAT_BITS // _LANE_BITS)
        fills_beat = Signal()
        ends_block = Signal()
        end_byte = Signal(range(BEAT_BYTES), reset_less=True)
        with m.If(self.i.ready):
            fine_bits = place[:-2].shift_left(geometry.step_bits - 1)
            m.d.sync += [
                shifted.eq(symbol.code.shift_left(geometry.slack_bits) >> fine_bits),
                lanes.eq(self.i.valid << place[-2:]),
                fills_beat.eq(self.i.valid & in_block & end[-1]),
                ends_block.eq(self.i.valid & symbol.last),
                end_byte.eq(end[-4:-1]),
            ]
            with m.If(self.i.valid):
                m.d.sync += [place.eq(Mux(symbol.last, place.init, end)), in_block.eq(~symbol.last)]

        # Stage 2 moves it to its lane. What spills waits a cycle, while the full beat is on offer.
        placed = Signal(2 * BEAT_BITS)
        room_bits = len(placed) - len(shifted) - geometry.step_bits
        choices = (
            Mux(lane, shifted, 0).shift_left(room_bits - n * _LANE_BITS) for n, lane in enumerate(lanes)
        )
        m.d.comb += placed.eq(reduce(or_, choices))
        beat = Signal(BEAT_BITS)
        spilt = Signal(BEAT_BITS)
        flushing = Signal()
        flushed_byte = Signal.like(end_byte)
        last = Signal()
        unused_bytes = Signal(range(BEAT_BYTES))
        with m.If(self.i.ready):
            m.d.sync += [
                beat.eq(Mux(self.o.valid, 0, beat) | spilt | placed[BEAT_BITS:]),
                spilt.eq(placed[:BEAT_BITS]),
                flushing.eq(ends_block),
                flushed_byte.eq(end_byte),
                self.o.valid.eq(fills_beat | flushing),
                last.eq(flushing),
                unused_bytes.eq(Mux(flushing, ~flushed_byte, 0)),
            ]
        m.d.comb += self.o.p.data.eq(_swap_bytes(beat))
        m.d.comb += [self.o.p.last.eq(last), self.o.p.unused_bytes.eq(unused_bytes)]
        return m


class UnpackerState(IntEnum):
    DECODE = 0
    DRAIN = 1
    START = 2


class Unpacker(wiring.Component):
    """Cut blocks into symbols of those `lengths`, one a cycle, with no gap between blocks.

    It is the first stages of a decoder, and moves with them on `advance`.

    - Stage 0: while `valid`, the register `head` has the next symbol's first `head_bits`. The decoder
      answers with its length on `used_bits`, and with `last` if it ends the page. The symbol is taken if
      `ready` and `advance` are high too. The first is offered in the cycle after the first beat is taken.
    - Stage 1: `symbol` has it in its top bits. The bits after its end mean nothing, there and in `head`.
    - Stage 2: after a last symbol, `malformed` says whether the block was too short, too long or padded
      with anything but zeros.

    Symbols go on past the end of a short block, with no meaning, so the decoder never waits for beats that
    will not come. The rest of a long block is dropped at one beat a cycle.
    """

    def __init__(self, lengths: Iterable[int], head_bits: int) -> None:
        self._geometry = _Geometry(lengths)
        bits = self._geometry.symbol_bits
        if not 1 <= head_bits <= BEAT_BITS - bits:
            raise ValueError(f"head_bits must be from 1 to {BEAT_BITS - bits}, not {head_bits}")
        super().__init__(
            {
                "i": In(stream.Signature(BEAT)),
                "advance": In(1),
                "valid": Out(1),
                "ready": In(1),
                "head": Out(head_bits),
                "used_bits": In(range(bits + 1)),
                "last": In(1),
                "symbol": Out(bits),
                "malformed": Out(1),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        geometry = self._geometry

        # `place` is in `current`. Between blocks that is the old block's beat, and `following` the new one's.
        current = Signal(BEAT_BITS, reset_less=True)
        current_last = Signal(init=1)
        current_unused_bytes = Signal(range(BEAT_BYTES), reset_less=True)
        following = Signal(BEAT, reset_less=True)
        following_valid = Signal()
        in_block = Signal()
        truncated = Signal(reset_less=True)
        place = geometry.place()
        end = Signal(len(place) + 1)
        spills = Signal()
        m.d.comb += [end.eq(geometry.after(place, self.used_bits)), spills.eq(self._spills(place, end))]

        draining = ~in_block & ~current_last
        in_last_beat = in_block & current_last
        state = Signal(range(len(UnpackerState)))
        m.d.comb += state.eq(Cat(draining, ~in_block & current_last))
        add_label(m, state, UnpackerState)

        take = Signal()
        turn = Signal()
        m.d.comb += [
            self.valid.eq(in_last_beat | following_valid & ~draining),
            take.eq(self.advance & self.ready & self.valid),
            turn.eq(self.advance & (draining | self.ready & spills & ~in_last_beat)),
            self.i.ready.eq(turn | ~following_valid),
        ]
        with m.If(self.i.ready):
            m.d.sync += following_valid.eq(self.i.valid)
            with m.If(self.i.valid):
                m.d.sync += following.eq(self.i.p)
        with m.If(turn & following_valid):
            m.d.sync += [current.eq(_swap_bytes(following.data)), current_last.eq(following.last)]
            m.d.sync += current_unused_bytes.eq(following.unused_bytes)
        with m.If(take):
            m.d.sync += [place.eq(Mux(self.last, place.init, end)), in_block.eq(~self.last)]
            m.d.sync += truncated.eq(in_last_beat & (truncated | spills))

        ahead = Cat(_swap_bytes(following.data), current)[: -geometry.step_bits]
        next_head = self._cut(m, ahead, place)
        with m.If(Mux(take, self.last, ~in_block)):
            opening = _swap_bytes(Mux(self.i.ready, self.i.p.data, following.data))
            m.d.sync += self.head.eq(opening[-len(self.head) :])
        with m.Elif(take):
            m.d.sync += self.head.eq(next_head)

        # In stage 1, `current` is the beat in which the symbol ended.
        ended = Signal.like(place, reset_less=True)
        end_byte = ended[-3:]
        wrong_length = Signal(reset_less=True)
        last_byte = Signal(8, reset_less=True)
        padding = Signal(8, reset_less=True)
        with m.If(self.advance):
            steps = range(geometry.step_bits, 8 + 1, geometry.step_bits)
            m.d.sync += [
                ended.eq(end),
                wrong_length.eq(truncated | ~current_last | (end_byte != ~current_unused_bytes)),
                last_byte.eq(current.word_select(~end_byte, 8)),
                padding.eq(Cat(Const(0xFF >> used, 8) for used in steps).word_select(ended[:-3], 8)),
            ]
        m.d.comb += self.malformed.eq(wrong_length | (last_byte & padding).any())
        return m

    def _spills(self, place: Value, end: Value) -> Value:
        """This enables every bit of both beats. For a few lengths a table is quicker than the carry."""
        geometry = self._geometry
        if len(geometry.lengths) > _FEW_LENGTHS:
            return end[-1]
        spills = Const(0)
        for bits in geometry.lengths:
            table = Cat(Const(at + bits >= BEAT_BITS, 1) for at in range(0, BEAT_BITS, geometry.step_bits))
            spills |= (self.used_bits == bits) & table.bit_select(place, 1)
        return spills

    def _cut(self, m: Module, ahead: Value, place: Value) -> Value:
        """Drive `symbol`, and return the next head.

        Finding the symbol's start runs beside the decoder's look at `head`, so neither waits for the other.
        """
        geometry, head_bits = self._geometry, len(self.head)
        symbol_bits, step_bits = geometry.symbol_bits, geometry.step_bits
        lane = _skip(m, ahead, place[-2:], _LANE_BITS, symbol_bits + head_bits + geometry.slack_bits)
        window = _skip(m, lane, place[:-2], step_bits, symbol_bits + head_bits)
        if len(geometry.lengths) > _FEW_LENGTHS:
            symbol = Signal(symbol_bits, reset_less=True)
            with m.If(self.advance):
                m.d.sync += symbol.eq(window[head_bits:])
            m.d.comb += self.symbol.eq(symbol)
            return _skip(m, window, self.used_bits[step_bits - 1 :], step_bits, head_bits)

        # Only a few heads of the window are built then, and the symbol's own fine shift can wait a stage.
        held_lane = Signal(len(lane) - head_bits, reset_less=True)
        held_place = Signal(len(place) - 2, reset_less=True)
        with m.If(self.advance):
            m.d.sync += [held_lane.eq(lane[head_bits:]), held_place.eq(place[:-2])]
        m.d.comb += self.symbol.eq(_skip(m, held_lane, held_place, step_bits, symbol_bits))
        heads = (Mux(self.used_bits == n, window[:-n][-head_bits:], 0) for n in geometry.lengths)
        return reduce(or_, heads)
