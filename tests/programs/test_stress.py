"""Programs give the same output however hard the heap is pressed."""

import hypothesis
import pytest
from hypothesis import strategies as st

import cases
from oracle import assert_same_as_java, assert_same_run, run_java, run_vm
from programs import suite
from wkheap_vm import Config

KIB = 1024
OUT_OF_MEMORY = "java.lang.OutOfMemoryError"
SMALL_JAVA = ["-Xmx8m"]
ONE_PAGE = {"cache_pages": 1, "buffer_pages": 1}
COLLECTIONS = (
    *("ArrayList", "LinkedList", "Vector", "ArrayDeque", "PriorityQueue", "CopyOnWriteArrayList"),
    *("TreeMap", "HashMap", "LinkedHashMap", "Hashtable", "IdentityHashMap", "ConcurrentHashMap"),
)

both_memories = pytest.mark.parametrize("memory", suite.MEMORIES)


@both_memories
@pytest.mark.parametrize(
    ("name", "release"),
    [
        ("Roots", 7),
        ("Roots", 17),
        ("Exceptions", 8),
        ("EvaluationOrder", 8),
        ("InitialisationErrors", 8),
        ("FaultMessages", 8),
        ("Enums", 8),
        ("WaitNotify", 8),
        ("Concatenation", 17),
        ("Lambdas", 17),
        ("MethodReferences", 17),
        ("Records", 17),
    ],
)
def test_a_collection_at_every_allocation(name, release, memory):
    config = suite.checked(memory, collect_every_allocation=True)
    run = assert_same_as_java(suite.program(name, release=release), config)
    assert run.outcome.memory.gc_count > len(run.stdout.splitlines())


@both_memories
@pytest.mark.parametrize("name", ["WaitNotify", "Interrupts"])
def test_a_collection_before_each_sleep(name, memory):
    eager, never = (
        assert_same_as_java(
            suite.program(name), suite.checked(memory, bank_bytes=256, long_sleep_ms=sleep_ms)
        )
        for sleep_ms in (1, 1 << 30)
    )
    assert eager.outcome.memory.gc_count > never.outcome.memory.gc_count


@pytest.mark.parametrize("buffer_pages", [0, 1])
@pytest.mark.parametrize("name", ["Roots", "ArrayKinds", "Casts", "Monitors", "Fragmentation", "DeepAndWide"])
def test_a_one_page_cache(name, buffer_pages):
    config = suite.checked("compressed", cache_pages=1, buffer_pages=buffer_pages)
    run = assert_same_as_java(suite.program(name), config)
    assert run.outcome.memory.pages_decompressed > 100


def test_a_one_page_cache_and_a_collection_at_every_allocation():
    config = suite.checked("compressed", collect_every_allocation=True, page_bytes=128, **ONE_PAGE)
    assert_same_as_java(suite.program("Roots"), config)


@both_memories
@pytest.mark.parametrize("name", ["ZerosAndNoise", "Fragmentation", "DeepAndWide"])
def test_awkward_heaps(name, memory):
    run = assert_same_as_java(suite.program(name), suite.checked(memory))
    assert run.outcome.memory.gc_count >= 3


def test_zeros_and_noise_through_a_one_page_cache():
    assert_same_as_java(suite.program("ZerosAndNoise"), suite.checked("compressed", **ONE_PAGE))


@pytest.mark.parametrize(("layout", "live_bytes"), [("kvm", 96_000), ("compact", 70_000)])
def test_live_data_larger_than_the_sram(layout, live_bytes):
    program = suite.program("LargerThanSram")
    keys = {"heap_bytes": 64 * KIB, "layout": layout}
    figures = assert_same_as_java(program, suite.checked("compressed", **keys)).outcome.memory
    assert figures.footprint_bytes <= 64 * KIB < live_bytes <= figures.peak_live_bytes
    assert run_vm(program, suite.checked("flat", **keys)).outcome.failure == OUT_OF_MEMORY


@both_memories
@pytest.mark.parametrize("heap_kib", [24, 40])
def test_running_out_of_memory_can_be_caught(heap_kib, memory):
    config = suite.checked(memory, heap_bytes=heap_kib * KIB)
    run = assert_same_as_java(suite.program("Exhaustion"), config, flags=SMALL_JAVA)
    assert run.stdout.count("intact: true") == 4


@pytest.mark.parametrize("kind", COLLECTIONS)
@hypothesis.seed(cases.SEED)
@hypothesis.settings(max_examples=2 * cases.FACTOR)
@hypothesis.given(seed=st.integers(0, 1 << 20), heap_pages=st.integers(40, 80), errors=st.integers(2, 30))
def test_a_collection_stays_whole_through_many_errors(kind, seed, heap_pages, errors):
    program = suite.program("WholeCollections", kind, str(seed), str(errors))
    for memory in suite.MEMORIES:
        run = run_vm(program, Config(memory=memory, heap_bytes=heap_pages * 256))
        assert (run.stdout, run.stderr) == ("whole\ncaught them all\n", ""), memory


@both_memories
def test_running_out_of_memory_inside_the_vm_does_no_lasting_harm(memory):
    run = run_vm(suite.program("AtTheBrim", "full"), suite.checked(memory, heap_bytes=16 * KIB))
    assert_same_run(run_java(suite.program("AtTheBrim", "empty")), run)


@both_memories
def test_running_out_of_memory_uncaught_ends_the_program(memory):
    program = suite.program("Exhaustion", "uncaught")
    run = assert_same_as_java(program, suite.checked(memory), flags=SMALL_JAVA, exit_status=1)
    assert run.outcome.failure == OUT_OF_MEMORY
    assert OUT_OF_MEMORY in run.stderr


@pytest.mark.parametrize("way", ["ints", "bytes", "longs", "fields", "arraycopy", "thread"])
def test_a_store_that_cannot_be_kept_ends_the_run_and_no_handler_runs(way):
    run = run_vm(suite.program("Swelling", way), suite.checked("compressed", heap_bytes=36 * KIB))
    assert (run.stdout, run.exit_status, run.outcome.failure) == ("allocated\n", 1, OUT_OF_MEMORY)
    assert run.stderr.count("\n") == 1
    assert "no room for a store" in run.stderr


@pytest.mark.parametrize("way", ["ints", "thread"])
def test_the_same_stores_succeed_where_there_is_room(way):
    run = assert_same_as_java(
        suite.program("Swelling", way), suite.checked("compressed", heap_bytes=96 * KIB)
    )
    assert "intact: true" in run.stdout


@both_memories
@pytest.mark.parametrize("stress", [False, True])
def test_soft_references_go_only_when_memory_runs_out(memory, stress):
    config = suite.checked(memory, heap_bytes=16 * KIB, collect_every_allocation=stress)
    run = assert_same_as_java(suite.program("SoftCache"), config)
    assert run.outcome.memory.gc_count > 5
