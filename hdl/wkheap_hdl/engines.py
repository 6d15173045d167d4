"""Which codecs have RTL."""

from collections.abc import Callable

from amaranth.lib import wiring

from wkheap_hdl.codecs.wk import WkCompressor, WkDecompressor
from wkheap_hdl.codecs.wk_4x4 import Wk4x4Compressor, Wk4x4Decompressor
from wkheap_hdl.codecs.wk_direct import WkDirectCompressor, WkDirectDecompressor
from wkheap_hdl.codecs.wk_heap import WkHeapCompressor, WkHeapDecompressor
from wkheap_vm.hardware.parameters import CodecConfig

Engine = Callable[[CodecConfig], wiring.Component]

ENGINES: dict[str, tuple[Engine, Engine]] = {
    "wk": (WkCompressor, WkDecompressor),
    "wk-direct": (WkDirectCompressor, WkDirectDecompressor),
    "wk-4x4": (Wk4x4Compressor, Wk4x4Decompressor),
    "wk-heap": (WkHeapCompressor, WkHeapDecompressor),
}
"""The compressor and the decompressor of each codec that has RTL."""
