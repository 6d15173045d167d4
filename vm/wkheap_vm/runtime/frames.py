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


class Site(NamedTuple):
    """What is known at one line of a translated function."""

    method: Method
    source_line: int
    roots: Collection[str]
    handlers: Sequence[tuple[str | None, int]]
    """The name of the class that each handler catches (None for all), and the handler's label."""

    instruction: int
    """Its number in the method's body."""

    unpaid: tuple[int, int] = (0, 0)
    """The inlined reads and writes that are made but never paid for, if this line raises."""

    def __str__(self) -> str:
        owner = self.method.owner
        place = owner.file.source_file or "Unknown Source"
        line = f":{self.source_line}" if self.source_line >= 0 else ""
        return f"{owner}.{self.method.info.name}({place}{line})"


# Code objects compare by value, and slowly, so both tables go by identity.
_held_locals: dict[int, Sequence[str]] = {}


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


class Stacks:
    def __init__(self) -> None:
        self._sites: dict[int, tuple[CodeType, Sequence[Site]]] = {}
        self._numbers: dict[tuple[Method, int, int | None], int] = {}
        self.numbered: list[Site] = []
        """The sites that stack traces in the heap refer to."""

        self.null_uses: set[int] = set()
        """The numbers that stand for one instruction that met null, where the others stand for a line."""

    def register(self, code: CodeType, sites_by_line: Sequence[Site]) -> None:
        self._sites[id(code)] = code, sites_by_line

    def site_at(self, code: CodeType, line: int) -> Site:
        return self._sites[id(code)][1][line - 1]

    def site_of(self, frame: FrameType) -> Site | None:
        """None unless it is a Java frame."""
        return self.site_at(frame.f_code, frame.f_lineno) if id(frame.f_code) in self._sites else None

    def _java_frames(self, frame: FrameType | None) -> Iterator[tuple[FrameType, Site]]:
        while frame:
            if id(frame.f_code) in self._sites:
                yield frame, self.site_at(frame.f_code, frame.f_lineno)
            frame = frame.f_back

    def all_sites(self, top: FrameType | None) -> Iterator[Site]:
        """With those of the methods that the VM has made."""
        return (site for _, site in self._java_frames(top))

    def visible_sites(self, top: FrameType | None) -> Iterator[Site]:
        """A stack trace, innermost first."""
        return (site for _, site in self._java_frames(top) if not site.method.info.is_hidden)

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
        return next((frame.f_locals[DEPTH] for frame, _ in self._java_frames(sys._getframe())), 0)

    def _holders(self, frame: FrameType | None) -> Iterator[tuple[FrameType, Collection[str]]]:
        while frame:
            key = id(frame.f_code)
            names = (
                self.site_at(frame.f_code, frame.f_lineno).roots
                if key in self._sites
                else _held_locals.get(key)
            )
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
