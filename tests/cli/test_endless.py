"""--max-cycles, and the report of a deadlock."""

import json
from pathlib import Path

import pytest

import wkheap_sim
from oracle import compile_java
from wkheap_sim.support.settings import parse_setting

SOURCE = """
public class Endless {
    static class Left {}
    static class Right {}

    static void recurse() {
        try { recurse(); } catch (Throwable e) { recurse(); } finally { recurse(); }
    }

    static void lock(Object first, Object second) {
        synchronized (first) { Thread.yield(); synchronized (second) { System.out.println("both"); } }
    }

    public static void main(String[] args) throws Exception {
        switch (args[0]) {
            case "spin": while (true) {}
            case "sleep": while (true) Thread.sleep(1000);
            case "hibernate":
                for (long[] time = {0}; ; time[0] = System.nanoTime()) Thread.sleep(Long.MAX_VALUE);
            case "recurse": recurse(); break;
            case "throw": while (true) try { throw new Error(); } catch (Throwable e) {}
            case "catch": while (true) try { while (true) {} } catch (Throwable e) {} finally { continue; }
            case "collect": while (true) System.gc();
            case "starve": while (true) try { args = new String[1 << 20]; } catch (Throwable e) {}
            case "deadlock":
                Object left = new Left(), right = new Right();
                new Thread(() -> lock(right, left), "other\\033[2J").start();
                lock(left, right);
        }
    }
}
"""


@pytest.fixture(scope="module")
def endless():
    return compile_java({"Endless.java": SOURCE}) / "Endless.class"


@pytest.mark.parametrize("memory", ["flat", "compressed"])
@pytest.mark.parametrize(
    "way", ["spin", "sleep", "hibernate", "recurse", "throw", "catch", "collect", "starve"]
)
def test_every_endless_program_is_stopped_near_the_limit(wkheap, endless, way, memory):
    options = "--set", "time_slice_bytecodes=16000000", "--set", "max_stack_frames=100", "--memory", memory
    done = wkheap("run", endless, "--max-cycles", "0.3M", "--json", "-", *options, "--", way)
    result = json.loads(done.out)
    assert (done.status, result["status"], result["failure"]) == (124, "cycle_limit", "cycle_limit")
    assert 300_000 < result["cycles"]["total"] < 400_000
    assert 'limit of 300,000 cycles.\nThread "main"' in done.err
    assert "\tat Endless." in done.err


def test_a_limit_that_is_not_reached_changes_no_figure(wkheap):
    words = "run", "many-balls", "--seconds", "0.5", "--json", "run.json"
    wkheap(*words)
    free = json.loads(Path("run.json").read_text())
    wkheap(*words, "--max-cycles", free["cycles"]["total"])
    bounded = json.loads(Path("run.json").read_text())
    assert free["idle_cycles"] > free["cycles"]["total"]
    assert bounded | {"config": None} == free | {"config": None}
    assert wkheap(*words, "--max-cycles", free["cycles"]["total"] // 2).status == 124


def test_a_comparison_says_why_it_has_no_ratios(wkheap, endless):
    done = wkheap("compare", endless, "--max-cycles", "1e5", "--", "spin")
    assert done.status == 1
    assert "stopped at the limit of 100,000 cycles" in " ".join(done.out.split())
    assert "at Endless.main" in done.err


def test_python_takes_the_limit_as_a_float(endless):
    app = wkheap_sim.open_app(endless, args=["spin"])
    assert wkheap_sim.run(app, wkheap_sim.Config(max_cycles=1e5)).status == "cycle_limit"


@pytest.mark.parametrize(
    "typed", ["1e7", "1E+7", "10M", "10 m", "0.01G", "10_000_000", "10,000,000", "10000k", 1e7]
)
def test_the_limit_is_read_as_people_type_it(typed):
    assert parse_setting("max-cycles", typed) == ("max_cycles", 10_000_000)


@pytest.mark.parametrize("typed", ["-1", "1.5", "1,5M", "soon", "", "nan", "1e99", "1e999999999"])
def test_a_bad_limit_is_refused(wkheap, typed):
    done = wkheap("run", "trees", f"--max-cycles={typed}")
    assert (done.status, done.err.count("\n")) == (2, 1)
    assert "max_cycles" in done.err


def test_deadlock_names_who_holds_what(wkheap, endless):
    done = wkheap("run", endless, "--", "deadlock")
    assert done.status == 1
    assert '"main" waits for the monitor of a Endless$Right, which "other\\x1b[2J" holds' in done.err
    assert '"other\\x1b[2J" waits for the monitor of a Endless$Left, which "main" holds' in done.err
    assert done.err.count("at Endless.lock(Endless.java:11)") == 2
