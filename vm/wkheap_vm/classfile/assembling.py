"""Write the methods that the VM makes for itself, as ordinary bytecode."""

from collections.abc import Sequence
from itertools import accumulate

from wkheap_vm.classfile.bytecode import member_instruction
from wkheap_vm.classfile.descriptors import kind_of, split_method, width_of
from wkheap_vm.classfile.model import Body, Instruction, MemberRef, MethodInfo

Code = list[Instruction]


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
