"""`wkheap sim`, `wkheap verilog` and `--backend rtl`. The RTL's own tests are in tests/rtl."""

import json
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest

from wkheap_sim.cosim import backend as rtl
from wkheap_vm.codecs import with_rtl
from wkheap_vm.hardware.model import ModelHardware


def test_a_run_on_the_rtl_says_so_and_equals_the_models(wkheap, probe):
    args = ["--heap", "8K", "--set", "cache_pages=1", "--set", "buffer_pages=0", "--", "hold", "4"]
    waves = ["--waves", "w.vcd", "--wave-cycles", "500"]
    on_rtl = wkheap("run", probe, "--simulator", "amaranth", *waves, "--json", "rtl.json", *args)
    wkheap("run", probe, "--json", "model.json", *args)
    assert (on_rtl.status, on_rtl.out) == (0, "6\n") and "RTL on amaranth" in on_rtl.err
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
    """`wkheap sim` with the benches' verdicts given, and a model standing in for the RTL."""

    def call(verdicts, hardware=ModelHardware, options=("--codec", "WK")):
        def run_benches(job):
            assert len(set(job.heap_pages)) >= 8
            return [SimpleNamespace(name=f"b{i}", passed=ok, detail="") for i, ok in enumerate(verdicts)]

        monkeypatch.setattr("wkheap_sim.benches.verdicts.run_benches", run_benches)
        monkeypatch.setattr(rtl, "open_rtl", lambda codec, alb, **_: nullcontext(hardware(codec, alb)))
        return wkheap("sim", "--simulator", "amaranth", *options)

    return call


def test_sim_passes_and_says_what_it_left_out(sim):
    done = sim([True, True])
    assert done.status == 0 and done.out.endswith("sim: 6 passed, 0 failed\n")
    assert "134 cycles to compress, 132 to decompress" in done.out
    assert "cocotb benches did not run" in done.out


def test_sim_gives_every_codec_a_turn_and_any_can_fail_it(sim):
    class LateForOne(ModelHardware):
        def __init__(self, codec, alb):
            super().__init__(codec, alb)
            self.late_cycles = codec.name == "wk-4x4"

        def compress(self, *args):
            result = super().compress(*args)
            return result._replace(cycles=result.cycles + self.late_cycles)

    done = sim([True], LateForOne, ())
    rows = [line.split()[:2] for line in done.out.splitlines() if "figures equal the model's" in line]
    assert sorted(rows) == sorted(["FAILED" if name == "wk-4x4" else "ok", f"{name}:"] for name in with_rtl())
    assert done.status == 1


@pytest.mark.parametrize("verdicts", [[True, False], []])
def test_a_failed_bench_fails_sim_and_so_does_none(sim, verdicts):
    done = sim(verdicts)
    assert done.status == 1 and "FAILED" in done.out


def test_rtl_that_is_one_cycle_off_fails_sim(sim):
    class Late(ModelHardware):
        def decompress(self, *args):
            result = super().decompress(*args)
            return result._replace(cycles=result.cycles + 1)

    done = sim([True], Late)
    assert done.status == 1 and "engine.cycles is" in done.out
    assert "FAILED  wk: a page of 128 words" in done.out
