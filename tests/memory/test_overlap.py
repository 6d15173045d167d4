"""Work that the engines do beside the program, the cache's other policies, and its shrinking."""

import pytest

from memory.harness import PAGE_WORDS, Machine, noise
from wkheap_vm import codecs
from wkheap_vm.memory.interface import HeapExhausted

WK = codecs.get("wk")


def stall_of(machine, action):
    before = machine.figures().stall_cycles
    action()
    return machine.figures().stall_cycles - before


@pytest.fixture
def two_stored_pages():
    machine = Machine(heap_bytes=16384, cache_pages=1, buffer_pages=0)
    for name in "ab":
        machine.new_array(name, list(range(124)))
    machine.memory.read(0, 1)
    machine.memory.read(PAGE_WORDS, 1)
    return machine


def test_a_load_waits_only_for_its_own_word(two_stored_pages):
    machine, memory = two_stored_pages, two_stored_pages.memory
    # The miss, an ALB hit, and the word at offset 10, which is out in the decompressor's 15th cycle.
    assert stall_of(machine, lambda: memory.load(10)) == 10 + 1 + 15
    assert stall_of(machine, lambda: memory.load(3)) == 0
    machine.clock_cycles += 20
    assert stall_of(machine, lambda: memory.load(50)) == 40 - 20
    assert memory.load(50) == 46
    machine.clock_cycles += 77
    assert stall_of(machine, lambda: memory.load(127)) == 0
    assert machine.figures().hidden_cycles == 20 + 77


@pytest.mark.parametrize(
    ("action", "own_cycles"),
    [
        (lambda memory: memory.read(0, 2), 0),
        (lambda memory: memory.store(4, 0), 1),
        (lambda memory: memory.read(PAGE_WORDS, 1), 10 + 1 + WK.decompress_cycles),
    ],
    ids=["bulk-read", "store", "next-miss"],
)
def test_all_else_waits_for_the_whole_page(two_stored_pages, action, own_cycles):
    machine = two_stored_pages
    machine.memory.load(10)
    # The next miss spends its own 10 cycles while it waits.
    waited = stall_of(machine, lambda: action(machine.memory)) + (10 if own_cycles > 10 else 0)
    assert waited == 117 + own_cycles


@pytest.mark.parametrize("gap_cycles", [0, 2000])
def test_compression_is_hidden_only_behind_time_that_passes(gap_cycles):
    figures = []
    for overlap in (False, True):
        # Nothing but the memory's own stalls and the gap takes any time.
        machine = Machine(
            heap_bytes=16384,
            cache_pages=1,
            buffer_pages=int(overlap),
            overlap_compression=overlap,
            **dict.fromkeys(("word_cycles", "allocate_cycles", "miss_cycles", "bank_wake_cycles"), 0),
        )
        for name in range(6):
            machine.new_array(name, [name] * 124)
            machine.clock_cycles += gap_cycles
        figures.append(machine.figures())
    waiting, overlapping = figures
    assert waiting.pages_compressed == overlapping.pages_compressed == 5 and waiting.hidden_cycles == 0
    assert overlapping.hidden_cycles == (5 if gap_cycles else 1) * WK.compress_cycles
    assert overlapping.stall_cycles + overlapping.hidden_cycles == waiting.stall_cycles


def test_a_page_on_its_way_out_is_read_only_once_it_is_stored():
    machine = Machine(heap_bytes=16384, cache_pages=2, buffer_pages=1, early_restart=False, word_cycles=0)
    machine.new_array("a", [1] * 124)
    machine.new_array("b", [2] * 124)
    machine.new_array("c", [3] * 124)
    assert stall_of(machine, lambda: machine.memory.load(0)) >= WK.compress_cycles + WK.decompress_cycles


@pytest.mark.parametrize(("replacement", "hits"), [("clock", False), ("fifo", False), ("random", True)])
def test_only_random_replacement_hits_in_a_loop_one_page_too_long(replacement, hits):
    machine = Machine(heap_bytes=16384, cache_pages=4, buffer_pages=0, replacement=replacement)
    for name in range(5):
        machine.new_array(name, [name] * 124)
    for _ in range(20):
        assert [machine.elements(name) for name in range(5)] == [[name] * 124 for name in range(5)]
    assert (machine.figures().cache_misses < 80) == hits


def test_the_cache_gives_way_to_the_heap_and_comes_back():
    held = {}
    for percent in (100, 25):
        machine = Machine(heap_bytes=32768, cache_pages=16, least_cache_percent=percent)
        with pytest.raises(HeapExhausted):
            for name in range(100):
                machine.new_array(name, noise(124, name))
        held[percent], figures = len(machine.held), machine.figures()
        assert figures.least_cache_pages == 16 * percent // 100 and figures.gc_early_count > 0
        assert sum(figures.footprint_parts.values()) == figures.footprint_bytes <= 32768
        assert all(machine.elements(name) == noise(124, name) for name in range(held[percent] - 1))
        machine.held.clear()
        machine.memory.collect()
        assert machine.memory.pager.cache.capacity_pages == 16
    assert held[25] - held[100] in (11, 12)


def test_a_collection_for_want_of_addresses_counts_as_early():
    machine = Machine(heap_bytes=16384, virtual_factor=1)
    for name in range(24):
        machine.new(name if name % 2 else None, PAGE_WORDS)
    machine.memory.collect()
    machine.held.clear()
    machine.new("wider than any hole", 8 * PAGE_WORDS)
    assert (machine.figures().gc_count, machine.figures().gc_early_count) == (2, 1)
