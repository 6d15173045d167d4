"""What the two memories promise alike."""

import itertools
import random
import tracemalloc

import pytest

from memory.harness import GROWING, NODE_CLASS, Machine, noise
from wkheap_vm.errors import SimulationError
from wkheap_vm.layout import HEAP_BASE, Kind, address_of, header, word_index
from wkheap_vm.memory.interface import HeapExhausted
from wkheap_vm.memory.verify import verify_heap


@pytest.fixture(
    params=[
        {"memory": "flat"},
        {},
        {"cache_pages": 1, "buffer_pages": 0},
        {"memory": "flat"} | GROWING,
        GROWING,
    ],
    ids=["flat", "compressed", "one-frame", "flat-growing", "growing"],
)
def build(request):
    return lambda **keys: Machine(**{"heap_bytes": 16384} | request.param | keys)


def fill(machine, make_elements):
    """Hold arrays until the heap is exhausted. Returns those that were finished."""
    arrays = {}
    with pytest.raises(HeapExhausted):
        for name in itertools.count():
            machine.new_array(name, make_elements(name))
            arrays[name] = make_elements(name)
    return arrays


def test_words_are_loaded_and_stored_as_objects(build):
    machine = build()
    memory, words = machine.memory, noise(1000)
    a, b = machine.new_array("a", words) + 4, machine.new("b", 1004) + 4
    for i in range(1000):
        memory.store_object(b + i, ~memory.load_object(a + i))
    assert machine.elements("b") == [~word for word in words]


def test_a_store_to_part_of_a_word_is_one_write(build):
    machine = build()
    index = machine.new_array("a", [0x11223344]) + 4
    machine.new_array("other", noise(2000))
    before = machine.figures()
    machine.memory.store_part(index, 0xAABBCCDD, 0b1010)
    after = machine.figures()
    assert (after.reads, after.writes) == (before.reads, before.writes + 1)
    assert machine.elements("a") == [0xAA22CC44 - (1 << 32)]


def test_allocation_costs_the_same(build):
    machine = build(allocate_cycles=7, word_cycles=3)
    sizes = [5, 9, 200, 1000, 6] * 20
    for size in sizes:
        machine.new(None, size)
    assert machine.figures().allocation_cycles == sum(7 + 3 * size for size in sizes)


def test_recycled_space_is_zero(build):
    machine = build()
    generator = random.Random(1)
    for step in range(1500):
        size = generator.choice([5, 6, 9, 17, 40, 131, 300])
        index = machine.new(step % 7 if step % 5 else 7 + step % 13, size)
        assert machine.memory.read(index + 2, size - 2) == [0, size - 4] + [0] * (size - 4)
        machine.memory.write(index + 4, [-1] * (size - 4))
    assert machine.figures().gc_count > 10


@pytest.mark.parametrize(
    "texture", [lambda seed: noise(12, seed), lambda seed: [0] * 12], ids=["noise", "zeros"]
)
@pytest.mark.parametrize("keep_every", [10_000, 4], ids=["drop-all", "drop-most"])
def test_a_handler_has_room_after_each_exhaustion(build, texture, keep_every):
    machine = build(verify_heap=False)
    machine.is_careful = True
    for _ in range(3):
        arrays = fill(machine, texture)
        for step in range(100):  # The handler builds its message, with everything else still held.
            machine.new_array(f"text {step % 6}", [0x00610062 + step] * 20)
        assert all(machine.elements(name) == elements for name, elements in arrays.items())
        machine.held = {name: machine.held[name] for name in list(arrays)[::keep_every]}
    assert machine.figures().footprint_bytes <= 16384


def test_one_huge_request_spends_nothing(build):
    counts = []
    for huge in (False, True):
        machine = build(verify_heap=False)
        if huge:
            with pytest.raises(HeapExhausted):
                machine.new("huge", 1 << 22)
        counts.append((machine.memory.free_bytes(), len(fill(machine, lambda seed: noise(12, seed)))))
    assert counts[0] == counts[1]


def test_large_arrays_fit_among_small_survivors(build):
    machine = build()
    for step in range(4000):
        machine.new_array(step if step % 40 == 0 else None, [step] * 4)
        if step % 400 == 399:
            machine.held.pop("large", None)
            machine.new_array("large", [step] * 2400)
            assert machine.elements("large") == [step] * 2400
    assert all(machine.elements(step) == [step] * 4 for step in range(0, 4000, 40))


@pytest.mark.parametrize("entries", [1, 4, 1000])
def test_marking_survives_the_overflow_of_its_stack(build, entries):
    machine = build(mark_stack_entries=entries, heap_bytes=65536, bank_bytes=32768)  # One collection.
    nodes = [machine.new(number, 5, Kind.INSTANCE) for number in range(1000)]
    random.Random(2).shuffle(nodes)
    for parent in range(399):  # A binary tree of 799 nodes, scattered over the heap.
        machine.memory.write(nodes[parent] + 3, [address_of(nodes[2 * parent + k]) for k in (1, 2)])
    wide = machine.new("wide", 104, Kind.REFERENCE_ARRAY)
    machine.memory.write(wide + 4, [address_of(node) for node in nodes[900:]])
    machine.held = {"tree": address_of(nodes[0]), "wide": address_of(wide)}
    machine.memory.collect()
    assert machine.figures().peak_live_bytes == 4 * (799 * 5 + 100 * 5 + 104)


def test_weak_references_to_the_dead_are_dropped(build):
    machine = build()
    machine.weak = [address_of(machine.new(name, 5)) for name in (None, "kept", None)]
    machine.memory.collect()
    assert machine.weak == [machine.held["kept"]]


def test_collect_every_allocation(build):
    machine = build(collect_every_allocation=True)
    for step in range(50):
        machine.new_array(step % 5, noise(step * 4, step))
    assert machine.figures().gc_count == 50
    assert all(machine.elements(step % 5) == noise(step * 4, step) for step in range(45, 50))


def test_verification_changes_no_figure(build):
    figures = []
    for verify in (False, True):
        machine = build(verify_heap=verify)
        for step in range(1000):
            machine.new_array(step * step % 61, noise(step % 30, step))
        figures.append(machine.figures())
    assert figures[0] == figures[1]
    assert figures[0].gc_count > 3


@pytest.mark.parametrize(
    ("offset", "word", "message"),
    [
        (0, 0, "has the header 0x0"),
        (0, header(Kind.INSTANCE, 1 << 20), "has the header"),
        (0, 5 << 8 | 0x80, "has the header"),
        (0, header(Kind.INSTANCE, 3), "too short"),
        (1, 12345, "unknown class"),
        (3, 16, "outside the heap"),
        (3, HEAP_BASE + (1 << 24), "outside the heap"),
    ],
)
def test_a_corrupt_object_is_a_simulation_error(build, offset, word, message):
    machine = build()
    machine.memory.store(machine.new("node", 5, Kind.INSTANCE) + offset, word)
    with pytest.raises(SimulationError, match=message):
        machine.memory.collect()


@pytest.mark.parametrize(
    ("used", "inner_reference", "message"),
    [
        ([1] * 10, False, "is dead but was kept"),
        ([1] * 4 + [0] * 6, False, "is live but was freed"),
        ([1] * 10, True, "overlaps another"),
    ],
)
def test_verification_catches_a_wrong_collector(used, inner_reference, message):
    machine = Machine()
    machine.held = {"node": address_of(0)}
    words = [header(Kind.INSTANCE, 5), NODE_CLASS, header(Kind.PRIMITIVE_ARRAY, 4)] + [0] * 7
    words[3] = address_of(2) if inner_reference else 0
    with pytest.raises(SimulationError, match=message):
        verify_heap(machine.layout, machine, words.__getitem__, bytearray(used), range(0))


def test_the_host_holds_only_what_has_been_in_use(build):
    tracemalloc.start()
    try:
        machine = build(heap_bytes=64 << 20)
        machine.new_array("a", noise(5000))
        machine.new(None, 100_000)
        machine.memory.collect()
        _, peak_bytes = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert machine.elements("a") == noise(5000)
    assert word_index(machine.held["a"]) == 0
    assert peak_bytes < 12 << 20
