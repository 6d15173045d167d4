"""WK with a direct-mapped dictionary, block format 1.

A block is one symbol for each word of the page, most significant bit first, then zero bits up to a
whole byte. A word's `slot` is the exclusive or of its bits 10-13, 16-19, 19-22 and 24-27. Its `low` is
bits 0-9, and its `high` bits 14-31. Those three give the word back.

    00                  zero
    01 slot             exact: low and high are the slot's
    10 slot low         partial: high is the slot's
    11 slot low high    miss

Each of the 16 slots holds a low and a high, all zeros at the start of a page, and takes those that a
symbol brings. The compressor takes the first of these four that fits.
"""

from typing import Final

from wkheap_vm.codecs.base import Bytes
from wkheap_vm.codecs.bits import BitWriter
from wkheap_vm.codecs.codec import Codec
from wkheap_vm.codecs.wk import Tag
from wkheap_vm.codecs.wk_sets import WkSets

_FRESH_SLOTS: Final = [slot << 10 for slot in range(16)]


class WkDirect(WkSets):
    name = "wk-direct"
    compress_latency_cycles = 7
    decompress_latency_cycles = 5
    set_bits = 4
    hash_shifts = (16, 19, 24)

    def compress_words(self, words: list[int]) -> bytes:
        slots = _FRESH_SLOTS.copy()
        out = BitWriter(self.max_block_bytes)
        for word in self._folded(words):
            if not word:
                out.put(0, 2)
                continue
            slot = word >> 10 & 15
            changes = slots[slot] ^ word
            if not changes:
                out.put(0x10 + slot, 6)
            elif changes < 0x400:
                out.put(0x8000 + (word & 0x3FFF), 16)
            else:
                out.put(0x3_0000_0000 + ((word & 0x3FFF) << 18) + (word >> 14), 34)
            slots[slot] = word
        return out.finish()

    def decompress(self, block: Bytes) -> bytes:
        page_words = self._page_words
        words = [0] * page_words
        slots = _FRESH_SLOTS.copy()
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
            slot = window >> 28 & 15
            if window < 0x2_0000_0000:
                words[done] = slots[slot]
                left_bits -= 6
            elif window < 0x3_0000_0000:
                words[done] = slots[slot] = slots[slot] & 0xFFFF_FC00 | window >> 18 & 0x3FF
                left_bits -= 16
            else:
                words[done] = slots[slot] = (window & 0x3_FFFF) << 14 | window >> 18 & 0x3FFF
                left_bits -= 34
            done += 1
        return self._fold(self._page(block, words, done, left_bits))


CODEC: Final = Codec(
    WkDirect.name,
    WkDirect,
    tuple(Tag),
    engines_at="wkheap_hdl.codecs.wk_direct:ENGINES",
    kernel_at="wkheap_sim.experiments.analysis.kernels.wk:DIRECT",
)
