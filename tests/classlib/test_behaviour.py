"""The library against the JDK's: the same calls must print the same."""

import pytest

from classlib import corpus
from classlib.subjects import GROUPS
from oracle import assert_same_as_java
from wkheap_vm import Config

EXERCISE = "support.Exercise"
STDIN = "abcd rest\n12 caf\u00e9\r\n\n-3\nlast".encode()


def check(name, *args, **keys):
    config = Config(**{"memory": "flat", "heap_bytes": 256 * 1024, **keys})
    run = assert_same_as_java(corpus.program(name, *args), config, stdin=STDIN)
    assert run.stdout
    return run


@pytest.mark.parametrize("group", GROUPS)
def test_seeded_calls_of_every_method(group):
    """One run serves a whole group, since translating the library takes longer than most subjects."""
    check(EXERCISE, *(subject.name for subject in GROUPS[group]))


@pytest.mark.parametrize("name", corpus.WRITTEN)
def test_program(name):
    check(name, memory="compressed", verify_heap=True)


def test_seeded_calls_on_the_compressed_heap():
    subjects = ["String:20", "HashMap:2", "Matcher:6", "PrintStream:10", "BigInteger:10"]
    run = check(EXERCISE, *subjects, memory="compressed", heap_bytes=32 * 1024, verify_heap=True)
    assert run.outcome.memory.pages_decompressed > 0


@pytest.mark.parametrize("call", ["Classes", "Throwables", "References", f"{EXERCISE} Double:3 String:6"])
def test_natives_hold_their_references_while_objects_move(call):
    check(*call.split(), collect_every_allocation=True)


def test_shared_collections_survive_a_switch_of_thread_anywhere():
    check("Threads", time_slice_bytecodes=13)
