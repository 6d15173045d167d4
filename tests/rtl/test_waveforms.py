import re
from itertools import pairwise
from pathlib import Path

import pytest
import pywellen

from wkheap_sim.cosim.backend import open_rtl
from wkheap_vm import Config
from wkheap_vm.errors import InputError
from wkheap_vm.hardware.parameters import AlbConfig

VIEWS = Path(__file__).resolve().parents[2] / "waveforms"
GTKWAVE = re.findall(r"^(\w[\w.]*)(?:\[(\d+):0\])?$", (VIEWS / "cores.gtkw").read_text(), re.MULTILINE)
SURFER = (VIEWS / "cores.sucl").read_text().splitlines()


def record(simulator, design, path, pages):
    with open_rtl(*design, simulator=simulator, waves=path) as rtl:
        for page in pages:
            rtl.decompress(rtl.compress(page).data)
        rtl.compress(pages[0], ~0b111_0000)
        rtl.decompress(rtl.compress(pages[0]).data, ~0b11_1110)
        rtl.fill(1, 5)
        rtl.invalidate(1)
        rtl.lookup(1, [0, 6])
    waveform = pywellen.Waveform(str(path))
    return waveform, {variable.full_name: variable for variable in waveform.all_vars()}


def names_on(variable):
    values = (value for _, value in variable.tv if isinstance(value, int))
    return {value.to_bytes(variable.bitwidth // 8, "big").decode().strip() for value in values} - {"-"}


def test_the_waveform_has_every_signal_of_the_views(simulator, design, tmp_path, heap_pages):
    check_views(simulator, design, tmp_path, heap_pages)


def test_the_views_fit_every_codec(rtl_codec, tmp_path, heap_pages):
    check_views("amaranth", (Config(codec=rtl_codec).codec_config, AlbConfig()), tmp_path, heap_pages[:2])


def check_views(simulator, design, tmp_path, heap_pages):
    _, variables = record(simulator, design, tmp_path / "run.vcd", heap_pages)
    assert len(GTKWAVE) > 30
    # GTKWave refuses the whole file for a colon in a name.
    assert not re.findall(r"\$var \S+ \d+ \S+ +[^\s:]*:", (tmp_path / "run.vcd").read_text())
    for name, top_bit in GTKWAVE:
        assert variables[name].bitwidth == int(top_bit or 0) + 1, name
    tags = names_on(variables["bench.top.compressor.core.tag_name"])
    assert "ZERO" in tags and len(tags) >= 4
    assert {name: names_on(variables[name]) for name, _ in GTKWAVE if name.endswith("_name")} == {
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
    design = Config(codec=rtl_codec, page_bytes=64).codec_config, AlbConfig()
    page, live_mask = b"word" * 16, ~(1 << 6)
    with open_rtl(*design, simulator="amaranth", waves=tmp_path / "run.vcd") as rtl:
        rtl.compress(page, live_mask)
        rtl.decompress(rtl.compress(page).data, live_mask)
    variables = {each.full_name: each for each in pywellen.Waveform(str(tmp_path / "run.vcd")).all_vars()}

    def cycles_to(engine, name, value):
        # The last rise, as Amaranth also writes a pulse of no width when the inputs first settle.
        dead_fs = max(at for at, high in variables[f"bench.top.{engine}.core.sweeping"].tv if high == 1)
        changes = variables[f"bench.top.{engine}.{name}"].tv
        return round(next(at - dead_fs for at, seen in changes if at > dead_fs and seen == value) / 10**7)

    tag = cycles_to("compressor", "core.tag_name", int.from_bytes(b"ZERO".ljust(12)))
    row = f"| `{rtl_codec}` | {tag} | {cycles_to('decompressor', 'o_word', 0)} |"
    assert row in (VIEWS.parent / "docs/guide/waveforms.md").read_text()


def test_surfer_shows_the_same_signals_and_spells_the_names():
    rows, spelt, focus = [], [], None
    for command, _, argument in (line.partition(" ") for line in SURFER):
        if command in ("variable_add", "divider_add"):
            rows.append(argument)
        elif command == "item_focus":
            focus = rows[int(argument.translate(str.maketrans("abcdefghijklmnop", "0123456789abcdef")), 16)]
        elif (command, argument) == ("item_set_format", "ASCII"):
            spelt.append(focus)
    assert [row for row in rows if "." in row] == [name for name, _ in GTKWAVE]
    assert spelt == [row for row in rows if row.endswith("_name")]


def test_a_name_that_ends_in_fst_gets_that_format(quick_to_build, design, tmp_path, heap_pages):
    if quick_to_build == "amaranth":
        pytest.skip("Icarus is not installed")
    waveform, variables = record(quick_to_build, design, tmp_path / "run.FST", heap_pages)
    assert "fst" in str(waveform.file_format).lower()
    assert "ZERO" in names_on(variables["bench.top.compressor.core.tag_name"])


def test_amaranths_simulator_refuses_fst(design, tmp_path):
    with pytest.raises(InputError, match="only VCD"):
        record("amaranth", design, tmp_path / "run.fst", [])
