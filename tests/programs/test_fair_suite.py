"""The fair suite: third-party jars on Debian's data files."""

import re
from pathlib import Path

import pytest

import wkheap_sim
from needs import need
from oracle import assert_same_as_java, run_vm
from programs import suite
from wkheap_sim.workloads import FAIR_SUITE, WORKLOADS, installed
from wkheap_vm import Config
from wkheap_vm.errors import InputError

ROOT = Path(__file__).parents[2]
each_workload = pytest.mark.parametrize("workload", FAIR_SUITE, ids=lambda each: each.name)


def program_of(workload, *args, class_path=()):
    need(workload.available(), " or ".join({each.debian_package for each in workload.needs}))
    return workload.program(class_path, args)


@each_workload
def test_it_prints_what_java_prints_in_its_default_heap(workload):
    run = assert_same_as_java(program_of(workload), Config(memory="flat", heap_bytes=workload.heap_bytes))
    assert (run.outcome.lacking, bool(run.outcome.jdk)) == ((), workload.needs_jdk)


def test_the_argument_takes_less_input():
    run = assert_same_as_java(program_of(WORKLOADS["license-diff"], "10"), suite.checked("compressed"))
    assert re.match(r"\d\d lines", run.stdout)


@pytest.mark.parametrize("args", [["0"], ["half"], ["1", "2"], ["10001"]])
def test_a_bad_percentage_is_refused_in_one_line(args):
    run = run_vm(program_of(WORKLOADS["sound-fit"], *args), Config(memory="flat"))
    assert (run.stdout, run.exit_status, run.stderr.count("\n")) == ("", 2, 1)
    assert "percentage" in run.stderr


def test_the_manual_says_which_are_held_out():
    manual = (ROOT / "docs/reference/workloads.md").read_text(encoding="utf-8")
    parts = dict(re.findall(r"^\| `(\S+)` .* (tuning|held out) \|$", manual, re.MULTILINE))
    assert parts == {each.name: "held out" if each.is_held_out else "tuning" for each in FAIR_SUITE}


@each_workload
def test_with_nothing_installed_one_line_names_every_package(workload, monkeypatch, tmp_path):
    monkeypatch.setattr(installed, "SHARE", tmp_path)
    assert not workload.available()
    with pytest.raises(InputError, match=r"\A.*\Z") as caught:
        workload.program()
    assert {each.debian_package for each in workload.needs} <= set(re.split("[ ,]", str(caught.value)))


def test_a_missing_data_file_names_only_its_package(monkeypatch, tmp_path):
    jar = program_of(WORKLOADS["spelling"]).class_path[1]
    monkeypatch.setattr(installed, "SHARE", tmp_path)
    with pytest.raises(InputError, match="needs american-english: install the Debian package wamerican, or"):
        WORKLOADS["spelling"].program([jar])


def test_a_data_file_on_the_class_path_is_preferred(tmp_path):
    (tmp_path / "american-english").write_text("one\ntwo\nthree\n")
    run = run_vm(program_of(WORKLOADS["word-trie"], class_path=[tmp_path]), Config(memory="flat"))
    assert run.stdout.startswith("3 words, from one to two\n")


def test_ci_and_the_manual_install_every_package():
    packages = {need.debian_package for each in FAIR_SUITE for need in each.needs} - {"base-files"}
    for file in (".ci/run", "docs/reference/workloads.md"):
        assert packages - set(re.split(r"[\s()]", (ROOT / file).read_text(encoding="utf-8"))) == set(), file


def test_a_resumed_sweep_notices_a_changed_data_file(tmp_path):
    def bytecodes_with(words):
        (data / "american-english").write_text(words)
        app = wkheap_sim.open_app("workload:word-trie", class_path=[data])
        (point,) = wkheap_sim.sweep(app, axes={"memory": "flat"}, out=tmp_path / "out", jobs=1).points
        return point.result.outcome.bytecodes

    program_of(WORKLOADS["word-trie"])
    (data := tmp_path / "data").mkdir()
    assert bytecodes_with("one\n") < bytecodes_with("one\ntwo\nthree\n")


def test_one_that_needs_a_jdk_is_refused_without_one(no_jdk):
    program_of(WORKLOADS["sound-fit"])
    assert not WORKLOADS["sql-devices"].available()
    with pytest.raises(InputError, match="sql-devices needs a JDK: install"):
        WORKLOADS["sql-devices"].program()
