"""The tags that need nothing but the word, in both directions."""

from functools import lru_cache
from typing import Final

from mypy_extensions import i64

from wkheap_vm.codecs.wk_heap import numbers as n
from wkheap_vm.codecs.wk_heap import tags
from wkheap_vm.codecs.wk_heap.tags import Tag

_WORD_MASK: Final = 0xFFFF_FFFF
_MEMO_ENTRIES: Final = 1 << 15

# What is added to a payload's number, and how far it is shifted, for the tags that have a range.
_SCALES: dict[Tag, tuple[int, int]] = {
    **dict.fromkeys(tags.CLASSES, (tags.CLASS_BASE, tags.CLASS_SHIFT)),
    **dict.fromkeys(tags.INTEGERS, (0, 0)),
    **dict.fromkeys(tags.POINTERS, (tags.HEAP_BASE, 2)),
    Tag.INSTANCE: (tags.INSTANCE << tags.KIND_SHIFT, tags.SIZE_SHIFT),
    Tag.ARRAY: (tags.PRIMITIVE_ARRAY << tags.KIND_SHIFT, tags.SIZE_SHIFT),
    Tag.STEP_10: (0, 0),
    **dict.fromkeys(tags.NEARBY, (0, 2)),
}


def _places(alphabet: bytes) -> bytes:
    """Each character's place in the alphabet, by its code, or 0x80."""
    return bytes([alphabet.index(code) if code in alphabet else 0x80 for code in range(128)])


_DIGITS: Final = _places(tags.DIGITS)
_LETTERS: Final = _places(tags.LETTERS)


def literal(word: i64) -> tuple[i64, i64, i64]:
    """The first such tag that fits, its payload, and the word's slot: in the class table for a header.

    The compressor asks for every word, so the ranges of `tags` are spelt out.
    """
    size, kind = word >> 8, word >> 2 & 3
    if word & 0x7F0C == word and kind and size >= 3:
        if kind == 1:
            return (n.INSTANCE, size & 7, size) if 4 <= size < 12 else (n.HEADER, size << 2 | 1, size & 15)
        return (n.ARRAY, size, 0) if kind == 2 and size < 32 else (n.HEADER, size << 2 | kind, kind & 1)
    slot = (word >> 12 ^ word >> 16 ^ word >> 24) & 15
    tag: i64 = n.MISS
    payload = word
    if word & 0xFF00_0003 == 0x2000_0000:
        payload = word >> 2 & 0x3F_FFFF
        tag = n.POINTER_13 if payload < 1 << 13 else n.POINTER_17 if payload < 1 << 17 else n.POINTER_22
    elif word & 0xFFFC_003F == 0x0800_0000:
        payload = word >> 6 & 0xFFF
        return n.CLASS_6 if payload < 64 else n.CLASS_12, payload, slot
    elif word < 15 or word == 0xFFFF_FFFF:
        return n.INT_4, word & 15, slot
    elif word < 256:
        return n.INT_8, word, slot
    elif word < 0x800 or word >= 0xFFFF_F800:
        return n.INT_12, word & 0xFFF, slot
    elif word < 0x20_0000 or word >= 0xFFE0_0000:
        tag, payload = n.INT_22, word & 0x3F_FFFF
    if word & 0x8080_8080:
        return tag, payload, slot
    first, third = word & 0x7F, word >> 16 & 0x7F
    if not word & 0xFF00_FF00:  # It would do as four bytes too, but never in fewer bits.
        if _DIGITS[first] | _DIGITS[third] < 0x80:
            return n.DIGITS_2, _DIGITS[third] << 4 | _DIGITS[first], slot
        if _LETTERS[first] | _LETTERS[third] < 0x80:
            return n.LETTERS_2, _LETTERS[third] << 5 | _LETTERS[first], slot
        return n.ASCII_2, third << 7 | first, slot
    second, fourth = word >> 8 & 0x7F, word >> 24
    if tag > n.LETTERS_4 and _LETTERS[first] | _LETTERS[second] | _LETTERS[third] | _LETTERS[fourth] < 0x80:
        payload = _LETTERS[fourth] << 15 | _LETTERS[third] << 10 | _LETTERS[second] << 5 | _LETTERS[first]
        return n.LETTERS_4, payload, slot
    if tag > n.ASCII_4:
        return n.ASCII_4, fourth << 21 | third << 14 | second << 7 | first, slot
    return tag, payload, slot


def _word(tag_number: int, payload: int) -> int:
    """What a tag and its payload stand for: a word, or what is added to an earlier one."""
    tag = Tag(tag_number)
    if tag == Tag.HEADER:
        return payload >> tags.KIND_BITS << tags.SIZE_SHIFT | (payload & 3) << tags.KIND_SHIFT
    if text := tags.TEXTS.get(tag):
        places = (payload >> lane * text.character_bits for lane in range(text.characters))
        characters = (text.alphabet[place % len(text.alphabet)] for place in places)
        return sum(character << lane * text.lane_bits for lane, character in enumerate(characters))
    numbers, (base, shift) = tags.RANGES[tag], _SCALES[tag]
    return base + (numbers[(payload - numbers.start) % len(numbers)] << shift) & _WORD_MASK


remembered_word: Final = lru_cache(_MEMO_ENTRIES)(_word)
