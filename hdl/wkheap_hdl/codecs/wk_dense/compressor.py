"""The `wk-dense` compressor. No match decides how the list moves, so the search is in no loop."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from amaranth import Cat, Const, Module, Mux, Signal, Value

from wkheap_hdl.codecs.wk import RecencyList
from wkheap_hdl.codecs.wk_family import first_match
from wkheap_hdl.lib.labels import add_label
from wkheap_hdl.lib.logic import is_among, look_up, named, one_of
from wkheap_hdl.lib.pipeline import Compressor, Encoded, Stage
from wkheap_hdl.lib.streams import WORD_BITS
from wkheap_vm.codecs.wk_dense import forms
from wkheap_vm.codecs.wk_dense.forms import FIELDS, MAX_SYMBOL_BITS, SYMBOL_BITS, Tag
from wkheap_vm.hardware.parameters import CodecConfig

_MATCHED = {tag: field for tag, field in FIELDS.items() if field.reach}
_ASCII_BITS = 7


def _lanes(word: Value) -> list[Value]:
    return [word.word_select(lane, 8) for lane in range(4)]


def _is_clear(word: Value, mask: int) -> Value:
    return ~(word & mask).any()


def _search(stage: Stage, word: Value, listed: Sequence[Value]) -> dict[Tag, Value]:
    """For the next stage: the positions whose upper bits each tag could use. Tags share comparators."""
    m = stage.m
    stops = sorted({field.stop for field in _MATCHED.values()})
    parts = {
        start: named(m, f"same_at_{start}", Cat(each[start:stop] == word[start:stop] for each in listed))
        for start, stop in pairwise([*stops, WORD_BITS])
    }
    same = {}
    for stop in stops:
        reach = max(field.reach for field in _MATCHED.values() if field.stop == stop)
        upper = [part for start, part in parts.items() if start >= stop]
        same[stop] = stage.register(
            f"same_from_{stop}", Cat(Cat(part[position] for part in upper).all() for position in range(reach))
        )
    return {tag: same[field.stop][: field.reach] for tag, field in _MATCHED.items()}


def _shapes(word: Value) -> dict[Tag, Value]:
    """What each tag asks of the word itself."""
    shapes = {tag: _is_clear(word, field.zero_mask) for tag, field in FIELDS.items()}
    shapes[Tag.WIDE] = _is_clear(word, forms.WORD_MASK ^ forms.WIDE_MASK)
    for tag, alphabet in forms.ALPHABETS.items():
        shapes[tag] = Cat(is_among(lane[:-1], alphabet) & ~lane[-1] for lane in _lanes(word)).all()
    return shapes


def _text_indices(word: Value) -> Value:
    """Each byte's index in the long alphabet. Any index will do for other bytes, and these save logic."""
    alphabet = forms.ALPHABETS[Tag.TEXT]
    table = [alphabet.index(byte) if byte in alphabet else byte % 32 for byte in range(1 << _ASCII_BITS)]
    return Cat(look_up(lane[:_ASCII_BITS], table) for lane in _lanes(word))


def _payloads(word: Value, positions: Mapping[Tag, Value], indices: Value) -> dict[Tag, Value]:
    payloads = {
        tag: Cat(word[field.start : field.stop], positions.get(tag, Cat())) for tag, field in FIELDS.items()
    }
    payloads[Tag.AGAIN] = Cat()
    payloads[Tag.TINY] = Mux(word[2], 0, word[:2])
    payloads[Tag.WIDE] = Cat(word[:_ASCII_BITS], word[16:][:_ASCII_BITS])
    for tag, bits in forms.CHARACTER_BITS.items():
        payloads[tag] = Cat(indices.word_select(lane, len(indices) // 4)[:bits] for lane in range(4))
    return payloads


def _symbol(tag: Tag, payload: Value) -> Value:
    code = Const(forms.CODES[tag], forms.CODE_BITS[tag])
    return Cat(payload, code).shift_left(MAX_SYMBOL_BITS - SYMBOL_BITS[tag])


class WkDenseCompressor(Compressor):
    """A block's last beat is offered 8 cycles after the page's last word is taken."""

    def __init__(self, config: CodecConfig) -> None:
        super().__init__(config, SYMBOL_BITS.values())

    def encode(self, m: Module, stage: Stage, word: Value) -> Encoded:
        # Stage 1 finds whether the word enters the list.
        enters = stage.register("enters", word[2:].any() & ~word.all())
        word = stage.register("word_2", word)
        stage = stage.next()

        # Stage 2 compares it with the list, and pushes it.
        m.submodules.recent = recent = RecencyList()
        m.d.comb += [
            recent.word.eq(word),
            recent.push.eq(stage.step & enters),
            recent.clear.eq(stage.ends_page),
        ]
        matches = _search(stage, word, recent.words)
        fits: dict[Tag, Value] = {
            tag: stage.register(f"is_{tag.name.lower()}", shape) for tag, shape in _shapes(word).items()
        }
        word, enters = stage.register("word_3", word), stage.register("enters_3", enters)
        stage = stage.next()

        # Stage 3 chooses the tag. `AGAIN` is left to the next stage, as a kind of `EXACT`.
        positions: dict[Tag, Value] = {}
        for tag, found in matches.items():
            fits[tag] &= found.any()
            if len(found) > 1:
                position = first_match(found, range(len(found)))
                positions[tag] = stage.register(f"position_{tag.name.lower()}", position)
        fits |= {Tag.TINY: ~enters, Tag.AGAIN: Const(0)}
        firsts = (fits[tag] & ~Cat(fits[each] for each in Tag if each < tag).any() for tag in Tag)
        marks = stage.register("marks", Cat(firsts))
        exact = stage.register("exact", matches[Tag.EXACT])
        indices = stage.register("indices", _text_indices(word))
        word = stage.register("word_4", word)
        stage = stage.next()

        # Stage 4 forms the symbol.
        repeated = Signal(range(forms.LIST_WORDS))
        is_again = named(m, "is_again", exact.bit_select(repeated, 1))
        chosen = dict(zip(Tag, marks, strict=True))
        chosen |= {Tag.AGAIN: marks[Tag.EXACT] & is_again, Tag.EXACT: marks[Tag.EXACT] & ~is_again}
        with m.If(stage.ends_page):
            m.d.sync += repeated.eq(0)
        with m.Elif(stage.step & chosen[Tag.EXACT]):
            m.d.sync += repeated.eq(positions[Tag.EXACT])
        label = Signal(Tag, name="tag")
        m.d.comb += label.eq(one_of((mark, Const(tag)) for tag, mark in chosen.items()))
        add_label(m, label, Tag, when=stage.valid)
        payloads = _payloads(word, positions, indices)
        code = stage.register("code", one_of((chosen[tag], _symbol(tag, payloads[tag])) for tag in Tag))
        length_bits = one_of((chosen[tag], Const(SYMBOL_BITS[tag])) for tag in Tag)
        length_bits = stage.register("length_bits", length_bits)
        return Encoded(stage.next(), code, length_bits)
