"""WK with a dictionary of 4 sets of 4 ways, block format 1.

A block is one symbol for each word of the page, most significant bit first, then zero bits up to a
whole byte. A word's `set` is the exclusive or of its bits 10-11, 16-17 and 26-27. Its `low` is bits
0-9, and its `high` bits 12-31. Those three give the word back.

    00                  zero
    01 set way          exact: low and high are that entry's
    10 set way low      partial: high is that entry's
    11 set low high     miss

Each set is a list of 4 entries of a low and a high, most recent first, all zeros at the start of a page.
Ways count from 0. An exact match moves its entry to the front. A partial match or a miss inserts a new
entry there and drops the last. The compressor takes the first of these four that fits, at the lowest way.
"""

from typing import Final

from wkheap_vm.codecs.base import Bytes
from wkheap_vm.codecs.bits import BitWriter
from wkheap_vm.codecs.codec import Codec
from wkheap_vm.codecs.wk import Tag
from wkheap_vm.codecs.wk_sets import WkSets

WAYS: Final = 4

_FRESH_SETS: Final[list[tuple[int, ...]]] = [(number << 10,) * WAYS for number in range(4)]


class Wk4x4(WkSets):
    name = "wk-4x4"
    compress_latency_cycles = 6
    decompress_latency_cycles = 4
    set_bits = 2
    hash_shifts = (16, 26)

    def compress_words(self, words: list[int]) -> bytes:
        sets = _FRESH_SETS.copy()
        out = BitWriter(self.max_block_bytes)
        for word in self._folded(words):
            if not word:
                out.put(0, 2)
                continue
            number = word >> 10 & 3
            ways = sets[number]
            if word in ways:
                way = ways.index(word)
                out.put(0x10 + 4 * number + way, 6)
                if way:
                    sets[number] = (word, *ways[:way], *ways[way + 1 :])
            else:
                first, second, third, fourth = ways
                sets[number] = word, first, second, third
                if first ^ word < 0x400:
                    out.put(0x8000 + (number << 12) + (word & 0x3FF), 16)
                elif second ^ word < 0x400:
                    out.put(0x8400 + (number << 12) + (word & 0x3FF), 16)
                elif third ^ word < 0x400:
                    out.put(0x8800 + (number << 12) + (word & 0x3FF), 16)
                elif fourth ^ word < 0x400:
                    out.put(0x8C00 + (number << 12) + (word & 0x3FF), 16)
                else:
                    out.put(0x3_0000_0000 + ((word & 0xFFF) << 20) + (word >> 12), 34)
        return out.finish()

    def decompress(self, block: Bytes) -> bytes:
        page_words = self._page_words
        words = [0] * page_words
        sets = [list(ways) for ways in _FRESH_SETS]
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
            ways = sets[window >> 30 & 3]
            if window < 0x2_0000_0000:
                word = ways.pop(window >> 28 & 3)
                left_bits -= 6
            elif window < 0x3_0000_0000:
                word = ways[window >> 28 & 3] & 0xFFFF_FC00 | window >> 18 & 0x3FF
                del ways[3]
                left_bits -= 16
            else:
                word = (window & 0xF_FFFF) << 12 | window >> 20 & 0xFFF
                del ways[3]
                left_bits -= 34
            ways.insert(0, word)
            words[done] = word
            done += 1
        return self._fold(self._page(block, words, done, left_bits))


CODEC: Final = Codec(
    Wk4x4.name,
    Wk4x4,
    tuple(Tag),
    engines_at="wkheap_hdl.codecs.wk_4x4:ENGINES",
    kernel_at="wkheap_sim.experiments.analysis.kernels.wk:FOUR_BY_FOUR",
)
