"""Write the Python lines of one method, and note for each what the collector and handlers need."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Final, TypeVar

from wkheap_vm.runtime.clock import fuel_cost
from wkheap_vm.runtime.frames import LineFacts
from wkheap_vm.support.memo import Interview
from wkheap_vm.translate import values
from wkheap_vm.translate.blocks import NO_JUMP, Line
from wkheap_vm.translate.labels import Labels
from wkheap_vm.translate.linking import Failure, Linker
from wkheap_vm.translate.values import Value
from wkheap_vm.verifier.flow import Node

_A = TypeVar("_A")
_MAX_EXPRESSION_CHARS: Final = 240  # Keeps nesting far below what Python's parser takes.


@lru_cache(1024)
def _variables(slots: int) -> frozenset[str]:
    return frozenset(f"v{slot}" for slot in range(slots.bit_length()) if slots >> slot & 1)


def _with_references(names: frozenset[str], more: Sequence[Value]) -> frozenset[str]:
    for value in more:
        if value.kind == "A" and not value.reads <= names:
            names = names | value.reads
    return names


class Unlinked(Exception):
    def __init__(self, error: str) -> None:
        self.error = error
        """The name of what the instruction is to throw."""


class Path:
    """What is known on one way through the code, from a label up to the next jump."""

    def __init__(self, stack: list[Value], non_null: set[str]) -> None:
        self.stack = stack
        self.non_null = non_null
        self.indent = 0
        self.unpaid_bytecodes = 0
        self.unpaid_accesses = 0

    def branch(self) -> Path:
        taken = Path(list(self.stack), set(self.non_null))
        taken.indent = self.indent + 1
        taken.unpaid_bytecodes, taken.unpaid_accesses = self.unpaid_bytecodes, self.unpaid_accesses
        return taken

    def owed(self) -> float:
        return fuel_cost(self.unpaid_bytecodes, self.unpaid_accesses)

    def pay(self) -> float:
        cost = self.owed()
        self.unpaid_bytecodes = self.unpaid_accesses = 0
        return cost


class Writer:
    """Java variable n is the local `vn`. Temporaries are `tn`, and `sn` carry the stack across a jump.

    Anything with an effect gets a line of its own, so no reference is ever hidden from the
    collector in the middle of a Python expression.
    """

    def __init__(
        self,
        interview: Interview,
        entry: Node,
        is_initializer: bool,
        source_lines: Sequence[int],
        labels: Labels,
    ) -> None:
        self.node = entry
        self.path = Path([], set())
        self.is_initializer = is_initializer
        self.lines: list[Line] = []
        self._interview = interview
        self._linked: dict[tuple[object, int], Any] = {}
        self._source_lines = source_lines
        self._labels = labels
        self._operands: list[Value] = []
        """What the current instruction has popped."""
        self._temporaries: list[str] = []
        """And those that it has taken."""

    def begin(self, node: Node) -> None:
        self.node = node
        self._operands.clear()
        self._temporaries.clear()

    def link(self, question: Callable[[Linker, Any], _A], operand: object) -> _A:
        """Ask the run, once for each operand. Raises `Unlinked`."""
        key = question, id(operand)
        if key not in self._linked:
            self._linked[key] = self.link_anew(question, operand)
        answer: _A = self._linked[key]
        return answer

    def link_anew(self, question: Callable[[Linker, Any], _A], operand: object) -> _A:
        found = self._interview.ask(Linker.attempt, question, operand)
        if isinstance(found, Failure):
            raise Unlinked(found.error)
        answer: _A = found
        return answer

    def facts(self, keep: Sequence[Value] = (), catches: bool = True, owed: float = 0.0) -> LineFacts:
        node = self.node
        roots = _with_references(_variables(node.live_references), self.path.stack)
        source_line = self._source_lines[node.number] if self._source_lines else -1
        handlers = self._labels.handlers_of(node) if catches and node.handlers else ()
        return LineFacts(source_line, node.number, _with_references(roots, keep), roots, handlers, owed)

    def line(self, text: str, keep: Sequence[Value] = (), catches: bool = True) -> None:
        """`keep` are operands that have been popped, but must outlive a collection on this line."""
        self.lines.append(Line(self.path.indent, text, self.facts(keep, catches, self.path.owed())))

    def paid_line(self, text: str, keep: Sequence[Value] = (), words_ahead: int = 0) -> None:
        """First pay for the path so far, which may count words that the line has yet to read."""
        facts = self.facts(keep, True, -fuel_cost(0, words_ahead))
        self.lines.append(Line(self.path.indent, text, facts, self.path.pay()))

    def pure_line(self, text: str, cost: float = 0.0, target: int = NO_JUMP) -> None:
        """One that reaches neither the heap nor the clock, and cannot throw."""
        if self.node.handlers:
            self._labels.handlers_of(self.node)
        self.lines.append(Line(self.path.indent, text, None, cost, target))

    def jump(self, label: int) -> None:
        self.pure_line("", self.path.pay(), label)

    def push(self, value: Value) -> None:
        self.path.stack.append(self.atom(value) if len(value.code) > _MAX_EXPRESSION_CHARS else value)

    def pop(self) -> Value:
        self._operands.append(value := self.path.stack.pop())
        return value

    def pop_operands(self) -> list[Value]:
        """Everything that the current instruction takes, in the order in which it was pushed."""
        operands = [self.pop() for _ in self.node.instruction.pops]
        operands.reverse()
        return operands

    def _is_read(self, name: str, among: list[Value]) -> bool:
        return any(name in value.reads for value in among)

    def temporary(self) -> str:
        number = 0
        while True:
            name = f"t{number}"
            is_read = self._is_read(name, self.path.stack) or self._is_read(name, self._operands)
            if not is_read and name not in self._temporaries:
                break
            number += 1
        self._temporaries.append(name)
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
        return value if value.is_atom else self._saved(value)

    def _saved(self, value: Value) -> Value:
        name = self.temporary()
        self.pure_line(f"{name} = {value.bare}")
        return values.variable_within(name, value.kind, value.low, value.high)

    def assign(self, name: str, value: Value) -> None:
        """Set a Java variable, first saving whatever on the stack depends on its old value."""
        stack = self.path.stack
        for position, pending in enumerate(stack):
            if name in pending.reads:
                self._operands.append(pending)
                stack[position] = self._saved(values.exact(pending))
        code = values.exact(value).bare
        if value.is_atom and self._has_just_set(code) and not self._is_read(code, stack):
            self.lines[-1].text = name + self.lines[-1].text[len(code) :]
            if self.node.handlers:
                self._labels.handlers_of(self.node)
        else:
            self.pure_line(f"{name} = {code}")
        if value.code in self.path.non_null:
            self.path.non_null.add(name)
        else:
            self.path.non_null.discard(name)

    def _has_just_set(self, code: str) -> bool:
        return code.startswith("t") and bool(self.lines) and self.lines[-1].text.startswith(f"{code} = ")

    def accessed(self, reference: Value, words: int) -> None:
        """After a line that throws if the reference is null."""
        self.path.unpaid_accesses += words
        if reference.reads:
            self.path.non_null.add(reference.code)

    def check_not_null(self, reference: Value) -> None:
        if reference.code not in self.path.non_null:
            self.line(f"if not {reference.code}: throw_null()")
            self.accessed(reference, 0)

    def initialize(self, java_class: str) -> None:
        """Unless the name is empty. Call this before popping: the initialiser may move the operands."""
        if java_class:
            self.line(f"if not {java_class}.ready: initialize({java_class})")
