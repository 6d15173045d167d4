"""Read Java stacks out of Python frames.

A Java frame is a frame of a translated function, and Java's variables are its locals. The line
that it stands on says which of them hold live references. So running code keeps no root list;
the collector works the roots out when it needs them, and writes moved ones back.
"""

import ctypes
import sys
from collections.abc import Callable, Collection, Iterator, Sequence
from types import CodeType, FrameType
from typing import Any, NamedTuple, TypeVar

from wkheap_vm.runtime.classes import Method

_F = TypeVar("_F", bound=Callable[..., Any])

DEPTH = "depth"
"""The first parameter of every translated function."""


class LineFacts(NamedTuple):
    """What is known at one line of a translated function. It holds for every run that uses the function."""

    source_line: int
    instruction: int
    roots: Collection[str]
    roots_without_operands: Collection[str]
    handlers: Sequence[tuple[str | None, int]]
    """The name of the class that each handler catches (None for all), and the handler's label."""

    owed: float
    """The fuel that is still to be paid, if the line's first check fails."""


class Site(NamedTuple):
    """Where a Java frame stands."""

    method: Method
    source_line: int
    instruction: int
    """Its number in the method's body."""

    def __str__(self) -> str:
        owner = self.method.owner
        place = owner.file.source_file or "Unknown Source"
        line = f":{self.source_line}" if self.source_line >= 0 else ""
        return f"{owner}.{self.method.info.name}({place}{line})"


# Code objects compare by value, and slowly, so the tables go by identity.
_held_locals: dict[int, Sequence[str]] = {}
_without_operands: set[int] = set()


def holding(*names: str) -> Callable[[_F], _F]:
    """Make the named locals of a hand-written function roots while it runs.

    Any reference that a function needs after it has allocated, stored, called Java or blocked
    must be in such a local, and not in the middle of an expression.
    """

    def register(function: _F) -> _F:
        code = function.__code__
        assert set(names) <= {*code.co_varnames, *code.co_cellvars}, function
        _held_locals[id(code)] = (*_held_locals.get(id(code), ()), *names)
        return function

    return register


def without_operands(function: _F) -> _F:
    """While it runs, the operands of the instruction that called it are no roots. That will not need them."""
    _without_operands.add(id(function.__code__))
    return function


class Stacks:
    def __init__(self) -> None:
        self._functions: dict[int, tuple[CodeType, Method, Sequence[LineFacts]]] = {}
        self._numbers: dict[tuple[Method, int, int | None], int] = {}
        self.numbered: list[Site] = []
        """The sites that stack traces in the heap refer to."""

        self.null_uses: set[int] = set()
        """The numbers that stand for one instruction that met null, where the others stand for a line."""

    def register(self, code: CodeType, method: Method, facts_by_line: Sequence[LineFacts]) -> None:
        self._functions[id(code)] = code, method, facts_by_line

    def facts_at(self, code: CodeType, line: int) -> LineFacts:
        return self._functions[id(code)][2][line - 1]

    def site_of(self, frame: FrameType) -> Site | None:
        """None unless it is a Java frame."""
        return self._site(frame) if id(frame.f_code) in self._functions else None

    def _site(self, frame: FrameType) -> Site:
        _, method, facts_by_line = self._functions[id(frame.f_code)]
        facts = facts_by_line[frame.f_lineno - 1]
        return Site(method, facts.source_line, facts.instruction)

    def _java_frames(self, frame: FrameType | None) -> Iterator[FrameType]:
        while frame:
            if id(frame.f_code) in self._functions:
                yield frame
            frame = frame.f_back

    def owed(self, top: FrameType) -> float:
        """That of the innermost Java frame's line."""
        frame = next(self._java_frames(top))
        return self.facts_at(frame.f_code, frame.f_lineno).owed

    def all_sites(self, top: FrameType | None) -> Iterator[Site]:
        """With those of the methods that the VM has made."""
        return map(self._site, self._java_frames(top))

    def visible_sites(self, top: FrameType | None) -> Iterator[Site]:
        """A stack trace, innermost first."""
        return (site for site in self.all_sites(top) if not site.method.info.is_hidden)

    def number_of(self, site: Site, is_null_use: bool = False) -> int:
        key = site.method, site.source_line, site.instruction if is_null_use else None
        number = self._numbers.setdefault(key, len(self.numbered))
        if number == len(self.numbered):
            self.numbered.append(site)
            if is_null_use:
                self.null_uses.add(number)
        return number

    def depth(self) -> int:
        """The depth of the running thread's innermost Java frame."""
        return next((frame.f_locals[DEPTH] for frame in self._java_frames(sys._getframe())), 0)

    def _holders(self, frame: FrameType | None) -> Iterator[tuple[FrameType, Collection[str]]]:
        has_operands = True
        while frame:
            key = id(frame.f_code)
            names: Collection[str] | None
            if function := self._functions.get(key):
                facts = function[2][frame.f_lineno - 1]
                names, has_operands = facts.roots if has_operands else facts.roots_without_operands, True
            else:
                names = _held_locals.get(key)
                has_operands = has_operands and key not in _without_operands
            if names:
                yield frame, names
            frame = frame.f_back

    def roots(self, top: FrameType | None) -> list[int]:
        found: list[int] = []
        for frame, names in self._holders(top):
            variables = frame.f_locals
            found += [variables.get(name, 0) for name in names]
        return found

    def relocate(self, top: FrameType | None, forward: Callable[[int], int]) -> None:
        for frame, names in self._holders(top):
            variables = frame.f_locals
            variables.update({name: forward(variables[name]) for name in names if variables.get(name)})
            if sys.version_info < (3, 13):  # From then on, `f_locals` writes through.
                ctypes.pythonapi.PyFrame_LocalsToFast(ctypes.py_object(frame), ctypes.c_int(0))
