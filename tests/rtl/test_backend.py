import io
import os
import random
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import wkheap_sim
from needs import need
from oracle import debian_jar, run_java
from wkheap_sim.benches.pages import corner_pages, random_mask, random_page
from wkheap_sim.cosim import simulators
from wkheap_sim.cosim.backend import open_rtl
from wkheap_sim.cosim.compiling import run_verilog_bench
from wkheap_sim.cosim.simulators import choose_simulator
from wkheap_vm import Config
from wkheap_vm.errors import BlockError, InputError
from wkheap_vm.hardware.model import ModelHardware
from wkheap_vm.hardware.parameters import AlbConfig, CodecConfig


def figures(result):
    return {key: value for key, value in result.to_dict().items() if key not in ("backend", "simulator")}


def check_against_model(simulator, codec, alb, count, **options):
    rng, model = random.Random(3), ModelHardware(codec, alb)
    table = [rng.getrandbits(32) for _ in range(24)]
    words = codec.page_words
    with open_rtl(codec, alb, simulator=simulator, **options) as rtl:
        for page in corner_pages(words)[:3] + [random_page(rng, words) for _ in range(count)]:
            block, mask = model.compress(page).data, random_mask(rng, words)
            assert rtl.compress(page, mask) == model.compress(page, mask)
            for bad in (b"", block[:-1], block + bytes(rng.choice((1, 9, 100_000)))):
                with pytest.raises(BlockError):
                    rtl.decompress(bad)
            assert rtl.decompress(block, mask) == model.decompress(block, mask)
            for number in rng.choices(range(len(table)), k=8):
                method, arguments = rng.choice(
                    [("lookup", [table])] * 3 + [("fill", [7]), ("invalidate", [])]
                )
                assert getattr(rtl, method)(number, *arguments) == getattr(model, method)(number, *arguments)
        assert rtl.alb_counters() == model.alb_counters()


def test_every_answer_equals_the_models(simulator, design):
    check_against_model(simulator, *design, 3 if simulator == "amaranth" else 20)


def test_so_it_does_with_python_at_every_clock(cocotb_simulator, design):
    check_against_model(cocotb_simulator, *design, 3, every_clock=True)


# test_benches.py has the same designs, so each is built once.
@pytest.mark.parametrize(("page_bytes", "alb"), [(64, AlbConfig(12, 3)), (4096, AlbConfig(32, 4))])
def test_the_harness_takes_the_smallest_and_the_largest_page(quick_to_build, page_bytes, alb):
    check_against_model(quick_to_build, CodecConfig("wk", page_bytes), alb, 1)


def test_a_third_party_jar_on_the_rtl_prints_what_java_prints(cocotb_simulator):
    debian_jar("regexp")
    app, stdout = wkheap_sim.open_app("regexp"), io.BytesIO()
    on_rtl = wkheap_sim.run(app, simulator=cocotb_simulator, stdout=stdout)
    assert stdout.getvalue().decode() == run_java(app.program).stdout != ""
    assert on_rtl.to_dict()["engine"]["pages_decompressed"] > 20
    assert figures(on_rtl) == figures(wkheap_sim.run(app))


def test_a_run_on_each_codecs_rtl_equals_the_models(quick_to_build, rtl_codec):
    config = Config(heap_bytes=16 * 1024, codec=rtl_codec, verify_heap=True)
    on_rtl = wkheap_sim.run("inventory", config, simulator=quick_to_build)
    assert on_rtl.status == "ok" and on_rtl.to_dict()["engine"]["pages_decompressed"] > 20
    assert figures(on_rtl) == figures(wkheap_sim.run("inventory", config))


def test_a_run_goes_on_unchanged_past_the_end_of_its_waveform(quick_to_build, tmp_path):
    config = Config(heap_bytes=16 * 1024, codec="wk", verify_heap=True)  # Icarus is slow with wk-heap.
    waves = tmp_path / "a näme $(with) spaces.vcd"
    on_rtl = wkheap_sim.run("inventory", config, simulator=quick_to_build, waves=waves, wave_cycles=4000)
    assert figures(on_rtl) == figures(wkheap_sim.run("inventory", config))
    last_time_fs = int([line for line in waves.read_text().splitlines() if line.startswith("#")][-1][1:])
    assert 4000 <= last_time_fs // 10**7 < 6000 < on_rtl.outcome.memory.engine_cycles
    assert os.listdir(tmp_path) == [waves.name]


def test_options_from_the_environment_reach_the_compiler_and_make_a_new_build(monkeypatch, tmp_path):
    need(simulators.find_program("icarus"), "icarus")
    for number in (1, 2):
        monkeypatch.setenv("WKHEAP_ICARUS_OPTIONS", f"-DNUMBER={number}")
        source = 'module bench; initial $display("%0d", `NUMBER); endmodule'
        run_verilog_bench("icarus", {"bench.v": source}, tmp_path)
        assert (tmp_path / "bench.log").read_text() == f"{number}\n"


def processes_in(folder):
    found = []
    for link in Path("/proc").glob("[0-9]*/cwd"):
        try:
            if os.readlink(link).startswith(str(folder)):
                found.append(int(link.parent.name))
        except OSError:
            continue
    return found


@pytest.fixture
def long_run(cocotb_simulator, tmp_path):
    """A run under way, with its simulator's folder under tmp_path."""
    if not Path("/proc/self/cwd").exists():
        pytest.skip("finding the simulator's process needs /proc")
    (tmp_path / "old.vcd").write_text("old")
    script = (
        "import sys, wkheap_sim.cli.console as console; from wkheap_sim.cli import main;"
        "console._LOG_SECONDS = 0.1; sys.exit(main())"
    )
    command = ["run", "trees", "--simulator", cocotb_simulator, "--waves", tmp_path / "old.vcd"]
    with subprocess.Popen(
        [sys.executable, "-c", script, *command],
        env=os.environ | {"TMPDIR": str(tmp_path)},
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    ) as child:
        assert any("bytecodes" in line for line in child.stderr)
        assert processes_in(tmp_path)
        yield child
        child.kill()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_leaves_no_simulator_and_no_half_written_waveform(long_run, tmp_path, number):
    long_run.send_signal(number)
    assert long_run.stderr.read().endswith("wkheap: interrupted\n") == (number == signal.SIGINT)
    assert long_run.wait() == 128 + number
    assert os.listdir(tmp_path) == ["old.vcd"] and (tmp_path / "old.vcd").read_text() == "old"
    assert processes_in(tmp_path) == []


def test_a_simulator_that_dies_is_one_line(long_run, tmp_path):
    os.kill(max(processes_in(tmp_path)), signal.SIGKILL)
    rest = long_run.stderr.read()
    assert long_run.wait() == 70 and "Traceback" not in rest
    assert " stopped: " in rest.splitlines()[-1]


@pytest.fixture
def only_program(monkeypatch, tmp_path):
    monkeypatch.setattr(simulators, "_search_path", lambda: str(tmp_path))

    def install(name, says):
        (tmp_path / name).write_text(f"#!/bin/sh\necho '{says}'\n")
        (tmp_path / name).chmod(0o755)

    return install


def test_without_a_simulator_amaranths_is_used(only_program):
    assert choose_simulator() == "amaranth"
    with pytest.raises(InputError, match="iverilog is not on the PATH"):
        choose_simulator("icarus")


def test_a_verilator_that_is_too_old_is_passed_over(only_program):
    only_program("verilator", "Verilator 5.006 2023-01-22 rev (Debian 5.006-3)")
    assert choose_simulator() == "amaranth"
    with pytest.raises(InputError, match=r"5\.036 or later, not 5\.006"):
        choose_simulator("verilator")
