"""The bundled programs, and what is measured of them."""

import zipfile

import pytest

from oracle import assert_same_run, run_java, run_vm
from wkheap_sim import WORKLOADS, Config
from wkheap_sim.experiments.techniques.cases.deobjectify import LAYOUTS, size_row
from wkheap_sim.workloads.jars import jar_of


@pytest.mark.parametrize("name", ["barnes-hut", "graph-search"])
def test_every_layout_prints_what_plain_arrays_do(name):
    workload = WORKLOADS[name]
    expected = run_java(workload.program(args=["plain"]))
    assert expected.exit_status == 0, expected.stderr
    bytecodes = {}
    for layout in LAYOUTS:
        memory = "compressed" if layout == "custom" else "flat"
        done = run_vm(workload.program(args=[layout]), Config(memory=memory, heap_bytes=workload.heap_bytes))
        assert_same_run(expected, done)
        bytecodes[layout] = done.outcome.bytecodes
    # Packing costs shifts. If the policies ran the same code, they would differ by their arguments alone.
    assert bytecodes["all-in-one"] > 1.05 * bytecodes["all-separate"]


def test_each_policy_has_a_class_of_its_own():
    with zipfile.ZipFile(jar_of("deobjectify")) as jar:
        generated = [name for name in jar.namelist() if "/NOArray_" in name and "_Of" not in name]
    assert len(generated) == 4 * len(LAYOUTS[1:])


def test_a_mistyped_layout_is_refused_in_one_line():
    done = run_vm(WORKLOADS["graph-search"].program(args=["by-typo"]), Config())
    assert (done.exit_status, done.stderr.count("\n")) == (2, 1)
    assert "by-type" in done.stderr


@pytest.mark.parametrize(("layout", "header_bytes"), [("kvm", 12), ("compact", 4)])
def test_an_int_saves_a_header_and_a_reference(layout, header_bytes):
    row = size_row(4, Config(layout=layout))
    assert (row["plain_bytes"], row["deobjectified_bytes"]) == (header_bytes + 4 + 4, 4)
    assert row["allocate_cycles_gain"] > 5
