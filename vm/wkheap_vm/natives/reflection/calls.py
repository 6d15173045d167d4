"""Call methods and constructors."""

from typing import Any

from wkheap_vm.classfile.model import ACC_ABSTRACT, ACC_ENUM, ACC_INTERFACE
from wkheap_vm.natives.reflection import values
from wkheap_vm.natives.reflection.access import check_use
from wkheap_vm.natives.reflection.members import CLASS, PACKAGE, Member, Members, elements, load_type
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.classes import LinkError, Method
from wkheap_vm.runtime.frames import holding
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.runtime.unwinding import Thrown, Unwinding, payload

_OBJECT = "Ljava/lang/Object;"
_ILLEGAL = "IllegalArgumentException"


def _arguments(machine: Machine, member: Member, array: int) -> list[values.Number]:
    """The references among them are good until the next allocation."""
    given = elements(machine, array)
    if len(given) != len(member.parameters):
        machine.throw(_ILLEGAL, "wrong number of arguments")
    found = []
    for argument, descriptor in zip(given, member.parameters, strict=True):
        if (value := values.converted(machine, argument, load_type(machine, descriptor))) is None:
            machine.throw(_ILLEGAL, "argument type mismatch" if argument else None)
        found.append(value)
    return found


def call_reflectively(machine: Machine, method: Method, *arguments: object) -> Any:
    """`access.callers` knows this function's frames by its name."""
    return machine.call(method, *arguments)


def call_wrapped(machine: Machine, method: Method, *arguments: object) -> Any:
    try:
        return call_reflectively(machine, method, *arguments)
    except Unwinding as error:
        thrown = payload(error)
    raise _wrapped(machine, machine.caught(thrown))


def _wrapped(machine: Machine, cause: int) -> Thrown:
    return Thrown(machine.new_throwable("reflect/InvocationTargetException", cause, "Throwable"))


@native(PACKAGE + "Method", f"invoke({_OBJECT}[{_OBJECT}){_OBJECT}")
def invoke(machine: Machine, this: int, receiver: int, array: int) -> int:
    member, is_open = machine.part(Members).read(this)
    method = member.method
    target = None if method.is_static else machine.objects.class_of(machine.not_null(receiver))
    if not is_open:
        check_use(machine, member, target)
    if not target:
        machine.initializer.initialize(member.owner)
    elif not target.is_subtype_of(member.owner):
        machine.throw(_ILLEGAL, "object is not an instance of declaring class")
    elif method.can_be_overridden:
        try:
            method = machine.loader.select_method(target, method)
        except LinkError as error:
            machine.fail(error)
    arguments = [receiver] * bool(target) + _arguments(machine, member, array)
    if method.is_polymorphic:
        message = machine.objects.new_string(
            f"{member.owner}.{member.info.name} cannot be called reflectively"
        )
        raise _wrapped(machine, machine.new_throwable("UnsupportedOperationException", message))
    return values.boxed(machine, call_wrapped(machine, method, *arguments), member.type)


@native(PACKAGE + "Proxy", f"invokeExactly({_OBJECT}L{PACKAGE}Method;[{_OBJECT}){_OBJECT}")
def invoke_exactly(machine: Machine, proxy: int, method: int, array: int) -> int:
    member, _ = machine.part(Members).read(method)
    result = call_reflectively(machine, member.method, proxy, *_arguments(machine, member, array))
    return values.boxed(machine, result, member.type)


@native(PACKAGE + "Constructor", f"newInstance([{_OBJECT}){_OBJECT}")
@holding("instance")
def construct(machine: Machine, this: int, array: int) -> int:
    member, is_open = machine.part(Members).read(this)
    owner = member.owner
    if not is_open:
        check_use(machine, member, owner)
    if owner.file.flags & ACC_ENUM or owner.is_subtype_of(machine.library_class("Enum")):
        machine.throw(_ILLEGAL, "Cannot reflectively create enum objects")
    if owner.file.flags & ACC_ABSTRACT:
        machine.throw("InstantiationException")
    machine.initializer.initialize(owner)
    instance = machine.objects.new_instance(owner)
    call_wrapped(machine, member.method, instance, *_arguments(machine, member, array))
    return instance


@native(CLASS, f"newInstance(){_OBJECT}")
@holding("instance")
def new_instance(machine: Machine, this: int) -> int:
    java_class = machine.mirrored(this)
    constructor = java_class.find_method("<init>", "()V")
    if not constructor or java_class.file.flags & (ACC_ABSTRACT | ACC_INTERFACE):
        machine.throw("InstantiationException", str(java_class))
    # A MIDlet may make any of its own classes.
    if java_class.file.is_library or not machine.platform.is_midlet:
        check_use(machine, Member.of(constructor), java_class)
    machine.initializer.initialize(java_class)
    instance = machine.objects.new_instance(java_class)
    machine.call(constructor, instance)
    return instance


@native("sun/misc/Unsafe", f"needsConstructor(L{CLASS};)Z")
def needs_constructor(machine: Machine, mirror: int) -> int:
    """`getModifiers` will not do for this: it gives whatever the attribute `InnerClasses` claims."""
    java_class = machine.mirrored(mirror)
    if java_class.file.flags & (ACC_ABSTRACT | ACC_INTERFACE):
        return 0
    above = next((each for each in java_class.lineage() if each.file.is_library), java_class)
    is_own = not java_class.is_hidden and (above is not java_class or not above.parent)
    inherited = (field for each in above.lineage() for field in each.fields.values())
    return int(not is_own or not all(field.is_static for field in inherited))
