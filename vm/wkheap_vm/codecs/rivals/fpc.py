"""Frequent Pattern Compression, of Alameldeen and Wood (2004), block format 1.

A symbol is a prefix of 3 bits and its data. docs/reference/codecs.md has the patterns.
"""

from enum import IntEnum
from typing import Final

from wkheap_vm.codecs.base import Bytes
from wkheap_vm.codecs.bits import BitReader, BitWriter
from wkheap_vm.codecs.rivals.base import CacheCompressor
from wkheap_vm.codecs.words import unsigned
from wkheap_vm.layout import WORD_BYTES

RUN_WORDS: Final = 8


class Tag(IntEnum):
    """The values are the prefixes."""

    ZERO_RUN = 0
    NIBBLE = 1
    BYTE = 2
    HALFWORD = 3
    UPPER_HALFWORD = 4
    TWO_BYTES = 5
    REPEATED_BYTE = 6
    UNCOMPRESSED = 7


SYMBOL_BITS: Final = dict(zip(Tag, (6, 7, 11, 19, 19, 19, 11, 35), strict=True))


class Fpc(CacheCompressor):
    name = "fpc"
    compress_latency_cycles = 3
    decompress_latency_cycles = 5

    def __init__(self, page_bytes: int) -> None:
        super().__init__(page_bytes, page_bytes // WORD_BYTES * SYMBOL_BITS[Tag.UNCOMPRESSED])

    def compress_words(self, words: list[int]) -> bytes:
        out = BitWriter(self.max_block_bytes)
        zeros = 0
        for signed in words:
            word = unsigned(signed)
            if zeros and (word or zeros == RUN_WORDS):
                out.put(zeros - 1, 6)
                zeros = 0
            # Adding half of a signed range moves it to start at 0.
            if not word:
                zeros += 1
            elif word + 0x8 & 0xFFFF_FFFF < 0x10:
                out.put(0b001 << 4 | word & 0xF, 7)
            elif word + 0x80 & 0xFFFF_FFFF < 0x100:
                out.put(0b010 << 8 | word & 0xFF, 11)
            elif word == (word & 0xFF) * 0x0101_0101:
                out.put(0b110 << 8 | word & 0xFF, 11)
            elif word + 0x8000 & 0xFFFF_FFFF < 0x1_0000:
                out.put(0b011 << 16 | word & 0xFFFF, 19)
            elif not word & 0xFFFF:
                out.put(0b100 << 16 | word >> 16, 19)
            elif word + 0x80 & 0xFFFF < 0x100 and (word >> 16) + 0x80 & 0xFFFF < 0x100:
                out.put(0b101 << 16 | word >> 8 & 0xFF00 | word & 0xFF, 19)
            else:
                out.put(0x7_0000_0000 + word, 35)
        if zeros:
            out.put(zeros - 1, 6)
        return out.finish()

    def decompress(self, block: Bytes) -> bytes:
        bits = BitReader(self.name, block)
        words = [0] * self._page_words
        done = 0
        while done < self._page_words:
            prefix = bits.take(3)
            if prefix == 0b000:
                done += bits.take(3) + 1
                continue
            if prefix <= 0b011:
                word = bits.take_signed(2 << prefix)
            elif prefix == 0b100:
                word = bits.take(16) << 16
            elif prefix == 0b101:
                word = bits.take_signed(8) << 16
                word |= bits.take_signed(8) & 0xFFFF
            elif prefix == 0b110:
                word = bits.take(8) * 0x0101_0101
            else:
                word = bits.take(32)
            words[done] = word & 0xFFFF_FFFF
            done += 1
        if done > self._page_words:
            raise bits.refusal("has a run of zeros that goes on after its page ends")
        bits.finish()
        return self._unsigned.pack(*words)
