"""The compressed heap's mechanisms, one at a time. An array of 128 words fills a page exactly."""

import itertools
import struct

import pytest

from memory.harness import PAGE_WORDS, Machine, RecordingHardware, noise
from wkheap_vm import codecs
from wkheap_vm.codecs.base import ALL_LIVE
from wkheap_vm.errors import SimulationError
from wkheap_vm.layout import Kind, address_of
from wkheap_vm.memory.interface import HeapExhausted, StoreFailed

WK = codecs.get("wk")


def one_frame(**keys):
    """Its program waits for all of the engines' work. test_overlap.py has the other case."""
    waits = {"early_restart": False, "overlap_compression": False}
    return Machine(**{"heap_bytes": 16384, "cache_pages": 1, "buffer_pages": 0} | waits | keys)


def evict(machine):
    """Push the cached page out of a one-frame cache, with a page of its own."""
    if "other" not in machine.held:
        machine.new("other", PAGE_WORDS)
    machine.memory.load(machine.index("other"))


def collect_with_page_0_in_the_store(machine):
    evict(machine)
    machine.memory.load(0)  # Marking starts with the cached page, and so ends on the other.
    machine.memory.collect()


def stored_page(machine, page):
    return list(struct.unpack("<128i", WK.decompress(machine.memory.pager.store.peek(page))))


def test_figures_by_hand():
    machine = one_frame()
    fixed = machine.config.fixed_bytes
    machine.new("a", PAGE_WORDS)
    figures = machine.figures()
    assert figures.watermark_bytes == 512
    assert figures.footprint_bytes == fixed + 21 + 512 + 1024  # 163 bits of table, mask and flags.
    assert figures.allocation_cycles == 10 + 128
    assert figures.stall_cycles == (stall := 4 + 4 + 10)  # Searching the bitmap, setting it, and the miss.
    assert figures.banks_peak_powered == 1

    # Two misses, a partial match and 125 zeros are 334 bits: three granules, or 12 words.
    write_back = WK.compress_cycles + 20 + 12 + 1
    machine.new("b", PAGE_WORDS)
    figures = machine.figures()
    assert figures.watermark_bytes == 48 + 512
    assert figures.footprint_bytes == fixed + 41 + 48 + 512 + 1024
    assert figures.stall_cycles == (stall := stall + 8 + 4 + 10 + write_back + 100)
    assert figures.banks_peak_powered == 2

    machine.memory.load(0)
    figures = machine.figures()
    assert figures.stall_cycles == stall + (miss := 10 + write_back + 1 + WK.decompress_cycles)
    assert figures.longest_pause_cycles == miss
    assert (figures.cache_misses, figures.pages_compressed, figures.pages_decompressed) == (3, 2, 1)
    assert figures.engine_cycles == 2 * WK.compress_cycles + WK.decompress_cycles
    assert (figures.alb_hits, figures.alb_misses) == (1, 0)


def test_the_delayed_buffer_answers_before_the_store():
    machine = one_frame(buffer_pages=2)
    for name in range(3):
        machine.new_array(name, [name] * 124)
    assert [machine.elements(name) for name in range(3)] == [[name] * 124 for name in range(3)]
    figures = machine.figures()
    assert (figures.buffer_hits, figures.pages_compressed, figures.alb_hits + figures.alb_misses) == (3, 0, 0)
    machine.new(3, PAGE_WORDS)
    assert machine.figures().pages_compressed == 1


def test_clock_gives_a_referenced_page_a_second_chance_for_free():
    machine = one_frame(cache_pages=3)
    for name in range(4):  # The fourth clears every reference bit and takes the first one's frame.
        machine.new(name, PAGE_WORDS)
    before = machine.figures()
    machine.memory.load(machine.index(1))
    assert machine.figures() == before
    machine.new(4, PAGE_WORDS)
    assert set(machine.memory.pager.cache.frames) == {1, 3, 4}


def test_pages_turn_from_zeros_to_noise_and_back():
    machine = one_frame()
    store = machine.memory.pager.store
    start = machine.new("a", 17 * PAGE_WORDS) + PAGE_WORDS
    for seed in range(3):
        evict(machine)
        assert [store.block_bytes(page) for page in range(1, 17)] == [0] * 16
        assert machine.elements("a") == [0] * (17 * PAGE_WORDS - 4)
        machine.memory.write(start, noise(16 * PAGE_WORDS, seed))
        evict(machine)
        assert [store.block_bytes(page) for page in range(1, 17)] == [512] * 16
        decompressed = machine.figures().pages_decompressed
        assert machine.memory.read(start, 16 * PAGE_WORDS) == noise(16 * PAGE_WORDS, seed)
        assert machine.figures().pages_decompressed == decompressed  # Raw pages pass the engine by.
        machine.memory.write(start, [0] * 16 * PAGE_WORDS)


def test_stores_use_every_reserve_before_one_fails():
    machine = one_frame()
    start = machine.new("a", 10_000) + 4
    words = noise(9996)
    with pytest.raises(StoreFailed):
        for stored, word in enumerate(words):
            machine.memory.store(start + stored, word)
    assert stored * 4 > 16384 - machine.config.fixed_bytes - 79 * 21 - 512 - 16
    assert machine.elements("a") == words[:stored] + [0] * (9996 - stored)
    assert machine.figures().footprint_bytes <= 16384


def test_stores_that_have_drawn_on_the_reserve_do_not_collect_for_each_page():
    machine = one_frame()
    start = machine.new("a", 10_000)
    page = 1
    while machine.memory.pager.room_bytes >= 0:
        machine.memory.write(start + page * PAGE_WORDS, noise(PAGE_WORDS, page))
        page += 1
    collections = machine.figures().gc_count
    for step in range(100):
        machine.memory.store(start + (1 + step % 5) * PAGE_WORDS, step)
    assert machine.figures().gc_count == collections


def test_allocations_leave_room_for_stores_after_every_error():
    machine = one_frame(verify_heap=False)
    machine.is_careful = True
    zeros = machine.new("zeros", 3 * PAGE_WORDS)
    names = itertools.count()
    for _ in range(4):
        with pytest.raises(HeapExhausted):
            for name in names:
                machine.new_array(name, noise(12, name))
    machine.memory.write(zeros + PAGE_WORDS, noise(2 * PAGE_WORDS))
    assert machine.elements("zeros")[-2 * PAGE_WORDS :] == noise(2 * PAGE_WORDS)


@pytest.mark.parametrize("words", [200, 700, 1500])
def test_a_program_that_handles_exhaustion_gets_no_array_that_it_cannot_fill(words):
    machine = one_frame(verify_heap=False)
    machine.is_careful = True
    with pytest.raises(HeapExhausted):
        for name in itertools.count():
            machine.new_array(name, noise(words, name))
    assert (name + 1) * words * 4 > 10_000


def test_nor_one_of_several_that_it_fills_later():
    machine = one_frame(verify_heap=False)
    machine.is_careful = True
    with pytest.raises(HeapExhausted):
        for lot in itertools.count():
            for start in [machine.new((lot, each), 304) for each in range(3)]:
                machine.memory.write(start + 4, noise(300, start))


def test_even_such_a_program_gets_an_array_that_is_larger_than_the_sram():
    machine = one_frame()
    machine.is_careful = True
    for name in range(8):
        machine.new_array(name, noise(200, name))
    machine.new("zeros", 10_000)
    assert machine.elements("zeros") == [0] * 9996


def test_the_cache_gives_way_rather_than_collect_again_and_again():
    """So that no heap is much slower than a smaller one."""
    collections = []
    for heap_bytes in range(20 * 1024, 24 * 1024, 512):
        machine = Machine(heap_bytes=heap_bytes, verify_heap=False, page_bytes=256, cache_pages=12)
        for name in range(160):
            machine.new_array(name, noise(20, name))
        for step in range(1500):
            machine.new_array(None, noise(8, step))
        collections.append(machine.figures().gc_count)
    assert all(larger < 1.5 * smaller for smaller, larger in itertools.pairwise(collections)), collections


def test_live_data_may_exceed_the_sram():
    machine = Machine(heap_bytes=32768, verify_heap=False)
    for name in range(1000):
        machine.new_array(name, [name, 0, 0, 1] * 4)
    assert all(machine.elements(name) == [name, 0, 0, 1] * 4 for name in range(1000))
    assert machine.figures().allocated_bytes == 80_000
    assert machine.figures().footprint_bytes <= 32768


def test_the_end_of_the_virtual_space_is_named():
    machine = one_frame(virtual_factor=2)
    with pytest.raises(HeapExhausted, match="virtual address space is exhausted"):
        for name in itertools.count():
            machine.new(name, 256)
    assert name == 31  # 32 KiB less the reserve.


def test_passed_over_holes_are_used_before_the_virtual_space_gives_out():
    machine = one_frame(virtual_factor=1, emergency_bytes=0)
    for name in range(512):
        machine.new(name, 8)
    for name in range(0, 512, 16):
        del machine.held[name]
    assert sorted(machine.new(name, 8) for name in range(0, 512, 16)) == list(range(0, 4096, 128))


def collections_at(machine, keep):
    steps = []
    for step in range(5000):
        before = machine.figures().gc_count
        machine.new(step if keep else None, 8)
        steps += [step] * (machine.figures().gc_count - before)
    return steps


def test_it_collects_when_the_flat_heap_does():
    flat_objects = (32768 - 128 - 1024) // 32
    for memory in ("flat", "compressed"):
        machine = Machine(memory=memory, heap_bytes=32768)
        assert collections_at(machine, keep=False) == list(range(flat_objects, 5000, flat_objects))


def test_beyond_the_flat_heap_the_threshold_is_one_and_a_half_times_the_live_data():
    machine = Machine(heap_bytes=65536, verify_heap=False)
    assert collections_at(machine, keep=True) == [2012, 2013 * 3 // 2, 3020 * 3 // 2]


@pytest.mark.parametrize("live_objects", [1400, 1900, 2011, 2012, 2100])
def test_it_does_not_follow_a_flat_heap_that_is_nearly_full(live_objects):
    machine = Machine(heap_bytes=65536, verify_heap=False)
    for name in range(live_objects):
        machine.new(name, 8)
    assert min(b - a for a, b in itertools.pairwise(collections_at(machine, keep=False))) >= live_objects // 2


def half_dead_page(**keys):
    """Page 0 is in the store, and its upper half has just died."""
    machine = one_frame(**keys)
    machine.new_array("live", [5] * 60)
    machine.new_array(None, noise(60))
    collect_with_page_0_in_the_store(machine)
    return machine


def test_the_sweep_waits_until_the_page_passes_through_the_engines():
    machine = half_dead_page()
    hardware, store = machine.hardware, machine.memory.pager.store
    assert set(hardware.compress_masks + hardware.decompress_masks) == {ALL_LIVE}
    assert stored_page(machine, 0)[68:] == noise(60)
    before_bytes = store.block_bytes(0)
    assert machine.memory.read(64, 64) == [0] * 64
    assert hardware.decompress_masks[-1] == (1 << 64) - 1
    evict(machine)
    assert stored_page(machine, 0)[60:] == [5] * 4 + [0] * 64
    assert store.block_bytes(0) < before_bytes - 200


def test_the_compressor_sweeps_a_page_that_was_cached_at_the_collection():
    machine = one_frame()
    machine.new_array("live", [5] * 60)
    machine.new_array(None, noise(60))
    machine.memory.collect()
    machine.new("a", 32)  # It lies in the dead half, which must not show through.
    assert machine.elements("a") == [0] * 28
    machine.new("b", 400)  # This takes the rest of the page, and dies.
    del machine.held["b"]
    machine.memory.write(100, noise(28))
    machine.memory.collect()
    assert len(list(machine.memory.pager.clean_cache(keep_dirty=0))) == 1
    assert machine.hardware.compress_masks[-1] == (1 << 96) - 1
    assert stored_page(machine, 0)[68:] == [0] * 60


def test_no_mask_applies_to_space_allocated_since():
    machine = half_dead_page()
    for name in range(4):
        assert machine.new_array(name, [name + 1] * 6) == 64 + 10 * name
        evict(machine)
    assert [machine.elements(name) for name in range(4)] == [[name + 1] * 6 for name in range(4)]


def test_no_mask_applies_while_marking():
    machine = half_dead_page()
    machine.hardware.decompress_masks.clear()
    machine.memory.collect()
    assert machine.hardware.decompress_masks == [ALL_LIVE]
    assert machine.elements("live") == [5] * 60


def test_a_sweep_that_would_enlarge_the_block_keeps_the_old_one():
    machine = one_frame(granule_bytes=8)
    shared = noise(8, 1)
    machine.new_array("first", shared + noise(4, 2))
    dead = machine.new_array(None, shared + [0] * 4)  # It keeps the shared words in the dictionary.
    machine.new_array("last", noise(4, 3) + shared + [0] * 80)
    collect_with_page_0_in_the_store(machine)
    store = machine.memory.pager.store
    old = store.peek(0)
    compressed = machine.figures().pages_compressed
    for _ in range(2):
        swept = machine.memory.read(0, PAGE_WORDS)
        assert swept[dead : dead + 16] == [0] * 16
        assert len(WK.compress(struct.pack("<128i", *swept))) > store.block_bytes(0)
        evict(machine)
        assert store.peek(0) == old
    assert machine.figures().pages_compressed == compressed + 1  # It was tried, and only once.


def test_pending_sweeps_are_forced_before_giving_up():
    machine = one_frame(verify_heap=False)
    for name in range(22):
        machine.new(name, 8)
        machine.new_array(f"doomed {name}", noise(116, name))
    start = machine.new("zeros", 2504) + 4
    machine.held = {name: address for name, address in machine.held.items() if "doomed" not in str(name)}
    collections = machine.figures().gc_count
    machine.memory.write(start, noise(2500))  # No page is wholly dead, and none is visited again.
    assert machine.elements("zeros") == noise(2500)
    assert machine.figures().gc_count == collections + 1


def test_marking_dirties_nothing_and_fetches_each_page_of_a_scattered_array_once():
    machine = one_frame(heap_bytes=65536)
    nodes = [machine.new(number, 8, Kind.INSTANCE) for number in range(320)]
    index = machine.new("array", 324, Kind.REFERENCE_ARRAY)
    machine.memory.write(index + 4, [address_of(nodes[number * 17 % 320]) for number in range(320)])
    machine.held = {"array": machine.held["array"]}
    machine.memory.load(0)
    before = machine.figures()
    machine.memory.collect()
    after = machine.figures()
    assert after.pages_compressed == before.pages_compressed
    assert after.pages_decompressed - before.pages_decompressed == 23
    assert after.gc_cycles > 23 * WK.decompress_cycles
    assert after.stall_cycles == before.stall_cycles


def test_dead_pages_go_at_once_and_repacking_switches_banks_off():
    machine = one_frame(heap_bytes=32768)
    for name in range(41):
        machine.new_array(name, noise(124, name))
    machine.memory.load(0)
    machine.held = {40: machine.held[40]}
    machine.hardware.invalidated.clear()
    machine.memory.collect()
    store = machine.memory.pager.store
    assert (store.extent_bytes, store.repacks) == (512, 1)
    assert machine.hardware.invalidated == list(range(41))  # Forty blocks freed, and one moved.
    before = machine.figures()
    machine.clock_cycles += 1000
    assert before.banks_peak_powered == 7
    assert machine.figures().powered_byte_cycles - before.powered_byte_cycles == 2 * 4096 * 1000
    machine.new("new", PAGE_WORDS)
    assert machine.elements(40) == noise(124, 40)


def test_the_table_and_the_masks_follow_the_pages_in_use():
    machine = one_frame()
    store = machine.memory.pager.store
    machine.new("a", 80 * PAGE_WORDS)
    assert store.overhead_bytes == machine.config.fixed_bytes + 80 * (32 + 128 + 3) // 8
    machine.held.clear()
    machine.memory.collect()
    assert store.overhead_bytes == machine.config.fixed_bytes


def read_back_through(method, damage):
    def faulty(self, *arguments):
        return damage(getattr(RecordingHardware, method)(self, *arguments))

    machine = one_frame(hardware_type=type("Faulty", (RecordingHardware,), {method: faulty}))
    machine.new_array("a", [5] * 124)
    evict(machine)
    return machine.elements("a")


def test_the_program_reads_what_the_hardware_answers():
    assert read_back_through("decompress", lambda r: r._replace(data=r.data[:-4] + b"\7\0\0\0"))[-2:] == [
        5,
        7,
    ]
    assert read_back_through("lookup", lambda r: r._replace(entry=0)) == []


@pytest.mark.parametrize(
    ("method", "damage", "message"),
    [
        ("compress", lambda r: r._replace(data=r.data[:-9]), "corrupt: .* truncated"),
        ("compress", lambda r: r._replace(data=b""), "empty block"),
        ("decompress", lambda r: r._replace(data=r.data[4:]), "508 bytes"),
        ("lookup", lambda r: r._replace(entry=r.entry | 1 << 18), "bank 2, which is powered off"),
    ],
)
def test_faulty_hardware_is_a_simulation_error(method, damage, message):
    with pytest.raises(SimulationError, match=message):
        read_back_through(method, damage)


def test_a_store_that_changes_nothing_leaves_the_page_clean():
    machine = one_frame()
    index = machine.new_array("a", [5] * 124) + 4
    evict(machine)
    machine.memory.load(index)
    before = machine.figures()
    machine.memory.store(index, 5)
    assert machine.figures().stall_cycles == before.stall_cycles + 1
    evict(machine)
    assert machine.figures().pages_compressed == before.pages_compressed
    machine.memory.store(index, 6)
    evict(machine)
    assert machine.figures().pages_compressed == before.pages_compressed + 1
    assert machine.elements("a") == [6] + [5] * 123
