"""The engines of the `wk-heap` code. docs/reference/wk-heap.md gives the format."""

from wkheap_hdl.codecs.wk_heap.compressor import WkHeapCompressor
from wkheap_hdl.codecs.wk_heap.decompressor import WkHeapDecompressor
from wkheap_vm.codecs.codec import Engines

ENGINES = Engines(WkHeapCompressor, WkHeapDecompressor)
