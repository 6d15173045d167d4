"""Say in `java`'s words what an instruction could not do with null, and where the null came from."""

import re
from typing import NamedTuple

from wkheap_vm.classfile.descriptors import kind_of, source_name, split_method
from wkheap_vm.classfile.model import ACC_STATIC, Body, Instruction, MemberRef, MethodInfo

_MAX_DEPTH = 5

_SHUFFLES = {
    "pop": (1, ()),
    "pop2": (2, ()),
    "dup": (1, (0, 0)),
    "dup_x1": (2, (1, 0, 1)),
    "dup_x2": (3, (2, 0, 1, 2)),
    "dup2": (2, (0, 1, 0, 1)),
    "dup2_x1": (3, (1, 2, 0, 1, 2)),
    "dup2_x2": (4, (2, 3, 0, 1, 2, 3)),
    "swap": (2, (1, 0)),
}
"""How many words each takes, and which of them it puts back."""

_ACTIONS = {
    "arraylength": "read the array length",
    "throw": "throw exception",
    "monitorenter": "enter synchronized block",
    "monitorexit": "exit synchronized block",
}
_ELEMENTS = {"L": "object", "B": "byte/boolean"}
_CALLS = "invokevirtual", "invokespecial", "invokestatic"


class _State(NamedTuple):
    """Before an instruction."""

    makers: tuple[int | None, ...]
    """For each word of the stack, the instruction that pushed it, or None if several may have."""

    written: frozenset[int]
    """The variables that may have been assigned."""


def null_message(method: MethodInfo, number: int) -> str | None:
    """For the instruction of that number, in verified code."""
    assert method.body
    body = method.body()
    if not (action := _action(body.instructions[number])):
        return None
    origins = _Origins(method, body)
    maker = origins.maker(number, 0)
    if maker is None or not (source := origins.text(maker, _MAX_DEPTH)):
        return f"Cannot {action}"
    is_result = body.instructions[maker].op in _CALLS
    return f'Cannot {action} because {"the return value of " * is_result}"{source}" is null'


def _action(instruction: Instruction) -> str | None:
    op, operand = instruction.op, instruction.operand
    match op:
        case "array_load" | "array_store":
            verb = "load from" if op == "array_load" else "store to"
            return f"{verb} {_ELEMENTS.get(operand) or source_name(operand)} array"
        case "getfield" | "putfield":
            return f'{"read" if op == "getfield" else "assign"} field "{operand.name}"'
        case "invokevirtual" | "invokespecial":
            return f'invoke "{_method_text(operand)}"'
    return _ACTIONS.get(op)


def _class_text(name: str) -> str:
    return re.sub(r"^java\.lang\.(?=(Object|String)$)", "", name.replace("/", "."))


def _method_text(method: MemberRef) -> str:
    types = map(source_name, split_method(method.descriptor)[0])
    short = (re.sub(r"^java\.lang\.(?=Object|String)", "", each) for each in types)
    return f"{_class_text(method.owner)}.{method.name}({', '.join(short)})"


def _words(kinds: str) -> int:
    return len(kinds) + kinds.count("J") + kinds.count("D")


def _after(instruction: Instruction, number: int, state: _State) -> _State:
    makers, written = state
    if instruction.op == "shuffle":
        count, order = _SHUFFLES[instruction.operand]
        return _State(makers[:-count] + tuple(makers[each - count] for each in order), written)
    if instruction.op == "checkcast":
        return state
    if instruction.op == "store":
        written |= {instruction.operand}
    kept = makers[: len(makers) - _words(instruction.pops)]
    return _State(kept + (number,) * _words(instruction.pushes), written)


def _states(body: Body) -> dict[int, _State]:
    """Code that is reached only through a subroutine has none."""
    states = {handler.target: _State((None,), frozenset()) for handler in body.handlers}
    states[0] = _State((), frozenset())
    waiting = list(states)
    while waiting:
        instruction = body.instructions[number := waiting.pop()]
        if instruction.op in ("return", "throw", "jsr", "ret"):
            continue
        after = _after(instruction, number, states[number])
        for target in (*instruction.targets, *[number + 1] * (instruction.op not in ("goto", "switch"))):
            old = states.get(target, after)
            makers = (a if a == b else None for a, b in zip(old.makers, after.makers, strict=False))
            merged = _State(tuple(makers), old.written | after.written)
            if merged != states.get(target):
                states[target] = merged
                waiting.append(target)
    return states


class _Origins:
    def __init__(self, method: MethodInfo, body: Body) -> None:
        names = [] if method.flags & ACC_STATIC else ["this"]
        for position, descriptor in enumerate(split_method(method.descriptor)[0], 1):
            names += [f"<parameter{position}>"] * _words(kind_of(descriptor))
        self._parameters = names
        self._body = body
        self._states = _states(body)

    def maker(self, number: int, operand: int) -> int | None:
        """The instruction that pushed one of the operands of another, counted from the deepest."""
        if number not in self._states:
            return None
        return self._states[number].makers[-_words(self._body.instructions[number].pops[operand:])]

    def text(self, number: int | None, depth: int) -> str | None:
        """The expression that ends with an instruction."""
        if number is None or not depth:
            return None
        op, _, kind, operand, _ = self._body.instructions[number]
        match op:
            case "constant" if kind == "A":
                return "null"
            case "constant" if kind == "I":
                return str(operand)
            case "load":
                return self._variable(operand, number)
            case "array_load" if operand in "IL":
                array = self.text(self.maker(number, 0), depth - 1)
                return f"{array or '...'}[{self.text(self.maker(number, 1), depth - 1) or '...'}]"
            case "getstatic":
                return f"{_class_text(operand.owner)}.{operand.name}"
            case "getfield":
                holder = self.text(self.maker(number, 0), depth - 1)
                return f"{holder}.{operand.name}" if holder else str(operand.name)
        return _method_text(operand) if op in _CALLS else None

    def _variable(self, slot: int, number: int) -> str:
        if self._body.variable_name and (name := self._body.variable_name(slot, number)):
            return name
        is_as_passed = slot < len(self._parameters) and slot not in self._states[number].written
        return self._parameters[slot] if is_as_passed else f"<local{slot}>"
