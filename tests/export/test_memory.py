"""The exported memory and its AXI4 wrapper. memory_benches.py drives them, with other banks swapped in."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from amaranth import Const, Module, Signal
from amaranth.back import rtlil

from cases import FACTOR, SEED
from export.simulating import run_benches
from wkheap_hdl.export.cores import exported_core
from wkheap_hdl.export.names import design_name
from wkheap_hdl.export.verilog import to_netlist, to_verilog
from wkheap_hdl.lib.logic import one_of
from wkheap_sim import Config
from wkheap_vm.controller.config import MAX_RTL_FRAMES

KEYS = {
    "codec": "wk",
    "page_bytes": 64,
    "heap_bytes": 4096,
    "bank_bytes": 256,
    "bank_wake_cycles": 3,
    "virtual_factor": 3,
    "cache_pages": 4,
    "buffer_pages": 2,
    "alb_entries": 4,
}
NAME = "small"
CORES = [exported_core(Config(**KEYS), role, NAME) for role in ("memory", "memory-axi")]
BANK = Path(__file__).with_name("fickle_bank.v")


@pytest.fixture(scope="module")
def texts():
    return {f"{core.module_name}.v": to_verilog(core) for core in CORES}


def simulate(folder, texts, chosen="", **defines):
    for name, text in texts.items():
        (folder / name).write_text(text)
    environment = {"KEYS": json.dumps(KEYS), "NAME": NAME, "SEED": str(SEED), "ROUNDS": str(FACTOR)}
    environment |= {"COCOTB_TEST_FILTER": chosen}
    defines = {"WKHEAP_BANK": "fickle_bank"} | defines
    return run_benches(
        "icarus", folder, CORES, "memory_benches", environment, sources=[BANK], defines=defines
    )


def test_both_buses_keep_every_word_and_show_no_x(texts, tmp_path):
    results = simulate(tmp_path, texts)
    assert len(results) == 9 and all(results.values()), results


@pytest.mark.parametrize("fault", [{}, {"STUCK_BIT": 1}])
def test_banks_that_start_as_noise_do_as_well_unless_they_are_faulty(fault, texts, tmp_path):
    assert list(simulate(tmp_path, texts, "without_room.*axi", NOISE=1, **fault).values()) == [not fault]


def test_only_the_alb_s_rams_have_first_contents(texts):
    text = texts["small_memory.v"]
    rams = re.findall(r"(?m)^  reg \[\d+:0\] (\S+) +\[\w+:[\w-]+\];\n(  initial)?", text)
    assert sorted(rams) == [
        ("heads", ""),
        ("ram", ""),
        ("ram", ""),
        ("ram", ""),
        *((f"way_{n}", "  initial") for n in "01"),
    ]
    assert text.count("  small_memory__bank #(") == 16


def test_heap_bytes_is_all_of_the_ram_but_the_engines():
    config = Config(codec="wk-4x4", heap_bytes=10_001, alb_entries=64, bank_bytes=1 << 20)
    modules = re.split(r"(?m)^module ", to_netlist(exported_core(config, "memory")))
    own = "".join(text for text in modules if "compressor" not in text.partition("\n")[0])
    bits = sum(int(width) * int(size) for width, size in re.findall(r"memory width (\d+) size (\d+)", own))
    bits += 64 * sum(map(int, re.findall(r"parameter \\ROWS (\d+)", own)))
    assert 0.95 * config.heap_bytes < bits / 8 <= config.heap_bytes


def test_a_choice_among_the_most_frames_or_banks_can_be_elaborated():
    hot, number = Signal(MAX_RTL_FRAMES), Signal(range(MAX_RTL_FRAMES))
    m = Module()
    m.d.comb += number.eq(one_of((bit, Const(n)) for n, bit in enumerate(hot)))
    assert "connect" in rtlil.convert(m, ports=[hot, number])


def test_the_wrapper_names_its_interfaces_and_holds_no_second_memory(texts):
    text = texts["small_memory_axi.v"]
    assert "  small_memory memory (" in text and "__bank" not in text
    named = dict(re.findall(r'X_INTERFACE_INFO = "(.*)" \*\)\n(?: +\(\*.*\n)?.* (\w+),\n', text))
    assert named["xilinx.com:interface:aximm:1.0 s_axil RDATA"] == "s_axil_rdata"
    assert named["xilinx.com:signal:interrupt:1.0 irq INTERRUPT"] == "irq"
    assert {port.name for port in CORES[1].ports} - set(named.values()) == {
        "bank_power",
        "engine_power",
        "busy",
    }
    assert "ASSOCIATED_BUSIF s_axi:s_axil, ASSOCIATED_RESET aresetn" in text and "POLARITY ACTIVE_LOW" in text


def test_the_memory_s_own_keys_name_it_and_no_other_core():
    changes = {
        "frames_percent": 20,
        "cache_pages": 9,
        "buffer_pages": 0,
        "alb_entries": 16,
        "least_cache_percent": 100,
        "replacement": "fifo",
        "early_restart": False,
        "overlap_compression": False,
        "repack_percent": 50,
    }
    configs = [Config(), *(replace(Config(), **{key: value}) for key, value in changes.items())]
    names = [exported_core(config, "memory").module_name for config in configs]
    assert len(set(names)) == len(configs) and names[0] == "wkheap_wk_dense_256_cache10_buffer2_memory"
    assert exported_core(Config(cache_pages=Config().effective_cache_pages), "memory").module_name == names[0]
    assert set(map(design_name, configs)) == {"wkheap_wk_dense_256"}


def test_a_name_means_the_same_hardware_whatever_the_defaults_are():
    keys = {
        "heap_bytes": 65536,
        "page_bytes": 256,
        "granule_bytes": 8,
        "bank_bytes": 4096,
        "virtual_factor": 4,
    }
    keys |= {"bank_wake_cycles": 100, "repack_percent": 12, "replacement": "clock", "early_restart": True}
    keys |= {"cache_pages": 20, "buffer_pages": 5, "least_cache_percent": 25, "overlap_compression": True}
    assert exported_core(Config(codec="wk-heap", **keys), "memory").module_name == "wkheap_wk_heap_256_memory"
