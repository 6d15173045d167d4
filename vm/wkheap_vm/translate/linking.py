"""All that a method's translation asks of the run. Asking loads classes, and gives names to what it finds.

The answers are plain values, so a later run that gives the same ones can use the same translation.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from wkheap_vm.classfile.descriptors import RANGES, kind_of, split_method, width_of
from wkheap_vm.classfile.model import ACC_ABSTRACT, ACC_INTERFACE, CallSite, Instruction, MemberRef, Refusal
from wkheap_vm.errors import InputError
from wkheap_vm.layout import WORD_BYTES
from wkheap_vm.runtime import access
from wkheap_vm.runtime.bootstraps import link_call_site
from wkheap_vm.runtime.classes import JavaClass, LinkError, Method
from wkheap_vm.runtime.latin1 import Latin1
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.translate import deferring
from wkheap_vm.translate.namespace import Namespace


@dataclass(frozen=True)
class Failure:
    error: str
    """The name of a `LinkError` or an `InputError`."""


@dataclass(frozen=True, slots=True)
class Callee:
    name: str
    """Of its function, or of its `Dispatch`. Object's constructor has none."""
    is_static: bool
    is_virtual: bool
    uninitialized: str
    result_letter: str


class Linker:
    """The names in its answers are globals. That is the only way for a class file's text to reach code."""

    def __init__(self, machine: Machine, method: Method) -> None:
        self._machine, self._loader, self._method = machine, machine.loader, method
        self._namespace = machine.part(Namespace)
        self._bind = self._namespace.bind

    def attempt(self, question: Callable[..., Any], operand: object) -> Any:
        try:
            return question(self, operand)
        except (LinkError, InputError) as error:
            return Failure(self._bind(error))

    def name_of(self, thing: object) -> str:
        return self._bind(thing)

    def max_frames(self) -> int:
        return self._machine.config.max_stack_frames

    def own_class(self) -> str:
        return self._bind(self._method.owner)

    def java_class(self, name: str) -> str:
        return self._bind(self._loader.load(name))

    def refused(self, refusal: Refusal) -> None:
        raise LinkError(*refusal)

    def _uninitialized(self, java_class: JavaClass) -> str:
        """The class's name, if the code must see to its initialisation."""
        # A static method runs only once its class and superclasses are initialised, or in their initialiser.
        implied = self._method.is_static and java_class in self._method.owner.lineage()
        return "" if implied or self._machine.initializer.is_settled(java_class) else self._bind(java_class)

    def static_field(self, reference: MemberRef) -> tuple[int, str]:
        field = self._loader.resolve_field(reference, is_static=True)
        return field.position, self._uninitialized(field.owner)

    def field(self, reference: MemberRef) -> tuple[str, bool]:
        """Its accessor, and whether that is a `PackedField`."""
        place = self._loader.resolve_field(reference, is_static=False).place
        accessor = self._namespace.accessor
        if place.is_packed:
            byte = place.offset_words * WORD_BYTES + place.first_bit // 8
            return accessor(access.PackedField, byte, *RANGES[reference.descriptor]), True
        is_long = width_of(kind_of(reference.descriptor)) == 2
        return accessor(access.LongField if is_long else access.WordField, place.offset_words), False

    def instantiated(self, name: str) -> str:
        java_class = self._loader.load(name)
        if java_class.file.flags & (ACC_ABSTRACT | ACC_INTERFACE):
            raise LinkError("InstantiationError", str(java_class))
        return self._uninitialized(java_class)

    def header_and_word(self, name: str) -> tuple[int, int]:
        java_class = self._loader.load(name)
        return java_class.header, java_class.word

    def literal(self, text: str) -> tuple[int, str]:
        return self._machine.roots.constant_slot(text), self._bind(text)

    def mirror(self, name: str) -> tuple[int, str]:
        java_class = self._loader.load(name)
        return self._machine.roots.constant_slot(java_class), self._bind(java_class)

    def instance_test(self, name: str) -> str:
        return self._bind(self._namespace.instance_test(self._loader.load(name)))

    def cast(self, name: str) -> str:
        return self._namespace.accessor(
            access.Cast, self._namespace.instance_test(self._loader.load(name)), name
        )

    def tell_booleans(self, _: None) -> None:
        self._namespace.elements.booleans_word = self._loader.load("[Z").word

    def tell_latin1(self, _: None) -> None:
        self._namespace.elements.latin1_word = self._loader.latin1_chars.word

    def latin1_class(self, _: None) -> str:
        return self._bind(self._loader.latin1_chars)

    def latin1_service(self, name: str) -> str:
        return self._bind(getattr(self._machine.part(Latin1), name))

    def _callee(self, method: Method, is_virtual: bool = False) -> Callee:
        uninitialized = self._uninitialized(method.owner) if method.is_static else ""
        if method.owner.parent is None and method.info.name == "<init>":
            name = ""
        else:
            name = self._namespace.dispatch(method) if is_virtual else self._namespace.function(method)
        result_letter = split_method(method.info.descriptor)[1][0]
        return Callee(name, method.is_static, is_virtual, uninitialized, result_letter)

    def invokestatic(self, reference: MemberRef) -> Callee:
        return self._callee(self._loader.resolve_method(reference, is_static=True))

    def invokevirtual(self, reference: MemberRef) -> Callee:
        method = self._loader.resolve_method(reference, is_static=False)
        return self._callee(method, is_virtual=method.can_be_overridden)

    def invokespecial(self, reference: MemberRef) -> Callee:
        loader, parent = self._loader, self._method.owner.parent
        method = loader.resolve_method(reference, is_static=False)
        # `super.m()` starts its search at the direct superclass, whichever superclass it names.
        if reference.name != "<init>" and parent and loader.load(reference.owner) in parent.lineage():
            method = loader.resolve_method(reference._replace(owner=parent.name), is_static=False)
        return self._callee(method)

    def invokedynamic(self, site: CallSite) -> Callee:
        return self._callee(link_call_site(self._loader, self._method.owner, site))

    def may_defer(self) -> bool:
        return deferring.may_wait(self._loader, self._method)

    def deferred(self, instruction: Instruction) -> Callee | None:
        """What to call in the instruction's place, if it must wait."""
        if not deferring.must_wait(self._loader, instruction):
            return None
        return self._callee(deferring.stand_in(self._method.owner, instruction))
