"""The door through which whole pages leave and enter a memory, for remote objects."""

import struct
from collections.abc import Callable, Sequence

from wkheap_vm import codecs
from wkheap_vm.config import Config
from wkheap_vm.hardware.interface import EngineResult, Hardware
from wkheap_vm.layout import WORD_BYTES
from wkheap_vm.memory.fixups import Fixup
from wkheap_vm.memory.meter import Meter
from wkheap_vm.memory.pager import Pager


class Port:
    """That of the flat heap, which has no engines and codes pages in software. All its work is a stall."""

    def __init__(self, config: Config, meter: Meter, count_objects: Callable[[int], None]) -> None:
        self._config = config
        self._meter = meter
        self.codec = config.codec
        self.page_bytes = config.page_bytes
        self.count_objects = count_objects
        """Tells the memory of objects that it did not allocate one by one."""

    def touch(self, words: int) -> None:
        """Pay for walking objects and tables, at the collector's rate."""
        self._meter.cycles += words * self._config.gc_word_cycles

    def compress(self, words: Sequence[int]) -> bytes:
        """A page's block: empty if it is all zeros, and the page itself if the codec saves nothing."""
        page = struct.pack(f"<{len(words)}i", *words)
        block = self._encode(page)
        return b"" if not any(words) else block if len(block) < len(page) else page

    def decode(self, codec: codecs.Model, block: bytes) -> bytes:
        """Decompress in software. Raises `BlockError`."""
        self._pay_for_software(codec.page_bytes)
        return codec.decompress(block)

    def set_aside(self, size_bytes: int) -> int:
        """Take room outside the heap, and say how much. The caller allocates the rest as an array."""
        return 0

    def make_room(self, size_bytes: int) -> None:
        """For a pack's bytes, which are stored as part of an allocation. A flat array has its room."""

    def give_back(self, size_bytes: int) -> None:
        assert not size_bytes, "the flat heap has no room outside the heap"

    def _encode(self, page: bytes) -> bytes:
        self._pay_for_software(len(page))
        return codecs.get(self.codec, self.page_bytes).compress(page)

    def _pay_for_software(self, page_bytes: int) -> None:
        self._meter.cycles += page_bytes // WORD_BYTES * self._config.software_codec_cycles


class StorePort(Port):
    """That of the compressed heap. Whatever takes room may collect and may raise `HeapExhausted`."""

    def __init__(
        self, config: Config, meter: Meter, hardware: Hardware, pager: Pager, win_room: Callable[[int], None]
    ) -> None:
        super().__init__(config, meter, count_objects=lambda _: None)  # Its sweep reads no headers.
        self._hardware = hardware
        self._pager = pager
        self._win_room = win_room

    def decompress(self, block: bytes) -> bytes:
        """Stream a block past the checker, into no frame of the cache. Raises `BlockError`."""
        self._pager.settle()
        page = self._pay_for_engine(self._hardware.decompress(block))
        self._pager.engines.pages_decompressed += 1
        return page

    def put(self, page: int, block: bytes) -> None:
        """Make a sound block the contents of a page that lies wholly inside one primitive array."""
        if block:
            self._win_room(len(block) + -len(block) % self._config.granule_bytes)
        self._pager.replace(page, block)

    def get(self, page: int) -> bytes:
        return self._pager.store.get(page)

    def defer(self, page: int, fixup: Fixup) -> int:
        """Leave a fix-up with a page's block. Returns the bytes, set aside already, that it takes over."""
        self._pager.store.fixups[page] = fixup
        return fixup.retain()

    def set_aside(self, size_bytes: int) -> int:
        self._win_room(size_bytes)
        self._pager.set_aside(size_bytes)
        return size_bytes

    def make_room(self, size_bytes: int) -> None:
        self._win_room(size_bytes)

    def give_back(self, size_bytes: int) -> None:
        self._pager.set_aside(-size_bytes)

    def _encode(self, page: bytes) -> bytes:
        self._pager.settle()
        self._pager.engines.pages_compressed += 1
        return self._pay_for_engine(self._hardware.compress(page))

    def _pay_for_engine(self, result: EngineResult) -> bytes:
        data, cycles = result
        self._pager.engines.cycles += cycles
        self._meter.cycles += cycles
        return data
