"""Infer the class of every reference in a method, and check each use.

`Flow` has checked the kinds, and has copied subroutines. Stack maps are ignored, so one method serves every
version of class file. Where paths meet, a reference keeps the set of types that it may have. Unlike a
common superclass that needs no class to be present, and loses no interface.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from wkheap_vm.classfile.descriptors import descriptor_of, kind_of, source_name, split_method, width_of
from wkheap_vm.classfile.model import (
    ACC_STATIC,
    Body,
    ClassFile,
    InvalidCode,
    MemberRef,
    MethodInfo,
    Refusal,
)
from wkheap_vm.support.memo import Interview
from wkheap_vm.verifier.access import Access
from wkheap_vm.verifier.flow import Budget, Node, flow_of, parameter_slots, shuffle
from wkheap_vm.verifier.hierarchy import OBJECT

_A = TypeVar("_A")
_THROWABLE = "Ljava/lang/Throwable;"
_CONSTANT_TYPES = {"literal": "Ljava/lang/String;", "mirror": "Ljava/lang/Class;"}
_ARRAYS = {letter: ("[" + letter,) for letter in "IJFDCS"} | {"B": ("[B", "[Z"), "L": ("[L", "[[")}


@dataclass(frozen=True, eq=False)
class _Unmade:
    """An object on which no constructor has run. Each `new` has one, and so has a constructor's `this`."""

    class_name: str


_Value = frozenset[str] | _Unmade | str
"""The descriptors that a reference may have, and none for null; an `_Unmade`; or the letter of a kind."""

_NULL: frozenset[str] = frozenset()
_MIXED = "?"
"""Where an unmade object has met another value. It may be dropped, and not used."""


class _State(NamedTuple):
    stack: list[_Value]
    variables: dict[int, _Value]
    """Only those that hold references. It is shared, so a change makes a copy."""

    is_this_unmade: bool


@lru_cache(maxsize=4096)
def _value_of(descriptor: str) -> _Value:
    return frozenset((descriptor,)) if descriptor[0] in "L[" else kind_of(descriptor)


def _kind(value: _Value) -> str:
    return value if isinstance(value, str) else "A"


class Inference:
    """It sees other classes only through `interview`, whose subject is an `Access`."""

    def __init__(self, interview: Interview, file: ClassFile, method: MethodInfo, body: Body) -> None:
        self._interview, self._file, self._body = interview, file, body
        self._answers: dict[Hashable, Any] = {}
        parameters, self._result = split_method(method.descriptor)
        values = [_value_of(each) for each in parameters]
        self._this = _Unmade(file.name)
        is_constructor = method.name == "<init>" and file.super_name is not None
        if not method.flags & ACC_STATIC and method.name != "<clinit>":
            values.insert(0, self._this if is_constructor else _value_of(descriptor_of(file.name)))
        kinds = "".join(map(_kind, values))
        self._flow = flow_of(body, kinds, kind_of(self._result))
        self._budget = Budget(self._flow.budget.steps)
        self._check_frame(sum(map(width_of, kinds)))

        self._node = self._flow.entry
        self._made_at: dict[Node, _Unmade] = {}
        self._refusals: dict[int, Refusal] = {}
        self._states: dict[Node, _State] = {}
        self._changed: dict[Node, None] = {}
        self._meet(
            self._node, _State([], dict(zip(parameter_slots(kinds), values, strict=True)), is_constructor)
        )

    def run(self) -> dict[int, Refusal]:
        """What each instruction that cannot be linked is to throw. Raises `InvalidCode`."""
        for handler in self._body.handlers:
            caught = descriptor_of(handler.class_name) if handler.class_name else _THROWABLE
            if not self._ask(Access.fits, caught, _THROWABLE):
                raise InvalidCode(f"a handler catches {source_name(caught)}, which is no Throwable")
        while self._changed:
            self._follow(self._changed.popitem()[0])
        return self._refusals

    def _ask(self, question: Callable[..., _A], *arguments: Hashable) -> _A:
        if (key := (question, arguments)) not in self._answers:
            self._answers[key] = self._interview.ask(question, *arguments)
        answer: _A = self._answers[key]
        return answer

    def _check_frame(self, parameter_slots: int) -> None:
        body = self._body
        moves = (each for each in body.instructions if each.op in ("load", "store"))
        slots = [each.operand + width_of(each.pops + each.pushes) for each in moves]
        if max([parameter_slots, *slots]) > body.max_locals:
            raise InvalidCode(f"it uses more than the {body.max_locals} variables that it declares")
        for stack in {node.stack for node in self._flow.nodes}:
            if sum(map(width_of, stack)) > body.max_stack:
                raise InvalidCode(f"its stack grows past the {body.max_stack} slots that it declares")

    def _follow(self, node: Node) -> None:
        """Go from a node at which paths meet, or branch, up to the next."""
        state = self._states[node]
        state = _State(list(state.stack), state.variables, state.is_this_unmade)
        while True:
            self._node = node
            self._budget.spend(1)
            if node.handlers:
                self._meet_handlers(state)
            after = self._apply(state)
            # A constructor that throws leaves an object that is neither unmade nor made.
            if node.instruction.op == "invokespecial":
                self._meet_handlers(after)
            state, successors = after, node.successors
            if len(successors) != 1 or successors[0].entry_count != 1:
                break
            node = successors[0]
        for successor in successors:
            self._meet(successor, state)

    def _meet_handlers(self, state: _State) -> None:
        for class_name, handler in self._node.handlers:
            thrown = _value_of(descriptor_of(class_name) if class_name else _THROWABLE)
            self._meet(handler, _State([thrown], state.variables, state.is_this_unmade))

    def _meet(self, node: Node, new: _State) -> None:
        self._budget.spend(1 + len(new.stack) + len(new.variables))
        if old := self._states.get(node):
            if new == old:
                return
            shared = old.variables.keys() & new.variables.keys()
            new = _State(
                list(map(self._merge, old.stack, new.stack)),
                {slot: self._merge(old.variables[slot], new.variables[slot]) for slot in shared},
                old.is_this_unmade or new.is_this_unmade,
            )
        if new != old:
            self._states[node] = new
            self._changed[node] = None

    def _merge(self, one: _Value, other: _Value) -> _Value:
        if one is not other and isinstance(one, frozenset) and isinstance(other, frozenset):
            self._budget.spend(len(one) + len(other))
            return one if other <= one else one | other
        return one if one == other else _MIXED

    def _apply(self, state: _State) -> _State:
        """The state after the current node. The stack changes in place."""
        op, pops, pushes, operand, _ = self._node.instruction
        stack = state.stack
        taken = stack[len(stack) - len(pops) :]
        del stack[len(stack) - len(pops) :]
        result: _Value = pushes
        if op == "load":
            result = self._usable(state.variables[operand]) if pushes == "A" else pushes
        elif op == "store":
            if pops == "A":
                self._budget.spend(len(state.variables))
                return _State(stack, state.variables | {operand: taken[0]}, state.is_this_unmade)
        elif op == "shuffle":
            shuffle(operand, stack, _kind)
        elif op == "jsr":
            result = "R"
        elif op == "return":
            if state.is_this_unmade:
                raise self._invalid("leaves a constructor that has called neither super nor this")
            self._require_all(taken, [self._result] * len(taken))
        elif op == "invokespecial" and operand.name == "<init>":
            return self._construct(state, operand, taken)
        elif isinstance(operand, MemberRef):
            result = self._use_member(op, operand, taken)
        elif "A" in pops or pushes == "A":
            result = self._use_object(taken)
        if result != "":
            stack.append(result)
        return state

    def _use_object(self, taken: list[_Value]) -> _Value:
        op, _, pushes, operand, _ = self._node.instruction
        match op:
            case "new":
                self._refuse(self._ask(Access.to_class, operand) if operand != self._file.name else None)
                if operand[0] == "[":
                    raise self._invalid("cannot make an array")
                if self._file.made_for and operand == self._file.name:
                    return _value_of(descriptor_of(operand))  # A lambda's class has no constructor.
                return self._made_at.setdefault(self._node, _Unmade(operand))
            case "newarray":
                if operand.startswith("[" * 256):
                    raise self._invalid("has more than 255 dimensions")
                self._refuse(self._ask(Access.to_class, operand))
                return _value_of(operand)
            case "literal" | "mirror":
                return _value_of(_CONSTANT_TYPES[op])
            case "checkcast" | "instanceof":
                self._require(taken[0], OBJECT)
                return _value_of(descriptor_of(operand)) if op == "checkcast" else pushes
            case "throw":
                self._require(taken[0], _THROWABLE)
            case "arraylength" | "array_load" | "array_store":
                return self._use_array(taken)
            case "invokedynamic":
                parameters, result = split_method(operand.descriptor)
                self._require_all(taken, parameters)
                return _value_of(result)
            case "if" | "monitorenter" | "monitorexit":
                for value in taken:
                    self._usable(value)
        return _NULL if pushes == "A" else pushes

    def _use_array(self, taken: list[_Value]) -> _Value:
        op, pops, pushes, element, _ = self._node.instruction
        arrays = self._types(taken[0])
        for each in arrays:
            if not each.startswith(_ARRAYS[element] if element else "["):
                wanted = source_name("[" + element.replace("L", OBJECT)) if element else "an array"
                raise self._invalid(f"needs {wanted}, and finds {source_name(each)}")
        if op == "array_store" and pops[-1] == "A":
            self._require(taken[-1], OBJECT)  # Whether it fits is checked as the store runs.
        return frozenset(each[1:] for each in arrays) if pushes == "A" else pushes

    def _use_member(self, op: str, member: MemberRef, taken: list[_Value]) -> _Value:
        is_call, receivers = op.startswith("invoke"), _NULL
        if is_call and member.name in ("<init>", "<clinit>"):
            raise self._invalid(f"cannot call {member.name}")
        if not op.endswith("static"):
            receiver = taken.pop(0)
            # An inner class stores its outer instance before it calls super.
            if receiver is self._this and op == "putfield" and self._ask(Access.declares, member):
                receiver = _value_of(descriptor_of(self._file.name))
            receivers = self._require(receiver, descriptor_of(member.owner))
        if op == "invokespecial":
            own_type = descriptor_of(self._ask(Access.user_name))
            self._require(receivers, own_type)
            self._require(_value_of(own_type), descriptor_of(member.owner))
        parameters, result = split_method(member.descriptor) if is_call else ((), member.descriptor)
        if op.startswith("put"):
            parameters, result = (result,), "V"
        self._require_all(taken, parameters)
        self._refuse(self._ask(Access.to_member, member, receivers, op.startswith("put")))
        return _value_of(result)

    def _construct(self, state: _State, constructor: MemberRef, taken: list[_Value]) -> _State:
        unmade, *arguments = taken
        parameters, result = split_method(constructor.descriptor)
        if not isinstance(unmade, _Unmade) or result != "V":
            raise self._invalid("calls a constructor on an object that is not new")
        is_this = unmade is self._this
        if constructor.owner not in (unmade.class_name, is_this and self._file.super_name):
            raise self._invalid(f"calls {constructor} on a {source_name(descriptor_of(unmade.class_name))}")
        self._require_all(arguments, parameters)
        made = frozenset((descriptor_of(unmade.class_name),))
        self._refuse(self._ask(Access.to_member, constructor, made, False))
        self._budget.spend(len(state.stack) + len(state.variables))
        return _State(
            [made if value is unmade else value for value in state.stack],
            {slot: made if value is unmade else value for slot, value in state.variables.items()},
            state.is_this_unmade and not is_this,
        )

    def _usable(self, value: _Value) -> _Value:
        if value == _MIXED:
            raise self._invalid("uses an object that may not be initialised")
        return value

    def _types(self, value: _Value) -> frozenset[str]:
        if not isinstance(value, frozenset):
            raise self._invalid("uses an object that may not be initialised")
        self._budget.spend(len(value))
        return value

    def _require(self, value: _Value, wanted: str) -> frozenset[str]:
        types = self._types(value)
        for each in sorted(types):
            answer = each == wanted or wanted == OBJECT or self._ask(Access.fits, each, wanted)
            if isinstance(answer, Refusal):
                self._refuse(answer)
            elif not answer:
                raise self._invalid(f"needs {source_name(wanted)}, and finds {source_name(each)}")
        return types

    def _require_all(self, values: list[_Value], descriptors: tuple[str, ...] | list[str]) -> None:
        for value, descriptor in zip(values, descriptors, strict=True):
            if descriptor[0] in "L[":
                self._require(value, descriptor)

    def _refuse(self, refusal: Refusal | None) -> None:
        if refusal:
            self._refusals.setdefault(self._node.number, refusal)

    def _invalid(self, fault: str) -> InvalidCode:
        node, lines = self._node, self._body.source_lines
        line = f" (line {lines[node.number]})" if lines and lines[node.number] >= 0 else ""
        return InvalidCode(f"instruction {node.number}{line}, {node.instruction.op}, {fault}")
