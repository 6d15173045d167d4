"""The `wk-heap` compressor. It tries all 32 tags side by side, and takes the first that fits."""

from amaranth import Cat, Const, Module, Mux, Signal, Value

from wkheap_hdl.codecs.wk_heap import memories
from wkheap_hdl.codecs.wk_heap.logic import SYMBOL_LENGTHS, by_tag, is_in_range
from wkheap_hdl.codecs.wk_heap.places import (
    HEADER,
    STATE,
    context_of,
    full_length,
    remember_headers,
    track_place,
)
from wkheap_hdl.lib.labels import add_label
from wkheap_hdl.lib.logic import is_among, look_up, named, one_of
from wkheap_hdl.lib.pipeline import Compressor, Encoded, Stage
from wkheap_hdl.lib.streams import WORD_BITS
from wkheap_vm.codecs.wk_heap import tags
from wkheap_vm.codecs.wk_heap.codes import CODES, ESCAPED_BITS, MAX_SYMBOL_BITS, SHORT_CODE_BITS, TAG_BITS
from wkheap_vm.codecs.wk_heap.contexts import Context, Place
from wkheap_vm.codecs.wk_heap.tags import PAYLOAD_BITS, Tag
from wkheap_vm.hardware.parameters import CodecConfig

Fits = dict[Tag, Value]


def _header_in(word: Value) -> Value:
    return Cat(word[tags.KIND_SHIFT :][: tags.KIND_BITS], word[tags.SIZE_SHIFT :][: tags.SIZE_BITS])


def _characters(word: Value, text: tags.Text) -> list[Value]:
    return [word.word_select(lane, text.lane_bits) for lane in range(text.characters)]


def _fits_alone(word: Value) -> Fits:
    """The tags that need nothing but the word."""
    header = HEADER(_header_in(word))
    fields = (1 << tags.SIZE_BITS) - 1 << tags.SIZE_SHIFT | (1 << tags.KIND_BITS) - 1 << tags.KIND_SHIFT
    is_header = (word & ~fields == 0) & (header.kind != 0) & ~is_among(header.size, range(tags.HEADER_WORDS))

    def is_above(base: int, shift: int, tag: Tag) -> Value:
        return word & ~(len(tags.RANGES[tag]) - 1 << shift) == base

    def is_text(text: tags.Text) -> Value:
        return Cat((c[7:] == 0) & is_among(c[:7], text.alphabet) for c in _characters(word, text)).all()

    return {
        Tag.INSTANCE: is_header & (header.kind == tags.INSTANCE) & is_among(header.size, tags.INSTANCE_SIZES),
        Tag.ARRAY: is_header
        & (header.kind == tags.PRIMITIVE_ARRAY)
        & is_among(header.size, tags.ARRAY_SIZES),
        Tag.HEADER: is_header,
        Tag.ZERO: word == 0,
        **{tag: is_above(tags.CLASS_BASE, tags.CLASS_SHIFT, tag) for tag in tags.CLASSES},
        **{tag: is_above(tags.HEAP_BASE, 2, tag) for tag in tags.POINTERS},
        **{tag: is_in_range(word, numbers) for tag, numbers in tags.INTEGERS.items()},
        **{tag: is_text(text) for tag, text in tags.TEXTS.items()},
    }


def _place_in(alphabet: bytes, character: Value) -> Value:
    """The character's low bits, but for the few that stand elsewhere."""
    low = character[: (len(alphabet) - 1).bit_length()]
    moved = [
        (character[:7] == c, Const(at ^ c % len(alphabet)))
        for at, c in enumerate(alphabet)
        if at != c % len(alphabet)
    ]
    return (low ^ one_of(moved))[: len(low)] if moved else low


def _payload(tag: Value, word: Value, found: Value) -> Value:
    """Left-aligned. `found` is the payload of the tags that need more than the word."""
    sources = {
        **dict.fromkeys((*tags.ELEMENTS_PER_WORD, *tags.NEARBY, Tag.STEP_10), found),
        **dict.fromkeys((*tags.INTEGERS, Tag.MISS), word),
        **dict.fromkeys((Tag.INSTANCE, Tag.ARRAY), word[tags.SIZE_SHIFT :]),
        **dict.fromkeys(tags.CLASSES, word[tags.CLASS_SHIFT :]),
        **dict.fromkeys(tags.POINTERS, word[2:]),
        **{
            t: Cat(_place_in(text.alphabet, c) for c in _characters(word, text))
            for t, text in tags.TEXTS.items()
        },
        Tag.HEADER: _header_in(word),
        Tag.EXACT: memories.dictionary_slot(word),
        Tag.PARTIAL: Cat(word[: tags.LOW_BITS], memories.dictionary_slot(word)),
    }
    aligned = {
        t: bits[: PAYLOAD_BITS[t]].shift_left(WORD_BITS - PAYLOAD_BITS[t]) for t, bits in sources.items()
    }
    return by_tag(tag, aligned)


def _first(fits: Fits) -> Value:
    """The lowest tag that fits, by a tree of choices."""
    level = [(fits.get(tag, Const(1)), Const(tag, TAG_BITS)) for tag in Tag]
    while len(level) > 1:
        pairs = zip(level[::2], level[1::2], strict=True)
        level = [(early | late, Mux(early, one, other)) for (early, one), (late, other) in pairs]
    return level[0][1]


def _carry(stage: Stage, fits: Fits) -> Fits:
    return {
        tag: stage.register(f"fits_{tag.name.lower()}_{stage.number + 1}", fit) for tag, fit in fits.items()
    }


class WkHeapCompressor(Compressor):
    """A block's last beat is offered 9 cycles after the page's last word is taken."""

    def __init__(self, config: CodecConfig) -> None:
        super().__init__(config, SYMBOL_LENGTHS)

    def encode(self, m: Module, stage: Stage, word: Value) -> Encoded:
        # Stage 1 looks at the word alone, and at the latest pointer.
        index = memories.count_words(stage, "index_1", self._page_words)
        template_index = Signal.like(index)
        template = memories.add_history(stage, index, word, template_index)
        pointer = memories.remember_pointer(stage, word, memories.is_pointer(word))
        near = stage.register("near_2", word[2:28] - pointer[2:28])
        is_pointer = stage.register("is_pointer", memories.is_pointer(word))
        fits = _carry(stage, _fits_alone(word))
        word, index = stage.register("word_2", word), stage.register("index", index)
        stage = stage.next()

        # Stage 2 follows the objects, and asks the class table, the history and the dictionary.
        is_header, is_class = fits[Tag.HEADER], fits[Tag.CLASS_12]
        header, older_header = remember_headers(stage, is_header, _header_in(word))
        classes = memories.ClassTable(stage, header, index)
        number = word[tags.CLASS_SHIFT :][: memories.CLASS_BITS]
        is_latest = Signal()
        is_older = Signal()
        state, after = track_place(
            stage, header, is_header=is_header, is_zero=fits[Tag.ZERO], is_known_class=is_latest | is_older
        )
        for fit, way in ((is_latest, classes.latest), (is_older, classes.older)):
            m.d.comb += fit.eq(is_class & (state.place == Place.CLASS) & way.filled & (way.number == number))
        distance = classes.update(
            number, is_class=is_class, is_latest=is_latest, is_older=is_older, forget=~after.has_template
        )
        m.d.comb += template_index.eq(index - distance)
        enters = named(m, "enters", ~is_header & ~is_class & memories.is_long(word))
        slot = named(m, "slot", memories.dictionary_slot(word))
        listed, is_listed = memories.add_dictionary(stage, slot, slot, word, enters)
        fits |= {Tag.CLASS_LATEST: is_latest, Tag.CLASS_OLDER: is_older}
        fits[Tag.HEADER_AGAIN] = is_header & (_header_in(word) == older_header.as_value())
        fits |= {tag: is_pointer & is_in_range(near, numbers) for tag, numbers in tags.NEARBY.items()}
        for tag in tags.ELEMENTS_PER_WORD:
            spare = full_length(header, tag) - word[:10]
            fits[tag] = (state.place == Place.LENGTH) & (word[10:] == 0) & (spare[PAYLOAD_BITS[tag] :] == 0)
        listed, is_listed = stage.register("listed", listed), stage.register("is_listed", is_listed)
        near = stage.register("near_3", near[: PAYLOAD_BITS[Tag.NEAR_15]])
        is_first, distance = stage.register("is_first", index == 0), stage.register("distance_3", distance)
        state = stage.register("state_3", state.as_value())
        fits, word = _carry(stage, fits), stage.register("word_3", word)
        stage = stage.next()

        # Stage 3 compares the word with their answers.
        step = stage.register("step", (word - Mux(is_first, 0, template))[:WORD_BITS])
        same_high = is_listed & (listed[tags.LOW_BITS :] == word[tags.LOW_BITS :])
        fits |= {
            Tag.PARTIAL: same_high,
            Tag.EXACT: same_high & (listed[: tags.LOW_BITS] == word[: tags.LOW_BITS]),
        }
        near, distance = stage.register("near_4", near), stage.register("distance_4", distance)
        state = STATE(stage.register("state_4", state))
        fits, word = _carry(stage, fits), stage.register("word_4", word)
        stage = stage.next()

        # Stage 4 picks the tag, and the context from the tag before.
        repeats_zero = state.has_template & state.place.matches(Place.FIELDS, Place.ELEMENTS)
        fits[Tag.SAME] = (step == 0) & (~fits[Tag.ZERO] | repeats_zero)
        fits[Tag.MOVED] = step == distance.shift_left(2)
        fits[Tag.STEP_10] = is_in_range(step, tags.STEPS)
        is_length = fits[Tag.LENGTH_2] | fits[Tag.LENGTH_4]
        is_step = fits[Tag.STEP_10] & ~fits[Tag.NEAR_9]
        found = stage.register(
            "found", Mux(is_length, (-word[:2])[:2], Mux(is_step, step[: len(near)], near))
        )
        tag = Signal(Tag, reset_less=True)  # It holds through a gap in the input, for the next context.
        with m.If(stage.step):
            m.d.sync += tag.eq(_first(fits))
        tag_before = Mux(_starts_page(stage), Tag.MISS, tag)
        context = stage.register("context", context_of(m, state, tag_before), Context)
        word = stage.register("word_5", word)
        stage = stage.next()
        add_label(m, tag, Tag, when=stage.valid)
        add_label(m, context, Context, when=stage.valid)
        return _symbol(stage, context, tag, named(m, "payload", _payload(tag, word, found)))


def _starts_page(stage: Stage) -> Signal:
    starts_page = Signal(init=1)
    with stage.m.If(stage.step):
        stage.m.d.sync += starts_page.eq(stage.last)
    return starts_page


def _symbol(stage: Stage, context: Value, tag: Value, payload: Value) -> Encoded:
    """Stage 5 puts the tag's code in front of its payload."""
    m, key = stage.m, Cat(tag, context)
    codes = [CODES[each][t] for each in Context for t in Tag]
    starts = [code.value << ESCAPED_BITS - code.bits >> TAG_BITS for code in codes]
    code_bits = named(m, "code_bits", look_up(key, [code.bits % ESCAPED_BITS for code in codes]))
    rests = [
        (code_bits == bits, payload.shift_left(MAX_SYMBOL_BITS - WORD_BITS - bits))
        for bits in range(1, SHORT_CODE_BITS + 1)
    ]
    escaped = code_bits == 0
    rests.append((escaped, Cat(payload, tag)[SHORT_CODE_BITS - MAX_SYMBOL_BITS :]))
    symbol = look_up(key, starts).shift_left(MAX_SYMBOL_BITS - SHORT_CODE_BITS) | one_of(rests)
    length_bits = Mux(escaped, ESCAPED_BITS, code_bits) + look_up(tag, [PAYLOAD_BITS[each] for each in Tag])
    symbol, length_bits = stage.register("symbol", symbol), stage.register("length_bits", length_bits)
    return Encoded(stage.next(), symbol, length_bits)
