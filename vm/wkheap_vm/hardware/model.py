"""The engines and the ALB answered by their models."""

from typing import Final

from mypy_extensions import mypyc_attr

from wkheap_vm import codecs
from wkheap_vm.codecs.base import Bytes, check_page, zero_dead_words
from wkheap_vm.hardware.alb import Alb, new_tuple
from wkheap_vm.hardware.interface import ALL_LIVE, EngineResult
from wkheap_vm.hardware.parameters import AlbConfig, CodecConfig

_MIN_MEMO_BYTES: Final = 256 << 10
_MAX_MEMO_BYTES: Final = 16 << 20
_MAX_BLOCKS: Final = 1024


class _Memo:
    """The latest answers. A full newer half replaces the older, whose entries move over if used."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._newer: dict[bytes, EngineResult] = {}
        self._older: dict[bytes, EngineResult] = {}

    def get(self, given: bytes) -> EngineResult | None:
        result = self._newer.get(given)
        if result is None and (result := self._older.get(given)) is not None:
            self.put(given, result)
        return result

    def put(self, given: bytes, result: EngineResult) -> None:
        if len(self._newer) == self._size:
            self._newer, self._older = {}, self._newer
        self._newer[given] = result


@mypyc_attr(allow_interpreted_subclasses=True)
class ModelHardware(Alb):
    """A `Hardware` that needs no simulator.

    A block is nearly always read back, and a tight heap sweeps the same pages after each collection. So the
    latest answers are remembered: `heap_bytes` of pages, within bounds. That changes none of them.
    """

    def __init__(self, codec: CodecConfig, alb: AlbConfig, heap_bytes: int = 0) -> None:
        super().__init__(alb)
        self._codec = codecs.bare_model(codec.name, codec.page_bytes)
        pages = min(max(heap_bytes, _MIN_MEMO_BYTES), _MAX_MEMO_BYTES) // max(codec.page_bytes, 256)
        self._pages, self._blocks = _Memo(pages), _Memo(min(pages, _MAX_BLOCKS))
        self._page_bytes = codec.page_bytes
        self._compress_cycles, self._decompress_cycles = (
            self._codec.compress_cycles,
            self._codec.decompress_cycles,
        )

    def compress(self, page: Bytes, live_mask: int = ALL_LIVE) -> EngineResult:
        live = page if isinstance(page, bytes) else bytes(page)
        if live_mask != ALL_LIVE:
            check_page(live, self._page_bytes)
            live = zero_dead_words(live, live_mask)
        if (result := self._blocks.get(live)) is None:
            block = self._codec.compress(live)
            result = new_tuple(EngineResult, (block, self._compress_cycles))
            self._blocks.put(live, result)
            self._pages.put(block, new_tuple(EngineResult, (live, self._decompress_cycles)))
        return result

    def decompress(self, block: Bytes, live_mask: int = ALL_LIVE) -> EngineResult:
        key = block if isinstance(block, bytes) else bytes(block)
        if (result := self._pages.get(key)) is None:
            result = EngineResult(self._codec.decompress(key), self._decompress_cycles)
            self._pages.put(key, result)
        if live_mask == ALL_LIVE:
            return result
        return new_tuple(EngineResult, (zero_dead_words(result.data, live_mask), result.cycles))
