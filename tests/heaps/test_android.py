"""What Dalvik and ART add to a dump is no part of the heap."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hprof_writer import CLASS_BASE, HEAP_BASE, Array, Class, Instance, Writer, expected_words
from wkheap_sim import analyze
from wkheap_sim.heaps import conversion, placement

OBJECT = Class(0x100, "java.lang.Object")
ART_OBJECT = OBJECT._replace(fields="LI", field_names=("shadow$_klass_", "shadow$_monitor_"))
STRING = Class(0x108, "java.lang.String", ART_OBJECT, "IIL", ("count", "hash", "value"))
ARRAYS = [Class(0x110, "[B"), Class(0x118, "[C"), OBJECTS := Class(0x120, "java.lang.Object[]")]
VERSIONS = ["1.0.3", "1.0.2"]  # Before and after hprof-conv.


def counts(heap):
    census = heap.census
    return census.instances, census.object_arrays, census.primitive_arrays, census.arrays_invented


@pytest.mark.parametrize("version", VERSIONS)
@pytest.mark.parametrize("field", ["$classOverhead", "$staticOverhead"])
def test_a_class_s_overhead_changes_no_figure(opened, field, version):
    rng = random.Random(field + version)
    owners = [
        Class(at, f"C{at}", statics=(("buffer", 0x9000), (field, at + 1))) for at in range(0x1000, 0x1100, 8)
    ]
    real = [Array(0x9000, "B", bytes(200)), Array(0x9100, "I", [rng.getrandbits(31) for _ in range(500)])]
    items = [*owners, *real, *(Array(each.id + 1, "B", bytes(200)) for each in owners)]
    rng.shuffle(items)
    heap = opened(Writer(4, version).file(items))
    plain = opened(Writer(4).file([*(each._replace(statics=()) for each in owners), *real]))
    assert (counts(heap), counts(plain)) == ((0, 0, 2, 32), (0, 0, 2, 0))
    assert heap.words.tolist() == plain.words.tolist()
    assert heap.notes == ("Arrays not counted, as Android makes them up for the dump: 32.",)
    found = analyze(heap, "wk", 512).to_dict()
    assert found["objects"] == 2
    assert {each["name"]: each["objects"] for each in found["codecs"]["wk"]["classes"]}["byte[]"] == 1


def test_the_field_and_the_array_of_a_class_loader_s_native_references_are_left_out(opened):
    def heap_with(*made_up):
        root = ART_OBJECT if made_up else OBJECT
        header = (0, 0) if made_up else ()
        fields = "L" * (1 + len(made_up)), ("parent", "runtimeInternalObjects")[: 1 + len(made_up)]
        loader = Class(0x200, "java.lang.ClassLoader", root, *fields)
        child = Class(0x208, "app.Loader", loader, "I")
        namesake = Class(0x210, "app.Other", root, "L", ("runtimeInternalObjects",))
        return [
            *(root, loader, child, namesake, *ARRAYS),
            Instance(0x1000, child, (*header, 0x1000, *made_up, 7)),
            Instance(0x2000, namesake, (*header, 0x3000)),
            Array(0x3000, OBJECTS, (0x1000,)),
            *(Array(each, OBJECTS, (0x2000, 0x3000)) for each in made_up),
        ]

    heap = opened(Writer(4, "1.0.3").file(heap_with(0x1004)))
    assert heap.words.tolist() == expected_words(heap_with())
    assert counts(heap) == (2, 1, 0, 1) and heap.census.missing_references == 0


def string(at, text, letter, distance=16):
    """As ART writes it."""
    return [
        Instance(at, STRING, (STRING.id, 0, len(text), 77, at + distance)),
        Array(at + distance, letter, text),
    ]


def test_strings_worked_by_hand(opened):
    items = [
        *(ART_OBJECT, STRING, *ARRAYS),
        *string(0x1000, b"hello", "B"),
        *string(0x1018, [0x20AC, 0x31, 0x32], "C"),
        *string(0x1030, b"", "B", distance=8),
        *string(0x1040, b"", "C"),  # Its array has the id of the next object.
        Array(0x1050, OBJECTS, (0x1018, 0x1050)),
    ]
    heap, of_string = opened(Writer(4, "1.0.3").file(items)), CLASS_BASE + 64
    assert heap.words.tolist() == [
        *(0x704, of_string, 0, 5, 77, 0x6C6C_6568, 0x6F),
        *(0x704, of_string, 0, 3, 77, 0x0031_20AC, 0x32),
        *(0x504, of_string, 0, 0, 77) * 2,
        *(0x60C, CLASS_BASE + 4 * 64, 0, 2, HEAP_BASE + 28, HEAP_BASE + 96),
    ]
    assert counts(heap) == (4, 1, 0, 4)


@settings(max_examples=40)
@given(seed=st.integers(), version=st.sampled_from(VERSIONS))
def test_strings_in_any_order_and_written_twice_keep_their_characters(opened, seed, version):
    rng, objects, expected, at = random.Random(seed), [], [], 0x1000
    for _ in range(rng.randint(1, 20)):
        text, letter = rng.randbytes(rng.randrange(12)), rng.choice("BC")
        packed = text if letter == "B" else text.decode("latin-1").encode("utf-16-le")
        body = [int.from_bytes(packed[first : first + 4], "little") for first in range(0, len(packed), 4)]
        if rng.randrange(4):
            objects += string(at, text if letter == "C" else memoryview(text).cast("b"), letter)
            expected += [(5 + len(body)) << 8 | 4, CLASS_BASE + 64, 0, len(text), 77, *body]
        else:
            objects.append(Array(at, "C", b"ab"))
            expected += [0x508, CLASS_BASE + 3 * 64, 0, 2, 0x0062_0061]
        at += 48
    again = rng.choices(objects, k=rng.randrange(4))
    rng.shuffle(records := objects + again)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(placement, "_BATCH_OBJECTS", 7)
        patch.setattr(conversion, "_STRETCH_WORDS", 11)
        patch.setattr(conversion, "_LONG_ARRAY", 5)
        heap = opened(Writer(4, version).file([ART_OBJECT, STRING, *ARRAYS, *records]))
    assert heap.words.tolist() == expected
    assert heap.census.records_repeated == len(again)
    assert sum(counts(heap)[:3]) == len(heap.objects.starts) == (at - 0x1000) // 48


@pytest.mark.parametrize(("root", "distance"), [(OBJECT, 16), (ART_OBJECT, 24)], ids=["HotSpot", "ART"])
def test_a_string_s_real_array_stays(opened, root, distance):
    of = STRING._replace(parent=root)
    values = (*[0] * len(root.fields), 2, 77, 0x1000 + distance)
    items = [root, of, *ARRAYS, Instance(0x1000, of, values), Array(0x1000 + distance, "C", b"ab")]
    heap = opened(Writer(4).file(items))
    assert counts(heap) == (1, 0, 1, 0) and HEAP_BASE + 24 in heap.words[3:6]
