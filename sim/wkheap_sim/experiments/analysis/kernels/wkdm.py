"""Kernels of the two WKdm formats."""

import numpy as np

from wkheap_sim.experiments.analysis.kernels.base import (
    WORD_BITS,
    Coded,
    Counts,
    Kernel,
    Small,
    Words,
    match_levels,
    swap_into_slots,
)
from wkheap_vm.codecs import wkdm
from wkheap_vm.layout import WORD_BYTES

_SYMBOL_BITS = np.array([2, 2 + 4, 2 + 4 + wkdm.LOW_BITS, 2 + WORD_BITS], np.uint8)
_NOT_ZERO = [wkdm.XNU.tags.index(tag) for tag in (wkdm.Tag.EXACT, wkdm.Tag.PARTIAL, wkdm.Tag.MISS)]
_SLOT_OF_KEY = np.array(wkdm.SLOT_OF_KEY, np.uint8)


def _tags(words: Words, first_entry: int) -> Small:
    slots = _SLOT_OF_KEY[(words >> wkdm.LOW_BITS).astype(np.uint8)]
    found = swap_into_slots(words, slots, [first_entry] * wkdm.SLOTS)
    return match_levels(words, words ^ found, wkdm.LOW_BITS)


def _misses_hits_partials(tags: Small) -> tuple[Counts, Counts, Counts]:
    exact, partials, misses = (np.count_nonzero(tags == place, axis=0) for place in _NOT_ZERO)
    return misses, exact + partials, partials


def _standard_bytes(header_words: int, misses: Counts, hits: Counts, partials: Counts) -> Counts:
    return WORD_BYTES * (header_words + wkdm.TAG_WORDS + misses + (hits + 7) // 8 + (partials + 2) // 3)


def _estimate_bytes(misses: Counts, hits: Counts, partials: Counts) -> Counts:
    return WORD_BYTES * misses + hits // 2 + partials * 1365 // 1024


def _classic(words: Words) -> Coded:
    tags = _tags(words, wkdm.WkdmClassic.first_entry)
    block_bytes = _standard_bytes(wkdm.WkdmClassic.header_words, *_misses_hits_partials(tags))
    return Coded(tags, _SYMBOL_BITS[tags], block_bytes)


def _xnu(words: Words) -> Coded:
    tags = _tags(words, wkdm.Wkdm.first_entry)
    counts = misses, hits, partials = _misses_hits_partials(tags)
    fixed_bytes = WORD_BYTES * (wkdm.Wkdm.header_words + wkdm.TAG_WORDS)
    early_bytes = _estimate_bytes(*_misses_hits_partials(tags[: wkdm.XNU_CHECKPOINT_WORDS]))
    standard_bytes = _standard_bytes(wkdm.Wkdm.header_words, *counts)
    sparse_bytes = len(wkdm.SPARSE_MARKER) + wkdm.SPARSE_RECORD.size * (misses + hits)
    record_bits = (words != 0) * np.uint8(8 * wkdm.SPARSE_RECORD.size)
    raw = wkdm.PAGE_BYTES, np.uint8(WORD_BITS)
    # The first rule that applies gives the block's length and each word's bits.
    rules = [
        ((words == words[0]).all(axis=0), len(wkdm.UNIFORM_MARKER) + WORD_BYTES, np.uint8(0)),
        (early_bytes > wkdm.XNU_CHECKPOINT_BYTES, *raw),
        (fixed_bytes + WORD_BYTES * misses >= wkdm.XNU_BUDGET_BYTES, *raw),
        (sparse_bytes <= fixed_bytes + _estimate_bytes(*counts), sparse_bytes, record_bits),
        (standard_bytes + (partials > 0) > wkdm.XNU_BUDGET_BYTES, *raw),
    ]
    applies, block_bytes, bits = zip(*rules, strict=True)
    return Coded(
        tags, np.select(applies, bits, _SYMBOL_BITS[tags]), np.select(applies, block_bytes, standard_bytes)
    )


CLASSIC = Kernel(_classic)
XNU = Kernel(_xnu)
