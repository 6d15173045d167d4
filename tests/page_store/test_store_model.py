"""The page store's model, against cases worked out by hand and against a dictionary."""

import struct
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wkheap_sim.benches.pages import random_mask, random_page
from wkheap_vm import Config, codecs
from wkheap_vm.codecs.base import zero_dead_words
from wkheap_vm.errors import InputError
from wkheap_vm.hardware.parameters import CodecConfig
from wkheap_vm.page_store.codes import Op, Register, Status
from wkheap_vm.page_store.config import PageStoreConfig
from wkheap_vm.page_store.model import Command, PageStoreModel

# Two banks of four granules. A page is 16 words, or four granules raw.
CONFIG = PageStoreConfig(
    codec=CodecConfig("wk", 64),
    store_bytes=128,
    bank_bytes=64,
    granule_bytes=16,
    pages=12,
    alb_entries=2,
    alb_ways=1,
    wake_cycles=10,
)
COMPRESS_CYCLES = codecs.get("wk", 64).compress_cycles
DECOMPRESS_LATENCY_CYCLES = codecs.get("wk", 64).decompress_cycles - 16


def misses(count):
    """Each miss is 34 bits and each zero 2, so the block has 4 + 4 * count bytes."""
    return struct.pack("<16I", *((n + 1) << 20 if n < count else 0 for n in range(16)))


@pytest.fixture
def store():
    return PageStoreModel(CONFIG)


def write(store, number, page, *mask):
    return store.run(Command(Op.WRITE, number, page, *mask))


def read(store, number, *mask):
    return store.run(Command(Op.READ, number, b"", *mask))


@pytest.mark.parametrize(
    ("count", "block_bytes", "granules"),
    [(0, 0, 0), (3, 16, 1), (4, 20, 2), (11, 48, 3), (12, 64, 4), (16, 64, 4)],
)
def test_a_block_takes_whole_granules_and_is_raw_unless_it_saves_one(store, count, block_bytes, granules):
    assert write(store, 5, misses(count)).block_bytes == block_bytes
    assert store.free_granules == 8 - granules
    assert read(store, 5).page == misses(count)


def test_cycles(store):
    # A miss 3, the decision and the table 3, the bank 2 and its wake-up 10, and two granules of two beats.
    assert write(store, 0, misses(4)).cycles == COMPRESS_CYCLES + 3 + 3 + 2 + 10 + 4
    # A hit, two granules back, and a bank that has stayed on.
    assert write(store, 0, misses(1)).cycles == COMPRESS_CYCLES + 1 + 3 + 4 + 2 + 2
    # Three granules from the first bank, and one from the second.
    assert write(store, 2, misses(16)).cycles == COMPRESS_CYCLES + 3 + 3 + (2 + 6) + (2 + 10 + 2)
    first_words = [read(store, number).first_word_cycles for number in (0, 0, 2, 2, 1, 1, 12)]
    assert first_words == [7 + DECOMPRESS_LATENCY_CYCLES, 5 + DECOMPRESS_LATENCY_CYCLES, 7, 5, 6, 4, 4]
    assert read(store, 2).cycles == 5 + 15
    assert [store.run(Command(op, 2)).cycles for op in (Op.QUERY, Op.FREE, Op.FREE)] == [4, 5 + 8, 6]


def test_a_full_store_refuses_only_what_needs_more_than_it_had(store):
    for number in range(4):
        write(store, number, misses(4))
    assert write(store, 0, misses(8))[:3] == (Status.FULL, False, 36)
    assert read(store, 0).page == misses(4)
    assert write(store, 4, misses(1)).status == Status.FULL
    assert read(store, 4).status == Status.ABSENT
    assert write(store, 0, misses(7)).status == write(store, 4, misses(0)).status == Status.OK


def test_scattered_granules_serve_and_high_banks_go_off(store):
    for number in range(8):
        write(store, number, misses(1))
        assert store.bank_power == (0b01 if number < 4 else 0b11)
    for number in (0, 2, 4, 6):
        store.run(Command(Op.FREE, number))
    assert write(store, 8, misses(16)).status == Status.OK
    for number in (8, 5):
        store.run(Command(Op.FREE, number))
    assert store.bank_power == 0b11
    write(store, 7, misses(1))  # The same page again moves down.
    assert store.bank_power == 0b01


def test_masks_and_counters(store):
    assert write(store, 0, misses(16), 0b11).block_bytes == 12
    assert read(store, 0, 0b101).page == misses(1)
    assert write(store, 1, misses(16), 0).block_bytes == 0
    write(store, 2, misses(16))
    write(store, 3, misses(16))
    assert write(store, 12, misses(1)).status == read(store, 1 << 31).status == Status.OUT_OF_RANGE
    store.run(Command(Op.FREE, 1))
    store.damage(0, bytes(8))
    assert read(store, 0).status == Status.CORRUPT
    assert list(store.registers().values())[Register.FREE_GRANULES :] == [
        *(3, 2, 2),  # Free granules, powered banks, stored pages.
        *(2, 3, 1),  # Reads, writes, frees.
        *(1, 1, 1, 2, 1),  # Zero, raw, refused, out of range, corrupt.
        *(1, 6, 2),  # Hits, misses, wake-ups.
    ]


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.integers(0, 1 << 32))
def test_it_is_a_dictionary_with_a_limit(seed):
    rng, store, pages = Random(seed), PageStoreModel(CONFIG), {}

    def granules(page):
        return min(4, -(-len(codecs.get("wk", 64).compress(page)) // 16)) * any(page)

    for _ in range(40):
        command = Command(rng.choice(list(Op)), rng.randrange(6), random_page(rng, 16), random_mask(rng, 16))
        op, number, page, mask = command
        answer = store.run(command)
        if op == Op.WRITE:
            after = pages | {number: zero_dead_words(page, mask)}
            fits = sum(map(granules, after.values())) <= 8
            assert answer.status == (Status.OK if fits else Status.FULL)
            pages = after if fits else pages
        else:
            assert answer.status == (Status.OK if number in pages else Status.ABSENT)
        if op == Op.READ:
            assert answer.page == zero_dead_words(pages.get(number, bytes(64)), mask)
        if op == Op.FREE:
            pages.pop(number, None)
        assert store.free_granules == 8 - sum(map(granules, pages.values()))


def test_the_ordinary_keys_give_its_shape():
    config = PageStoreConfig.of(Config(heap_bytes=10_000, page_bytes=256))
    assert (config.store_bytes, config.bank_granules, config.pages) == (10_000, [256, 256, 113], 156)


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        ({"heap_bytes": 8 << 20, "bank_bytes": 1 << 20}, "4 MiB"),
        ({"heap_bytes": 2 << 20}, "raise bank_bytes"),
        ({"heap_bytes": 1 << 20, "virtual_factor": 64}, "virtual_factor"),
        ({"bank_bytes": 256, "granule_bytes": 256}, "half of bank_bytes"),
    ],
)
def test_a_shape_past_the_limits_is_refused(keys, advice):
    with pytest.raises(InputError, match=advice):
        PageStoreConfig.of(Config(page_bytes=256, **keys))
