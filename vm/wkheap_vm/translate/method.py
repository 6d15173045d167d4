"""Turn one method into the source of a Python function.

Code that has one way in is written in place, inside the `if` that leads to it. Code that has
several gets a label. The function is a loop round a binary search for the label, and each label's
code is a loop of its own, so a jump back to the same label needs no search:

    def method(depth, v0):
     nonlocal fuel
     while True:
      if label < 1:
       while True: ...; label = 1; break
      else:
       while True: ...; continue
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from wkheap_vm.classfile.descriptors import kind_of, split_method
from wkheap_vm.classfile.model import ACC_SYNCHRONIZED, Body
from wkheap_vm.errors import InputError
from wkheap_vm.runtime.classes import JavaClass, LinkError, Method
from wkheap_vm.runtime.frames import DEPTH
from wkheap_vm.translate import accessing, calling, computing, values
from wkheap_vm.translate.flow import Flow, Node, parameter_slots
from wkheap_vm.translate.writer import Line, Path, Writer

if TYPE_CHECKING:
    from wkheap_vm.runtime.machine import Machine

_OPS = computing.OPS | accessing.OPS | calling.OPS
_MAX_BRANCH_NESTING = 40  # Python takes 100 levels of indentation.


def translate(machine: Machine, method: Method, body: Body) -> list[Line]:
    """The method's function, inside one that only makes `fuel` a free variable of it.

    Raises `InvalidCode`. A reference that fails to link becomes code that throws.
    """
    return _Translation(machine, method, body).function()


def _indented(lines: Sequence[Line]) -> list[Line]:
    return [Line(indent + 1, text, site) for indent, text, site in lines]


class _Translation:
    def __init__(self, machine: Machine, method: Method, body: Body) -> None:
        self._machine = machine
        self._method = method
        self._result = split_method(method.info.descriptor)[1]
        self._flow = Flow(body, method.parameter_kinds, kind_of(self._result))
        self._out = Writer(machine, method, body.source_lines, self._handlers_of)
        self._labels: dict[tuple[Node, bool], int] = {}
        """By the node, and whether the label is the way into it for an exception."""

        self._unwritten: list[tuple[Node, bool]] = []
        self._current_label = 0
        self._resolved_handlers: dict[Node, list[tuple[JavaClass | None, int]]] = {}
        keeps_this = not any(step.op == "store" and step.operand == 0 for step in body.instructions)
        self._never_null = {"v0"} if keeps_this and not method.is_static else set()

        self._out.path = Path([])
        self._out.begin(self._flow.entry)
        # The receiver is needed for the lock, even if the code never loads it.
        locked = method.info.flags & ACC_SYNCHRONIZED and not method.is_static
        self._entry_site = self._out.site([values.variable("v0", "A")] if locked else [], catches=False)

    def function(self) -> list[Line]:
        self._label(self._flow.entry)
        blocks = []
        for node, catches in self._unwritten:  # It grows as the code refers to new labels.
            blocks.append(self._write_label(node, catches))
        body = self._dispatch(blocks, 0)
        if any(catches for _, catches in self._labels):
            handle = self._lines("label, thrown = find_handler(error)", "if label < 0: raise")
            body = self._under("try:", body) + self._under("except Unwinding as error:", handle)
        if len(blocks) > 1:
            body = self._lines("label = 0") + self._under("while True:", body)
        if self._method.info.flags & ACC_SYNCHRONIZED:
            lock = f"mirror({self._out.bind(self._method.owner)})" if self._method.is_static else "v0"
            unlock = self._under("finally:", self._lines("unlock(monitor)"))
            body = self._lines(f"monitor = monitorenter({lock})") + self._under("try:", body) + unlock
        return self._with_prologue(body)

    def _with_prologue(self, body: list[Line]) -> list[Line]:
        slots = parameter_slots(self._method.parameter_kinds)
        prologue = self._lines("nonlocal fuel")
        # A method that calls nothing can neither recurse nor, without a loop, outlast a time slice.
        if any(node.instruction.op.startswith("invoke") for node in self._flow.nodes):
            limit = self._machine.config.max_stack_frames
            prologue += self._lines(f"if {DEPTH} > {limit} or fuel < 0: enter({DEPTH})")
        parameters = ", ".join([DEPTH, *(f"v{slot}" for slot in slots)])
        method = self._under(f"def method({parameters}):", prologue + body)
        return self._under("def enclosing(fuel):", method)

    def _lines(self, *texts: str) -> list[Line]:
        return [Line(0, text, self._entry_site) for text in texts]

    def _under(self, heading: str, lines: Sequence[Line]) -> list[Line]:
        return self._lines(heading) + _indented(lines)

    def _dispatch(self, blocks: Sequence[list[Line]], first_label: int) -> list[Line]:
        if len(blocks) == 1:
            return self._under("while True:", blocks[0])
        half = len(blocks) // 2
        lower = self._under(f"if label < {first_label + half}:", self._dispatch(blocks[:half], first_label))
        return lower + self._under("else:", self._dispatch(blocks[half:], first_label + half))

    def _label(self, node: Node, catches: bool = False) -> int:
        if (node, catches) not in self._labels:
            self._labels[node, catches] = len(self._labels)
            self._unwritten.append((node, catches))
        return self._labels[node, catches]

    def _handlers_of(self, node: Node) -> list[tuple[JavaClass | None, int]]:
        if node not in self._resolved_handlers:
            handlers = self._resolved_handlers[node] = []
            for class_name, target in node.handlers:
                with suppress(LinkError):  # Nothing can throw an instance of a class that is missing.
                    caught = self._machine.loader.load(class_name) if class_name else None
                    handlers.append((caught, self._label(target, catches=True)))
        return self._resolved_handlers[node]

    def _write_label(self, node: Node, catches: bool) -> list[Line]:
        out = self._out
        out.lines, out.path = [], Path([], set(self._never_null))
        self._current_label = self._labels[node, catches]
        if catches:
            out.begin(node)
            out.line("s0 = caught(thrown)", catches=False)
        out.path.stack = [values.variable(f"s{position}", kind) for position, kind in enumerate(node.stack)]
        out.begin(node)
        if node.is_loop_head and not catches:
            out.line("if fuel < 0: end_slice()")
        self._write_from(self._go_to(node) if catches else node)
        return out.lines

    def _write_from(self, node: Node | None) -> None:
        out = self._out
        while node:
            out.begin(node)
            out.path.unpaid_bytecodes += 1
            try:
                node = self._write(node)
            except (LinkError, InputError) as error:
                out.line(out.paid(f"fail({out.bind(error)})"))
                return

    def _write(self, node: Node) -> Node | None:
        """Write one instruction. Returns the next one, if it is to be written in place."""
        out, instruction = self._out, node.instruction
        match instruction.op:
            case "return":
                result = values.narrow(out.pop(), self._result[0]).code if instruction.pops else ""
                out.line(out.paid(f"return {result}"))
                return None
            case "throw":
                out.check_not_null(error := out.pop())
                out.line(out.paid(f"raise Thrown({error.code})"))
                return None
            case "switch":
                default, *labels = map(self._label, node.successors)
                table = out.bind(dict(zip(instruction.operand, labels, strict=True)))
                out.line(f"label = {table}.get({values.exact(out.pop()).code}, {default})")
                self._leave("break")
                return None
            case "if":
                self._write_branch(node)
            case op:
                _OPS[op](out, instruction)
        return self._go_to(node.successors[-1])

    def _write_branch(self, node: Node) -> None:
        out, instruction = self._out, node.instruction
        operands = out.pop_operands()
        out.line(f"if {values.condition(instruction.operand, *operands)}:")
        fallthrough, taken = out.path, out.path.branch()
        if instruction.pops == "A":
            (taken if instruction.operand == "!=" else fallthrough).non_null.update(operands[0].reads)
        out.path = taken
        self._write_from(self._go_to(node.successors[0]))
        out.path = fallthrough

    def _go_to(self, node: Node) -> Node | None:
        if node.entry_count == 1 and not node.is_loop_head and self._out.path.indent < _MAX_BRANCH_NESTING:
            return node
        label = self._label(node)
        self._leave("continue" if label == self._current_label else f"label = {label}; break")
        return None

    def _leave(self, jump: str) -> None:
        out = self._out
        moves = {f"s{position}": values.exact(value).code for position, value in enumerate(out.path.stack)}
        if moves := {name: code for name, code in moves.items() if name != code}:
            out.line(f"{', '.join(moves)} = {', '.join(moves.values())}")
        out.line(out.paid(jump))
