"""The registry of page codecs. Everything that takes a codec by name looks it up here."""

from collections.abc import Callable
from functools import partial
from typing import cast

from wkheap_vm.codecs import ablations, own, rivals, wk, wk_4x4, wk_dense, wk_direct, wk_heap, wkdm
from wkheap_vm.codecs.base import Model
from wkheap_vm.codecs.checked import Checked
from wkheap_vm.codecs.codec import Codec, Engines, Facade
from wkheap_vm.codecs.own import Own
from wkheap_vm.codecs.words import WordModel
from wkheap_vm.errors import InputError
from wkheap_vm.support.integers import plain_int
from wkheap_vm.support.spelling import find_name

__all__ = ["NAMES", "REGISTRY", "RIVALS", "Codec", "Model", "Own", "engines_of", "find", "get", "with_rtl"]

REGISTRY = {
    codec.name: codec
    for codec in (
        wk.CODEC,
        wk_direct.CODEC,
        wk_4x4.CODEC,
        wk_heap.CODEC,
        wk_dense.CODEC,
        wkdm.XNU,
        wkdm.CLASSIC,
        ablations.NONE,
        ablations.ZERO_PAGE,
        ablations.ZERO_WORD,
        *rivals.CODECS,
    )
}

NAMES = tuple(REGISTRY)

RIVALS = tuple(codec.name for codec in rivals.CODECS)
"""The designs that wkheap is judged against: three cache compressors, and a codec in software."""

YARDSTICKS = ("lz4", "zstd")
"""General-purpose compressors that `analyze` sets beside the codecs. No heap runs on them."""


def installed_names() -> list[str]:
    """Of the entry points. One that has a name of ours, in any spelling, is passed over."""
    return [each.name for each in own.installed() if not find_name(each.name, (*REGISTRY, *YARDSTICKS))]


def find(name: str) -> Codec:
    """It imports nothing, so the name may be from any file."""
    if isinstance(name, Own):
        return Codec(name, cast(Callable[[int], Model], partial(Checked, name)))
    if name not in REGISTRY:
        raise InputError(f"there is no codec {name!r}: choose from {', '.join(NAMES)}")
    return REGISTRY[name]


def get(name: str, page_bytes: int = 512) -> Model:
    """The model of that codec, for pages of that size. Raises `InputError` if there is none."""
    codec = find(name)
    return codec.bare_model(plain_int(page_bytes)) if isinstance(name, Own) else Facade(codec, page_bytes)


def name_in_packs(name: str, page_bytes: int) -> str:
    return Checked(name, page_bytes).stamp() if isinstance(name, Own) else name


def bare_model(name: str, page_bytes: int) -> Model:
    """`get` for the VM's cache misses. A model that can be compiled keeps to its types, so it goes bare."""
    model = find(name).bare_model(page_bytes)
    return model if isinstance(model, WordModel) else get(name, page_bytes)


def with_rtl() -> list[str]:
    """The names of the codecs that have engines. It imports none of them."""
    return [name for name, codec in REGISTRY.items() if codec.engines_at]


def engines_of(name: str) -> Engines:
    if engines := find(name).engines:
        return engines
    raise InputError(f"codec {name!r} has no RTL: choose from {', '.join(with_rtl())}")
