"""Field and method descriptors, and the kinds of value that they stand for.

A kind is one letter: I (int and narrower), J (long), F (float), D (double) or A (reference).
"""

import re
from functools import lru_cache

PRIMITIVE_NAMES = {
    "Z": "boolean",
    "B": "byte",
    "C": "char",
    "S": "short",
    "I": "int",
    "J": "long",
    "F": "float",
    "D": "double",
    "V": "void",
}
BOXES = {
    letter: "java/lang/" + {"I": "Integer", "C": "Character"}.get(letter, name.title())
    for letter, name in PRIMITIVE_NAMES.items()
    if letter != "V"
}
WIDER = {"Z": "", "B": "SIJFD", "S": "IJFD", "C": "IJFD", "I": "JFD", "J": "FD", "F": "D", "D": ""}
"""The types to which each primitive type widens."""

RANGES = {
    "Z": (0, 1),
    "B": (-(1 << 7), (1 << 7) - 1),
    "C": (0, (1 << 16) - 1),
    "S": (-(1 << 15), (1 << 15) - 1),
    "I": (-(1 << 31), (1 << 31) - 1),
    "J": (-(1 << 63), (1 << 63) - 1),
}

_FIELD = r"\[{0,255}(?:[ZBCSIJFD]|L[^;.\[]+;)"
FIELD_DESCRIPTOR = re.compile(_FIELD)
METHOD_DESCRIPTOR = re.compile(rf"\(((?:{_FIELD})*)\)({_FIELD}|V)")


def kind_of(descriptor: str) -> str:
    """The kind of a field descriptor, or "" for void."""
    first = descriptor[0]
    return "A" if first in "L[" else "I" if first in "ZBCS" else "" if first == "V" else first


def wrapped(value: int, letter: str) -> int:
    """A whole number as a variable of that type holds it."""
    low, high = RANGES[letter]
    return (value - low & high - low) + low


def width_of(kind: str) -> int:
    """How many words, or local variable slots, a value takes."""
    return 2 if kind in ("J", "D") else 1


@lru_cache(maxsize=4096)
def split_method(descriptor: str) -> tuple[tuple[str, ...], str]:
    """The descriptors of a method's parameters and of its result."""
    match = METHOD_DESCRIPTOR.fullmatch(descriptor)
    assert match, "the reader checks every descriptor"
    return tuple(FIELD_DESCRIPTOR.findall(match[1])), match[2]


def class_name_of(descriptor: str) -> str:
    """The name by which a class file refers to a reference type."""
    return descriptor[1:-1] if descriptor[0] == "L" else descriptor


def element_class(descriptor: str) -> str | None:
    """The class that a type is, or that it is an array of. None for a primitive type and its arrays."""
    element = descriptor.lstrip("[")
    return element[1:-1] if element[0] == "L" else None


def descriptor_of(class_name: str) -> str:
    return class_name if class_name[0] == "[" else f"L{class_name};"


def source_name(descriptor: str) -> str:
    """A type as Java source spells it."""
    element = descriptor.lstrip("[")
    name = PRIMITIVE_NAMES.get(element) or class_name_of(element).replace("/", ".")
    return name + "[]" * (len(descriptor) - len(element))
