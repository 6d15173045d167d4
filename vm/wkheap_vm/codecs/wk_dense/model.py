"""The model of `wk-dense`. Every word but a tiny one or text is a field, with a listed word's upper bits."""

import struct
from typing import Final

from mypy_extensions import i64

from wkheap_vm.codecs.base import Bytes, check_page
from wkheap_vm.codecs.bits import BitWriter
from wkheap_vm.codecs.rivals.base import BitReader
from wkheap_vm.codecs.wk_dense import forms
from wkheap_vm.codecs.wk_dense.forms import Field, Tag
from wkheap_vm.layout import WORD_BYTES

COMPRESS_LATENCY_CYCLES: Final = 8
DECOMPRESS_LATENCY_CYCLES: Final = 5


class _Form:
    """A tag's row of the tables, as numbers that compiled code can read at once."""

    def __init__(self, tag: Tag) -> None:
        field = forms.FIELDS.get(tag, Field(0, 0))
        self.is_field = tag in forms.FIELDS
        self.payload_bits: i64 = forms.PAYLOAD_BITS[tag]
        self.code_bits: i64 = forms.CODE_BITS[tag]
        self.code: i64 = forms.CODES[tag]
        self.start: i64 = field.start
        self.field_bits: i64 = field.stop - field.start
        self.reach: i64 = field.reach
        self.listed_mask: i64 = field.listed_mask
        self.zero_mask: i64 = field.zero_mask
        self.alphabet = forms.ALPHABETS.get(tag, b"")
        self.character_bits: i64 = forms.CHARACTER_BITS.get(tag, 0)
        self.indices = [self.alphabet.find(byte) for byte in range(256)]

    def put(self, out: BitWriter, payload: i64) -> None:
        out.put(self.code << self.payload_bits | payload, self.code_bits + self.payload_bits)

    def payload_of(self, word: i64, words: list[int], front: i64) -> i64:
        """Or -1 if the word does not fit. Position p of the list is `words[front - p]`."""
        if self.is_field:
            if word & self.zero_mask:
                return -1
            field = word >> self.start & (1 << self.field_bits) - 1
            position: i64
            for position in range(self.reach):
                listed: i64 = words[front - position]
                if not (listed ^ word) & self.listed_mask:
                    return position << self.field_bits | field
            return -1 if self.reach else field
        if self is _WIDE:
            return -1 if word & 0xFF80_FF80 else word >> 16 << 7 | word & 0x7F
        payload: i64 = 0
        lane: i64
        for lane in range(4):
            index: i64 = self.indices[word >> 8 * lane & 0xFF]
            if index < 0:
                return -1
            payload |= index << self.character_bits * lane
        return payload

    def word_of(self, payload: i64, words: list[int], front: i64) -> i64:
        if self.is_field:
            listed: i64 = words[front - (payload >> self.field_bits)]
            return listed & self.listed_mask | (payload & (1 << self.field_bits) - 1) << self.start
        if self is _WIDE:
            return payload >> 7 << 16 | payload & 0x7F
        word: i64 = 0
        lane: i64
        for lane in range(4):
            character: i64 = self.alphabet[payload >> self.character_bits * lane & len(self.alphabet) - 1]
            word |= character << 8 * lane
        return word


_FORMS: Final = [_Form(tag) for tag in Tag]
_ZERO: Final = _FORMS[Tag.ZERO]
_AGAIN: Final = _FORMS[Tag.AGAIN]
_TINY: Final = _FORMS[Tag.TINY]
_EXACT: Final = _FORMS[Tag.EXACT]
_WIDE: Final = _FORMS[Tag.WIDE]
_SEARCHED: Final = _FORMS[Tag.EXACT :]
_FORM_AT: Final = [_FORMS[tag] for tag in forms.TAG_AT]


def _take_form(bits: BitReader) -> _Form:
    start: i64 = bits.take(2) << 4
    if not start:
        return _ZERO
    start |= bits.take(2) << 2
    more_bits = _FORM_AT[start].code_bits - 4  # Codes with one head are equally long.
    return _FORM_AT[start | bits.take(more_bits) << 2 - more_bits]


class WkDense:
    """The list is the end of `entered`, which has every word that has entered it, oldest first."""

    def __init__(self, page_bytes: int) -> None:
        self.page_bytes = page_bytes
        self._page_words = page_bytes // WORD_BYTES
        self._words = struct.Struct(f"<{self._page_words}I")
        self.max_block_bytes = (self._page_words * forms.MAX_SYMBOL_BITS + 7) // 8
        self.compress_cycles = self._page_words + COMPRESS_LATENCY_CYCLES
        self.decompress_cycles = self._page_words + DECOMPRESS_LATENCY_CYCLES

    def compress(self, page: Bytes) -> bytes:
        check_page(page, self.page_bytes)
        out = BitWriter(self.max_block_bytes)
        entered = [0] * forms.LIST_WORDS
        repeated: i64 = 0
        words: tuple[int, ...] = self._words.unpack(page)
        for word in words:
            if not word:
                _ZERO.put(out, 0)
                continue
            if word < 4 or word == 0xFFFF_FFFF:
                _TINY.put(out, word if word < 4 else 0)
                continue
            front: i64 = len(entered) - 1
            if entered[front - repeated] == word:
                _AGAIN.put(out, 0)
            else:
                for form in _SEARCHED:
                    payload = form.payload_of(word, entered, front)
                    if payload >= 0:
                        form.put(out, payload)
                        if form is _EXACT:
                            repeated = payload
                        break
            entered.append(word)
        return out.finish()

    def decompress(self, block: Bytes) -> bytes:
        bits = BitReader("wk-dense", block)
        words = [0] * self._page_words
        entered = [0] * forms.LIST_WORDS
        repeated: i64 = 0
        for index in range(self._page_words):
            form = _take_form(bits)
            if form is _ZERO:
                continue
            payload: i64 = bits.take(form.payload_bits)
            if form is _TINY:
                words[index] = forms.TINY_WORDS[payload]
                continue
            if form is _AGAIN:
                form, payload = _EXACT, repeated
            elif form is _EXACT:
                repeated = payload
            words[index] = form.word_of(payload, entered, len(entered) - 1)
            entered.append(words[index])
        bits.finish()
        return self._words.pack(*words)
