"""A timer's thread lasts as long as it does on `java`, and its end costs neither heap nor bytecodes."""

import gc
import io
from pathlib import Path

import pytest

import wkheap_sim
from oracle import assert_same_as_java, compile_java, run_vm
from wkheap_vm import Config, open_program
from wkheap_vm.classfile.classpath import CLASS_LIBRARY
from wkheap_vm.runtime.timers import TimerThread

SOURCES = Path(__file__).parent / "timers"
MEMORIES = [
    Config(memory="flat", heap_bytes=8 * 1024),
    Config(memory="flat", heap_bytes=1024 * 1024),
    Config(memory="compressed", heap_bytes=16 * 1024, verify_heap=True),
]


def program(*args):
    return open_program(compile_java(SOURCES / "Timers.java", release=17), main_class="Timers", args=args)


@pytest.mark.parametrize(
    "config",
    [Config(), Config(memory="flat", collect_every_allocation=True, time_slice_bytecodes=7)],
    ids=["default", "moving"],
)
def test_the_thread_lives_and_ends_as_on_java(config):
    assert "pending\nfalse 0\n" in assert_same_as_java(program("life"), config).stdout


@pytest.mark.parametrize(
    ("case", "printed"),
    [
        (("many", "300"), "300\n"),
        (("dropped",), "late\n"),
        (("dropped later",), "still running\n"),
        (("dropped at last",), ""),
        (("joined",), "ended\n"),
        (("kept daemon",), ""),
    ],
    ids=lambda each: each[0] if isinstance(each, tuple) else "",
)
def test_unreachable_timers_let_the_program_end_after_the_same_work_on_every_memory(case, printed):
    runs = [run_vm(program(*case), config) for config in MEMORIES]
    assert {(run.stdout, run.stderr, run.exit_status) for run in runs} == {(printed, "", 0)}
    assert len({(run.outcome.bytecodes, run.outcome.idle_cycles) for run in runs}) == 1


def test_dead_timers_leave_nothing_on_the_host():
    counts = []

    def look(bytecodes):
        if bytecodes > 150_000 * (len(counts) + 1):
            counts.append(sum(type(each) is TimerThread for each in gc.get_objects()))

    gc.collect()
    assert run_vm(program("many", "600"), MEMORIES[0], progress=look).stdout == "600\n"
    assert len(counts) > 2 and max(counts) < 100


def test_a_reachable_timer_keeps_the_program_from_ending():
    run = run_vm(program("kept"), Config())
    assert run.outcome.failure == "deadlock"
    assert run.stderr.splitlines()[1:] == ['Thread "idle" waits for a task']


def test_a_midlets_timer_goes_on_after_a_task_has_thrown():
    classes = compile_java(SOURCES / "Ticking.java", class_path=[CLASS_LIBRARY])
    stdout = io.BytesIO()
    result = wkheap_sim.run(wkheap_sim.open_app(classes, midlet="Ticking"), Config(), stdout=stdout)
    assert stdout.getvalue().decode().splitlines() == ["tick 1", "tick 2", "tick 3", "the other task"]
    assert result.status == "ok"
    assert any("ArithmeticException: clumsy" in note and "3 times" in note for note in result.notes)
