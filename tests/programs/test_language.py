"""What javac emits, on both memories, against the real `java`."""

import pytest

from oracle import assert_same_as_java
from programs import suite

# Releases 11 and 17 compile these differently from 8: nestmates, concatenation, resources, enums.
RECOMPILED = ["Concatenation", "Dispatch", "Enums", "Exceptions", "Lambdas", "MethodReferences", "Roots"]
CASES = [
    *suite.FIRST_RELEASE.items(),
    *((name, 8) for name in suite.GENERATED),
    *((name, r) for name in RECOMPILED for r in suite.RELEASES if r > suite.FIRST_RELEASE[name]),
]


def assert_same_on_both_memories(program, layouts=("compact", "compact"), growing_heap=True, **expectations):
    configs = [
        suite.checked(memory, layout=layout, growing_heap=growing_heap)
        for memory, layout in zip(suite.MEMORIES, layouts, strict=True)
    ]
    flat, compressed = (assert_same_as_java(program, config, **expectations) for config in configs)
    assert flat.stdout, "a program that prints nothing shows nothing"
    assert flat.outcome.bytecodes == compressed.outcome.bytecodes
    return flat


@pytest.mark.parametrize(("name", "release"), [case for case in CASES if case[0] != "Endings"])
def test_program_prints_what_java_prints(name, release):
    """A program's later releases take the fixed heap, and each memory takes the other layout."""
    is_first = release == suite.FIRST_RELEASE.get(name, release)
    layouts = ("kvm", "compact") if is_first else ("compact", "kvm")
    assert_same_on_both_memories(suite.program(name, release=release), layouts, growing_heap=is_first)


@pytest.mark.parametrize(
    ("way", "exit_status", "failure"),
    [
        ("exit", 3, None),
        ("exit-zero", 0, None),
        ("exit-in-thread", 4, None),
        ("exit-in-initialiser", 5, None),
        ("throw", 1, "java.lang.Exception"),
        ("throw-before-thread", 1, "java.lang.IllegalStateException"),
        ("throw-in-initialiser", 1, "java.lang.ExceptionInInitializerError"),
        ("throw-unprintable", 1, "Endings$Unprintable"),
        ("overflow", 1, "java.lang.StackOverflowError"),
    ],
)
def test_program_ends_as_on_java(way, exit_status, failure):
    run = assert_same_on_both_memories(suite.program("Endings", way), exit_status=exit_status)
    assert run.outcome.failure == failure


def test_arguments_arrive_unchanged():
    assert_same_on_both_memories(suite.program("Endings", "two words", "", "-x", "caf\u00e9 \U0001f600"))


def test_uncaught_exception_is_reported_with_its_place():
    run = assert_same_as_java(suite.program("Endings", "throw"), suite.checked("flat"), exit_status=1)
    assert 'Exception in thread "main" java.lang.Exception: unhandled' in run.stderr
    assert "Endings.main" in run.stderr


@pytest.mark.parametrize("slice_bytecodes", [7, 131])
@pytest.mark.parametrize("name", ["Monitors", "WaitNotify", "Interrupts", "InitialisationThreads", "Roots"])
def test_threads_do_not_depend_on_the_time_slice(name, slice_bytecodes):
    assert_same_as_java(suite.program(name), suite.checked("flat", time_slice_bytecodes=slice_bytecodes))
