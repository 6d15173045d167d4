"""What a member tells of itself, given its number."""

from wkheap_vm.classfile import attributes
from wkheap_vm.classfile.descriptors import descriptor_of
from wkheap_vm.classfile.model import Attributes
from wkheap_vm.natives.reflection.members import (
    CLASS,
    MEMBERS,
    Members,
    mirror_of,
    new_classes,
    numbered,
    parsed,
)
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.machine import Machine

_STRING = "Ljava/lang/String;"
_MALFORMED_PARAMETERS = "reflect/MalformedParametersException"


@native(MEMBERS, "reflect(I)Ljava/lang/Object;")
def reflect(machine: Machine, number: int) -> int:
    return machine.part(Members).new_object(numbered(machine, number))


@native(MEMBERS, f"name(I){_STRING}")
def name(machine: Machine, number: int) -> int:
    return machine.literal(numbered(machine, number).info.name)


@native(MEMBERS, f"owner(I)L{CLASS};")
def owner(machine: Machine, number: int) -> int:
    return machine.mirror(numbered(machine, number).owner)


@native(MEMBERS, "modifiers(I)I")
def modifiers(machine: Machine, number: int) -> int:
    return numbered(machine, number).info.flags


@native(MEMBERS, f"type(I)L{CLASS};")
def type_of(machine: Machine, number: int) -> int:
    return mirror_of(machine, numbered(machine, number).type)


@native(MEMBERS, "parameterCount(I)I")
def parameter_count(machine: Machine, number: int) -> int:
    return len(numbered(machine, number).parameters)


@native(MEMBERS, f"parameterTypes(I)[L{CLASS};")
def parameter_types(machine: Machine, number: int) -> int:
    return new_classes(machine, numbered(machine, number).parameters)


@native(MEMBERS, f"exceptionTypes(I)[L{CLASS};")
def exception_types(machine: Machine, number: int) -> int:
    names = parsed(machine, attributes.exceptions, numbered(machine, number).info.attributes)
    return new_classes(machine, [descriptor_of(each) for each in names or ()])


def _signature(machine: Machine, found: Attributes | None) -> int:
    text = parsed(machine, attributes.signature, found)
    return 0 if text is None else machine.objects.new_string(text)


@native(MEMBERS, f"signature(I){_STRING}")
def signature(machine: Machine, number: int) -> int:
    return _signature(machine, numbered(machine, number).info.attributes)


@native(MEMBERS, f"signature(L{CLASS};){_STRING}")
def class_signature(machine: Machine, mirror: int) -> int:
    return _signature(machine, machine.mirrored(mirror).file.attributes)


@native("wkheap/Signature", f"textOf(Ljava/lang/reflect/Executable;){_STRING}")
def executable_signature(machine: Machine, executable: int) -> int:
    return _signature(machine, machine.part(Members).read(executable)[0].info.attributes)


def _parameter(machine: Machine, number: int, index: int) -> tuple[str | None, int]:
    member = numbered(machine, number)
    found = parsed(machine, attributes.parameters, member.info.attributes, _MALFORMED_PARAMETERS)
    if found is not None and len(found) != len(member.parameters):
        machine.throw(_MALFORMED_PARAMETERS, "Wrong number of parameters in MethodParameters attribute")
    return found[index] if found else (None, -1)


@native(MEMBERS, f"parameterName(II){_STRING}")
def parameter_name(machine: Machine, number: int, index: int) -> int:
    text, _ = _parameter(machine, number, index)
    return 0 if text is None else machine.objects.new_string(text)


@native(MEMBERS, "parameterModifiers(II)I")
def parameter_modifiers(machine: Machine, number: int, index: int) -> int:
    return _parameter(machine, number, index)[1]
