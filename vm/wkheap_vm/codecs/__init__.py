"""Page codecs as fast software models. One that has RTL gives the same bits as it."""

from collections.abc import Callable

from wkheap_vm.codecs.ablations import Uncompressed, ZeroPage, ZeroWord
from wkheap_vm.codecs.base import MAX_PAGE_BYTES, Bytes, Codec
from wkheap_vm.codecs.wk import Wk, WkFamily
from wkheap_vm.codecs.wk_4x4 import Wk4x4
from wkheap_vm.codecs.wk_direct import WkDirect
from wkheap_vm.codecs.wk_heap import WkHeap
from wkheap_vm.codecs.wkdm import Wkdm, WkdmClassic
from wkheap_vm.errors import InputError
from wkheap_vm.layout import WORD_BYTES
from wkheap_vm.support.integers import plain_int

__all__ = ["NAMES", "Codec", "get"]

_CODECS: dict[str, Callable[[int], Codec]] = {
    "wk": Wk,
    "wk-direct": WkDirect,
    "wk-4x4": Wk4x4,
    "wk-heap": WkHeap,
    "wkdm": Wkdm,
    "wkdm-classic": WkdmClassic,
    "none": Uncompressed,
    "zero-page": ZeroPage,
    "zero-word": ZeroWord,
}

NAMES = tuple(_CODECS)


def get(name: str, page_bytes: int = 512) -> Codec:
    """The codec of that name, for pages of that size. Raises `InputError` if there is none."""
    return _Facade(name, _create(name, plain_int(page_bytes)))


def bare_model(name: str, page_bytes: int) -> Codec:
    """`get` for the VM's cache misses. A model that can be compiled keeps to its types, so it goes bare."""
    model = _create(name, page_bytes)
    return model if isinstance(model, WkFamily | WkHeap) else _Facade(name, model)


def _create(name: str, page_bytes: int) -> Codec:
    if name not in _CODECS:
        raise InputError(f"there is no codec {name!r}: choose from {', '.join(NAMES)}")
    if not 0 < page_bytes <= MAX_PAGE_BYTES or page_bytes % WORD_BYTES:
        raise InputError(
            f"a page must be a whole number of 32-bit words, up to {MAX_PAGE_BYTES} bytes, not {page_bytes}"
        )
    return _CODECS[name](page_bytes)


class _Facade:
    """Hides that compiled code takes only exact types, from a caller or a codec, and cannot be pickled."""

    def __init__(self, name: str, model: Codec) -> None:
        self._name = name
        self._model = model
        self.page_bytes = model.page_bytes
        self.max_block_bytes = plain_int(model.max_block_bytes)
        self.compress_cycles = plain_int(model.compress_cycles)
        self.decompress_cycles = plain_int(model.decompress_cycles)

    def compress(self, page: Bytes) -> bytes:
        return _as_bytes(self._model.compress(_as_bytes(page)))

    def decompress(self, block: Bytes) -> bytes:
        return _as_bytes(self._model.decompress(_as_bytes(block)))

    def __reduce__(self) -> tuple[object, ...]:
        return get, (self._name, self.page_bytes)

    def __repr__(self) -> str:
        return f"codecs.get({self._name!r}, page_bytes={self.page_bytes})"


def _as_bytes(buffer: Bytes) -> bytes:
    return buffer if type(buffer) is bytes else memoryview(buffer).tobytes()
