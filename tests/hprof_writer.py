"""Made-up HPROF files, and the image that each should become, worked out a word at a time."""

import struct
from typing import NamedTuple

HEAP_BASE, CLASS_BASE = 0x2000_0000, 0x0800_0000

# By descriptor: the HPROF type and the `struct` code. Floats are given as their bits.
TYPES = {
    "Z": (4, "B"),
    "C": (5, "H"),
    "F": (6, "I"),
    "D": (7, "Q"),
    "B": (8, "b"),
    "S": (9, "h"),
    "I": (10, "i"),
    "J": (11, "q"),
}


class Class(NamedTuple):
    id: int
    name: str | bytes
    parent: "Class | None" = None
    fields: str = ""
    """A descriptor's letter for each, with L for a reference."""
    field_names: tuple = ()
    statics: tuple = ()
    """The name and the id of each further static reference."""

    @property
    def lineage(self):
        """From the topmost superclass down."""
        return [*(self.parent.lineage if self.parent else []), self]


class Instance(NamedTuple):
    id: int
    of: Class
    values: tuple = ()
    """The superclasses' first."""


class Array(NamedTuple):
    id: int
    of: Class | str
    """The class of an array of objects, or a primitive type's letter."""
    values: tuple = ()


def record(tag, body=b"", length=None):
    return struct.pack(">BII", tag, 0, len(body) if length is None else length) + body


END = record(0x2C)


class Writer:
    def __init__(self, id_bytes=8, version="1.0.2"):
        self.id_bytes = id_bytes
        self.header = f"JAVA PROFILE {version}\0".encode() + struct.pack(">IQ", id_bytes, 0)
        self._types = TYPES | {"L": (2, "I" if id_bytes == 4 else "Q")}
        self._texts = {}

    def id(self, number):
        return number.to_bytes(self.id_bytes)

    def file(self, items):
        """One dump in one segment."""
        return self.file_of([record(0x1C, self.parts(items)), END], items)

    def file_of(self, records, items):
        classes = [each for each in items if isinstance(each, Class)]
        loads = [
            record(2, bytes(4) + self.id(each.id) + bytes(4) + self._text(each.name)) for each in classes
        ]
        texts = [record(1, self.id(number) + text) for text, number in self._texts.items()]
        return b"".join([self.header, *texts, *loads, *records])

    def parts(self, items):
        return b"".join(map(self.part, items))

    def part(self, item):
        if isinstance(item, bytes):
            return item
        head = self.id(item.id) + bytes(4)
        if isinstance(item, Class):
            return b"\x20" + head + self._class(item)
        if isinstance(item, Instance):
            values, data = iter(item.values), b""
            for owner in item.of.lineage:
                data = b"".join(self._values(letter, [next(values)]) for letter in owner.fields) + data
            return b"\x21" + head + self.id(item.of.id) + len(data).to_bytes(4) + data
        head += len(item.values).to_bytes(4)
        if isinstance(item.of, Class):
            return b"\x22" + head + self.id(item.of.id) + self._values("L", item.values)
        return b"\x23" + head + bytes([TYPES[item.of][0]]) + self._values(item.of, item.values)

    def _class(self, item):
        names = item.field_names or ["field"] * len(item.fields)
        return b"".join(
            [
                self.id(item.parent.id if item.parent else 0) + bytes(5 * self.id_bytes + 4),
                b"\0\1" + b"\0\7\x09\0\5",  # A constant, which is a short.
                (2 + len(item.statics)).to_bytes(2),
                self._text("a") + b"\2" + self.id(0) + self._text("b") + b"\x0b" + bytes(8),
                *(self._text(name) + b"\2" + self.id(referent) for name, referent in item.statics),
                len(item.fields).to_bytes(2),
                *(
                    self._text(name) + bytes([self._types[letter][0]])
                    for name, letter in zip(names, item.fields, strict=True)
                ),
            ]
        )

    def _values(self, letter, values):
        return struct.pack(f">{len(values)}{self._types[letter][1]}", *values)

    def _text(self, text):
        data = text if isinstance(text, bytes) else text.encode()
        return self.id(self._texts.setdefault(data, len(self._texts) + 1))


def expected_words(items):
    """Each primitive array's class must be among the items, named like `[I`."""
    classes = [each for each in items if isinstance(each, Class)]
    class_words = {each.id: CLASS_BASE + 64 * number for number, each in enumerate(classes)}
    objects = sorted((each for each in items if isinstance(each, Instance | Array)), key=lambda each: each.id)

    def words_of(item, addresses):
        if isinstance(item, Instance):
            kind, class_id, body = 1, item.of.id, []
            letters = "".join(owner.fields for owner in item.of.lineage)
            for letter, value in zip(letters, item.values, strict=True):
                body.append(addresses.get(value, 0) if letter == "L" else value % 2**32)
                if letter in "JD":
                    body.append(value % 2**64 >> 32)
        elif isinstance(item.of, Class):
            kind, class_id = 3, item.of.id
            body = [len(item.values), *(addresses.get(value, 0) for value in item.values)]
        else:
            kind, class_id = 2, next(each.id for each in classes if each.name == f"[{item.of}")
            data = struct.pack(f"<{len(item.values)}{TYPES[item.of][1]}", *item.values)
            body = [
                len(item.values),
                *(int.from_bytes(data[at : at + 4], "little") for at in range(0, len(data), 4)),
            ]
        return [(3 + len(body)) * 256 + kind * 4, class_words[class_id], 0, *body]

    addresses, address = dict(class_words), HEAP_BASE
    for item in objects:
        addresses[item.id] = address
        address += 4 * len(words_of(item, {}))
    return [word for item in objects for word in words_of(item, addresses)]
