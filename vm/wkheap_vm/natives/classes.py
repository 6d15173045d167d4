"""What a `Class` tells of its name, its kind and its supertypes. The rest is in `reflection`."""

from wkheap_vm.classfile.descriptors import PRIMITIVE_NAMES
from wkheap_vm.classfile.model import (
    ACC_ENUM,
    ACC_PRIVATE,
    ACC_PROTECTED,
    ACC_PUBLIC,
    ACC_SYNCHRONIZED,
    ACC_SYNTHETIC,
)
from wkheap_vm.jdk.packages import is_public_api, is_the_jdks
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.classes import JavaClass, LinkError
from wkheap_vm.runtime.machine import Machine

_CLASS = "java/lang/Class"
_ACC_SUPER = ACC_SYNCHRONIZED
_VISIBILITY = ACC_PUBLIC | ACC_PROTECTED | ACC_PRIVATE


@native(_CLASS, "getName()Ljava/lang/String;")
def get_name(machine: Machine, this: int) -> int:
    return machine.literal(str(machine.mirrored(this)))


def _simple_name(java_class: JavaClass) -> str:
    if java_class.component:
        return _simple_name(java_class.component) + "[]"
    return java_class.file.simple_name


@native(_CLASS, "getSimpleName()Ljava/lang/String;")
def get_simple_name(machine: Machine, this: int) -> int:
    return machine.objects.new_string(_simple_name(machine.mirrored(this)))


def _named(machine: Machine, name: int) -> JavaClass:
    text = machine.objects.text(machine.not_null(name))
    internal = text.replace(".", "/")
    if "/" in text or not text:
        machine.throw("ClassNotFoundException", text)
    try:
        return machine.loader.load(internal)
    except LinkError as error:
        if str(error) == internal or internal.startswith("["):
            if not _is_missing_on_java_too(machine, internal):
                machine.gaps.note_failure(error)
            machine.throw("ClassNotFoundException", text)
        machine.fail(error)


def _is_missing_on_java_too(machine: Machine, name: str) -> bool:
    """Libraries try names that no JDK has, such as java.util.Map.Entry, and so does the JDK itself."""
    supply = machine.loader.supply
    if not supply or not (jdk := supply.jdk) or supply.original(name):
        return False
    return jdk.release >= machine.loader.class_path.release or (is_the_jdks(name) and not is_public_api(name))


@native(_CLASS, "load(Ljava/lang/String;)Ljava/lang/Class;")
def load(machine: Machine, name: int) -> int:
    return machine.mirror(_named(machine, name))


@native(_CLASS, "forName(Ljava/lang/String;)Ljava/lang/Class;")
def for_name(machine: Machine, name: int) -> int:
    java_class = _named(machine, name)
    machine.initializer.initialize(java_class)
    return machine.mirror(java_class)


@native(_CLASS, "primitive(C)Ljava/lang/Class;")
@native("wkheap/Signature", "primitive(C)Ljava/lang/Class;")
def primitive(machine: Machine, descriptor: int) -> int:
    assert chr(descriptor) in PRIMITIVE_NAMES
    return machine.mirror(machine.loader.load_type(chr(descriptor)))


@native(_CLASS, "enumValues()[Ljava/lang/Object;")
def enum_values(machine: Machine, this: int) -> int:
    java_class = machine.mirrored(this)
    values = java_class.methods.get(("values", f"()[{java_class.descriptor}"))
    if not values or not values.is_static or not java_class.file.flags & ACC_ENUM:
        return 0
    machine.initializer.initialize(java_class)
    return int(machine.call(values))


@native(_CLASS, "isInstance(Ljava/lang/Object;)Z")
def is_instance(machine: Machine, this: int, candidate: int) -> int:
    return int(bool(candidate) and machine.objects.class_of(candidate).is_subtype_of(machine.mirrored(this)))


@native(_CLASS, "isAssignableFrom(Ljava/lang/Class;)Z")
def is_assignable_from(machine: Machine, this: int, other: int) -> int:
    return int(machine.mirrored(machine.not_null(other)).is_subtype_of(machine.mirrored(this)))


@native(_CLASS, "isInterface()Z")
def is_interface(machine: Machine, this: int) -> int:
    return int(machine.mirrored(this).is_interface)


@native(_CLASS, "isArray()Z")
def is_array(machine: Machine, this: int) -> int:
    return int(machine.mirrored(this).component is not None)


@native(_CLASS, "isPrimitive()Z")
def is_primitive(machine: Machine, this: int) -> int:
    return int(machine.mirrored(this).is_primitive)


@native(_CLASS, "getSuperclass()Ljava/lang/Class;")
def get_superclass(machine: Machine, this: int) -> int:
    java_class = machine.mirrored(this)
    return machine.mirror(java_class.parent) if java_class.parent and not java_class.is_interface else 0


@native(_CLASS, "getInterfaces()[Ljava/lang/Class;")
def get_interfaces(machine: Machine, this: int) -> int:
    interfaces = machine.mirrored(this).interfaces
    return machine.new_array_of(machine.loader.load("[Ljava/lang/Class;"), interfaces, machine.mirror)


@native(_CLASS, "getComponentType()Ljava/lang/Class;")
def get_component_type(machine: Machine, this: int) -> int:
    component = machine.mirrored(this).component
    return machine.mirror(component) if component else 0


def _modifiers(java_class: JavaClass) -> int:
    file = java_class.file
    if java_class.component:
        return file.flags & ~_VISIBILITY | _modifiers(java_class.component) & _VISIBILITY
    flags = (file.nested_as[1] if file.nested_as else file.flags) & ~_ACC_SUPER
    return flags | ACC_SYNTHETIC if java_class.is_lambda else flags


@native(_CLASS, "getModifiers()I")
def get_modifiers(machine: Machine, this: int) -> int:
    return _modifiers(machine.mirrored(this))
