"""The granule allocator and the banks on their own."""

import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wkheap_vm.config import Config
from wkheap_vm.errors import SimulationError
from wkheap_vm.memory.banks import Banks
from wkheap_vm.memory.granules import Granules
from wkheap_vm.memory.meter import Meter

LARGEST = 8


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(-5, LARGEST), st.integers(0, 99)), min_size=30, max_size=120))
def test_granules_are_a_best_fit_with_merged_holes(steps):
    granules, blocks = Granules(LARGEST), []
    for size, which in steps:
        if size > 0:
            edges = itertools.pairwise([(0, 0), *sorted(blocks)])
            holes = {sum(left): min(right[0] - sum(left), LARGEST) for left, right in edges}
            fitting = {start: hole for start, hole in holes.items() if hole >= size}
            best = [start for start, hole in fitting.items() if hole == min(fitting.values())]
            allowed = best or [granules.extent]
            assert granules.has_hole(size) == bool(best)
            blocks.append((granules.take(size), size))
            assert blocks[-1][0] in allowed
        elif blocks:
            granules.give_back(*blocks.pop(which % len(blocks)))
        assert granules.extent == max(map(sum, blocks), default=0)
        assert granules.used == sum(size for _, size in blocks)


def test_a_bank_that_is_off_loses_its_contents_and_cannot_be_read():
    config = Config(heap_bytes=16384)
    meter = Meter(config, lambda: 0)
    banks = Banks(config, meter)
    banks.cover(5000, 100)
    banks.write(4094, b"abcd")
    banks.cover(4096, 100)
    with pytest.raises(SimulationError, match="bank 1, which is powered off"):
        banks.read(4094, 4)
    assert meter.cycles == 0
    banks.cover(5000, 100)
    assert banks.read(4094, 4) == b"ab\0\0"
    assert meter.cycles == config.bank_wake_cycles
