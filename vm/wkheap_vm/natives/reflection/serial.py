"""What serialisation must know of a class of ours and of the JDK's that it stands for."""

from wkheap_vm.classfile.model import ACC_ABSTRACT, ACC_STATIC, ClassFile, Number
from wkheap_vm.jdk.supply import Supply
from wkheap_vm.natives.reflection.calls import call_wrapped
from wkheap_vm.natives.reflection.members import CLASS, PACKAGE, Members
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.classes import JavaClass
from wkheap_vm.runtime.frames import holding
from wkheap_vm.runtime.machine import Machine

_PATCH = "java/io/ObjectStreamClassPatch"
_SERIALIZABLE = "java/io/Serializable"
_ACC_TRANSIENT = 0x80
_HOOKS = {"writeObject", "readObject", "writeReplace", "readResolve", "serialPersistentFields"}


def _original(machine: Machine, java_class: JavaClass) -> ClassFile | None:
    return machine.loader.supply.original(java_class.name) if machine.loader.supply else None


def _is_serializable(supply: Supply, name: str) -> bool:
    file = supply.original(name)
    above = filter(None, (file.super_name, *file.interface_names)) if file else ()
    return name == _SERIALIZABLE or any(_is_serializable(supply, each) for each in above)


def _version(file: ClassFile | None) -> Number | None:
    found = (each.constant for each in (file.fields if file else ()) if each.name == "serialVersionUID")
    return version if isinstance(version := next(found, None), Number) else None


def _state(file: ClassFile) -> set[tuple[str, str, int]]:
    fields = (each for each in file.fields if not each.flags & ACC_STATIC)
    return {(each.name, each.descriptor, each.flags & _ACC_TRANSIENT) for each in fields}


@native(_PATCH, f"isAsInJdk(L{CLASS};)Z")
def is_as_in_jdk(machine: Machine, mirror: int) -> int:
    java_class, supply = machine.mirrored(mirror), machine.loader.supply
    if not supply or not (original := _original(machine, java_class)):
        return 0
    is_serializable = java_class.is_subtype_of(machine.loader.load(_SERIALIZABLE))
    if not is_serializable or not _is_serializable(supply, original.name):
        return int(is_serializable == _is_serializable(supply, original.name))
    names = {each.name for each in original.fields} | {each.name for each in original.methods}
    is_alike = original.super_name == java_class.file.super_name and _state(original) == _state(
        java_class.file
    )
    return int(is_alike and _version(original) is not None and not names & _HOOKS)


@native(_PATCH, f"versionInJdk(L{CLASS};)J")
def version_in_jdk(machine: Machine, mirror: int) -> int:
    version = _version(_original(machine, machine.mirrored(mirror)))
    return int(version.value) if version else 0


@native(_PATCH, f"hasInitializer(L{CLASS};)Z")
def has_initializer(machine: Machine, mirror: int) -> int:
    return int(("<clinit>", "()V") in machine.mirrored(mirror).methods)


@native(_PATCH, f"allocate(L{CLASS};L{PACKAGE}Constructor;)Ljava/lang/Object;")
@holding("instance")
def allocate(machine: Machine, mirror: int, constructor: int) -> int:
    java_class, (member, _) = machine.mirrored(mirror), machine.part(Members).read(constructor)
    if java_class.file.flags & ACC_ABSTRACT:
        machine.throw("InstantiationException", str(java_class))
    machine.initializer.initialize(java_class)
    instance = machine.objects.new_instance(java_class)
    call_wrapped(machine, member.method, instance)
    return instance
