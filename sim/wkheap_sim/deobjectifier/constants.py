"""Add entries to a constant pool."""

import struct

from wkheap_vm.classfile.model import CallSite, ClassRef, MemberRef, MethodHandle, MethodType, Number
from wkheap_vm.classfile.pool import Malformed

_HANDLE_KINDS = {"invokestatic": 6, "construct": 8}


def u2(*numbers: int) -> bytes:
    return struct.pack(f">{len(numbers)}H", *numbers)


def _encode_text(text: str) -> bytes:
    """The JVM's modified UTF-8."""
    units = struct.iter_unpack(">H", text.encode("utf-16-be", "surrogatepass"))
    coded = b"".join(chr(unit).encode("utf-8", "surrogatepass") for (unit,) in units)
    return coded.replace(b"\0", b"\xc0\x80")


class Constants:
    """Each method returns an entry's index. `count` is that of the pool so far: 1 if it is empty."""

    def __init__(self, count: int = 1) -> None:
        self.count = count
        self._indexes: dict[bytes, int] = {}

    def __bytes__(self) -> bytes:
        return b"".join(self._indexes)

    def _add(self, tag: int, contents: bytes) -> int:
        entry = bytes([tag]) + contents
        if entry not in self._indexes:
            if self.count == 0xFFFF:
                raise Malformed("its constant pool is full")
            self._indexes[entry] = self.count
            self.count += 1
        return self._indexes[entry]

    def text(self, text: str) -> int:
        coded = _encode_text(text)
        if len(coded) > 0xFFFF:
            raise Malformed("a name is too long")
        return self._add(1, u2(len(coded)) + coded)

    def integer(self, value: int) -> int:
        return self._add(3, struct.pack(">i", value))

    def class_(self, name: str) -> int:
        return self._add(7, u2(self.text(name)))

    def member(self, member: MemberRef) -> int:
        """A field, or a method of a class."""
        tag = 10 if member.descriptor[0] == "(" else 9
        return self._add(tag, u2(self.class_(member.owner), self._name_and_type(member)))

    def call_site(self, bootstrap: int, site: CallSite) -> int:
        return self._add(18, u2(bootstrap, self._name_and_type(site)))

    def argument(self, value: object) -> int:
        """What the bootstrap method of a constructor reference takes."""
        match value:
            case Number("I", int(number)):
                return self.integer(number)
            case ClassRef(name):
                return self.class_(name)
            case MethodType(descriptor):
                return self._add(16, u2(self.text(descriptor)))
            case MethodHandle(op, member) if op in _HANDLE_KINDS:
                return self._add(15, bytes([_HANDLE_KINDS[op]]) + u2(self.member(member)))
        raise Malformed("a constructor reference has an argument of the wrong kind")

    def _name_and_type(self, member: MemberRef | CallSite) -> int:
        return self._add(12, u2(self.text(member.name), self.text(member.descriptor)))
