"""`wkheap sweep` and the three files that it writes."""

import csv
import json
import os
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

import wkheap_sim

AWKWARD_NAME = "=1+1,<script>$x$.class"


def test_a_sweep_has_a_row_for_every_point(wkheap, probe):
    shutil.copy(probe, AWKWARD_NAME)
    heaps = ["--heap", "64 KiB,", "3K", "--heap", "32k,65536"]
    done = wkheap("sweep", AWKWARD_NAME, *heaps, "--out", "a/b", "--", "hold", "40")
    assert done.status == 0 and "produced by the model" in done.out
    assert sorted(os.listdir("a/b")) == ["plots", "report.html", "results.csv", "results.json", "runs"]

    with open("a/b/results.csv", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [(row["heap_bytes"], row["memory"], row["status"]) for row in rows] == [
        ("3072", "flat", "too_small"),
        ("3072", "compressed", "too_small"),
        ("32768", "flat", "out_of_memory"),
        ("32768", "compressed", "ok"),
        ("65536", "flat", "ok"),
        ("65536", "compressed", "ok"),
    ]
    assert {(row["app"], row["schema"], row["backend"]) for row in rows} == {
        (f"'{AWKWARD_NAME}", "1", "model")
    }
    assert [bool(row["time_efficiency"]) for row in rows] == [False] * 5 + [True]

    compared = wkheap_sim.compare(wkheap_sim.open_app(AWKWARD_NAME, args=["hold", "40"])).to_dict()
    last = json.loads(Path("a/b/results.json").read_text())["points"][-1]
    assert last.items() >= compared["compressed"].items()
    assert float(rows[-1]["time_efficiency"]) == last["time_efficiency"] == compared["time_efficiency"]
    assert int(rows[-1]["cycles.total"]) == last["cycles"]["total"]

    page = Path("a/b/report.html").read_text()
    assert "<script" not in page and "&lt;script&gt;" in page
    assert page.count("<svg") == 4 and "flat: out of memory" in page and "compressed: too small" in page
    assert f"{last['cycles']['total']:,}" in page
    plots = sorted(Path("a/b/plots").iterdir())
    assert [plot.name.removeprefix("1-1-1-script-x-class-hold-40-") for plot in plots] == [
        "breakdown.svg",
        "cycles.svg",
        "footprint.svg",
        "over-time.svg",
    ]
    for plot in plots:
        assert AWKWARD_NAME in "".join(ElementTree.parse(plot).getroot().itertext())
        assert plot.read_text() in page
    assert not re.search(r"""(href|src)=["'][^#]|url\([^#]|@import""", page)


def test_a_program_that_throws_is_a_row_and_a_failure(wkheap, probe):
    done = wkheap("sweep", probe, "--heap", "32K", "--out", ".", "--", "throw")
    assert done.status == 1 and "on purpose" in done.err
    assert [point["status"] for point in json.loads(Path("results.json").read_text())["points"]] == [
        "failed"
    ] * 2


def test_the_files_are_the_same_on_every_run(probe, tmp_path):
    first, second = (
        wkheap_sim.write_report(wkheap_sim.sweep(probe, ["16K", 32768]), tmp_path / name) for name in "ab"
    )
    assert [path.read_bytes() for path in first] == [path.read_bytes() for path in second]


def test_a_point_that_finishes_by_giving_up_is_noted(probe):
    result = wkheap_sim.sweep(wkheap_sim.open_app(probe, args=["cope", "40"]), "32K,64K")
    assert ["output differs" in point.note for point in result.points] == [True, True, False, False]
    assert result.to_dict()["points"][1]["time_efficiency"] is None


def test_a_list_of_codecs_is_not_taken_for_a_mistyped_name(wkheap):
    done = wkheap("run", "inventory", "--codec", "wk,wk-heap")
    assert done.status == 2 and "only `wkheap sweep` and `wkheap analyze` take lists" in done.err
