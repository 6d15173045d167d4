"""Write the class of a proxy, whose methods are ordinary bytecode that calls `Proxy.dispatch`."""

import itertools
from collections.abc import Sequence

from wkheap_vm.classfile import assembling, attributes
from wkheap_vm.classfile.assembling import Code, loads, use
from wkheap_vm.classfile.bytecode import constant
from wkheap_vm.classfile.descriptors import BOXES, PRIMITIVE_NAMES, class_name_of
from wkheap_vm.classfile.model import ACC_FINAL, ACC_PUBLIC, ACC_STATIC, ClassFile, Instruction
from wkheap_vm.natives.reflection.finding import public
from wkheap_vm.natives.reflection.members import (
    CLASS,
    METHOD,
    PACKAGE,
    Member,
    Members,
    elements,
    load_type,
    parsed,
)
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.bootstraps.writing import array_of
from wkheap_vm.runtime.classes import JavaClass, LinkError, Method
from wkheap_vm.runtime.frames import holding
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.verifier.access import is_exported

_PROXY = PACKAGE + "Proxy"
_HANDLER = f"L{PACKAGE}InvocationHandler;"
_OBJECT = "Ljava/lang/Object;"
_ILLEGAL = "IllegalArgumentException"


def _forward(member: Member, number: int) -> Code:
    this, *arguments = loads([_OBJECT, *member.parameters])
    given = [([load], type_) for load, type_ in zip(arguments, member.parameters, strict=True)]
    code = [this, constant("I", number), *(array_of(given) if given else [constant("A", 0)])]
    code.append(use("invokespecial", _PROXY, "dispatch", f"(I[{_OBJECT}){_OBJECT}"))
    if member.type == "V":
        return [*code, Instruction("shuffle", operand="pop")]
    box = BOXES.get(member.type)
    code.append(Instruction("checkcast", "A", "A", box or class_name_of(member.type)))
    if box:
        code.append(use("invokevirtual", box, f"{PRIMITIVE_NAMES[member.type]}Value", f"(){member.type}"))
    return code


class Proxies:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._classes: dict[tuple[JavaClass, ...], JavaClass] = {}
        self._numbers = itertools.count()

    def class_for(self, interfaces: tuple[JavaClass, ...]) -> JavaClass:
        if interfaces not in self._classes:
            self._classes[interfaces] = self._define(interfaces)
        return self._classes[interfaces]

    @holding("handler", "proxy")
    def new(self, interfaces: tuple[JavaClass, ...], handler: int) -> int:
        machine, java_class = self._machine, self.class_for(interfaces)
        machine.initializer.initialize(java_class)
        proxy = machine.objects.new_instance(java_class)
        machine.objects.set_word(proxy, machine.offset_of("reflect/Proxy", "h", _HANDLER), handler)
        return proxy

    def _methods(self, interfaces: Sequence[JavaClass]) -> list[Member]:
        """Of those that are alike, the handler is given the first."""
        machine = self._machine
        own = (
            each
            for each in public(machine, machine.library_class("Object"), METHOD)
            if each.method.can_be_overridden
        )
        found: dict[tuple[str, str], Member] = {}
        results: dict[tuple[str, tuple[str, ...]], set[str]] = {}
        for each in (
            *own,
            *(each for interface in interfaces for each in public(machine, interface, METHOD)),
        ):
            if not each.info.flags & ACC_STATIC:
                found.setdefault(each.key, each)
                results.setdefault((each.info.name, each.parameters), set()).add(each.type)
        for (name, _), descriptors in results.items():
            types = [load_type(machine, each) for each in sorted(descriptors)] if len(descriptors) > 1 else []
            if types and not any(all(map(one.is_subtype_of, types)) for one in types):
                machine.throw(_ILLEGAL, f"methods with same signature {name} but incompatible return types")
        return list(found.values())

    def _define(self, interfaces: Sequence[JavaClass]) -> JavaClass:
        machine, loader = self._machine, self._machine.loader
        hidden = [each for each in interfaces if not each.file.flags & ACC_PUBLIC]
        if len({each.package for each in hidden}) > 1:
            machine.throw(_ILLEGAL, "cannot have non-public interfaces in different packages")
        members = self._methods(interfaces)
        package = hidden[0].package[0] if hidden else "jdk/proxy1"
        names = (f"{package}/$Proxy{number}".lstrip("/") for number in self._numbers)
        file = ClassFile(
            name=next(filter(loader.hierarchy.is_new, names)),
            flags=ACC_FINAL if hidden else ACC_FINAL | ACC_PUBLIC,
            super_name=_PROXY,
            interface_names=[each.name for each in interfaces],
        )
        try:
            proxy = loader.define_hidden(file, hidden[0] if hidden else loader.load(_PROXY))
        except LinkError as error:
            machine.fail(error)
        # The methods are not in the file, where the verifier would deny them what only a proxy may use.
        start = [*loads([_OBJECT, _HANDLER]), use("invokespecial", _PROXY, "<init>", f"({_HANDLER})V")]
        methods = [assembling.method(ACC_PUBLIC, "<init>", f"({_HANDLER})V", start)]
        for each in members:
            code = _forward(each, machine.part(Members).number_of(each))
            methods.append(assembling.method(ACC_PUBLIC | ACC_FINAL, *each.key, code))
        proxy.methods |= {(info.name, info.descriptor): Method(proxy, info) for info in methods}
        return proxy


def _interfaces(machine: Machine, array: int) -> tuple[JavaClass, ...]:
    found = tuple(
        machine.mirrored(machine.not_null(each)) for each in elements(machine, machine.not_null(array))
    )
    for position, each in enumerate(found):
        if not each.is_interface:
            machine.throw(_ILLEGAL, f"{each} is not an interface")
        if each in found[:position]:
            machine.throw(_ILLEGAL, f"repeated interface: {each}")
        if parsed(machine, attributes.permitted_subclasses, each.file.attributes) is not None:
            machine.throw(_ILLEGAL, f"{each} is a sealed interface")
        if each.file.is_library and not is_exported(each.file):
            machine.throw(_ILLEGAL, f"{each} is not exported")
    return found


@native(_PROXY, f"classFor([L{CLASS};)L{CLASS};")
def class_for(machine: Machine, array: int) -> int:
    return machine.mirror(machine.part(Proxies).class_for(_interfaces(machine, array)))


@native(_PROXY, f"make([L{CLASS};{_OBJECT}){_OBJECT}")
def make(machine: Machine, array: int, handler: int) -> int:
    return machine.part(Proxies).new(_interfaces(machine, array), handler)


@native(_PROXY, f"isProxyClass(L{CLASS};)Z")
def is_proxy_class(machine: Machine, mirror: int) -> int:
    return int(machine.mirrored(machine.not_null(mirror)).is_proxy)
