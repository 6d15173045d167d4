"""Write the methods that the VM makes for itself, as ordinary bytecode."""

from collections.abc import Sequence
from itertools import accumulate, count
from typing import Self

from wkheap_vm.classfile.bytecode import member_instruction
from wkheap_vm.classfile.descriptors import kind_of, split_method, width_of
from wkheap_vm.classfile.model import Body, Instruction, MemberRef, MethodInfo

Code = list[Instruction]


class Label(int):
    """A place in code, which stands among an instruction's targets until `placed` gives it its number."""

    _serials = count()

    def __new__(cls) -> Self:
        return super().__new__(cls, next(cls._serials))


def placed(steps: Sequence[Instruction | Label]) -> tuple[Code, dict[int, int]]:
    """The instructions alone, and the number of the one that follows each label."""
    code: Code = []
    numbers: dict[int, int] = {}
    for step in steps:
        if isinstance(step, Label):
            numbers[step] = len(code)
        else:
            code.append(step)
    return [each._replace(targets=tuple(numbers[label] for label in each.targets)) for each in code], numbers


def use(op: str, owner: str, name: str, descriptor: str) -> Instruction:
    return member_instruction(op, MemberRef(owner, name, descriptor))


def loads(descriptors: Sequence[str]) -> Code:
    """An instruction for each parameter, which pushes it."""
    kinds = list(map(kind_of, descriptors))
    slots = accumulate(map(width_of, kinds), initial=0)
    return [Instruction("load", "", kind, slot) for kind, slot in zip(kinds, slots, strict=False)]


def method(flags: int, name: str, descriptor: str, code: Code) -> MethodInfo:
    """It returns what `code` leaves on the stack."""
    body = Body([*code, Instruction("return", kind_of(split_method(descriptor)[1]))])
    return MethodInfo(flags, name, descriptor, lambda: body, is_hidden=True)
