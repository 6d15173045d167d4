"""Linked classes and their members: the metadata, which lives outside the simulated heap."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Protocol

from wkheap_vm.classfile.descriptors import PRIMITIVE_NAMES, descriptor_of, kind_of, split_method
from wkheap_vm.classfile.model import (
    ACC_ABSTRACT,
    ACC_FINAL,
    ACC_NATIVE,
    ACC_PRIVATE,
    ACC_PROTECTED,
    ACC_PUBLIC,
    ACC_STATIC,
    ClassFile,
    MemberRef,
    MethodInfo,
)
from wkheap_vm.layout import WORD_BYTES, Form, Kind, Layout, header
from wkheap_vm.layout.fields import VALUE_BYTES, Fields, Place

Function = Callable[..., Any]
"""A translated or native method. It takes the depth of its frame, then the Java arguments."""

_HANDLES = "java/lang/invoke/MethodHandle", "java/lang/invoke/VarHandle"
_ANY_ARGUMENTS = "([Ljava/lang/Object;)"


class LinkError(Exception):
    """Linking failed. The program sees an instance of `error_class` when it reaches the failed use."""

    def __init__(
        self, error_class: str, message: str, missing: str | MemberRef | None = None, unsupported: str = ""
    ) -> None:
        super().__init__(message)
        self.error_class = error_class
        self.missing = missing
        """The class, by its internal name, or the member that was not found."""
        self.unsupported = unsupported
        """What the JVM does and this VM does not."""


@dataclass(frozen=True)
class Field:
    owner: JavaClass
    flags: int
    position: int
    """The word offset in an instance, or the index among all static variables."""
    place: Place = Place(0, WORD_BYTES)  # noqa: RUF009 - It is a tuple.
    """Of an instance's field, to the byte."""

    @property
    def is_static(self) -> bool:
        return bool(self.flags & ACC_STATIC)


class Registry(Protocol):
    """What a class needs of its loader."""

    layout: Layout

    def add_static(self, kind: str) -> int: ...

    def give_word(self, java_class: JavaClass) -> int: ...


class Method:
    def __init__(self, owner: JavaClass, info: MethodInfo, is_late: bool = False) -> None:
        self.owner = owner
        self.is_late = is_late
        """Whether it is not in its owner's file, but came with the JDK. See `borrowing`."""

        self.info = info
        self.key = info.name, info.descriptor
        self.is_static = bool(info.flags & ACC_STATIC) or info.name == "<clinit>"
        self.is_private = bool(info.flags & ACC_PRIVATE)
        self.is_abstract = bool(info.flags & ACC_ABSTRACT)

    def __str__(self) -> str:
        return str(MemberRef(self.owner.name, *self.key))

    @property
    def parameter_kinds(self) -> str:
        """With the receiver, if there is one."""
        parameters, _ = split_method(self.info.descriptor)
        return ("" if self.is_static else "A") + "".join(map(kind_of, parameters))

    @property
    def can_be_overridden(self) -> bool:
        return not (self.is_private or (self.info.flags | self.owner.file.flags) & ACC_FINAL)

    @property
    def is_polymorphic(self) -> bool:
        """Whether it takes whatever descriptor its caller gives (JVMS 2.9.3)."""
        return self.owner.is_polymorphic(self.info.name)

    def overrides(self, other: Method) -> bool:
        """Whether this directly overrides a method of the same name and descriptor in a supertype."""
        visible = other.info.flags & (ACC_PUBLIC | ACC_PROTECTED) or self.owner.package == other.owner.package
        return bool(visible) and not self.is_private and not self.is_static


class JavaClass:
    """A class, an interface, an array class or a primitive type."""

    def __init__(
        self,
        file: ClassFile,
        address: int,
        parent: JavaClass | None,
        interfaces: Sequence[JavaClass],
        registry: Registry,
    ) -> None:
        self.file = file
        self.name = file.name
        self.package = file.package
        self.address = address
        """Of its metadata."""
        self._registry = registry
        self.parent = parent
        self.interfaces = interfaces
        self.is_interface = file.is_interface
        self.methods = {(info.name, info.descriptor): Method(self, info) for info in file.methods}

        self.describe_as(descriptor_of(file.name))
        self.component: JavaClass | None = None
        self.is_hidden = False
        """Made by the VM, for an `invokedynamic` or as a proxy class."""

        self.constants: dict[object, Method] = {}
        """What gives each of its method types, method handles and dynamic constants."""

        self.ready = False
        """Initialised. Translated code reads this attribute."""

        # Ordered as the JVM initialises interfaces: each after the ones that it extends.
        self.supertypes: dict[JavaClass, None] = {}
        for direct in ([parent] if parent else []) + list(interfaces):
            self.supertypes |= direct.supertypes
        self.supertypes[self] = None

        own = [info for info in file.fields if not info.flags & ACC_STATIC]
        inherited = parent.instance_fields if parent else Fields.none(registry.layout)
        self.instance_fields: Fields = inherited.extended([info.descriptor for info in own])
        self.size_words = self.instance_fields.size_words
        self.fields: dict[tuple[str, str], Field] = {}
        places = iter(self.instance_fields.places)
        for info in file.fields:
            if info.flags & ACC_STATIC:
                field = Field(self, info.flags, registry.add_static(kind_of(info.descriptor)))
            else:
                field = Field(self, info.flags, (place := next(places)).offset_words, place)
            self.fields[info.name, info.descriptor] = field

    def describe_as(self, descriptor: str) -> None:
        self.descriptor = descriptor
        self.is_primitive = descriptor in PRIMITIVE_NAMES
        self.element_bytes = VALUE_BYTES.get(descriptor, WORD_BYTES)
        """The size of a value of this type in an array."""

    def __str__(self) -> str:
        return self.name.replace("/", ".")

    @property
    def element(self) -> JavaClass:
        """What an array holds in the end, or else the class itself."""
        return self.component.element if self.component else self

    @property
    def is_proxy(self) -> bool:
        return self.is_hidden and self.file.super_name == "java/lang/reflect/Proxy"

    @property
    def is_lambda(self) -> bool:
        return self.is_hidden and not self.is_proxy

    @cached_property
    def word(self) -> int:
        """Its objects' class word. Raises `InputError` if the layout has none left."""
        return self._registry.give_word(self)

    @cached_property
    def form(self) -> Form:
        if not (component := self.component):
            return Form(Kind.INSTANCE, self.size_words, 0, self.instance_fields.reference_offsets)
        kind = Kind.PRIMITIVE_ARRAY if component.is_primitive else Kind.REFERENCE_ARRAY
        return Form(kind, 0, component.element_bytes, (self._registry.layout.array_header_words,))

    @property
    def header(self) -> int:
        return header(Kind.INSTANCE, self.size_words)

    def lineage(self) -> Iterator[JavaClass]:
        """This class, then its superclasses."""
        current: JavaClass | None = self
        while current:
            yield current
            current = current.parent

    def is_subtype_of(self, other: JavaClass) -> bool:
        if self.component and other.component:
            return self.component.is_subtype_of(other.component)
        return other in self.supertypes

    def find_field(self, name: str, descriptor: str) -> Field | None:
        """Resolve a field (JVMS 5.4.3.2)."""
        for owner in self.lineage():
            inherited = owner.parent.supertypes if owner.parent else {}
            for holder in reversed(owner.supertypes):
                if holder not in inherited and (field := holder.fields.get((name, descriptor))):
                    return field
        return None

    @cached_property
    def _polymorphic(self) -> dict[str, MethodInfo]:
        return {
            info.name: info
            for info in self.file.methods
            if info.flags & ACC_NATIVE and info.descriptor.startswith(_ANY_ARGUMENTS)
        }

    def is_polymorphic(self, method_name: str) -> bool:
        return self.name in _HANDLES and self.file.is_library and method_name in self._polymorphic

    def find_method(self, name: str, descriptor: str) -> Method | None:
        """Resolve a method (JVMS 5.4.3.3 and 5.4.3.4)."""
        key = name, descriptor
        if name == "<init>":
            return self.methods.get(key)
        if self.is_polymorphic(name):
            return Method(self, replace(self._polymorphic[name], descriptor=descriptor))
        for owner in self.lineage():
            if method := owner.methods.get(key):
                return method
        return min(self._from_interfaces(key), key=lambda method: method.is_abstract, default=None)

    def select_method(self, resolved: Method) -> Method:
        """The method that a virtual call runs on an instance of this class (JVMS 5.4.6)."""
        if not self.is_subtype_of(resolved.owner):
            raise LinkError(
                "IncompatibleClassChangeError", f"class {self} does not implement {resolved.owner}"
            )
        # Overriding is transitive, so a public override opens a package-private method to other packages.
        overriders = [resolved]
        for owner in reversed(list(self.lineage())):
            method = owner.methods.get(resolved.key)
            below = resolved.owner.is_interface or resolved.owner in owner.supertypes
            if method and below and any(method.overrides(earlier) for earlier in overriders):
                overriders.append(method)
        if not overriders[-1].owner.is_interface:
            return overriders[-1]
        defaults = [method for method in self._from_interfaces(resolved.key) if not method.is_abstract]
        if len(defaults) > 1:
            raise LinkError(
                "IncompatibleClassChangeError", f"{self} inherits conflicting defaults for {resolved}"
            )
        if not defaults:
            raise LinkError("AbstractMethodError", f"class {self} does not implement {resolved}")
        return defaults[0]

    def _from_interfaces(self, key: tuple[str, str]) -> list[Method]:
        """The maximally specific interface methods."""
        declared = (owner.methods.get(key) for owner in self.supertypes if owner.is_interface)
        found = [method for method in declared if method and not method.is_private and not method.is_static]
        return [
            method
            for method in found
            if not any(other is not method and method.owner in other.owner.supertypes for other in found)
        ]
