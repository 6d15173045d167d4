"""A model that takes a page as the VM holds it, which spares a cache miss the way through bytes."""

import struct
from abc import ABC, abstractmethod

from mypy_extensions import i64

from wkheap_vm.codecs.base import Bytes, check_page
from wkheap_vm.layout import WORD_BYTES


class WordModel(ABC):
    """A `Model` that can be compiled, and so keeps to its types."""

    def __init__(
        self, page_bytes: int, max_block_bits: int, compress_cycles: int, decompress_cycles: int
    ) -> None:
        self.page_bytes = page_bytes
        self.max_block_bytes = (max_block_bits + 7) // 8
        self.compress_cycles = compress_cycles
        self.decompress_cycles = decompress_cycles
        self._page_words = page_bytes // WORD_BYTES
        self._unsigned = struct.Struct(f"<{self._page_words}I")
        self._signed = struct.Struct(f"<{self._page_words}i")

    def compress(self, page: Bytes) -> bytes:
        check_page(page, self.page_bytes)
        return self.compress_words(list(self._signed.unpack(page)))

    @abstractmethod
    def compress_words(self, words: list[int]) -> bytes:
        """A whole page of signed words."""

    @abstractmethod
    def decompress(self, block: Bytes) -> bytes: ...

    def decompress_words(self, block: Bytes) -> list[int]:
        return list(self._signed.unpack(self.decompress(block)))


def unsigned(word: i64) -> i64:
    return word & 0xFFFF_FFFF


def as_signed(word: i64) -> i64:
    return (word ^ 0x8000_0000) - 0x8000_0000
