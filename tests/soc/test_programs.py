"""The bundled C programs, and the tools that demonstrate and measure them."""

import importlib
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import needs
from wkheap_sim import WORKLOADS
from wkheap_sim.soc.programs import PROGRAMS
from wkheap_vm import Config
from wkheap_vm.errors import InputError

TOOLS = Path(__file__).parents[2] / "tools"


def test_no_name_is_a_java_workloads():
    assert not set(PROGRAMS) & set(WORKLOADS)


def test_a_missing_source_is_named_with_its_package(tmp_path):
    program = replace(PROGRAMS["duktape"], sources=(tmp_path / "duktape.c",))
    with pytest.raises(InputError, match=r"duktape\.c is missing: install Debian's duktape-dev"):
        program.firmware()


@needs.soc
def test_the_demonstration_prints_what_the_host_does_where_flat_ram_runs_out():
    command = [sys.executable, TOOLS / "demonstrate_soc.py", "sensor-log"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "PASS\n" in done.stdout and "The host prints the same." in done.stdout
    assert done.stdout.endswith("A flat RAM of 16 KiB runs out of memory.\n")


@needs.soc
@pytest.mark.parametrize("start_kib", [39, 43])
def test_the_search_finds_the_smallest_heap_from_either_side(monkeypatch, start_kib):
    monkeypatch.syspath_prepend(TOOLS)
    tool = importlib.import_module("measure_soc")
    with tool.Console() as console:
        config = Config(memory="flat", heap_bytes=start_kib << 10)
        run = tool.Trials("sensor-log", console).smallest(PROGRAMS["sensor-log"].firmware(), config)
    assert run.config.heap_bytes == 41 << 10  # 32 blocks of 1,288 bytes
