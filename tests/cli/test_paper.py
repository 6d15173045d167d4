"""`wkheap paper`, on workloads that are quick."""

import csv
import json
from pathlib import Path

import pytest

import wkheap_sim
from wkheap_sim.experiments.paper import PUBLISHED


def test_the_table_has_the_figures_of_a_comparison_and_names_its_rtl_row(wkheap):
    done = wkheap("paper", "Inventory", "--out", "out")
    assert done.status == 0 and "inventory by the RTL on " in done.out
    (row,) = json.loads(Path("out/results.json").read_text())["rows"]
    compared = wkheap_sim.compare("inventory", min_heap=True).to_dict()
    assert row["backend"] == "rtl" and row["compressed"]["cycles"] == compared["compressed"]["cycles"]
    for key in ("space_efficiency", "time_efficiency_at", "capacity_gain", "leakage_saved_always_on"):
        assert row[key] == compared[key]
    assert f"{row['capacity_gain']:.2f}" in done.out

    rerun = wkheap_sim.compare("inventory", wkheap_sim.Config(heap_bytes=16 * 1024, bytecode_cycles=5))
    assert row["time_efficiency_rerun_at"]["5"] == rerun.ratios()["time_efficiency"]

    # With no codec there is no gain, and the codec's own gain is the one in the table.
    ablations = {codec: ratios["space_efficiency"] for codec, ratios in row["ablations"].items()}
    assert 0.85 < ablations["none"] <= 1.02
    assert ablations["zero-page"] < ablations["zero-word"] < ablations["wk"]
    assert ablations["wk"] == pytest.approx(row["space_efficiency"], rel=0.05)

    with open("out/results.csv", newline="") as file:
        assert [line["workload"] for line in csv.DictReader(file)] == ["inventory"]
    assert Path("out/report.html").read_text().count("<svg") == len(list(Path("out/plots").iterdir())) == 4


def test_the_stand_ins_have_the_papers_heaps():
    heaps = {name: wkheap_sim.WORKLOADS[name].heap_bytes // 1024 for name in PUBLISHED}
    assert heaps == {"email-viewer": 256, "http-demo": 64, "stock": 64, "audio-demo": 64, "many-balls": 32}


def test_a_mistyped_workload_or_a_codec_without_rtl_is_one_line(wkheap):
    for words, cause in (
        (["stok"], "did you mean 'stock'"),
        (["inventory", "--codec", "none"], "has no RTL"),
    ):
        done = wkheap("paper", *words, "--out", "out")
        assert done.status == 2 and cause in done.err and done.err.count("\n") == 1


def test_without_a_codec_even_an_array_of_zeros_takes_its_room(probe):
    app = wkheap_sim.open_app(probe, args=["hold", "40"])
    result = wkheap_sim.run(app, wkheap_sim.Config(heap_bytes=128 * 1024, codec="none"))
    assert result.outcome.memory.watermark_bytes >= result.outcome.memory.allocated_bytes > 40_000
