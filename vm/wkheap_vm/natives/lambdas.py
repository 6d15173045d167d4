"""The classes of the lambdas that a program makes by calling `LambdaMetafactory`."""

from wkheap_vm.natives.reflection.members import CLASS, elements
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.bootstraps.handles import HANDLE
from wkheap_vm.runtime.bootstraps.lambdas import handle_lambda
from wkheap_vm.runtime.bootstraps.writing import OBJECT, STRING
from wkheap_vm.runtime.classes import LinkError
from wkheap_vm.runtime.machine import Machine

_OWNER = "java/lang/invoke/LambdaMetafactory"


@native(_OWNER, f"define(L{CLASS};[L{CLASS};{STRING * 3})L{CLASS};")
def define(machine: Machine, host: int, interfaces: int, name: int, descriptors: int, actual: int) -> int:
    text, loader, user = machine.objects.text, machine.loader, machine.mirrored(host)
    names = [machine.mirrored(each).name for each in elements(machine, interfaces)]
    file = handle_lambda(
        loader.hidden_name(user), names, text(name), text(descriptors).split("."), text(actual)
    )
    try:
        return machine.mirror(loader.define_hidden(file, user))
    except LinkError as error:
        machine.fail(error)


@native(_OWNER, f"make(L{CLASS};L{HANDLE};){OBJECT}")
def make(machine: Machine, mirror: int, target: int) -> int:
    java_class = machine.mirrored(mirror)
    machine.initializer.initialize(java_class)
    made = machine.objects.new_instance(java_class)
    machine.objects.set_word(made, java_class.fields["target", f"L{HANDLE};"].position, target)
    return made
