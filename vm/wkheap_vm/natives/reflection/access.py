"""Who may use or open which member. `verifier.access` has the same rules for bytecode."""

import sys
from collections.abc import Iterator
from types import FrameType

from wkheap_vm.classfile.model import ACC_PRIVATE, ACC_PROTECTED, ACC_PUBLIC, ACC_STATIC, Origin
from wkheap_vm.jdk.packages import is_public_api
from wkheap_vm.natives.reflection.members import CLASS, MEMBERS, METHOD, PACKAGE, Member, numbered
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.classes import JavaClass, LinkError
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.verifier.access import can_see, is_exported

_ACCESSIBLE_OBJECT = PACKAGE + "AccessibleObject"
_NEVER_OPEN = ("java/lang/String", "java/lang/AbstractStringBuilder")
"""Their arrays may be of Latin-1, which no other code can read."""

_OPEN_TO_ALL = {("sun/misc/Unsafe", "theUnsafe"), ("sun/misc/Unsafe", "<init>")}


def host_of(machine: Machine, java_class: JavaClass) -> JavaClass:
    """A lambda has the rights of the class that it is written in."""
    made_for = java_class.is_lambda and java_class.file.made_for
    return machine.loader.load(made_for) if made_for else java_class


def callers(machine: Machine) -> Iterator[JavaClass]:
    """The classes of the running methods, from the innermost out.

    The library may call, through reflection, whatever a program hands it. Such a call must not have the
    library's rights, so it is taken to come from `void`.
    """
    frame: FrameType | None = sys._getframe()
    is_reflective = False
    while frame:
        if not (site := machine.stacks.site_of(frame)):
            is_reflective |= frame.f_code.co_name == "call_reflectively"
        elif site.method.owner.is_hidden or not site.method.info.is_hidden:
            owner = site.method.owner
            is_nobody = owner.is_proxy or (is_reflective and owner.file.is_library)
            yield machine.loader.load_type("V") if is_nobody else host_of(machine, owner)
            is_reflective = False
        frame = frame.f_back


def caller(machine: Machine) -> JavaClass:
    outside = (each for each in callers(machine) if each.name != _ACCESSIBLE_OBJECT)
    return next(outside, None) or machine.loader.load_type("V")


def nest_host(machine: Machine, java_class: JavaClass) -> JavaClass:
    member = host_of(machine, java_class)
    try:
        host = machine.loader.load(member.file.nest_host or member.name) if member.parent else member
    except LinkError:
        return member
    return host if host.package == member.package and member.name in host.file.nest_members else member


def may_use(
    machine: Machine, user: JavaClass, owner: JavaClass, flags: int, target: JavaClass | None
) -> bool:
    """`target` is the class of the object, unless the member is static."""
    if user is owner:
        return True
    if not can_see(user.file, owner.file):
        return False
    if flags & ACC_PRIVATE:
        return nest_host(machine, user) is nest_host(machine, owner)
    if flags & ACC_PUBLIC or user.package == owner.package:
        return True
    inherits = bool(flags & ACC_PROTECTED) and user.is_subtype_of(owner)
    return inherits and (target is None or target.is_subtype_of(user))


def _is_ours(java_class: JavaClass) -> bool:
    return java_class.file.origin in (Origin.CORE, Origin.BRIDGE) and not java_class.is_proxy


def _is_never_open(member: Member) -> bool:
    return member.owner.name in _NEVER_OPEN and not member.info.flags & ACC_PUBLIC


def check_use(machine: Machine, member: Member, target: JavaClass | None) -> None:
    owner, flags = member.owner, member.info.flags
    if flags & ACC_PUBLIC and is_exported(owner.file):
        return
    user = caller(machine)
    # The JDK knows nothing of our helpers, so it could only be calling one at a program's bidding.
    is_helper = member.kind == METHOD and _is_ours(owner) and not is_exported(owner.file)
    is_refused = _is_never_open(member) or (is_helper and user.file.origin is Origin.JDK)
    if is_refused or not may_use(machine, user, owner, flags, target):
        refuse = machine.loader.load(MEMBERS).methods["refuse", f"(L{CLASS};L{CLASS};I)V"]
        machine.mirror(user)  # Making the second could move the first.
        machine.mirror(owner)
        machine.call(refuse, machine.mirror(user), machine.mirror(owner), flags)


@native(MEMBERS, f"mayUse(L{CLASS};L{CLASS};L{CLASS};I)Z")
def may_use_member(machine: Machine, user: int, owner: int, target: int, flags: int) -> int:
    classes = [machine.mirrored(machine.not_null(each)) for each in (user, owner)]
    return int(may_use(machine, classes[0], classes[1], flags, machine.mirrored(target) if target else None))


@native(MEMBERS, f"caller(I)L{CLASS};")
def caller_at(machine: Machine, depth: int) -> int:
    found = next((each for number, each in enumerate(callers(machine)) if number == depth), None)
    return machine.mirror(found) if found else 0


@native(_ACCESSIBLE_OBJECT, f"caller()L{CLASS};")
def outside_caller(machine: Machine) -> int:
    return machine.mirror(caller(machine))


@native(_ACCESSIBLE_OBJECT, "mayOpen(I)Z")
def may_open(machine: Machine, number: int) -> int:
    member = numbered(machine, number)
    owner, flags = member.owner, member.info.flags
    if not owner.file.is_library or (flags & ACC_PUBLIC and is_exported(owner.file)):
        return 1
    if _is_never_open(member):
        return 0
    user = caller(machine)
    is_inherited = flags & ACC_PROTECTED and flags & ACC_STATIC and user.is_subtype_of(owner)
    return int(
        user.file.is_library
        or bool(is_inherited and is_exported(owner.file))
        or (owner.name, member.info.name) in _OPEN_TO_ALL
    )


@native(CLASS, "moduleName()Ljava/lang/String;")
def module_name(machine: Machine, this: int) -> int:
    name = machine.loader.module_of(machine.mirrored(this))
    return machine.literal(name) if name else 0


def is_the_librarys(java_class: JavaClass) -> bool:
    return java_class.is_primitive or (java_class.file.is_library and not java_class.is_proxy)


@native(MEMBERS, f"isOurs(L{CLASS};)Z")
def is_ours(machine: Machine, mirror: int) -> int:
    return int(_is_ours(machine.mirrored(mirror)))


@native(CLASS, "isLibrary()Z")
def is_library(machine: Machine, this: int) -> int:
    return int(is_the_librarys(machine.mirrored(this).element))


@native("java/lang/Module", "exports(Ljava/lang/String;Ljava/lang/String;)Z")
def exports(machine: Machine, module: int, name: int) -> int:
    package, supply = machine.objects.text(name).replace(".", "/"), machine.loader.supply
    holder = supply.module_of(package) if supply and supply.jdk else "java.base"
    return int(is_public_api(f"{package}/") and holder == machine.objects.text(module))
