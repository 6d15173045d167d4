"""`wk-heap` as docs/reference/wk-heap.md has it, with no regard for speed.

It shares the format's tables with the model and the RTL, and none of their logic.
"""

import struct
from collections.abc import Callable, Iterable, Iterator
from io import StringIO
from typing import NamedTuple

from wkheap_vm.codecs.base import check_page
from wkheap_vm.codecs.wk_heap import tags
from wkheap_vm.codecs.wk_heap.codes import CODES, ESCAPE, ESCAPED_BITS, TAG_BITS, Code
from wkheap_vm.codecs.wk_heap.contexts import ELEMENT_CONTEXTS, Context, Place
from wkheap_vm.codecs.wk_heap.tags import PAYLOAD_BITS, Tag
from wkheap_vm.errors import BlockError
from wkheap_vm.layout import WORD_BYTES

_TAGS_BY_CODE = {
    context: {Code(ESCAPE << TAG_BITS | tag, ESCAPED_BITS): tag for tag in Tag}
    | {code: tag for tag, code in codes.items()}
    for context, codes in CODES.items()
}


class Symbol(NamedTuple):
    context: Context
    tag: Tag
    payload: int
    word: int

    def bits(self, code: Code | None = None) -> str:
        """With the tag's usual code, unless another is given."""
        value, code_bits = code or CODES[self.context][self.tag]
        payload_bits = PAYLOAD_BITS[self.tag]
        return f"{value << payload_bits | self.payload:0{code_bits + payload_bits}b}"


class Reference:
    def __init__(self, page_bytes: int) -> None:
        self._count = page_bytes // WORD_BYTES
        self._words = struct.Struct(f"<{self._count}I")

    def compress(self, page: bytes) -> bytes:
        check_page(page, self._words.size)
        bits = "".join(symbol.bits() for symbol in encode(self._words.unpack(page)))
        return (int(bits, 2) << -len(bits) % 8).to_bytes((len(bits) + 7) // 8)

    def decompress(self, block: bytes) -> bytes:
        return self._words.pack(*(symbol.word for symbol in decode(block, self._count)))


def encode(words: Iterable[int], choose: Callable[[Iterator[Symbol]], Symbol] = next) -> Iterator[Symbol]:
    """The compressor takes the first symbol that fits. A decompressor must read any other choice too."""
    page = _Page()
    for word in words:
        yield page.take(choose(page.symbols_for(word)))


def decode(block: bytes, page_words: int) -> Iterator[Symbol]:
    bits, page = StringIO("".join(f"{byte:08b}" for byte in block)), _Page()

    def malformed(fault: str) -> BlockError:
        return BlockError(f"a wk-heap block of {len(block)} bytes {fault}")

    def read(count: int) -> int:
        if len(field := bits.read(count)) < count:
            raise malformed("is truncated: it ends before its page does")
        return int(f"0{field}", 2)

    for _ in range(page_words):
        context, code = page.context(), Code(0, 0)
        while (tag := _TAGS_BY_CODE[context].get(code)) is None:
            code = Code(code.value << 1 | read(1), code.bits + 1)
        if tag == Tag.MISS and code.bits == ESCAPED_BITS:
            raise malformed("has an escape before a miss")
        payload = read(PAYLOAD_BITS[tag])
        if (word := page.word_of(tag, payload)) is None:
            raise malformed(f"has a {tag.name} that names an empty entry, or an object of under three words")
        yield page.take(Symbol(context, tag, payload, word))
    if len(rest := bits.read()) >= 8 or "1" in rest:
        raise malformed("has more than zeros up to a whole byte after its page")


class _Page:
    """What both sides know of a page so far."""

    def __init__(self) -> None:
        self.words: list[int] = []
        self.header = self.header_before = 0
        self.classes: list[list[tuple[int, int]]] = [[] for _ in range(tags.SLOTS)]
        """In each slot, the latest and the older class word with its index."""
        self.dictionary: dict[int, int] = {}
        self.pointer, self.distance, self.has_template = tags.HEAP_BASE, 1, False
        self.place, self.tag_before, self.end = Place.ELEMENTS, Tag.MISS, -1

    def context(self) -> Context:
        if self.place == Place.ELEMENTS:
            return ELEMENT_CONTEXTS[self.tag_before]
        if self.place == Place.FIELDS and self.has_template:
            return Context.KNOWN_AFTER_SAME if self.tag_before in (Tag.SAME, Tag.ZERO) else Context.KNOWN
        if self.place == Place.FIELDS:
            return Context.NEW_AFTER_ZERO if self.tag_before == Tag.ZERO else Context.NEW
        return Context[self.place.name]

    def word_of(self, tag: Tag, payload: int) -> int | None:
        """What a symbol stands for. `None` makes its block malformed."""
        if tag in tags.KNOWN_CLASSES:
            entries, way = self.classes[tags.class_slot(self.header)], int(tag == Tag.CLASS_OLDER)
            return entries[way][0] if way < len(entries) else None
        if tag == Tag.EXACT:
            return self.dictionary.get(payload)
        if tag == Tag.PARTIAL:
            slot, low = divmod(payload, 1 << tags.LOW_BITS)
            listed = self.dictionary.get(slot)
            return None if listed is None else listed >> tags.LOW_BITS << tags.LOW_BITS | low
        if text := tags.TEXTS.get(tag):
            places = (payload >> lane * text.character_bits for lane in range(text.characters))
            characters = (text.alphabet[place % len(text.alphabet)] for place in places)
            return sum(character << lane * text.lane_bits for lane, character in enumerate(characters))
        if tag == Tag.HEADER:
            size, kind = divmod(payload, 1 << tags.KIND_BITS)
            word = size << tags.SIZE_SHIFT | kind << tags.KIND_SHIFT
        else:
            base, unit = self._base_and_unit(tag)
            numbers = tags.RANGES.get(tag, range(1 << PAYLOAD_BITS[tag]))
            word = (base + unit * numbers[(payload - numbers.start) % len(numbers)]) % (1 << 32)
        return None if tag in tags.HEADERS and word >> tags.SIZE_SHIFT < tags.HEADER_WORDS else word

    def _base_and_unit(self, tag: Tag) -> tuple[int, int]:
        """Most tags stand for a base plus so many units."""
        template = self.words[-self.distance] if self.words else 0
        if tag == Tag.HEADER_AGAIN:
            return self.header_before, 1
        if tag in (Tag.INSTANCE, Tag.ARRAY):
            kind = tags.INSTANCE if tag == Tag.INSTANCE else tags.PRIMITIVE_ARRAY
            return kind << tags.KIND_SHIFT, 1 << tags.SIZE_SHIFT
        if tag in tags.CLASSES:
            return tags.CLASS_BASE, 1 << tags.CLASS_SHIFT
        if tag in (Tag.SAME, Tag.STEP_10):
            return template, 1
        if tag == Tag.MOVED:
            return template + WORD_BYTES * self.distance, 1
        if elements := tags.ELEMENTS_PER_WORD.get(tag):
            return elements * ((self.header >> tags.SIZE_SHIFT) - tags.ARRAY_HEADER_WORDS), -1
        if tag in tags.NEARBY or tag in tags.POINTERS:
            return self.pointer if tag in tags.NEARBY else tags.HEAP_BASE, WORD_BYTES
        return 0, 1  # A zero, an integer or a miss.

    def symbols_for(self, word: int) -> Iterator[Symbol]:
        """Those that the compressor tries and that stand for the word, by their tags."""
        for tag in Tag:
            payload = self._only_payload(tag, word) % (1 << PAYLOAD_BITS[tag])
            if self._is_tried(tag, word) and self.word_of(tag, payload) == word:
                yield Symbol(self.context(), tag, payload, word)

    def _only_payload(self, tag: Tag, word: int) -> int:
        """If this one does not give the word, none does."""
        if tag == Tag.HEADER:
            return word >> tags.SIZE_SHIFT << tags.KIND_BITS | _kind(word)
        if tag == Tag.EXACT:
            return tags.dictionary_slot(word)
        if tag == Tag.PARTIAL:
            return tags.dictionary_slot(word) << tags.LOW_BITS | word % (1 << tags.LOW_BITS)
        if text := tags.TEXTS.get(tag):
            places = (text.alphabet.find(word >> n * text.lane_bits & 0xFF) for n in range(text.characters))
            return sum(place << lane * text.character_bits for lane, place in enumerate(places))
        base, unit = self._base_and_unit(tag)
        return (word - base) // unit

    def _is_tried(self, tag: Tag, word: int) -> bool:
        if tag in tags.HEADERS:
            return _kind(word) != 0
        if tag in tags.KNOWN_CLASSES:
            return self.place == Place.CLASS
        if tag in tags.ELEMENTS_PER_WORD:
            return self.place == Place.LENGTH and word < 1 << 31
        if tag == Tag.SAME and not word:
            return self.has_template and self.place in (Place.FIELDS, Place.ELEMENTS)
        return tag not in tags.NEARBY or _is_reference(word)

    def take(self, symbol: Symbol) -> Symbol:
        """Move on past the symbol's word."""
        tag, word, index = symbol.tag, symbol.word, len(self.words)
        self.words.append(word)
        self.tag_before = tag
        if tag in tags.HEADERS:
            self.header_before, self.header = self.header, word
            self.end = index + (word >> tags.SIZE_SHIFT)
            self.place, self.distance, self.has_template = Place.CLASS, 1, False
            return symbol
        entries = self.classes[tags.class_slot(self.header)]
        if tag in tags.KNOWN_CLASSES:
            self.distance, self.has_template = index - entries.pop(int(tag == Tag.CLASS_OLDER))[1], True
        if tag in tags.KNOWN_CLASSES or tag in tags.CLASSES:
            entries[:] = (word, index), *entries[:1]
        elif word >> tags.SHORT_BITS:
            self.dictionary[tags.dictionary_slot(word)] = word
        if _is_reference(word):
            self.pointer = word
        if index + 1 == self.end:
            self.place, self.distance, self.has_template = Place.BETWEEN, 1, False
        elif self.place == Place.CLASS:
            self.place = Place.HASH
        elif self.place == Place.HASH:
            self.place = Place.FIELDS if _kind(self.header) == tags.INSTANCE else Place.LENGTH
        elif self.place == Place.LENGTH or (self.place == Place.BETWEEN and tag != Tag.ZERO):
            self.place = Place.ELEMENTS
        return symbol


def _kind(header: int) -> int:
    return (header >> tags.KIND_SHIFT) % (1 << tags.KIND_BITS)


def _is_reference(word: int) -> bool:
    return word & tags.POINTER_MASK == tags.HEAP_BASE
