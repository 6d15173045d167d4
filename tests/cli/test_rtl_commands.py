"""`wkheap sim`, `wkheap verilog` and `--backend rtl`. The RTL's own tests are in tests/rtl."""

import json
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest

from wkheap_sim.cosim.memory.checker import Checker
from wkheap_sim.cosim.memory.records import Difference, Quantity, Report, Tally
from wkheap_vm.codecs import with_rtl


def test_a_run_on_the_rtl_says_so_and_equals_the_models(wkheap, probe):
    args = ["--heap", "8K", "--set", "cache_pages=1", "--set", "buffer_pages=0", "--", "hold", "2"]
    waves = ["--waves", "w.vcd", "--wave-cycles", "500"]
    on_rtl = wkheap("run", probe, "--simulator", "amaranth", *waves, "--json", "rtl.json", *args)
    wkheap("run", probe, "--json", "model.json", *args)
    assert (on_rtl.status, on_rtl.out) == (0, "1\n") and "RTL on amaranth" in on_rtl.err
    result, model = (json.loads(Path(name).read_text()) for name in ("rtl.json", "model.json"))
    assert result == model | {"backend": "rtl", "simulator": "amaranth"}
    assert result["engine"]["pages_decompressed"] > 0
    assert "$enddefinitions" in Path("w.vcd").read_text()


def test_verilog_follows_the_configuration(wkheap):
    exports = []
    for folder, page in (("a", "512"), ("b/c", "4K")):
        settings = ["--codec", "WK", "--set", f"page_bytes={page}", "--heap", "32K"]
        done = wkheap("verilog", "--out", folder, *settings)
        assert done.status == 0 and "_heap32k_page_store.v" in done.out
        exports.append([Path(name).read_text() for name in done.out.splitlines() if name.endswith(".v")])
    assert len(exports[0]) >= 3 and all("endmodule" in text for text in exports[0])
    assert exports[0] != exports[1]


@pytest.mark.parametrize("command", ["verilog --out v", "replay inventory", "bitstream --out b", "sim"])
@pytest.mark.parametrize(("typed", "name"), [("WKdm", "wkdm"), ("lz4", "lz4")])
def test_a_codec_without_rtl_is_refused_with_those_that_have_it(wkheap, command, typed, name):
    done = wkheap(*command.split(), "--codec", typed)
    assert done.status == 2 and not any(Path().iterdir())
    assert f"codec {name!r} has no RTL: choose from {', '.join(with_rtl())}" in done.err
    assert "zero-word" not in done.err


@pytest.fixture
def sim(wkheap, monkeypatch):
    """`wkheap sim` with the benches' verdicts given, and a stand-in for the memory's RTL."""

    def call(verdicts, differs=lambda build: False, options=("--codec", "WK")):
        def run_benches(job):
            assert len(set(job.heap_pages)) >= 8
            return [SimpleNamespace(name=f"b{i}", passed=ok, detail="") for i, ok in enumerate(verdicts)]

        def open_player(build, *_):
            report = Report(Tally(), Difference(Quantity.STALL, 5, 4, 0, 7) if differs(build) else None)
            return nullcontext(SimpleNamespace(play=lambda batch: None, report=lambda: report))

        monkeypatch.setattr("wkheap_sim.benches.verdicts.run_benches", run_benches)
        monkeypatch.setattr("wkheap_sim.cosim.memory.checker._open_player", open_player)
        return wkheap("sim", "--simulator", "amaranth", *options)

    return call


def test_sim_passes_and_says_what_it_left_out(sim):
    done = sim([True, True])
    assert done.status == 0 and done.out.endswith("sim: 7 passed, 0 failed\n")
    assert "134 cycles to compress, 132 to decompress" in done.out
    assert "cocotb benches did not run" in done.out


def test_sim_gives_every_codec_a_turn_and_any_can_fail_it(sim):
    done = sim([True], lambda build: build.codec == "wk-4x4", ())
    rows = [line.split()[:2] for line in done.out.splitlines() if "in lockstep with its model" in line]
    assert sorted(rows) == sorted(["FAILED" if name == "wk-4x4" else "ok", f"{name}:"] for name in with_rtl())
    assert done.status == 1 and "the stall is 5 on the RTL and 4 on the model" in done.out


@pytest.mark.parametrize("verdicts", [[True, False], []])
def test_a_failed_bench_fails_sim_and_so_does_none(sim, verdicts):
    done = sim(verdicts)
    assert done.status == 1 and "FAILED" in done.out


def test_a_figure_that_depends_on_the_backend_fails_sim(sim, monkeypatch):
    def follow_memory(checker, memory):
        checker.follow(memory.controller)
        memory.controller.hidden_cycles += 1

    monkeypatch.setattr(Checker, "follow_memory", follow_memory)
    done = sim([True])
    assert done.status == 1 and "FAILED  wk: inventory's figures equal the model's" in done.out
