"""Pages into blocks and back, with the bypasses for zero and raw pages."""

import struct
from typing import Final

from wkheap_vm import codecs
from wkheap_vm.codecs.words import WordModel
from wkheap_vm.errors import SimulationError
from wkheap_vm.store.config import StoreConfig

_MIN_MEMO_BYTES: Final = 512 << 10
_MAX_MEMO_BYTES: Final = 4 << 20


class _Memo:
    def __init__(self, block: bytes, words: list[int], is_own: bool) -> None:
        self.block = block
        self.words = words
        self.is_own = is_own
        """Whether the compressor made the block. One from outside may code the same words otherwise."""


class Engines:
    """The block of a page of zeros is empty, and a block as long as a page is that page, raw.

    A block is nearly always read back, and a tight heap writes the same pages again and again. So the latest
    block of each page is remembered with its words, as far as there are slots. That changes no answer.
    Nobody may change a list of words that has passed through here.
    """

    def __init__(self, config: StoreConfig) -> None:
        page_bytes, page_words = config.page_bytes, config.codec.page_words
        self._codec = codecs.bare_model(config.codec.name, page_bytes)
        self._word_codec = self._codec if isinstance(self._codec, WordModel) else None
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
        self._memos = [_Memo(b"", self.zeros, False)] * slots

    def as_bytes(self, words: list[int]) -> bytes:
        return self._format.pack(*words)

    def as_words(self, page: bytes) -> list[int]:
        return list(self._format.unpack(page))

    def block_of(self, page: int, words: list[int]) -> bytes:
        memo = self._memos[page & self._slot_mask]
        if memo.is_own and words == memo.words:
            return memo.block
        if self._drops_zero_pages and words == self.zeros:
            return b""
        if self._word_codec is not None:
            block = self._word_codec.compress_words(words)
        else:
            block = self._codec.compress(self.as_bytes(words))
        if len(block) == 0:
            raise SimulationError("the compressor gave an empty block for a page that holds data")
        if len(block) > self._longest_block_bytes:
            block = self.as_bytes(words)
        self._memos[page & self._slot_mask] = _Memo(block, words, True)
        return block

    def words_of(self, page: int, block: bytes) -> list[int]:
        """Raises `BlockError`."""
        memo = self._memos[page & self._slot_mask]
        if block is not memo.block:
            memo = self._memos[page & self._slot_mask] = _Memo(block, self.decoded(block), False)
        return memo.words

    def decoded(self, block: bytes) -> list[int]:
        if not block:
            return self.zeros
        if self._word_codec is not None and len(block) != self._page_bytes:
            return self._word_codec.decompress_words(block)
        raw = block if len(block) == self._page_bytes else self._codec.decompress(block)
        if len(raw) != self._page_bytes:
            raise SimulationError(f"the decompressor gave {len(raw)} bytes, not a page")
        return self.as_words(raw)
