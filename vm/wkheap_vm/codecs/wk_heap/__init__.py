"""`wk-heap`, a code made for the objects of a 32-bit Java heap. docs/reference/wk-heap.md has its format."""

from wkheap_vm.codecs.codec import Codec
from wkheap_vm.codecs.wk_heap.model import WkHeap
from wkheap_vm.codecs.wk_heap.tags import Tag

__all__ = ["CODEC", "WkHeap"]

CODEC = Codec(
    "wk-heap",
    WkHeap,
    tuple(Tag),
    engines_at="wkheap_hdl.codecs.wk_heap:ENGINES",
    kernel_at="wkheap_sim.experiments.analysis.kernels.wk_heap:KERNEL",
    reference_at="wkheap_vm.codecs.wk_heap.reference:Reference",
)
