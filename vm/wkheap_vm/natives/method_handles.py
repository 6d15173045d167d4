"""Calls of method handles, and the look-ups that make direct ones. The rest of java.lang.invoke is Java."""

from wkheap_vm.classfile import assembling
from wkheap_vm.classfile.bytecode import load_constant
from wkheap_vm.classfile.descriptors import METHOD_DESCRIPTOR, split_method
from wkheap_vm.classfile.model import (
    ACC_ABSTRACT,
    ACC_FINAL,
    ACC_PROTECTED,
    ACC_PUBLIC,
    ACC_STATIC,
    JdkMemberRef,
    MemberRef,
    MethodHandle,
    MethodType,
    Origin,
)
from wkheap_vm.natives.reflection.access import callers
from wkheap_vm.natives.registry import native, polymorphic
from wkheap_vm.runtime.bootstraps.handles import HANDLE, member_class
from wkheap_vm.runtime.bootstraps.writing import OBJECT, array_of
from wkheap_vm.runtime.classes import Function, JavaClass, LinkError, Method
from wkheap_vm.runtime.conversions import converted
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.verifier.access import Access, is_exported

_HANDLES = "java/lang/invoke/MethodHandles"
_DIRECT = "java/lang/invoke/Direct"
_CLASS, _STRING = "Ljava/lang/Class;", "Ljava/lang/String;"
_NAMED = f"{_CLASS}I{_CLASS}{_STRING}{_STRING}"
_GO_BETWEENS = ("java/lang/invoke/", "java/lang/reflect/", "jdk/internal/reflect/", "wkheap/")
_OPS = (
    "getfield",
    "getstatic",
    "putfield",
    "putstatic",
    "invokevirtual",
    "invokestatic",
    "invokespecial",
    "construct",
)
"""By the kinds of reference, which count from 1."""

_OWN_KIND_ONLY = 1 << 16


class _Made:
    def __init__(self, machine: Machine) -> None:
        self.calls: dict[tuple[str, str], Method] = {}
        self.members: dict[tuple[JavaClass, MethodHandle, str], JavaClass] = {}


@polymorphic(HANDLE)
def link_call(machine: Machine, called: Method) -> Function:
    """Box the arguments, and hand them to the handle with the type of the call."""
    calls = machine.part(_Made).calls
    if called.key not in calls:
        name, descriptor = called.key
        parameters, result = split_method(descriptor)
        handle, *loads = assembling.loads([OBJECT, *parameters])
        arguments = array_of([([load], each) for load, each in zip(loads, parameters, strict=True)])
        taken = f"(Ljava/lang/invoke/MethodType;[{OBJECT}){OBJECT}"
        call = assembling.use("invokevirtual", HANDLE, f"{name}As", taken)
        code = [handle, load_constant(MethodType(descriptor)), *arguments, call]
        code += converted(machine.loader, OBJECT, result)
        calls[called.key] = Method(called.owner, assembling.method(0, "<call>", descriptor, code))
    return machine.code.function(calls[called.key])


def _caller(machine: Machine) -> JavaClass:
    """A look-up that the library makes by reflection, at a program's bidding, has none."""
    users = (
        each for each in callers(machine) if not (each.file.is_library and each.name.startswith(_GO_BETWEENS))
    )
    user = next(users, None)
    if not user or user.is_primitive:
        machine.throw("IllegalStateException", "the look-up has no caller")
    return user


@native(_HANDLES, f"caller(){_CLASS}")
def caller(machine: Machine) -> int:
    return machine.mirror(_caller(machine))


@native(_HANDLES, f"isLibrary({_CLASS})Z")
def is_library(machine: Machine, type_: int) -> int:
    return int(machine.mirrored(type_).file.is_library)


def _handle(
    machine: Machine, user: JavaClass, kind: int, owner: int, name: int, descriptor: int
) -> MethodHandle:
    reference = JdkMemberRef if user.file.origin is Origin.JDK else MemberRef
    op, holder = _OPS[kind - 1], machine.mirrored(owner)
    # `super.m()` starts its search at the direct superclass, whichever superclass it names.
    if op == "invokespecial" and user.parent and holder in user.parent.lineage():
        holder = user.parent
    return MethodHandle(op, reference(holder.name, *map(machine.objects.text, (name, descriptor))))


def _resolved(machine: Machine, handle: MethodHandle) -> tuple[JavaClass, int]:
    """The class that declares a member, and the member's flags."""
    op, member = handle
    is_static, is_field = op.endswith("static"), op.startswith(("get", "put"))
    absent = "NoSuchFieldException" if is_field else "NoSuchMethodException"
    is_named_well = member.name.startswith("<") == (op == "construct")
    if not is_field and not (is_named_well and METHOD_DESCRIPTOR.fullmatch(member.descriptor)):
        machine.throw(absent, f"no such method: {member.name}")
    try:
        if is_field:
            field = machine.loader.resolve_field(member, is_static)
            return field.owner, field.flags
        method = machine.loader.resolve_method(member, is_static)
    except LinkError as error:
        if error.error_class == "IncompatibleClassChangeError":
            machine.throw("IllegalAccessException", str(error))
        if _may_be_the_jdks(machine, member):
            machine.gaps.note_failure(error)
        machine.throw(absent, f"no such member: {member}")
    return method.owner, method.info.flags


def _may_be_the_jdks(machine: Machine, member: MemberRef) -> bool:
    """Libraries probe for the members of later releases, which `java` lacks too."""
    supply = machine.loader.supply
    if not supply or not supply.jdk:
        return True
    files = filter(
        None, (supply.original(each.name) for each in machine.loader.hierarchy.superclasses(member.owner))
    )
    members = (each for file in files for group in (file.fields, file.methods) for each in group)
    return any((each.name, each.descriptor) == member[1:] for each in members)


@native(_DIRECT, f"check({_NAMED})I")
def check(machine: Machine, looker: int, kind: int, owner: int, name: int, descriptor: int) -> int:
    """The flags of a member that `looker`, or with none anyone, may use."""
    user, named = machine.mirrored(looker) if looker else _caller(machine), machine.mirrored(owner)
    op, member = handle = _handle(machine, user, kind, owner, name, descriptor)
    declarer, flags = _resolved(machine, handle)
    is_foreign = bool(flags & ACC_PROTECTED and not flags & ACC_STATIC) and declarer.package != user.package
    is_narrowed = is_foreign and op != "construct" and not named.is_subtype_of(user) and not named.component
    if looker:
        receiver = user if is_narrowed or op == "invokespecial" else named
        refusal = Access(machine.loader.hierarchy, user.file).to_member(member, [receiver.descriptor], False)
        why = refusal.message if refusal else ""
    else:
        why = "" if flags & ACC_PUBLIC and is_exported(named.file) else f"{member} is not public"
    if op.startswith("put") and flags & ACC_FINAL:
        why = f"{member} is final"
    if op == "invokespecial" and (flags & ACC_ABSTRACT or not user.is_subtype_of(named)):
        why = f"{user} does not inherit {member}"
    if why:
        machine.throw("IllegalAccessException", why)
    return flags | _OWN_KIND_ONLY * is_narrowed


@native(_DIRECT, f"link({_NAMED}{_STRING})Ljava/util/function/Function;")
def link(machine: Machine, looker: int, kind: int, owner: int, name: int, descriptor: int, type_: int) -> int:
    """For a member that has passed `check`. A program's accessor is verified as well."""
    user, made = machine.mirrored(looker) if looker else _caller(machine), machine.part(_Made).members
    handle, whole = _handle(machine, user, kind, owner, name, descriptor), machine.objects.text(type_)
    if (user, handle, whole) not in made:
        (parameters, result), named = split_method(whole), machine.mirrored(owner)
        if named.is_lambda and not handle.op.endswith("static"):  # No descriptor can spell its name.
            parameters = named.descriptor, *parameters[1:]
        file = member_class(machine.loader.hidden_name(user), handle, parameters, result)
        made[user, handle, whole] = machine.loader.define_hidden(file, user)
    return machine.objects.new_instance(made[user, handle, whole])
