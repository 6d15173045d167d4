"""The engines of the `wk` code. `wkheap_vm.codecs.wk` gives the format."""

from amaranth import Cat, Module, Mux, Signal, Value
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from wkheap_hdl.codecs.wk_family import (
    WkFamilyCompressor,
    WkFamilyDecompressor,
    choose_tag,
    cut_symbol,
    first_match,
    symbol_of,
)
from wkheap_hdl.lib.logic import is_among, named, one_of
from wkheap_hdl.lib.packing import Unpacker
from wkheap_hdl.lib.pipeline import Decoded, Encoded, Stage
from wkheap_hdl.lib.streams import WORD_BITS
from wkheap_vm.codecs.codec import Engines
from wkheap_vm.codecs.wk import LIST_WORDS, LOW_BITS, POSITION_BITS, TAG_BITS, Tag

_POSITIONS = [(index + 1) % LIST_WORDS for index in range(LIST_WORDS)]


class RecencyList(wiring.Component):
    """Sixteen words, most recent first. Changes show in the next cycle.

    `push` puts `word` in front and moves the others back, as far as the first one marked in `replace`,
    which drops out. With none marked the last drops out. `clear` zeroes them all, and wins over `push`.
    `moves` marks the places that `push` would change.
    """

    push: In(1)
    word: In(WORD_BITS)
    replace: In(LIST_WORDS)
    clear: In(1)
    words: Out(WORD_BITS).array(LIST_WORDS)
    moves: Out(LIST_WORDS)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.d.comb += self.moves.eq(Cat(~self.replace[:index].any() for index in range(LIST_WORDS)))
        # A reset clears the words a cycle late, by the same way as `clear`. Two ways to clear would cost a
        # LUT for each bit wherever the engine has a clock enable.
        is_fresh = Signal(init=1)
        m.d.sync += is_fresh.eq(0)
        held = [Signal(WORD_BITS, name=f"word_{index}", reset_less=True) for index in range(LIST_WORDS)]
        for index, newer in enumerate([self.word, *held[:-1]]):
            m.d.comb += self.words[index].eq(held[index])
            with m.If(self.clear | is_fresh):
                m.d.sync += held[index].eq(0)
            with m.Elif(self.push & self.moves[index]):
                m.d.sync += held[index].eq(newer)
        return m


class WkCompressor(WkFamilyCompressor):
    """A block's last beat is offered 6 cycles after the page's last word is taken."""

    def encode(self, m: Module, stage: Stage, word: Value) -> Encoded:
        m.submodules.recent = recent = RecencyList()

        # Stage 1 searches the list while stage 2 is still changing it for the word before. So it compares
        # with that word too, and moves its results as the list moves.
        searching, updating = stage, stage.next()
        pushed = searching.register("pushed", word)
        nonzero = searching.register("nonzero", word.any())
        pushes = updating.valid & nonzero
        clears = updating.valid & updating.last

        def search(name: str, part: slice) -> Signal:
            same = Signal(1 + LIST_WORDS, name=f"{name}_before")
            m.d.comb += same.eq(Cat(other[part] == word[part] for other in [pushed, *recent.words]))
            moves = Mux(pushes, recent.moves, 0)
            moved = same[:-1] & moves | same[1:] & ~moves
            return searching.register(name, Mux(clears, (word[part] == 0).replicate(LIST_WORDS), moved))

        same_high = search("same_high", slice(LOW_BITS, None))
        same_word = same_high & search("same_low", slice(LOW_BITS))
        m.d.comb += [
            recent.word.eq(pushed),
            recent.replace.eq(same_word),
            recent.push.eq(updating.step & nonzero),
            recent.clear.eq(updating.ends_page),
        ]

        # Stage 3 forms the symbol.
        tag = updating.register("tag", choose_tag(nonzero, same_word.any(), same_high.any()), Tag)
        exact = updating.register("exact", first_match(same_word, _POSITIONS))
        partial = updating.register("partial", first_match(same_high, _POSITIONS))
        coded = updating.register("coded", pushed)
        position = Signal(POSITION_BITS)
        m.d.comb += position.eq(Mux(tag == Tag.EXACT, exact, partial))
        match = Cat(coded[:LOW_BITS], position)
        body = Cat(coded[: -len(match)], Mux(tag == Tag.MISS, coded[-len(match) :], match))
        return symbol_of(m, updating.next(), tag, body)


class WkDecompressor(WkFamilyDecompressor):
    """The first word is offered 4 cycles after the first beat is taken."""

    def decode(self, m: Module, stage: Stage, unpacker: Unpacker) -> Decoded:
        m.submodules.recent = recent = RecencyList()
        stage, tag, body = cut_symbol(m, stage, unpacker)

        # A flip-flop for each position. By its number, Yosys's choice of wide LUTs moves the area by a fifth.
        head = unpacker.symbol[-TAG_BITS - POSITION_BITS :]
        matches = is_among(head[POSITION_BITS:], (Tag.EXACT, Tag.PARTIAL))
        picks = stage.register("picks", Cat(matches & (head[:POSITION_BITS] == n) for n in _POSITIONS))

        listed = named(m, "listed", one_of(zip(picks, recent.words, strict=True)))
        decoded = Signal(WORD_BITS)
        m.d.comb += decoded.eq(listed | Mux(tag == Tag.MISS, body, 0))
        with m.If(tag == Tag.PARTIAL):
            m.d.comb += decoded[:LOW_BITS].eq(body[:-POSITION_BITS][-LOW_BITS:])
        m.d.comb += [
            recent.word.eq(decoded),
            recent.replace.eq(Mux(tag == Tag.EXACT, picks, 0)),
            recent.push.eq(stage.step & (tag != Tag.ZERO)),
            recent.clear.eq(stage.ends_page),
        ]
        return Decoded(stage, decoded)


ENGINES = Engines(WkCompressor, WkDecompressor)
