"""Where a class stands: among its outer and inner classes, its nest, its permitted subclasses and its jar."""

from wkheap_vm.classfile import attributes
from wkheap_vm.classfile.descriptors import descriptor_of
from wkheap_vm.classfile.manifest import main_attributes
from wkheap_vm.natives.reflection.access import nest_host
from wkheap_vm.natives.reflection.members import (
    CLASS,
    Member,
    Members,
    load_type,
    mirror_of,
    new_classes,
    parsed,
)
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.classes import JavaClass
from wkheap_vm.runtime.machine import Machine


def _inner_classes(machine: Machine, java_class: JavaClass) -> list[attributes.InnerClass]:
    return parsed(machine, attributes.inner_classes, java_class.file.attributes) or []


@native(CLASS, f"getDeclaringClass()L{CLASS};")
def declaring_class(machine: Machine, this: int) -> int:
    java_class = machine.mirrored(this)
    outers = (outer for name, outer in _inner_classes(machine, java_class) if name == java_class.name)
    return mirror_of(machine, descriptor_of(outer)) if (outer := next(outers, None)) else 0


@native(CLASS, f"getDeclaredClasses()[L{CLASS};")
def declared_classes(machine: Machine, this: int) -> int:
    java_class = machine.mirrored(this)
    names = (name for name, outer in _inner_classes(machine, java_class) if outer == java_class.name)
    return new_classes(machine, list(map(descriptor_of, names)))


@native(CLASS, f"localHost()L{CLASS};")
def local_host(machine: Machine, this: int) -> int:
    found = parsed(machine, attributes.enclosure, machine.mirrored(this).file.attributes)
    return mirror_of(machine, descriptor_of(found.class_name)) if found else 0


@native(CLASS, "enclosingExecutable()Ljava/lang/Object;")
def enclosing_executable(machine: Machine, this: int) -> int:
    found = parsed(machine, attributes.enclosure, machine.mirrored(this).file.attributes)
    if not found or not found.method or found.method[0] == "<clinit>":
        return 0
    method = load_type(machine, descriptor_of(found.class_name)).methods.get(found.method)
    if not method:
        machine.throw("InternalError", "Enclosing method not found")
    return machine.part(Members).new_object(Member.of(method))


@native(CLASS, f"getNestHost()L{CLASS};")
def get_nest_host(machine: Machine, this: int) -> int:
    return machine.mirror(nest_host(machine, machine.mirrored(this)))


@native(CLASS, f"getNestMembers()[L{CLASS};")
def nest_members(machine: Machine, this: int) -> int:
    host = nest_host(machine, machine.mirrored(this))
    return new_classes(machine, [host.descriptor, *map(descriptor_of, sorted(host.file.nest_members))])


@native(CLASS, f"getPermittedSubclasses()[L{CLASS};")
def permitted_subclasses(machine: Machine, this: int) -> int:
    names = parsed(machine, attributes.permitted_subclasses, machine.mirrored(this).file.attributes)
    return 0 if names is None else new_classes(machine, list(map(descriptor_of, names)))


@native(CLASS, "isHidden()Z")
def is_hidden(machine: Machine, this: int) -> int:
    return int(machine.mirrored(this).is_lambda)


@native("java/lang/Package", f"manifestValue(L{CLASS};Ljava/lang/String;)Ljava/lang/String;")
def manifest_value(machine: Machine, mirror: int, key: int) -> int:
    java_class, class_path = machine.mirrored(mirror), machine.loader.class_path
    holders = [] if java_class.file.is_library else class_path.holders_of(f"{java_class.name}.class")
    jar = class_path.jar_of(holders[0]) if holders else None
    value = main_attributes(jar.read_manifest()).get(machine.objects.text(key)) if jar else None
    return 0 if value is None else machine.objects.new_string(value)


@native("java/lang/Package", f"loadedMember(Ljava/lang/String;)L{CLASS};")
def loaded_member(machine: Machine, name: int) -> int:
    package = machine.objects.text(machine.not_null(name)).replace(".", "/")
    classes = (each for each in machine.loader.by_address.values() if each.parent and not each.component)
    found = next((each for each in classes if each.package[0] == package), None)
    return machine.mirror(found) if found else 0


@native("java/lang/Package", f"loadedMembers()[L{CLASS};")
def loaded_members(machine: Machine) -> int:
    classes = (each for each in machine.loader.by_address.values() if each.parent and not each.component)
    shown = (each for each in classes if not each.file.made_for and not each.name.startswith("wkheap/"))
    members = {each.name.rpartition("/")[0]: each for each in shown}
    return machine.new_array_of(machine.loader.load(f"[L{CLASS};"), list(members.values()), machine.mirror)
