"""Codecs that do only part of the job, to show where a gain comes from. They have no RTL."""

import struct
from enum import IntEnum

from wkheap_vm.codecs.base import check_page
from wkheap_vm.codecs.codec import Codec
from wkheap_vm.errors import BlockError
from wkheap_vm.layout import WORD_BYTES


class Tag(IntEnum):
    KEPT = 0
    ZERO = 1
    IN_A_ZERO_PAGE = 2


class Uncompressed:
    """`none`: the block is the page. Like the other two, it is taken to move a word a cycle."""

    def __init__(self, page_bytes: int) -> None:
        self.page_bytes = self.max_block_bytes = page_bytes
        self.compress_cycles = self.decompress_cycles = page_bytes // WORD_BYTES

    def compress(self, page: bytes) -> bytes:
        check_page(page, self.page_bytes)
        return bytes(page)

    def decompress(self, block: bytes) -> bytes:
        if len(block) != self.page_bytes:
            raise BlockError(f"a block of {len(block)} bytes is not a page of {self.page_bytes}")
        return bytes(block)


class ZeroPage(Uncompressed):
    """`zero-page`: a page of zeros has an empty block."""

    def compress(self, page: bytes) -> bytes:
        block = super().compress(page)
        return block if any(block) else b""

    def decompress(self, block: bytes) -> bytes:
        return super().decompress(block) if block else bytes(self.page_bytes)


class ZeroWord(Uncompressed):
    """`zero-word`: a little-endian bitmap with a set bit for each word that is not zero, then those words."""

    def __init__(self, page_bytes: int) -> None:
        super().__init__(page_bytes)
        self._page_words = page_bytes // WORD_BYTES
        self._bitmap_bytes = -(-self._page_words // 8)
        self.max_block_bytes += self._bitmap_bytes

    def compress(self, page: bytes) -> bytes:
        check_page(page, self.page_bytes)
        words = struct.unpack(f"<{self._page_words}I", page)
        bitmap = sum(1 << index for index, word in enumerate(words) if word)
        kept = struct.pack(f"<{bitmap.bit_count()}I", *filter(None, words))
        return bitmap.to_bytes(self._bitmap_bytes, "little") + kept

    def decompress(self, block: bytes) -> bytes:
        bitmap = int.from_bytes(block[: self._bitmap_bytes], "little")
        if bitmap >> self._page_words or len(block) != self._bitmap_bytes + bitmap.bit_count() * WORD_BYTES:
            raise BlockError(f"a zero-word block of {len(block)} bytes does not match its bitmap")
        kept = iter(struct.unpack_from(f"<{bitmap.bit_count()}I", block, self._bitmap_bytes))
        words = (next(kept) if bitmap >> index & 1 else 0 for index in range(self._page_words))
        return struct.pack(f"<{self._page_words}I", *words)


_KERNELS = "wkheap_sim.experiments.analysis.kernels.ablations"
NONE = Codec("none", Uncompressed, (Tag.KEPT,), kernel_at=f"{_KERNELS}:NONE", drops_zero_pages=False)
ZERO_PAGE = Codec("zero-page", ZeroPage, (Tag.IN_A_ZERO_PAGE, Tag.KEPT), kernel_at=f"{_KERNELS}:ZERO_PAGE")
ZERO_WORD = Codec("zero-word", ZeroWord, (Tag.ZERO, Tag.KEPT), kernel_at=f"{_KERNELS}:ZERO_WORD")
