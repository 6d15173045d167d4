"""Files that release 0.1 wrote or read. Every later release must open them: never write one again."""

import csv
import io
import json
import re
from pathlib import Path

import pytest

import needs
import wkheap_sim as wk
from oracle import compile_java
from wkheap_sim.reports.text import flatten
from wkheap_vm import codecs

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
SAMPLES = HERE / "samples"


def sample(name):
    return json.loads((SAMPLES / name).read_text())


def shape(document):
    """Each key with its value's type. A null says nothing of that."""
    return {(key, type(value)) for key, value in flatten(document).items() if value is not None}


@pytest.fixture(scope="module")
def tiny():
    return compile_java(HERE / "Tiny.java") / "Tiny.class"


@pytest.mark.parametrize("name", codecs.NAMES)
def test_blocks_decode_to_the_pages_of_the_image(name):
    files = "blocks-1.json", "rival-blocks-1.json", "dense-blocks-1.json"
    (kept,) = (each for each in map(sample, files) if name in each["blocks"])
    codec, image = codecs.get(name, kept["page_bytes"]), (SAMPLES / kept["image"]).read_bytes()
    pages = b"".join(codec.decompress(bytes.fromhex(block)) for block in kept["blocks"][name])
    assert pages == image + bytes(-len(image) % codec.page_bytes)


def test_an_image_has_its_objects_and_the_names_of_their_classes():
    result = wk.analyze(SAMPLES / "heap-1.img", "wk", 512).to_dict()
    objects = {each["name"]: each["objects"] for each in result["codecs"]["wk"]["classes"]}
    assert (result["objects"], objects["int[]"]) == (75, 20)


def test_a_configuration_file_means_what_it_did():
    keys = {"heap_bytes": 49152, "codec": "wk", "page_bytes": 512, "early_restart": False}
    assert wk.read_config(SAMPLES / "config-1.toml") == wk.Config(**keys, bytecode_cycles=5)
    assert wk.read_config(SAMPLES / "config-1.toml", bytecode_cycles=7).bytecode_cycles == 7


def test_a_scenario_drives_a_midlet_and_answers_its_request():
    said = io.StringIO()
    result = wk.run(wk.open_app("stock", scenario=SAMPLES / "scenario-1.toml"), stdout=said).to_dict()
    assert (result["status"], result["seconds"]) == ("ok", 20)
    assert "Cannot add ACME: not a quote" in said.getvalue()


def test_a_file_of_axes_gives_its_points_and_the_csv_keeps_its_columns(tiny, tmp_path):
    wk.sweep(tiny, axes=SAMPLES / "axes-1.toml", out=tmp_path, jobs=1)
    kept, rows = (
        list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))
        for path in (SAMPLES / "sweep-1.csv", tmp_path / "results.csv")
    )
    assert [(row["heap_bytes"], row["codec"]) for row in rows] == [("12288", "wk"), ("16384", "wk")]
    assert set(kept[0]) <= set(rows[0])


def test_a_result_keeps_its_keys_and_their_types(tiny):
    result = wk.compare(tiny, wk.Config(heap_bytes=8192), min_heap=True).to_dict()
    kept = sample("compare-1.json")
    assert shape(kept) <= shape(json.loads(json.dumps(result)))
    assert set(flatten(kept)) <= set(flatten(result))


def test_a_trace_keeps_its_keys_and_its_counters(tiny, tmp_path):
    wk.run(tiny, wk.Config(heap_bytes=8192), trace=tmp_path / "trace.json")
    kept, trace = sample("trace-1.json"), json.loads((tmp_path / "trace.json").read_text())
    assert shape(kept) <= shape(trace)
    assert {each["name"] for each in kept["traceEvents"]} <= {each["name"] for each in trace["traceEvents"]}


def test_the_page_of_formats_lists_each_sample():
    rows = re.findall(r"(?m)^\|.*\|.*\|.*\| (`.*`) \|$", (ROOT / "docs/reference/formats.md").read_text())
    listed = {name for row in rows for name in re.findall("`(.*?)`", row)}
    elsewhere = {name for name in listed if "/" in name}
    assert listed - elsewhere == {path.name for path in SAMPLES.iterdir()}
    assert all((ROOT / name).is_file() for name in elsewhere)


@needs.soc
def test_a_program_for_the_risc_v_system_still_runs():
    """It prints its arguments by way of the heap, copies a byte of input, and exits with their count."""
    out, err = io.BytesIO(), io.BytesIO()
    app = wk.open_c_app(SAMPLES / "soc-1.elf", args=["a", "bc"])
    result = wk.run_soc(app, stdin=io.BytesIO(b"xy"), stdout=out, stderr=err)
    assert (result.exit_status, out.getvalue(), err.getvalue()) == (3, b"program\0a\0bc\0", b"x")


def test_a_port_trace_has_its_accesses_and_their_times():
    result = wk.replay(SAMPLES / "port-1.trace").to_dict()
    counts = {"records": 19, "skipped_records": 1, "checked_reads": 4, "added_writes": 1}
    assert counts.items() <= result["trace"].items()
    assert (result["controller"]["reads"], result["controller"]["writes"]) == (6, 6)
    assert (result["cycles"]["gaps"], result["cycles"]["memory"]) == (82, 20)
