"""The constant pool of one class file."""

import re
from typing import Any

from wkheap_vm.classfile.cursor import Cursor
from wkheap_vm.classfile.descriptors import FIELD_DESCRIPTOR, METHOD_DESCRIPTOR, split_method
from wkheap_vm.classfile.model import (
    CallSite,
    ClassRef,
    DynamicConstant,
    MemberRef,
    MethodHandle,
    MethodType,
    Number,
    Text,
)

MAX_PARAMETERS = 255
MAX_CONSTANT_DEPTH = 64
"""How deep dynamic constants may be nested as each other's arguments."""

_CLASS_NAME = re.compile(rf"[^;.\[]+|(?=\[){FIELD_DESCRIPTOR.pattern}")
"""Only the classes that the VM makes have a dot in their names, so no program can name one."""

_QUOTED_CHARS = 200
_UTF8, _CLASS, _STRING, _FIELD, _METHOD, _INTERFACE_METHOD, _NAME_AND_TYPE = 1, 7, 8, 9, 10, 11, 12
_HANDLE, _METHOD_TYPE, _DYNAMIC, _INVOKE_DYNAMIC, _MODULE, _PACKAGE = 15, 16, 17, 18, 19, 20
_NUMBERS = {3: ("I", "i"), 4: ("F", "f"), 5: ("J", "q"), 6: ("D", "d")}
_LAYOUTS = {
    **{tag: layout for tag, (_, layout) in _NUMBERS.items()},
    **dict.fromkeys((_CLASS, _STRING, _METHOD_TYPE, _MODULE, _PACKAGE), "H"),
    **dict.fromkeys((_FIELD, _METHOD, _INTERFACE_METHOD, _NAME_AND_TYPE, _DYNAMIC, _INVOKE_DYNAMIC), "HH"),
    _HANDLE: "BH",
}
_HANDLE_OPS = {
    1: "getfield",
    2: "getstatic",
    3: "putfield",
    4: "putstatic",
    5: "invokevirtual",
    6: "invokestatic",
    7: "invokespecial",
    8: "construct",
    9: "invokevirtual",
}


def decode_text(data: bytes) -> str:
    """Decode the JVM's modified UTF-8."""
    if data.isascii():
        return data.decode()
    units = data.replace(b"\xc0\x80", b"\0").decode("utf-8", "surrogatepass")
    # Each half of a surrogate pair is coded alone. Joining them gives every string one spelling.
    return units.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")


class Malformed(Exception):
    """The class file breaks a rule of its format."""


class ConstantPool:
    def __init__(self, cursor: Cursor, member_ref: type[MemberRef] = MemberRef) -> None:
        self._member_ref = member_ref
        self.bootstraps: list[tuple[int, ...]] = []
        """For each bootstrap method, the pool indexes of its handle and its arguments."""

        # Thousands of entries may share one long text.
        self._texts: dict[int, str] = {}
        self._checked: set[tuple[int, re.Pattern[str]]] = set()
        self._fields: dict[int, MemberRef] = {}
        self._methods: dict[int, MemberRef] = {}
        self._arguments: dict[int, list[Any]] = {}
        self._constants: dict[int, tuple[DynamicConstant, int]] = {}
        """Each with its depth."""

        self._entries: dict[int, tuple[int, Any]] = {}
        index, count = 1, cursor.unsigned()
        while index < count:
            tag = cursor.unsigned(1)
            if tag == _UTF8:
                self._entries[index] = tag, cursor.take(cursor.unsigned())
            elif tag in _LAYOUTS:
                self._entries[index] = tag, cursor.unpack(_LAYOUTS[tag])
            else:
                raise Malformed(f"constant {index} has the unknown tag {tag}")
            index += 2 if _LAYOUTS.get(tag) in ("q", "d") else 1

    def read_bootstraps(self, table: Cursor) -> None:
        for _ in range(table.unsigned()):
            handle, count = table.unpack("HH")
            self.bootstraps.append((handle, *table.unpack(f"{count}H")))

    def _entry(self, index: int, *tags: int) -> Any:
        tag, fields = self._entries.get(index, (0, None))
        if tag not in tags:
            raise Malformed(f"constant {index} is missing or of the wrong kind")
        return fields

    def text(self, index: int) -> str:
        if index not in self._texts:
            try:
                self._texts[index] = decode_text(self._entry(index, _UTF8))
            except UnicodeDecodeError:
                raise Malformed(f"constant {index} is not valid text") from None
        return self._texts[index]

    def descriptor(self, index: int, pattern: re.Pattern[str]) -> str:
        descriptor = self.text(index)
        if (index, pattern) not in self._checked:
            if not pattern.fullmatch(descriptor):
                what = "class name" if pattern is _CLASS_NAME else "descriptor"
                raise Malformed(f"{descriptor[:_QUOTED_CHARS]!r} is not a valid {what}")
            is_long = pattern is METHOD_DESCRIPTOR and len(descriptor) > MAX_PARAMETERS
            if is_long and len(split_method(descriptor)[0]) > MAX_PARAMETERS:
                raise Malformed(f"a method has more than {MAX_PARAMETERS} parameters")
            self._checked.add((index, pattern))
        return descriptor

    def class_name(self, index: int) -> str:
        (name_index,) = self._entry(index, _CLASS)
        return self.descriptor(name_index, _CLASS_NAME)

    def field(self, index: int) -> MemberRef:
        if index not in self._fields:
            self._fields[index] = self._member(self._entry(index, _FIELD), FIELD_DESCRIPTOR)
        return self._fields[index]

    def method(self, index: int) -> MemberRef:
        if index not in self._methods:
            entry = self._entry(index, _METHOD, _INTERFACE_METHOD)
            self._methods[index] = self._member(entry, METHOD_DESCRIPTOR)
        return self._methods[index]

    def _member(self, entry: tuple[int, int], pattern: re.Pattern[str]) -> MemberRef:
        return self._member_ref(self.class_name(entry[0]), *self.name_and_type(entry[1], pattern))

    def call_site(self, index: int) -> CallSite:
        bootstrap, member = self._entry(index, _INVOKE_DYNAMIC)
        return CallSite(*self._bootstrap(bootstrap), *self.name_and_type(member, METHOD_DESCRIPTOR))

    def loadable(self, index: int) -> Number | Text | ClassRef | MethodType | MethodHandle | CallSite:
        tag, fields = self._entries.get(index, (0, None))
        if tag in _NUMBERS:
            return Number(_NUMBERS[tag][0], fields[0])
        if tag == _STRING:
            return Text(self.text(fields[0]))
        if tag == _CLASS:
            return ClassRef(self.class_name(index))
        if tag == _METHOD_TYPE:
            return MethodType(self.descriptor(fields[0], METHOD_DESCRIPTOR))
        if tag == _DYNAMIC:
            return self._constant(index, MAX_CONSTANT_DEPTH)[0]
        return self._handle(index)

    def _handle(self, index: int) -> MethodHandle:
        kind, member = self._entry(index, _HANDLE)
        if kind not in _HANDLE_OPS:
            raise Malformed(f"constant {index} is a method handle of the unknown kind {kind}")
        return MethodHandle(_HANDLE_OPS[kind], self.field(member) if kind <= 4 else self.method(member))

    def name_and_type(self, index: int, pattern: re.Pattern[str]) -> tuple[str, str]:
        name, descriptor = self._entry(index, _NAME_AND_TYPE)
        return self.text(name), self.descriptor(descriptor, pattern)

    def _indexes(self, bootstrap: int) -> tuple[int, ...]:
        if bootstrap >= len(self.bootstraps):
            raise Malformed(f"bootstrap method {bootstrap} is missing")
        return self.bootstraps[bootstrap]

    def _bootstrap(self, bootstrap: int) -> tuple[MemberRef, list[Any]]:
        indexes = self._indexes(bootstrap)
        if bootstrap not in self._arguments:
            self._arguments[bootstrap] = [self.loadable(index) for index in indexes[1:]]
        return self._handle(indexes[0]).member, self._arguments[bootstrap]

    def _constant(self, index: int, room: int) -> tuple[DynamicConstant, int]:
        if index not in self._constants and room:
            bootstrap, member = self._entry(index, _DYNAMIC)
            nested = (
                each for each in self._indexes(bootstrap)[1:] if self._entries.get(each, (0,))[0] == _DYNAMIC
            )
            depth = 1 + max((self._constant(each, room - 1)[1] for each in nested), default=0)
            name, type_ = self.name_and_type(member, FIELD_DESCRIPTOR)
            self._constants[index] = DynamicConstant(*self._bootstrap(bootstrap), name, f"(){type_}"), depth
        if index not in self._constants or self._constants[index][1] > room:
            raise Malformed(
                f"a dynamic constant depends on itself, or on others over {MAX_CONSTANT_DEPTH} deep"
            )
        return self._constants[index]
