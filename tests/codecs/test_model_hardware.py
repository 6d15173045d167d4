import random
import struct
import tracemalloc

import pytest

from wkheap_vm import codecs
from wkheap_vm.errors import SimulationError
from wkheap_vm.hardware.model import ModelHardware
from wkheap_vm.hardware.parameters import AlbConfig, CodecConfig

TABLE = [100 + page for page in range(16)]


def model(page_bytes=64, entries=4, ways=2):
    return ModelHardware(CodecConfig("wk", page_bytes), AlbConfig(entries, ways))


def test_live_mask_zeroes_dead_words_in_both_directions():
    page = struct.pack("<16I", *range(1, 17))
    swept = struct.pack("<16I", 1, 0, 3, *[0] * 12, 16)
    hardware = model()
    assert codecs.get("wk", 64).decompress(hardware.compress(page, 0x8005).data) == swept
    block = hardware.compress(page).data
    assert hardware.decompress(block, 0x8005).data == swept
    assert hardware.decompress(block).data == page


def test_a_buffer_changed_later_does_not_change_its_block():
    hardware, page = model(), bytearray(range(64))
    block = hardware.compress(page).data
    page[0] = 99
    assert hardware.decompress(block).data == bytes(range(64))


def test_host_memory_stays_flat():
    hardware, rng = model(page_bytes=1024), random.Random(1)
    tracemalloc.start()
    try:
        sizes = []
        for _ in range(2):
            for _ in range(1100):
                hardware.compress(rng.randbytes(8) + bytes(1016))
            sizes.append(tracemalloc.get_traced_memory()[1])
    finally:
        tracemalloc.stop()
    assert sizes[1] < 1.2 * sizes[0]


def test_alb_drops_the_least_recently_used_entry_of_the_set():
    hardware = model()
    hits = [hardware.lookup(page, TABLE).hit for page in (0, 2, 1, 0, 4, 0, 1, 2)]
    assert hits == [False, False, False, True, False, True, True, False]
    assert hardware.alb_counters() == (3, 5)


def test_alb_answers_from_its_own_copy_until_it_is_invalidated():
    hardware = model()
    assert hardware.fill(3, 7) == 1
    assert hardware.lookup(3, TABLE) == (7, True, 1)
    assert hardware.invalidate(3) == 1
    assert hardware.lookup(3, TABLE) == (103, False, 3)


@pytest.mark.parametrize(("page_number", "entry"), [(1 << 20, 0), (-1, 0), (0, 1 << 32), (0, -1)])
def test_alb_refuses_what_its_ports_cannot_carry(page_number, entry):
    with pytest.raises(SimulationError, match="does not fit"):
        model().fill(page_number, entry)
