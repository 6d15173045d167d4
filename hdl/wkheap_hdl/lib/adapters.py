"""Pages and masks from AXI4-Stream into the engines' own streams. Neither adds a cycle."""

from amaranth import Cat, Module, Signal, Value
from amaranth.lib import stream, wiring


def take_pages(m: Module, words: wiring.PureInterface, into: stream.Interface, page_words: int) -> None:
    """`tuser` marks a dead word. A `tlast` before the page's end fills the page up with dead words."""
    word_index = Signal(range(page_words))
    filling = Signal()
    m.d.comb += [
        into.valid.eq(words.tvalid | filling),
        into.p.word.eq(words.tdata),
        into.p.live.eq(~words.tuser & ~filling),
        words.tready.eq(into.ready & ~filling),
    ]
    with m.If(into.valid & into.ready):
        m.d.sync += [word_index.eq(word_index + 1), filling.eq((filling | words.tlast) & ~word_index.all())]


def take_mask(m: Module, enable: Value, mask: wiring.PureInterface, live: stream.Interface) -> None:
    """While `enable` is high each eight words take a byte, lowest bit first. A set bit marks a dead word."""
    # The source holds a byte until its last bit is used, so it needs no register here.
    bit_index = Signal(3)
    m.d.comb += [
        live.valid.eq(mask.tvalid | ~enable),
        live.p.eq(~(mask.tdata.bit_select(bit_index, 1) & enable)),
        mask.tready.eq(live.ready & bit_index.all() & enable),
    ]
    with m.If(live.valid & live.ready):
        m.d.sync += bit_index.eq(bit_index ^ Cat(1, bit_index[0], bit_index[:2].all()))
