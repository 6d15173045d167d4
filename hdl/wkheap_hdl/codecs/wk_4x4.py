"""The engines of the `wk-4x4` code. `wkheap_vm.codecs.wk_4x4` gives the format."""

from amaranth import Array, Cat, Const, Module, Mux, Signal, Value
from amaranth.lib import data, wiring
from amaranth.lib.wiring import In, Out

from wkheap_hdl.codecs.wk_family import (
    WkFamilyCompressor,
    WkFamilyDecompressor,
    choose_tag,
    cut_symbol,
    first_match,
    symbol_of,
)
from wkheap_hdl.codecs.wk_sets import Folded, add_column, fields_of, fold, unfold
from wkheap_hdl.lib.packing import Unpacker
from wkheap_hdl.lib.pipeline import Decoded, Encoded, Stage
from wkheap_hdl.lib.streams import WORD_BITS
from wkheap_vm.codecs.codec import Engines
from wkheap_vm.codecs.wk import LOW_BITS, Tag
from wkheap_vm.codecs.wk_4x4 import WAYS, Wk4x4

_SETS = 1 << Wk4x4.set_bits
_WAY_BITS = 2
_ENTRY = data.StructLayout({"high": WORD_BITS - LOW_BITS - Wk4x4.set_bits, "low": LOW_BITS})


class RecencySets(wiring.Component):
    """Four lists of four entries, most recent first, with a RAM for each way. Changes show in the next cycle.

    `ways` shows the list that `number` picks. One that is not `filled` stands for zeros, whatever it holds.
    `push` puts `entry` in front and moves the others back, as far as the first one marked in `replace`,
    which drops out. With none marked the last drops out. `clear` empties them all, and wins over `push`.
    """

    number: In(Wk4x4.set_bits)
    push: In(1)
    entry: In(_ENTRY)
    replace: In(WAYS)
    clear: In(1)
    ways: Out(_ENTRY).array(WAYS)
    filled: Out(WAYS)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        newer, newer_filled = self.entry.as_value(), Const(1)
        for way, entry in enumerate(self.ways):
            moves = self.push & ~self.replace[:way].any()
            filled = Signal(_SETS, name=f"filled_{way}")
            with m.If(self.clear):
                m.d.sync += filled.eq(0)
            with m.Elif(moves):
                m.d.sync += filled.bit_select(self.number, 1).eq(newer_filled)
            newer = add_column(m, f"way_{way}", self.number, self.number, newer, moves)
            newer_filled = filled.bit_select(self.number, 1)
            m.d.comb += [entry.eq(newer), self.filled[way].eq(newer_filled)]
        return m


class Wk4x4Compressor(WkFamilyCompressor):
    """A block's last beat is offered 6 cycles after the page's last word is taken."""

    def encode(self, m: Module, stage: Stage, word: Value) -> Encoded:
        m.submodules.recent = recent = RecencySets()

        # Stage 1 finds the set.
        folded = fold(word, Wk4x4)
        body = stage.register("folded", Cat(folded))
        nonzero = stage.register("nonzero", word.any())
        zero_high = stage.register("zero_high", folded.high == 0)
        zero_low = stage.register("zero_low", folded.low == 0)
        stage = stage.next()

        # Stage 2 searches and updates it. That loop sets the clock rate.
        high, low, number = fields_of(body, Wk4x4)
        same_high = Signal(WAYS)
        same_word = Signal(WAYS)
        for way, entry in enumerate(recent.ways):
            filled = recent.filled[way]
            m.d.comb += same_high[way].eq(Mux(filled, entry.high == high, zero_high))
            m.d.comb += same_word[way].eq(same_high[way] & Mux(filled, entry.low == low, zero_low))
        m.d.comb += [
            recent.number.eq(number),
            recent.entry.eq(Cat(high, low)),
            recent.replace.eq(same_word),
            recent.push.eq(stage.step & nonzero),
            recent.clear.eq(stage.ends_page),
        ]
        tag = stage.register("tag", choose_tag(nonzero, same_word.any(), same_high.any()), Tag)
        exact = stage.register("exact", first_match(same_word, range(WAYS)))
        partial = stage.register("partial", first_match(same_high, range(WAYS)))
        body = stage.register("body", body)

        # Stage 3 forms the symbol.
        high, low, number = fields_of(body, Wk4x4)
        match = Cat(low, Mux(tag == Tag.EXACT, exact, partial))
        body = Cat(high[:-_WAY_BITS], Mux(tag == Tag.MISS, Cat(high[-_WAY_BITS:], low), match), number)
        return symbol_of(m, stage.next(), tag, body)


class Wk4x4Decompressor(WkFamilyDecompressor):
    """The first word is offered 4 cycles after the first beat is taken."""

    def decode(self, m: Module, stage: Stage, unpacker: Unpacker) -> Decoded:
        m.submodules.recent = recent = RecencySets()
        stage, tag, body = cut_symbol(m, stage, unpacker)

        high, low, number = fields_of(body, Wk4x4)
        match = body[: -len(number)]
        way = match[-_WAY_BITS:]
        listed = Signal(_ENTRY)
        entry = Signal(_ENTRY)
        m.d.comb += listed.eq(Mux(recent.filled.bit_select(way, 1), Array(recent.ways)[way], 0))
        with m.Switch(tag):
            with m.Case(Tag.EXACT):
                m.d.comb += [entry.eq(listed), recent.replace.eq(1 << way)]
            with m.Case(Tag.PARTIAL):
                m.d.comb += [entry.high.eq(listed.high), entry.low.eq(match[:-_WAY_BITS][-LOW_BITS:])]
            with m.Default():
                m.d.comb += [entry.high.eq(high), entry.low.eq(low)]
        m.d.comb += [
            recent.number.eq(number),
            recent.entry.eq(entry),
            recent.push.eq(stage.step & (tag != Tag.ZERO)),
            recent.clear.eq(stage.ends_page),
        ]
        return Decoded(stage, unfold(Folded(entry.high, entry.low, number), Wk4x4))


ENGINES = Engines(Wk4x4Compressor, Wk4x4Decompressor)
