"""Heaps in files: HPROF dumps, and images of our own 32-bit heap. docs/reference/dumps.md describes both."""

from wkheap_sim.heaps.heap import Census, Heap, Objects
from wkheap_sim.heaps.opening import Image, image, open_heap

__all__ = ["Census", "Heap", "Image", "Objects", "image", "open_heap"]
