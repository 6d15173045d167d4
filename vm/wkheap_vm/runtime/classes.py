"""Linked classes and their members: the metadata, which lives outside the simulated heap."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from wkheap_vm import layout
from wkheap_vm.classfile.descriptors import PRIMITIVE_NAMES, descriptor_of, kind_of, split_method, width_of
from wkheap_vm.classfile.model import (
    ACC_ABSTRACT,
    ACC_FINAL,
    ACC_PRIVATE,
    ACC_PROTECTED,
    ACC_PUBLIC,
    ACC_STATIC,
    ClassFile,
    MemberRef,
    MethodInfo,
)

Function = Callable[..., Any]
"""A translated or native method. It takes the depth of its frame, then the Java arguments."""

_ELEMENT_BYTES = {"Z": 1, "B": 1, "C": 2, "S": 2, "J": 8, "D": 8}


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
    is_static: bool
    position: int
    """The word offset in an instance, or the index among all static variables."""


class Method:
    def __init__(self, owner: JavaClass, info: MethodInfo) -> None:
        self.owner = owner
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

    def overrides(self, other: Method) -> bool:
        """Whether this directly overrides a method of the same name and descriptor in a supertype."""
        visible = other.info.flags & (ACC_PUBLIC | ACC_PROTECTED) or self.owner.package == other.owner.package
        return bool(visible) and not self.is_private and not self.is_static


class JavaClass:
    """A class, an interface, an array class or a primitive type."""

    def __init__(
        self,
        file: ClassFile,
        word: int,
        parent: JavaClass | None,
        interfaces: Sequence[JavaClass],
        add_static: Callable[[str], int],
    ) -> None:
        self.file = file
        self.name = file.name
        self.package = file.package
        self.word = word
        self.parent = parent
        self.interfaces = interfaces
        self.is_interface = file.is_interface
        self.methods = {(info.name, info.descriptor): Method(self, info) for info in file.methods}

        self.describe_as(descriptor_of(file.name))
        self.component: JavaClass | None = None
        self.is_hidden = False
        """Made by the VM for an `invokedynamic`, and left out of stack traces."""

        self.ready = False
        """Initialised. Translated code reads this attribute."""

        # Ordered as the JVM initialises interfaces: each after the ones that it extends.
        self.supertypes: dict[JavaClass, None] = {}
        for direct in ([parent] if parent else []) + list(interfaces):
            self.supertypes |= direct.supertypes
        self.supertypes[self] = None

        self.size_words: int = parent.size_words if parent else layout.HEADER_WORDS
        self.reference_offsets: list[int] = list(parent.reference_offsets) if parent else []
        self.fields: dict[tuple[str, str], Field] = {}
        for info in file.fields:
            kind, is_static = kind_of(info.descriptor), bool(info.flags & ACC_STATIC)
            position = add_static(kind) if is_static else self._add_instance_field(kind)
            self.fields[info.name, info.descriptor] = Field(self, is_static, position)

    def describe_as(self, descriptor: str) -> None:
        self.descriptor = descriptor
        self.is_primitive = descriptor in PRIMITIVE_NAMES
        self.element_bytes = _ELEMENT_BYTES.get(descriptor, layout.WORD_BYTES)
        """The size of a value of this type in an array."""

    def _add_instance_field(self, kind: str) -> int:
        offset = self.size_words
        self.size_words += width_of(kind)
        if kind == "A":
            self.reference_offsets.append(offset)
        return offset

    def __str__(self) -> str:
        return self.name.replace("/", ".")

    @property
    def header(self) -> int:
        return layout.header(layout.Kind.INSTANCE, self.size_words)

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

    def find_method(self, name: str, descriptor: str) -> Method | None:
        """Resolve a method (JVMS 5.4.3.3 and 5.4.3.4)."""
        key = name, descriptor
        if name == "<init>":
            return self.methods.get(key)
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
