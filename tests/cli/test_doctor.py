"""`wkheap doctor`, and the RTL on a machine that lacks the fast simulator."""

import json
import shutil
import sys
from importlib import metadata

import pytest

from needs import need
from wkheap_sim.cosim.simulators import cocotb_obstacle


@pytest.fixture
def only(tmp_path, monkeypatch):
    """Leave only these programs in reach: real ones by name, and scripts by keyword."""
    need(cocotb_obstacle() is None, "cocotb")
    folder = tmp_path / "bin"
    folder.mkdir()

    def keep(*programs, **scripts):
        for name in programs:
            (folder / name).symlink_to(need(shutil.which(name), name))
        for name, body in scripts.items():
            (folder / name).write_text(f"#!/bin/sh\n{body}\n")
            (folder / name).chmod(0o755)
        monkeypatch.setenv("PATH", str(folder))
        monkeypatch.setattr(sys, "executable", str(folder / "python"))

    return keep


def diagnose(wkheap):
    done = wkheap("doctor", "--json", "-")
    assert done.status == 0
    result = json.loads(done.out)
    return result["simulator"], {tool["name"]: tool for tool in result["tools"]}, done.err


def test_a_bare_machine_is_told_how_to_get_each_tool(only, wkheap):
    only()
    simulator, tools, shown = diagnose(wkheap)
    assert simulator == "amaranth" and tools["amaranth"]["found"] and tools["yosys"]["found"]
    for name, advice in {"verilator": "conda install", "icarus": "iverilog", "javac": "JDK"}.items():
        assert not tools[name]["found"] and advice in tools[name]["detail"]
        assert f"  {name}: {tools[name]['detail']}" in shown


def test_icarus_is_found_with_its_version(only, wkheap):
    only("iverilog")
    simulator, tools, shown = diagnose(wkheap)
    assert simulator == "icarus" and tools["icarus"]["detail"].startswith("Icarus Verilog version")
    assert "The rtl backend uses icarus" in shown and "an hour" in shown


@pytest.mark.parametrize(
    ("version", "others", "reason"),
    [("5.006", ["make", "g++"], "not 5.006"), ("5.040", ["g++"], "needs make"), ("5.040", ["make"], "C++")],
)
def test_a_verilator_that_cannot_work_is_passed_over(version, others, reason, only, wkheap):
    only(verilator=f"echo Verilator {version}", **dict.fromkeys(others, ""))
    simulator, tools, _ = diagnose(wkheap)
    assert simulator == "amaranth" and reason in tools["verilator"]["detail"]


def test_a_missing_extra_is_named(wkheap, monkeypatch):
    real = metadata.version
    monkeypatch.setattr(metadata, "version", lambda name: real(name.replace("yowasp", "absent")))
    assert "pip install '.[synth]'" in diagnose(wkheap)[1]["nextpnr"]["detail"]


def test_a_run_that_falls_back_says_what_to_expect(probe, only, wkheap):
    only()
    fallen = wkheap("run", probe, "--backend", "rtl")
    assert (fallen.status, fallen.out) == (0, "hello\n")
    assert "minutes" in fallen.err and "wkheap doctor" in fallen.err
    assert "wkheap doctor" not in wkheap("run", probe, "--simulator", "amaranth").err
