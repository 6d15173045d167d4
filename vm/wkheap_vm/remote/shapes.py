"""Which classes may travel, and what each word of their objects may hold."""

import zlib
from typing import NamedTuple

from wkheap_vm.classfile.descriptors import RANGES, kind_of
from wkheap_vm.classfile.model import ACC_ABSTRACT, ACC_INTERFACE, ACC_STATIC
from wkheap_vm.errors import InputError
from wkheap_vm.remote.format import ClassEntry, PackError
from wkheap_vm.runtime.classes import JavaClass, LinkError
from wkheap_vm.runtime.loader import Loader

STRING = "java/lang/String"

_PORTABLE = "wkheap/remote/Portable"
_ACC_TRANSIENT = 0x0080
_BOXES = ("Boolean", "Byte", "Character", "Short", "Integer", "Long", "Float", "Double")
_LIBRARY = {STRING, *(f"java/lang/{box}" for box in _BOXES), "java/util/Vector", "java/util/ArrayList"}
"""No native trusts a field of these but a string's characters, which the checker sees to."""

_RANGES = {letter: range(low, high + 1) for letter, (low, high) in RANGES.items() if letter in "ZBCS"}
_NAME_CHARACTERS_SHOWN = 100


class Shape(NamedTuple):
    """A class as a pack sees it. Each table is by word offset, and empty for an array."""

    java_class: JavaClass
    fingerprint: int
    references: dict[int, str]
    """The descriptors of the references that travel."""

    ranges: dict[int, range]
    """Translated code relies on a field narrower than an `int` being in range."""

    blanks: list[int]
    """Words that travel as zeros: transient fields, and a string's cached hash."""


def shape_of(java_class: JavaClass) -> Shape:
    """Raises `PackError` unless the class's objects may travel."""
    if not java_class.component:
        _check_portable(java_class)
    references: dict[int, str] = {}
    ranges: dict[int, range] = {}
    blanks: list[int] = []
    described = []
    for owner in reversed(list(java_class.lineage())):
        for info in owner.file.fields:
            if info.flags & ACC_STATIC:
                continue
            offset, kind = owner.fields[info.name, info.descriptor].position, kind_of(info.descriptor)
            is_blank = bool(info.flags & _ACC_TRANSIENT) or (owner.name, info.name) == (STRING, "hash")
            described.append(f"{offset} {'-' if is_blank else info.name} {info.descriptor}\n")
            if is_blank:
                blanks += range(offset, offset + (2 if kind in "JD" else 1))
            elif kind == "A":
                references[offset] = info.descriptor
            elif info.descriptor in _RANGES:
                ranges[offset] = _RANGES[info.descriptor]
    fingerprint = zlib.crc32("".join(described).encode("utf-8", "surrogatepass"))
    return Shape(java_class, fingerprint, references, ranges, blanks)


def resolve(loader: Loader, entry: ClassEntry) -> Shape:
    """Load a class that a pack names. None of its code runs."""
    try:
        java_class = loader.load(entry.name)
    except (LinkError, InputError):
        java_class = None
    # `[L[I;` would load as a second class for `int[][]`.
    if java_class is None or "[L[" in entry.name:
        shown = ascii(entry.name[:_NAME_CHARACTERS_SHOWN].replace("/", "."))
        raise PackError(f"the pack needs the class {shown}, which cannot be loaded")
    shape = shape_of(java_class)
    if shape.fingerprint != entry.fingerprint:
        raise PackError(f"the sender's {java_class} has other fields than this one")
    return shape


def _check_portable(java_class: JavaClass) -> None:
    if java_class.name in _LIBRARY:
        return
    if java_class.is_hidden:
        raise PackError("a lambda cannot travel")
    if not _is_marked(java_class):
        raise PackError(f"{java_class} cannot travel: it is not Portable")
    if java_class.file.flags & (ACC_ABSTRACT | ACC_INTERFACE):
        raise PackError(f"{java_class} cannot travel: it is abstract")
    # Otherwise a subclass could opt in on behalf of Thread, or of anything with a native handle.
    for owner in java_class.lineage():
        if not _is_marked(owner) and any(not field.is_static for field in owner.fields.values()):
            raise PackError(
                f"{java_class} cannot travel: it inherits fields from {owner}, which is not Portable"
            )


def _is_marked(java_class: JavaClass) -> bool:
    return any(supertype.name == _PORTABLE for supertype in java_class.supertypes)
