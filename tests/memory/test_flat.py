"""The baseline's figures, worked by hand. Its heap starts after the 128 bytes of the mark stack."""

import pytest

import wkheap_sim
from memory.harness import Machine
from wkheap_vm.layout import Kind, address_of
from wkheap_vm.memory.interface import HeapExhausted


def flat(**keys):
    return Machine(**{"memory": "flat", "heap_bytes": 16384} | keys)


def test_allocation_figures():
    machine = flat()
    machine.new("a", 10)
    machine.new("b", 6)
    figures = machine.figures()
    assert (figures.allocated_bytes, figures.watermark_bytes) == (64, 64)
    assert figures.footprint_bytes == 128 + 64 + 1024
    assert figures.allocation_cycles == 2 * 10 + 16
    assert (figures.gc_cycles, figures.stall_cycles, figures.banks_peak_powered) == (0, 0, 1)
    assert machine.memory.free_bytes() == 16384 - 128 - 1024 - 64


def test_collection_cost():
    machine = flat()
    machine.new(None, 8)
    leaf = machine.new(None, 8)
    machine.memory.store(machine.new("node", 5, Kind.INSTANCE) + 3, address_of(leaf))
    machine.memory.collect()
    root, page_scan, objects, slots, mark_test = 1, 1 + 2, 2 * 3, 2, 1
    headers, hole = 3, 2
    figures = machine.figures()
    assert figures.gc_cycles == 2 * (root + page_scan + objects + slots + mark_test + headers + hole)
    assert figures.longest_pause_cycles == figures.gc_cycles
    assert figures.peak_live_bytes == 13 * 4


def test_it_holds_the_budget_less_stack_and_reserve_to_the_word():
    machine = flat()
    with pytest.raises(HeapExhausted, match=r"^Java heap space$"):
        machine.new("a", 4096 - 32 - 256 + 1)
    assert machine.new("a", 4096 - 32 - 256) == 0


def test_the_lowest_hole_that_fits_is_used_and_nothing_moves():
    machine = flat()
    for name, size in [(None, 10), ("a", 5), (None, 50), ("b", 5)]:
        machine.new(name, size)
    machine.memory.collect()
    assert [machine.new(None, size) for size in (50, 10, 6)] == [15, 0, 70]
    assert (machine.index("a"), machine.index("b")) == (10, 65)
    assert machine.figures().watermark_bytes == 76 * 4


def test_it_compacts_when_no_fragment_fits():
    machine = flat()
    for name in range(37):
        machine.new(None, 90)
        machine.new_array(name, [name] * 6)
    machine.weak = [machine.held[36]]
    assert machine.new("large", 1000) == 370
    assert [machine.index(name) for name in range(37)] == list(range(0, 370, 10))
    assert all(machine.elements(name) == [name] * 6 for name in range(37))
    assert machine.weak == [address_of(360)]
    assert machine.figures().gc_count == 1


def test_it_compacts_rather_than_collect_again_and_again_for_one_hole():
    machine = flat()
    machine.new(None, 40)
    for name in range(235):
        machine.new(name, 8)
        machine.new(None, 8)
    for _ in range(400):
        machine.new(None, 40)
    assert machine.figures().gc_count == 2 + 400 * 40 // (4096 - 32 - 256 - 235 * 8)


def test_unused_banks_are_off_and_leak_nothing():
    free = dict.fromkeys(("allocate_cycles", "word_cycles", "gc_word_cycles", "bank_wake_cycles"), 0)
    machine = flat(**free)
    machine.clock_cycles = 100
    machine.new(None, 2100)
    machine.new("in the third bank", 10)
    machine.clock_cycles = 300
    machine.memory.collect()
    machine.clock_cycles = 1000
    figures = machine.figures()
    bank_cycles = 1 * 100 + 3 * 200 + 2 * 700
    assert figures.powered_byte_cycles == 4096 * bank_cycles
    assert (figures.banks_total, figures.banks_peak_powered, figures.banks_mean_powered) == (4, 3, 2.1)


def test_a_bank_wakes_only_when_an_object_reaches_it():
    machine = flat()
    machine.new("a", 1024 - 32)
    assert machine.figures().stall_cycles == 0
    machine.new("b", 4)
    assert machine.figures().stall_cycles == 100


def test_a_short_last_bank_leaks_only_its_bytes():
    machine = flat(heap_bytes=7000, allocate_cycles=0, word_cycles=0, bank_wake_cycles=0)
    machine.new("a", 1200)
    machine.clock_cycles = 10
    assert machine.figures().powered_byte_cycles == 70_000


def test_the_page_size_does_not_touch_the_flat_heap():
    app = wkheap_sim.open_app("inventory")
    configs = (wkheap_sim.Config(memory="flat", heap_bytes=8192, page_bytes=size) for size in (128, 1024))
    small, large = (wkheap_sim.run(app, config).outcome for config in configs)
    assert small.memory.gc_count
    assert small == large
