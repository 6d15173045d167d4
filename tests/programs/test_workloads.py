"""The bundled workloads and their registry."""

import functools
import shutil
from pathlib import Path

import pytest

from needs import need
from oracle import assert_same_run, debian_jar, run_java, run_vm
from programs import suite
from wkheap_sim.workloads import WORKLOADS, installed
from wkheap_vm.errors import InputError

THIRD_PARTY = ["regexp", "jzlib", "xpp3"]
OUTGROWS_FLAT = "lexicon"
STORED_RAW = "noise"
# These have test files of their own. All but the last call our class library, which the real `java` lacks.
OTHER_KINDS = ("stand-in", "remote", "technique", "fair")
PLAIN_JAVA = [name for name, workload in WORKLOADS.items() if workload.kind not in OTHER_KINDS]


@functools.cache
def run_of(name, memory):
    workload = WORKLOADS[name]
    need(workload.available(), f"lib{name}-java")
    return run_vm(workload.program(), suite.checked(memory, heap_bytes=workload.heap_bytes))


@pytest.mark.parametrize("name", PLAIN_JAVA)
def test_both_memories_agree_and_print_what_java_prints(name):
    flat, compressed = (run_of(name, memory) for memory in suite.MEMORIES)
    assert flat.exit_status == 0, flat.stderr
    assert_same_run(flat, compressed, suite.MEMORIES)
    assert flat.outcome.bytecodes == compressed.outcome.bytecodes
    figures = compressed.outcome.memory
    assert figures.gc_count >= 1
    assert figures.pages_compressed >= 20
    if name == STORED_RAW:
        assert figures.pages_decompressed < figures.cache_misses / 10
    else:
        assert figures.pages_decompressed >= 100
    assert_same_run(run_java(WORKLOADS[name].program()), flat)


def test_both_memories_agree_with_no_jdk(monkeypatch):
    monkeypatch.setenv("PATH", "")
    program = WORKLOADS["inventory"].program(args=["3"])
    flat, compressed = (run_vm(program, suite.checked(m, heap_bytes=16 * 1024)) for m in suite.MEMORIES)
    assert "48 customers" in flat.stdout
    assert_same_run(flat, compressed, suite.MEMORIES)
    assert flat.outcome.bytecodes == compressed.outcome.bytecodes


def test_with_kvm_objects_one_workload_fits_only_the_compressed_heap():
    workload = WORKLOADS[OUTGROWS_FLAT]
    configs = [suite.checked(each, heap_bytes=workload.heap_bytes, layout="kvm") for each in suite.MEMORIES]
    failures = [run_vm(workload.program(), config).outcome.failure for config in configs]
    assert failures == ["java.lang.OutOfMemoryError", None]


@pytest.mark.parametrize("args", [["0"], ["ten"], ["1", "2"], ["99999999999"]])
def test_a_bad_scale_is_refused_in_one_line(args):
    run = run_vm(WORKLOADS["trees"].program(args=args), suite.checked("flat"))
    assert (run.stdout, run.exit_status) == ("", 2)
    assert "scale" in run.stderr
    assert run.stderr.count("\n") == 1


@pytest.mark.parametrize("name", THIRD_PARTY)
def test_a_missing_library_names_its_package(name, monkeypatch, tmp_path):
    monkeypatch.setattr(installed, "SHARE", tmp_path)
    assert not WORKLOADS[name].available()
    with pytest.raises(InputError, match=rf"\A.*{name}\.jar.*lib{name}-java.*\Z"):
        WORKLOADS[name].program()


@pytest.mark.parametrize("unpacked", [False, True])
def test_a_library_on_the_class_path_is_preferred_under_any_name(unpacked, tmp_path):
    copy = tmp_path / "my copy"
    if unpacked:
        shutil.unpack_archive(debian_jar("regexp"), copy, "zip")
    else:
        copy = shutil.copy(debian_jar("regexp"), copy.with_suffix(".jar"))
    assert list(WORKLOADS["regexp"].program(class_path=[copy]).class_path[1:]) == [copy]


def test_the_manual_lists_every_workload():
    manual = (Path(__file__).parents[2] / "docs/reference/workloads.md").read_text(encoding="utf-8")
    assert [name for name in WORKLOADS if f"| `{name}` |" not in manual] == []
