"""Turn one method into the source of a Python function.

Code that has one way in is written in place, inside the `if` that leads to it. Code that has
several gets a label, and `blocks` joins those.
"""

from collections.abc import Sequence
from typing import Final

from wkheap_vm.classfile.descriptors import kind_of, split_method
from wkheap_vm.classfile.model import ACC_SYNCHRONIZED, Body, Instruction
from wkheap_vm.classfile.uses import has_targets
from wkheap_vm.runtime.classes import Method
from wkheap_vm.runtime.frames import DEPTH, LineFacts
from wkheap_vm.support.memo import Interview
from wkheap_vm.translate import accessing, calling, computing, deferring, strings, values
from wkheap_vm.translate.blocks import BY_VARIABLE, Blocks, Line, source_of
from wkheap_vm.translate.labels import Labels
from wkheap_vm.translate.linking import Linker
from wkheap_vm.translate.writer import Path, Unlinked, Writer
from wkheap_vm.verifier.flow import Node, flow_of, parameter_slots

_OPS: Final = computing.OPS | accessing.OPS | calling.OPS
_MAX_BRANCH_NESTING: Final = 40  # Python takes 100 levels of indentation.


class Translation:
    """Raises `InvalidCode`. A reference that fails to link becomes code that throws.

    It sees the run only through `interview`, whose subject is a `Linker`.
    """

    def __init__(
        self, interview: Interview, method: Method, body: Body, has_strings: bool, max_frames: int
    ) -> None:
        self._interview = interview
        self._method = method
        self._max_frames = max_frames
        self._is_deferred = deferring.is_stand_in(method)
        self._may_defer = interview.ask(Linker.may_defer)
        self._linked_at_once: set[tuple[str, int]] = set()
        self._ops = _OPS | strings.ops_of(method) if has_strings else _OPS
        self._result = split_method(method.info.descriptor)[1]
        self._flow = flow_of(body, method.parameter_kinds, kind_of(self._result))
        self._labels = Labels()
        self._entered: set[int] = set()
        self._head: list[Line] = []
        self._tail: list[Line] = []
        self._indent = 0
        self._has_switch = False
        keeps_this = not any(step.op == "store" and step.operand == 0 for step in body.instructions)
        self._never_null = {"v0"} if keeps_this and not method.is_static else set()

        is_initializer = method.info.name == "<clinit>"
        self._out = Writer(interview, self._flow.entry, is_initializer, body.source_lines, self._labels)
        # The receiver is needed for the lock, even if the code never loads it.
        locked = method.info.flags & ACC_SYNCHRONIZED and not method.is_static
        self._entry_facts = self._out.facts([values.variable("v0", "A")] if locked else [], catches=False)

    def function(self) -> tuple[str, list[LineFacts]]:
        """The method's function, inside one that only makes the clock's fuel its free variable."""
        self._entered.add(self._labels.of(self._flow.entry))
        written: list[list[Line]] = []
        places = self._labels.places
        while len(written) < len(places):  # It grows as the code refers to new labels.
            written.append(self._write_label(*places[len(written)]))
        catching = {label for label, (_, catches) in enumerate(places) if catches}
        loop_heads = {label for label, (node, _) in enumerate(places) if node.is_loop_head}
        blocks = Blocks(written, self._entered | catching, loop_heads)

        parameters = [DEPTH, *(f"v{slot}" for slot in parameter_slots(self._method.parameter_kinds))]
        self._open("def enclosing(fuel):")
        self._open(f"def method({', '.join(parameters)}):")
        self._add("nonlocal fuel")
        # A method that calls nothing can neither recurse nor, without a loop, outlast a time slice.
        if any(node.instruction.op.startswith("invoke") for node in self._flow.nodes):
            self._add(f"if {DEPTH} > {self._max_frames} or fuel < 0.0: enter({DEPTH})")
        if self._method.info.flags & ACC_SYNCHRONIZED:
            lock = f"mirror({self._interview.ask(Linker.own_class)})" if self._method.is_static else "v0"
            self._add(f"monitor = monitorenter({lock})")
            self._open("try:", ("finally:", "unlock(monitor)"))
        if blocks.label_count > 1 or self._has_switch:
            self._add("label = 0")
            self._open("while True:")
        if catching:
            handle = "label, thrown = find_handler(error)", "if label < 0: raise"
            self._open("try:", ("except Unwinding as error:", *handle))
        blocks.write(self._head, self._indent)
        lines = self._head + self._tail
        return source_of(lines), [line.facts or self._entry_facts for line in lines]

    def _add(self, text: str) -> None:
        self._head.append(Line(self._indent, text, None))

    def _open(self, heading: str, closing: Sequence[str] = ()) -> None:
        """Put all that follows under a heading. `closing` is a later heading and its lines."""
        self._add(heading)
        self._tail[:0] = [
            Line(self._indent + min(number, 1), text, None) for number, text in enumerate(closing)
        ]
        self._indent += 1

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
        while node is not None:
            out.begin(node)
            out.path.unpaid_bytecodes += 0 if self._is_deferred else 1
            try:
                node = self._write(node)
            except Unlinked as failure:
                out.paid_line(f"fail({failure.error})")
                return

    def _write(self, node: Node) -> Node | None:
        """Write one instruction. Returns the next one, if it is to be written in place."""
        out, instruction = self._out, node.instruction
        op = instruction.op
        if op == "return":
            result = values.narrow(out.pop(), self._result[0]).bare if instruction.pops else ""
            out.pure_line(f"return {result}", out.path.pay())
            return None
        if op == "throw":
            out.check_not_null(error := out.pop())
            out.paid_line(f"raise Thrown({error.code})")
            return None
        if op == "switch":
            self._write_switch(node)
            return None
        if op == "if":
            self._write_branch(node)
        elif not (self._may_defer and has_targets(instruction) and self._defers(instruction)):
            self._ops[op](out, instruction)
        return self._go_to(node.successors[-1])

    def _defers(self, instruction: Instruction) -> bool:
        if (key := (instruction.op, id(instruction.operand))) in self._linked_at_once:
            return False
        if (callee := self._out.link_anew(Linker.deferred, instruction)) is None:
            self._linked_at_once.add(key)
            return False
        calling.call(self._out, callee)
        return True

    def _write_switch(self, node: Node) -> None:
        out, labels = self._out, [self._labels.of(each) for each in node.successors]
        table = out.link_anew(Linker.name_of, dict(zip(node.instruction.operand, labels[1:], strict=True)))
        out.pure_line(f"label = {table}.get({values.exact(out.pop()).bare}, {labels[0]})")
        self._entered.update(labels)
        self._has_switch = True
        self._carry_stack()
        out.jump(BY_VARIABLE)

    def _write_branch(self, node: Node) -> None:
        out, instruction = self._out, node.instruction
        operands = out.pop_operands()
        out.pure_line(f"if {values.condition(instruction.operand, *operands)}:")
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
        self._out.jump(self._labels.of(node))
        return None

    def _carry_stack(self) -> None:
        if not (stack := self._out.path.stack):
            return
        moves = {f"s{position}": values.exact(value).bare for position, value in enumerate(stack)}
        if moves := {name: code for name, code in moves.items() if name != code}:
            self._out.pure_line(f"{', '.join(moves)} = {', '.join(moves.values())}")
