"""A block under construction, most significant bit first."""

from typing import Final

from mypy_extensions import i64

_HELD_BITS: Final = 62
"""The most that stay in a machine's register. So one `put` may have 55."""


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
