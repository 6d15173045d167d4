"""The WK code of Kato and Lo, block format 1.

A block is one symbol for each word of the page, most significant bit first, then zero bits up to a
whole byte.

    00                          zero
    01 position                 exact: the word at that position of the list
    10 position low-10-bits     partial: the upper 22 bits of the word at that position
    11 word                     miss

The list holds 16 words, most recent first, and is all zeros at the start of a page. Positions count
from 1 and are written modulo 16, so the last is 0000. An exact match moves its word to the front. A
partial match or a miss inserts the new word there and drops the last. A zero leaves the list alone.
The compressor takes the first of these four that fits, at the lowest position.
"""

from collections import deque
from enum import IntEnum
from typing import ClassVar, Final

from wkheap_vm.codecs.base import Bytes
from wkheap_vm.codecs.bits import BitWriter
from wkheap_vm.codecs.codec import Codec
from wkheap_vm.codecs.dictionary import ABSENT, Dictionary
from wkheap_vm.codecs.words import WordModel, unsigned
from wkheap_vm.errors import BlockError
from wkheap_vm.layout import WORD_BYTES

LIST_WORDS: Final = 16
TAG_BITS: Final = 2
POSITION_BITS: Final = 4
LOW_BITS: Final = 10


class Tag(IntEnum):
    ZERO = 0
    EXACT = 1
    PARTIAL = 2
    MISS = 3


SYMBOL_BITS: Final = {Tag.ZERO: 2, Tag.EXACT: 6, Tag.PARTIAL: 16, Tag.MISS: 34}
MAX_SYMBOL_BITS: Final = SYMBOL_BITS[Tag.MISS]

_EMPTY_LIST: Final = (0,) * 16


class WkFamily(WordModel):
    """What the models with these four symbols share.

    The VM calls a model on every cache miss, so their loops spell the widths out as literals.
    """

    name: ClassVar[str]
    compress_latency_cycles: ClassVar[int]
    decompress_latency_cycles: ClassVar[int]

    def __init__(self, page_bytes: int) -> None:
        words = page_bytes // WORD_BYTES
        cycles = words + self.compress_latency_cycles, words + self.decompress_latency_cycles
        super().__init__(page_bytes, words * MAX_SYMBOL_BITS, *cycles)

    def _bits(self, block: Bytes) -> int:
        """The block as a number, with room for a whole window behind every symbol."""
        if len(block) > self.max_block_bytes:
            raise self._refusal(block, "goes on after its page ends")
        return int.from_bytes(block, "big") << MAX_SYMBOL_BITS

    def _page(self, block: Bytes, words: list[int], done: int, left_bits: int) -> bytes:
        """The page, if decoding `done` words has left nothing of the block but its padding."""
        if done > self._page_words:  # The last run of zeros went on into the padding.
            left_bits += 2 * (done - self._page_words)
        if done < self._page_words or left_bits < 0:
            raise self._refusal(block, "is truncated: it ends before its page does")
        if left_bits >= 8:
            raise self._refusal(block, "goes on after its page ends")
        if block[-1] & (1 << left_bits) - 1:
            raise self._refusal(block, "has padding that is not zero")
        return self._unsigned.pack(*words)

    def _refusal(self, block: Bytes, fault: str) -> BlockError:
        return BlockError(f"a {self.name} block of {len(block)} bytes {fault}")


class Wk(WkFamily):
    name = "wk"
    compress_latency_cycles = 6
    decompress_latency_cycles = 4

    def compress_words(self, words: list[int]) -> bytes:
        recent = Dictionary()
        out = BitWriter(self.max_block_bytes)
        for signed in words:
            if not (word := unsigned(signed)):
                out.put(0, 2)
            elif (partial := recent.find(word, 10)) == ABSENT:
                out.put(0x3_0000_0000 + word, 34)
                recent.push(word, 15)
            elif (exact := recent.find(word, 0)) == ABSENT:
                out.put(0x8000 | (partial + 1 & 15) << 10 | word & 0x3FF, 16)
                recent.push(word, 15)
            else:
                out.put(0x10 | exact + 1 & 15, 6)
                recent.push(word, exact)
        return out.finish()

    def decompress(self, block: Bytes) -> bytes:
        page_words = self._page_words
        words = [0] * page_words
        recent = deque(_EMPTY_LIST, 16)
        bits = self._bits(block)
        left_bits = len(block) * 8
        done = 0
        while done < page_words and left_bits > 0:
            window = bits >> left_bits & 0x3_FFFF_FFFF
            if window < 0x1_0000_0000:
                zeros = 34 - window.bit_length() >> 1
                done += zeros
                left_bits -= 2 * zeros
                continue
            # Position 0000 gives index -1, which is the sixteenth.
            if window < 0x2_0000_0000:
                index = (window >> 28 & 15) - 1
                word = recent[index]
                del recent[index]
                left_bits -= 6
            elif window < 0x3_0000_0000:
                word = recent[(window >> 28 & 15) - 1] & 0xFFFF_FC00 | window >> 18 & 0x3FF
                left_bits -= 16
            else:
                word = window & 0xFFFF_FFFF
                left_bits -= 34
            recent.appendleft(word)
            words[done] = word
            done += 1
        return self._page(block, words, done, left_bits)


CODEC: Final = Codec(
    Wk.name,
    Wk,
    tuple(Tag),
    engines_at="wkheap_hdl.codecs.wk:ENGINES",
    kernel_at="wkheap_sim.experiments.analysis.kernels.wk:WK",
)
