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
from typing import NamedTuple

from amaranth import Cat, Module, Mux, Signal, Value
from amaranth.lib import data, stream, wiring
from amaranth.lib.wiring import In, Out

from wkheap_hdl.lib.labels import add_label
from wkheap_hdl.lib.logic import look_up
from wkheap_hdl.lib.streams import BEAT, BEAT_BITS, BEAT_BYTES

LANE_BITS = BEAT_BITS // 4


class Geometry:
    """A place in a beat counts in steps of 2 bits if all lengths are even, which halves the shifters."""

    def __init__(self, lengths: Iterable[int]) -> None:
        self.lengths = sorted(set(lengths))
        if not self.lengths or not 1 <= self.lengths[0] <= self.lengths[-1] <= BEAT_BITS:
            raise ValueError(f"symbols must have from 1 to {BEAT_BITS} bits, not {self.lengths}")
        self.symbol_bits = self.lengths[-1]
        self.step_bits = gcd(2, *self.lengths)
        self.places = BEAT_BITS // self.step_bits
        self.slack_bits = LANE_BITS - self.step_bits

    def place(self) -> Signal:
        return Signal(range(self.places), init=self.places - 1, name="place")

    def after(self, place: Value, length_bits: Value) -> Value:
        """Where a symbol ends. The top bit says that it is in the next beat."""
        return (place + length_bits[self.step_bits - 1 :])[: len(place) + 1]


def _swap_bytes(value: Value) -> Value:
    return Cat(value.word_select(lane, 8) for lane in reversed(range(BEAT_BYTES)))


class Packer(wiring.Component):
    """Join symbols of those `lengths` into beats, one symbol a cycle, with no gap between blocks.

    A symbol is the top `length_bits` of `code`, and the rest of `code` must be zero. A block's last beat,
    padded with zeros, is offered 3 cycles after its last symbol is taken.
    """

    def __init__(self, lengths: Iterable[int]) -> None:
        self._geometry = Geometry(lengths)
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
        lanes = Signal(BEAT_BITS // LANE_BITS)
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
            Mux(lane, shifted, 0).shift_left(room_bits - n * LANE_BITS) for n, lane in enumerate(lanes)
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
    """For waveforms. The circuit goes by two flags, of which one is a bit of the beat."""

    DECODE = 0
    DRAIN = 1
    START = 2


class Cursor(NamedTuple):
    """What an unpacker has to go on in stage 0."""

    ahead: Value
    """Two beats less a step, so that the symbol starts `place` steps from the top."""
    place: Value
    moves: Value
    """What is known of the coming symbol must be replaced in this cycle."""
    opens: Value
    """If so, that symbol is a block's first, and starts `opening`."""
    opening: Value


class Unpacker(wiring.Component):
    """Cut blocks into symbols of those `lengths`, one a cycle, with no gap between blocks.

    It is the first stages of a decoder, and moves with them on `advance`. A subclass finds the lengths.

    - Stage 0: a symbol is on offer while `valid`, from the cycle after the first beat is taken. It is taken
      if `ready` and `advance` are high too. The decoder raises `last` if it ends the page.
    - Stage 1: `symbol` has it in its top bits. The bits after its end mean nothing.
    - Stage 2: after a last symbol, `malformed` says whether the block was too short, too long or padded
      with anything but zeros.

    Symbols go on past the end of a short block, with no meaning, so the decoder never waits for beats that
    will not come. The rest of a long block is dropped at one beat a cycle.
    """

    def __init__(self, geometry: Geometry, **members: wiring.Member) -> None:
        self._geometry = geometry
        super().__init__(
            {
                "i": In(stream.Signature(BEAT)),
                "advance": In(1),
                "valid": Out(1),
                "ready": In(1),
                "last": In(1),
                "symbol": Out(geometry.symbol_bits),
                "malformed": Out(1),
                **members,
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
        end = Signal(len(place))
        spills = Signal()
        take = Signal()

        draining = ~in_block & ~current_last
        in_last_beat = in_block & current_last
        state = Signal(UnpackerState)
        m.d.comb += state.eq(Cat(draining, ~in_block & current_last))
        add_label(m, state, UnpackerState)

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

        # These choices come from registers alone. `i.ready` and `take` would say the same, but later.
        stays = in_last_beat & following_valid
        cursor = Cursor(
            ahead=Cat(_swap_bytes(following.data), current)[: -geometry.step_bits],
            place=place,
            moves=take | ~in_block & ~self.valid,
            opens=self.last | ~self.valid,
            opening=_swap_bytes(Mux(stays, following.data, self.i.p.data)),
        )
        m.d.comb += Cat(end, spills).eq(self.parse(m, cursor))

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
                padding.eq(look_up(ended[:-3], [0xFF >> used for used in steps])),
            ]
        m.d.comb += self.malformed.eq(wrong_length | (last_byte & padding).any())
        return m

    def parse(self, m: Module, cursor: Cursor) -> Value:
        """Drive `symbol`, and return where the symbol of stage 0 ends, as `Geometry.after` does."""
        raise NotImplementedError
