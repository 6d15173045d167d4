"""Kernels of the codecs with the paper's four symbols. They differ only in their dictionaries."""

from collections.abc import Callable

import numpy as np

from wkheap_sim.analysis.kernels.base import (
    Coded,
    Kernel,
    Words,
    bits_of,
    match_levels,
    move_to_front,
    tag_names,
)
from wkheap_vm.codecs import wk


def _kernel(differences: Callable[[Words], Words]) -> Kernel:
    """`differences` gives each word's exclusive or with the nearest entry that it meets."""

    def code(words: Words) -> Coded:
        tags = match_levels(words, differences(words), wk.LOW_BITS)
        return Coded.packed(tags, bits_of(tags, wk.SYMBOL_BITS))

    return Kernel(tag_names(wk.Tag), code)


def _from_list(words: Words) -> Words:
    entries = np.zeros((wk.LIST_WORDS, words.shape[1]), np.uint32)
    nearest = np.empty_like(words)
    for position, word in enumerate(words):
        differences = entries ^ word
        nearest[position] = differences.min(axis=0)
        move_to_front(entries, word, differences == 0, word != 0)
    return nearest


WK = _kernel(_from_list)
