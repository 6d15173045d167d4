"""The registry of page codecs. Everything that takes a codec by name looks it up here."""

from wkheap_vm.codecs import ablations, wk, wk_4x4, wk_direct, wk_heap, wkdm
from wkheap_vm.codecs.base import Model
from wkheap_vm.codecs.codec import Codec, Engines, Facade
from wkheap_vm.errors import InputError

__all__ = ["NAMES", "REGISTRY", "Codec", "Model", "engines_of", "find", "get", "with_rtl"]

REGISTRY = {
    codec.name: codec
    for codec in (
        wk.CODEC,
        wk_direct.CODEC,
        wk_4x4.CODEC,
        wk_heap.CODEC,
        wkdm.XNU,
        wkdm.CLASSIC,
        ablations.NONE,
        ablations.ZERO_PAGE,
        ablations.ZERO_WORD,
    )
}

NAMES = tuple(REGISTRY)


def find(name: str) -> Codec:
    if name not in REGISTRY:
        raise InputError(f"there is no codec {name!r}: choose from {', '.join(NAMES)}")
    return REGISTRY[name]


def get(name: str, page_bytes: int = 512) -> Model:
    """The model of that codec, for pages of that size. Raises `InputError` if there is none."""
    return Facade(find(name), page_bytes)


def bare_model(name: str, page_bytes: int) -> Model:
    """`get` for the VM's cache misses. A model that can be compiled keeps to its types, so it goes bare."""
    model = find(name).bare_model(page_bytes)
    return model if isinstance(model, wk.WkFamily | wk_heap.WkHeap) else get(name, page_bytes)


def with_rtl() -> list[str]:
    """The names of the codecs that have engines. It imports none of them."""
    return [name for name, codec in REGISTRY.items() if codec.engines_at]


def engines_of(name: str) -> Engines:
    if engines := find(name).engines:
        return engines
    raise InputError(f"codec {name!r} has no RTL: choose from {', '.join(with_rtl())}")
