"""Replays, held to the runs that made the traces, to a plain memory and to the RTL."""

import tracemalloc
from random import Random

import pytest

import wkheap_sim as wk
from needs import need
from oracle import compile_java
from wkheap_sim.cosim.simulators import obstacle
from wkheap_sim.port_traces.writing import writing_trace
from wkheap_sim.reports.text import flatten
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.controller.model import Controller
from wkheap_vm.controller.sizing import own_sizes

FILL = """public class Fill { public static void main(String[] args) {
    int[] words = new int[6000];
    for (int at = 0, word = 1; at < words.length; at++) words[at] = word = word * 1664525 + 1013904223;
} }"""
BASE = 0x7F00_0000_1000
OF_THE_CONTROLLER = (
    "cache.",
    "engine.",
    "alb.",
    "controller.",
    "events.",
    "banks.",
    "area.",
    "watermark",
    "footprint",
)


def shared_figures(run, replayed):
    """Those that the controller alone decides, from each."""
    run, replayed = flatten(run), flatten(replayed)
    keys = [key for key in replayed if key.startswith(OF_THE_CONTROLLER) and key in run]
    assert len(keys) >= 25
    return {key: run[key] for key in keys}, {key: replayed[key] for key in keys}


def random_trace(seed, records, span_bytes, *, noise=0.1, lost=0.0):
    """The reads have the values of a plain memory. `lost` is the share of the writes that are left out."""
    rng, memory, time = Random(seed), {}, 0
    lines = ["wkheap-port-trace 1", f"base {BASE:x}", "page_bytes 256", "missing_writes" * bool(lost)]
    for _ in range(records):
        time += rng.choice((0, 1, 2, 3, 20, 400))
        size = rng.choice((1, 2, 4, 8, 32, 64, rng.randint(1, 64)))
        start, choice = rng.randrange(span_bytes - size), rng.random()
        enables = rng.getrandbits(size) if rng.random() < 0.2 else (1 << size) - 1
        if choice < 0.01:
            page, count = start // 256, rng.randint(1, 3)
            lines += [f"{time} SET OPERAND {count}", f"{time} SET COMMAND {2 << 28 | page:x}"]
            memory = {at: byte for at, byte in memory.items() if not page <= at // 256 < page + count}
            continue
        if choice < 0.02:
            lines.append(f"{time} GET {rng.randrange(32)}")
            continue
        if is_write := choice < 0.5:
            data = bytes(rng.randrange(256) if rng.random() < noise else 0 for _ in range(size))
            memory |= {start + at: byte for at, byte in enumerate(data) if enables >> at & 1}
        else:
            data = bytes(memory.get(start + at, 0) for at in range(size))
        if not is_write or rng.random() >= lost:
            lines.append(f"{time} {'RW'[is_write]} {BASE + start:x} {size} {data[::-1].hex()} {enables:x}")
    return "\n".join([*lines, f"end {time + 1000}"])


@pytest.fixture(scope="module")
def verilator():
    need(obstacle("verilator") is None, "verilator")
    return "verilator"


@pytest.fixture(scope="module")
def inventory(tmp_path_factory):
    path = tmp_path_factory.mktemp("traces") / "inventory.trace"
    wk.run("inventory", wk.Config(heap_bytes=16 << 10), port_trace=path)
    return path


@pytest.mark.parametrize(
    "keys",
    [
        {"heap_bytes": 16 << 10},
        {"heap_bytes": 7 << 10},
        {"heap_bytes": 12 << 10, "codec": "bdi", "page_bytes": 64, "early_restart": False},
        {"heap_bytes": 12 << 10, "codec": "wk", "page_bytes": 512, "slide_percent": 10},
    ],
    ids=str,
)
def test_a_trace_changes_no_figure_of_its_run_and_replays_with_the_same(tmp_path, keys):
    config, path = wk.Config(**keys), tmp_path / "run.trace.gz"
    run = wk.run("inventory", config, port_trace=path).to_dict()
    assert run == wk.run("inventory", config).to_dict() and run["engine"]["pages_decompressed"]
    replayed = wk.replay(path, config).to_dict()
    ran, played = shared_figures(run, replayed)
    assert played == ran
    assert replayed["trace"]["checked_reads"] == run["controller"]["reads"]
    assert (replayed["status"], replayed["notes"]) == ("ok", [])


def test_a_write_that_the_run_had_refused_is_not_lost_whether_the_replay_takes_it_or_not(tmp_path):
    config, path = wk.Config(heap_bytes=16 << 10), tmp_path / "run.trace"
    run = wk.run(compile_java({"Fill.java": FILL}) / "Fill.class", config, port_trace=path).to_dict()
    same, larger = (wk.replay(path, each).to_dict() for each in (config, wk.Config()))
    ran, played = shared_figures(run, same)
    assert played == ran
    assert same["controller"]["refusals"] == path.read_text().count("W!") > larger["controller"]["refusals"]
    assert (same["status"], larger["status"]) == ("ok", "ok")


def test_a_runs_trace_takes_the_size_of_the_memory_that_plays_it(inventory):
    small, middle, large = (
        wk.replay(inventory, wk.Config(heap_bytes=size << 10)).to_dict() for size in (8, 32, 64)
    )
    assert [each["banks"]["total"] for each in (small, middle, large)] == [2, 8, 16]
    assert small["cache"]["misses"] > middle["cache"]["misses"] > large["cache"]["misses"]
    assert {each["status"] for each in (small, middle, large)} == {"ok"}


def test_a_memory_that_is_too_small_for_a_runs_trace_says_so(inventory):
    result = wk.replay(inventory, wk.Config(heap_bytes=6 << 10, codec="none"))
    assert (result.status, result.exit_status) == ("out_of_memory", 1)
    assert result.to_dict()["trace"]["excused_reads"] and "had no room for" in str(result)


@pytest.mark.parametrize("seed", range(4))
def test_random_traffic_reads_what_a_plain_memory_holds(replay, seed):
    keys = {"heap_bytes": 16 << 10, "codec": ("wk-heap", "wk", "fpc", "zero-word")[seed]}
    result = replay(random_trace(seed, 1500, 20 << 10), **keys)
    assert result["notes"] == [] and result["trace"]["checked_reads"] > 2000
    assert result["engine"]["pages_decompressed"] > 500


def test_any_wrong_byte_of_a_read_is_noticed(replay):
    lines, rng = random_trace(9, 200, 4096).splitlines(), Random(9)
    for number in rng.sample([number for number, line in enumerate(lines) if " R " in line], 20):
        time, _, address, size, value, _ = lines[number].split()
        wrong = f"{time} R {address} {size} {int(value, 16) ^ 1 << rng.randrange(8 * int(size)):x}"
        with pytest.raises(wk.InputError, match=f"line {number + 1}: the word at"):
            replay("\n".join([*lines[:number], wrong, *lines[number + 1 :]]))


@pytest.mark.parametrize(
    ("how", "count"), [({}, "checked_reads"), ({"noise": 1}, "lost_writes"), ({"lost": 0.3}, "added_writes")]
)
def test_the_rtl_gives_the_models_figures(replay, verilator, monkeypatch, how, count):
    from wkheap_sim.cosim.memory.checker import Checker

    tallies = []

    def tally(checker):
        checker.finish()
        tallies.append(checker.tally)

    monkeypatch.setattr(Checker, "check_state", tally)
    text = random_trace(5, 800, 24 << 10, **how).rpartition("\n")[0] + "\nend"
    on_model, on_rtl = (replay(text, simulator=each, heap_bytes=9 << 10) for each in (None, verilator))
    assert on_rtl == on_model | {"backend": "rtl", "simulator": verilator} and on_rtl["trace"][count]
    # The harness also counts the cycle of its reset, and the writes that size it.
    sized = Controller(ControllerConfig.of(wk.Config(heap_bytes=9 << 10)))
    for register, word in own_sizes(sized.config).items():
        sized.write_register(register, word)
    assert tallies[0].cycles == 1 + sized.stall_cycles + on_rtl["cycles"]["total"]
    assert tallies[0].stall_cycles == sized.stall_cycles + on_rtl["cycles"]["stall"]


def test_a_run_on_the_rtl_writes_the_same_trace_and_that_replays_on_the_rtl(inventory, verilator, tmp_path):
    config, path = wk.Config(heap_bytes=16 << 10), tmp_path / "rtl.trace"
    run = wk.run("inventory", config, simulator=verilator, port_trace=path).to_dict()
    assert path.read_bytes() == inventory.read_bytes()
    ran, played = shared_figures(run, wk.replay(path, config, simulator=verilator).to_dict())
    assert played == ran


def test_a_bus_with_stalls_is_written_without_them(tmp_path):
    with writing_trace(tmp_path / "bus.trace", wk.Config(), base=0x100) as trace:
        trace.access(10, 50, False, True, 1, 0b0011, 7, False, False)
        trace.access(65, 30, False, False, 0, 0xF, 0, True, False)
        trace.access(95, 1, False, False, 1, 0xF, 7, False, False)
        trace.access(100, 7, True, True, 15, 0xF, 1, False, False)
        trace.access(107, 9, False, True, 2, 0xF, 1, True, True)
        trace.end_at(120)
    lines = (tmp_path / "bus.trace").read_text().splitlines()[3:]
    assert lines == [
        "10 W 104 4 7 3",
        "17 R+ 100 4 0",
        "19 R 104 4 7",
        "24 SET OPERAND 1",
        "24 W! 108 4 1",
        "end 30",
    ]


def test_a_run_that_is_interrupted_leaves_the_old_file(tmp_path):
    def interrupt(line):
        raise KeyboardInterrupt

    (tmp_path / "app.trace").write_text("old")
    with pytest.raises(KeyboardInterrupt):
        wk.run("inventory", port_trace=tmp_path / "app.trace", progress=interrupt)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("app.trace", "old")]


def test_the_hosts_memory_does_not_grow_with_the_trace(tmp_path):
    def peak_bytes(records):
        tracemalloc.start()
        try:
            with writing_trace(tmp_path / "long.gz", wk.Config()) as trace:
                for number in range(records):
                    trace.access(10 * number, 2, False, True, number % 500, 0xF, number, False, False)
            assert wk.replay(tmp_path / "long.gz").to_dict()["controller"]["writes"] == records
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak_bytes(1)
    assert peak_bytes(30_000) < peak_bytes(10_000) + 100_000


def test_the_rtl_ends_in_the_models_state_though_it_is_a_larger_build(replay, verilator):
    settings = "".join(f"0 SET {register} ffffffff\n0 GET {register}\n" for register in (5, 6, 7, 8, 9, 15))
    text = f"wkheap-port-trace 1\n0 W 0 4 1\n0 GET PAGES\n{settings}9 R+ 0 4 1\nend 500"
    assert replay(text, simulator=verilator, heap_bytes=9 << 10)["trace"]["checked_reads"] == 1
