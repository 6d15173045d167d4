"""`wkheap techniques`, on a technique that is made for the test."""

import json
from dataclasses import replace
from functools import partial

import pytest

import wkheap_sim
from wkheap_sim.cli import main
from wkheap_sim.experiments.compare.min_heap import find_min_heap
from wkheap_sim.experiments.techniques import measuring as techniques
from wkheap_sim.experiments.techniques.cases import NAMES
from wkheap_sim.experiments.techniques.edges import edge_near
from wkheap_sim.experiments.techniques.studies import Case, Claim, Column, Detail, Study, Technique
from wkheap_sim.runs.result import SIDES


def allocation_gain(off, on):
    return off.run.outcome.memory.allocated_bytes / on.run.outcome.memory.allocated_bytes


def details(config, progress):
    return [
        Detail("pages", "Page sizes", [Column("page", "page_bytes")], [{"page_bytes": config.page_bytes}])
    ]


COARSE = partial(find_min_heap, strategies=dict.fromkeys(SIDES, partial(edge_near, step_bytes=6 * 1024)))
ON = Case("pool", ("counting", "512"), Claim("gain in allocation", "9-fold", allocation_gain), search=COARSE)
STUDY = Study("line-fit", 24 * 1024, Case("plain", ("collecting", "512"), search=COARSE), (ON,))


@pytest.fixture
def command(monkeypatch, capsys, tmp_path):
    def call(study, *words):
        monkeypatch.setattr(techniques, "NAMES", ("toy",))
        monkeypatch.setattr(techniques, "_load", lambda name: Technique((study,), details))
        status = main(["techniques", *words, "--json", str(tmp_path / "out.json")])
        return status, capsys.readouterr().out, json.loads((tmp_path / "out.json").read_text())

    return call


def test_the_table_holds_what_compare_finds(command):
    status, table, result = command(STUDY)
    assert (status, result["schema"], result["details"]) == (0, 1, {})
    rows = {(row["on"], row["memory"]): row for row in result["rows"]}
    app = wkheap_sim.open_app("line-fit", args=ON.args)
    alone = wkheap_sim.compare(app, wkheap_sim.Config(heap_bytes=STUDY.heap_bytes)).to_dict()
    for memory in ("flat", "compressed"):
        off, on = rows[False, memory], rows[True, memory]
        assert on["run"] == alone[memory]
        assert on["heap_gain"] == off["min_heap_bytes"] / on["min_heap_bytes"]
        assert on["cycle_gain"] == off["run"]["cycles"]["total"] / on["run"]["cycles"]["total"]
        assert on["pays"] == {"heap": on["heap_gain"] >= 1.05, "cycles": memory == "compressed"}
        assert off["pays"] is None
        assert on["claim"]["ours"] == off["run"]["allocated_bytes"] / on["run"]["allocated_bytes"]
        assert f"{on['run']['cycles']['total']:,}" in table
    # Four vectors of 4 KiB are alive at once without the pool, and three with it.
    assert [rows[on, "flat"]["min_heap_bytes"] // 1024 for on in (False, True)] == [24, 18]
    assert table.count("9-fold") == 2


def test_a_name_adds_details_and_other_output_voids_the_gains(command):
    study = replace(STUDY, on=(replace(ON, args=("counting", "16")),))
    status, table, result = command(study, "TOY", "--set", "page_bytes=128")
    assert result["details"]["toy"]["pages"]["rows"] == [{"page_bytes": 128}] and "Page sizes" in table
    assert status == 1 and "printed other output than plain" in table
    assert {(row["heap_gain"], row["cycle_gain"], row["pays"]) for row in result["rows"]} == {(None,) * 3}


def test_an_unknown_name_is_refused(capsys):
    assert main(["techniques", "vectros"]) == 2
    assert "did you mean 'vectors'?" in capsys.readouterr().err


@pytest.mark.parametrize("name", NAMES)
def test_each_study_is_of_a_bundled_workload(name):
    for study in techniques._load(name).studies:
        variants = [case.variant for case in (study.off, *study.on)]
        assert wkheap_sim.WORKLOADS[study.workload].kind == "technique"
        assert len(set(variants)) == len(variants) > 1
