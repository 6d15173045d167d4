"""Turn one method into the source of a Python function.

Code that has one way in is written in place, inside the `if` that leads to it. Code that has
several gets a label, and `blocks` joins those.
"""

from collections.abc import Sequence

from wkheap_vm.classfile.descriptors import kind_of, split_method
from wkheap_vm.classfile.model import ACC_SYNCHRONIZED, Body, Origin
from wkheap_vm.errors import InputError
from wkheap_vm.runtime.classes import LinkError, Method
from wkheap_vm.runtime.frames import DEPTH
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.translate import accessing, calling, computing, deferring, strings, values
from wkheap_vm.translate.blocks import Blocks
from wkheap_vm.translate.writer import Line, Path, Writer
from wkheap_vm.verifier.flow import Node, flow_of, parameter_slots

_OPS = computing.OPS | accessing.OPS | calling.OPS
_MAX_BRANCH_NESTING = 40  # Python takes 100 levels of indentation.


def _adds_to(name: str, blocks: Sequence[Sequence[Line]]) -> bool:
    """A free variable that is not needed would still slow each call."""
    return any(f"{name} +=" in line.text for block in blocks for line in block)


class Translation:
    """Raises `InvalidCode`. A reference that fails to link becomes code that throws."""

    def __init__(self, machine: Machine, method: Method, body: Body) -> None:
        self._machine = machine
        self._method = method
        is_core = method.owner.file.origin is Origin.CORE and not method.is_late
        has_strings = machine.loader.layout.is_compact and is_core
        self._is_deferred = method.info.name == deferring.NAME and method.info.is_hidden
        self._ops = _OPS | strings.ops_of(method) if has_strings else _OPS
        self._result = split_method(method.info.descriptor)[1]
        self._flow = flow_of(body, method.parameter_kinds, kind_of(self._result))
        self._out = Writer(machine, method, body.source_lines, self._handlers_of)
        self._labels: dict[tuple[Node, bool], int] = {}
        """By the node, and whether the label is the way into it for an exception."""

        self._unwritten: list[tuple[Node, bool]] = []
        self._entered: set[int] = set()
        self._head: list[Line] = []
        self._tail: list[Line] = []
        self._indent = 0
        self._handlers: dict[Node, list[tuple[str | None, int]]] = {}
        keeps_this = not any(step.op == "store" and step.operand == 0 for step in body.instructions)
        self._never_null = {"v0"} if keeps_this and not method.is_static else set()

        self._out.path = Path([])
        self._out.begin(self._flow.entry)
        # The receiver is needed for the lock, even if the code never loads it.
        locked = method.info.flags & ACC_SYNCHRONIZED and not method.is_static
        self._entry_site = self._out.site([values.variable("v0", "A")] if locked else [], catches=False)

    def function(self) -> list[Line]:
        """The method's function, inside one that only makes the clock's cells its free variables."""
        self._entered.add(self._label(self._flow.entry))
        written = []
        for node, catches in self._unwritten:  # It grows as the code refers to new labels.
            written.append(self._write_label(node, catches))
        catching = {label for (_, catches), label in self._labels.items() if catches}
        loop_heads = {label for (node, _), label in self._labels.items() if node.is_loop_head}
        blocks = Blocks(written, self._entered | catching, loop_heads, self._entry_site)

        parameters = [DEPTH, *(f"v{slot}" for slot in parameter_slots(self._method.parameter_kinds))]
        self._open("def enclosing(fuel, skipped, stored):")
        self._open(f"def method({', '.join(parameters)}):")
        counts = [name for name in ("skipped", "stored") if _adds_to(name, written)]
        self._add(f"nonlocal {', '.join(['fuel', *counts])}")
        # A method that calls nothing can neither recurse nor, without a loop, outlast a time slice.
        if any(node.instruction.op.startswith("invoke") for node in self._flow.nodes):
            self._add(f"if {DEPTH} > {self._machine.config.max_stack_frames} or fuel < 0.0: enter({DEPTH})")
        if any(any(line.site.unpaid) for block in written for line in block):
            self._open("try:", ("except BaseException as error:", "count_unpaid(error)", "raise"))
        if self._method.info.flags & ACC_SYNCHRONIZED:
            lock = f"mirror({self._out.bind(self._method.owner)})" if self._method.is_static else "v0"
            self._add(f"monitor = monitorenter({lock})")
            self._open("try:", ("finally:", "unlock(monitor)"))
        if len(written) > 1:
            self._add("label = 0")
            self._open("while True:")
        if catching:
            handle = "label, thrown = find_handler(error)", "if label < 0: raise"
            self._open("try:", ("except Unwinding as error:", *handle))
        del self._out  # It refers back to this, so the lines would be left for Python's collector.
        return self._head + blocks.body(self._indent) + self._tail

    def _add(self, text: str) -> None:
        self._head.append(Line(self._indent, text, self._entry_site))

    def _open(self, heading: str, closing: Sequence[str] = ()) -> None:
        """Put all that follows under a heading. `closing` is a later heading and its lines."""
        self._add(heading)
        self._tail[:0] = [
            Line(self._indent + bool(number), text, self._entry_site) for number, text in enumerate(closing)
        ]
        self._indent += 1

    def _label(self, node: Node, catches: bool = False) -> int:
        if (node, catches) not in self._labels:
            self._labels[node, catches] = len(self._labels)
            self._unwritten.append((node, catches))
        return self._labels[node, catches]

    def _handlers_of(self, node: Node) -> list[tuple[str | None, int]]:
        if node not in self._handlers:
            self._handlers[node] = [
                (name, self._label(target, catches=True)) for name, target in node.handlers
            ]
        return self._handlers[node]

    def _write_label(self, node: Node, catches: bool) -> list[Line]:
        out = self._out
        out.lines, out.path = [], Path([], set(self._never_null))
        if catches:
            out.begin(node)
            out.line("s0 = caught(thrown)", catches=False)
        out.path.stack = [values.variable(f"s{position}", kind) for position, kind in enumerate(node.stack)]
        out.begin(node)
        if node.is_loop_head and not catches:
            out.line("if fuel < 0.0: end_slice()")
        self._write_from(self._go_to(node) if catches else node)
        return out.lines

    def _write_from(self, node: Node | None) -> None:
        out = self._out
        while node:
            out.begin(node)
            out.path.unpaid_bytecodes += not self._is_deferred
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
                self._entered.update(labels, [default])
                self._carry_stack()
                out.line(out.paid("break"))
                return None
            case "if":
                self._write_branch(node)
            case _ if not self._is_deferred and deferring.must_wait(self._machine.loader, instruction):
                deferring.write_call(out, instruction)
            case op:
                self._ops[op](out, instruction)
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
        self._carry_stack()
        self._out.jump(self._label(node))
        return None

    def _carry_stack(self) -> None:
        out = self._out
        moves = {f"s{position}": values.exact(value).code for position, value in enumerate(out.path.stack)}
        if moves := {name: code for name, code in moves.items() if name != code}:
            out.line(f"{', '.join(moves)} = {', '.join(moves.values())}")
