"""The engines of the `wk-direct` code. `wkheap_vm.codecs.wk_direct` gives the format."""

from amaranth import Cat, Module, Mux, Signal, Value

from wkheap_hdl.codecs.wk_family import (
    WkFamilyCompressor,
    WkFamilyDecompressor,
    brings_low,
    choose_tag,
    cut_symbol,
    symbol_of,
)
from wkheap_hdl.codecs.wk_sets import Folded, add_column, fields_of, fold, unfold
from wkheap_hdl.lib.packing import Unpacker
from wkheap_hdl.lib.pipeline import Decoded, Encoded, Stage
from wkheap_vm.codecs.codec import Engines
from wkheap_vm.codecs.wk import Tag
from wkheap_vm.codecs.wk_direct import WkDirect


def _is_used(m: Module, stage: Stage, slot: Value, uses: Value) -> Value:
    """Whether an earlier word of the page used the slot. A RAM cannot be cleared at once, but this can."""
    used = Signal(1 << len(slot))
    with m.If(stage.step):
        m.d.sync += used.eq(Mux(stage.last, 0, used | uses << slot))
    return used.bit_select(slot, 1)


class WkDirectCompressor(WkFamilyCompressor):
    """A block's last beat is offered 7 cycles after the page's last word is taken."""

    def encode(self, m: Module, stage: Stage, word: Value) -> Encoded:
        # Stage 1 finds the slot.
        body = stage.register("folded", Cat(fold(word, WkDirect)))
        nonzero = stage.register("nonzero", word.any())
        stage = stage.next()

        # Stage 2 swaps the word for the slot's old one.
        high, low, slot = fields_of(body, WkDirect)
        old = add_column(m, "slots", slot, slot, Cat(high, low), stage.step & nonzero)
        old = stage.register("old", Mux(_is_used(m, stage, slot, nonzero), old, 0))
        body, nonzero = stage.register("new", body), stage.register("new_nonzero", nonzero)
        stage = stage.next()

        # Stage 3 compares them.
        high, low, slot = fields_of(body, WkDirect)
        same_high, same_low = old[: len(high)] == high, old[len(high) :] == low
        tag = stage.register("tag", choose_tag(nonzero, same_high & same_low, same_high), Tag)
        return symbol_of(m, stage.next(), tag, stage.register("body", body))


class WkDirectDecompressor(WkFamilyDecompressor):
    """The first word is offered 5 cycles after the first beat is taken."""

    def decode(self, m: Module, stage: Stage, unpacker: Unpacker) -> Decoded:
        # Stage 2 writes what the symbol brings, and stage 3 reads the slot back: no word goes round the RAM.
        # A slot's first symbol writes all of it, since the body has zeros for what it does not bring.
        stage, tag, body = cut_symbol(m, stage, unpacker)
        high, low, slot = fields_of(body, WkDirect)
        fresh = ~_is_used(m, stage, slot, 1)
        read_slot = stage.register("read_slot", slot)
        high = add_column(m, "highs", read_slot, slot, high, stage.step & (fresh | (tag == Tag.MISS)))
        low = add_column(m, "lows", read_slot, slot, low, stage.step & (fresh | brings_low(tag)))
        nonzero = stage.register("nonzero", tag != Tag.ZERO)
        return Decoded(stage.next(), Mux(nonzero, unfold(Folded(high, low, read_slot), WkDirect), 0))


ENGINES = Engines(WkDirectCompressor, WkDirectDecompressor)
