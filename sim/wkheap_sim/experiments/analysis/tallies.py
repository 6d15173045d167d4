"""Running totals over batches of pages: of the blocks, the tags and the classes."""

import numpy as np
from numpy.typing import NDArray

from wkheap_sim.experiments.analysis.kernels.base import Counts, Flags, Small
from wkheap_sim.experiments.analysis.rows import Cost
from wkheap_sim.heaps import Objects
from wkheap_vm.codecs import Codec
from wkheap_vm.config import page_table_bytes

NO_OBJECT = "(no object)"

_STEP_OBJECTS = 1 << 18
"""Bounds the memory when one batch is a sample from all over a large heap."""


class BlockTally:
    def __init__(self, page_bytes: int, granule_bytes: int, drops_zero_pages: bool) -> None:
        self._page_bytes = page_bytes
        self._granule_bytes = granule_bytes
        self._drops_zero_pages = drops_zero_pages
        self._stored_bytes = 0
        self.pages = self.zero_pages = self.raw_pages = self.payload_bytes = 0

    def add(self, block_bytes: Counts, is_zero: Flags) -> None:
        payload_bytes = np.minimum(block_bytes, self._page_bytes)
        # A block that would save less than a granule is stored raw, which rounding up gives as well.
        stored_bytes = payload_bytes + -payload_bytes % self._granule_bytes
        if self._drops_zero_pages:
            stored_bytes[is_zero] = 0
        self.pages += len(block_bytes)
        self.zero_pages += int(is_zero.sum())
        self.raw_pages += int((payload_bytes == self._page_bytes).sum())
        self.payload_bytes += int(payload_bytes.sum())
        self._stored_bytes += int(stored_bytes.sum())

    @property
    def all_in_bytes(self) -> int:
        return self._stored_bytes + page_table_bytes(self.pages, self._page_bytes)


class TagTally:
    def __init__(self, codec: Codec) -> None:
        self._codec = codec
        self._words = np.zeros((len(codec.tags), 256), np.int64)
        """By tag and by length in bits."""

    def add(self, tags: Small, bits: Small) -> None:
        pairs = tags.astype(np.uint16) << 8 | bits
        self._words += np.bincount(pairs.ravel(), minlength=self._words.size).reshape(self._words.shape)

    def costs(self) -> tuple[Cost, ...]:
        return tuple(self._cost(name, [tag]) for tag, name in enumerate(self._codec.tag_names))

    def family_costs(self) -> tuple[Cost, ...]:
        return tuple(self._cost(name, list(tags)) for name, tags in self._codec.kernel.families.items())

    def _cost(self, name: str, tags: list[int]) -> Cost:
        by_length = self._words[tags].sum(axis=0)
        return Cost(name, int(by_length.sum()), int(by_length @ np.arange(len(by_length))))


class ClassTally:
    """Classes of one name, as from several loaders, count as one."""

    def __init__(self, objects: Objects) -> None:
        self._objects = objects
        numbers = {name: n for n, name in enumerate(dict.fromkeys((NO_OBJECT, *objects.class_names)))}
        self._names = list(numbers)
        self._number_of_class = np.array([numbers[name] for name in objects.class_names], np.intp)
        self._totals = np.zeros((3, len(numbers)), np.int64)
        """The words, the bits and the objects."""

    def add(self, indices: NDArray[np.uint32], bits: Small) -> None:
        """Count the words at those indices of the image, which ascend, with the bits of each."""
        objects = self._objects
        bits_before = np.zeros(len(bits) + 1, np.int64)
        np.cumsum(bits, out=bits_before[1:])
        sums = np.zeros_like(self._totals)
        first, end = np.searchsorted(objects.starts, indices[[0, -1]], "right")
        for at in range(max(first - 1, 0), end, _STEP_OBJECTS):
            near = slice(at, min(at + _STEP_OBJECTS, end))
            starts = objects.starts[near]
            begins = np.searchsorted(indices, starts)
            ends = np.searchsorted(indices, starts + objects.sizes[near])
            numbers = self._number_of_class[objects.classes[near]]
            amounts = (ends - begins, bits_before[ends] - bits_before[begins], indices[begins] == starts)
            sums += np.array([np.bincount(numbers, each, len(self._names)) for each in amounts], np.int64)
        sums[:2, 0] += (len(bits), bits_before[-1]) - sums[:2].sum(axis=1)  # The rest is in no object.
        self._totals += sums

    def costs(self) -> tuple[Cost, ...]:
        costs = (cost for cost in map(Cost, self._names, *self._totals.tolist()) if cost.words)
        return tuple(sorted(costs, key=lambda cost: (-cost.bits, cost.name)))
