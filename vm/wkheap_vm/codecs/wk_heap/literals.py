"""The tags that need nothing but the word, in both directions. Words recur, so the answers are remembered."""

from collections.abc import Callable
from typing import TypeVar

from wkheap_vm.codecs.wk_heap import tags
from wkheap_vm.codecs.wk_heap.tags import Tag

_WORD_MASK = 0xFFFF_FFFF
_HEADER_FIELDS = (1 << tags.SIZE_BITS) - 1 << tags.SIZE_SHIFT | (1 << tags.KIND_BITS) - 1 << tags.KIND_SHIFT
_MEMO_ENTRIES = 1 << 15

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class Memo(dict[_Key, _Value]):
    """A function's latest results. A hit costs half of what one in `lru_cache` does."""

    def __init__(self, function: Callable[[_Key], _Value]) -> None:
        self._function = function

    def __missing__(self, key: _Key) -> _Value:
        if len(self) >= _MEMO_ENTRIES:
            self.clear()
        value = self[key] = self._function(key)
        return value


def _header(word: int) -> tuple[Tag, int] | None:
    size, kind = word >> tags.SIZE_SHIFT, word >> tags.KIND_SHIFT & 3
    if word & ~_HEADER_FIELDS or not kind or size < tags.HEADER_WORDS:
        return None
    if kind == tags.INSTANCE and size in tags.INSTANCE_SIZES:
        return Tag.INSTANCE, size % len(tags.INSTANCE_SIZES)
    if kind == tags.PRIMITIVE_ARRAY and size in tags.ARRAY_SIZES:
        return Tag.ARRAY, size
    return Tag.HEADER, size << tags.KIND_BITS | kind


# What is added to a payload's number, and how far it is shifted, for the tags that have a range.
_SCALES = {
    **dict.fromkeys(tags.CLASSES, (tags.CLASS_BASE, tags.CLASS_SHIFT)),
    **dict.fromkeys(tags.INTEGERS, (0, 0)),
    **dict.fromkeys(tags.POINTERS, (tags.HEAP_BASE, 2)),
    Tag.INSTANCE: (tags.INSTANCE << tags.KIND_SHIFT, tags.SIZE_SHIFT),
    Tag.ARRAY: (tags.PRIMITIVE_ARRAY << tags.KIND_SHIFT, tags.SIZE_SHIFT),
    Tag.STEP_10: (0, 0),
    **dict.fromkeys(tags.NEARBY, (0, 2)),
}


def _first_number(word: int, ranges: dict[Tag, range], base: int, shift: int) -> tuple[Tag, int] | None:
    number = word - base >> shift
    if not word & (1 << shift) - 1:
        for tag, numbers in ranges.items():
            if number in numbers:
                return tag, number % len(numbers)
    return None


def _first_text(word: int) -> tuple[Tag, int] | None:
    if word & 0x8080_8080:
        return None
    lanes = word.to_bytes(4, "little")
    if not word & 0xFF00_FF00:  # It would do as four bytes too, but never in fewer bits.
        lanes = lanes[::2]
    for tag, text in tags.TEXTS.items():
        if text.characters == len(lanes) and not lanes.translate(None, text.alphabet):
            payload, character_bits = 0, text.character_bits
            for character in lanes[::-1]:
                payload = payload << character_bits | text.alphabet.index(character)
            return tag, payload
    return None


def _literal(word: int) -> tuple[int, int, int]:
    """The first such tag that fits, its payload, and the word's slot: in the class table for a header."""
    if word < 0x8000 and (header := _header(word)):
        return int(header[0]), header[1], tags.class_slot(word)
    if word >> 24 == tags.HEAP_BASE >> 24:
        number = _first_number(word, tags.POINTERS, tags.HEAP_BASE, 2)
    elif word >> 24 == tags.CLASS_BASE >> 24:
        number = _first_number(word, tags.CLASSES, tags.CLASS_BASE, tags.CLASS_SHIFT)
    else:
        number = _first_number(word - (word >> 31 << 32), tags.INTEGERS, 0, 0)
    tag, payload = number or (Tag.MISS, word)
    if (text := _first_text(word)) and text[0] < tag:
        tag, payload = text
    return int(tag), payload, tags.dictionary_slot(word)


def _word(symbol: tuple[int, int]) -> int:
    """What a tag and its payload stand for: a word, or what is added to an earlier one."""
    tag, payload = Tag(symbol[0]), symbol[1]
    if tag == Tag.HEADER:
        return payload >> tags.KIND_BITS << tags.SIZE_SHIFT | (payload & 3) << tags.KIND_SHIFT
    if text := tags.TEXTS.get(tag):
        places = (payload >> lane * text.character_bits for lane in range(text.characters))
        characters = (text.alphabet[place % len(text.alphabet)] for place in places)
        return sum(character << lane * text.lane_bits for lane, character in enumerate(characters))
    numbers, (base, shift) = tags.RANGES[tag], _SCALES[tag]
    return base + (numbers[(payload - numbers.start) % len(numbers)] << shift) & _WORD_MASK


LITERALS = Memo(_literal)
WORDS = Memo(_word)
