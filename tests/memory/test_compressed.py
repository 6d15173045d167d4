"""The compressed heap's mechanisms, one at a time. An array of 128 words fills a page exactly."""

import itertools
import struct

import pytest

from memory.harness import PAGE_WORDS, Machine, noise
from wkheap_vm import codecs
from wkheap_vm.controller.codes import MASKS, Command, Register
from wkheap_vm.controller.watching import MORE, REGISTER, WRITE
from wkheap_vm.errors import SimulationError
from wkheap_vm.layout import Kind, address_of
from wkheap_vm.memory import create_memory
from wkheap_vm.memory.interface import HeapExhausted, StoreFailed

WK = codecs.get("wk")


def one_frame(**keys):
    """Its program waits for all of the engines' work."""
    waits = {"early_restart": False, "overlap_compression": False}
    return Machine(**{"heap_bytes": 16384, "cache_pages": 1, "buffer_pages": 0} | waits | keys)


def evict(machine):
    """Push the cached page out of a one-frame cache, with a page of its own."""
    if "other" not in machine.held:
        machine.new("other", PAGE_WORDS)
    machine.memory.load(machine.index("other"))


def collect_with_page_0_in_the_store(machine):
    evict(machine)
    machine.memory.collect()
    evict(machine)


def block_of(machine, page):
    machine.register(Register.FRAMES)  # That waits for a write-back.
    return machine.memory.controller.pager.store.blocks[page] or b""


def stored_page(machine, page):
    return list(struct.unpack("<128i", WK.decompress(block_of(machine, page))))


class Log(list):
    def transfer(self, kind, address, word, select, idle, stall):
        self.append((kind, address, word, idle))


def logged(**keys):
    machine, log = Machine(**{"heap_bytes": 16384} | keys), Log()
    machine.memory = create_memory(machine.config, machine, log)
    return machine, log


def commands_in(log):
    """Each with its page and its operand."""
    written = [(address, word) for kind, address, word, _ in log if kind == REGISTER | WRITE]
    return [
        (Command(word >> 28), word & 0xFFFF, operand)
        for (_, operand), (address, word) in itertools.pairwise(written)
        if address == Register.COMMAND
    ]


def test_start_up_gives_the_budget_first_and_then_the_sizes():
    machine, log = logged(cache_pages=5, buffer_pages=3)
    written = [(address, word) for kind, address, word, _ in log if kind & WRITE]
    assert written[:5] == [
        (Register.BUDGET_BYTES, 16384 - 128 - 64),
        (Register.MOST_FRAMES, 8),
        (Register.LEAST_FRAMES, 8),
        (Register.WAITING_FRAMES, 2),
        (Register.LOW_ROOM_BYTES, 1024),
    ]
    assert machine.register(Register.RESERVED_BYTES) == 1024


def test_an_allocation_sets_its_masks_first_and_is_one_burst():
    machine, log = logged()
    machine.new("a", 6)
    assert [address for kind, address, _, _ in log[-10:-6]] == [MASKS + number for number in range(4)]
    del log[:]
    machine.clock_cycles += 500
    machine.new("b", 5)
    assert [kind for kind, _, _, _ in log] == [WRITE | MORE] * 4 + [WRITE]
    assert [(address, word) for _, address, word, _ in log[2:]] == [(8, 0), (9, 1), (10, 0)]
    # The program's time and the first allocation's own cycles, but not its six writes.
    assert [idle for _, _, _, idle in log] == [500 + 10, 0, 0, 0, 0]


def test_every_wait_is_booked_once():
    """With software's own work free, the controller's stalls are all that is left."""
    machine = Machine(heap_bytes=8192, cache_pages=2, word_cycles=0, gc_word_cycles=0)
    with pytest.raises(HeapExhausted):
        for step in itertools.count():
            machine.new_array(step if step % 3 else None, noise(12, step))
    figures = machine.figures()
    assert figures.gc_cycles > 0 and figures.stall_cycles > 0
    assert figures.gc_cycles + figures.stall_cycles == machine.memory.controller.stall_cycles


def test_the_footprint_by_hand():
    machine = one_frame()
    machine.new("a", PAGE_WORDS)
    figures = machine.figures()
    assert figures.watermark_bytes == 512
    assert figures.footprint_parts == {
        "heap": 0,
        "reservations": 512 + 1024,
        "cache_and_buffer": 2 * (512 + 4),
        "table_and_masks": 4 + 16 + 4,  # An entry, a mask and a word of flags.
        "other": machine.config.side_bytes + 128 + 64,
    }
    assert (figures.reads, figures.writes) == (0, PAGE_WORDS)


def test_a_hit_adds_nothing_and_a_miss_is_a_pause():
    machine = one_frame()
    machine.new_array("a", [5] * 124)
    evict(machine)
    before = machine.figures()
    machine.memory.load(0)
    missed = machine.figures()
    assert missed.longest_pause_cycles == missed.stall_cycles - before.stall_cycles
    assert missed.longest_pause_cycles > WK.compress_cycles + WK.decompress_cycles
    machine.memory.read(1, 100)
    assert machine.figures().stall_cycles == missed.stall_cycles


def test_a_write_back_hides_only_behind_time_that_passes():
    stalls = []
    for gap_cycles in (0, 2000):
        machine = Machine(heap_bytes=16384, cache_pages=1, buffer_pages=1)
        for name in range(6):
            machine.new_array(name, [name] * 124)
            machine.clock_cycles += gap_cycles
        figures = machine.figures()
        stalls.append(figures.stall_cycles)
    assert stalls[0] - stalls[1] > 4 * (WK.compress_cycles - 20)
    assert figures.hidden_cycles > 5 * WK.compress_cycles


def test_pages_turn_from_zeros_to_noise_and_back():
    machine = one_frame()
    start = machine.new("a", 17 * PAGE_WORDS) + PAGE_WORDS
    for seed in range(3):
        evict(machine)
        assert [len(block_of(machine, page)) for page in range(1, 17)] == [0] * 16
        assert machine.elements("a") == [0] * (17 * PAGE_WORDS - 4)
        machine.memory.write(start, noise(16 * PAGE_WORDS, seed))
        evict(machine)
        assert [len(block_of(machine, page)) for page in range(1, 17)] == [512] * 16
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
    assert stored * 4 > 16384 - machine.config.fixed_bytes - 79 * 21 - 2 * 512
    assert machine.elements("a") == words[:stored] + [0] * (9996 - stored)
    assert machine.figures().footprint_bytes <= 16384


def test_stores_that_have_drawn_on_the_reserve_do_not_collect_for_each_page():
    machine = one_frame()
    start = machine.new("a", 10_000)
    page = 1
    while machine.register(Register.ROOM_BYTES) >= 0:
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
    assert stored_page(machine, 0)[68:] == noise(60)
    before_bytes = len(block_of(machine, 0))
    assert machine.memory.read(64, 64) == [0] * 64
    evict(machine)
    assert stored_page(machine, 0)[60:] == [5] * 4 + [0] * 64
    assert len(block_of(machine, 0)) < before_bytes - 200


def test_the_compressor_sweeps_a_page_that_was_cached_at_the_collection():
    machine = one_frame()
    machine.new_array("live", [5] * 60)
    machine.new_array(None, noise(60))
    machine.memory.collect()
    machine.new("a", 32)  # It lies in the dead half, which must not show through.
    assert machine.elements("a") == [0] * 28
    machine.new("b", 400)
    del machine.held["b"]
    machine.memory.collect()
    evict(machine)
    assert machine.elements("a") == [0] * 28
    assert stored_page(machine, 0)[68:96] == [0] * 28


def test_no_mask_applies_to_space_allocated_since():
    machine = half_dead_page()
    for name in range(4):
        assert machine.new_array(name, [name + 1] * 6) == 64 + 10 * name
        evict(machine)
    assert [machine.elements(name) for name in range(4)] == [[name + 1] * 6 for name in range(4)]


def test_no_mask_applies_while_marking():
    machine = half_dead_page()
    machine.memory.collect()
    assert stored_page(machine, 0)[68:] == noise(60)
    assert machine.elements("live") == [5] * 60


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
    machine.memory.load(PAGE_WORDS)
    machine.memory.load(0)
    before = machine.figures()
    machine.memory.collect()
    after = machine.figures()
    assert after.pages_compressed == before.pages_compressed
    assert after.pages_decompressed - before.pages_decompressed == 23
    assert after.gc_cycles > 23 * WK.decompress_cycles
    assert after.stall_cycles == before.stall_cycles


def test_software_reads_a_mask_word_once_while_it_holds_it():
    machine, log = logged()
    nodes = [machine.new(number, 5, Kind.INSTANCE) for number in range(25)]
    for node, following in itertools.pairwise(nodes):
        machine.memory.store(node + 3, address_of(following))
    machine.held = {"list": address_of(nodes[0])}
    machine.memory.collect()
    del log[:]
    machine.memory.collect()
    masks = [(kind, address - MASKS) for kind, address, _, _ in log if kind & REGISTER and address >= MASKS]
    assert masks == [(REGISTER | WRITE, number) for number in range(4)] * 2  # Cleared, and then marked.


def test_dead_pages_are_dropped_in_runs_and_only_once():
    machine, log = logged()
    for name in range(10):
        machine.new(name if name in (0, 4, 6) else None, PAGE_WORDS)
    for drops in ([(Command.DROP, 1, 3), (Command.DROP, 5, 1), (Command.DISCARD, 7, 3)], []):
        del log[:]
        machine.memory.collect()
        assert commands_in(log) == (drops or [(Command.DISCARD, 0, 0)])


def test_dead_pages_go_at_once_and_repacking_switches_banks_off():
    machine = one_frame(heap_bytes=32768)
    for name in range(41):
        machine.new_array(name, noise(124, name))
    machine.memory.load(0)
    machine.held = {40: machine.held[40]}
    machine.memory.collect()
    before = machine.figures()
    assert (machine.memory.usage().extent_bytes, before.repacks) == (512, 1)
    assert (before.banks_peak_powered, machine.memory.usage().banks) == (7, 2)
    machine.clock_cycles += 10**9
    figures = machine.figures()
    # The store's bank is the last, which is short by what lies outside the banks and is always on.
    assert figures.powered_byte_cycles / 10**9 == pytest.approx(2 * 4096, rel=0.001)
    assert figures.banks_mean_powered == pytest.approx(2, rel=0.001)
    assert machine.elements(40) == noise(124, 40)


def test_the_table_and_the_flags_follow_the_pages_in_use():
    machine = one_frame()
    empty_bytes = machine.register(Register.ROOM_BYTES)
    machine.new("a", 80 * PAGE_WORDS)
    assert empty_bytes - machine.register(Register.ROOM_BYTES) == 80 * (4 + 16) + 32 + 512
    machine.held.clear()
    machine.memory.collect()
    assert machine.register(Register.ROOM_BYTES) == empty_bytes


@pytest.mark.parametrize("look", ["load", "peek"])
def test_a_damaged_block_is_a_simulation_error(look):
    machine = one_frame()
    machine.new_array("a", [5] * 124)
    evict(machine)
    machine.memory.controller.pager.store.blocks[0] = block_of(machine, 0)[:-9]
    with pytest.raises(SimulationError, match="the compressed heap is corrupt"):
        machine.memory.load(0) if look == "load" else machine.memory.peeker()(0, 1)


def test_a_refused_store_collects_before_the_cache_gives_way():
    machine = Machine(heap_bytes=32768, cache_pages=16)
    start = machine.new("zeros", 30 * PAGE_WORDS)
    for name in range(22):
        machine.new_array(None, noise(124, name))
    machine.memory.write(start + PAGE_WORDS, noise(29 * PAGE_WORDS))
    figures = machine.figures()
    assert machine.register(Register.REFUSALS) > 0
    assert (figures.gc_early_count, figures.least_cache_pages) == (1, 16)
    assert machine.elements("zeros")[124:] == noise(29 * PAGE_WORDS)


def test_the_cache_gives_way_to_the_heap_and_comes_back():
    held = {}
    for percent in (100, 25):
        machine = Machine(heap_bytes=32768, cache_pages=16, least_cache_percent=percent)
        all_frames = machine.register(Register.FRAMES)
        with pytest.raises(HeapExhausted):
            for name in range(100):
                machine.new_array(name, noise(124, name))
        held[percent], figures = len(machine.held), machine.figures()
        assert figures.least_cache_pages == 16 * percent // 100 and figures.gc_early_count > 0
        assert sum(figures.footprint_parts.values()) == figures.footprint_bytes <= 32768
        assert all(machine.elements(name) == noise(124, name) for name in range(held[percent] - 1))
        machine.held.clear()
        machine.memory.collect()
        machine.new("next", 8)
        assert machine.register(Register.FRAMES) == all_frames
    assert held[25] - held[100] in (11, 12)


def test_a_collection_for_want_of_addresses_counts_as_early():
    machine = Machine(heap_bytes=16384, virtual_factor=1)
    for name in range(24):
        machine.new(name if name % 2 else None, PAGE_WORDS)
    machine.memory.collect()
    machine.held.clear()
    machine.new("wider than any hole", 8 * PAGE_WORDS)
    assert (machine.figures().gc_count, machine.figures().gc_early_count) == (2, 1)
