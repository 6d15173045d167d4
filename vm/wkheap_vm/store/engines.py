"""Pages into blocks and back, with the bypasses for zero and raw pages."""

import struct
from typing import Final

from wkheap_vm import codecs
from wkheap_vm.errors import SimulationError
from wkheap_vm.store.config import StoreConfig

_MIN_MEMO_BYTES: Final = 512 << 10
_MAX_MEMO_BYTES: Final = 4 << 20


class Engines:
    """The block of a page of zeros is empty, and a block as long as a page is that page, raw.

    A block is nearly always read back, and a tight heap writes the same pages again and again. So the latest
    block of each page is remembered with its words, as far as there are slots. That changes no answer.
    Nobody may change a list of words that has passed through here.
    """

    def __init__(self, config: StoreConfig) -> None:
        page_bytes, page_words = config.page_bytes, config.codec.page_words
        self._codec = codecs.bare_model(config.codec.name, page_bytes)
        self._compress, self._decompress = self._codec.compress, self._codec.decompress
        self.compress_cycles, self.decompress_cycles = (
            self._codec.compress_cycles,
            self._codec.decompress_cycles,
        )
        self.zeros = [0] * page_words
        self._format = struct.Struct(f"<{page_words}i")
        self._page_bytes = page_bytes
        self._longest_block_bytes = page_bytes - config.granule_bytes
        self._drops_zero_pages = codecs.find(config.codec.name).drops_zero_pages
        memo_bytes = min(max(config.pages * page_bytes, _MIN_MEMO_BYTES), _MAX_MEMO_BYTES)
        slots = 1 << (memo_bytes // page_bytes - 1).bit_length()
        self._slot_mask = slots - 1
        self._blocks = [b""] * slots
        self._words = [self.zeros] * slots
        self._is_own = [False] * slots
        """Whether the compressor made the block. One from outside may code the same words otherwise."""

    def as_bytes(self, words: list[int]) -> bytes:
        return self._format.pack(*words)

    def as_words(self, page: bytes) -> list[int]:
        return list(self._format.unpack(page))

    def block_of(self, page: int, words: list[int]) -> bytes:
        slot = page & self._slot_mask
        if self._is_own[slot] and words == self._words[slot]:
            return self._blocks[slot]
        if self._drops_zero_pages and words == self.zeros:
            return b""
        raw, compress = self.as_bytes(words), self._compress
        block = compress(raw)
        if not block:
            raise SimulationError("the compressor gave an empty block for a page that holds data")
        if len(block) > self._longest_block_bytes:
            block = raw
        self._blocks[slot], self._words[slot], self._is_own[slot] = block, words, True
        return block

    def words_of(self, page: int, block: bytes) -> list[int]:
        """Raises `BlockError`."""
        slot = page & self._slot_mask
        if block is not self._blocks[slot]:
            self._words[slot] = self.decoded(block)
            self._blocks[slot], self._is_own[slot] = block, False
        return self._words[slot]

    def decoded(self, block: bytes) -> list[int]:
        if not block:
            return self.zeros
        decompress = self._decompress
        raw = block if len(block) == self._page_bytes else decompress(block)
        if len(raw) != self._page_bytes:
            raise SimulationError(f"the decompressor gave {len(raw)} bytes, not a page")
        return self.as_words(raw)
