"""Page codecs as fast software models. One that has RTL gives the same bits as it."""

from collections.abc import Callable

from wkheap_vm.codecs.ablations import Uncompressed, ZeroPage, ZeroWord
from wkheap_vm.codecs.base import MAX_PAGE_BYTES, Codec
from wkheap_vm.codecs.wk import Wk
from wkheap_vm.codecs.wk_4x4 import Wk4x4
from wkheap_vm.codecs.wk_direct import WkDirect
from wkheap_vm.codecs.wk_heap import WkHeap
from wkheap_vm.codecs.wkdm import Wkdm, WkdmClassic
from wkheap_vm.errors import InputError
from wkheap_vm.layout import WORD_BYTES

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
    if name not in _CODECS:
        raise InputError(f"there is no codec {name!r}: choose from {', '.join(NAMES)}")
    if not 0 < page_bytes <= MAX_PAGE_BYTES or page_bytes % WORD_BYTES:
        raise InputError(
            f"a page must be a whole number of 32-bit words, up to {MAX_PAGE_BYTES} bytes, not {page_bytes}"
        )
    return _CODECS[name](page_bytes)
