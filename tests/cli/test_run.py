"""`wkheap run`, and bad input to any command."""

import hashlib
import json
import os
import re
import zipfile
from pathlib import Path

import pytest

import wkheap_sim
from wkheap_sim.runs import runner


def test_standard_output_is_the_programs_alone(wkheap, probe):
    done = wkheap("run", probe)
    assert (done.status, done.out) == (0, "hello\n")
    assert done.err.startswith("aside\n")
    assert ["produced", "by", "model"] in [line.split() for line in done.err.splitlines()]
    assert wkheap("run", probe, "--quiet").err == "aside"


def test_every_byte_passes_in_and_out(wkheap, probe):
    data = bytes(range(256)) * 3
    assert wkheap("run", probe, "--", "cat", stdin=data).raw_out == data


def test_words_after_the_dashes_are_the_programs(wkheap, probe):
    args = ["args", "--heap", "1K", "--", "two words", ""]
    assert wkheap("run", "--heap", "32", "KiB", probe, "--", *args).out.split("\n")[:-1] == args


@pytest.mark.parametrize(
    ("args", "status", "word", "failure"),
    [
        (["throw"], 1, "failed", "java.lang.IllegalStateException"),
        (["hold", "900"], 1, "out_of_memory", "java.lang.OutOfMemoryError"),
        (["exit"], 7, "failed", None),
    ],
)
def test_a_failed_run_still_leaves_its_result(wkheap, probe, args, status, word, failure):
    assert wkheap("run", probe, "--json", "r.json", "--", *args).status == status
    result = json.loads(Path("r.json").read_text())
    assert (result["status"], result["exit_status"], result["failure"]) == (word, status, failure)


def test_json_holds_the_figures_and_the_machine_that_gave_them(wkheap, probe):
    wkheap("RUN", probe, "--heap", "32 kb", "--codec", "WK", "--json", "r.json", "--", "hold", "20")
    result = json.loads(Path("r.json").read_text())
    assert [result[key] for key in ("schema", "backend", "codec", "heap_bytes")] == [1, "model", "wk", 32768]
    assert result["output_sha256"] == hashlib.sha256(b"190\n").hexdigest()
    cycles = result["cycles"]
    assert cycles["total"] == cycles["bytecode"] + cycles["memory"] + cycles["gc"] + cycles["stall"]
    assert cycles["bytecode"] == 20 * result["bytecodes"]
    assert 0 < result["watermark_bytes"] <= result["footprint_bytes"] <= 32768
    assert 0 < result["banks"]["mean_powered"] <= result["banks"]["peak_powered"] <= result["banks"]["total"]
    assert min(*result["engine"].values(), result["alb"]["hits"] + result["alb"]["misses"]) > 0
    app = wkheap_sim.open_app(str(probe), args=["hold", "20"])
    assert wkheap_sim.run(app, wkheap_sim.Config(**result["config"])).to_dict() == result
    assert os.listdir() == ["r.json"]


def test_options_win_over_set_and_set_over_the_file(wkheap, probe):
    Path("m.toml").write_text('heap_bytes = "20K"\ncache_pages = 3\nalb_entries = 8\n')
    sets = ["--set", "cache_pages=5", "--set", "heap=24K"]
    wkheap("run", probe, "--heap", "28K", *sets, "--config", "m.toml", "--json", "r.json")
    config = json.loads(Path("r.json").read_text())["config"]
    assert (config["heap_bytes"], config["cache_pages"], config["alb_entries"]) == (28672, 5, 8)


def test_json_follows_a_link(wkheap, probe):
    Path("link.json").symlink_to("real.json")
    wkheap("run", probe, "--json", "link.json")
    assert Path("link.json").is_symlink() and json.loads(Path("real.json").read_text())["status"] == "ok"


def test_a_jar_with_a_class_path_and_a_main_class(wkheap, probe):
    with zipfile.ZipFile("app.jar", "w") as jar:
        jar.writestr("README", "")
    done = wkheap("run", "app.jar", "--classpath", f"app.jar{os.pathsep}{probe.parent}", "--main", "Probe")
    assert (done.status, done.out) == (0, "hello\n")


def test_the_flat_heap_is_never_credited_to_the_rtl(wkheap, probe):
    done = wkheap("run", probe, "--memory", "Flat", "--simulator", "Amaranth", "--json", "r.json")
    assert done.status == 0 and "none of the RTL" in done.err
    assert json.loads(Path("r.json").read_text())["backend"] == "model"


def test_workloads_are_listed(wkheap):
    names = [line.split()[0] for line in wkheap("workloads").out.splitlines()[1:]]
    assert names == [*wkheap_sim.WORKLOADS, "duktape", "packets", "sensor-log"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("run Cut.class", "Cut.class: .*truncated"),
        ("run text.jar", "text.jar: .*not a jar"),
        ("run trees --heap 1K", "heap.*1024.*at least"),
        ("compare trees --heap 1K", "heap.*1024.*at least"),
        ("sweep trees --heap 1K --out o", "heap.*1024.*at least"),
        ("run trees --heap lots", "'lots' is not a size"),
        ("run tress", "did you mean 'trees'"),
        ("run Cut", "did you mean 'Cut.class'"),
        ("run absent.jar", "absent.jar: no such file"),
        ("run trees --classpath absent.jar", "absent.jar"),
        ("run trees --main Other", "leave out --main"),
        ("rnu trees", "did you mean 'run'"),
        ("", "start with a command"),
        ("run", "APP"),
        ("run trees --haep 64K", "did you mean --heap"),
        ("run trees 5", "arguments go after --"),
        ("run trees --codec wj", "codec"),
        ("run trees --memory flta", "did you mean 'flat'"),
        ("run trees --backend fpga", "model, rtl"),
        ("run trees --simulator verilater", "did you mean 'verilator'"),
        ("run trees --backend model --waves w.vcd", "--waves needs the RTL"),
        ("run trees --backend model --simulator icarus", "--simulator needs the RTL"),
        ("run trees --memory flat --waves w.vcd", "--waves needs --memory compressed"),
        ("run trees --set cache_pages", "KEY=VALUE"),
        ("run trees --set page_bytes=500", "power of two"),
        ("run trees --config absent.toml", "absent.toml: No such file"),
        ("run trees --json absent/r.json", "folder does not exist"),
        ("run trees --json new/", "names a folder"),
        ("verilog --out=", "the name is empty"),
        ("run /dev/null", "a device or a pipe"),
        ("run trees --json .", "it is a folder"),
        ("run trees --config m.toml --json m.toml", "an input of this run"),
        ("run trees --waves absent/w.vcd", "folder does not exist"),
        ("compare trees --json text.jar/r.json", "Not a directory"),
        ("sweep trees --heap 64K --out text.jar", "not a folder"),
        ("verilog --out text.jar", "not a folder"),
        ("sim --out text.jar", "not a folder"),
    ],
)
def test_bad_input_is_one_line_and_comes_before_any_work(wkheap, probe, monkeypatch, line, cause):
    Path("Cut.class").write_bytes(probe.read_bytes()[:200])
    Path("text.jar").write_text("no jar")
    Path("m.toml").write_text("")
    if "--classpath" not in line:
        monkeypatch.setattr(runner, "execute", lambda *_, **__: pytest.fail("the program was started"))
    done = wkheap(*line.split())
    assert (done.status, done.out, done.err.count("\n")) == (2, "", 1)
    assert re.match(f"wkheap: .*{cause}", done.err)


def test_a_name_cannot_break_the_line(wkheap):
    assert wkheap("run", "a\nb\x1b[2J.jar").err.startswith(r"wkheap: a\nb\x1b[2J.jar: no such file")


def test_a_fault_of_the_simulation_has_its_own_status(wkheap, monkeypatch):
    def die(*_, **__):
        raise wkheap_sim.SimulationError("the simulator died")

    monkeypatch.setattr(runner, "execute", die)
    done = wkheap("run", "trees", "--json", "r.json")
    assert (done.status, done.err) == (70, "wkheap: the simulation went wrong: the simulator died\n")
    assert os.listdir() == []


def test_a_workloads_own_heap_grows_for_a_codec_with_large_pages(wkheap):
    done = wkheap("run", "inventory", "--codec", "wkdm", "--json", "run.json")
    assert done.status == 0
    assert json.loads(Path("run.json").read_text())["heap_bytes"] > 16 * 1024
