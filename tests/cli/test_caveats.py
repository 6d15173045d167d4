"""Runs that exit with 0 and print the right thing, but whose figures would mislead."""

import json
from pathlib import Path

import pytest

import wkheap_sim

K = 1024
BAD_NUMBER = 'java.lang.NumberFormatException: For input string: "x"'


def result_of(wkheap, command, *words):
    done = wkheap(command, "--json", "-", *words)
    return done, json.loads(done.out)


def search(probe, *args, **keys):
    app = wkheap_sim.open_app(probe, args=args)
    return wkheap_sim.compare(app, wkheap_sim.Config(**keys), min_heap=True).to_dict()


@pytest.mark.parametrize(
    ("args", "status", "lost", "said"),
    [
        (["worker", "x"], "ok", ["NumberFormatException"], f"lost a thread to {BAD_NUMBER}"),
        (
            ["worker", "900"],
            "out_of_memory",
            ["OutOfMemoryError"],
            "lost a thread to java.lang.OutOfMemoryError",
        ),
        (["handled"], "ok", ["NegativeArraySizeException"], "lost a thread to java.lang.NegativeArray"),
        (["hush", "900"], "ok", [], "caught an OutOfMemoryError"),
    ],
)
def test_run_keeps_the_exit_status_and_says_what_happened(wkheap, probe, args, status, lost, said):
    done, result = result_of(wkheap, "run", probe, "--", *args)
    assert (done.status, result["status"], result["failure"]) == (0, status, None)
    assert result["thread_failures"] == [f"java.lang.{name}" for name in lost]
    assert f"The program {said}" in done.err


def test_the_main_threads_exception_is_not_counted_twice(wkheap, probe):
    _, result = result_of(wkheap, "run", probe, "--", "throw")
    assert (result["failure"], result["thread_failures"]) == ("java.lang.IllegalStateException", [])


@pytest.mark.parametrize(
    ("args", "status", "said"),
    [
        (["worker", "80"], 0, "on the flat heap it lost a thread to java.lang.OutOfMemoryError"),
        (["hush", "80"], 1, "On the flat heap the program caught an OutOfMemoryError"),
        (["hush", "900"], 1, "On both heaps the program caught an OutOfMemoryError"),
    ],
)
def test_work_left_undone_has_no_ratios(wkheap, probe, args, status, said):
    done, result = result_of(wkheap, "compare", probe, "--", *args)
    assert result["same_output"] and result["time_efficiency"] is None
    assert done.status == status and said in done.err


@pytest.mark.parametrize("command", [["compare"], ["sweep", "--heap", "32K", "--out", "out"]])
def test_a_thread_that_dies_on_any_heap_is_shown(wkheap, probe, command):
    done = wkheap(*command, probe, "--", "worker", "x")
    assert f"On both heaps the program lost a thread to {BAD_NUMBER}" in done.out
    assert "at Probe.lambda" in done.err
    if "sweep" in command:
        assert "java.lang.NumberFormatException" in Path("out/results.csv").read_text()


@pytest.mark.parametrize("args", [["worker", "20"], ["hush", "20"], ["fussy"]])
def test_the_smallest_heap_is_one_in_which_the_work_is_done(probe, args):
    assert 20 * K <= search(probe, *args)["min_heap_bytes"]["flat"] < 24 * K


def test_a_gain_that_virtual_factor_limits_is_noted(probe):
    limited, free = (search(probe, "hold", "24", virtual_factor=factor) for factor in (2, 16))
    assert free["capacity_gain"] > 1.5 * limited["capacity_gain"]
    assert "virtual_factor, which is 2" in " ".join(limited["notes"])
    assert "capacity gain" not in " ".join(free["notes"])


def test_a_gain_that_the_smallest_configuration_limits_is_noted(probe):
    assert "says nothing of the program" in " ".join(search(probe, "hello")["notes"])
    assert "only a lower bound" in " ".join(search(probe, "hold", "4", page_bytes=2048)["notes"])


@pytest.mark.parametrize("command", [["run"], ["compare"], ["sweep", "--heap", "64K", "--out", "out"]])
def test_rtl_that_had_nothing_to_do_is_noted(wkheap, probe, command):
    assert "The RTL compressed no page" in wkheap(*command, probe, "--simulator", "amaranth").err


def test_the_notices_advice_puts_the_rtl_to_work(wkheap, probe):
    fewer = ["--set", "cache_pages=2", "--set", "buffer_pages=0"]
    done = wkheap("run", probe, "--simulator", "amaranth", *fewer, "--", "hold", "4")
    assert "RTL on amaranth" in done.err and "compressed no page" not in done.err
