"""The page store's model, against cases worked out by hand and against a dictionary."""

import struct
from dataclasses import replace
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
    # Any write 14, a miss 4, placing 2, the top of the store 3, a wake-up 10, and three rows.
    assert write(store, 0, misses(4)).cycles == COMPRESS_CYCLES + 14 + 4 + 2 + 3 + 10 + 3
    # A hit, the old block 2, a bank that has stayed on, and one row.
    assert write(store, 0, misses(1)).cycles == COMPRESS_CYCLES + 14 + 2 + 2 + 3 + 1
    # A raw page is fetched again, and reaches into the second bank.
    assert write(store, 2, misses(16)).cycles == COMPRESS_CYCLES + 14 + 4 + (4 + 16) + 2 + 3 + 10 + 8
    coded = 10 + DECOMPRESS_LATENCY_CYCLES
    first_words = [read(store, number).first_word_cycles for number in (0, 0, 2, 2, 1, 1, 3, 12)]
    assert first_words == [coded + 4, coded, 10 + 4, 10, 6 + 4, 6, 6, 6]
    assert read(store, 2).cycles == 10 + 15
    assert [store.run(Command(op, 2)).cycles for op in (Op.QUERY, Op.FREE, Op.FREE)] == [4, 10, 8 + 4]


def test_a_full_store_refuses_only_what_needs_more_than_it_had(store):
    for number in range(4):
        write(store, number, misses(4))
    assert write(store, 0, misses(8))[:3] == (Status.FULL, False, 36)
    assert read(store, 0).page == misses(4)
    assert write(store, 4, misses(1)).status == Status.FULL
    assert read(store, 4).status == Status.ABSENT
    assert write(store, 0, misses(7)).status == write(store, 4, misses(0)).status == Status.OK


def test_scattered_holes_serve_and_high_banks_go_off(store):
    for number in range(8):
        write(store, number, misses(1))
        assert store.bank_power == (0b01 if number < 4 else 0b11)
    for number in (0, 2, 4, 6):
        store.run(Command(Op.FREE, number))
    assert (store.bank_power, store.repacks) == (0b11, 0)
    assert write(store, 8, misses(16)).status == Status.OK
    assert (store.bank_power, store.repacks) == (0b11, 1)
    store.run(Command(Op.FREE, 8))
    assert store.bank_power == 0b01
    assert [read(store, number).page for number in (1, 3, 5, 7)] == [misses(1)] * 4


def test_a_repack_comes_when_holes_take_over_four_pages_and_a_quarter():
    store = PageStoreModel(replace(CONFIG, store_bytes=768))
    for number in range(12):
        write(store, number, misses(16))
    for number in range(4):
        assert store.run(Command(Op.FREE, number)).cycles <= 14
    assert store.bank_power.bit_count() == 12
    # The free with its miss; 12 pages of the table, 5 holes, 7 blocks of 8 rows, and 3.
    assert store.run(Command(Op.FREE, 4)).cycles == 14 + 4 * 12 + 4 * 5 + 7 * (16 + 2 * 8) + 3
    assert store.bank_power == 0b111_1111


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
    assert (config.store_bytes, config.banks, config.granules, config.pages) == (10_000, 3, 625, 156)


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
