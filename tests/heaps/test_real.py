"""Heaps of real programs: dumps that `java` writes, and snapshots of our own VM, which must agree."""

import io
import shutil
import subprocess
from pathlib import Path

import pytest

import wkheap_sim
from needs import need
from oracle import compile_java
from wkheap_sim import Config, InputError
from wkheap_sim.heaps import open_heap

HEAP_BASE = 0x2000_0000
SHARED = Path(__file__).resolve().parents[3] / "shared" / "hprof"
AGENT = "sun_jdk6_31_hprofagent_compressedOops.hprof"


@pytest.fixture(scope="module")
def classes():
    return compile_java(Path(__file__).parent)


def assert_holds_the_sample(heap):
    """Every word of Held.Sample and of its arrays."""
    objects = heap.objects
    named = {
        HEAP_BASE + 4 * start: objects.class_names[number]
        for start, number in zip(objects.starts.tolist(), objects.classes, strict=True)
    }

    def words_at(address, name):
        assert named[address] == name
        start = (address - HEAP_BASE) // 4
        header, _, *rest = heap.words[start : start + (heap.words[start] >> 8)].tolist()
        return [header, *rest]

    (this,) = (address for address, name in named.items() if name == "Held$Sample")
    *words, bytes_, chars, longs, flags, references, squares = words_at(this, "Held$Sample")
    assert words == [
        *(21 << 8 | 4, 0, 0x1111_1111, 0xFFFF_FFFE),
        *(0x0506_0708, 0x0102_0304, 1, 0xFFE9, 0xFFFF_FFFD, 0x3FC0_0000, 0, 0xC002_0000, this, 0),
    ]
    assert words_at(bytes_, "byte[]") == [0x608, 0, 5, 0x0403_FE01, 5]
    assert words_at(chars, "char[]") == [0x608, 0, 3, 0x0062_0061, 0x63]
    assert words_at(longs, "long[]") == [0x808, 0, 2, 0xFFFF_FFFE, 0xFFFF_FFFF, 0, 1]
    assert words_at(flags, "boolean[]") == [0x508, 0, 3, 0x01_0001]
    assert words_at(references, "java.lang.Object[]") == [0x60C, 0, 2, 0, this]
    assert words_at(squares, "int[]") == [1504 << 8 | 8, 0, 1500, *(n * n for n in range(1500))]


@pytest.mark.parametrize("collector", ["Serial", "G1"])
def test_a_dump_from_java(classes, tmp_path, collector):
    java, dump = need(shutil.which("java"), "a JDK"), tmp_path / "held.hprof"
    subprocess.run(
        [java, f"-XX:+Use{collector}GC", "-cp", classes, "Dumper", dump], check=True, capture_output=True
    )
    assert_holds_the_sample(open_heap(dump))


@pytest.mark.parametrize(
    ("name", "dump", "counts"),
    [
        ("sun_jdk5_64bit.hprof", 1, (1036, 454, 1963, 411)),
        ("sun_jdk6_18_x32.hprof", 1, (8518, 2399, 3933, 1260)),
        (AGENT, 1, (1270, 423, 763, 377)),
        (AGENT, 2, (1297, 425, 784, 380)),
        ("openjdk_jdk11_04_x64.hprof.gz", 1, (129433, 8566, 48038, 1912)),
        ("hprof-64.bin", 1, (4149, 748, 2891, 474)),
    ],
)
def test_public_dumps_have_the_counts_that_another_parser_found(opened, name, dump, counts):
    if not (path := SHARED / name).exists():
        pytest.skip(f"{path} is not there")
    heap = open_heap(path, dump=dump)
    census, objects = heap.census, heap.objects
    assert (census.instances, census.object_arrays, census.primitive_arrays, census.classes) == counts
    assert len(objects.starts) == sum(counts[:3])

    # Whichever way round a JDK lists them, a String's first field is its array.
    strings = objects.starts[objects.classes == objects.class_names.index("java.lang.String")]
    values = heap.words[strings + 3]
    arrays = objects.classes[objects.starts.searchsorted((values[values > 0] - HEAP_BASE) // 4)]
    assert {objects.class_names[number] for number in arrays} in ({"char[]"}, {"byte[]"})

    data = path.read_bytes()
    with pytest.raises(InputError, match="cut short at offset"):
        opened(data[: len(data) * 99 // 100])


def snapshot(app, config, tmp_path, **options):
    """The run's result and its snapshot. Taking one must change nothing."""
    plain, watched = io.BytesIO(), io.BytesIO()
    expected = wkheap_sim.run(app, config, stdout=plain, stderr=plain, **options)
    result = wkheap_sim.run(
        app, config, stdout=watched, stderr=watched, snapshot=tmp_path / "heap", **options
    )
    assert (result.to_dict(), watched.getvalue()) == (expected.to_dict(), plain.getvalue())
    heap = open_heap(tmp_path / "heap")
    assert heap.notes == ()
    assert heap.objects.sizes.sum() == len(heap.words)
    assert heap.words.nbytes >= result.to_dict()["peak_live_bytes"] * 31 / 32
    return result.to_dict(), heap


@pytest.mark.parametrize("memory", ["flat", "compressed"])
@pytest.mark.parametrize(
    ("ending", "exit_status", "collects"),
    [("keep", 0, False), ("drop", 0, False), ("exit", 3, False), ("litter", 0, True), ("hoard", 1, True)],
)
def test_a_snapshot_holds_the_peak_however_the_program_ends(
    classes, tmp_path, memory, ending, exit_status, collects
):
    app = wkheap_sim.open_app(classes / "Held.class", args=[ending])
    config = Config(memory=memory, layout="kvm", heap_bytes=32768, growing_heap=collects)
    result, heap = snapshot(app, config, tmp_path)
    assert (result["exit_status"], result["gc"]["count"] > 0) == (exit_status, collects)
    assert_holds_the_sample(heap)
    assert heap.words.nbytes > 30_000 if ending == "hoard" else heap.words.nbytes < 8000


@pytest.mark.parametrize(
    ("name", "seconds", "held"), [("many-balls", 3, "java.lang.Thread"), ("remote-catalog", None, "latin1[]")]
)
def test_a_snapshot_of_threads_and_of_remote_objects(tmp_path, name, seconds, held):
    _, heap = snapshot(wkheap_sim.open_app(name, seconds=seconds), None, tmp_path)
    assert held in heap.objects.class_names


def test_a_snapshot_is_the_same_on_the_rtl(classes, tmp_path):
    app = wkheap_sim.open_app(classes / "Held.class", args=["drop"])
    config = Config(heap_bytes=16384)
    _, expected = snapshot(app, config, tmp_path)
    result, heap = snapshot(app, config, tmp_path, backend="rtl")
    assert result["engine"]["pages_compressed"] > 5
    assert heap.words.tolist() == expected.words.tolist()
