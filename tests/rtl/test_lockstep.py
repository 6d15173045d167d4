"""The memory core against its model, and both against the writes that they acknowledged."""

from dataclasses import replace

import pytest

from wkheap_sim.benches.memory import SMALL_MEMORY, run_lockstep
from wkheap_sim.cosim.memory.checker import open_checker
from wkheap_vm import Config
from wkheap_vm.controller.codes import Command, Status
from wkheap_vm.controller.config import ControllerConfig


def lockstep(build, simulator, seed, accesses):
    with open_checker(build, simulator) as checker:
        seen = run_lockstep(checker, ControllerConfig.of(build), seed, accesses)
    assert checker.tally.transfers > seen["accesses"] >= accesses
    return seen, checker.tally


def test_the_default_core_meets_every_kind_of_traffic(verilator):
    seen, _ = lockstep(Config(), verilator, 1, 60_000)
    rarities = "writes refused for room", "resets in a job", "repacks", "wake-ups of banks", "bursts"
    assert [name for name in (*rarities, *Command.__members__, *Status.__members__) if not seen[name]] == []


@pytest.mark.parametrize(
    "keys",
    [
        {
            "codec": "wk",
            "granule_bytes": 16,
            "replacement": "fifo",
            "early_restart": False,
            "heap_bytes": 4500,
        },
        {"codec": "wk-direct", "replacement": "random", "overlap_compression": False, "bank_wake_cycles": 0},
        {"codec": "wk-4x4", "page_bytes": 256, "buffer_pages": 3, "cache_pages": 2, "heap_bytes": 6000},
    ],
    ids=lambda keys: keys["codec"],
)
def test_other_shapes_keep_step(quick_to_build, keys):
    seen, _ = lockstep(replace(SMALL_MEMORY, **keys), quick_to_build, 2, 1200)
    assert seen["misses"] > 10 and seen["write-backs"] > 0


@pytest.mark.parametrize("simulator", ["icarus"], indirect=True)
def test_the_harness_in_verilog_and_that_in_python_count_alike(simulator):
    build = replace(SMALL_MEMORY, codec="wk")
    assert lockstep(build, simulator, 3, 150) == lockstep(build, "amaranth", 3, 150)
