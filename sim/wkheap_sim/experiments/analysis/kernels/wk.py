"""Kernels of the codecs with the paper's four symbols. They differ only in their dictionaries."""

from collections.abc import Callable

import numpy as np

from wkheap_sim.experiments.analysis.kernels.base import (
    Coded,
    Kernel,
    Small,
    Words,
    bits_of,
    match_levels,
    move_to_front,
    swap_into_slots,
)
from wkheap_vm.codecs import wk, wk_4x4
from wkheap_vm.codecs.wk_direct import WkDirect
from wkheap_vm.codecs.wk_sets import WkSets


def _kernel(differences: Callable[[Words], Words]) -> Kernel:
    """`differences` gives each word's exclusive or with the nearest entry that it meets."""

    def code(words: Words) -> Coded:
        tags = match_levels(words, differences(words), wk.LOW_BITS)
        return Coded.packed(tags, bits_of(tags, wk.SYMBOL_BITS))

    return Kernel(code)


def _from_list(words: Words) -> Words:
    entries = np.zeros((wk.LIST_WORDS, words.shape[1]), np.uint32)
    nearest = np.empty_like(words)
    for position, word in enumerate(words):
        differences = entries ^ word
        nearest[position] = differences.min(axis=0)
        move_to_front(entries, word, differences == 0, word != 0)
    return nearest


def _sets(words: Words, codec: type[WkSets]) -> tuple[Small, list[int]]:
    """Each word's set, and the word that each set starts with. Words that match when folded do unfolded."""
    hashes = words >> wk.LOW_BITS
    for shift in codec.hash_shifts:
        hashes ^= words >> shift
    count = 1 << codec.set_bits
    return hashes.astype(np.uint8) & np.uint8(count - 1), [number << wk.LOW_BITS for number in range(count)]


def _from_slots(words: Words) -> Words:
    return words ^ swap_into_slots(words, *_sets(words, WkDirect))


def _from_ways(words: Words) -> Words:
    sets, first_entries = _sets(words, wk_4x4.Wk4x4)
    numbers = np.arange(len(first_entries), dtype=np.uint8)[:, None]
    entries = np.empty((wk_4x4.WAYS, len(numbers), words.shape[1]), np.uint32)
    entries[:] = np.array(first_entries)[:, None]
    nearest = np.empty_like(words)
    for position, word in enumerate(words):
        # Entries that share a word's upper bits share its set, so it may be compared with all of them.
        differences = entries ^ word
        nearest[position] = differences.min(axis=(0, 1))
        move_to_front(entries, word, differences == 0, (sets[position] == numbers) & (word != 0))
    return nearest


WK = _kernel(_from_list)
DIRECT = _kernel(_from_slots)
FOUR_BY_FOUR = _kernel(_from_ways)
