"""Choose a class's `main` method and call it, by the rules of Java 25 (JLS 12.1.4)."""

from typing import NamedTuple

from wkheap_vm.classfile.model import ACC_ABSTRACT
from wkheap_vm.errors import InputError
from wkheap_vm.runtime.classes import JavaClass, Method
from wkheap_vm.runtime.frames import holding
from wkheap_vm.runtime.machine import Machine

_WITH_ARGUMENTS = "([Ljava/lang/String;)V"


class Main(NamedTuple):
    owner: JavaClass
    """The class that was named, which may inherit the method."""

    method: Method
    constructor: Method | None
    """Only for an instance method."""


def find_main(owner: JavaClass, where: str) -> Main:
    """`where` begins the text of the `InputError` that a class without one gives."""
    name = f"{where}class {str(owner)!r}"
    found = (owner.find_method("main", descriptor) for descriptor in (_WITH_ARGUMENTS, "()V"))
    method = next((each for each in found if each and not each.is_private), None)
    if not method:
        raise InputError(f"{name} has no method static void main(String[]), nor another main to launch")
    if method.is_static:
        return Main(owner, method, None)
    if owner.file.flags & ACC_ABSTRACT:
        raise InputError(f"{name} is abstract, and its main method is not static")
    constructor = owner.find_method("<init>", "()V")
    if not constructor or constructor.is_private:
        raise InputError(
            f"{name} has a main method that is not static, and so needs a constructor that has no"
            " parameters and is not private"
        )
    return Main(owner, method, constructor)


@holding("instance", "strings")
def call_main(machine: Machine, main: Main, args: tuple[str, ...]) -> None:
    instance = strings = 0
    machine.initializer.initialize(main.owner)
    if main.constructor:
        instance = machine.objects.new_instance(main.owner)
        machine.call(main.constructor, instance)
    if main.method.info.descriptor == _WITH_ARGUMENTS:
        array_class = machine.loader.load("[Ljava/lang/String;")
        strings = machine.new_array_of(array_class, args, machine.objects.new_string)
    arguments = [each for each in (instance, strings) if each]
    instance = strings = 0  # From here on they live only as long as the program needs them.
    machine.call(main.method, *arguments)
