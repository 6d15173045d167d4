"""What a kernel takes and gives. Every two-dimensional array has a row for each position in a page,
and a column for each page."""

from collections.abc import Callable, Collection, Mapping, Sequence
from enum import IntEnum
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

Words = NDArray[np.uint32]
Small = NDArray[np.uint8]
Flags = NDArray[np.bool_]
Indices = NDArray[np.intp]
Counts = NDArray[np.int64]

WORD_BITS = 32

_Tag = TypeVar("_Tag", bound=IntEnum)


class Coded(NamedTuple):
    tags: Small
    """Places in the codec's `tags`."""
    bits: Small
    """Each word's own: its tag and its payload. A block's header and padding belong to no word."""
    block_bytes: Counts

    @classmethod
    def packed(cls, tags: Small, bits: Small) -> "Coded":
        """For a block that is its symbols end to end, padded to a whole byte."""
        return cls(tags, bits, (bits.sum(axis=0, dtype=np.int64) + 7) // 8)


class Kernel(NamedTuple):
    code: Callable[[Words], Coded]
    families: Mapping[str, Collection[int]] = {}
    """Where there are too many tags to take in at a glance: the numbers of those that are alike."""


def bits_of(tags: Small, symbol_bits: Mapping[_Tag, int]) -> Small:
    return np.array([symbol_bits[tag] for tag in sorted(symbol_bits)], np.uint8)[tags]


def assign(target: NDArray[Any], source: NDArray[Any], where: Flags) -> None:
    """`np.copyto` with a mask, which is many times slower since it branches on each element."""
    target ^= (target ^ source) * where


def move_to_front(entries: Words, word: Words, matches: Flags, enters: Flags) -> None:
    """Where `enters`, put the word first in its list, and drop its first match or else the last entry."""
    moves = np.empty_like(matches)
    moves[0] = enters
    for position in range(1, len(entries)):
        np.greater(moves[position - 1], matches[position - 1], out=moves[position])
    assign(entries[1:], entries[:-1], moves[1:])
    assign(entries[0], word, enters)


def swap_into_slots(words: Words, slots: Small, first_entries: Sequence[int]) -> Words:
    """What each word finds in its slot of a direct-mapped dictionary. Unless it is 0, it takes the slot."""
    pages = words.shape[1]
    dictionary = np.repeat(np.array([*first_entries, 0], np.uint32), pages)  # Zeros go to a spare slot.
    columns = np.arange(pages)
    found = np.empty_like(words)
    for position, slot in enumerate(np.where(words, slots, np.uint8(len(first_entries)))):
        at = slot.astype(np.intp) * pages + columns
        found[position] = dictionary[at]
        dictionary[at] = words[position]
    return found


def match_levels(words: Words, differences: Words, low_bits: int) -> Small:
    """0 for a zero, 1 for an exact match, 2 for a partial one and 3 for a miss."""
    levels: Small = (np.uint8(1) + (differences != 0) + (differences >> low_bits != 0)) * (words != 0)
    return levels
