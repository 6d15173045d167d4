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
from oracle import compile_java, debian_jar, run_java
from wkheap_sim.benches.pages import corner_pages, random_page
from wkheap_sim.cosim import simulators
from wkheap_sim.cosim.compiling import run_verilog_bench
from wkheap_sim.cosim.engines.pages import open_engines
from wkheap_sim.cosim.memory.design import shared_build
from wkheap_sim.cosim.simulators import choose_simulator
from wkheap_sim.runs.backends import Backend
from wkheap_vm import Config, codecs, execute
from wkheap_vm.controller.codes import Register
from wkheap_vm.errors import BlockError, InputError
from wkheap_vm.hardware.parameters import CodecConfig


def figures(result):
    return {key: value for key, value in result.to_dict().items() if key not in ("backend", "simulator")}


def check_engines(simulator, codec, count):
    rng, model = random.Random(3), codecs.get(codec.name, codec.page_bytes)
    words = codec.page_words
    with open_engines(codec, simulator) as rtl:
        for page in corner_pages(words)[:3] + [random_page(rng, words) for _ in range(count)]:
            block = model.compress(page)
            assert rtl.compress(page) == block
            for bad in (b"", block[:-1], block + bytes(rng.choice((1, 9, 100_000)))):
                with pytest.raises(BlockError):
                    rtl.decompress(bad)
            assert rtl.decompress(block) == page


def test_the_engines_alone_answer_as_the_codec_does(simulator, design):
    check_engines(simulator, design[0], 20 if simulator == "verilator" else 2)


@pytest.mark.parametrize("page_bytes", [64, 4096])
def test_their_harness_takes_the_smallest_and_the_largest_page(quick_to_build, page_bytes):
    check_engines(quick_to_build, CodecConfig("wk", page_bytes), 0)


def test_a_third_party_jar_on_the_rtl_prints_what_java_prints(verilator):
    debian_jar("regexp")
    app, stdout = wkheap_sim.open_app("regexp"), io.BytesIO()
    on_rtl = wkheap_sim.run(app, simulator=verilator, stdout=stdout)
    assert stdout.getvalue().decode() == run_java(app.program).stdout != ""
    assert on_rtl.outcome.memory.pages_decompressed > 20
    assert figures(on_rtl) == figures(wkheap_sim.run(app))


def test_the_kvm_layout_has_the_same_figures_on_the_rtl(verilator, tmp_path):
    config = Config(heap_bytes=16 * 1024 + 4, layout="kvm", verify_heap=True)
    on_rtl = wkheap_sim.run("inventory", config, simulator=verilator, trace=tmp_path / "trace.json")
    assert on_rtl.status == "ok" and on_rtl.outcome.memory.pages_decompressed > 20
    assert figures(on_rtl) == figures(wkheap_sim.run("inventory", config))
    assert '"layout":"kvm"' in (tmp_path / "trace.json").read_text().replace(" ", "")


def test_the_rtl_has_counted_the_accesses_the_stalls_and_the_banks(verilator):
    config, memories = Config(heap_bytes=12 * 1024 + 4, verify_heap=True), []
    with Backend(verilator).open(config) as checker:
        program = wkheap_sim.open_app("inventory").program
        memory = execute(program, config, bus=checker, on_memory=memories.append).memory
        controller = memories[0].controller
        controller.read_register(Register.VERSION)
    assert checker.tally.transfers > memory.reads + memory.writes > 10_000
    assert (controller.reads, controller.writes) == (memory.reads, memory.writes)
    assert checker.tally.stall_cycles == controller.stall_cycles
    assert checker.tally.bank_ticks == controller.pager.power.bank_ticks(controller.tick)
    assert checker.tally.busy_cycles < checker.tally.clocks < checker.tally.cycles / 5


def test_one_build_serves_every_heap_up_to_a_power_of_two():
    builds = [shared_build(Config(heap_bytes=size)) for size in (8000, 40_000, 65_536, 65_537, 131_072)]
    assert builds == [Config()] * 3 + [Config(heap_bytes=131_072)] * 2
    most_banks = Config(heap_bytes=65_600, bank_bytes=256)
    assert shared_build(most_banks) == most_banks


@pytest.mark.parametrize(
    ("keys", "reason"), [({"heap_bytes": 8 << 20}, "at most 4 MiB"), ({"codec": "zero-word"}, "has no RTL")]
)
def test_what_only_the_model_can_run_is_refused_in_one_line(keys, reason):
    with pytest.raises(InputError, match=f"^.*{reason}.*; the model runs this.*$"):
        wkheap_sim.run("inventory", Config(**keys), simulator="amaranth")


def test_a_run_goes_on_unchanged_past_the_end_of_its_waveform(verilator, tmp_path):
    waves = tmp_path / "a näme $(with) spaces.vcd"
    on_rtl = wkheap_sim.run("inventory", simulator=verilator, waves=waves, wave_cycles=4000)
    assert figures(on_rtl) == figures(wkheap_sim.run("inventory"))
    last_time_fs = int([line for line in waves.read_text().splitlines() if line.startswith("#")][-1][1:])
    assert 4000 <= last_time_fs // 10**7 < 4003 < on_rtl.outcome.memory.engine_cycles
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


SLEEPER = """
public class Sleeper {
    public static void main(String[] args) throws InterruptedException {
        int[][] rows = new int[24][];
        for (int turn = 0; turn < 72; turn++) {
            rows[turn % 24] = new int[100];
            rows[turn % 24][turn] = turn;
            if (turn % 24 == 23) Thread.sleep(500);
        }
    }
}
"""


def test_a_cache_that_shrinks_for_deep_sleeps_does_so_on_the_rtl(verilator):
    app = compile_java({"Sleeper.java": SLEEPER}) / "Sleeper.class"
    config = Config(frames_percent=10)  # So that the cache reaches into a bank of its own.
    on_rtl = wkheap_sim.run(app, config, simulator=verilator)
    assert figures(on_rtl) == figures(wkheap_sim.run(app, config))
    never_deep = wkheap_sim.run(app, Config(frames_percent=10, long_sleep_ms=51))
    assert on_rtl.outcome.memory.banks_mean_powered < never_deep.outcome.memory.banks_mean_powered - 0.9
