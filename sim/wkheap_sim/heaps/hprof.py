"""The HPROF format: find one dump's classes and the offsets of its objects, and check every length."""

import re
import struct
from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache
from itertools import chain
from mmap import mmap
from typing import NamedTuple

from wkheap_sim.heaps.source import Source
from wkheap_sim.support.notices import Progress
from wkheap_sim.support.sizes import MIB
from wkheap_vm.errors import InputError, Message

MAGIC = b"JAVA PROFILE "
MAX_CLASSES = 1 << 20
ANDROID_VERSION = "1.0.3"

_HEADER = re.compile(rb"JAVA PROFILE (1\.0(?:\.[1-3])?)\0(.{4}).{8}", re.DOTALL)
_LONGEST_HEADER_BYTES = 31
_RECORD = struct.Struct(">B4xI")
_COUNT, _COUNT_AND_TYPE = struct.Struct(">I"), struct.Struct(">IB")
_STRIDE_BYTES = 8 * MIB
_OVERHEAD_FIELDS = (b"$classOverhead", b"$staticOverhead")
"""Android makes up such a static field and an array of zeros, so that tools count a class's own size."""

# Records
_TEXT, _LOAD_CLASS, _DUMP, _SEGMENT, _DUMP_END = 0x01, 0x02, 0x0C, 0x1C, 0x2C

# The parts of a dump
CLASS, INSTANCE, OBJECT_ARRAY, PRIMITIVE_ARRAY = 0x20, 0x21, 0x22, 0x23
ARRAY_WITHOUT_DATA, _HEAP_NAME = 0xC3, 0xFE  # Android's, before hprof-conv.

# Tag: how many ids and how many further bytes follow it. From 0x89 to 0x90 they are Android's.
_ROOTS = {
    0xFF: (1, 0),
    0x01: (2, 0),
    **dict.fromkeys([0x02, 0x03, 0x08, 0x8E], (1, 8)),
    **dict.fromkeys([0x04, 0x06], (1, 4)),
    **dict.fromkeys([0x05, 0x07, 0x89, 0x8A, 0x8B, 0x8C, 0x8D, 0x90], (1, 0)),
}


class Type(IntEnum):
    OBJECT = 2
    BOOLEAN = 4
    CHAR = 5
    FLOAT = 6
    DOUBLE = 7
    BYTE = 8
    SHORT = 9
    INT = 10
    LONG = 11


PRIMITIVE_BYTES: dict[int, int] = {
    Type.BOOLEAN: 1,
    Type.CHAR: 2,
    Type.FLOAT: 4,
    Type.DOUBLE: 8,
    Type.BYTE: 1,
    Type.SHORT: 2,
    Type.INT: 4,
    Type.LONG: 8,
}


class ClassRecord(NamedTuple):
    offset: int
    parent_id: int
    fields: list[tuple[int, int]]
    """The id of the name and the type of each instance field that the class itself declares."""


@dataclass
class Dump:
    """One dump of a file."""

    source: Source
    version: str
    id_bytes: int
    number: int
    dumps_in_file: int = 0
    cut_short_at: int | None = None
    """Where the file ends, if that is too soon."""
    broken_record: int | None = None
    """Where the record starts that the file ends in."""
    roots: int = 0
    object_offsets: "array[int]" = field(default_factory=lambda: array("q"))
    overhead_ids: "array[int]" = field(default_factory=lambda: array("Q"))
    classes: dict[int, ClassRecord] = field(default_factory=dict)
    class_name_ids: dict[int, int] = field(default_factory=dict)
    text_offsets: dict[int, int] = field(default_factory=dict)

    @property
    def value_bytes(self) -> dict[int, int]:
        return PRIMITIVE_BYTES | {Type.OBJECT: self.id_bytes}

    def text(self, text_id: int | None) -> bytes:
        """In modified UTF-8, and empty if there is no such text."""
        if text_id not in self.text_offsets:
            return b""
        start = self.text_offsets[text_id]
        _, length = _RECORD.unpack_from(self.source.data, start - _RECORD.size)
        return self.source.data[start + self.id_bytes : start + min(length, self.id_bytes + 0xFFFF)]

    def corrupt(self, offset: int, cause: str) -> InputError:
        return self.source.refusal(f"the dump is corrupt at {self.source.offset(offset)}: {cause}")


def is_dump(data: bytes | mmap) -> bool:
    """Even one that ends within its first words."""
    return MAGIC.startswith(data[: len(MAGIC)])


def read_dump(source: Source, number: int, partial: bool, progress: Progress) -> Dump:
    """Index the file's dump `number`, counted from 1. With `partial`, a file may be cut short."""
    header = _HEADER.match(source.data)
    if not header:
        if len(source.data) < _LONGEST_HEADER_BYTES:
            raise source.refusal(f"the dump is cut short at {source.offset(len(source.data))}, in its header")
        found = source.data[:_LONGEST_HEADER_BYTES].partition(b"\0")[0].decode("ascii", "replace")
        raise source.refusal(f"cannot read the format {found!r}: only binary HPROF 1.0.1 to 1.0.3")
    dump = Dump(source, header[1].decode(), int.from_bytes(header[2]), number)
    if dump.id_bytes not in (4, 8):
        raise dump.corrupt(header.start(2), f"ids take 4 or 8 bytes, not {dump.id_bytes}")

    # The records are walked first, so that a file that is cut short is refused before the long work.
    extents = array("q", chain.from_iterable(_segments(dump, header.end())))
    cut = f"the dump is cut short at {source.offset(len(source.data))}"
    if dump.broken_record is not None:
        cut += f", in the record that starts at {dump.broken_record}"
    if dump.cut_short_at is not None and not dump.dumps_in_file:
        raise source.refusal(f"{cut}, before its first object")
    if dump.cut_short_at is not None and not partial:
        raise source.refusal(Message("{}: `partial=True` goes on with the objects that are whole", cut))
    if not dump.dumps_in_file:
        raise source.refusal(f"it holds no heap dump: the records end at {source.offset(len(source.data))}")
    if not 1 <= number <= dump.dumps_in_file:
        raise source.refusal(f"it has no dump {number}: it holds {dump.dumps_in_file}, counted from 1")
    scanner = _Scanner(dump, progress)
    for start, end in zip(extents[::2], extents[1::2], strict=True):
        scanner.scan(start, end)
    return dump


def _segments(dump: Dump, position: int) -> Iterator[tuple[int, int]]:
    """Walk the records, note the names, and yield the extents of the chosen dump's."""
    source, id_bytes = dump.source, dump.id_bytes
    data, size = source.data, len(source.data)
    within_dump, released = False, 0
    while position + _RECORD.size <= size:
        tag, length = _RECORD.unpack_from(data, position)
        start = position + _RECORD.size
        end = start + length
        if tag in (_DUMP, _SEGMENT):
            # Older JDKs fill the length in last, so it stays 0 if the VM dies while it writes.
            if not length and start < size and CLASS <= data[start] <= PRIMITIVE_ARRAY:
                end = size + 1
            dump.dumps_in_file += tag == _DUMP or not within_dump
            within_dump = tag == _SEGMENT
            if dump.dumps_in_file == dump.number and end > start:
                yield start, end
        if end > size:
            break
        if tag == _DUMP_END:
            within_dump = False
        elif tag == 0 or length < {_TEXT: id_bytes, _LOAD_CLASS: 8 + 2 * id_bytes}.get(tag, 0):
            raise dump.corrupt(position, f"no record has the tag {tag:#04x} and the length {length}")
        elif tag == _TEXT:
            dump.text_offsets[int.from_bytes(data[start : start + id_bytes])] = start
        elif tag == _LOAD_CLASS:
            class_id, name_id = struct.unpack_from(">4xI4xI" if id_bytes == 4 else ">4xQ4xQ", data, start)
            # A later dump's class may have the address that one of the chosen dump's had.
            if dump.dumps_in_file < dump.number + within_dump or class_id not in dump.class_name_ids:
                dump.class_name_ids[class_id] = name_id
        position = end
        if position > released + _STRIDE_BYTES:
            source.release()
            released = position
    if position < size or within_dump or source.ends_early:
        dump.cut_short_at, dump.broken_record = size, position if position < size else None


class _Scanner:
    """Walks the parts of a dump. A part has no length of its own, so each must be understood."""

    def __init__(self, dump: Dump, progress: Progress) -> None:
        self._dump, self._progress = dump, progress
        self._data = dump.source.data
        self._value_bytes = dump.value_bytes
        self._id_code = "I" if dump.id_bytes == 4 else "Q"
        self._released = 0
        self._is_overhead = cache(lambda name_id: dump.text(name_id) in _OVERHEAD_FIELDS)

    def scan(self, position: int, end: int) -> None:
        dump, size = self._dump, len(self._data)
        limit = min(end, size)
        while position < limit:
            reached = self._scan_until(position, min(limit, position + _STRIDE_BYTES), limit)
            if reached == position:
                if end <= size:
                    raise dump.corrupt(position, "a part runs past the end of its record")
                return
            position = reached
            if position > self._released + _STRIDE_BYTES:
                dump.source.release()
                self._released = position
                self._progress(f"{dump.source.name}: found {len(dump.object_offsets):,} objects")

    def _scan_until(self, position: int, stop: int, limit: int) -> int:
        """Return where the first part starts that is past `stop`, or does not end by `limit`."""
        data, id_bytes, keep = self._data, self._dump.id_bytes, self._dump.object_offsets.append
        count_at, count_and_type_at = _COUNT.unpack_from, _COUNT_AND_TYPE.unpack_from
        after_serial, long_head = 5 + id_bytes, 9 + 2 * id_bytes
        try:
            while position < stop:
                tag = data[position]
                if tag == INSTANCE:
                    end = position + long_head + count_at(data, position + long_head - 4)[0]
                elif tag == OBJECT_ARRAY:
                    end = position + long_head + count_at(data, position + after_serial)[0] * id_bytes
                elif tag in (PRIMITIVE_ARRAY, ARRAY_WITHOUT_DATA):
                    count, element = count_and_type_at(data, position + after_serial)
                    data_bytes = count * PRIMITIVE_BYTES[element]
                    end = position + after_serial + 5 + (data_bytes if tag == PRIMITIVE_ARRAY else 0)
                else:
                    if (end := self._read_other(tag, position, limit)) > limit:
                        break
                    position = end
                    continue
                if end > limit:
                    break
                keep(position)
                position = end
        except (struct.error, IndexError):
            pass  # The file ends within this part.
        except KeyError as error:
            raise self._dump.corrupt(position, f"{error} is no type of value") from None
        return position

    def _read_other(self, tag: int, position: int, limit: int) -> int:
        dump = self._dump
        if tag == CLASS:
            return self._read_class(position, limit)
        if tag == _HEAP_NAME:
            return position + 5 + dump.id_bytes
        if tag not in _ROOTS:
            raise dump.corrupt(position, f"no part of a dump has the tag {tag:#04x}")
        ids, more_bytes = _ROOTS[tag]
        end = position + 1 + ids * dump.id_bytes + more_bytes
        dump.roots += end <= limit
        return end

    def _read_class(self, offset: int, limit: int) -> int:
        dump, data, code = self._dump, self._data, self._id_code
        class_id, parent_id = struct.unpack_from(f">x{code}4x{code}", data, offset)
        position = offset + 9 + 7 * dump.id_bytes
        for key_bytes in (2, dump.id_bytes):  # The constants, then the static fields.
            (count,) = struct.unpack_from(">H", data, position)
            position += 2
            for _ in range(count):
                type_ = data[position + key_bytes]
                if type_ == Type.OBJECT and key_bytes == dump.id_bytes:
                    name_id, referent = struct.unpack_from(f">{code}x{code}", data, position)
                    if self._is_overhead(name_id):
                        dump.overhead_ids.append(referent)
                position += key_bytes + 1 + self._value_bytes[type_]
        (count,) = struct.unpack_from(">H", data, position)
        end: int = position + 2 + count * (dump.id_bytes + 1)
        if end <= limit:
            fields = list(struct.iter_unpack(f">{code}B", data[position + 2 : end]))
            if unknown := {type_ for _, type_ in fields} - self._value_bytes.keys():
                raise KeyError(min(unknown))
            dump.classes.setdefault(class_id, ClassRecord(offset, parent_id, fields))
            if len(dump.classes) > MAX_CLASSES:
                raise dump.source.refusal(f"it has more than {MAX_CLASSES:,} classes, which is the limit")
        return end
