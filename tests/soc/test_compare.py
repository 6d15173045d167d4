"""`compare` and `sweep` on C programs, against single runs of them."""

import csv
import io
import json
import re
import shutil
from pathlib import Path

import pytest

import needs
import wkheap_sim as wk
from wkheap_sim.experiments.compare import min_heap, rounds

pytestmark = needs.soc

SOURCES = [Path(__file__).with_name("c") / name for name in ("tally.c", "mix.c")]


def test_both_memories_get_the_same_input_and_the_figures_of_a_single_run(wkheap):
    options = ["--heap", "32K", "--set", "layout=kvm", "--json", "-"]
    done = wkheap("compare", *SOURCES, *options, "--", 150, "echo", stdin=b"input")
    found, app = json.loads(done.out), wk.open_c_app(SOURCES, args=["150", "echo"])
    for memory in ("flat", "compressed"):
        config = wk.Config(memory=memory, heap_bytes=32768, layout="kvm")
        assert found[memory] == wk.run_soc(app, config, stdin=io.BytesIO(b"input")).to_dict()
    assert done.status == 0 and found["same_output"] and found["flat"]["backend"] == "rtl"
    assert (
        found["time_efficiency"] == found["flat"]["cycles"]["total"] / found["compressed"]["cycles"]["total"]
    )
    assert set(found["time_efficiency_at"].values()) == {None} and "bytecode" not in done.err
    assert "no effect on a C program: layout." in done.err


def test_each_smallest_heap_is_an_edge_and_the_sram_gain_counts_the_stack(monkeypatch):
    monkeypatch.setattr(min_heap, "REFERENCE_BYTES", 1 << 20)  # A larger one would need a build of its own.
    monkeypatch.setattr(rounds, "usable_cores", lambda: 1)  # Spare cores would run guesses.
    app = wk.open_c_app(SOURCES, args=["150"], stack_bytes="1K")
    comparison = wk.compare(app, wk.Config(heap_bytes=16384), min_heap=True)
    found = comparison.to_dict()
    assert comparison.exit_status == 0 and found["flat"]["status"] == "out_of_memory"
    sizes, beside = found["min_heap_bytes"], 1024 + app.firmware.static_bytes
    assert sizes["compressed"] < 150 * 124 < sizes["flat"]
    for memory, size in sizes.items():
        runs = [wk.run_soc(app, wk.Config(memory=memory, heap_bytes=each)) for each in (size - 256, size)]
        assert [run.status for run in runs] == ["out_of_memory", "ok"]
        assert found["min_sram_bytes"][memory] == size + beside
    assert found["sram_gain"] == (sizes["flat"] + beside) / (sizes["compressed"] + beside)
    assert f"{found['sram_gain']:.3f}" in str(comparison) and "live data" not in str(comparison)


@pytest.mark.parametrize("prints", [True, False])
def test_a_program_may_recover_from_null_if_its_output_shows_it(monkeypatch, tmp_path, prints):
    monkeypatch.setattr(min_heap, "REFERENCE_BYTES", 1 << 20)
    monkeypatch.setattr(rounds, "usable_cores", lambda: 1)
    (tmp_path / "retry.c").write_text(
        "#include <stdio.h>\n#include <stdlib.h>\nint main(void) {\n"
        "void *volatile garbage = malloc(5000), *volatile kept = malloc(5000);\n"
        "if (!kept) free(garbage), kept = malloc(5000);\n"
        f'if ({prints:d}) puts("done");\nreturn !kept; }}'
    )
    comparison = wk.compare(wk.open_c_app(tmp_path / "retry.c"), wk.Config(heap_bytes=16384), min_heap=True)
    assert (comparison.min_heap.flat.heap_bytes < 10000) == prints
    assert any("smallest flat heap the program got NULL" in note for note in comparison.notes) == prints


def test_a_comparison_that_meets_the_limit_names_the_option(wkheap):
    done = wkheap("compare", *SOURCES, "--max-cycles", 2000, "--", 150)
    assert done.status == 1 and done.err.count("raise --max-cycles") == 1


def test_a_sweep_of_c_and_java_has_the_rows_of_single_runs_and_a_report(wkheap):
    name = ",".join(map(str, SOURCES))
    done = wkheap("sweep", name, "inventory", "--heap", "16K,32K", "-j", 1, "-o", "out", "--", 150)
    points = json.loads(Path("out/results.json").read_text())["points"]
    assert done.status == 0 and [point["backend"] for point in points] == ["rtl"] * 4 + ["model"] * 4
    assert [point["status"] for point in points[:4]] == ["out_of_memory", "ok", "ok", "ok"]
    alone = wk.run_soc(wk.open_c_app(name, args=["150"]), wk.Config(heap_bytes=32768)).to_dict()
    assert {key: points[3][key] for key in alone} == alone and points[3]["time_efficiency"] < 1

    with open("out/results.csv", newline="") as file:
        rows = list(csv.DictReader(file))
    assert (rows[3]["bytecodes"], rows[3]["soc.sram_bytes"]) == ("", str(alone["soc"]["sram_bytes"]))
    assert int(rows[7]["bytecodes"]) > 0 and rows[7]["soc.sram_bytes"] == ""
    _, of_c, of_java = Path("out/report.html").read_text().split("<section")
    assert "all SRAM" in of_c and "<svg" in of_c and "bytecode" not in of_c and "by the model" not in of_c
    assert "bytecode" in of_java and "verilator" not in of_java
    assert wkheap("sweep", name, "--heap", "32K", "-j", 1, "-o", "out", "--", 150).status == 0
    limit = re.search(r"max_cycles</td><td[^>]*>([^<]*)", Path("out/report.html").read_text())[1]
    assert limit == str(alone["config"]["max_cycles"]) != "0"


def test_a_stored_run_is_reused_while_its_rom_arguments_and_input_are_the_same(tmp_path):
    sources = [Path(shutil.copy(each, tmp_path)) for each in SOURCES]

    def made_anew(count="5", stdin=b"a"):
        before = {path: path.stat().st_mtime_ns for path in tmp_path.glob("out/runs/*/result.json")}
        app = wk.open_c_app(sources, args=[count, "echo"])
        swept = wk.sweep(app, axes={"memory": "flat"}, out=tmp_path / "out", jobs=1, stdin=io.BytesIO(stdin))
        alone = wk.run_soc(app, wk.Config(memory="flat"), stdin=io.BytesIO(stdin))
        assert swept.points[0].result.to_dict() == alone.to_dict()
        return before != {path: path.stat().st_mtime_ns for path in tmp_path.glob("out/runs/*/result.json")}

    assert made_anew()
    sources[1].write_text(f"/* A remark. */\n{sources[1].read_text()}")
    assert not made_anew()
    sources[1].write_text(sources[1].read_text().replace("31", "33"))
    assert made_anew() and made_anew(stdin=b"b") and made_anew(count="6", stdin=b"b")


def test_two_files_of_one_program_are_not_two_programs(wkheap):
    done = wkheap("sweep", *SOURCES, "-o", "out")
    assert done.status == 2 and done.err.endswith("join the files of one with commas\n")


def test_a_cluster_gives_what_this_host_does():
    distributed = pytest.importorskip("distributed")
    app, axes = wk.open_c_app(SOURCES, args=["5", "echo"]), {"memory": "flat"}
    with (
        distributed.LocalCluster(
            n_workers=1,
            processes=False,
            protocol="tcp://",
            host="127.0.0.1",
            dashboard_address="127.0.0.1:0",
            scheduler_kwargs={"dashboard": False},
        ) as cluster,
        distributed.Client(cluster, set_as_default=False) as client,
    ):
        (point,) = wk.sweep(app, axes=axes, scheduler=client, stdin=io.BytesIO(b"far")).points
    assert (
        point.result.to_dict()
        == wk.run_soc(app, wk.Config(memory="flat"), stdin=io.BytesIO(b"far")).to_dict()
    )
