"""The codecs and the page sizes of an analysis, from what the user typed."""

import re
from collections.abc import Iterable

from wkheap_sim.support.codec_names import Source, choose_codec, distinct_codecs
from wkheap_sim.support.sizes import parse_size, split_sizes
from wkheap_vm import codecs
from wkheap_vm.codecs import YARDSTICKS
from wkheap_vm.codecs.base import MAX_PAGE_BYTES
from wkheap_vm.errors import InputError

CODECS = (*codecs.NAMES, *YARDSTICKS)
DEFAULT_PAGE_SIZES = (512, 128, 256, 1024, 2048, 4096)
"""The main one comes first."""
MIN_PAGE_BYTES = 16


def choose_codecs(typed: Iterable[str | type] | str | type | None, source: Source) -> list[str]:
    """In the order given, each once. Empty if none was given."""
    if typed is None:
        return []
    names = []
    for given in typed if isinstance(typed, Iterable) and not isinstance(typed, str) else [typed]:
        is_text = isinstance(given, str) and not isinstance(given, codecs.Own)
        for each in (is_text and re.findall(r"[^,;\s]+", str(given))) or [given]:
            names.append(choose_codec(each, source, "codec", CODECS))
    return distinct_codecs(names)


def choose_page_sizes(typed: Iterable[int | str] | int | str | None) -> list[int]:
    """In the order given, each once. Empty if none was given."""
    if typed is None:
        return []
    listed = typed if isinstance(typed, Iterable) and not isinstance(typed, str) else [typed]
    sizes = []
    for text in map(str, listed):
        for item in split_sizes(text) or [text]:
            size = parse_size(item)
            if size & size - 1 or not MIN_PAGE_BYTES <= size <= MAX_PAGE_BYTES:
                fix = f"use a power of two from {MIN_PAGE_BYTES} to {MAX_PAGE_BYTES} bytes"
                raise InputError(f"the page size is {item}: {fix}")
            sizes.append(size)
    return list(dict.fromkeys(sizes))


def sizes_taken(codec: str, page_sizes: list[int]) -> list[int]:
    """The same sizes, unless the codec's format fixes its own."""
    if codec in YARDSTICKS:
        return page_sizes
    return list(dict.fromkeys(codecs.get(codec, size).page_bytes for size in page_sizes))
