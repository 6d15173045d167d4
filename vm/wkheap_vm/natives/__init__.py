"""The class library's native methods."""

from wkheap_vm.flex import natives  # noqa: F401
from wkheap_vm.natives import (  # noqa: F401
    arrays,
    classes,
    encodings,
    graphics,
    images,
    lines,
    locales,
    media,
    midlets,
    network,
    numbers,
    objects,
    probes,
    records,
    remote,
    system,
    text,
    threads,
    traces,
    zones,
)
from wkheap_vm.natives.registry import find_native

__all__ = ["find_native"]
