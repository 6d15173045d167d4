"""A class file that can be edited in place. No edit moves an instruction, so stack maps stay true."""

import struct
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from wkheap_sim.deobjectifier.constants import Constants, u2
from wkheap_sim.deobjectifier.signatures import Signature, Type, parse, parse_type
from wkheap_vm.classfile.bytecode import decode
from wkheap_vm.classfile.cursor import Cursor, Truncated
from wkheap_vm.classfile.descriptors import FIELD_DESCRIPTOR, METHOD_DESCRIPTOR, descriptor_of, source_name
from wkheap_vm.classfile.model import (
    ACC_STATIC,
    ACC_SYNTHETIC,
    Body,
    CallSite,
    InvalidCode,
    MemberRef,
    MethodHandle,
)
from wkheap_vm.classfile.pool import ConstantPool, Malformed
from wkheap_vm.classfile.reader import MAGIC
from wkheap_vm.errors import InputError

NOARRAY = "deobjectify/NOArray"
_POOL_COUNT_AT = 8
_CODE_HEADER_BYTES = 8
_MAX_ANNOTATION_NESTING = 100


def shown(class_name: str) -> str:
    name = source_name(descriptor_of(class_name))
    return name if name.isprintable() else ascii(name)


@contextmanager
def reading(origin: str) -> Iterator[None]:
    try:
        yield
    except Truncated:
        raise InputError(f"{origin}: truncated class file") from None
    except (Malformed, InvalidCode) as error:
        raise InputError(f"{origin}: malformed class file: {error}") from None


class Attribute(NamedTuple):
    at: int
    """Where its contents start."""
    contents: bytes


class Local(NamedTuple):
    """A local variable of a generic type, as `javac -g` records it."""

    start: int
    end: int
    slot: int
    type: Type


class Code(NamedTuple):
    at: int
    body: Body
    offsets: tuple[int, ...]
    """Of each instruction, and then of the code's end."""
    locals: tuple[Local, ...]


@dataclass(eq=False)
class Member:
    owner: "Class"
    at: int
    flags: int
    name: str
    descriptor: str
    attributes: dict[str, Attribute]
    signature: Signature

    @property
    def is_static(self) -> bool:
        return bool(self.flags & ACC_STATIC)

    @property
    def is_synthetic(self) -> bool:
        return bool(self.flags & ACC_SYNTHETIC) or "Synthetic" in self.attributes

    @property
    def reference(self) -> MemberRef:
        return MemberRef(self.owner.name, self.name, self.descriptor)

    def __str__(self) -> str:
        return shown(f"{self.owner.name}/{self.name}")


class Class:
    """Its attributes describe the file as it was read. Only `edited` shows the edits."""

    def __init__(self, data: bytes, origin: str) -> None:
        self.origin = origin
        self._data = bytearray(data)
        self._bootstraps: list[bytes] = []
        if not data.startswith(MAGIC):
            raise InputError(f"{origin}: not a class file: it does not start with CAFEBABE")
        cursor = Cursor(data)
        with reading(origin):
            cursor.take(_POOL_COUNT_AT)
            self.pool = ConstantPool(cursor)
            self.at = cursor.position
            self.constants = Constants(int.from_bytes(data[_POOL_COUNT_AT : _POOL_COUNT_AT + 2]))
            self.flags, this, parent = cursor.unpack("HHH")
            self.name = self.pool.class_name(this)
            self.super_name = self.pool.class_name(parent) if parent else None
            interfaces = [self.pool.class_name(cursor.unsigned()) for _ in range(cursor.unsigned())]
            self.supertypes = [*filter(None, [self.super_name]), *interfaces]
            self.fields = [self._member(cursor, is_method=False) for _ in range(cursor.unsigned())]
            self.methods = [self._member(cursor, is_method=True) for _ in range(cursor.unsigned())]
            self.attributes = self._attributes(cursor)
            erased = Signature({}, (), tuple(Type("L", name) for name in self.supertypes))
            self.signature = self._signature(self.attributes) or erased
            for table in self._contents("BootstrapMethods"):
                self.pool.read_bootstraps(table)
        self.members = {(each.name, each.descriptor): each for each in (*self.fields, *self.methods)}

    @property
    def package(self) -> str:
        return self.name.rpartition("/")[0]

    def _member(self, cursor: Cursor, is_method: bool) -> Member:
        at = cursor.position
        flags, name, index = cursor.unpack("HHH")
        descriptor = self.pool.descriptor(index, METHOD_DESCRIPTOR if is_method else FIELD_DESCRIPTOR)
        attributes = self._attributes(cursor)
        signature = self._signature(attributes) or parse(descriptor)
        return Member(self, at, flags, self.pool.text(name), descriptor, attributes, signature)

    def _attributes(self, cursor: Cursor) -> dict[str, Attribute]:
        found = {}
        for _ in range(cursor.unsigned()):
            name, size_bytes = cursor.unpack("HI")
            found[self.pool.text(name)] = Attribute(cursor.position, cursor.take(size_bytes))
        return found

    def _signature(self, attributes: dict[str, Attribute]) -> Signature | None:
        attribute = attributes.get("Signature")
        return attribute and parse(self.pool.text(Cursor(attribute.contents).unsigned()))

    def _contents(self, *names: str) -> list[Cursor]:
        return [Cursor(self.attributes[name].contents) for name in names if name in self.attributes]

    def code(self, method: Member) -> Code:
        attribute = method.attributes["Code"]
        cursor = Cursor(attribute.contents)
        *frame, size_bytes = cursor.unpack("HHI")
        if not 0 < size_bytes < 1 << 16:
            raise Malformed(f"method {method.name!r} has {size_bytes} bytes of code")
        code = cursor.take(size_bytes)
        handlers = [cursor.unpack("HHHH") for _ in range(cursor.unsigned())]
        # If each byte starts a line that is numbered by its offset, an instruction's line is its offset.
        body = decode(code, handlers, [half // 2 for half in range(2 * size_bytes)], self.pool, frame)
        variables = []
        if table := self._attributes(cursor).get("LocalVariableTypeTable"):
            rows = Cursor(table.contents)
            for _ in range(rows.unsigned()):
                start, length, _, signature, slot = rows.unpack("5H")
                variables.append(Local(start, start + length, slot, parse_type(self.pool.text(signature))))
        offsets = (*body.source_lines, size_bytes)
        return Code(attribute.at + _CODE_HEADER_BYTES, body, offsets, tuple(variables))

    @cached_property
    def enclosing(self) -> tuple[str, tuple[str, str] | None] | None:
        """The class whose type variables this one sees, and the name and descriptor of such a method."""
        with reading(self.origin):
            for cursor in self._contents("EnclosingMethod"):
                outer, method = cursor.unpack("HH")
                key = self.pool.name_and_type(method, METHOD_DESCRIPTOR) if method else None
                return self.pool.class_name(outer), key
            for table in self._contents("InnerClasses"):
                for _ in range(table.unsigned()):
                    inner, outer, _, flags = table.unpack("4H")
                    if outer and not flags & ACC_STATIC and self.pool.class_name(inner) == self.name:
                        return self.pool.class_name(outer), None
        return None

    def annotation(self, class_name: str) -> dict[str, str]:
        """The elements of an annotation on this class that are strings or enum constants."""
        with reading(self.origin):
            for table in self._contents("RuntimeInvisibleAnnotations", "RuntimeVisibleAnnotations"):
                for _ in range(table.unsigned()):
                    name, elements = self._annotation(table, 0)
                    if name == descriptor_of(class_name):
                        return elements
        return {}

    def _annotation(self, cursor: Cursor, depth: int) -> tuple[str, dict[str, str]]:
        name, count = cursor.unpack("HH")
        pairs = {self.pool.text(cursor.unsigned()): self._element(cursor, depth) for _ in range(count)}
        return self.pool.text(name), pairs

    def _element(self, cursor: Cursor, depth: int) -> str:
        if depth > _MAX_ANNOTATION_NESTING:
            raise Malformed(f"annotations are nested more than {_MAX_ANNOTATION_NESTING} deep")
        match cursor.take(1):
            case b"s":
                return self.pool.text(cursor.unsigned())
            case b"e":
                return self.pool.text(cursor.unpack("HH")[1])
            case b"@":
                self._annotation(cursor, depth + 1)
            case b"[":
                for _ in range(cursor.unsigned()):
                    self._element(cursor, depth + 1)
            case _:
                cursor.take(2)
        return ""

    def put(self, at: int, value: int) -> None:
        self._data[at : at + 2] = u2(value)

    def change_flags(self, at: int, add: int = 0, remove: int = 0) -> None:
        self.put(at, int.from_bytes(self._data[at : at + 2]) & ~remove | add)

    def set_superclass(self, name: str) -> None:
        self.put(self.at + 4, self.constants.class_(name))

    def add_call_site(self, site: CallSite) -> int:
        """It gets a bootstrap entry of its own, since javac shares one between sites that erase alike."""
        values = [MethodHandle("invokestatic", site.bootstrap), *site.arguments]
        handle, *arguments = map(self.constants.argument, values)
        self._bootstraps.append(u2(handle, len(arguments), *arguments))
        return self.constants.call_site(len(self.pool.bootstraps) + len(self._bootstraps) - 1, site)

    def edited(self) -> bytes:
        data = self._data.copy()
        if self._bootstraps:
            at, old = self.attributes["BootstrapMethods"]
            new = u2(len(self.pool.bootstraps) + len(self._bootstraps)) + old[2:] + b"".join(self._bootstraps)
            data[at - 4 : at + len(old)] = struct.pack(">I", len(new)) + new
        data[self.at : self.at] = bytes(self.constants)
        data[_POOL_COUNT_AT : _POOL_COUNT_AT + 2] = u2(self.constants.count)
        return bytes(data)
