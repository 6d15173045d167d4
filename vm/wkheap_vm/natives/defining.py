"""`ClassLoader.defineClass`. A class made from bytes is the program's, and is verified like its others."""

from wkheap_vm.classfile.reader import read_class
from wkheap_vm.errors import InputError
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.classes import LinkError
from wkheap_vm.runtime.gaps import FOUND_ON_DEMAND
from wkheap_vm.runtime.machine import Machine


@native("java/lang/DefinedClasses", "make(Ljava/lang/String;[BII)Ljava/lang/Class;")
def make(machine: Machine, name: int, array: int, offset: int, length: int) -> int:
    try:
        file = read_class(
            machine.objects.array_bytes(array, offset, length), "a class that the program defines"
        )
    except InputError as error:
        machine.throw("ClassFormatError", str(error))
    if name and (given := machine.objects.text(name)) != file.name.replace("/", "."):
        machine.throw("NoClassDefFoundError", f"{given} (wrong name: {file.name})")
    if file.name.startswith(("java/", "[")):
        machine.throw("SecurityException", f"Prohibited class name: {file.name}")
    try:
        defined = machine.loader.define_given(file)
    except LinkError as error:
        if error.missing:
            machine.gaps.note(FOUND_ON_DEMAND)
        machine.fail(error)
    return machine.mirror(defined) if defined else 0


@native("java/lang/Class", "isDefined()Z")
def is_defined(machine: Machine, this: int) -> int:
    return int(machine.mirrored(this).name in machine.loader.given)
