"""What a received page still needs each time that it is decompressed: its references and class words."""

from collections.abc import Sequence

from wkheap_vm.layout import HEAP_BASE, WORD_BYTES, class_word
from wkheap_vm.memory.wordmap import BITS_PER_WORD

_TOUCHES_PER_FIXUP = 3
"""The word is read, the pack's base or the class's word is read, and the word is written."""


def relocation_bytes(classes: int) -> int:
    """A pack's base address, its count of pages and its class words."""
    return (2 + classes) * WORD_BYTES


def fixup_bytes(page_words: int) -> int:
    """A bit for each word of a page, and a pointer to the pack's relocation."""
    return page_words // 8 + WORD_BYTES


class Relocation:
    """From a heap of its own to one where it starts at `address`, and its classes have `class_words`."""

    def __init__(self, address: int, class_words: Sequence[int]) -> None:
        self.shift_bytes = address - HEAP_BASE
        self.class_words = {class_word(n): word for n, word in enumerate(class_words)}
        self.class_words[0] = 0  # A dead word that a mask has zeroed stays zero.
        self.size_bytes = relocation_bytes(len(class_words))
        self.pages = 0


class Fixup:
    """The words of one page that are still as the sender wrote them. It lasts as long as the block does."""

    def __init__(self, relocation: Relocation, offsets: Sequence[int], page_words: int) -> None:
        self._relocation = relocation
        self._offsets = offsets
        self._size_bytes = fixup_bytes(page_words)
        self.touched_words = 1 + -(-page_words // BITS_PER_WORD) + _TOUCHES_PER_FIXUP * len(offsets)

    def apply(self, words: Sequence[int]) -> list[int]:
        shift_bytes, class_words = self._relocation.shift_bytes, self._relocation.class_words
        fixed = list(words)
        for offset in self._offsets:
            word = fixed[offset]
            fixed[offset] = class_words[word] if word < HEAP_BASE else word + shift_bytes
        return fixed

    def retain(self) -> int:
        """Returns the bytes that this takes of the budget. A pack's first page pays for the relocation."""
        self._relocation.pages += 1
        return self._size_bytes + (self._relocation.size_bytes if self._relocation.pages == 1 else 0)

    def release(self) -> int:
        """Returns the bytes that this frees."""
        self._relocation.pages -= 1
        return self._size_bytes + (0 if self._relocation.pages else self._relocation.size_bytes)
