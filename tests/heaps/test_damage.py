"""Dumps that are cut short or corrupt, and files that are no dumps."""

import gzip
import itertools
import lzma
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hprof_writer import END, Array, Class, Instance, Writer, expected_words, record
from wkheap_sim import InputError
from wkheap_sim.heaps import source

WRITER = Writer(4)
NODE, NODES, SHORTS = Class(8, "Node", None, "LJ"), Class(16, "[LNode;"), Class(24, "[S")
CLASSES = [NODE, NODES, SHORTS]
OBJECTS = [
    Instance(0x100, NODE, (0x300, -1)),
    Array(0x200, "S", (1, -2, 3)),
    Instance(0x300, NODE, (0x400, 9)),
    Array(0x400, NODES, (0x100, 0, 0x300)),
]
ROOT = b"\xff" + WRITER.id(0x100)
WHOLE = WRITER.file_of(
    [
        record(0x1C, WRITER.parts([*CLASSES, *OBJECTS[:2]])),
        record(0x1C, WRITER.parts([ROOT, *OBJECTS[2:]])),
        END,
    ],
    CLASSES,
)
OBJECT_ENDS = [WHOLE.index(part) + len(part) for part in map(WRITER.part, OBJECTS)]


def test_a_cut_anywhere_is_refused_with_its_offset(opened):
    for size in range(1, len(WHOLE)):
        with pytest.raises(
            InputError, match=rf"^\S+heap-\d+.bin: .*(cut short|records end) at offset {size}\b"
        ):
            opened(WHOLE[:size])


def test_partial_takes_exactly_the_objects_that_are_whole(opened):
    for size in range(1, len(WHOLE)):
        if whole := [item for item, end in zip(OBJECTS, OBJECT_ENDS, strict=True) if end <= size]:
            heap = opened(WHOLE[:size], partial=True)
            assert heap.words.tolist() == expected_words([*CLASSES, *whole]), size
            assert heap.census.cut_short_at == size
            assert f"cut short at offset {size}" in heap.notes[0]
        else:
            with pytest.raises(InputError, match=rf"offset {size}\b"):
                opened(WHOLE[:size], partial=True)
    assert opened(WHOLE, partial=True).notes == ()


def test_gzip_cut_anywhere(opened):
    # Stored members give up each byte as it comes, so that every count of objects is met.
    members = [gzip.compress(piece, 0) for piece in (WHOLE[: OBJECT_ENDS[1]], WHOLE[OBJECT_ENDS[1] :])]
    packed, counts = b"".join(members), []
    for size in range(1, len(packed)):
        with pytest.raises(InputError, match=r"(cut short|records end) at offset \d+"):
            opened(packed[:size])
        if size >= packed.index(WRITER.part(OBJECTS[1])):
            heap = opened(packed[:size], partial=True)
            counts.append(len(heap.objects.starts))
            assert heap.words.tolist() == expected_words([*CLASSES, *OBJECTS[: counts[-1]]])
    assert [count for count, _ in itertools.groupby(counts)] == [1, 2, 3, 4]


def test_a_segment_whose_length_was_never_filled_in(opened):
    data = WRITER.file_of([record(0x1C, WRITER.parts([*CLASSES, *OBJECTS])[:-1], length=0)], CLASSES)
    with pytest.raises(InputError, match="`partial=True`"):
        opened(data)
    assert opened(data, partial=True).words.tolist() == expected_words([*CLASSES, *OBJECTS[:3]])


def with_part(part):
    return WRITER.file([*CLASSES, *OBJECTS, part])


def with_lineage(count, fields, instances):
    classes = list(
        itertools.accumulate(
            range(2, count + 1),
            lambda parent, number: Class(number, "Deep", parent._replace(parent=None), fields),
            initial=Class(1, "Deep", None, fields),
        )
    )
    heads = [
        b"\x21" + WRITER.id(1 << 20) + bytes(4) + WRITER.id(each.id) + bytes(4)
        for each in classes[-instances:]
    ]
    return WRITER.file([*classes, *heads])


HEAD, HUGE = WRITER.id(0x500) + bytes(4), b"\xff" * 4
LOOP = Class(32, "Loop", Class(32, "Loop"))
REFUSED = {
    "it is empty": b"",
    "ids take 4 or 8 bytes, not 2": Writer(2).header,
    "cannot read the format 'JAVA PROFILE 1.0.1, created": b"JAVA PROFILE 1.0.1, created Mon Jan  1 10:00:00",
    "it holds no heap dump": WRITER.file_of([], CLASSES),
    "dump 1 holds no object": WRITER.file(CLASSES),
    "in the record that starts at 31": WRITER.header + record(1, WHOLE, length=2**32 - 1),
    "no record has the tag 0x00": WHOLE + bytes(90),
    "no record has the tag 0x02 and the length 3": WHOLE + record(2, b"abc"),
    "no part of a dump has the tag 0x55": with_part(b"\x55"),
    "3 is no type of value": with_part(b"\x23" + HEAD + bytes(4) + b"\3"),
    "12 is no type of value": with_part(WRITER.part(Class(40, "Odd", None, "I"))[:-1] + b"\x0c"),
    "a part runs past the end": with_part(b"\x23" + HEAD + HUGE + b"\x0b"),
    "part runs past the end": with_part(b"\x22" + HEAD + HUGE + WRITER.id(NODES.id)),
    "runs past the end": with_part(b"\x21" + HEAD + WRITER.id(NODE.id) + HUGE),
    "Node has 4 bytes of fields, and its class 12": with_part(
        Instance(0x500, NODE._replace(fields="I"), (1,))
    ),
    "Loop is its own superclass": WRITER.file([LOOP, Instance(0x500, LOOP)]),
    "Deep has 150,000 fields": with_lineage(3, "Z" * 50_000, instances=1),
    "the gzip data is corrupt": gzip.compress(WHOLE)[:-8] + bytes(8),
    "packed with xz": lzma.compress(WHOLE),
    "7 bytes are not whole words": b"no dump",
    "the image is cut short at offset 64": gzip.compress(bytes(64))[:-1],
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_file_is_refused_by_name(opened, cause):
    with pytest.raises(InputError, match=rf"^\S+heap-\d+.bin: .*{re.escape(cause)}"):
        opened(REFUSED[cause])


@pytest.mark.parametrize("number", [0, -1, 2])
def test_a_dump_that_is_not_there(opened, number):
    with pytest.raises(InputError, match=f"no dump {number}: it holds 1"):
        opened(WHOLE, dump=number)


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_the_limit_of_size_holds_after_unpacking(opened, monkeypatch, pack):
    monkeypatch.setattr(source, "MAX_FILE_BYTES", 4096)
    assert len(opened(pack(bytes(4096))).words) == 1024
    with pytest.raises(InputError, match="more than 4 KiB"):
        opened(pack(bytes(4100)))


@settings(max_examples=400)
@given(
    changes=st.lists(st.tuples(st.integers(18, len(WHOLE) - 1), st.integers(0, 255)), min_size=1, max_size=4),
    partial=st.booleans(),
)
def test_any_changed_bytes_give_a_refusal_or_a_heap_that_can_be_walked(opened, changes, partial):
    data = bytearray(WHOLE)
    for offset, byte in changes:
        data[offset] = byte
    try:
        heap = opened(data, partial=partial)
    except InputError:
        return
    assert opened(heap.words.tobytes()).objects.starts.tolist() == heap.objects.starts.tolist()
