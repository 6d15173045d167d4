"""Copying and making arrays."""

from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.classes import LinkError
from wkheap_vm.runtime.copying import copy_array
from wkheap_vm.runtime.machine import Machine


@native("java/lang/System", "arraycopy(Ljava/lang/Object;ILjava/lang/Object;II)V")
def arraycopy(
    machine: Machine, source: int, source_start: int, target: int, target_start: int, count: int
) -> None:
    copy_array(machine, source, source_start, target, target_start, count)


@native("wkheap/Native", "newArray(Ljava/lang/Class;I)Ljava/lang/Object;")
def new_array(machine: Machine, component: int, length: int) -> int:
    descriptor = machine.mirrored(machine.not_null(component)).descriptor
    if length < 0:
        machine.throw("NegativeArraySizeException", str(length))
    try:
        array_class = machine.loader.load("[" + descriptor)
    except LinkError:
        machine.throw("IllegalArgumentException")
    return machine.objects.new_array(array_class, length)
