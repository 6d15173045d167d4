"""`VarHandle`s, and the look-ups that make them. A handle holds only the number of its `Target`."""

from collections.abc import Callable

from wkheap_vm.classfile.model import ACC_FINAL, ACC_PROTECTED, ACC_PUBLIC, MemberRef
from wkheap_vm.natives.registry import native, polymorphic
from wkheap_vm.runtime.classes import Function, JavaClass, LinkError, Method
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.runtime.var_access import VAR_HANDLE, Target, WrongType, accessor
from wkheap_vm.verifier.access import Access, is_exported

_CLASS = "Ljava/lang/Class;"


class _Targets:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self.number_offset = machine.loader.load(VAR_HANDLE).fields["number", "I"].position
        self.all: list[Target] = []
        self.accessors: dict[tuple[str, str], _Accessors] = {}

    def number(self, target: Target) -> int:
        if target not in self.all:
            self.all.append(target)
        return self.all.index(target)

    def of(self, handle: int) -> Target:
        return self.all[self._machine.objects.word(handle, self.number_offset)]


class _Accessors(dict[int, Function]):
    """For one mode and descriptor, by the handle's number. Making one touches the heap only to throw."""

    def __init__(self, machine: Machine, called: Method) -> None:
        self._machine, self._called = machine, called

    def __missing__(self, number: int) -> Function:
        machine, called = self._machine, self._called
        target = machine.part(_Targets).all[number]
        if not target.supports(called.info.name):
            machine.throw("UnsupportedOperationException")
        try:
            info = accessor(machine.loader, target, *called.key)
        except WrongType as error:
            machine.throw("invoke/WrongMethodTypeException", str(error))
        except LinkError as error:
            machine.fail(error)
        function = self[number] = machine.code.function(Method(called.owner, info))
        return function


@polymorphic(VAR_HANDLE)
def link(machine: Machine, called: Method) -> Function:
    targets = machine.part(_Targets)
    accessors = targets.accessors.setdefault(called.key, _Accessors(machine, called))
    word: Callable[[int, int], int] = machine.objects.word
    offset = targets.number_offset
    return lambda depth, handle, *arguments: accessors[word(handle, offset)](depth, *arguments)


def _may_use(
    machine: Machine, looker: JavaClass | None, owner: JavaClass, member: MemberRef, flags: int
) -> bool:
    if not looker:
        return bool(flags & ACC_PUBLIC) and is_exported(owner.file)
    return not Access(machine.loader.hierarchy, looker.file).to_member(member, (), is_store=False)


@native(VAR_HANDLE, f"ofField({_CLASS}{_CLASS}Ljava/lang/String;{_CLASS}Z)I")
def of_field(machine: Machine, looker: int, owner: int, name: int, type_: int, is_static: int) -> int:
    holder, descriptor = (machine.mirrored(machine.not_null(each)) for each in (owner, type_))
    member = MemberRef(holder.name, machine.objects.text(machine.not_null(name)), descriptor.descriptor)
    user = machine.mirrored(looker) if looker else None
    if not (field := holder.find_field(member.name, member.descriptor)):
        if holder.file.is_library:
            machine.gaps.note(str(member))
        machine.throw("NoSuchFieldException", f"no such field: {member}")
    if field.is_static != bool(is_static) or not _may_use(machine, user, holder, member, field.flags):
        machine.throw("IllegalAccessException", f"{member} is not accessible")
    is_foreign = user and field.flags & ACC_PROTECTED and field.owner.package != user.package
    if user and is_foreign and not holder.is_subtype_of(user):
        holder = user  # A class may use a protected field only on objects of its own kind.
    coordinates = () if is_static else (holder.descriptor,)
    declared = member._replace(owner=field.owner.name)
    target = Target(member.descriptor, coordinates, declared, is_final=bool(field.flags & ACC_FINAL))
    return machine.part(_Targets).number(target)


@native(VAR_HANDLE, f"ofElements({_CLASS})I")
def of_elements(machine: Machine, array_type: int) -> int:
    descriptor = machine.mirrored(array_type).descriptor
    return machine.part(_Targets).number(Target(descriptor[1:], (descriptor, "I")))


@native(VAR_HANDLE, f"ofBytes({_CLASS}Z)I")
def of_bytes(machine: Machine, type_: int, is_big_endian: int) -> int:
    target = Target(machine.mirrored(type_).descriptor, ("[B", "I"), is_big_endian=bool(is_big_endian))
    return machine.part(_Targets).number(target)


@native(VAR_HANDLE, "numberIfExact(Z)I")
def number_if_exact(machine: Machine, this: int, is_exact: int) -> int:
    targets = machine.part(_Targets)
    return targets.number(targets.of(this)._replace(is_exact=bool(is_exact)))


@native(VAR_HANDLE, f"varType(){_CLASS}")
def var_type(machine: Machine, this: int) -> int:
    return machine.mirror(machine.loader.load_type(machine.part(_Targets).of(this).type))


@native(VAR_HANDLE, f"coordinates()[{_CLASS}")
def coordinate_types(machine: Machine, this: int) -> int:
    types = [machine.loader.load_type(each) for each in machine.part(_Targets).of(this).coordinates]
    return machine.new_array_of(machine.loader.load("[" + _CLASS), types, machine.mirror)


@native(VAR_HANDLE, "supports(Ljava/lang/String;)Z")
def supports(machine: Machine, this: int, mode: int) -> int:
    return int(machine.part(_Targets).of(this).supports(machine.objects.text(mode)))
