"""Dumps that no JDK at hand writes, against a layout that is worked out by other means."""

import gzip
import itertools
import random
import struct

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hprof_writer import (
    CLASS_BASE,
    END,
    HEAP_BASE,
    TYPES,
    Array,
    Class,
    Instance,
    Writer,
    expected_words,
    record,
)
from wkheap_sim.heaps import conversion, hprof, placement

OBJECT = Class(0x100, "java/lang/Object")
OBJECTS = Class(0x108, "[Ljava/lang/Object;", OBJECT)
PRIMITIVES = [Class(0x200 + number, f"[{letter}", OBJECT) for number, letter in enumerate(TYPES)]
NODE = Class(0x110, "app/Node", OBJECT, "LI")


def names_of(heap):
    return [heap.objects.class_names[number] for number in heap.objects.classes]


def random_items(rng, id_bytes):
    ids = list({rng.randrange(0x1000, 256**id_bytes) for _ in range(rng.randint(2, 40))})
    classes = [OBJECT]
    for number in range(rng.randrange(6)):
        fields = "".join(rng.choices("LLZCFDBSIJ", k=rng.randrange(6)))
        classes.append(Class(0x300 + number, f"C{number}", rng.choice(classes), fields))

    def value(letter):
        if letter == "L":
            return rng.choice([0, rng.choice(classes).id, *rng.choices(ids, k=3)])
        code = TYPES[letter][1]
        return (
            rng.randrange(2)
            if letter == "Z"
            else struct.unpack(code, rng.randbytes(struct.calcsize(code)))[0]
        )

    def item(number):
        if rng.randrange(2):
            of = rng.choice(classes)
            return Instance(number, of, [value(letter) for owner in of.lineage for letter in owner.fields])
        letter = rng.choice(["L", "L", *TYPES])
        return Array(
            number, OBJECTS if letter == "L" else letter, [value(letter) for _ in range(rng.randrange(14))]
        )

    items = [*classes, OBJECTS, *PRIMITIVES, *map(item, ids[1:])]  # The first id has no record.
    rng.shuffle(items)
    return items


@settings(max_examples=150)
@given(seed=st.integers(), id_bytes=st.sampled_from([4, 8]), packed=st.booleans(), small_steps=st.booleans())
def test_any_order_segments_and_gzip_members_give_the_same_words(opened, seed, id_bytes, packed, small_steps):
    rng, writer = random.Random(seed), Writer(id_bytes)
    items = random_items(rng, id_bytes)

    def pieces(whole):
        cuts = sorted(rng.choices(range(len(whole) + 1), k=6))
        return [whole[start:end] for start, end in itertools.pairwise([0, *cuts, cuts[-1], len(whole)])]

    segments = [record(0x1C, writer.parts(some)) + record(0x77, b"unknown") for some in pieces(items)]
    data = writer.file_of([record(0x1C), *segments, record(0x1C), END], items)
    with pytest.MonkeyPatch.context() as patch:
        if small_steps:  # So that small dumps meet every boundary that large ones do.
            patch.setattr(hprof, "_STRIDE_BYTES", 50)
            patch.setattr(placement, "_BATCH_OBJECTS", 7)
            patch.setattr(conversion, "_STRETCH_WORDS", 11)
            patch.setattr(conversion, "_LONG_ARRAY", 5)
        heap = opened(b"".join(map(gzip.compress, pieces(data))) if packed else data)
    assert heap.words.tolist() == expected_words(items)
    assert heap.census.instances == sum(isinstance(item, Instance) for item in items)
    assert heap.census.object_arrays == sum(isinstance(item, Array) and item.of == OBJECTS for item in items)
    walked = opened(heap.words.tobytes()).objects
    assert walked.starts.tolist() == heap.objects.starts.tolist()
    assert walked.sizes.tolist() == heap.objects.sizes.tolist()


def test_a_dump_worked_by_hand(opened):
    child = Class(0x118, "app/Child", NODE, "BJLL")
    items = [
        Array(0x9000, "C", b"abc"),
        Instance(0x8000, child, (0x9000, 7, -2, 0x1_0000_0002, NODE.id, 0xDEAD)),
        *(OBJECT, NODE, child),
    ]
    heap = opened(Writer().file(items))
    assert heap.words.tolist() == [
        *(0xA04, 0x0800_0080, 0, 0x2000_0028, 7, 0xFFFF_FFFE, 2, 1, 0x0800_0040, 0),
        *(0x608, 0x0800_00C0, 0, 3, 0x0062_0061, 0x63),
    ]
    assert names_of(heap) == ["app.Child", "char[]"]
    assert (heap.census.class_references, heap.census.missing_references) == (1, 1)
    assert heap.notes == ("References made null, as their object has no record: 1.",)


@pytest.mark.parametrize("tag", [0x0C, 0x1C])
def test_one_of_several_dumps_is_taken(opened, tag):
    writer = Writer(4)
    dumps = [
        [OBJECT, NODE, *(Instance(0x1000 + n, NODE, (0, size)) for n in range(size))] for size in (1, 2, 3)
    ]
    records = [record(tag, writer.parts(items)) + (END if tag == 0x1C else b"") for items in dumps]
    data = writer.file_of(records, dumps[0])
    assert opened(data).words.tolist() == expected_words(dumps[0])
    for number, items in enumerate(dumps, 1):
        heap = opened(data, dump=number)
        assert heap.words.tolist() == expected_words(items)
        assert heap.notes == (f"This is dump {number} of the file's 3: you can choose another.",)


def test_a_class_keeps_the_name_that_it_had_in_its_dump(opened):
    writer = Writer()
    dumps = [[each, Instance(0x1000, each)] for each in (Class(8, "Early"), Class(8, "Late"))]
    files = [writer.file(items) for items in dumps]
    data = files[0] + files[1].removeprefix(writer.header)
    assert [names_of(opened(data, dump=number)) for number in (1, 2)] == [["Early"], ["Late"]]


@pytest.mark.parametrize("id_bytes", [4, 8])
def test_every_kind_of_root_and_what_only_android_writes(opened, id_bytes):
    writer = Writer(id_bytes, "1.0.3")
    one = writer.id(0x1000)
    tails = {1: one, 2: bytes(8), 3: bytes(8), 4: bytes(4), 6: bytes(4), 8: bytes(8), 0x8E: bytes(8)}
    tags = [0xFF, *range(1, 9), *range(0x89, 0x8F), 0x90]
    roots = [bytes([tag]) + one + tails.get(tag, b"") for tag in tags]
    heap_name = b"\xfe" + b"\0\0\0Z" + writer.id(1)
    without_data = b"\xc3" + writer.id(0x2000) + bytes(4) + (900).to_bytes(4) + b"\x0a"
    items = [OBJECT, NODE, *PRIMITIVES, Instance(0x1000, NODE, (0x2000, 5))]
    heap = opened(writer.file([heap_name, *roots, without_data, *items]))
    assert heap.words.tolist() == expected_words([*items, Array(0x2000, "I")])
    assert (heap.census.roots, heap.census.primitive_arrays, heap.census.arrays_without_data) == (16, 1, 1)
    assert heap.notes == ("Arrays taken as empty, as the dump lacks their elements: 1.",)


def test_androids_own_header_gives_way_to_ours(opened):
    root = Class(0x100, "java.lang.Object", None, "LI", ("shadow$_klass_", "shadow$_monitor_"))
    string = Class(0x108, "java.lang.String", root, "IIL", ("count", "hash", "value"))
    heap = opened(Writer(4).file([root, string, Instance(0x1000, string, (string.id, 99, 1, 2, 0x1000))]))
    assert heap.words.tolist() == [0x604, CLASS_BASE + 64, 0, 1, 2, HEAP_BASE]


@pytest.mark.parametrize(
    ("listed", "fields"), [(("value", "hash"), [1, 2, 3, 4]), (("hash", "value"), [2, 1, 4, 3])]
)
def test_string_shows_which_way_round_fields_are_listed(opened, listed, fields):
    string, base = Class(0x108, "java/lang/String", OBJECT, "II", listed), Class(0x110, "Base", OBJECT, "II")
    child = Class(0x118, "Child", base, "II")
    heap = opened(Writer().file([OBJECT, string, base, child, Instance(0x1000, child, (1, 2, 3, 4))]))
    assert heap.words.tolist()[3:] == fields


@pytest.mark.parametrize(
    ("written", "name"),
    [
        ("[Ljava/lang/String;", "java.lang.String[]"),
        ("java.lang.String[]", "java.lang.String[]"),
        ("java/lang/String", "java.lang.String[]"),
        ("[[I", "int[][]"),
        (b"[LGr\xc3\xbc\xc0\x80\xed\xa0\xbd\xed\xb8\x80;", "Grü\0\N{GRINNING FACE}[]"),
        (b"[LHalf\xed\xa0\xbd;", "Half?[]"),
        (b"[LBad\xff;", "Bad\N{REPLACEMENT CHARACTER}[]"),
        ("", "class@0x500[]"),
    ],
)
def test_the_name_of_an_array_class(opened, written, name):
    array_class = Class(0x500, written)
    assert names_of(opened(Writer().file([array_class, Array(0x1000, array_class)]))) == [name]


def test_instances_of_classes_with_no_record_are_left_out_and_counted(opened):
    lost = Class(0x500, "Lost", OBJECT, "I")
    orphan = Class(0x508, "Orphan", lost)
    kept = [OBJECT, NODE, orphan, Instance(0x3000, NODE, (0x1000, 1))]
    heap = opened(Writer().file([*kept, Instance(0x1000, lost, (1,)), Instance(0x2000, orphan, (1,))]))
    assert heap.words.tolist() == expected_words(kept)
    assert (heap.census.instances, heap.census.instances_left_out) == (3, 2)
    assert "left out" in heap.notes[0]


def test_an_array_too_long_for_a_header_becomes_several(opened):
    writer, most = Writer(), (2**23 - 1 - 4) // 2
    values = np.arange(most + 3, dtype=">i8")
    long = b"\x23" + writer.id(0x2000) + bytes(4) + len(values).to_bytes(4) + b"\x0b" + values.tobytes()
    ends = Instance(0x1000, NODE, (0x3000, 1)), Instance(0x3000, NODE, (0x2000, 2))
    heap = opened(writer.file([OBJECT, NODE, long, *ends]))
    assert heap.objects.sizes.tolist() == [5, 4 + 2 * most, 10, 5]
    assert names_of(heap) == ["app.Node", "long[]", "long[]", "app.Node"]
    _, first, second, last = heap.objects.starts.tolist()
    assert heap.words[[first + 3, second + 3, 3, last + 3]].tolist() == [
        most,
        3,
        HEAP_BASE + 4 * last,
        HEAP_BASE + 20,
    ]
    joined = np.concatenate([heap.words[first + 4 : second], heap.words[second + 4 : last]])
    assert np.array_equal(joined.view("<i8"), values)
    assert heap.census.arrays_split == 1
