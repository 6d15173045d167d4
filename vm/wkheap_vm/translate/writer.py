"""Write the Python lines of one method, and note for each what the collector and handlers need."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from wkheap_vm.runtime.classes import JavaClass, Method
from wkheap_vm.runtime.clock import fuel_cost
from wkheap_vm.runtime.frames import Site
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.translate import values
from wkheap_vm.translate.namespace import Namespace
from wkheap_vm.translate.values import Value
from wkheap_vm.verifier.flow import Node

_MAX_EXPRESSION_CHARS = 240  # Keeps nesting far below what Python's parser takes.


@lru_cache(1024)
def _variables(slots: int) -> frozenset[str]:
    return frozenset(f"v{slot}" for slot in range(slots.bit_length()) if slots >> slot & 1)


def _tally(stores: int, skips: int) -> str:
    return (f"stored += {stores}.0; " if stores else "") + (f"skipped += {skips}.0; " if skips else "")


class Line(NamedTuple):
    indent: int
    text: str
    site: Site
    target: int | None = None
    """The label that it jumps to after its text, if any."""


@dataclass
class Path:
    """What is known on one way through the code, from a label up to the next jump."""

    stack: list[Value]
    non_null: set[str] = field(default_factory=set)
    indent: int = 0
    unpaid_bytecodes: int = 0
    unpaid_accesses: int = 0
    unpaid_stores: int = 0
    """Those of the accesses that are inlined writes."""
    unpaid_skips: int = 0
    """And those that are made by a method of the memory, which counts them itself."""

    def branch(self) -> Path:
        return replace(self, stack=list(self.stack), non_null=set(self.non_null), indent=self.indent + 1)


class Writer:
    """Java variable n is the local `vn`. Temporaries are `tn`, and `sn` carry the stack across a jump.

    Anything with an effect gets a line of its own, so no reference is ever hidden from the
    collector in the middle of a Python expression.
    """

    node: Node
    path: Path

    def __init__(
        self,
        machine: Machine,
        method: Method,
        source_lines: Sequence[int],
        handlers_of: Callable[[Node], Sequence[tuple[str | None, int]]],
    ) -> None:
        self.machine = machine
        self.layout = machine.loader.layout
        self.namespace = machine.part(Namespace)
        self.method = method
        self.lines: list[Line] = []
        self._source_lines = source_lines
        self._handlers_of = handlers_of
        self._in_use: set[str] = set()

    def begin(self, node: Node) -> None:
        self.node = node
        self._in_use = {name for value in self.path.stack for name in value.reads}

    def site(self, keep: Sequence[Value] = (), catches: bool = True, pays: bool = False) -> Site:
        roots = _variables(self.node.live_references)
        for value in (*self.path.stack, *keep):
            if value.kind == "A":
                roots |= value.reads
        source_line = self._source_lines[self.node.number] if self._source_lines else -1
        handlers = self._handlers_of(self.node) if catches else ()
        path = self.path
        unpaid = path.unpaid_accesses - path.unpaid_stores - path.unpaid_skips, path.unpaid_stores
        return Site(self.method, source_line, roots, handlers, self.node.number, (0, 0) if pays else unpaid)

    def line(self, text: str, keep: Sequence[Value] = (), catches: bool = True, pays: bool = False) -> None:
        """`keep` are operands that have been popped, but must outlive a collection on this line."""
        self.lines.append(Line(self.path.indent, text, self.site(keep, catches, pays)))

    def jump(self, label: int) -> None:
        self.lines.append(Line(self.path.indent, self.paid(""), self.site(), label))

    def bind(self, thing: object) -> str:
        """A global name for any object. This is the only way for a class file's text to reach the code."""
        return self.namespace.bind(thing)

    def push(self, value: Value) -> None:
        self.path.stack.append(self.atom(value) if len(value.code) > _MAX_EXPRESSION_CHARS else value)

    def pop(self) -> Value:
        return self.path.stack.pop()

    def pop_operands(self) -> list[Value]:
        """Everything that the current instruction takes, in the order in which it was pushed."""
        return [self.pop() for _ in self.node.instruction.pops][::-1]

    def temporary(self) -> str:
        number = 0
        while (name := f"t{number}") in self._in_use:
            number += 1
        self._in_use.add(name)
        self.path.non_null.discard(name)
        return name

    def evaluate(self, code: str, kind: str, type_letter: str = "") -> Value:
        """Run `code` here, into a temporary."""
        name = self.temporary()
        self.line(f"{name} = {code}")
        return values.variable(name, kind, type_letter)

    def push_object(self, code: str) -> None:
        """Run code that gives a reference and never null."""
        value = self.evaluate(code, "A")
        self.path.non_null.add(value.code)
        self.push(value)

    def atom(self, value: Value) -> Value:
        """The exact value as a name or a literal."""
        value = values.exact(value)
        if value.is_atom:
            return value
        return self.evaluate(value.code, value.kind)._replace(low=value.low, high=value.high)

    def assign(self, name: str, value: Value) -> None:
        """Set a Java variable, first saving whatever on the stack depends on its old value."""
        stack = self.path.stack
        for position, pending in enumerate(stack):
            if name in pending.reads:
                stack[position] = self.atom(pending._replace(is_atom=False))
        self.line(f"{name} = {values.exact(value).code}")
        if value.code in self.path.non_null:
            self.path.non_null.add(name)
        else:
            self.path.non_null.discard(name)

    def _payment(self) -> str:
        path = self.path
        cost = fuel_cost(path.unpaid_bytecodes, path.unpaid_accesses)
        return (f"fuel -= {cost}; " if cost else "") + _tally(path.unpaid_stores, path.unpaid_skips)

    def paid(self, text: str) -> str:
        """`text`, after paying for the path so far. Control may not come back from it."""
        text = self._payment() + text
        self.path.unpaid_bytecodes = self.path.unpaid_accesses = 0
        self.path.unpaid_stores = self.path.unpaid_skips = 0
        return text

    def throw_if(self, test: str, throw: str) -> None:
        self.line(f"if {test}: {self._payment()}{throw}", pays=True)

    def throw_unless_null_or(self, reference: Value, test: Callable[[], str], throw: str) -> None:
        """The loads that `test` writes are paid for even if the reference is null, and they are not made."""
        accesses = self.path.unpaid_accesses
        passes = test()
        loads = self.path.unpaid_accesses - accesses
        self.line(f"if not {reference.code}: skipped += {loads}.0")
        # A test that loads nothing is for a class that is missing, and raises before the payment.
        self.line(f"elif not {passes}: {self._payment()}{throw}", pays=loads > 0)

    def check_not_null(self, reference: Value) -> None:
        if reference.code not in self.path.non_null:
            self.throw_if(f"not {reference.code}", "throw_null()")
            if reference.reads:
                self.path.non_null.add(reference.code)

    def load(self, index: str) -> str:
        """An expression that reads a heap word."""
        self.path.unpaid_accesses += 1
        return f"({self.machine.memory.load_source.format(index=index)})"

    def store(self, index: str, word: str, keep: Sequence[Value]) -> None:
        self._store(self.machine.memory.store_source, keep, index=index, value=word)

    def store_part(self, index: str, keep: Sequence[Value], **arguments: str) -> None:
        """`arguments` are the others of `Memory.store_part_source`."""
        self._store(self.machine.memory.store_part_source, keep, index=index, **arguments)

    def _store(self, templates: Sequence[str], keep: Sequence[Value], **arguments: str) -> None:
        for template in templates:
            self.line(template.format(**arguments), keep)
        self.path.unpaid_accesses += 1
        self.path.unpaid_stores += 1

    def require_initialized(self, java_class: JavaClass) -> None:
        """Call this before popping: the initialiser may move the operands."""
        # A static method runs only once its class and superclasses are initialised, or in their initialiser.
        implied = self.method.is_static and java_class in self.method.owner.lineage()
        if not implied and not self.machine.initializer.is_settled(java_class):
            name = self.bind(java_class)
            self.line(f"if not {name}.ready: initialize({name})")
