"""runtime/malloc.c: on the host over a mock of the registers, and on the system itself."""

import io
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import needs
from wkheap_sim.soc.simulation import simulate
from wkheap_sim.soc.toolchain import RUNTIME, compile_program
from wkheap_vm import Config

SOURCES = Path(__file__).with_name("c")
HEAP_BYTES = 8 << 10
MOCK_SYSTEM = """
#include "wkheap.h"
#define HEAP_BASE 0x20000000ul
#define HEAP_REGISTERS ((volatile struct wkheap_registers *)mock_registers())
struct wkheap_registers *mock_registers(void);
void system_out_of_memory(void);
"""


@pytest.fixture(scope="module")
def on_host(tmp_path_factory):
    if sys.platform != "linux":
        pytest.skip("the mock maps the heap at its own address, as only Linux lets it")
    folder = tmp_path_factory.mktemp("malloc")
    for name in ("malloc.c", "wkheap.h"):
        shutil.copy(RUNTIME / name, folder)
    (folder / "system.h").write_text(MOCK_SYSTEM)
    flags = "-std=gnu2x", "-O2", "-Wall", "-Werror", "-fsanitize=undefined", "-fno-sanitize-recover", "-I."
    gcc = needs.need(shutil.which("gcc"), "gcc")
    subprocess.run([gcc, *flags, SOURCES / "malloc_on_host.c", "-o", "check"], cwd=folder, check=True)
    return folder / "check"


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("memory", ["compressed", "flat"])
def test_random_operations_keep_live_data_and_give_the_rest_back(on_host, memory, seed):
    done = subprocess.run([on_host, memory, str(seed)], capture_output=True, text=True, timeout=60)
    assert (done.stderr, done.stdout) == ("", "done\n")


def fill(*args, memory="compressed"):
    """The outcome of fill.c, and the bytes that it got in each round."""
    firmware, output = compile_program([SOURCES / "fill.c"]).with_args([*map(str, args)]), io.BytesIO()
    config = Config(memory=memory, heap_bytes=HEAP_BYTES, max_cycles=10**7)
    return simulate(firmware, config, stdout=output), [*map(int, output.getvalue().split())]


@needs.soc
@pytest.mark.parametrize("block_bytes", [12, 300, 2000])
def test_random_data_meets_null_and_no_refused_write(block_bytes):
    outcome, rounds = fill(block_bytes, "random")
    assert (outcome.exit_status, outcome.ran_out_of_memory, len(rounds)) == (0, True, 2)
    assert all(0.45 * HEAP_BYTES < got < HEAP_BYTES for got in rounds)


@needs.soc
@pytest.mark.parametrize("block_bytes", [12, 2000])
def test_zeros_exceed_the_sram_and_can_be_freed_when_it_is_full(block_bytes):
    outcome, rounds = fill(block_bytes, "zeros")
    assert (outcome.exit_status, len(rounds)) == (0, 2)
    assert min(rounds) > 1.5 * HEAP_BYTES


@needs.soc
def test_one_block_exceeds_the_sram_only_if_the_program_expects_it_to_shrink():
    assert fill(10_000, "zeros")[1] == [0, 0]
    assert min(fill(10_000, "zeros", 20)[1]) >= 10_000
    assert fill(10_000, "random", 20)[0].exit_status == 137


@needs.soc
def test_flat_ram_is_used_to_its_end():
    assert fill(100, "random", memory="flat")[1] == [(HEAP_BYTES - 4) // 104 * 100] * 2
