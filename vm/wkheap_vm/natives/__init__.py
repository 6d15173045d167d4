"""The class library's native methods."""

from wkheap_vm.natives import arrays, classes, numbers, objects, system, text, threads, traces  # noqa: F401
from wkheap_vm.natives.registry import find_native

__all__ = ["find_native"]
