"""Identity, cloning and interning."""

from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.hashes import Hashes
from wkheap_vm.runtime.machine import Machine

_OBJECT = "java/lang/Object"


@native(_OBJECT, "getClass()Ljava/lang/Class;")
def get_class(machine: Machine, this: int) -> int:
    return machine.mirror(machine.objects.class_of(this))


@native(_OBJECT, "hashCode()I")
@native("java/lang/System", "identityHashCode(Ljava/lang/Object;)I")
def identity_hash(machine: Machine, this: int) -> int:
    return this and machine.part(Hashes).of(this)


@native(_OBJECT, "clone()Ljava/lang/Object;")
def clone(machine: Machine, this: int) -> int:
    objects = machine.objects
    java_class = objects.class_of(this)
    if not java_class.is_subtype_of(machine.library_class("Cloneable")):
        machine.throw("CloneNotSupportedException", str(java_class))
    layout, component = objects.layout, java_class.component
    first = layout.header_words
    size_words = java_class.instance_fields.end_words if layout.is_compact else objects.size_words(this)
    length = objects.length(this) if component else 0
    if component and layout.is_compact:
        first, size_words = layout.array_header_words, layout.array_words(length, component.element_bytes)
    copy = objects.new_array(java_class, length) if component else objects.new_instance(java_class)
    objects.set_words(copy, first, objects.copied_words(this, first, size_words))
    return copy


@native("java/lang/String", "intern()Ljava/lang/String;")
def intern(machine: Machine, this: int) -> int:
    return machine.roots.interned.setdefault(machine.objects.text(this), this)
