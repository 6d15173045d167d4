"""Sixteen unsigned words for a compressor to search.

Compiled, a small tuple holds machine integers, while a list holds objects that must be unpacked at each look.
"""

from typing import Final

from mypy_extensions import i64

ABSENT: Final = 16

Four = tuple[i64, i64, i64, i64]


class Dictionary:
    """All zeros at the start."""

    def __init__(self) -> None:
        self._first: Four = 0, 0, 0, 0
        self._second: Four = 0, 0, 0, 0
        self._third: Four = 0, 0, 0, 0
        self._fourth: Four = 0, 0, 0, 0

    def find(self, word: i64, low_bits: i64) -> i64:
        """The first position that differs from the word in no more than those bits, or `ABSENT`."""
        limit: i64 = 1 << low_bits
        if (position := _find(self._first, word, limit)) < 4:
            return position
        if (position := _find(self._second, word, limit)) < 4:
            return 4 + position
        if (position := _find(self._third, word, limit)) < 4:
            return 8 + position
        return 12 + _find(self._fourth, word, limit)

    def find_near(self, word: i64, low_bits: i64) -> i64:
        """`find` among the first four positions. 4 if there is none."""
        return _find(self._first, word, 1 << low_bits)

    def at(self, position: i64) -> i64:
        if position < 8:
            a, b, c, d = self._first if position < 4 else self._second
        else:
            a, b, c, d = self._third if position < 12 else self._fourth
        return (d if position & 1 else c) if position & 2 else (b if position & 1 else a)

    def push(self, word: i64, dropped: i64) -> None:
        """The word takes position 0, and the others move up as far as the one that is dropped."""
        if dropped >= 12:
            self._fourth = _pushed(self._fourth, self._third[3], dropped - 12)
        if dropped >= 8:
            self._third = _pushed(self._third, self._second[3], dropped - 8)
        if dropped >= 4:
            self._second = _pushed(self._second, self._first[3], dropped - 4)
        self._first = _pushed(self._first, word, dropped)

    def replace(self, position: i64, word: i64) -> None:
        if position < 4:
            self._first = _replaced(self._first, position, word)
        elif position < 8:
            self._second = _replaced(self._second, position - 4, word)
        elif position < 12:
            self._third = _replaced(self._third, position - 8, word)
        else:
            self._fourth = _replaced(self._fourth, position - 12, word)


def _find(four: Four, word: i64, limit: i64) -> i64:
    a, b, c, d = four
    if a ^ word < limit:
        return 0
    if b ^ word < limit:
        return 1
    if c ^ word < limit:
        return 2
    return 3 if d ^ word < limit else 4


def _pushed(four: Four, word: i64, dropped: i64) -> Four:
    a, b, c, d = four
    return word, a if dropped > 0 else b, b if dropped > 1 else c, c if dropped > 2 else d


def _replaced(four: Four, at: i64, word: i64) -> Four:
    a, b, c, d = four
    return word if at == 0 else a, word if at == 1 else b, word if at == 2 else c, word if at == 3 else d
