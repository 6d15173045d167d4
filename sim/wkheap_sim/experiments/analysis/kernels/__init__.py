"""The codecs again, for many pages at once: they give each word's tag and bits, and write no block.

Pages are coded independently, so a kernel takes one step for each position in a page, and numpy
takes that step in all pages together. Tests hold every kernel to its model.
"""

from wkheap_sim.experiments.analysis.kernels import ablations, wk, wk_heap, wkdm
from wkheap_sim.experiments.analysis.kernels.base import Kernel

KERNELS: dict[str, Kernel] = {
    "wk": wk.WK,
    "wk-direct": wk.DIRECT,
    "wk-4x4": wk.FOUR_BY_FOUR,
    "wk-heap": wk_heap.KERNEL,
    "wkdm": wkdm.XNU,
    "wkdm-classic": wkdm.CLASSIC,
    "none": ablations.NONE,
    "zero-page": ablations.ZERO_PAGE,
    "zero-word": ablations.ZERO_WORD,
}
"""A codec that is not here is analysed through its model, without tags or classes."""
