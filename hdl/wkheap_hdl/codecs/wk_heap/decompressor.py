"""The `wk-heap` decompressor. Every word is an earlier word, or zero, plus what its symbol brings."""

from amaranth import Cat, Const, Module, Mux, Signal, Value
from amaranth.lib import data

from wkheap_hdl.codecs.wk_heap import memories
from wkheap_hdl.codecs.wk_heap.logic import SYMBOL_LENGTHS, by_tag, number_in_range
from wkheap_hdl.codecs.wk_heap.places import HEADER, context_of, full_length, remember_headers, track_place
from wkheap_hdl.lib.labels import add_label
from wkheap_hdl.lib.logic import is_among, look_up, named, one_of
from wkheap_hdl.lib.packing import Unpacker
from wkheap_hdl.lib.pipeline import Decoded, Decompressor, Stage
from wkheap_hdl.lib.streams import WORD_BITS
from wkheap_vm.codecs.wk_heap import tags
from wkheap_vm.codecs.wk_heap.codes import CODES, ESCAPED_BITS, MAX_SYMBOL_BITS, SHORT_CODE_BITS, TAG_BITS
from wkheap_vm.codecs.wk_heap.contexts import Context
from wkheap_vm.codecs.wk_heap.tags import PAYLOAD_BITS, Tag
from wkheap_vm.hardware.parameters import CodecConfig

_CLASSES = {*tags.KNOWN_CLASSES, *tags.CLASSES}
_CODE_LENGTHS = (*range(1, SHORT_CODE_BITS + 1), ESCAPED_BITS)


def _short_codes() -> list[tuple[Tag, int]]:
    """The tag and the length of its code, by the context and then a symbol's first six bits."""
    table: list[tuple[Tag, int]] = []
    for context in Context:
        for start in range(1 << SHORT_CODE_BITS):
            prefixes = {(start >> SHORT_CODE_BITS - bits, bits) for bits in range(1, SHORT_CODE_BITS + 1)}
            found = [(tag, code.bits) for tag, code in CODES[context].items() if code in prefixes]
            table.append(found[0] if found else table[-1])  # The escape: any answer will do.
    return table


def _read_code(m: Module, context: Value, unpacker: Unpacker) -> tuple[Signal, Signal]:
    """Tell the unpacker the symbol's length, and return the tag and the length of its code."""
    start, number = unpacker.head[TAG_BITS:], unpacker.head[:TAG_BITS]
    key, escaped, table = Cat(start, context), start.all(), _short_codes()
    short_bits = look_up(key, [bits + PAYLOAD_BITS[tag] for tag, bits in table])
    escaped_bits = look_up(number, [min(ESCAPED_BITS + PAYLOAD_BITS[tag], MAX_SYMBOL_BITS) for tag in Tag])
    m.d.comb += unpacker.used_bits.eq(Mux(escaped, escaped_bits, short_bits))
    tag = named(m, "head_tag", Mux(escaped, number, look_up(key, [tag for tag, _ in table])))
    length = look_up(key, [_CODE_LENGTHS.index(bits) for _, bits in table])
    return tag, named(m, "head_length", Mux(escaped, _CODE_LENGTHS.index(ESCAPED_BITS), length))


def _field(payload: Value, tag: Tag) -> Value:
    return payload[-PAYLOAD_BITS[tag] :]


def _header_of(tag: Value, payload: Value, older: data.View) -> Value:
    instance_size = look_up(
        _field(payload, Tag.INSTANCE), sorted(tags.INSTANCE_SIZES, key=lambda size: size % 8)
    )
    choices = {
        Tag.HEADER_AGAIN: older.as_value(),
        Tag.INSTANCE: Cat(Const(tags.INSTANCE, tags.KIND_BITS), instance_size),
        Tag.ARRAY: Cat(Const(tags.PRIMITIVE_ARRAY, tags.KIND_BITS), _field(payload, Tag.ARRAY)),
        Tag.HEADER: _field(payload, Tag.HEADER),
    }
    return by_tag(tag[:2], choices)


def _text(payload: Value, tag: Tag) -> Value:
    text = tags.TEXTS[tag]
    places = (_field(payload, tag).word_select(lane, text.character_bits) for lane in range(text.characters))
    characters = (place if text.alphabet == tags.ASCII else look_up(place, text.alphabet) for place in places)
    return Cat(Cat(character, Const(0, text.lane_bits - len(character))) for character in characters)


def _addend(tag: Value, payload: Value, header: data.View, class_number: Value, distance: Value) -> Value:
    def number(each: Tag, shift: int = 0) -> Value:
        return number_in_range(_field(payload, each), tags.RANGES[each], WORD_BITS - shift).shift_left(shift)

    def length(each: Tag) -> Value:
        signed = (full_length(header, each) - _field(payload, each)).as_signed()
        return Cat(signed, signed[-1].replicate(WORD_BITS - len(signed)))

    values = {
        **{each: number(each) for each in (*tags.INTEGERS, Tag.STEP_10)},
        **{each: number(each, 2) for each in tags.NEARBY},
        **{each: number(each, 2) | tags.HEAP_BASE for each in tags.POINTERS},
        **{each: _text(payload, each) for each in tags.TEXTS},
        **{each: length(each) for each in tags.ELEMENTS_PER_WORD},
        Tag.MOVED: distance.shift_left(2),
        Tag.PARTIAL: _field(payload, Tag.PARTIAL)[: tags.LOW_BITS],
        Tag.MISS: payload,
    }
    header_word = header.size.shift_left(tags.SIZE_SHIFT) | header.kind.shift_left(tags.KIND_SHIFT)
    class_word = class_number.shift_left(tags.CLASS_SHIFT) | tags.CLASS_BASE
    structure = one_of([(is_among(tag, tags.HEADERS), header_word), (is_among(tag, _CLASSES), class_word)])
    return by_tag(tag, values) | structure


class WkHeapDecompressor(Decompressor):
    """The first word is offered 5 cycles after the first beat is taken.

    A block is also malformed if it names a class or a slot that its page has not filled, gives an object
    fewer than three words, or has an escape before a miss.
    """

    def __init__(self, config: CodecConfig) -> None:
        super().__init__(config, SYMBOL_LENGTHS, ESCAPED_BITS)

    def decode(self, m: Module, stage: Stage, unpacker: Unpacker) -> Decoded:
        # Stage 0 reads the tag. That loop sets the clock rate, and no word's value is part of it.
        context = Signal(Context)
        add_label(m, context, Context, when=stage.valid)
        tag, length = _read_code(m, context, unpacker)
        latest_header = Signal(HEADER)
        _, after = track_place(
            stage,
            latest_header,
            is_header=is_among(tag, tags.HEADERS),
            is_zero=tag == Tag.ZERO,
            is_known_class=is_among(tag, tags.KNOWN_CLASSES),
        )
        next_context = context_of(m, after, tag)
        with m.If(stage.step):
            m.d.sync += context.eq(Mux(stage.last, Context.AFTER_OTHER, next_context))
        tag, length = stage.register("tag_1", tag, Tag), stage.register("code_length", length)
        forget = stage.register("forget_1", ~after.has_template)
        stage = stage.next()

        # Stage 1 finds the payload, and the header if it is one.
        symbol = unpacker.symbol.shift_left(WORD_BITS)
        after_codes = ((length == n, symbol[:-bits][-WORD_BITS:]) for n, bits in enumerate(_CODE_LENGTHS))
        payload = named(m, "payload_1", one_of(after_codes))
        is_header = is_among(tag, tags.HEADERS)
        new_header = Signal(HEADER)
        latest, older = remember_headers(stage, is_header, new_header.as_value())
        m.d.comb += [latest_header.eq(latest), new_header.eq(_header_of(tag, payload, older))]
        index = memories.count_words(stage, "index_1", self._page_words)
        classes = memories.ClassTable(stage, latest, index)
        numbers = {each: _field(payload, each) for each in tags.CLASSES}
        numbers |= {Tag.CLASS_LATEST: classes.latest.number, Tag.CLASS_OLDER: classes.older.number}
        number = named(m, "decoded_class", by_tag(tag[:2], {Tag(t % 4): v for t, v in numbers.items()}))
        is_latest, is_older = tag == Tag.CLASS_LATEST, tag == Tag.CLASS_OLDER
        distance = classes.update(
            number, is_class=is_among(tag, _CLASSES), is_latest=is_latest, is_older=is_older, forget=forget
        )
        template_index = (index - distance)[: len(index)]
        unknown = is_latest & ~classes.latest.filled | is_older & ~classes.older.filled
        invalid = stage.register(
            "invalid_2", unknown | (tag == Tag.MISS) & (length == len(_CODE_LENGTHS) - 1)
        )
        header = HEADER(stage.register("header", Mux(is_header, new_header, latest)))
        tag, payload = stage.register("tag", tag, Tag), stage.register("payload", payload)
        number, distance = stage.register("number", number), stage.register("distance_2", distance)
        index = stage.register("index_2", index)
        stage = stage.next()
        add_label(m, tag, Tag, when=stage.valid)

        # Stage 2 works out what to add, and to which word.
        invalid |= is_among(tag, tags.HEADERS) & is_among(header.size, range(tags.HEADER_WORDS))
        follows = is_among(tag, (Tag.SAME, Tag.MOVED, Tag.STEP_10))
        addend = stage.register("addend", _addend(tag, payload, header, number, distance))
        to_previous = stage.register("to_previous", follows & (distance == 1))
        read_word = Signal(WORD_BITS)
        template = stage.register("template", Mux(follows & (distance != 1), read_word, 0))
        to_pointer = stage.register("to_pointer", is_among(tag, tags.NEARBY))
        to_listed = stage.register("to_listed", is_among(tag, (Tag.EXACT, Tag.PARTIAL)))
        to_listed_low = stage.register("to_listed_low", tag == Tag.EXACT)
        may_enter = stage.register("may_enter", ~is_among(tag, tags.HEADERS | _CLASSES))
        read_slot = stage.register("read_slot", _field(payload, Tag.EXACT))
        invalid, index = stage.register("invalid", invalid), stage.register("index_3", index)
        stage = stage.next()

        # Stage 3 adds. The sum goes nowhere but into registers and RAM: a word
        # reaches the dictionary and the pointer a step late, and meanwhile `previous` stands in for them.
        word = Signal(WORD_BITS)
        previous = Signal(WORD_BITS)
        enters = Signal()
        just_pointed = Signal()
        slot = Signal(memories.SLOT_BITS, reset_less=True)
        with m.If(stage.step):
            m.d.sync += [
                previous.eq(Mux(stage.last, 0, word)),
                slot.eq(memories.dictionary_slot(word)),
                enters.eq(~stage.last & may_enter & memories.is_long(word)),
                just_pointed.eq(~stage.last & memories.is_pointer(word)),
            ]
        m.d.comb += read_word.eq(memories.add_history(stage, index, word, template_index, transparent=True))
        listed, is_listed = memories.add_dictionary(stage, read_slot, slot, previous, enters)
        just_listed = named(m, "just_listed", enters & (slot == read_slot))
        pointer = memories.remember_pointer(stage, previous, just_pointed)

        def base(bits: slice, to_slot: Value) -> Value:
            from_previous = to_previous | to_slot & just_listed | to_pointer & just_pointed
            sources = [
                (from_previous, previous),
                (to_slot & ~just_listed, listed),
                (to_pointer & ~just_pointed, pointer),
            ]
            return one_of((condition, source[bits]) for condition, source in sources)

        low, high = slice(tags.LOW_BITS), slice(tags.LOW_BITS, WORD_BITS)
        m.d.comb += word.eq((template | Cat(base(low, to_listed_low), base(high, to_listed))) + addend)
        return Decoded(stage, word, invalid | to_listed & ~is_listed & ~just_listed)
