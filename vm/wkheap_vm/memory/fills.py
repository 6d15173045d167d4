"""Guess what a new array will cost once it is filled. Until then it is zeros, and takes no room."""

from typing import Final

from wkheap_vm.layout import WORD_BYTES
from wkheap_vm.memory.pager import Pager
from wkheap_vm.memory.wordmap import WordMap

_ARRAYS_PER_CLASS: Final = 8
_REHASH_FACTOR: Final = 2
"""References compress worse when they are spread over a larger table, and so do the links between them."""


class Fills:
    """A new array is most often a larger copy of an older one of its class, or the next of a series."""

    def __init__(self, pager: Pager, page_words: int) -> None:
        self._pager = pager
        self._page_words = page_words
        self._arrays: dict[int, list[tuple[int, int]]] = {}
        """The size and the start of the largest ones of each class. Of equals, the latest come first."""

    def add(self, class_word: int, start: int, size: int) -> None:
        arrays = [(size, start), *self._arrays.get(class_word, [])]
        arrays.sort(key=lambda array: -array[0])
        self._arrays[class_word] = arrays[:_ARRAYS_PER_CLASS]

    def forget_dead(self, marks: WordMap) -> None:
        for arrays in self._arrays.values():
            arrays[:] = [array for array in arrays if marks.bits[array[1]]]

    def expected_bytes(self, class_word: int, size: int, holds_references: bool) -> int:
        """What the costliest of them takes, and as much for each of this size that is still to be filled."""
        costs = [(words, self._cost_bytes(start, words)) for words, start in self._arrays.get(class_word, [])]
        own_bytes = max([cost * min(size, words) // words for words, cost in costs], default=0)
        owed_bytes = sum([max(own_bytes - cost, 0) for words, cost in costs if words == size])
        return min(own_bytes * (_REHASH_FACTOR if holds_references else 1), size * WORD_BYTES) + owed_bytes

    def _cost_bytes(self, start: int, words: int) -> int:
        page_words, pager = self._page_words, self._pager
        pages = range(start // page_words, (start + words - 1) // page_words + 1)
        page_bytes = page_words * WORD_BYTES
        return min(sum([page_bytes - pager.cost_to_dirty(page) for page in pages]), words * WORD_BYTES)
