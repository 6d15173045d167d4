"""One bit for each word of the uncompressed heap: set if an object occupies the word."""

from collections.abc import Iterator
from typing import Final

BITS_PER_WORD: Final = 32
_SHORT_WORDS: Final = 32
"""Compiled, so many single bytes are set sooner than a slice."""
_SET, _CLEAR = bytearray(b"\1"), bytearray(1)  # Assigning `bytes` to a slice would convert them first.


class WordMap:
    """The marks, the live masks and the map of free space are all this one bitmap.

    The host spends a byte on each bit, so that searches run inside `bytearray.find`.
    Every word past the end of `bits` is free.
    """

    def __init__(self, bits: bytearray) -> None:
        self.bits = bits

    def resize(self, words: int) -> None:
        del self.bits[words:]
        self.bits += bytes(words - len(self.bits))

    def claim(self, start: int, end: int) -> None:
        if end - start > _SHORT_WORDS:
            self.bits[start:end] = _SET * (end - start)
        else:
            for index in range(start, end):
                self.bits[index] = 1

    def release(self, start: int, end: int) -> None:
        self.bits[start:end] = _CLEAR * (end - start)

    def top(self) -> int:
        """One past the last word in use."""
        return self.bits.rfind(1) + 1

    def count(self, start: int, end: int) -> int:
        return self.bits.count(1, start, end)

    def find_hole(self, words: int, start: int) -> int:
        """The lowest index from `start` on at which so many words are free."""
        found = self.bits.find(bytes(words), start)
        return found if found >= 0 else max(start, self.top())

    def hole_end(self, start: int, limit: int) -> int:
        """Where the free words at `start` end, or `limit` if that is sooner."""
        found = self.bits.find(1, start, limit)
        return found if found >= 0 else limit

    def runs(self) -> Iterator[tuple[int, int]]:
        """The start and end of each stretch of words in use, in address order."""
        bits, end = self.bits, 0
        while (start := bits.find(1, end)) >= 0:
            end = bits.find(0, start)
            if end < 0:
                end = len(bits)
            yield start, end
