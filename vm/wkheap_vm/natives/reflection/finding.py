"""List or find members. They come in the order of their declarations, the class's own first."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from wkheap_vm.classfile import attributes
from wkheap_vm.classfile.descriptors import split_method
from wkheap_vm.classfile.model import ACC_PROTECTED, ACC_PUBLIC, ACC_STATIC, ClassFile, MemberRef, Origin
from wkheap_vm.natives.reflection.members import (
    CLASS,
    COMPONENT,
    CONSTRUCTOR,
    FIELD,
    KINDS,
    METHOD,
    PACKAGE,
    Member,
    Members,
    elements,
    load_type,
    parsed,
)
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.classes import JavaClass, LinkError
from wkheap_vm.runtime.machine import Machine

_WITHOUT_FIELDS = (CLASS, "java/lang/ClassLoader", "java/lang/Module", PACKAGE + "AccessibleObject")
"""As on `java`, theirs are not shown."""


def _in_file(java_class: JavaClass, kind: str) -> list[Member]:
    """It leaves out late methods, so that the answer does not depend on what has run before."""
    if kind == FIELD:
        shown = () if java_class.name in _WITHOUT_FIELDS else java_class.file.fields
        return [Member(kind, java_class, info) for info in shown]
    own = (Member.of(method) for method in java_class.methods.values() if not method.is_late)
    return [each for each in own if each.kind == kind and (kind == CONSTRUCTOR or each.key[0][:1] != "<")]


def _original(machine: Machine, holder: JavaClass) -> ClassFile | None:
    """The JDK's class that one of ours stands for. `Object` lacks nothing."""
    is_ours = holder.file.origin in (Origin.CORE, Origin.BRIDGE) and holder.parent
    return machine.loader.supply.original(holder.name) if machine.loader.supply and is_ours else None


def declared(machine: Machine, java_class: JavaClass, kind: str) -> list[Member]:
    """Those in its file, and then every late method that it can have."""
    found = _in_file(java_class, kind)
    original = None if kind == FIELD else _original(machine, java_class)
    for info in original.methods if original else ():
        if not info.flags & (ACC_PUBLIC | ACC_PROTECTED) or (info.name == "<init>") != (kind == CONSTRUCTOR):
            continue
        reference = MemberRef(java_class.name, info.name, info.descriptor)
        with suppress(LinkError):
            method = machine.loader.resolve_method(reference, bool(info.flags & ACC_STATIC))
            if method.is_late and method.owner is java_class:
                found.append(Member.of(method))
    return found


def _field_holders(java_class: JavaClass) -> Iterator[JavaClass]:
    seen, todo = set(), [java_class]
    while todo:
        if (holder := todo.pop()) not in seen:
            seen.add(holder)
            yield holder
            todo += filter(None, (holder.parent, *reversed(holder.interfaces)))


def _hides(one: JavaClass, other: JavaClass) -> bool:
    """Whether a method of one class takes the place of another's of the same name and types."""
    if one.is_interface != other.is_interface:
        return other.is_interface
    return one is not other and one.is_subtype_of(other)


def public(machine: Machine, java_class: JavaClass, kind: str) -> list[Member]:
    """With those that it inherits."""
    return _public(partial(declared, machine), java_class, kind)


def _public(own: Callable[[JavaClass, str], list[Member]], java_class: JavaClass, kind: str) -> list[Member]:
    holders = [java_class] if kind == CONSTRUCTOR else list(_field_holders(java_class))
    if kind == METHOD:
        holders.sort(key=lambda holder: holder.is_interface)
        holders = [each for each in holders if each.is_interface or not java_class.is_interface]
    found = [each for holder in holders for each in own(holder, kind) if each.info.flags & ACC_PUBLIC]
    if kind != METHOD:
        return found
    alike: dict[tuple[str, str], list[Member]] = {}
    for each in found:
        if each.owner is java_class or not (each.owner.is_interface and each.info.flags & ACC_STATIC):
            alike.setdefault(each.key, []).append(each)
    return [
        each
        for group in alike.values()
        for each in group
        if not any(_hides(other.owner, each.owner) for other in group)
    ]


@native(CLASS, "members(IZ)[Ljava/lang/Object;")
def members(machine: Machine, this: int, kind: int, is_declared: int) -> int:
    found = (declared if is_declared else public)(machine, machine.mirrored(this), KINDS[kind])
    return machine.part(Members).new_array(KINDS[kind], found)


def _late(
    machine: Machine,
    holders: list[JavaClass],
    kind: str,
    name: str,
    parameters: tuple[str, ...],
    visible: int,
) -> Member | None:
    """A member that the JDK's class has where ours has not. It is a gap if it cannot be had."""
    for holder in holders:
        if not (original := _original(machine, holder)):
            continue
        for info in original.fields if kind == FIELD else original.methods:
            if info.name != name or not info.flags & visible:
                continue
            if kind != FIELD and split_method(info.descriptor)[0] != parameters:
                continue
            is_static = bool(info.flags & ACC_STATIC)
            if is_static and kind == METHOD and holder.is_interface and holder is not holders[0]:
                continue
            reference = MemberRef(holder.name, name, info.descriptor)
            with suppress(LinkError):
                if kind != FIELD:
                    return Member.of(machine.loader.resolve_method(reference, is_static))
            machine.gaps.note(str(reference))
    return None


@native(CLASS, f"member(IZLjava/lang/String;[L{CLASS};)Ljava/lang/Object;")
def member(machine: Machine, this: int, kind_number: int, is_declared: int, name: int, types: int) -> int:
    java_class, kind = machine.mirrored(this), KINDS[kind_number]
    text = "<init>" if kind == CONSTRUCTOR else machine.objects.text(machine.not_null(name))
    parameters = tuple(machine.mirrored(each).descriptor if each else "" for each in elements(machine, types))
    found = None
    for each in _in_file(java_class, kind) if is_declared else _public(_in_file, java_class, kind):
        if each.info.name != text or each.parameters != parameters:
            continue
        # A bridge has the same parameters as its method, and a wider result.
        is_rival = found and kind == METHOD and each.type != found.type
        if not found or (
            is_rival and load_type(machine, each.type).is_subtype_of(load_type(machine, found.type))
        ):
            found = each
    if not found and (kind != METHOD or text[:1] != "<"):
        holders = (
            [java_class] if is_declared or kind == CONSTRUCTOR else list(reversed(java_class.supertypes))
        )
        found = _late(machine, holders, kind, text, parameters, ACC_PUBLIC | ACC_PROTECTED * is_declared)
    return machine.part(Members).new_object(found) if found else 0


@native(CLASS, f"getRecordComponents()[L{PACKAGE}RecordComponent;")
def record_components(machine: Machine, this: int) -> int:
    owner = machine.mirrored(this)
    found = parsed(machine, attributes.record_components, owner.file.attributes)
    if found is None or owner.file.super_name != "java/lang/Record":
        return 0
    return machine.part(Members).new_array(COMPONENT, [Member(COMPONENT, owner, info) for info in found])
