"""The `wk-dense` decompressor. Every word is a listed word's upper bits, or none, and a literal."""

from amaranth import Cat, Const, Module, Signal, Value

from wkheap_hdl.codecs.wk import RecencyList
from wkheap_hdl.lib.labels import add_label
from wkheap_hdl.lib.logic import look_up, named, one_of
from wkheap_hdl.lib.packing import Unpacker
from wkheap_hdl.lib.pipeline import Decoded, Decompressor, Stage
from wkheap_hdl.lib.streams import WORD_BITS
from wkheap_vm.codecs.wk_dense import forms
from wkheap_vm.codecs.wk_dense.forms import CODE_BITS, FIELDS, LIST_WORDS, SYMBOL_BITS, Tag
from wkheap_vm.hardware.parameters import CodecConfig

_LENGTHS = [SYMBOL_BITS[tag] for tag in forms.TAG_AT[:: 1 << forms.MAX_CODE_BITS - forms.HEAD_BITS]]


def _payload(symbol: Value, tag: Tag) -> Value:
    return symbol[-SYMBOL_BITS[tag] : -CODE_BITS[tag]]


def _text(m: Module, symbol: Value, marks: Value) -> Value:
    """Zero unless the symbol has an alphabet, since index 0 is NUL."""
    characters = []
    for lane in range(4):
        indices = {}
        for tag, bits in forms.CHARACTER_BITS.items():
            index = _payload(symbol, tag).word_select(lane, bits)
            upper = [forms.ALPHABETS[Tag.TEXT].index(each) >> bits for each in forms.ALPHABETS[tag]]
            indices[tag] = Cat(index, look_up(index, upper))
        index = named(m, f"index_{lane}", one_of((marks[tag], each) for tag, each in indices.items()))
        characters.append(Cat(look_up(index, forms.ALPHABETS[Tag.TEXT]), Const(0, 1)))
    return Cat(characters)


def _literal(symbol: Value, marks: Value) -> Value:
    literals = {
        tag: _payload(symbol, tag)[: field.stop - field.start].shift_left(field.start)
        for tag, field in FIELDS.items()
    }
    literals[Tag.TINY] = look_up(_payload(symbol, Tag.TINY), forms.TINY_WORDS)
    wide, bits = _payload(symbol, Tag.WIDE), forms.WIDE_CHARACTER_BITS
    literals[Tag.WIDE] = wide[:bits] | wide[bits:].shift_left(16)
    return one_of((marks[tag], literal) for tag, literal in literals.items())


class WkDenseDecompressor(Decompressor):
    """The first word is offered 5 cycles after the first beat is taken. Every symbol has a meaning."""

    def __init__(self, config: CodecConfig) -> None:
        super().__init__(config, _LENGTHS)

    def decode(self, m: Module, stage: Stage, unpacker: Unpacker) -> Decoded:
        # Stage 1 reads the tag.
        stage = stage.next()
        codes = (unpacker.symbol[-CODE_BITS[tag] :] == forms.CODES[tag] for tag in Tag)
        marks, symbol = stage.register("marks", Cat(codes)), stage.register("body", unpacker.symbol)
        stage = stage.next()
        label = Signal(Tag, name="tag")
        m.d.comb += label.eq(one_of((marks[tag], Const(tag)) for tag in Tag))
        add_label(m, label, Tag, when=stage.valid)

        # Stage 2 works out which bits come from which position, and all the others.
        repeated = Signal(range(LIST_WORDS))
        with m.If(stage.ends_page):
            m.d.sync += repeated.eq(0)
        with m.Elif(stage.step & marks[Tag.EXACT]):
            m.d.sync += repeated.eq(_payload(symbol, Tag.EXACT))
        positions = {tag: _payload(symbol, tag)[field.stop - field.start :] for tag, field in FIELDS.items()}
        positions[Tag.AGAIN] = repeated
        position = named(m, "position", one_of((marks[tag], each) for tag, each in positions.items()))
        picks = stage.register("picks", Cat(position == each for each in range(LIST_WORDS)))
        masks = {tag: field.listed_mask for tag, field in FIELDS.items()} | {Tag.AGAIN: forms.WORD_MASK}
        kept = stage.register("kept", one_of((marks[tag], Const(mask)) for tag, mask in masks.items()))
        literal = stage.register("literal", _literal(symbol, marks) | _text(m, symbol, marks))
        enters = stage.register("enters", ~marks[Tag.ZERO] & ~marks[Tag.TINY])
        stage = stage.next()

        # Stage 3 joins them. That is the only loop that a word is in.
        m.submodules.recent = recent = RecencyList()
        decoded = Signal(WORD_BITS)
        m.d.comb += [
            decoded.eq(one_of(zip(picks, recent.words, strict=True)) & kept | literal),
            recent.word.eq(decoded),
            recent.push.eq(stage.step & enters),
            recent.clear.eq(stage.ends_page),
        ]
        return Decoded(stage, decoded)
