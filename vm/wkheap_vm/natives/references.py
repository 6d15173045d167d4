"""Weak, soft and phantom references, and their queues."""

from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.machine import Machine

_REFERENCE = "java/lang/ref/Reference"
_QUEUE = "java/lang/ref/ReferenceQueue"


@native("wkheap/Native", "weakCreate(Ljava/lang/Object;Ljava/lang/Object;)I")
def weak_create(machine: Machine, holder: int, referent: int) -> int:
    return machine.roots.add_weak(holder, referent) if referent else 0


@native("wkheap/Native", "weakGet(I)Ljava/lang/Object;")
def weak_get(machine: Machine, handle: int) -> int:
    return machine.roots.weak.get(handle, (0, 0))[1]


@native("java/util/WeakHashMap", "losses()I")
def weak_losses(machine: Machine) -> int:
    return machine.roots.weak_losses


@native(_REFERENCE, "soften(I)V")
def soften(machine: Machine, handle: int) -> None:
    holder, referent = machine.roots.weak.get(handle, (0, 0))
    if referent != holder:
        machine.roots.soft[handle] = referent


@native(_REFERENCE, "register(II)V")
def register(machine: Machine, handle: int, queue: int) -> None:
    machine.roots.queues.registered[handle] = queue


@native(_REFERENCE, "release(I)V")
def release(machine: Machine, handle: int) -> None:
    """As its own referent, a reference is never cleared by a collection, and so is never put on its queue."""
    roots = machine.roots
    roots.soft.pop(handle, None)
    if handle in roots.queues.registered:
        roots.weak[handle] = roots.weak[handle][0], roots.weak[handle][0]


@native(_REFERENCE, "append(I)Z")
def append(machine: Machine, this: int, handle: int) -> int:
    return int(machine.roots.queues.enqueue(handle, this))


@native(_REFERENCE, "isEnqueued()Z")
def is_enqueued(machine: Machine, this: int) -> int:
    return int(this in machine.roots.queues.roots())


@native(_QUEUE, f"take(I)L{_REFERENCE};")
def take(machine: Machine, queue: int) -> int:
    references = machine.roots.queues.contents.get(queue)
    return references.pop() if references else 0


@native(_QUEUE, "await(IJ)V")
def wait(machine: Machine, this: int, queue: int, timeout_ms: int) -> None:
    if not machine.scheduler.current.interrupted and not machine.roots.queues.contents.get(queue):
        machine.roots.queues.wait(queue, timeout_ms or None)
    if machine.scheduler.take_interrupt():
        machine.throw("InterruptedException")
