import re
from dataclasses import replace
from itertools import pairwise, takewhile
from pathlib import Path

import pytest
import pywellen

import wkheap_sim
from wkheap_hdl.alb import AlbOp
from wkheap_sim.benches.lockstep import BENCHES
from wkheap_sim.benches.memory import SMALL_MEMORY, run_lockstep
from wkheap_sim.benches.verdicts import EFFORTS, run_benches
from wkheap_sim.cosim.drivers.operations import ClockDriver
from wkheap_sim.cosim.engines.embedded import open_embedded
from wkheap_sim.cosim.engines.job import Job
from wkheap_sim.cosim.memory.checker import open_checker
from wkheap_sim.flows.selftest import SMALL_WORKLOAD, eventful
from wkheap_vm import Config
from wkheap_vm.codecs.base import ALL_LIVE
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.errors import InputError
from wkheap_vm.hardware.parameters import AlbConfig

VIEWS = Path(__file__).resolve().parents[2] / "waveforms"


def signals_of(view):
    return re.findall(r"^(\w[\w.]*)(?:\[(\d+):0\])?$", (VIEWS / f"{view}.gtkw").read_text(), re.MULTILINE)


def variables_in(path, view=None):
    variables = {each.full_name: each for each in pywellen.Waveform(str(path)).all_vars()}
    if view:
        with path.open() as file:
            head = "".join(takewhile(lambda line: "$enddefinitions" not in line, file))
        # GTKWave refuses the whole file for a colon in a name.
        assert not re.findall(r"\$var \S+ \d+ \S+ +[^\s:]*:", head)
        assert len(signals_of(view)) > 30
        for name, top_bit in signals_of(view):
            assert variables[name].bitwidth == int(top_bit or 0) + 1, name
    return variables


def record_engines(codec, path, work):
    """`work` is a coroutine function of a `ClockDriver`."""
    with open_embedded(Job(codec, AlbConfig(), "amaranth", path)) as pins:
        pins.call(lambda: work(ClockDriver(pins, codec)))


def record_memory(build, simulator, path, wave_cycles=0):
    with open_checker(build, simulator, path, wave_cycles) as checker:
        run_lockstep(checker, ControllerConfig.of(build), 1, 1)
    return checker.tally


def names_on(variable):
    values = (value for _, value in variable.tv if isinstance(value, int))
    return {value.to_bytes(variable.bitwidth // 8, "big").decode().strip() for value in values} - {"-"}


def test_the_workloads_waveform_shows_a_miss_a_write_back_a_repack_and_a_bank_going_off(verilator, tmp_path):
    app = wkheap_sim.open_app(SMALL_WORKLOAD)
    config = eventful(app, Config(heap_bytes=app.heap_bytes))
    wkheap_sim.run(app, config, simulator=verilator, waves=tmp_path / "run.vcd")
    variables = variables_in(tmp_path / "run.vcd", "cores")
    for marker in ("control.fetching", "control.writing_back", "store.repacking", "port.stalled"):
        assert 1 in (value for _, value in variables[f"bench.top.core.{marker}"].tv), marker
    powers = [value for _, value in variables["bench.top.bank_power"].tv]
    assert any(earlier & ~later for earlier, later in pairwise(powers))
    assert {"READ", "WRITE", "RESERVE"} <= names_on(variables["bench.top.core.store.op_name"])
    assert {"IDLE", "CHOOSE", "WAIT", "INSTALL"} <= names_on(variables["bench.top.core.control.state_name"])


@pytest.mark.parametrize("simulator", ["icarus", "amaranth"], indirect=True)
def test_the_memorys_view_fits_the_other_simulators_whose_waveforms_end_too(simulator, tmp_path):
    tally = record_memory(Config(), simulator, tmp_path / "run.vcd", wave_cycles=120)
    edges = [at for at, high in variables_in(tmp_path / "run.vcd", "cores")["bench.top.aclk"].tv if high == 1]
    assert 120 <= len(edges) <= 121 < tally.clocks and edges[9] - edges[8] == 10**7


def test_every_bench_passes_and_the_engines_view_fits_its_waveform(simulator, design, heap_pages, tmp_path):
    job = Job(*design, simulator, tmp_path / "run.vcd", heap_pages, seed=7, effort=EFFORTS[simulator])
    if simulator == "amaranth":  # The next test has its waveform.
        job = replace(job, waves=None)
    verdicts = run_benches(job)
    assert [verdict for verdict in verdicts if not verdict.passed] == []
    assert [verdict.name for verdict in verdicts] == [name for name in BENCHES if name != "paper_example"]
    if job.waves:
        assert "ZERO" in names_on(variables_in(job.waves, "engines")["bench.top.compressor.core.tag_name"])


def test_the_engines_view_fits_every_codec(rtl_codec, tmp_path, heap_pages):
    async def work(driver):
        for page in heap_pages:
            block, _ = await driver.compress(page, ALL_LIVE)
            await driver.decompress(block, ALL_LIVE)
        await driver.compress(page, ~0b111_0000)
        await driver.decompress(block, ~0b11_1110)
        for op in (AlbOp.FILL, AlbOp.INVALIDATE, AlbOp.LOOKUP):
            await driver.ask_alb(op, 1, 5)

    record_engines(Config(codec=rtl_codec).codec_config, tmp_path / "run.vcd", work)
    variables = variables_in(tmp_path / "run.vcd", "engines")
    tags = names_on(variables["bench.top.compressor.core.tag_name"])
    assert "ZERO" in tags and len(tags) >= 4
    assert {
        name: names_on(variables[name]) for name, _ in signals_of("engines") if name.endswith("_name")
    } == {
        "bench.top.compressor.core.tag_name": tags,
        "bench.top.decompressor.core.tag_name": tags,
        "bench.top.decompressor.core.unpacker.state_name": {"START", "DECODE"},
        "bench.top.alb.core.op_name": {"LOOKUP", "FILL", "INVALIDATE"},
        "bench.top.alb.core.state_name": {"READY", "ASK_TABLE", "WAIT_TABLE"},
    }
    for engine, dead_words in (("compressor", 3), ("decompressor", 5)):
        changes = pairwise(variables[f"bench.top.{engine}.core.sweeping"].tv)
        pulses_fs = [end - start for (start, value), (end, _) in changes if value == 1]
        assert sum(pulses_fs) == dead_words * 10**7


def test_the_manual_gives_each_codec_s_delays(rtl_codec, tmp_path):
    page, live_mask = b"word" * 16, ~(1 << 6)

    async def work(driver):
        await driver.compress(page, live_mask)
        await driver.decompress((await driver.compress(page, ALL_LIVE))[0], live_mask)

    record_engines(Config(codec=rtl_codec, page_bytes=64).codec_config, tmp_path / "run.vcd", work)
    variables = variables_in(tmp_path / "run.vcd")

    def cycles_to(engine, name, value):
        # The last rise, as Amaranth also writes a pulse of no width when the inputs first settle.
        dead_fs = max(at for at, high in variables[f"bench.top.{engine}.core.sweeping"].tv if high == 1)
        changes = variables[f"bench.top.{engine}.{name}"].tv
        return round(next(at - dead_fs for at, seen in changes if at > dead_fs and seen == value) / 10**7)

    tag = cycles_to("compressor", "core.tag_name", int.from_bytes(b"ZERO".ljust(12)))
    row = f"| `{rtl_codec}` | {tag} | {cycles_to('decompressor', 'o_word', 0)} |"
    assert row in (VIEWS.parent / "docs/guide/waveforms.md").read_text()


@pytest.mark.parametrize("view", ["cores", "engines"])
def test_surfer_shows_the_same_signals_and_spells_the_names(view):
    rows, spelt, focus = [], [], None
    for command, _, argument in (
        line.partition(" ") for line in (VIEWS / f"{view}.sucl").read_text().splitlines()
    ):
        if command in ("variable_add", "divider_add"):
            rows.append(argument)
        elif command == "item_focus":
            focus = rows[int(argument.translate(str.maketrans("abcdefghijklmnop", "0123456789abcdef")), 16)]
        elif (command, argument) == ("item_set_format", "ASCII"):
            spelt.append(focus)
    assert [row for row in rows if "." in row] == [name for name, _ in signals_of(view)]
    assert spelt == [row for row in rows if row.endswith("_name")]


@pytest.mark.parametrize("simulator", ["icarus"], indirect=True)
def test_a_name_that_ends_in_fst_gets_that_format(simulator, tmp_path):
    record_memory(replace(SMALL_MEMORY, codec="wk"), simulator, tmp_path / "run.FST")
    assert "fst" in str(pywellen.Waveform(str(tmp_path / "run.FST")).file_format).lower()
    assert "IDLE" in names_on(variables_in(tmp_path / "run.FST")["bench.top.core.control.state_name"])


def test_amaranths_simulator_refuses_fst(tmp_path):
    with pytest.raises(InputError, match="only VCD"):
        record_memory(SMALL_MEMORY, "amaranth", tmp_path / "run.fst")
