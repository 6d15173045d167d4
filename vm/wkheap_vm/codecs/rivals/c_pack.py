"""C-Pack, of Chen, Yang, Dick, Shang and Lekatsas (2010), block format 1.

The tags have the paper's names, with a letter for each byte from the most significant: z is zero, m matches
the dictionary's entry, and x is given. docs/reference/codecs.md has their codes.
"""

from enum import IntEnum
from typing import Final

from mypy_extensions import i64

from wkheap_vm.codecs.base import Bytes
from wkheap_vm.codecs.bits import BitReader, BitWriter
from wkheap_vm.codecs.dictionary import ABSENT, Dictionary
from wkheap_vm.codecs.rivals.base import CacheCompressor
from wkheap_vm.codecs.words import unsigned
from wkheap_vm.layout import WORD_BYTES

DICTIONARY_WORDS: Final = 16


class Tag(IntEnum):
    ZZZZ = 0
    ZZZX = 1
    MMMM = 2
    MMMX = 3
    MMXX = 4
    XXXX = 5


SYMBOL_BITS: Final = dict(zip(Tag, (2, 12, 6, 16, 24, 34), strict=True))


class CPack(CacheCompressor):
    name = "c-pack"
    compress_latency_cycles = 5
    decompress_latency_cycles = 0

    def __init__(self, page_bytes: int) -> None:
        super().__init__(page_bytes, page_bytes // WORD_BYTES * SYMBOL_BITS[Tag.XXXX])

    def compress_words(self, words: list[int]) -> bytes:
        dictionary = Dictionary()
        oldest: i64 = 0
        out = BitWriter(self.max_block_bytes)
        for signed in words:
            if not (word := unsigned(signed)):
                out.put(0b00, 2)
                continue
            if word < 0x100:
                out.put(0b1101 << 8 | word, 12)
                continue
            if (two_bytes := dictionary.find(word, 16)) == ABSENT:
                out.put(0x1_0000_0000 + word, 34)
            elif (three_bytes := dictionary.find(word, 8)) == ABSENT:
                out.put(0b1100 << 20 | two_bytes << 16 | word & 0xFFFF, 24)
            elif (four_bytes := dictionary.find(word, 0)) == ABSENT:
                out.put(0b1110 << 12 | three_bytes << 8 | word & 0xFF, 16)
            else:
                out.put(0b10 << 4 | four_bytes, 6)
            dictionary.replace(oldest, word)
            oldest = (oldest + 1) % DICTIONARY_WORDS
        return out.finish()

    def decompress(self, block: Bytes) -> bytes:
        bits = BitReader(self.name, block)
        dictionary, oldest = [0] * DICTIONARY_WORDS, 0
        words = [0] * self._page_words
        for done in range(self._page_words):
            code = bits.take(2)
            if code == 0b11:
                code = 0b1100 | bits.take(2)
            if code == 0b1101:
                words[done] = bits.take(8)
            elif code == 0b1111:
                raise bits.refusal("has the code 1111, which stands for nothing")
            elif code:
                if code == 0b01:
                    word = bits.take(32)
                else:
                    given_bits = 0 if code == 0b10 else 8 if code == 0b1110 else 16
                    word = dictionary[bits.take(4)] >> given_bits << given_bits
                    word |= bits.take(given_bits)
                words[done] = dictionary[oldest] = word
                oldest = (oldest + 1) % DICTIONARY_WORDS
        bits.finish()
        return self._unsigned.pack(*words)
