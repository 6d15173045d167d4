"""The bytes of a pack, format 1: a header, a class table, and a block for each page.

The pages hold the objects end to end, the root first, as a heap of their own whose classes are numbered
as in the table. So one bit a word says what to fix up, and the value says how.
"""

import struct
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from wkheap_vm.layout import HEADER_WORDS, WORD_BYTES

MAGIC = b"WKOP"
VERSION = 1
MAX_CLASSES = 255
MAX_TABLE_BYTES = 16 << 10
MAX_WORDS = (16 << 20) // WORD_BYTES
PAGE_SIZES = tuple(64 << n for n in range(7))

BLOCK_LENGTH = struct.Struct("<H")
"""Comes before each block. 0 is a page of zeros, and the size of a page is that page, raw."""

_FIELDS = struct.Struct("<4sHH16sIIHH")
_CHECKSUM = struct.Struct("<I")
_CLASS = struct.Struct("<IH")
HEADER_BYTES = _FIELDS.size + _CHECKSUM.size


class PackError(Exception):
    """A graph cannot be sent, or a pack is unsound. The program sees an `IOException`."""


class Header(NamedTuple):
    page_bytes: int
    codec: str
    words: int
    objects: int
    classes: int
    table_bytes: int

    @property
    def page_words(self) -> int:
        return self.page_bytes // WORD_BYTES

    @property
    def pages(self) -> int:
        return -(-self.words // self.page_words)


class ClassEntry(NamedTuple):
    name: str
    """As a class file spells it: `java/lang/String`, `[C`."""

    fingerprint: int


def write_header(header: Header) -> bytes:
    fields = _FIELDS.pack(MAGIC, VERSION, header.page_bytes, header.codec.encode(), *header[2:])
    return fields + _CHECKSUM.pack(zlib.crc32(fields))


def read_header(data: bytes) -> Header:
    magic, version, page_bytes, codec, *counts = _FIELDS.unpack_from(data)
    if magic != MAGIC:
        raise PackError("not an object pack")
    if version != VERSION:
        raise PackError(f"the pack is of format {version}, and only format {VERSION} can be read")
    # Room is taken on the header's word, so damage must not pass for a pack that is too large.
    if data[_FIELDS.size :] != _CHECKSUM.pack(zlib.crc32(data[: _FIELDS.size])):
        raise PackError("the pack's header is damaged")
    header = Header(page_bytes, codec.rstrip(b"\0").decode("latin-1"), *counts)
    if page_bytes not in PAGE_SIZES:
        raise PackError(f"the pack has pages of {page_bytes} bytes")
    check_limits(header.words, header.classes, header.table_bytes)
    if not 0 < header.objects <= header.words // HEADER_WORDS:
        raise PackError(f"the pack claims {header.objects} objects in {header.words} words")
    return header


def check_limits(words: int, classes: int, table_bytes: int) -> None:
    if words > MAX_WORDS:
        raise PackError(f"a pack holds at most {MAX_WORDS * WORD_BYTES >> 20} MiB of objects")
    if classes > MAX_CLASSES:
        raise PackError(f"a pack holds at most {MAX_CLASSES} classes")
    if table_bytes > MAX_TABLE_BYTES:
        raise PackError(f"a pack's class table holds at most {MAX_TABLE_BYTES >> 10} KiB")


def write_classes(entries: Sequence[ClassEntry]) -> bytes:
    names = [entry.name.encode("utf-8", "surrogatepass") for entry in entries]
    check_limits(0, len(names), sum(_CLASS.size + len(name) for name in names))
    return b"".join(
        _CLASS.pack(entry.fingerprint, len(name)) + name for entry, name in zip(entries, names, strict=True)
    )


def read_classes(table: bytes, count: int) -> list[ClassEntry]:
    entries, end = [], 0
    try:
        for _ in range(count):
            fingerprint, name_bytes = _CLASS.unpack_from(table, end)
            start = end + _CLASS.size
            end = start + name_bytes
            entries.append(ClassEntry(table[start:end].decode("utf-8", "surrogatepass"), fingerprint))
    except (struct.error, UnicodeDecodeError):
        end = -1
    if end != len(table):
        raise PackError("the pack's class table is malformed")
    return entries
