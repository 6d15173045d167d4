"""The model of `wk-dense`. Every word but a tiny one or text is a field, with a listed word's upper bits.

The VM compresses at every write-back, so `_symbol` spells out the fields that the decoder reads in `forms`.
"""

from typing import Final

from mypy_extensions import i64

from wkheap_vm.codecs.base import Bytes
from wkheap_vm.codecs.bits import BitReader, BitWriter
from wkheap_vm.codecs.dictionary import ABSENT, Dictionary
from wkheap_vm.codecs.wk_dense import forms
from wkheap_vm.codecs.wk_dense.forms import Field, Tag
from wkheap_vm.codecs.words import WordModel, as_signed, unsigned
from wkheap_vm.layout import WORD_BYTES

COMPRESS_LATENCY_CYCLES: Final = 8
DECOMPRESS_LATENCY_CYCLES: Final = 5

_LENGTH_BITS: Final = 6


class _Form:
    """A tag's row of the tables, as numbers that compiled code can read at once."""

    def __init__(self, tag: Tag) -> None:
        field = forms.FIELDS.get(tag, Field(0, 0))
        self.is_field = tag in forms.FIELDS
        self.payload_bits: i64 = forms.PAYLOAD_BITS[tag]
        self.symbol_bits: i64 = forms.SYMBOL_BITS[tag]
        self.start: i64 = field.start
        self.field_bits: i64 = field.stop - field.start
        self.listed_mask: i64 = field.listed_mask
        self.alphabet = forms.ALPHABETS.get(tag, b"")
        self.character_bits: i64 = forms.CHARACTER_BITS.get(tag, 0)
        self._indices = bytes([self.alphabet.find(byte) & 0xFF for byte in range(256)])
        self._symbol: i64 = forms.CODES[tag] << self.payload_bits << _LENGTH_BITS | self.symbol_bits

    def symbol(self, payload: i64) -> i64:
        """Its bits, above their number."""
        return self._symbol | payload << _LENGTH_BITS

    def text_payload(self, word: i64) -> i64:
        """Or -1 if a character is not in the alphabet."""
        payload: i64 = 0
        lane: i64
        for lane in range(4):
            index: i64 = self._indices[word >> 8 * lane & 0xFF]
            if index == 0xFF:
                return -1
            payload |= index << self.character_bits * lane
        return payload

    def word_of(self, payload: i64, recent: Dictionary) -> i64:
        if self.is_field:
            listed = recent.at(payload >> self.field_bits)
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
_INT_6: Final = _FORMS[Tag.INT_6]
_NEAR_8: Final = _FORMS[Tag.NEAR_8]
_INT_9: Final = _FORMS[Tag.INT_9]
_NEAR_9: Final = _FORMS[Tag.NEAR_9]
_NEAR_12: Final = _FORMS[Tag.NEAR_12]
_PARTIAL_7: Final = _FORMS[Tag.PARTIAL_7]
_INT_14: Final = _FORMS[Tag.INT_14]
_NEAR_15: Final = _FORMS[Tag.NEAR_15]
_PARTIAL_10: Final = _FORMS[Tag.PARTIAL_10]
_WIDE: Final = _FORMS[Tag.WIDE]
_NEAR_17: Final = _FORMS[Tag.NEAR_17]
_OLDER_15: Final = _FORMS[Tag.OLDER_15]
_UPPER_16: Final = _FORMS[Tag.UPPER_16]
_DIGITS: Final = _FORMS[Tag.DIGITS]
_LETTERS: Final = _FORMS[Tag.LETTERS]
_OLDER_23: Final = _FORMS[Tag.OLDER_23]
_PARTIAL_20: Final = _FORMS[Tag.PARTIAL_20]
_UPPER_24: Final = _FORMS[Tag.UPPER_24]
_TEXT: Final = _FORMS[Tag.TEXT]
_MISS: Final = _FORMS[Tag.MISS]
_FORM_AT: Final = [_FORMS[tag] for tag in forms.TAG_AT]


def _symbol(word: i64, recent: Dictionary) -> i64:
    """The first form that fits, of those after `EXACT`."""
    is_aligned, index = not word & 3, word >> 2
    if word < 1 << 6:
        return _INT_6.symbol(word)
    if is_aligned and recent.at(0) ^ word < 1 << 8:
        return _NEAR_8.symbol(index & 0x3F)
    if word < 1 << 9:
        return _INT_9.symbol(word)
    if is_aligned and (position := recent.find_near(word, 9)) < 4:
        return _NEAR_9.symbol(position << 7 | index & 0x7F)
    if is_aligned and (position := recent.find_near(word, 12)) < 2:
        return _NEAR_12.symbol(position << 10 | index & 0x3FF)
    if (position := recent.find(word, 7)) != ABSENT:
        return _PARTIAL_7.symbol(position << 7 | word & 0x7F)
    if word < 1 << 14:
        return _INT_14.symbol(word)
    if is_aligned and (position := recent.find_near(word, 15)) < 2:
        return _NEAR_15.symbol(position << 13 | index & 0x1FFF)
    if (position := recent.find(word, 10)) != ABSENT:
        return _PARTIAL_10.symbol(position << 10 | word & 0x3FF)
    if not word & 0xFF80_FF80:
        return _WIDE.symbol(word >> 16 << 7 | word & 0x7F)
    if is_aligned and (position := recent.find_near(word, 17)) < 2:
        return _NEAR_17.symbol(position << 15 | index & 0x7FFF)
    if is_aligned and (position := recent.find(word, 15)) < 8:
        return _OLDER_15.symbol(position << 13 | index & 0x1FFF)
    if not word & 0xFFFF:
        return _UPPER_16.symbol(word >> 16)
    if (payload := _DIGITS.text_payload(word)) >= 0:
        return _DIGITS.symbol(payload)
    if (payload := _LETTERS.text_payload(word)) >= 0:
        return _LETTERS.symbol(payload)
    if is_aligned and (position := recent.find(word, 23)) < 8:
        return _OLDER_23.symbol(position << 21 | index & 0x1F_FFFF)
    if (position := recent.find(word, 20)) != ABSENT:
        return _PARTIAL_20.symbol(position << 20 | word & 0xF_FFFF)
    if not word & 0xFF:
        return _UPPER_24.symbol(word >> 8)
    if (payload := _TEXT.text_payload(word)) >= 0:
        return _TEXT.symbol(payload)
    return _MISS.symbol(word)


class WkDense(WordModel):
    def __init__(self, page_bytes: int) -> None:
        words = page_bytes // WORD_BYTES
        cycles = words + COMPRESS_LATENCY_CYCLES, words + DECOMPRESS_LATENCY_CYCLES
        super().__init__(page_bytes, words * forms.MAX_SYMBOL_BITS, *cycles)

    def compress_words(self, words: list[int]) -> bytes:
        out = BitWriter(self.max_block_bytes)
        recent = Dictionary()
        repeated: i64 = 0
        for signed in words:
            if not (word := unsigned(signed)):
                symbol = _ZERO.symbol(0)
            elif word < 4 or word == 0xFFFF_FFFF:
                symbol = _TINY.symbol(word if word < 4 else 0)
            else:
                if (position := recent.find(word, 0)) == ABSENT:
                    symbol = _symbol(word, recent)
                elif recent.at(repeated) == word:
                    symbol = _AGAIN.symbol(0)
                else:
                    symbol, repeated = _EXACT.symbol(position), position
                recent.push(word, 15)
            out.put(symbol >> _LENGTH_BITS, symbol & (1 << _LENGTH_BITS) - 1)
        return out.finish()

    def decompress(self, block: Bytes) -> bytes:
        return self._signed.pack(*self.decompress_words(block))

    def decompress_words(self, block: Bytes) -> list[int]:
        bits = BitReader("wk-dense", block)
        words = [0] * self._page_words
        recent = Dictionary()
        repeated: i64 = 0
        for index in range(self._page_words):
            form = _FORM_AT[bits.peek(forms.MAX_CODE_BITS)]
            payload = bits.take(form.symbol_bits) & (1 << form.payload_bits) - 1
            if form is _ZERO:
                continue
            if form is _TINY:
                words[index] = payload or -1
                continue
            if form is _AGAIN:
                form, payload = _EXACT, repeated
            elif form is _EXACT:
                repeated = payload
            word = form.word_of(payload, recent)
            words[index] = as_signed(word)
            recent.push(word, 15)
        bits.finish()
        return words
