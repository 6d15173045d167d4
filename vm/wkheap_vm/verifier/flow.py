"""A method's control flow, the kind of every value, and which variables hold live references.

A subroutine (`jsr`, `ret`) is copied for each chain of callers, so the graph has plain edges only.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, TypeVar

from wkheap_vm.classfile.descriptors import width_of
from wkheap_vm.classfile.model import Body, Handler, Instruction, InvalidCode

MAX_NODES: Final = 1 << 18
MAX_STEPS: Final = 1 << 24
"""The work on a method grows with its instructions times its variables, stack or handlers."""

_STEPS_PER_VISIT: Final = 8

_T = TypeVar("_T")
_RETURN_ADDRESS: Final = "R"
_ENDS_FLOW: Final = ("goto", "switch", "return", "throw", "refused")

# How many slots each takes from the top, then from beneath them, and what it puts back.
_SHUFFLES = {
    "pop": (1, 0, ""),
    "pop2": (2, 0, ""),
    "dup": (1, 0, "tt"),
    "dup_x1": (1, 1, "tbt"),
    "dup_x2": (1, 2, "tbt"),
    "dup2": (2, 0, "tt"),
    "dup2_x1": (2, 1, "tbt"),
    "dup2_x2": (2, 2, "tbt"),
    "swap": (1, 1, "tb"),
}


def shuffle(name: str, stack: list[_T], kind_of: Callable[[_T], str]) -> None:
    """Apply a pop, dup or swap to a stack on which a long or a double is one item."""

    def take(slots: int) -> list[_T]:
        taken: list[_T] = []
        while slots > 0 and stack:
            taken.insert(0, stack.pop())
            slots -= width_of(kind_of(taken[0]))
        if slots:
            raise InvalidCode(f"{name} does not fit the stack")
        return taken

    top_slots, beneath_slots, result = _SHUFFLES[name]
    groups = {"t": take(top_slots), "b": take(beneath_slots)}
    stack.extend(item for group in result for item in groups[group])


class Node:
    """An instruction, as reached through one chain of `jsr`s."""

    def __init__(
        self, number: int, callers: tuple[int, ...], instruction: Instruction, stack: tuple[str, ...]
    ) -> None:
        self.number = number
        self.callers = callers
        self.instruction = instruction
        self.stack = stack
        self.variables: dict[int, str] = {}
        self.successors: list[Node] = []
        """The instruction's targets, then the next instruction if it falls through."""

        self.handlers: list[tuple[str | None, Node]] = []
        self.entry_count = 0
        self.is_loop_head = False
        self.live_references = 0
        """Bit n is set if variable n holds a reference that some later instruction may load."""


def parameter_slots(kinds: str) -> dict[int, str]:
    slots, slot = {}, 0
    for kind in kinds:
        slots[slot] = kind
        slot += width_of(kind)
    return slots


class Budget:
    def __init__(self, steps: int = MAX_STEPS) -> None:
        self.steps = steps

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise InvalidCode(f"it is too complex: analysing it takes over {MAX_STEPS:,} steps")


class Flow:
    """Raises `InvalidCode` if an instruction could meet a value of the wrong kind."""

    def __init__(self, body: Body, parameter_kinds: str, result_kind: str) -> None:
        self._body = body
        self._result_kind = result_kind
        self._nodes: dict[tuple[int, tuple[int, ...]], Node] = {}
        self._changed: dict[Node, None] = {}
        self.budget = Budget()
        self._slots = max((each.operand for each in body.instructions if each.op == "store"), default=0)
        self._covering: dict[int, list[Handler]] = {}
        for handler in body.handlers:
            self.budget.spend(max(handler.end - handler.start, 0) * _STEPS_PER_VISIT)
            for number in range(handler.start, handler.end):
                self._covering.setdefault(number, []).append(handler)
        self.entry = self._reach(0, (), (), parameter_slots(parameter_kinds))
        while self._changed:
            self._follow(self._changed.popitem()[0])
        self.nodes = sorted(self._nodes.values(), key=lambda node: node.number)
        self._count_entries()
        self._find_live_references()

    def _reach(
        self, number: int, callers: tuple[int, ...], stack: tuple[str, ...], variables: dict[int, str]
    ) -> Node:
        self.budget.spend(_STEPS_PER_VISIT + len(stack) + len(callers))
        node = self._nodes.get((number, callers))
        if node is None:
            self.budget.spend(self._slots)
            if number == len(self._body.instructions):
                raise InvalidCode("execution runs off the end of the code")
            if len(self._nodes) == MAX_NODES:
                raise InvalidCode(f"subroutines expand to more than {MAX_NODES} instructions")
            node = self._nodes[number, callers] = Node(
                number, callers, self._body.instructions[number], stack
            )
            node.variables = variables
            self._changed[node] = None
        elif stack != node.stack:
            raise InvalidCode("two paths meet with different stacks")
        elif variables is not node.variables:
            self.budget.spend(len(variables) // _STEPS_PER_VISIT)
            if not node.variables.items() <= variables.items():
                self.budget.spend(len(variables))
                node.variables = dict(node.variables.items() & variables.items())
                self._changed[node] = None
        return node

    def _follow(self, node: Node) -> None:
        instruction, callers = node.instruction, node.callers
        node.handlers = [
            (handler.class_name, self._reach(handler.target, callers, ("A",), node.variables))
            for handler in self._covering.get(node.number, ())
        ]
        stack, variables = self._apply(node)
        targets = instruction.targets
        if instruction.op == "jsr":
            # A subroutine may be left by a jump or an exception, which leaves its caller in the chain.
            callers = (*_before(callers, node.number), node.number)
            stack.append(f"{_RETURN_ADDRESS}{node.number}")
        elif instruction.op == "ret":
            kind = variables.get(instruction.operand, "")
            if not kind.startswith(_RETURN_ADDRESS) or int(kind[1:]) not in callers:
                raise InvalidCode("ret has no return address")
            callers, targets = _before(callers, int(kind[1:])), (int(kind[1:]) + 1,)
        elif instruction.op not in _ENDS_FLOW:
            targets = (*targets, node.number + 1)
        node.successors = [self._reach(target, callers, tuple(stack), variables) for target in targets]

    def _apply(self, node: Node) -> tuple[list[str], dict[int, str]]:
        op, pops, pushes, operand, _ = node.instruction
        stack, variables = list(node.stack), node.variables
        if op == "store" and pops == "A" and stack and stack[-1].startswith(_RETURN_ADDRESS):
            pops = stack.pop()
        elif pops:
            if stack[-len(pops) :] != list(pops):
                raise InvalidCode(f"{op} needs {pops} on the stack, and finds {''.join(stack) or 'nothing'}")
            del stack[-len(pops) :]
        stack += pushes

        if op == "shuffle":
            shuffle(operand, stack, str)
        elif op == "store" and variables.get(operand) != pops:
            self.budget.spend(len(variables) // _STEPS_PER_VISIT)
            variables = variables | {operand: pops}
            if width_of(pops) == 2:
                variables.pop(operand + 1, None)
            if width_of(variables.get(operand - 1, "")) == 2:
                del variables[operand - 1]
        elif op in ("load", "increment"):
            slot, kind = (operand, pushes) if op == "load" else (operand[0], "I")
            if variables.get(slot) != kind:
                raise InvalidCode(f"variable {slot} does not hold a value of kind {kind}")
        elif op == "return" and pops != self._result_kind:
            raise InvalidCode("a return does not match the method's result")
        return stack, variables

    def _count_entries(self) -> None:
        self.entry.entry_count += 1
        catches = set()
        for node in self.nodes:
            handlers = [handler for _, handler in node.handlers]
            catches.update(handlers)
            for successor in node.successors:
                successor.entry_count += 1
            for successor in node.successors + handlers:
                successor.is_loop_head |= successor.number <= node.number
        for handler in catches:
            handler.entry_count += 1

    def _find_live_references(self) -> None:
        changed = True
        while changed:
            changed = False
            self.budget.spend(len(self.nodes) * 2)
            for node in reversed(self.nodes):
                op, _, pushes, operand, _ = node.instruction
                live = 0
                for successor in node.successors:
                    live |= successor.live_references
                if op == "store":
                    live &= ~(1 << operand)
                elif op == "load" and pushes == "A":
                    live |= 1 << operand
                for _, handler in node.handlers:
                    live |= handler.live_references
                changed |= live != node.live_references
                node.live_references = live


_last: list[tuple[Body, str, str, Flow]] = []


def flow_of(body: Body, parameter_kinds: str, result_kind: str) -> Flow:
    """The translator asks for the one that the verifier has just made, so it must not be changed."""
    for earlier, parameters, result, flow in _last:
        if earlier is body and parameters == parameter_kinds and result == result_kind:
            return flow
    flow = Flow(body, parameter_kinds, result_kind)
    _last[:] = [(body, parameter_kinds, result_kind, flow)]
    return flow


def _before(callers: tuple[int, ...], caller: int) -> tuple[int, ...]:
    return callers[: callers.index(caller)] if caller in callers else callers
