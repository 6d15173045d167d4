"""`wk-dense`, a small code for compact Java heaps and C heaps. docs/reference/wk-dense.md has its format."""

from wkheap_vm.codecs.codec import Codec
from wkheap_vm.codecs.wk_dense.forms import Tag
from wkheap_vm.codecs.wk_dense.model import WkDense

__all__ = ["CODEC", "WkDense"]

CODEC = Codec(
    "wk-dense",
    WkDense,
    tuple(Tag),
    engines_at="wkheap_hdl.codecs.wk_dense:ENGINES",
    kernel_at="wkheap_sim.experiments.analysis.kernels.wk_dense:KERNEL",
)
