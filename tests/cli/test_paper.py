"""`wkheap paper`, on workloads that are quick."""

import csv
import json
from dataclasses import replace
from pathlib import Path
from zipfile import ZipFile

import pytest

import wkheap_sim
from oracle import compile_java
from wkheap_sim.experiments.ownership import Report
from wkheap_sim.experiments.paper.measuring import app_for_rtl
from wkheap_sim.experiments.paper.rows import published_for
from wkheap_sim.runs.backends import Backend


@pytest.mark.parametrize(
    ("simulator", "names", "chosen"),
    [
        ("verilator", "trees noise stock", "stock"),
        ("icarus", "trees stock noise", "noise"),
        ("amaranth", "trees stock", "stock"),
        ("verilator", "trees noise", "trees"),
    ],
)
def test_a_slow_simulator_gets_a_short_row(simulator, names, chosen):
    assert app_for_rtl(list(map(wkheap_sim.open_app, names.split())), Backend(simulator)).name == chosen


def test_the_table_has_the_figures_of_a_comparison_and_names_its_rtl_row(wkheap):
    done = wkheap("paper", "Inventory", "--out", "out")
    assert done.status == 0 and "inventory by the RTL on " in done.out
    (row,) = json.loads(Path("out/results.json").read_text())["rows"]
    config = wkheap_sim.Config(heap_bytes=16 * 1024, layout="kvm", growing_heap=False)
    config = replace(config, codec="wk-heap", frames_percent=10, least_cache_percent=25)
    compared = wkheap_sim.compare("inventory", config, min_heap=True).to_dict()
    assert row["backend"] == "rtl" and row["compressed"]["cycles"] == compared["compressed"]["cycles"]
    for key in ("space_efficiency", "time_efficiency_at", "capacity_gain", "leakage_saved_always_on"):
        assert row[key] == compared[key]
    assert f"{row['capacity_gain']:.2f}" in done.out

    rerun = wkheap_sim.compare("inventory", replace(config, bytecode_cycles=5))
    assert row["time_efficiency_rerun_at"]["5"] == rerun.ratios()["time_efficiency"]

    # With no codec there is no gain, and the codec's own gain is the one in the table.
    ablations = {codec: ratios["space_efficiency"] for codec, ratios in row["ablations"].items()}
    assert 0.85 < ablations["none"] <= 1.02
    assert ablations["zero-page"] < ablations["zero-word"] < ablations["wk"] < ablations["wk-heap"]
    assert ablations["wk-heap"] == pytest.approx(row["space_efficiency"], rel=0.05)

    with_wk = wkheap_sim.compare("inventory", replace(config, codec="wk"), min_heap=True).to_dict()
    assert row["wk"] == {key: with_wk[key] for key in row["wk"]}
    side_by_side = [f"{each['space_efficiency']:.2f}" for each in (with_wk, row)]
    assert ["inventory", *side_by_side] in [line.split()[:3] for line in done.out.splitlines()]

    with open("out/results.csv", newline="") as file:
        assert [line["workload"] for line in csv.DictReader(file)] == ["inventory"]
    assert Path("out/report.html").read_text().count("<svg") == len(list(Path("out/plots").iterdir())) == 4
    foreseen = Report.of_paper("out", ["inventory"])
    assert (
        set(Path("out/plots").iterdir()) == set(foreseen.check()) <= {Path("out", n) for n in foreseen.plots}
    )


def test_the_stand_ins_have_the_papers_heaps():
    apps = [wkheap_sim.open_app(name) for name, each in wkheap_sim.WORKLOADS.items() if each.stands_in_for]
    assert all(published_for(app).heap_bytes == app.heap_bytes for app in apps)
    heaps = {app.title: app.heap_bytes // 1024 for app in apps}
    assert heaps == {"email-viewer": 256, "http-demo": 64, "stock": 64, "audio-demo": 64, "many-balls": 32}


BALLS = """package example.manyballs;
public class %s extends javax.microedition.midlet.MIDlet {
    protected void startApp() {
        java.util.Vector kept = new java.util.Vector();
        for (int i = 0; i < 150; i++) kept.addElement(new int[] {i, 0, 0, 0});
        System.out.println(kept.size());
    }
    protected void pauseApp() {}
    protected void destroyApp(boolean unconditional) {}
}"""


@pytest.fixture
def suite(wkheap):
    sources = {
        "ManyBalls.java": BALLS % "ManyBalls",
        "Other.java": BALLS.replace("manyballs", "own") % "Other",
    }
    classes = compile_java(sources, class_path=[wkheap_sim.class_library()])
    with ZipFile("Demos.jar", "w") as jar:
        listed = "MIDlet-1: Balls,,example.manyballs.ManyBalls\nMIDlet-2: Other,,example.own.Other\n"
        jar.writestr("META-INF/MANIFEST.MF", listed)
        for path in classes.rglob("*.class"):
            jar.write(path, path.relative_to(classes))
    return ["Demos.jar", "--midlet", "Balls", "--midlet", "2", "--seconds", "1", "--out", "out"]


def test_a_users_suite_gets_the_papers_table(wkheap, suite):
    assert wkheap("paper", *suite).status == 0
    balls, other = json.loads(Path("out/results.json").read_text())["rows"]
    assert (balls["workload"], balls["kind"]) == ("Demos.jar, Balls, seed 1, 1 s", "yours")
    assert (balls["paper"]["space_efficiency"], balls["flat"]["heap_bytes"]) == (2.09, 32 * 1024)
    assert (other["paper"], other["flat"]["heap_bytes"]) == (None, 64 * 1024)


def test_a_sweep_tells_a_suites_midlets_apart(wkheap, suite):
    assert wkheap("sweep", *suite, "--heap", "32K").status == 0
    page = Path("out/report.html").read_text()
    assert "<h2>Demos.jar, Balls, seed 1, 1 s" in page and "<h2>Demos.jar, Other, seed 1, 1 s" in page
    assert "only sweep and paper" in wkheap("run", *suite[:5]).err


def test_two_heaps_that_differ_fail_even_with_a_capacity_gain():
    result = wkheap_sim.compare("inventory", min_heap=True)
    spoilt = replace(result, compressed=replace(result.compressed, output_sha256="other"))
    assert (result.exit_status, spoilt.exit_status) == (0, 1)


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
