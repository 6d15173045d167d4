"""The members that a run has reflected on, each under its number, and their objects in the heap."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from wkheap_vm.classfile.attributes import Parser
from wkheap_vm.classfile.descriptors import split_method
from wkheap_vm.classfile.model import Attributes, FieldInfo, MethodInfo
from wkheap_vm.classfile.pool import Malformed
from wkheap_vm.runtime.classes import JavaClass, LinkError, Method
from wkheap_vm.runtime.frames import holding
from wkheap_vm.runtime.machine import Machine

CLASS = "java/lang/Class"
MEMBERS = "wkheap/Members"
PACKAGE = "java/lang/reflect/"
FIELD, METHOD, CONSTRUCTOR, COMPONENT = KINDS = "Field", "Method", "Constructor", "RecordComponent"
"""Each is the name of its objects' class. Java code knows it by its place here."""

_T = TypeVar("_T")


class Member(NamedTuple):
    kind: str
    owner: JavaClass
    info: FieldInfo | MethodInfo

    @classmethod
    def of(cls, method: Method) -> "Member":
        return cls(CONSTRUCTOR if method.info.name == "<init>" else METHOD, method.owner, method.info)

    @property
    def key(self) -> tuple[str, str]:
        return self.info.name, self.info.descriptor

    @property
    def method(self) -> Method:
        return self.owner.methods[self.key]

    @property
    def parameters(self) -> tuple[str, ...]:
        return split_method(self.info.descriptor)[0] if isinstance(self.info, MethodInfo) else ()

    @property
    def type(self) -> str:
        """Of a field, or of a method's result."""
        descriptor = self.info.descriptor
        return split_method(descriptor)[1] if isinstance(self.info, MethodInfo) else descriptor


class Members:
    """An object's one field is twice its member's number, plus 1 once it has been made accessible."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._numbers: dict[tuple[str, JavaClass, tuple[str, str]], int] = {}
        self.by_number: dict[int, Member] = {}
        """From 1, since a program's own subclass of `AccessibleObject` has 0."""

        self._offset = machine.offset_of("reflect/AccessibleObject", "word", "I")

    def number_of(self, member: Member) -> int:
        number = self._numbers.setdefault((member.kind, member.owner, member.key), len(self._numbers) + 1)
        self.by_number[number] = member
        return number

    @holding("reflected")
    def new_object(self, member: Member) -> int:
        machine = self._machine
        java_class = machine.loader.load(PACKAGE + member.kind)
        reflected = machine.objects.new_instance(java_class)
        machine.objects.set_word(reflected, self._offset, 2 * self.number_of(member))
        return reflected

    def new_array(self, kind: str, members: Sequence[Member]) -> int:
        array_class = self._machine.loader.load(f"[L{PACKAGE}{kind};")
        return self._machine.new_array_of(array_class, members, self.new_object)

    def read(self, reflected: int) -> tuple[Member, bool]:
        """The member of a `Field`, a `Method` or a `Constructor`, and whether it has been made accessible."""
        word = self._machine.objects.word(reflected, self._offset)
        return self.by_number[word >> 1], bool(word & 1)


def numbered(machine: Machine, number: int) -> Member:
    members = machine.part(Members).by_number
    return members.get(number) or machine.throw("UnsupportedOperationException", "it stands for no member")


def load_type(machine: Machine, descriptor: str) -> JavaClass:
    try:
        return machine.loader.load_type(descriptor)
    except LinkError as error:
        machine.fail(error)


def mirror_of(machine: Machine, descriptor: str) -> int:
    return machine.mirror(load_type(machine, descriptor))


def new_classes(machine: Machine, descriptors: Sequence[str]) -> int:
    array_class = machine.loader.load(f"[L{CLASS};")
    return machine.new_array_of(array_class, descriptors, partial(mirror_of, machine))


def elements(machine: Machine, array: int) -> list[int]:
    """Of an array of references, or none for null. The next allocation outdates them."""
    objects = machine.objects
    length = array and objects.length(array)
    return objects.words(array, objects.first_element, length) if length else []


def parsed(
    machine: Machine, parser: Parser[_T], attributes: Attributes | None, error: str = "ClassFormatError"
) -> _T | None:
    try:
        return parser(attributes)
    except Malformed as fault:
        machine.throw(error, str(fault))
