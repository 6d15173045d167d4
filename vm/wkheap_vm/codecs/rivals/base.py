"""What the models of the cache compressors share: their timing, and reading a block."""

from typing import ClassVar

from wkheap_vm.codecs.base import Bytes
from wkheap_vm.codecs.words import WordModel
from wkheap_vm.errors import BlockError
from wkheap_vm.layout import WORD_BYTES


class CacheCompressor(WordModel):
    """The papers' engines take several words a cycle, but the RAM moves one. So only their latency shows."""

    name: ClassVar[str]
    compress_latency_cycles: ClassVar[int]
    decompress_latency_cycles: ClassVar[int]

    def __init__(self, page_bytes: int, max_block_bits: int) -> None:
        words = page_bytes // WORD_BYTES
        cycles = words + self.compress_latency_cycles, words + self.decompress_latency_cycles
        super().__init__(page_bytes, max_block_bits, *cycles)


class BitReader:
    """A block, most significant bit first. Each method raises `BlockError` if the block is malformed."""

    def __init__(self, codec: str, block: Bytes) -> None:
        self._codec = codec
        self._block = bytes(block)
        self._done_bytes = 0
        self._bits = self._length_bits = 0

    def take(self, length_bits: int) -> int:
        bits, held_bits = self._bits, self._length_bits
        while held_bits < length_bits:
            if self._done_bytes == len(self._block):
                raise self.refusal("is truncated: it ends before its page does")
            bits = bits << 8 | self._block[self._done_bytes]
            self._done_bytes += 1
            held_bits += 8
        held_bits -= length_bits
        self._bits, self._length_bits = bits & (1 << held_bits) - 1, held_bits
        return bits >> held_bits

    def take_signed(self, length_bits: int) -> int:
        sign = 1 << length_bits - 1
        return (self.take(length_bits) ^ sign) - sign

    def finish(self) -> None:
        if self._done_bytes < len(self._block):
            raise self.refusal("goes on after its page ends")
        if self._bits:
            raise self.refusal("has padding that is not zero")

    def refusal(self, fault: str) -> BlockError:
        return BlockError(f"a {self._codec} block of {len(self._block)} bytes {fault}")
