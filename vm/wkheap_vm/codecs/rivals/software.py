"""The case of no engines: WKdm's method in a layout that suits a processor and small pages, block format 1.

A block has a tag of 2 bits for each word, then the partial matches and the misses, then the slots of the
exact matches, which are read from its end. docs/reference/codecs.md has the details.
"""

from typing import Final

from mypy_extensions import i64

from wkheap_vm.codecs.base import Bytes
from wkheap_vm.codecs.words import WordModel
from wkheap_vm.errors import BlockError
from wkheap_vm.layout import WORD_BYTES

SLOTS: Final = 16
LOW_BITS: Final = 12
HASH_FACTOR: Final = 0x9E37_79B1

COMPRESS_COST: Final = (34, 12.8)
DECOMPRESS_COST: Final = (16, 10.8)
"""The instructions of a call and of a word on a Cortex-M4, from tools/measure_software_codec.py."""


def _slot(word: int) -> int:
    upper: i64 = word >> LOW_BITS
    return int(upper * HASH_FACTOR >> 28 & 15)


def _cycles(cost: tuple[int, float], words: int) -> int:
    return cost[0] + int(cost[1] * words)


class WkSoftware(WordModel):
    name: Final = "wk-software"

    def __init__(self, page_bytes: int) -> None:
        words = page_bytes // WORD_BYTES
        self._tags_bytes = (words + 3) // 4
        cycles = _cycles(COMPRESS_COST, words), _cycles(DECOMPRESS_COST, words)
        super().__init__(page_bytes, 8 * (self._tags_bytes + page_bytes), *cycles)

    def compress_words(self, words: list[int]) -> bytes:
        dictionary = [0] * SLOTS
        block, end = bytearray(self.max_block_bytes), self._tags_bytes
        exact: list[int] = []
        for index, signed in enumerate(words):
            if not (word := signed & 0xFFFF_FFFF):
                continue
            slot = _slot(word)
            changes = dictionary[slot] ^ word
            dictionary[slot] = word
            if not changes:
                tag = 1
                exact.append(slot)
            elif changes < 0x1000:
                tag = 2
                block[end], block[end + 1] = word & 0xFF, slot << 4 | word >> 8 & 0xF
                end += 2
            else:
                tag = 3
                block[end], block[end + 1] = word & 0xFF, word >> 8 & 0xFF
                block[end + 2], block[end + 3] = word >> 16 & 0xFF, word >> 24
                end += 4
            block[index >> 2] |= tag << 2 * (index & 3)
        end += (len(exact) + 1) // 2
        for index, slot in enumerate(exact):
            block[end - 1 - (index >> 1)] |= slot << 4 * (index & 1)
        return bytes(block[:end])

    def decompress(self, block: Bytes) -> bytes:
        data = bytes(block)
        tags = self._checked_tags(data)
        dictionary = [0] * SLOTS
        words = [0] * self._page_words
        at, exact = self._tags_bytes, 0
        for index, tag in enumerate(tags):
            if tag == 1:
                words[index] = dictionary[data[len(data) - 1 - (exact >> 1)] >> 4 * (exact & 1) & 15]
                exact += 1
            elif tag == 2:
                slot, low = data[at + 1] >> 4, (data[at + 1] & 0xF) << 8 | data[at]
                words[index] = dictionary[slot] = dictionary[slot] & 0xFFFF_F000 | low
                at += 2
            elif tag == 3:
                word = data[at] | data[at + 1] << 8 | data[at + 2] << 16 | data[at + 3] << 24
                words[index] = dictionary[_slot(word)] = word
                at += 4
        return self._unsigned.pack(*words)

    def _checked_tags(self, block: bytes) -> list[int]:
        """They say how long the block must be, and where its padding is."""
        tags = [byte >> shift & 3 for byte in block[: self._tags_bytes] for shift in (0, 2, 4, 6)]
        exact, slots_start = tags.count(1), self._tags_bytes + 2 * tags.count(2) + 4 * tags.count(3)
        length_bytes = slots_start + (exact + 1) // 2
        if len(block) < length_bytes:
            fault = "is truncated: it ends before its page does"
        elif len(block) > length_bytes:
            fault = "goes on after its page ends"
        elif any(tags[self._page_words :]) or (exact % 2 and block[slots_start] >> 4):
            fault = "has padding that is not zero"
        else:
            return tags[: self._page_words]
        raise BlockError(f"a {self.name} block of {len(block)} bytes {fault}")
