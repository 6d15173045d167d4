"""The kernel of `wk-dense`. Which words enter the list depends on no match, so only `AGAIN` needs a loop."""

import numpy as np

from wkheap_sim.experiments.analysis.kernels.base import Coded, Flags, Kernel, Words, assign, bits_of
from wkheap_vm.codecs.wk_dense import forms
from wkheap_vm.codecs.wk_dense.forms import LIST_WORDS, Tag

_REACHES = sorted({field.reach for field in forms.FIELDS.values()} - {0})


def _search(words: Words, enters: Flags) -> tuple[dict[int, Words], Flags]:
    """For each reach, each word's exclusive or with the nearest listed word. And where `AGAIN` fits."""
    pages = np.arange(words.shape[1])
    entries = np.zeros((LIST_WORDS, len(pages)), np.uint32)
    repeated = np.zeros(len(pages), np.intp)
    nearest = {reach: np.empty_like(words) for reach in _REACHES}
    again = np.empty_like(enters)
    for index, word in enumerate(words):
        differences = entries ^ word
        for reach, found in nearest.items():
            found[index] = differences[:reach].min(axis=0)
        again[index] = enters[index] & (differences[repeated, pages] == 0)
        exact = np.flatnonzero(enters[index] & ~again[index] & (nearest[LIST_WORDS][index] == 0))
        repeated[exact] = differences[:, exact].argmin(axis=0)
        assign(entries[1:], entries[:-1], enters[index])
        assign(entries[0], word, enters[index])
    return nearest, again


def _code(words: Words) -> Coded:
    enters = words + np.uint32(1) > len(forms.TINY_WORDS)
    nearest, again = _search(words, enters)
    fits = {Tag.AGAIN: again, Tag.TINY: ~enters, Tag.WIDE: words & forms.WIDE_MASK == words}
    for tag, field in forms.FIELDS.items():
        fits[tag] = words & field.zero_mask == 0
        if field.reach:
            fits[tag] &= nearest[field.reach] & field.listed_mask == 0
    for tag, alphabet in forms.ALPHABETS.items():
        is_character = np.isin(np.arange(256), list(alphabet))
        is_pair = np.outer(is_character, is_character).ravel()
        fits[tag] = is_pair[words >> 16] & is_pair[words & 0xFFFF]
    tags = np.zeros(words.shape, np.uint8)
    for tag in reversed(Tag):
        assign(tags, np.array(tag, np.uint8), fits[tag])
    return Coded.packed(tags, bits_of(tags, forms.SYMBOL_BITS))


KERNEL = Kernel(
    _code,
    {
        "zero": [Tag.ZERO],
        "repeat": [Tag.AGAIN, Tag.EXACT],
        "number": [Tag.TINY, Tag.INT_6, Tag.INT_9, Tag.INT_14, Tag.UPPER_16, Tag.UPPER_24],
        "partial": [tag for tag, field in forms.FIELDS.items() if field.reach and field.stop],
        "text": [Tag.WIDE, *forms.ALPHABETS],
        "miss": [Tag.MISS],
    },
)
