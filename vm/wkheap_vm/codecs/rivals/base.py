"""What the models of the cache compressors share: their timing."""

from typing import ClassVar

from wkheap_vm.codecs.words import WordModel
from wkheap_vm.layout import WORD_BYTES


class CacheCompressor(WordModel):
    """The papers' engines take several words a cycle, but the RAM moves one. So only their latency shows."""

    name: ClassVar[str]
    compress_latency_cycles: ClassVar[int]
    decompress_latency_cycles: ClassVar[int]

    def __init__(self, page_bytes: int, max_block_bits: int) -> None:
        words = page_bytes // WORD_BYTES
        cycles = words + self.compress_latency_cycles, words + self.decompress_latency_cycles
        super().__init__(page_bytes, max_block_bits, *cycles)
