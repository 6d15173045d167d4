"""The engines and the ALB answered by their models."""

from collections import OrderedDict

from wkheap_vm import codecs
from wkheap_vm.alb import Alb
from wkheap_vm.codecs.base import check_page, zero_dead_words
from wkheap_vm.config import AlbConfig, CodecConfig
from wkheap_vm.hardware import ALL_LIVE, EngineResult

_MEMO_PAGE_BYTES = 1 << 20


class ModelHardware(Alb):
    """A `Hardware` that needs no simulator.

    A block is nearly always read back soon after it is written, so the pages of the latest blocks
    are remembered, a megabyte of them at most. That saves host time and changes no answer.
    """

    def __init__(self, codec: CodecConfig, alb: AlbConfig) -> None:
        super().__init__(alb)
        self._codec = codecs.get(codec.name, codec.page_bytes)
        self._pages: OrderedDict[bytes, bytes] = OrderedDict()
        self._memo_pages = _MEMO_PAGE_BYTES // max(codec.page_bytes, 256)

    def compress(self, page: bytes, live_mask: int = ALL_LIVE) -> EngineResult:
        if live_mask != ALL_LIVE:
            check_page(page, self._codec.page_bytes)
            page = zero_dead_words(page, live_mask)
        block = self._codec.compress(page)
        self._remember(block, bytes(page))
        return EngineResult(block, self._codec.compress_cycles)

    def decompress(self, block: bytes, live_mask: int = ALL_LIVE) -> EngineResult:
        block = bytes(block)
        page = self._pages.get(block)
        if page is None:
            page = self._codec.decompress(block)
            self._remember(block, page)
        if live_mask != ALL_LIVE:
            page = zero_dead_words(page, live_mask)
        return EngineResult(page, self._codec.decompress_cycles)

    def _remember(self, block: bytes, page: bytes) -> None:
        self._pages[block] = page
        if len(self._pages) > self._memo_pages:
            self._pages.popitem(last=False)
