"""Two ways to find where each symbol ends. That loop sets a decompressor's clock rate."""

from collections.abc import Iterable, Sequence

from amaranth import Cat, Const, Module, Mux, Signal, Value
from amaranth.lib.wiring import In, Out
from amaranth.utils import exact_log2

from wkheap_hdl.lib.logic import is_among, one_of
from wkheap_hdl.lib.packing import LANE_BITS, Cursor, Geometry, Unpacker
from wkheap_hdl.lib.streams import BEAT_BITS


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


def _skip_marked(m: Module, bits: Value, marks: Value, step_bits: int, kept_bits: int) -> Value:
    """As `_skip`, by the number of the one mark that is set: eight ways in two levels of LUTs."""
    padded = bits.shift_left(kept_bits + step_bits * len(marks))
    skipped = Signal(kept_bits)
    ways = (padded[: len(padded) - at * step_bits][-kept_bits:] for at in range(len(marks)))
    m.d.comb += skipped.eq(one_of(zip(marks, ways, strict=True)))
    return skipped


class HeadUnpacker(Unpacker):
    """For any code: the decoder gives each symbol's length on `used_bits`, in stage 0.

    The register `head` shows it the symbol's first `head_bits`. Any bits after the symbol's end mean nothing.
    Finding the symbol's start runs beside the decoder's look at `head`, so neither waits for the other.
    For that it keeps the place a second time, as two octal digits with a flip-flop for each value.
    """

    def __init__(self, lengths: Iterable[int], head_bits: int) -> None:
        geometry = Geometry(lengths)
        if not 1 <= head_bits <= (most_bits := BEAT_BITS - geometry.symbol_bits):
            raise ValueError(f"head_bits must be from 1 to {most_bits}, not {head_bits}")
        super().__init__(geometry, head=Out(head_bits), used_bits=In(range(geometry.symbol_bits + 1)))

    def parse(self, m: Module, cursor: Cursor) -> Value:
        geometry, head_bits = self._geometry, len(self.head)
        step_bits = geometry.step_bits
        window = cursor.ahead
        end = Signal(len(cursor.place) + 1)
        m.d.comb += end.eq(geometry.after(cursor.place, self.used_bits))
        for digit, digit_bits in ((end[3:-1], 8 * step_bits), (end[:3], step_bits)):
            ways = 1 << len(digit)
            marks = Signal(ways, init=1 << ways - 1, name=f"place_marks_{digit_bits}")
            with m.If(cursor.moves):
                m.d.sync += marks.eq(Mux(cursor.opens, marks.init, Cat(digit == n for n in range(ways))))
            kept_bits = geometry.symbol_bits + head_bits + digit_bits - step_bits
            window = _skip_marked(m, window, marks, digit_bits, kept_bits)
        symbol = Signal(geometry.symbol_bits, reset_less=True, name="held_symbol")
        m.d.comb += self.symbol.eq(symbol)
        with m.If(self.advance):
            m.d.sync += symbol.eq(window[head_bits:])
        next_head = _skip(m, window, self.used_bits[step_bits - 1 :], step_bits, head_bits)
        with m.If(cursor.moves):
            m.d.sync += self.head.eq(Mux(cursor.opens, cursor.opening[-head_bits:], next_head))
        return end


class TagUnpacker(Unpacker):
    """For a code in which a symbol starts with a short tag, and has `lengths[tag]` bits.

    It runs a symbol ahead, with a flip-flop for each place where that can end. Each of those looks only at
    the tag that follows its place, so the loop has no shifter and no adder.
    """

    def __init__(self, lengths: Sequence[int]) -> None:
        super().__init__(geometry := Geometry(lengths))
        self._tag_bits = exact_log2(len(lengths))
        self._steps = [bits // geometry.step_bits for bits in lengths]

    def parse(self, m: Module, cursor: Cursor) -> Value:
        geometry, place = self._geometry, cursor.place
        places, step_bits = geometry.places, geometry.step_bits
        ends_at = Signal(places, reset_less=True)
        beyond = Signal(reset_less=True)

        def tag_after(at: int) -> Value:
            return cursor.ahead[: len(cursor.ahead) - at * step_bits][-self._tag_bits :]

        starts = []
        for at in range(places):
            reachable = at < max(self._steps)  # In the next beat.
            tag = Mux(beyond, tag_after(places + at), tag_after(at)) if reachable else tag_after(at)
            starts.append((at, ends_at[at], tag))
        opening = [(places - 1, Const(1), cursor.opening[-self._tag_bits :])]
        with m.If(cursor.moves):
            m.d.sync += Cat(ends_at, beyond).eq(Mux(cursor.opens, self._ends(opening), self._ends(starts)))

        # The symbol is in no loop, so its shifter can be spread over two stages.
        lane = Signal(geometry.symbol_bits + geometry.slack_bits, reset_less=True)
        fine_place = Signal(len(place) - 2, reset_less=True)
        m.d.comb += self.symbol.eq(_skip(m, lane, fine_place, step_bits, geometry.symbol_bits))
        next_lane = _skip(m, cursor.ahead, place[-2:], LANE_BITS, len(lane))
        with m.If(self.advance):
            m.d.sync += [lane.eq(next_lane), fine_place.eq(place[:-2])]

        end = (Cat(ends_at[at] for at in range(places) if at >> bit & 1).any() for bit in range(len(place)))
        return Cat(*end, beyond)

    def _ends(self, starts: Sequence[tuple[int, Value, Value]]) -> Value:
        """A mark at the place where a symbol ends, and whether that is in the next beat.

        Each of `starts` is a place, whether the symbol follows that one, and its tag if it does.
        """
        places = self._geometry.places
        ends = [
            (at + steps, here & (tag == number))
            for at, here, tag in starts
            for number, steps in enumerate(self._steps)
        ]
        marks = (
            Cat(Const(0), *(mark for end, mark in ends if end % places == at)).any() for at in range(places)
        )
        return Cat(*marks, Cat(mark for end, mark in ends if end >= places).any())


class PrefixUnpacker(TagUnpacker):
    """A `TagUnpacker` for tags that share lengths, as the starts of a prefix code do.

    A symbol may be shorter than a tag, if the bits after it make no difference to its length.
    Each place decodes each length once, and decides by itself whether its symbol spills.
    """

    def _ends(self, starts: Sequence[tuple[int, Value, Value]]) -> Value:
        places = self._geometry.places

        def takes(tag: Value, steps: range) -> Value:
            return is_among(tag, [number for number, each in enumerate(self._steps) if each in steps])

        marks: list[list[Value]] = [[] for _ in range(places)]
        spills = []
        for at, here, tag in starts:
            for steps in sorted(set(self._steps)):
                marks[(at + steps) % places].append(here & takes(tag, range(steps, steps + 1)))
            spills.append(here & takes(tag, range(places - at, places + 1)))
        return Cat(*(Cat(Const(0), *each).any() for each in marks), Cat(spills).any())
