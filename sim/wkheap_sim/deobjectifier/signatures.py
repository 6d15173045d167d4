"""Generic types, from `Signature` attributes and from descriptors, which are signatures too."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from wkheap_vm.classfile.pool import Malformed

OBJECT = "java/lang/Object"
MAX_NESTING = 300

_NAME = re.compile(r"[^.;<>:]+")


class Type(NamedTuple):
    kind: str
    """L for a class, T a variable, [ an array, * + - the wildcards, or a primitive's letter."""
    name: str = ""
    arguments: tuple["Type", ...] = ()
    """Also an array's component and a wildcard's bound."""

    def parts(self) -> Iterator["Type"]:
        yield self
        for argument in self.arguments:
            yield from argument.parts()

    @property
    def has_variable(self) -> bool:
        return any(part.kind == "T" for part in self.parts())

    @property
    def erased(self) -> str | None:
        """The descriptor, unless a variable's bound decides it."""
        if self.kind == "[":
            component = self.arguments[0].erased
            return component and f"[{component}"
        return None if self.kind == "T" else f"L{self.name};" if self.kind == "L" else self.kind


class Signature(NamedTuple):
    variables: dict[str, Type]
    """The type variables that it declares, each with its first bound."""
    parameters: tuple[Type, ...]
    types: tuple[Type, ...]
    """A field's type, a method's result, or a class's supertypes."""


class _Parser:
    def __init__(self, text: str) -> None:
        self._text, self._position = text, 0

    def signature(self) -> Signature:
        variables, parameters = {}, []
        types: list[Type] = []
        if self._skip("<"):
            while not self._skip(">"):
                name, bounds = self._name(), []
                while self._skip(":"):
                    if not self._text.startswith(":", self._position):
                        bounds.append(self._type())
                variables[name] = bounds[0] if bounds else Type("L", OBJECT)
        if self._skip("("):
            while not self._skip(")"):
                parameters.append(self._type())
        while not types or (self._position < len(self._text) and not self._skip("^")):
            types.append(self._type())
        return Signature(variables, tuple(parameters), tuple(types))

    def _skip(self, letter: str) -> bool:
        found = self._text.startswith(letter, self._position)
        self._position += found
        return found

    def _name(self) -> str:
        if not (match := _NAME.match(self._text, self._position)):
            raise self._error()
        self._position = match.end()
        return match[0]

    def _type(self, depth: int = 0) -> Type:
        kind = self._text[self._position : self._position + 1]
        self._position += 1
        if not kind or kind not in "ZBCSIJFDV*[+-TL" or depth > MAX_NESTING:
            raise self._error()
        if kind in "[+-":
            return Type(kind, "", (self._type(depth + 1),))
        if kind not in "TL":
            return Type(kind)
        names: list[str] = []
        arguments: list[Type] = []
        while not names or self._skip("."):
            names.append(self._name())
            arguments = []
            if self._skip("<"):
                while not self._skip(">"):
                    arguments.append(self._type(depth + 1))
        if not self._skip(";"):
            raise self._error()
        return Type(kind, "$".join(names), tuple(arguments))

    def _error(self) -> Malformed:
        return Malformed(f"{self._text[:80]!r} is not a valid signature")


@lru_cache(maxsize=4096)
def parse(text: str) -> Signature:
    return _Parser(text).signature()


def parse_type(text: str) -> Type:
    return parse(text).types[0]
