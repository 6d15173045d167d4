"""Writing and reading a block, most significant bit first."""

from typing import Final

from mypy_extensions import i64

from wkheap_vm.codecs.base import Bytes
from wkheap_vm.errors import BlockError

_HELD_BITS: Final = 62
"""The most that stay in a machine's register. So one step may write or read 55."""


class BitWriter:
    def __init__(self, max_block_bytes: int) -> None:
        self._block = bytearray(max_block_bytes)
        self._done_bytes = 0
        self._bits: i64 = 0
        self._length_bits: i64 = 0

    def put(self, bits: i64, length_bits: i64) -> None:
        if self._length_bits + length_bits > _HELD_BITS:
            self._drain()
        self._bits = self._bits << length_bits | bits
        self._length_bits += length_bits

    def finish(self) -> bytes:
        """The block, with zeros up to a whole byte."""
        self.put(0, -self._length_bits & 7)
        self._drain()
        return bytes(self._block[: self._done_bytes])

    def _drain(self) -> None:
        block, done_bytes, bits, length_bits = self._block, self._done_bytes, self._bits, self._length_bits
        while length_bits >= 8:
            length_bits -= 8
            block[done_bytes] = int(bits >> length_bits & 0xFF)
            done_bytes += 1
        self._done_bytes, self._length_bits = done_bytes, length_bits
        self._bits = bits & 0xFF >> 8 - length_bits


class BitReader:
    """`take` and `finish` raise `BlockError` if the block is malformed."""

    def __init__(self, codec: str, block: Bytes) -> None:
        self._codec = codec
        self._block = bytes(block)
        self._done_bytes: i64 = 0
        self._bits: i64 = 0
        self._length_bits: i64 = 0

    def peek(self, length_bits: i64) -> i64:
        """Zeros follow the block."""
        if self._length_bits < length_bits:
            self._fill()
            if self._length_bits < length_bits:
                return self._bits << length_bits - self._length_bits
        return self._bits >> self._length_bits - length_bits

    def take(self, length_bits: i64) -> i64:
        bits = self.peek(length_bits)
        if self._length_bits < length_bits:
            raise self.refusal("is truncated: it ends before its page does")
        self._length_bits -= length_bits
        self._bits ^= bits << self._length_bits
        return bits

    def take_signed(self, length_bits: i64) -> i64:
        sign: i64 = 1 << length_bits - 1
        return (self.take(length_bits) ^ sign) - sign

    def finish(self) -> None:
        if self._done_bytes < len(self._block) or self._length_bits >= 8:
            raise self.refusal("goes on after its page ends")
        if self._bits:
            raise self.refusal("has padding that is not zero")

    def refusal(self, fault: str) -> BlockError:
        return BlockError(f"a {self._codec} block of {len(self._block)} bytes {fault}")

    def _fill(self) -> None:
        while self._length_bits + 8 <= _HELD_BITS and self._done_bytes < len(self._block):
            self._bits = self._bits << 8 | self._block[self._done_bytes]
            self._done_bytes += 1
            self._length_bits += 8
