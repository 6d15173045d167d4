"""The engines of the `wk` code. `wkheap_vm.codecs.wk` gives the format."""

from amaranth import Array, Cat, Const, Module, Mux, Signal, Value
from amaranth.lib import data, wiring
from amaranth.lib.wiring import In, Out

from wkheap_hdl.labels import add_label, add_marker
from wkheap_hdl.packing import Packer, Unpacker
from wkheap_hdl.streams import COMPRESSOR, DECOMPRESSOR, WORD_BITS
from wkheap_vm.codecs.wk import (
    LIST_WORDS,
    LOW_BITS,
    MAX_SYMBOL_BITS,
    POSITION_BITS,
    SYMBOL_BITS,
    TAG_BITS,
    Tag,
)
from wkheap_vm.config import CodecConfig


class RecencyList(wiring.Component):
    """Sixteen words, most recent first. Changes show in the next cycle.

    `push` puts `word` in front and moves the others back, as far as the first one marked in `replace`,
    which drops out. With none marked the last drops out. `clear` zeroes them all, and wins over `push`.
    """

    push: In(1)
    word: In(WORD_BITS)
    replace: In(LIST_WORDS)
    clear: In(1)
    words: Out(WORD_BITS).array(LIST_WORDS)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        for index, newer in enumerate([self.word, *self.words[:-1]]):
            with m.If(self.clear):
                m.d.sync += self.words[index].eq(0)
            with m.Elif(self.push & ~self.replace[:index].any()):
                m.d.sync += self.words[index].eq(newer)
        return m


def _first_position(matches: Value) -> Value:
    """The lowest set bit, counted from 1 and modulo 16 as the format writes it."""
    position = Const(0, POSITION_BITS)
    for index in reversed(range(LIST_WORDS - 1)):
        position = Mux(matches[index], index + 1, position)
    return position


def _symbol_bits(tag: Value) -> Value:
    return Array(SYMBOL_BITS[each] for each in Tag)[tag]


def _count_words(m: Module, word_index: Signal, page_words: int, step: Value) -> Value:
    """Keep `word_index` at the place in the page, and return whether that is the last one."""
    at_last = word_index == page_words - 1
    with m.If(step):
        m.d.sync += word_index.eq(Mux(at_last, 0, word_index + 1))
    return at_last


class WkCompressor(wiring.Component):
    """Code pages, one word a cycle, with no gap between pages. A word that is not `live` counts as zero.

    A block's last beat is offered 5 cycles after the page's last word is taken, whatever the data. The
    engine counts the words of a page itself, so no input is bad.
    """

    def __init__(self, config: CodecConfig) -> None:
        self._page_words = config.page_words
        super().__init__(COMPRESSOR)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.recent = recent = RecencyList()
        m.submodules.packer = packer = Packer(MAX_SYMBOL_BITS)
        wiring.connect(m, packer.o, wiring.flipped(self.o))

        advance = packer.i.ready  # The stages stall as one.
        m.d.comb += self.i.ready.eq(advance)

        # Stage 1 applies the mask.
        add_marker(m, "sweeping", self.i.valid & advance & ~self.i.p.live)
        word_index = Signal(range(max(self._page_words, 2)))
        at_last = _count_words(m, word_index, self._page_words, self.i.valid & advance)
        word = Signal(WORD_BITS)
        live = Signal()
        nonzero = Signal()
        last = Signal()
        valid = Signal()
        with m.If(advance):
            m.d.sync += valid.eq(self.i.valid)
            with m.If(self.i.valid):
                m.d.sync += [word.eq(self.i.p.word), live.eq(self.i.p.live), last.eq(at_last)]
                m.d.sync += nonzero.eq(self.i.p.live & self.i.p.word.any())

        # Stage 2 searches and updates the list. That loop sets the clock rate, so it does nothing else.
        same_high = Signal(LIST_WORDS)
        same_word = Signal(LIST_WORDS)
        m.d.comb += [
            same_high.eq(Cat(other[LOW_BITS:] == word[LOW_BITS:] for other in recent.words)),
            same_word.eq(same_high & Cat(other[:LOW_BITS] == word[:LOW_BITS] for other in recent.words)),
            recent.word.eq(word),
            recent.replace.eq(same_word),
            recent.push.eq(advance & valid & nonzero),
            recent.clear.eq(advance & valid & last),
        ]
        found = Signal(
            data.StructLayout(
                {"word": WORD_BITS, "exact": LIST_WORDS, "partial": LIST_WORDS, "nonzero": 1, "last": 1}
            )
        )
        found_valid = Signal()
        with m.If(advance):
            m.d.sync += [found.word.eq(word), found.exact.eq(same_word), found.partial.eq(same_high)]
            m.d.sync += [found.nonzero.eq(nonzero), found.last.eq(last), found_valid.eq(valid)]

        # Stage 3 forms the symbol.
        tag = Signal(TAG_BITS)
        position = Signal(POSITION_BITS)
        body = Signal(MAX_SYMBOL_BITS - TAG_BITS)
        add_label(m, tag, Tag, when=found_valid)
        with m.If(~found.nonzero):
            m.d.comb += tag.eq(Tag.ZERO)
        with m.Elif(found.exact.any()):
            m.d.comb += [tag.eq(Tag.EXACT), position.eq(_first_position(found.exact))]
            m.d.comb += body[-POSITION_BITS:].eq(position)
        with m.Elif(found.partial.any()):
            m.d.comb += [tag.eq(Tag.PARTIAL), position.eq(_first_position(found.partial))]
            m.d.comb += body[-POSITION_BITS - LOW_BITS :].eq(Cat(found.word[:LOW_BITS], position))
        with m.Else():
            m.d.comb += [tag.eq(Tag.MISS), body.eq(found.word)]
        with m.If(advance):
            m.d.sync += [packer.i.p.code.eq(Cat(body, tag)), packer.i.p.length_bits.eq(_symbol_bits(tag))]
            m.d.sync += [packer.i.p.last.eq(found.last), packer.i.valid.eq(found_valid)]
        return m


class WkDecompressor(wiring.Component):
    """Decode blocks, one word a cycle. Each word takes a bit from `live`, and is zeroed if that is 0.

    The first word is offered 4 cycles after the first beat is taken. Every block gives exactly one page,
    in the same time, however it is formed. If it is truncated, overlong or badly padded, the page's last word
    carries `error` and its words mean nothing. The next block is decoded as usual.
    """

    def __init__(self, config: CodecConfig) -> None:
        self._page_words = config.page_words
        super().__init__(DECOMPRESSOR)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.recent = recent = RecencyList()
        m.submodules.unpacker = unpacker = Unpacker(MAX_SYMBOL_BITS)
        wiring.connect(m, wiring.flipped(self.i), unpacker.i)

        advance = ~self.o.valid | self.o.ready  # The stages stall as one.

        # Stage 1 cuts a symbol off the block.
        take = advance & unpacker.o.valid & self.live.valid
        add_marker(m, "sweeping", take & ~self.live.p)
        word_index = Signal(range(max(self._page_words, 2)))
        at_last = _count_words(m, word_index, self._page_words, take)
        m.d.comb += [
            unpacker.o.ready.eq(advance & self.live.valid),
            self.live.ready.eq(advance & unpacker.o.valid),
            unpacker.used_bits.eq(_symbol_bits(unpacker.o.p[-TAG_BITS:])),
            unpacker.last.eq(at_last),
        ]
        tag = Signal(TAG_BITS)
        body = Signal(MAX_SYMBOL_BITS - TAG_BITS)
        live = Signal()
        ends_page = Signal()
        valid = Signal()
        with m.If(advance):
            m.d.sync += valid.eq(take)
        with m.If(take):
            m.d.sync += [Cat(body, tag).eq(unpacker.o.p), live.eq(self.live.p), ends_page.eq(at_last)]

        # Stage 2 looks the word up. Dead words enter the list too, as they did in the compressor.
        position = Signal(POSITION_BITS)
        listed = Signal(WORD_BITS)
        decoded = Signal(WORD_BITS)
        add_label(m, tag, Tag, when=valid)
        m.d.comb += position.eq(body[-POSITION_BITS:])
        m.d.comb += listed.eq(Array([recent.words[-1], *recent.words[:-1]])[position])
        with m.Switch(tag):
            with m.Case(Tag.EXACT):
                m.d.comb += decoded.eq(listed)
                m.d.comb += recent.replace.eq((1 << position).rotate_right(1))
            with m.Case(Tag.PARTIAL):
                m.d.comb += decoded.eq(Cat(body[:-POSITION_BITS][-LOW_BITS:], listed[LOW_BITS:]))
            with m.Case(Tag.MISS):
                m.d.comb += decoded.eq(body)
        m.d.comb += [
            recent.word.eq(decoded),
            recent.push.eq(advance & valid & (tag != Tag.ZERO)),
            recent.clear.eq(advance & valid & ends_page),
            unpacker.malformed.ready.eq(advance),
        ]

        word = Signal(WORD_BITS)
        last = Signal()
        error = Signal()
        m.d.comb += [self.o.p.word.eq(word), self.o.p.last.eq(last), self.o.p.error.eq(error)]
        with m.If(advance):
            m.d.sync += [self.o.valid.eq(valid), word.eq(Mux(live, decoded, 0)), last.eq(valid & ends_page)]
            # The verdict is on offer exactly while a page's last symbol is in this stage.
            m.d.sync += error.eq(unpacker.malformed.valid & unpacker.malformed.p)
        return m
