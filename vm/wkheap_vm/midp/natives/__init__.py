"""The natives of `javax.microedition`. A new module is added to the import below, which registers them."""

from wkheap_vm.midp.natives import (  # noqa: F401
    graphics,
    images,
    lines,
    media,
    midlets,
    network,
    probes,
    records,
)
