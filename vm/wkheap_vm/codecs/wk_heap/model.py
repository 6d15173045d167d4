"""The fast model. `reference.py` is the one to read: the VM calls this on every cache miss, so its loops
spell widths and ranges out as literals, and skip a tag that comes after one that is known to fit."""

from typing import Final

from mypy_extensions import i64

from wkheap_vm.codecs.base import Bytes
from wkheap_vm.codecs.bits import BitWriter
from wkheap_vm.codecs.wk_heap import numbers as n
from wkheap_vm.codecs.wk_heap.codes import MAX_SYMBOL_BITS
from wkheap_vm.codecs.wk_heap.literals import literal, remembered_word
from wkheap_vm.codecs.wk_heap.rows import AFTER_HEADER, BETWEEN, START
from wkheap_vm.codecs.words import WordModel, unsigned
from wkheap_vm.errors import BlockError
from wkheap_vm.layout import WORD_BYTES

_COMPRESS_LATENCY_CYCLES: Final = 9
_DECOMPRESS_LATENCY_CYCLES: Final = 5

_EMPTY: Final = -1
_NO_CLASS: Final = (_EMPTY, 0)
_NOWHERE: Final = [_EMPTY] * 16


class WkHeap(WordModel):
    def __init__(self, page_bytes: int) -> None:
        words = page_bytes // WORD_BYTES
        cycles = words + _COMPRESS_LATENCY_CYCLES, words + _DECOMPRESS_LATENCY_CYCLES
        super().__init__(page_bytes, words * MAX_SYMBOL_BITS, *cycles)

    def compress_words(self, words: list[int]) -> bytes:
        """Its tables hold the places of words in the page, since a small number needs no new object."""
        dictionary, latest, older = _NOWHERE.copy(), _NOWHERE.copy(), _NOWHERE.copy()
        header: i64 = 0
        header_before = class_slot = header
        pointer: i64 = 0x2000_0000
        distance: i64 = 1
        end: i64 = -1
        row = START
        out = BitWriter(self.max_block_bytes)
        index: i64
        for index in range(self._page_words):
            if index == end:
                row, distance = BETWEEN, 1
            word = unsigned(words[index])
            if not word:
                symbol = row.codes[n.SAME if row.repeats_zero and not words[index - distance] else n.ZERO]
                out.put(symbol.code, symbol.length_bits)
                row = symbol.following
                continue
            tag, payload, slot = literal(word)
            if tag > n.CLASS_12:
                step = unsigned(word - words[index - distance]) if index else word
                if not step:
                    tag, payload = n.SAME, 0
                elif step == distance << 2:
                    tag, payload = n.MOVED, 0
                elif row.is_length and 0 <= (spare := (header >> 8) * 2 - 8 - word) < 2:
                    tag, payload = n.LENGTH_2, spare
                elif row.is_length and 0 <= (spare := (header >> 8) * 4 - 16 - word) < 4:
                    tag, payload = n.LENGTH_4, spare
                elif tag > n.EXACT:
                    listed = _word_at(words, dictionary[slot])
                    if listed == word:
                        tag, payload = n.EXACT, slot
                    elif word & 0xF000_0003 == 0x2000_0000:
                        near = word - pointer >> 2
                        if -16 <= near < 48:
                            tag, payload = n.NEAR_6, near & 0x3F
                        elif -256 <= near < 256:
                            tag, payload = n.NEAR_9, near & 0x1FF
                        elif step < 512 or step >= 0xFFFF_FE00:
                            tag, payload = n.STEP_10, step & 0x3FF
                        elif tag > n.NEAR_15 and -16384 <= near < 16384:
                            tag, payload = n.NEAR_15, near & 0x7FFF
                        elif tag > n.PARTIAL and listed >> 12 == word >> 12:
                            tag, payload = n.PARTIAL, slot << 12 | word & 0xFFF
                    elif tag > n.STEP_10 and (step < 512 or step >= 0xFFFF_FE00):
                        tag, payload = n.STEP_10, step & 0x3FF
                    elif tag > n.PARTIAL and listed >> 12 == word >> 12:
                        tag, payload = n.PARTIAL, slot << 12 | word & 0xFFF
                if word > 255:
                    dictionary[slot] = index
                    if word & 0xF000_0003 == 0x2000_0000:
                        pointer = word
                symbol = row.codes[tag]
                row = symbol.following
            elif tag > n.HEADER:
                newest: i64 = latest[class_slot]
                if row.is_class and word == _word_at(words, newest):
                    tag, payload, distance = n.CLASS_LATEST, 0, index - newest
                else:
                    if row.is_class and word == _word_at(words, older[class_slot]):
                        tag, payload, distance = n.CLASS_OLDER, 0, index - older[class_slot]
                    older[class_slot] = newest
                latest[class_slot] = index
                symbol = row.codes[tag]
                row = symbol.following
            else:
                if word == header_before:
                    tag, payload = n.HEADER_AGAIN, 0
                symbol = row.codes[tag]
                header_before, header, class_slot = header, word, slot
                row, distance, end = AFTER_HEADER[word & 12 == 4], 1, index + (word >> 8)
            out.put(symbol.code + payload, symbol.length_bits)
        return out.finish()

    def decompress(self, block: Bytes) -> bytes:
        if len(block) > self.max_block_bytes:
            raise _bad(block, "goes on after its page ends")
        words = [0] * (self._page_words + 1)
        dictionary = [_EMPTY] * 16
        latest, older = [_NO_CLASS] * 16, [_NO_CLASS] * 16
        header = header_before = class_slot = 0
        pointer = 0x2000_0000
        distance, end = 1, -1
        row = START
        bits = int.from_bytes(block, "big") << 64  # So that a whole window lies behind every symbol.
        left_bits = len(block) * 8
        tag: i64
        for index in range(self._page_words):
            if index == end:
                row, distance = BETWEEN, 1
            if left_bits <= 0:
                raise _bad(block, "is truncated: it ends before its page does")
            window = bits >> left_bits + 21 & 0x7FF_FFFF_FFFF
            tag, length, mask, row = row.tags[window >> 37] or row.escaped[window >> 32 & 31]
            left_bits -= length
            if tag == n.ZERO:
                continue
            payload = window >> 43 - length & mask
            if tag == n.SAME:
                word = words[index - distance]
            elif tag <= n.HEADER:
                word = remembered_word(tag, payload) if tag != n.HEADER_AGAIN else header_before
                if word < 0x300:
                    raise _bad(block, "has an object that is shorter than its header")
                header_before, header = header, word
                class_slot = word >> 8 & 15 if word & 12 == 4 else word >> 2 & 1
                row, distance, end = AFTER_HEADER[word & 12 == 4], 1, index + (word >> 8)
                words[index] = word
                continue
            elif tag <= n.CLASS_12:
                if tag <= n.CLASS_OLDER:
                    word, position = (latest if tag == n.CLASS_LATEST else older)[class_slot]
                    if word == _EMPTY:
                        raise _bad(block, "names a class that its page has not had")
                    distance = index - position
                else:
                    word = 0x0800_0000 + (payload << 6)
                if tag != n.CLASS_LATEST:
                    older[class_slot] = latest[class_slot]
                latest[class_slot] = word, index
                words[index] = word
                continue
            elif tag == n.MISS:
                if length > 38:
                    raise _bad(block, "has an escape before a miss")
                word = payload
            elif tag == n.MOVED:
                word = words[index - distance] + (distance << 2) & 0xFFFF_FFFF
            elif tag == n.STEP_10:
                word = words[index - distance] + remembered_word(tag, payload) & 0xFFFF_FFFF
            elif tag == n.NEAR_6 or tag == n.NEAR_9 or tag == n.NEAR_15:
                word = pointer + remembered_word(tag, payload) & 0xFFFF_FFFF
            elif tag == n.EXACT or tag == n.PARTIAL:
                word = dictionary[payload if tag == n.EXACT else payload >> 12]
                if word == _EMPTY:
                    raise _bad(block, "names an empty slot of the dictionary")
                if tag == n.PARTIAL:
                    word = word & 0xFFFF_F000 | payload & 0xFFF
            elif tag == n.LENGTH_2 or tag == n.LENGTH_4:
                word = ((header >> 8) - 4) * (2 if tag == n.LENGTH_2 else 4) - payload & 0xFFFF_FFFF
            else:
                word = remembered_word(tag, payload)
            words[index] = word
            if word > 255:
                dictionary[(word >> 12 ^ word >> 16 ^ word >> 24) & 15] = word
                if word & 0xF000_0003 == 0x2000_0000:
                    pointer = word
        if left_bits < 0:
            raise _bad(block, "is truncated: it ends before its page does")
        if left_bits >= 8:
            raise _bad(block, "goes on after its page ends")
        if block[-1] & (1 << left_bits) - 1:
            raise _bad(block, "has padding that is not zero")
        return self._unsigned.pack(*words[:-1])


def _word_at(words: list[int], place: i64) -> i64:
    return _EMPTY if place == _EMPTY else unsigned(words[place])


def _bad(block: Bytes, fault: str) -> BlockError:
    return BlockError(f"a wk-heap block of {len(block)} bytes {fault}")
