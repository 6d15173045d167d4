"""What `wk-direct` and `wk-4x4` share: a dictionary of sets, and the hash that picks a word's set.

Both code folded words. Folding exclusive-ors some higher fields of a word into the field that starts at
bit 10, which then is the number of its set. Folding again gives the word back, so a miss can carry its
set at no cost, and a decoder has its dictionary's address without working out a hash.
"""

from typing import ClassVar

from wkheap_vm.codecs.base import Bytes
from wkheap_vm.codecs.wk import LOW_BITS, WkFamily


class WkSets(WkFamily):
    set_bits: ClassVar[int]
    hash_shifts: ClassVar[tuple[int, ...]]
    """The lowest bits of the fields that are folded in."""

    def __init__(self, page_bytes: int) -> None:
        super().__init__(page_bytes)
        field = (1 << self.set_bits) - 1 << LOW_BITS
        self._set_fields = int.from_bytes(self._unsigned.pack(*[field] * self._page_words), "little")

    def _folded(self, words: list[int]) -> tuple[int, ...]:
        return self._unsigned.unpack(self._fold(self._signed.pack(*words)))

    def _fold(self, page: Bytes) -> bytes:
        """All words at once, as one number."""
        words, hashes = int.from_bytes(page, "little"), 0
        for shift in self.hash_shifts:
            hashes ^= words >> shift - LOW_BITS
        return (words ^ hashes & self._set_fields).to_bytes(self.page_bytes, "little")
