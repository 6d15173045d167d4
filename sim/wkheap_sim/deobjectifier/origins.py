"""For each instruction of a method, where its reference operands may come from."""

from collections.abc import Container, Sequence

from wkheap_vm.classfile.descriptors import width_of
from wkheap_vm.classfile.model import Body, Instruction, InvalidCode
from wkheap_vm.verifier.flow import shuffle

Origins = frozenset[int]
"""Numbers of instructions, and `~slot` for a parameter. A primitive and `null` have none."""

_NONE: Origins = frozenset()
_ENDS_FLOW = ("goto", "switch", "return", "throw", "ret")
_UNDERFLOW = "the operand stack underflows"

_State = tuple[tuple[Origins, ...], dict[int, Origins]]


def trace(body: Body, parameter_slots: Sequence[int], declared: Container[int]) -> dict[int, list[Origins]]:
    """The operands of each instruction that can be reached. A store in `declared` is an origin itself."""
    states: dict[int, _State] = {0: ((), {slot: frozenset({~slot}) for slot in parameter_slots})}
    operands: dict[int, list[Origins]] = {}
    pending = {0}

    def reach(target: int, state: _State) -> None:
        if target == len(body.instructions):
            raise InvalidCode("the code runs off its end")
        merged = _merge(states[target], state) if target in states else state
        if merged != states.get(target):
            states[target] = merged
            pending.add(target)

    while pending:
        pending.remove(number := min(pending))
        instruction, before = body.instructions[number], states[number]
        operands[number], after = _step(instruction, number, before, number in declared)
        for handler in body.handlers:
            if handler.start <= number < handler.end:
                reach(handler.target, ((frozenset({len(body.instructions)}),), before[1]))
        for target in instruction.targets:
            reach(target, ((*after[0], _NONE), after[1]) if instruction.op == "jsr" else after)
        if instruction.op not in _ENDS_FLOW:
            reach(number + 1, after)
    return operands


def _merge(old: _State, new: _State) -> _State:
    if len(old[0]) != len(new[0]):
        raise InvalidCode("two paths meet with stacks of different depths")
    stack = tuple(left | right for left, right in zip(old[0], new[0], strict=True))
    grown = {slot: each | old[1].get(slot, _NONE) for slot, each in new[1].items()}
    return stack, old[1] if grown.items() <= old[1].items() else old[1] | grown


def _step(item: Instruction, number: int, state: _State, is_declared: bool) -> tuple[list[Origins], _State]:
    stack, variables = list(state[0]), state[1]
    if item.op == "shuffle":
        try:
            shuffle(item.operand, stack, lambda _: "A")  # Every item of this stack is one word.
        except InvalidCode:
            raise InvalidCode(_UNDERFLOW) from None
    widths = [width_of(kind) for kind in item.pops]
    if sum(widths) > len(stack):
        raise InvalidCode(_UNDERFLOW)
    operands: list[Origins] = []
    for width in reversed(widths):
        operands.insert(0, stack[-1])
        del stack[-width:]
    if item.op == "store" and (operands[0] or variables.get(item.operand)):
        variables = variables | {item.operand: frozenset({number}) if is_declared else operands[0]}
    if item.pushes == "A" and item.op != "constant":
        stack.append(variables.get(item.operand, _NONE) if item.op == "load" else frozenset({number}))
    elif item.pushes:
        stack += [_NONE] * width_of(item.pushes)
    return operands, (tuple(stack), variables)
