"""Base-Delta-Immediate compression, of Pekhimenko et al. (2012), block format 1.

A line is its encoding in 4 bits and then its data. docs/reference/codecs.md has the encodings.
"""

from enum import IntEnum
from typing import Final

from mypy_extensions import i64

from wkheap_vm.codecs.base import Bytes
from wkheap_vm.codecs.bits import BitReader, BitWriter
from wkheap_vm.codecs.rivals.base import CacheCompressor
from wkheap_vm.codecs.words import unsigned
from wkheap_vm.layout import WORD_BYTES

LINE_BYTES: Final = 32
CODE_BITS: Final = 4

_ZEROS: Final = 0b0000
_REPEATED: Final = 0b0001
_UNCOMPRESSED: Final = 0b1111


class Tag(IntEnum):
    """But for the last, the values are the codes."""

    ZEROS = 0
    REPEATED = 1
    BASE8_DELTA1 = 2
    BASE8_DELTA2 = 3
    BASE8_DELTA4 = 4
    BASE4_DELTA1 = 5
    BASE4_DELTA2 = 6
    BASE2_DELTA1 = 7
    UNCOMPRESSED = 8


class Encoding:
    """A line as signed values, each a small delta from zero or from the line's base. Sums wrap around."""

    def __init__(self, code: int, value_bytes: int, delta_bytes: int, line_bytes: int) -> None:
        self.code, self.value_bytes, self.delta_bits = code, value_bytes, 8 * delta_bytes
        self.count = line_bytes // value_bytes
        self.data_bits = 8 * value_bytes + self.count * (1 + self.delta_bits)
        self._reach: i64 = 1 << self.delta_bits - 1
        self._modulus = 1 << 8 * value_bytes

    def write(self, out: BitWriter, words: list[int], first: int) -> bool:
        """The line that starts at that word, unless some value is near neither zero nor the base.

        The base is the first value that is not near zero, or 0.
        """
        reach = self._reach
        base: i64 = 0
        for index in range(self.count):
            value = self._value(words, first, index)
            if -reach <= value < reach:
                continue
            if not base:
                base = value
            elif not -reach <= self._delta(value, base) < reach:
                return False
        out.put(self.code, CODE_BITS)
        if self.value_bytes == 8:
            out.put(unsigned(base >> 32), 32)
        low_bits: i64 = min(8 * self.value_bytes, 32)
        out.put(base & (1 << low_bits) - 1, low_bits)
        for index in range(self.count):
            value = self._value(words, first, index)
            if -reach <= value < reach:
                out.put(value & 2 * reach - 1, 1 + self.delta_bits)
            else:
                out.put(2 * reach | self._delta(value, base) & 2 * reach - 1, 1 + self.delta_bits)
        return True

    def _value(self, words: list[int], first: i64, index: i64) -> i64:
        if self.value_bytes == 8:
            high: i64 = words[first + 2 * index + 1]
            return high << 32 | unsigned(words[first + 2 * index])
        if self.value_bytes == 4:
            return words[first + index]
        return _signed(unsigned(words[first + (index >> 1)]) >> 16 * (index & 1), 16)

    def _delta(self, value: i64, base: i64) -> i64:
        if self.value_bytes < 8:
            return _signed(value - base, 8 * self.value_bytes)
        # By halves, since the whole difference may not fit a machine's integer.
        low = unsigned(value) - unsigned(base)
        return _signed((value >> 32) - (base >> 32) + (low >> 32), 32) << 32 | unsigned(low)

    def read(self, bits: BitReader) -> bytes:
        base, line = _take_bytes(bits, self.value_bytes), 0
        for index in range(self.count):
            value = base if bits.take(1) else 0
            value += int(bits.take_signed(self.delta_bits))
            line |= value % self._modulus << 8 * self.value_bytes * index
        return line.to_bytes(self.count * self.value_bytes, "little")


def _take_bytes(bits: BitReader, count: int) -> int:
    high = int(bits.take(32)) if count == 8 else 0
    return high << 32 | int(bits.take(min(8 * count, 32)))


def _signed(value: i64, bits: i64) -> i64:
    sign: i64 = 1 << bits - 1
    return (value + sign & 2 * sign - 1) - sign


def encodings(line_bytes: int) -> list[Encoding]:
    """Those with a base that shorten such a line, the shortest first."""
    sizes = [(8, 1), (8, 2), (8, 4), (4, 1), (4, 2), (2, 1)]
    made = [Encoding(code, value, delta, line_bytes) for code, (value, delta) in enumerate(sizes, 2)]
    useful = [each for each in made if not line_bytes % each.value_bytes and each.data_bits < 8 * line_bytes]
    return sorted(useful, key=lambda each: each.data_bits)


class Bdi(CacheCompressor):
    """If a page is no whole number of lines, its last line is short."""

    name = "bdi"
    compress_latency_cycles = 1
    decompress_latency_cycles = 1

    def __init__(self, page_bytes: int) -> None:
        starts = range(0, page_bytes, LINE_BYTES)
        super().__init__(page_bytes, 8 * page_bytes + CODE_BITS * len(starts))
        self._whole, self._short = encodings(LINE_BYTES), encodings(page_bytes % LINE_BYTES)

    def compress_words(self, words: list[int]) -> bytes:
        out = BitWriter(self.max_block_bytes)
        start = 0
        while start < self.page_bytes:
            length_bytes = min(LINE_BYTES, self.page_bytes - start)
            first, end = start // WORD_BYTES, (start + length_bytes) // WORD_BYTES
            is_repeated = _repeats(words, first, end)
            if is_repeated and not words[first] and not words[min(first + 1, end - 1)]:
                out.put(_ZEROS, CODE_BITS)
            elif is_repeated and not length_bytes % 8:
                out.put(_REPEATED, CODE_BITS)
                out.put(words[first + 1] & 0xFFFF_FFFF, 32)
                out.put(words[first] & 0xFFFF_FFFF, 32)
            else:
                for encoding in self._encodings(length_bytes):
                    if encoding.write(out, words, first):
                        break
                else:
                    out.put(_UNCOMPRESSED, CODE_BITS)
                    for at in range(first, end):
                        out.put(words[at] & 0xFFFF_FFFF, 32)
            start += length_bytes
        return out.finish()

    def decompress(self, block: Bytes) -> bytes:
        bits = BitReader(self.name, block)
        starts = range(0, self.page_bytes, LINE_BYTES)
        lines = [self._read_line(bits, min(LINE_BYTES, self.page_bytes - start)) for start in starts]
        bits.finish()
        return b"".join(lines)

    def _read_line(self, bits: BitReader, length_bytes: int) -> bytes:
        code = bits.take(CODE_BITS)
        if code == _ZEROS:
            return bytes(length_bytes)
        if code == _REPEATED and not length_bytes % 8:
            return _take_bytes(bits, 8).to_bytes(8, "little") * (length_bytes // 8)
        if code == _UNCOMPRESSED:
            return b"".join(
                [_take_bytes(bits, 4).to_bytes(4, "little") for _ in range(length_bytes // WORD_BYTES)]
            )
        for encoding in self._encodings(length_bytes):
            if encoding.code == code:
                return encoding.read(bits)
        raise bits.refusal(f"has the code {code:04b}, which stands for no line of {length_bytes} bytes")

    def _encodings(self, length_bytes: int) -> list[Encoding]:
        return self._whole if length_bytes == LINE_BYTES else self._short


def _repeats(words: list[int], first: int, end: int) -> bool:
    """Whether each of those words equals the last but one before it."""
    at = first + 2
    while at < end and words[at] == words[at - 2]:
        at += 1
    return at >= end
