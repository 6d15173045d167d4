"""The engines of the `wk-dense` code. docs/reference/wk-dense.md gives the format."""

from wkheap_hdl.codecs.wk_dense.compressor import WkDenseCompressor
from wkheap_hdl.codecs.wk_dense.decompressor import WkDenseDecompressor
from wkheap_vm.codecs.codec import Engines

ENGINES = Engines(WkDenseCompressor, WkDenseDecompressor)
