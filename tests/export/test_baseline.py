"""The baseline of `make synth`, on made-up figures."""

import csv
import importlib
import json
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from manual import ROOT
from wkheap_sim import Config
from wkheap_sim.cli.console import Console
from wkheap_sim.flows.synthesis import devices
from wkheap_sim.flows.synthesis.baseline import COMMITTED, read_baseline, renewed_text, rows_of
from wkheap_sim.flows.synthesis.flow import Routed
from wkheap_sim.flows.synthesis.survey import Measurement, Survey, parameters_of
from wkheap_sim.flows.synthesis.tables import synthesis_table, write_synthesis
from wkheap_vm.errors import InputError

TOOLS = {"yosys": "1", "nextpnr-ecp5": "2"}
ECP5 = devices.ecp5()


def measured(role="memory", codec="wk", area=(8000, 3000, 34), mhz=(90.04,), device=ECP5, **keys):
    config = Config(memory="flat", codec=codec, **{"page_bytes": 256, "frames_percent": 10, **keys})
    runs = tuple(Routed(Path(), each) for each in mhz)
    build = config.page_bytes, parameters_of(config, role)
    return Measurement(role, codec, "m", device, devices.Area(*area, 0), runs, 2.0, *build)


def survey_of(*measurements, tools=TOOLS):
    return Survey(Config(), len(measurements[0].runs), ("heap",), tools, measurements)


def baseline_of(*measurements, tools=TOOLS):
    return rows_of(survey_of(*measurements, tools=tools).to_dict())


@pytest.fixture
def tools(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tools")
    return importlib.import_module


def test_a_like_row_gets_its_changes_in_every_output(tmp_path):
    result = survey_of(measured(area=(9250, 2990, 34), mhz=(101.26,)), measured(codec="wk-4x4"))
    baseline = baseline_of(measured())
    table = synthesis_table(result, baseline)
    assert [line[-4:] for line in table.rows] == [
        ["+/- LUT4", "+/- flip-flops", "+/- RAMs", "+/- MHz"],
        ["+1,250", "-10", "+0", "+11.3"],
        ["-", "-", "-", "-"],
    ]
    assert table.notes[-1].startswith("+/- is against the baseline")
    page, sheet, document = (path.read_text() for path in write_synthesis(result, tmp_path, baseline))
    assert "| +1,250 | -10 | +0 | +11.3 |" in page
    assert [line["change.flip_flops"] for line in csv.DictReader(sheet.splitlines())] == ["-10", ""]
    changes = {"luts": 1250, "flip_flops": -10, "block_rams": 0, "mhz": 11.3}
    assert [core["change"] for core in json.loads(document)["cores"]] == [changes, dict.fromkeys(changes)]


@pytest.mark.parametrize(
    ("role", "other", "is_like"),
    [
        ("memory", {"device": devices.ecp5(7)}, False),
        ("memory", {"frames_percent": 20}, False),
        ("memory", {"bytecode_cycles": 3}, True),
        ("page-store", {"heap_bytes": 32768}, False),
        ("page-store", {"frames_percent": 20}, True),
        ("compressor", {"page_bytes": 512}, False),
        ("compressor", {"heap_bytes": 32768}, True),
        ("alb", {"alb_entries": 8}, False),
    ],
)
def test_only_what_shapes_a_core_makes_it_unlike(role, other, is_like):
    table = synthesis_table(survey_of(measured(role, **other)), baseline_of(measured(role)))
    assert ("+/- LUT4" in table.rows[0]) == is_like
    assert table.notes[-1].startswith("The baseline has none") != is_like


def test_other_tools_and_seeds_are_named_if_they_bear_on_a_row():
    def last_note(mhz, tools):
        return synthesis_table(survey_of(measured(mhz=mhz)), baseline_of(measured(), tools=tools)).notes[-1]

    assert last_note((1,), TOOLS | {"yosys": "0"}).endswith("other tools: yosys 0, nextpnr-ecp5 2.")
    assert last_note((1, 2, 3), TOOLS).endswith("another number of seeds: 1.")
    assert last_note((), TOOLS | {"nextpnr-ice40": "3"}).startswith("+/-")


def test_renewing_starts_a_file_and_replaces_only_what_was_measured(tools, tmp_path, monkeypatch, capsys):
    tool, path = tools("synth"), tmp_path / "mine.json"

    def synth(result, *words):
        monkeypatch.setattr(tool, "survey", lambda *_, **__: result)
        with Console() as console:
            options = tool.arguments().parse_args(["--out", str(tmp_path), "--baseline", str(path), *words])
            tool.main(options, console)
        return {row.core: row.luts for row in read_baseline(path)}

    larger = survey_of(measured(area=(8123, 3000, 34)))
    assert synth(survey_of(measured(), measured("alb")), "--renew") == {"alb": 8000, "memory": 8000}
    assert synth(larger) == {"alb": 8000, "memory": 8000}
    assert "+123" in capsys.readouterr().out
    assert synth(larger, "--renew") == {"alb": 8000, "memory": 8123}
    path.write_text("mine")
    with pytest.raises(InputError, match="is not a baseline"):
        synth(larger, "--renew")
    assert path.read_text() == "mine"


@pytest.mark.parametrize("text", [None, "", '{"version": 2, "rows": []}', '{"version": 1, "rows": [{}]}'])
def test_a_bad_file_is_named(text, tmp_path):
    if text is not None:
        (tmp_path / "old.json").write_text(text)
    with pytest.raises(InputError, match=r"old\.json"):
        read_baseline(tmp_path / "old.json")


def test_version_1_stays_readable_and_is_written_alike():
    sample = ROOT / "tests/formats/samples/synthesis-baseline-1.json"
    rows = read_baseline(sample)
    assert [(row.core, row.luts, row.mhz) for row in rows] == [("compressor", 1587, 149.8)]
    assert renewed_text(rows, []) == sample.read_text()


def rows_that_agree(root):
    """How many of the manual's rows the baseline has too. Each must have the same figures."""
    page, count = (root / "docs/results/hardware.md").read_text(), 0
    baseline = {row.subject: row for row in read_baseline(root / COMMITTED)}
    for block, device in (("memories", ECP5), ("ecp5", ECP5), ("ice40", devices.ice40())):
        text = re.search(f"(?s)generated: {block} -->(.*?)<!-- end", page)[1].replace("`", "")
        for line in re.findall(r"(?m)^\| (.*) \|$", text):
            core, codec, *figures = ("" if cell == "-" else cell for cell in line.split(" | "))
            if row := baseline.get((device.part, core, codec)):
                mhz = f"{row.mhz:.1f}" if row.mhz else ""
                assert figures[:4] == [f"{row.luts:,}", f"{row.flip_flops:,}", f"{row.block_rams:,}", mhz]
                count += 1
    return count


def test_the_manual_s_tables_and_the_baseline_agree_and_are_renewed_together(tools, tmp_path):
    rows_that_agree(ROOT)
    shutil.copytree(ROOT / "docs/results", tmp_path / "docs/results")
    shutil.copy(ROOT / "README.md", tmp_path)
    (tmp_path / COMMITTED).write_text(renewed_text([], baseline_of(measured())))
    dense = measured(codec="wk-dense", mhz=(99, 101.25, 103))
    write_synthesis(survey_of(dense, replace(dense, role="page-store")), tmp_path / "memories")
    write_synthesis(survey_of(measured(area=(7, 8, 9))), tmp_path / "other-memories")
    for path, text in tools("write_results").files_of("memories", tmp_path, tmp_path).items():
        path.write_text(text)
    assert rows_that_agree(tmp_path) == 3
