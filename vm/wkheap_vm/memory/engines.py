"""Pages into blocks and back, through the hardware, with the bypasses for zero and raw pages."""

import struct
from collections.abc import Sequence

from wkheap_vm import codecs
from wkheap_vm.codecs.base import zero_dead_words
from wkheap_vm.config import Config
from wkheap_vm.errors import BlockError, SimulationError
from wkheap_vm.hardware import ALL_LIVE, Hardware
from wkheap_vm.memory.meter import Meter
from wkheap_vm.memory.store import Block


class Engines:
    """A page of zeros has no block, which is written None."""

    def __init__(self, config: Config, hardware: Hardware, meter: Meter) -> None:
        self._config = config
        self._hardware = hardware
        self._meter = meter
        page_words = config.codec_config.page_words
        self._format = struct.Struct(f"<{page_words}i")
        self._zeros = bytes(config.page_bytes)
        self._copy_cycles = page_words * config.word_cycles
        self.pages_compressed = 0
        self.pages_decompressed = 0
        self.cycles = 0

    def compress(self, words: Sequence[int], live_mask: int) -> Block | None:
        page = self._format.pack(*words)
        data, cycles = self._hardware.compress(page, live_mask)
        self.pages_compressed += 1
        self.cycles += cycles
        self._meter.cycles += cycles
        if live_mask != ALL_LIVE:
            page = zero_dead_words(page, live_mask)
        if page == self._zeros:
            return None
        if not data:
            raise SimulationError("the compressor gave an empty block for a page that holds data")
        if len(data) > self._config.page_bytes - self._config.granule_bytes:
            return Block(page, raw=True)
        return Block(data, raw=False)

    def decompress(self, block: Block | None, live_mask: int) -> Sequence[int]:
        if block is None or block.raw:
            self._meter.cycles += self._copy_cycles
            page = self._zeros if block is None else block.data
            return self._format.unpack(page if live_mask == ALL_LIVE else zero_dead_words(page, live_mask))
        try:
            page, cycles = self._hardware.decompress(block.data, live_mask)
        except BlockError as error:
            raise _corrupt(error) from error
        if len(page) != self._config.page_bytes:
            raise SimulationError(f"the decompressor gave {len(page)} bytes, not a page")
        self.pages_decompressed += 1
        self.cycles += cycles
        self._meter.cycles += cycles
        return self._format.unpack(page)

    def peek(self, block: Block | None) -> Sequence[int]:
        """`decompress` for a checker: in software, so that the hardware sees nothing of it."""
        if block is None or block.raw:
            return self._format.unpack(self._zeros if block is None else block.data)
        try:
            codec = codecs.get(self._config.codec, self._config.page_bytes)
            return self._format.unpack(codec.decompress(block.data))
        except BlockError as error:
            raise _corrupt(error) from error


def _corrupt(error: BlockError) -> SimulationError:
    # The block is the machine's own work, so this is no fault of the user's input.
    return SimulationError(f"the compressed heap is corrupt: {error}")
