"""Pages into blocks and back, through the hardware, with the bypasses for zero and raw pages."""

import struct
from typing import Final

from wkheap_vm import codecs
from wkheap_vm.codecs.base import zero_dead_words
from wkheap_vm.config import Config
from wkheap_vm.errors import BlockError, SimulationError
from wkheap_vm.hardware.interface import ALL_LIVE, Hardware
from wkheap_vm.memory.meter import Meter
from wkheap_vm.memory.watching import PageWatcher

_UNPACKED_BYTES: Final = 1 << 19


class Engines:
    """The block of a page of zeros is empty, and a block as long as a page is that page, raw."""

    def __init__(self, config: Config, hardware: Hardware, meter: Meter) -> None:
        self._config = config
        self._hardware = hardware
        self._meter = meter
        page_words = config.codec_config.page_words
        self._format = struct.Struct(f"<{page_words}i")
        self._zeros = bytes(config.page_bytes)
        slots = _UNPACKED_BYTES // config.page_bytes
        self._unpacked: list[tuple[bytes, list[int]]] = [(self._zeros, [0] * page_words)] * slots
        """Pages seen lately, by the low bits of their numbers. Equal bytes need no second unpacking."""
        self._slot_mask = len(self._unpacked) - 1
        self._page_bytes = config.page_bytes
        self._longest_block_bytes = config.page_bytes - config.granule_bytes
        self._drops_zero_pages = config.drops_zero_pages
        self._copy_cycles = page_words * config.word_cycles
        self.pages_compressed = 0
        self.pages_decompressed = 0
        self.cycles = 0
        self.watcher: PageWatcher | None = None

    def compress(self, number: int, words: list[int], live_mask: int) -> tuple[bytes, int]:
        """Also returns the cycles, which the caller charges or hides."""
        page = self._format.pack(*words)
        self._unpacked[number & self._slot_mask] = page, words
        result = self._hardware.compress(page, live_mask)
        block, cycles = result.data, result.cycles
        self.pages_compressed += 1
        self.cycles += cycles
        if live_mask != ALL_LIVE:
            page = zero_dead_words(page, live_mask)
        if page == self._zeros and self._drops_zero_pages:
            block = b""
        elif not block:
            raise SimulationError("the compressor gave an empty block for a page that holds data")
        elif len(block) > self._longest_block_bytes:
            block = page
        if self.watcher is not None:
            self.watcher.compressed(number, words, live_mask, block)
        return block, cycles

    def decompress(self, number: int, block: bytes, live_mask: int) -> list[int]:
        if block and len(block) < self._page_bytes:
            try:
                result = self._hardware.decompress(block, live_mask)
            except BlockError as error:
                raise _corrupt(error) from error
            page, cycles = result.data, result.cycles
            self.pages_decompressed += 1
            self.cycles += cycles
            self._meter.cycles += cycles
        else:
            self._meter.cycles += self._copy_cycles
            page = block or self._zeros
            if live_mask != ALL_LIVE:
                page = zero_dead_words(page, live_mask)
        known, words = self._unpacked[number & self._slot_mask]
        if page is not known and page != known:
            if len(page) != self._page_bytes:
                raise SimulationError(f"the decompressor gave {len(page)} bytes, not a page")
            words = list(self._format.unpack(page))
            self._unpacked[number & self._slot_mask] = page, words
        if self.watcher is not None:
            self.watcher.decompressed(number, words, live_mask)
        return words

    def peek(self, block: bytes) -> list[int]:
        """`decompress` for a checker: in software, so that the hardware sees nothing of it."""
        if not 0 < len(block) < self._page_bytes:
            return list(self._format.unpack(block or self._zeros))
        try:
            return list(
                self._format.unpack(codecs.get(self._config.codec, self._page_bytes).decompress(block))
            )
        except BlockError as error:
            raise _corrupt(error) from error


def _corrupt(error: BlockError) -> SimulationError:
    # The block is the machine's own work, so this is no fault of the user's input.
    return SimulationError(f"the compressed heap is corrupt: {error}")
