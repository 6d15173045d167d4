"""Kernels of the codecs that do only part of the job."""

import numpy as np

from wkheap_sim.experiments.analysis.kernels.base import WORD_BITS, Coded, Kernel, Words


def _none(words: Words) -> Coded:
    return Coded.packed(np.zeros(words.shape, np.uint8), np.full(words.shape, WORD_BITS, np.uint8))


def _zero_page(words: Words) -> Coded:
    kept = np.broadcast_to(np.any(words, axis=0), words.shape).astype(np.uint8)
    return Coded.packed(kept, kept * np.uint8(WORD_BITS))


def _zero_word(words: Words) -> Coded:
    kept = (words != 0).astype(np.uint8)
    return Coded.packed(kept, kept * np.uint8(WORD_BITS) + np.uint8(1))


NONE = Kernel(_none)
ZERO_PAGE = Kernel(_zero_page)
ZERO_WORD = Kernel(_zero_word)
