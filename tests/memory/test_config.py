import json
from dataclasses import fields, replace

import pytest

import wkheap_sim
from memory.harness import Machine
from wkheap_vm.config import Config, retired
from wkheap_vm.config.keys import MEMORIES
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.errors import InputError
from wkheap_vm.hardware.parameters import AlbConfig, CodecConfig
from wkheap_vm.page_store.config import PageStoreConfig


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"memory": "zipped"}, "memory is 'zipped': use one of compressed, flat"),
        ({"codec": "gzip"}, "codec is 'gzip': use one of wk"),
        (
            {"heap_bytes": 1024, "memory": "flat"},
            "heap_bytes is 1024: the flat heap needs at least 4096 bytes",
        ),
        ({"heap_bytes": 1024}, r"heap_bytes is 1024: the compressed heap needs at least \d+ bytes"),
        ({"heap_bytes": -1}, "needs at least"),
        ({"heap_bytes": 1 << 30}, "the largest heap is 256 MiB"),
        ({"cache_pages": 250}, "or fewer cache_pages"),
        ({"cache_pages": 0}, "cache_pages is 0: use a whole number from 1 to"),
        ({"page_bytes": 500}, "page_bytes is 500: use a power of two, such as 256 or 512"),
        ({"page_bytes": 512, "granule_bytes": 1024}, "use at most page_bytes, which is 512"),
        ({"heap_bytes": 128 << 20, "granule_bytes": 8}, "granule_bytes is 8: use at least 16"),
        ({"heap_bytes": 64 << 20, "virtual_factor": 17}, "virtual_factor is 17: use at most 16"),
        ({"alb_entries": 12}, "alb_entries is 12: use alb_ways, which is 2, times a power of two"),
        ({"alb_entries": 2, "alb_ways": 4}, "alb_entries is 2"),
    ],
)
def test_a_bad_value_is_named_with_its_fix(keys, message):
    with pytest.raises(InputError, match=message):
        Config(**keys)


@pytest.mark.parametrize("field", fields(Config), ids=lambda field: field.name)
def test_every_key_refuses_the_wrong_type_in_one_line(field):
    for value in ("two\nlines", 1.5, [1], 1 if isinstance(field.default, bool) else True):
        with pytest.raises(InputError, match=rf"\A{field.name} is [^\n]*\Z"):
            Config(**{field.name: value})


def test_the_parts_check_themselves():
    with pytest.raises(InputError, match="whole number of 32-bit words"):
        CodecConfig("wk", 10)
    with pytest.raises(InputError, match="page_number_bits"):
        AlbConfig(entries=16, ways=1, page_number_bits=4)


@pytest.mark.parametrize("memory", MEMORIES)
@pytest.mark.parametrize("page_bytes", [64, 512, 4096])
def test_the_stated_minimum_is_the_minimum_and_works(memory, page_bytes):
    config = Config(memory=memory, page_bytes=page_bytes, heap_bytes=1 << 20)
    least = config.min_heap_bytes
    with pytest.raises(InputError, match=f"at least {least} bytes"):
        replace(config, heap_bytes=least - 1)
    for heap_bytes in range(least, least + 20_000, 256):
        replace(config, heap_bytes=heap_bytes)
    machine = Machine(memory=memory, page_bytes=page_bytes, heap_bytes=least)
    machine.new_array("a", [7] * 100)
    assert machine.elements("a") == [7] * 100


def test_the_effective_configuration_is_complete_and_round_trips():
    effective = json.loads(json.dumps(Config(cache_pages=3).as_dict()))
    assert list(effective) == [*(field.name for field in fields(Config)), *retired.KEYS]
    assert None not in effective.values()
    assert Config(**effective).fixed_bytes == Config(cache_pages=3).fixed_bytes


def test_fixed_bytes_by_hand():
    frames, list_heads, staging, counters = 3 * (512 + 4), 32 * 4, 512, 9 * 4
    alb, rounding = -(-(32 + 20 + 1) // 8), 5
    config = Config(heap_bytes=16384, page_bytes=512, granule_bytes=16, cache_pages=2, buffer_pages=1)
    assert config.side_bytes == list_heads + staging + alb + counters + rounding
    assert config.fixed_bytes == frames + config.side_bytes + 128 + 64
    assert replace(config, buffer_pages=0).fixed_bytes == config.fixed_bytes  # The spare frame stays.


@pytest.mark.parametrize(
    ("keys", "heap_bytes"),
    [
        ({}, 4096),
        ({"page_bytes": 4096, "granule_bytes": 4096, "alb_entries": 16}, 45376),
        ({"page_bytes": 1024}, 12282),
        ({"page_bytes": 512, "buffer_pages": 0}, 5777),
        ({"page_bytes": 4096, "granule_bytes": 4096}, 45376),
        ({"page_bytes": 2048, "granule_bytes": 2048, "buffer_pages": 0, "emergency_bytes": 0}, 16700),
    ],
)
def test_the_smallest_heaps_of_release_0_1_are_still_accepted(keys, heap_bytes):
    assert Config(**keys, heap_bytes=heap_bytes).min_heap_bytes <= heap_bytes


@pytest.mark.parametrize("heap_kib", [32, 40, 64, 256, 1024])
def test_cache_and_buffer_take_a_twentieth_of_the_budget(heap_kib):
    config = Config(heap_bytes=heap_kib * 1024)
    frame_bytes = (config.effective_cache_pages + config.effective_buffer_pages) * config.page_bytes
    assert 0.045 < frame_bytes / config.heap_bytes <= 0.05


@pytest.mark.parametrize(
    ("keys", "in_memory", "in_others"),
    [({}, (1, 1), (16, 2)), ({"alb_entries": 8}, (8, 2), (8, 2)), ({"alb_ways": 4}, (16, 4), (16, 4))],
)
def test_the_memory_has_the_cheapest_alb_unless_one_is_asked_for(keys, in_memory, in_others):
    config = Config(**keys)
    memory, store, effective = ControllerConfig.of(config), PageStoreConfig.of(config), config.as_dict()
    assert (
        (memory.alb_entries, memory.alb_ways)
        == (effective["alb_entries"], effective["alb_ways"])
        == in_memory
    )
    assert (
        (store.alb_entries, store.alb_ways)
        == (config.alb_config.entries, config.alb_config.ways)
        == in_others
    )


def test_the_alb_is_wide_enough_for_every_page():
    config = Config(heap_bytes=64 << 20, page_bytes=64)
    assert 1 << config.alb_config.page_number_bits == config.virtual_bytes // 64


@pytest.mark.parametrize(("text", "is_advised"), [("16", True), ("auto", False)])
def test_only_a_number_is_told_to_lose_its_quotes(text, is_advised):
    with pytest.raises(InputError) as caught:
        Config(cache_pages=text)
    assert ("without quotes" in str(caught.value)) == is_advised


@pytest.mark.parametrize("page_bytes", [64, 1024, 4096])
@pytest.mark.parametrize("buffer_pages", [0, 1])
def test_the_controller_takes_the_smallest_heap_that_is_accepted(page_bytes, buffer_pages):
    keys = {"codec": "wk", "page_bytes": page_bytes, "cache_pages": 1, "buffer_pages": buffer_pages}
    config = Config(emergency_bytes=0, **keys)
    result = wkheap_sim.run("inventory", replace(config, heap_bytes=config.min_heap_bytes))
    assert result.status in ("ok", "out_of_memory")


def test_a_single_entry_of_the_alb_needs_no_word_on_its_ways():
    assert Config(alb_entries=1).memory_alb == Config().memory_alb
