"""What an instruction needs to have linked."""

from collections.abc import Iterator

from wkheap_vm.classfile.descriptors import class_name_of, split_method
from wkheap_vm.classfile.model import CallSite, ClassRef, Instruction, MemberRef, MethodHandle

_NAMES_A_CLASS = {"new", "newarray", "checkcast", "instanceof", "mirror"}
_LINKED_BY_THE_VM = (
    "java/lang/invoke/",
    "java/lang/runtime/ObjectMethods",
    "java/lang/runtime/SwitchBootstraps",
)


def has_targets(instruction: Instruction) -> bool:
    return instruction.op in _NAMES_A_CLASS or isinstance(instruction.operand, (MemberRef, CallSite))


def targets(instruction: Instruction) -> Iterator[tuple[str, str | MemberRef]]:
    """The classes and members that an instruction uses, each with the way in which it does."""
    op, operand = instruction.op, instruction.operand
    if op in _NAMES_A_CLASS or isinstance(operand, MemberRef):
        yield op, operand
    elif isinstance(operand, CallSite):
        if (result := split_method(operand.descriptor)[1]).startswith("L"):
            yield op, class_name_of(result)
        if not operand.bootstrap.owner.startswith(_LINKED_BY_THE_VM):
            yield "invokespecial" if operand.bootstrap.name == "<init>" else "invokestatic", operand.bootstrap
        for argument in operand.arguments:
            if isinstance(argument, MethodHandle):
                yield argument.op, argument.member
            elif isinstance(argument, ClassRef):
                yield op, argument.name
