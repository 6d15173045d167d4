from wkheap_vm.flex import natives  # noqa: F401
from wkheap_vm.midp import natives as _midp  # noqa: F401
from wkheap_vm.natives import (  # noqa: F401
    arrays,
    classes,
    encodings,
    locales,
    numbers,
    objects,
    system,
    text,
    threads,
    traces,
    zones,
)
from wkheap_vm.natives.registry import find_native
from wkheap_vm.remote import natives as _remote  # noqa: F401

__all__ = ["find_native"]
