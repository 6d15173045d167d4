"""Identity, cloning, interning and weak references."""

from wkheap_vm import layout
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.machine import Machine

_OBJECT = "java/lang/Object"


@native(_OBJECT, "getClass()Ljava/lang/Class;")
def get_class(machine: Machine, this: int) -> int:
    return machine.mirror(machine.objects.class_of(this))


@native(_OBJECT, "hashCode()I")
@native("java/lang/System", "identityHashCode(Ljava/lang/Object;)I")
def identity_hash(machine: Machine, this: int) -> int:
    """Hashes come from a sequence, not from addresses, so that every memory gives the same ones."""
    if not this:
        return 0
    while not (hash_code := machine.objects.word(this, layout.HASH_OFFSET)):
        machine.last_hash = machine.last_hash * 1103515245 + 12345 & 0x7FFF_FFFF
        machine.objects.set_word(this, layout.HASH_OFFSET, machine.last_hash)
    return hash_code


@native(_OBJECT, "clone()Ljava/lang/Object;")
def clone(machine: Machine, this: int) -> int:
    objects = machine.objects
    java_class = objects.class_of(this)
    if not java_class.is_subtype_of(machine.library_class("Cloneable")):
        machine.throw("CloneNotSupportedException", str(java_class))
    size_words = objects.size_words(this)
    copy = (
        objects.new_array(java_class, objects.length(this))
        if java_class.component
        else objects.new_instance(java_class)
    )
    objects.set_words(copy, layout.HEADER_WORDS, objects.copied_words(this, layout.HEADER_WORDS, size_words))
    return copy


@native("java/lang/String", "intern()Ljava/lang/String;")
def intern(machine: Machine, this: int) -> int:
    return machine.roots.interned.setdefault(machine.objects.text(this), this)


@native("wkheap/Native", "weakCreate(Ljava/lang/Object;Ljava/lang/Object;)I")
def weak_create(machine: Machine, holder: int, referent: int) -> int:
    return machine.roots.add_weak(holder, referent) if referent else 0


@native("wkheap/Native", "weakGet(I)Ljava/lang/Object;")
def weak_get(machine: Machine, handle: int) -> int:
    return machine.roots.weak.get(handle, (0, 0))[1]


@native("java/util/WeakHashMap", "losses()I")
def weak_losses(machine: Machine) -> int:
    return machine.roots.weak_losses


@native("java/lang/ref/Reference", "setSoft(IZ)V")
def set_soft(machine: Machine, handle: int, is_soft: int) -> None:
    if is_soft and handle in machine.roots.weak:
        machine.roots.soft[handle] = machine.roots.weak[handle][1]
    else:
        machine.roots.soft.pop(handle, None)
