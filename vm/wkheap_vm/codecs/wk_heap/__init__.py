"""`wk-heap`, a code made for the objects of a 32-bit Java heap. docs/reference/wk-heap.md has its format."""

from wkheap_vm.codecs.wk_heap.model import WkHeap

__all__ = ["WkHeap"]
