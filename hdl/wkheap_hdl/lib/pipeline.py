"""What the engines of every codec share: the streams, the word count, the live mask and the error flag.

A codec's engine subclasses `Compressor` or `Decompressor`, and writes only the stages in between.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import NamedTuple, Self

from amaranth import Const, Module, Mux, Signal, Value
from amaranth.lib import wiring

from wkheap_hdl.lib.labels import add_marker
from wkheap_hdl.lib.packing import Packer, Unpacker
from wkheap_hdl.lib.streams import COMPRESSOR, DECOMPRESSOR, WORD_BITS
from wkheap_hdl.lib.unpackers import HeadUnpacker, PrefixUnpacker, TagUnpacker
from wkheap_vm.hardware.parameters import CodecConfig


@dataclass(frozen=True)
class Stage:
    """One stage of an engine. All stages move together on `advance`, whether or not they hold a word."""

    m: Module
    number: int
    advance: Value
    valid: Value
    last: Value
    """The word is its page's last. It means nothing unless `valid`."""

    @property
    def step(self) -> Value:
        """A word leaves the stage in this cycle: the time to update a dictionary."""
        return self.advance & self.valid

    @property
    def ends_page(self) -> Value:
        """A page's last word leaves the stage in this cycle: the time to clear a dictionary."""
        return self.step & self.last

    def register(self, name: str, value: Value, shape: type[IntEnum] | None = None) -> Signal:
        """The value as the next stage sees it, as a member of `shape` if that is given.

        It has no reset, which leaves the flip-flops' own reset inputs free to do a `Mux(..., value, 0)`.
        """
        held = Signal(shape or value.shape(), name=name, reset_less=True)
        with self.m.If(self.advance):
            self.m.d.sync += held.eq(value)
        return held

    def next(self) -> Self:
        """The next stage. Call it once for each stage, outside any `m.If`."""
        number = self.number + 1
        valid = Signal(name=f"valid_{number}")
        with self.m.If(self.advance):
            self.m.d.sync += valid.eq(self.valid)
        return replace(self, number=number, valid=valid, last=self.register(f"last_{number}", self.last))


def _first_stage(m: Module, page_words: int, advance: Value, valid: Value) -> Stage:
    """Stage 0, which counts the words of a page."""
    word_index = Signal(range(max(page_words, 2)))
    at_last = Signal(init=page_words == 1)
    stage = Stage(m, 0, advance, valid, at_last)
    if page_words > 1:
        with m.If(stage.step):
            m.d.sync += [word_index.eq(Mux(at_last, 0, word_index + 1))]
            m.d.sync += at_last.eq(word_index == page_words - 2)
    return stage


class Encoded(NamedTuple):
    """A word's symbol in `stage`: the top `length_bits` of `code`, whose other bits are zero.

    The packer's adder and first shifter are in that stage too, so both should come nearly from registers.
    """

    stage: Stage
    code: Value
    length_bits: Value


class Compressor(wiring.Component):
    """Code pages, one word a cycle, with no gap between pages. A word that is not `live` counts as zero.

    If `encode` ends in stage n, a block's last beat is offered n + 3 cycles after the page's last word is
    taken, whatever the data. The engine counts the words of a page itself, so no input is bad.
    """

    def __init__(self, config: CodecConfig, lengths: Iterable[int]) -> None:
        self._page_words = config.page_words
        self._lengths = tuple(lengths)
        super().__init__(COMPRESSOR)

    def encode(self, m: Module, stage: Stage, word: Value) -> Encoded:
        """Build the codec's stages. `word` is a register of stage 1, with the mask applied."""
        raise NotImplementedError

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.packer = packer = Packer(self._lengths)
        wiring.connect(m, packer.o, wiring.flipped(self.o))
        m.d.comb += self.i.ready.eq(packer.i.ready)

        first = _first_stage(m, self._page_words, packer.i.ready, self.i.valid)
        add_marker(m, "sweeping", first.step & ~self.i.p.live)
        word = first.register("word", Mux(self.i.valid & self.i.p.live, self.i.p.word, 0))
        stage, code, length_bits = self.encode(m, first.next(), word)
        if len(code) != len(packer.i.p.code):
            raise ValueError(f"a code must be as wide as the longest symbol, not {len(code)} bits")

        m.d.comb += [
            packer.i.p.code.eq(code),
            packer.i.p.length_bits.eq(length_bits),
            packer.i.p.last.eq(stage.last),
            packer.i.valid.eq(stage.valid),
        ]
        return m


class Decoded(NamedTuple):
    """A symbol's word in `stage`. If the format has no such symbol, `invalid` condemns the page."""

    stage: Stage
    word: Value
    invalid: Value = Const(0)


class Decompressor(wiring.Component):
    """Decode blocks, one word a cycle, with no gap between pages. A 0 from `live` zeroes its word.

    If `decode` ends in stage n, the first word is offered n + 2 cycles after the first beat is taken.
    Every block gives exactly one page, in the same time, however it is formed. If it is truncated, overlong
    or badly padded, the page's last word carries `error` and its words mean nothing. The next block is
    decoded as usual.

    Without `head_bits`, a symbol starts with a tag and has `lengths[tag]` bits.
    """

    def __init__(self, config: CodecConfig, lengths: Iterable[int], head_bits: int | None = None) -> None:
        self._page_words = config.page_words
        self._lengths = tuple(lengths)
        self._head_bits = head_bits
        super().__init__(DECOMPRESSOR)

    def decode(self, m: Module, stage: Stage, unpacker: Unpacker) -> Decoded:
        """Build the codec's stages, from stage 0 to stage 2 or later.

        Stage 1 has `unpacker.symbol`. With `head_bits`, stage 0 must drive `unpacker.used_bits` from
        `unpacker.head`.
        """
        raise NotImplementedError

    def elaborate(self, platform: object) -> Module:
        m = Module()
        lengths, head_bits = self._lengths, self._head_bits
        by_tag = TagUnpacker if len(set(lengths)) == len(lengths) else PrefixUnpacker
        unpacker = by_tag(lengths) if head_bits is None else HeadUnpacker(lengths, head_bits)
        m.submodules.unpacker = unpacker
        wiring.connect(m, wiring.flipped(self.i), unpacker.i)

        first = _first_stage(m, self._page_words, unpacker.advance, unpacker.valid & self.live.valid)
        add_marker(m, "sweeping", first.step & ~self.live.p)
        m.d.comb += [
            unpacker.advance.eq(~self.o.valid | self.o.ready),
            unpacker.ready.eq(self.live.valid),
            unpacker.last.eq(first.last),
            self.live.ready.eq(unpacker.advance & unpacker.valid),
        ]
        stage, word, invalid = self.decode(m, first, unpacker)
        if stage.number < 2:
            raise ValueError("a decoder must go on to stage 2, which has the verdict on the block")

        # Dead words are zeroed only here: they entered the compressor's dictionary too.
        live, malformed = self.live.p, unpacker.malformed
        for number in range(1, stage.number + 1):
            live = stage.register(f"live_{number}", live)
            if number > 2:
                malformed = stage.register(f"malformed_{number}", malformed)
        spoilt = Signal()
        with m.If(stage.step):
            m.d.sync += spoilt.eq((spoilt | invalid) & ~stage.last)
        final = stage.next()
        m.d.comb += [
            self.o.valid.eq(final.valid),
            self.o.p.word.eq(stage.register("page_word", Mux(live, word[:WORD_BITS], 0))),
            self.o.p.last.eq(final.last),
            self.o.p.error.eq(
                stage.register("error", stage.valid & stage.last & (malformed | spoilt | invalid))
            ),
        ]
        return m
