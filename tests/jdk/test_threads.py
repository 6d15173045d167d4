"""Threads, handles, locks, pools and streams, against the real `java`."""

from pathlib import Path

import pytest

from oracle import assert_same_as_java, compile_java, run_vm
from wkheap_vm import Config, open_program
from wkheap_vm.classfile.classpath import CLASS_LIBRARY

SOURCES = Path(__file__).with_name("threads")


def program(name, *args, release=17):
    sources = {f"{each}.java": (SOURCES / f"{each}.java").read_text() for each in (name, "Cases")}
    jdk = None if release == 17 else release
    classes = compile_java(sources, release=release, jdk=jdk, class_path=[CLASS_LIBRARY])
    return open_program(classes, main_class=name, args=list(args))


def config(**keys):
    return Config(**{"memory": "flat", "heap_bytes": 1 << 20, **keys})


def check(name, *args, jdk=17, release=17, exit_status=0, **keys):
    started = program(name, *args, release=release)
    run = assert_same_as_java(started, config(**keys), jdk=jdk, exit_status=exit_status)
    assert run.outcome.lacking == ()
    return run.outcome


@pytest.mark.parametrize(("args", "exit_status"), [((), 0), (("exit",), 3)])
def test_states_groups_and_shutdown_hooks_need_no_jdk(args, exit_status):
    assert check("Lives", *args, exit_status=exit_status).jdk is None


@pytest.mark.parametrize("layout", ["kvm", "compact"])
def test_var_handles_check_types_and_are_atomic(layout):
    check("Handles", layout=layout, time_slice_bytecodes=13)


def test_var_handles_reach_flex_arrays():
    run = run_vm(program("Views"), config(collect_every_allocation=True))
    assert run.stdout == "[0, 9, 1, 2, 3, 4, 5, 6, 7, 8, 0, 0] 203040506070800\n"


@pytest.mark.parametrize("jdk", [21, 25])
@pytest.mark.parametrize("name", ["Locks", "Pools", "Streams"])
def test_with_later_jdks(name, jdk):
    check(name, jdk=jdk)


@pytest.mark.parametrize("name", ["Locks", "Pools", "Streams"])
def test_both_memories_and_both_layouts_run_the_same_bytecodes(name):
    keys = {"heap_bytes": 160 << 10, "time_slice_bytecodes": 97}
    flat = check(name, layout="kvm", **keys)
    assert flat.bytecodes == check(name, memory="compressed", **keys).bytecodes


@pytest.mark.parametrize(("release", "jdk"), [(21, 21), (21, 25), (25, 25)])
def test_virtual_threads_scoped_values_and_gatherers(release, jdk):
    check(f"Java{release}", release=release, jdk=jdk)


@pytest.mark.parametrize("jdk", [17, 25])
def test_a_small_pipeline_runs_in_64_kib(jdk):
    check("Pipeline", jdk=jdk, heap_bytes=64 << 10)


@pytest.mark.parametrize("layout", ["kvm", "compact"])
def test_a_deadlock_says_what_each_parked_thread_waits_for(layout):
    run = run_vm(program("Stuck"), config(layout=layout))
    assert run.outcome.failure == "deadlock"
    assert [line for line in run.stderr.splitlines() if line.startswith("Thread")] == [
        'Thread "main" is parked, for a java.util.concurrent.FutureTask',
        'Thread "pool-1-thread-1" is parked, for a java.util.concurrent.locks.ReentrantLock$NonfairSync,'
        ' which "main" holds',
        'Thread "pool-1-thread-2" waits for a task, in a pool that has not been shut down',
    ]
