"""Each field of a real result has a text in a `fields.toml`, and each text a field."""

import runpy
import zipfile
from itertools import starmap
from pathlib import Path

import pytest

import wkheap_sim as wk
from hprof_writer import Class, Instance, Writer
from manual import ROOT
from needs import need
from oracle import compile_java
from wkheap_sim.cli.commands import SUMMARIES
from wkheap_sim.cli.parser import parser_of
from wkheap_sim.cosim.simulators import obstacle
from wkheap_sim.experiments.techniques import measuring as techniques
from wkheap_sim.experiments.techniques.studies import Case, Claim, Column, Detail, Study, Technique
from wkheap_sim.soc import toolchain

TOOL = runpy.run_path(str(ROOT / "tools/result_fields.py"))
RECORDS = TOOL["read_records"]()
HEADER = {"schema", "wkheap_version"}
SMALL = wk.Config(heap_bytes=8 * 1024)

BALLS = """package example.manyballs;
public class Balls { public static void main(String[] args) { System.out.println(new int[99].length); } }"""
POINTS = """import deobjectify.NOArray;
public class Points { int x; static NOArray<Points> all = new NOArray<>(2); }"""
LACKING = "public class Lacking { public static native void main(String[] args); }"


def declared(record):
    """Each field of a record as its parts, its name with its record's, and the records that it holds."""
    for row in RECORDS[record].rows:
        for name in (name for field in row.fields for name in TOOL["expand"](field)):
            yield name.split("."), f"{record}: {name}", row.holds
    for included in RECORDS[record].includes:
        yield from declared(included)


def paths(value, path=()):
    """To each value that has no fields of its own, and whether that value is merely empty."""
    items = value if isinstance(value, list) else [value]
    objects = [each for each in items if isinstance(each, dict) and each]
    if not objects:
        yield path, value in (None, [], (), {})
    for each in objects:
        for key, inner in each.items():
            yield from paths(list(inner) if isinstance(inner, tuple) else inner, (*path, key))


def texts_of(path, is_empty, record):
    """The declarations that cover a path. A null may stand where fields would."""
    if record in (*SUMMARIES, "trace_replay") and path[0] in HEADER:
        yield path[0]
    for parts, name, holds in declared(record):
        if not all(part.isupper() or part == key for part, key in zip(parts, path, strict=False)):
            continue
        if rest := path[len(parts) :]:
            for held in holds:
                for inner in texts_of(rest, is_empty, held):
                    yield from (name, inner)
        elif len(parts) == len(path):
            yield name
        elif is_empty:
            yield "null"
    for included in set(RECORDS[record].includes) & set(SUMMARIES):
        yield from texts_of(path, is_empty, included)


def parts_of(record):
    """The record, and those within it that are no command's own result."""
    inner = {*RECORDS[record].includes, *(held for row in RECORDS[record].rows for held in row.holds)}
    return {record}.union(*map(parts_of, inner - set(SUMMARIES)))


def mismatches(command, document):
    """The fields that have no text, and the texts that have no field."""
    covered = [(path, set(texts_of(path, is_empty, command))) for path, is_empty in set(paths(document))]
    names = {name for part in parts_of(command) for _, name, _ in declared(part)}
    own = {name for name in names if name.partition(":")[0] in parts_of(command)} | HEADER
    unused = own.difference(*(texts for _, texts in covered))
    return {".".join(path) for path, texts in covered if not texts}, unused


def balls():
    """The paper knows its programs by their packages."""
    return wk.open_app(compile_java({"Balls.java": BALLS}), main_class="example.manyballs.Balls")


def dump():
    base = Class(0x100, "java/lang/Object")
    node = Class(0x110, "Node", base, "LI")
    Path("app.hprof").write_bytes(Writer().file([base, node, Instance(0x1000, node, (0x1000, 7))]))
    return "app.hprof"


def deobjectified():
    wk.write_deobjectify_api("api.jar")
    classes = compile_java({"Points.java": POINTS}, class_path=[Path("api.jar").resolve()])
    with zipfile.ZipFile("in.jar", "w") as jar:
        jar.write(classes / "Points.class", "Points.class")
    return wk.deobjectify("in.jar", "out.jar")


def replayed():
    need(obstacle("icarus", through_cocotb=False) is None, "icarus")
    return wk.replay("inventory", wk.Config(codec="wk", heap_bytes=16 << 10), simulator="icarus", commands=1)


def on_the_system():
    need(toolchain.obstacle() is None, "the RISC-V toolchain")
    Path("empty.c").write_text("int main(void) { return 0; }")
    return wk.run_soc("empty.c", wk.Config(memory="flat"))


def toy_technique(name):
    on = Case("on", claim=Claim("gain", "none", lambda off, on: 1.0))
    detail = Detail("sizes", "Sizes", [Column("size", "size")], [{"size": 1}])
    return Technique((Study("inventory", 8192, Case("off"), (on,)),), lambda *_: [detail])


RESULTS = {
    "run": lambda: wk.run(balls(), SMALL),
    "soc": on_the_system,
    "compare": lambda: wk.compare(balls(), SMALL, min_heap=True, fair=True),
    "fair": lambda: wk.fair([balls()], SMALL, jobs=1),
    "sweep": lambda: wk.sweep(
        [balls()], ["8K"], axes={"cache_pages": [2, 4]}, fair=True, min_heap=True, jobs=1
    ),
    "paper": lambda: wk.paper([balls()], wk.Config(codec="wk"), heap_bytes=8192, simulator="amaranth"),
    "remote": lambda: wk.compare_remote(products=1),
    "techniques": lambda: wk.compare_techniques(["vectors"]),
    "deobjectify": deobjectified,
    "image": lambda: wk.image(dump(), "app.img"),
    "analyze": lambda: wk.analyze(dump(), ["wk-heap", "lz4"], [512]),
    "replay": replayed,
    "trace_replay": lambda: wk.replay(ROOT / "tests/formats/samples/port-1.trace"),
    "check": lambda: wk.check(compile_java({"Lacking.java": LACKING}) / "Lacking.class"),
    "doctor": wk.doctor,
}


@pytest.mark.parametrize("command", RESULTS)
def test_a_result_has_the_declared_fields_and_no_others(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(techniques, "_load", toy_technique)
    monkeypatch.setattr(techniques, "open_app", lambda *_, args: balls())
    monkeypatch.setattr(techniques, "map_in_parallel", lambda call, tasks, *_: starmap(call, tasks))
    assert mismatches(command, RESULTS[command]().to_dict()) == (set(), set())


def test_a_renamed_field_is_missed_on_both_sides():
    document = RESULTS["compare"]().to_dict()
    document["gain"] = document.pop("capacity_gain")
    document["flat"]["gc"]["pauses"] = 0
    assert mismatches("compare", document) == ({"gain", "flat.gc.pauses"}, {"min_heap: capacity_gain"})


def test_every_result_and_every_record_is_tested():
    with_json = {name for name in SUMMARIES if "--json" in parser_of(name).option_names}
    assert set(RESULTS) - {"trace_replay"} == with_json - {"film"}  # Its result is that of `run`.
    assert set().union(*map(parts_of, RESULTS)) == set(RECORDS)
