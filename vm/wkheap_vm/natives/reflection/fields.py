"""Read and write a field through its `Field`."""

from typing import NoReturn

from wkheap_vm.classfile.descriptors import BOXES, PRIMITIVE_NAMES
from wkheap_vm.classfile.model import ACC_FINAL, ACC_PUBLIC, ACC_STATIC
from wkheap_vm.natives.reflection import values
from wkheap_vm.natives.reflection.access import check_use
from wkheap_vm.natives.reflection.members import PACKAGE, Member, Members, load_type
from wkheap_vm.natives.reflection.values import Number
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.machine import Machine

_FIELD = PACKAGE + "Field"
_OBJECT = "Ljava/lang/Object;"


def _refuse(
    machine: Machine, member: Member, value: str, error: str = "IllegalArgumentException"
) -> NoReturn:
    flags = member.info.flags
    words = "static " * bool(flags & ACC_STATIC) + "final " * bool(flags & ACC_FINAL)
    field = f"{words}{load_type(machine, member.type)} field {member.owner}.{member.info.name}"
    machine.throw(error, f"Can not set {field} to {value}")


def _described(machine: Machine, value: int) -> str:
    return str(machine.objects.class_of(value)) if value else "null value"


def _reach(machine: Machine, this: int, holder: int) -> tuple[Member, bool]:
    """Check an access. It allocates only to throw, or for a static field."""
    member, is_open = machine.part(Members).read(this)
    is_static = member.info.flags & ACC_STATIC
    target = None if is_static else machine.objects.class_of(machine.not_null(holder))
    if not is_open:
        check_use(machine, member, target)
    if not target:
        machine.initializer.initialize(member.owner)
    elif not target.is_subtype_of(member.owner):
        _refuse(machine, member, str(target))
    return member, is_open


def _is_writable(member: Member, is_open: bool) -> bool:
    owner, flags = member.owner, member.info.flags
    if not flags & ACC_FINAL:
        return not owner.is_lambda
    # A program can open the library's public fields, on whose values the library counts.
    is_guarded = owner.file.is_library and flags & ACC_PUBLIC
    is_record = owner.file.super_name == "java/lang/Record"
    return is_open and not (flags & ACC_STATIC or is_record or is_guarded)


def _read(machine: Machine, member: Member, holder: int) -> Number:
    return values.read_field(machine, member.owner.fields[member.key], member.type, holder)


@native(_FIELD, f"get({_OBJECT}){_OBJECT}")
def get(machine: Machine, this: int, holder: int) -> int:
    member, _ = _reach(machine, this, holder)
    return values.boxed(machine, _read(machine, member, holder), member.type)


@native(_FIELD, f"set({_OBJECT}{_OBJECT})V")
def put(machine: Machine, this: int, holder: int, value: int) -> None:
    member, is_open = _reach(machine, this, holder)
    if not _is_writable(member, is_open):
        _refuse(machine, member, _described(machine, value), "IllegalAccessException")
    if (stored := values.converted(machine, value, load_type(machine, member.type))) is None:
        _refuse(machine, member, _described(machine, value))
    values.write_field(machine, member.owner.fields[member.key], member.type, holder, stored)


def _declare_accessors(letter: str) -> None:
    name = PRIMITIVE_NAMES[letter]

    @native(_FIELD, f"get{name.title()}({_OBJECT}){letter}")
    def get_primitive(machine: Machine, this: int, holder: int) -> Number:
        member, _ = _reach(machine, this, holder)
        if not values.widens(member.type, letter):
            field = f'{load_type(machine, member.type)} field "{member.owner}.{member.info.name}"'
            message = f"Attempt to get {field} with illegal data type conversion to {name}"
            machine.throw("IllegalArgumentException", message)
        return values.widened(_read(machine, member, holder), letter)

    @native(_FIELD, f"set{name.title()}({_OBJECT}{letter})V")
    def put_primitive(machine: Machine, this: int, holder: int, value: Number) -> None:
        member, is_open = _reach(machine, this, holder)
        fits = values.widens(letter, member.type)
        if not fits or not _is_writable(member, is_open):
            shown = chr(int(value)) if letter == "C" else str(bool(value)).lower() if letter == "Z" else value
            error = "IllegalAccessException" if fits else "IllegalArgumentException"
            _refuse(machine, member, f"({name}){shown}", error)
        field = member.owner.fields[member.key]
        values.write_field(machine, field, member.type, holder, values.widened(value, member.type))


for _letter in BOXES:
    _declare_accessors(_letter)
