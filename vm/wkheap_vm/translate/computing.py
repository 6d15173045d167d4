"""Instructions that stay inside the frame: constants, variables, the stack and arithmetic."""

from wkheap_vm.classfile.model import Instruction
from wkheap_vm.translate import values
from wkheap_vm.translate.writer import Writer
from wkheap_vm.verifier import flow


def nop(out: Writer, instruction: Instruction) -> None:
    pass


def constant(out: Writer, instruction: Instruction) -> None:
    out.push(values.literal(instruction.pushes, instruction.operand))


def jsr(out: Writer, instruction: Instruction) -> None:
    out.push(values.literal("I", 0))  # The flow graph knows where each `ret` goes.


def load(out: Writer, instruction: Instruction) -> None:
    out.push(values.variable(f"v{instruction.operand}", instruction.pushes))


def store(out: Writer, instruction: Instruction) -> None:
    out.assign(f"v{instruction.operand}", out.pop())


def increment(out: Writer, instruction: Instruction) -> None:
    slot, step = instruction.operand
    out.assign(f"v{slot}", values.incremented(f"v{slot}", step))


def shuffle(out: Writer, instruction: Instruction) -> None:
    stack = out.path.stack
    if instruction.operand.startswith("dup"):
        stack[-1] = out.atom(stack[-1])
    flow.shuffle(instruction.operand, stack, lambda value: value.kind)


def binary(out: Writer, instruction: Instruction) -> None:
    left, right = out.pop_operands()
    if instruction.operand in ("/", "%"):
        left, right = out.atom(left), out.atom(right)
        if right.kind in values.BITS and right.low <= 0 <= right.high:
            out.line(f"if not {right.code}: throw_division()")
    out.push(values.binary(instruction.operand, left, right))


def negate(out: Writer, instruction: Instruction) -> None:
    out.push(values.negate(out.pop()))


def convert(out: Writer, instruction: Instruction) -> None:
    out.push(values.convert(out.pop(), instruction.operand))


def compare(out: Writer, instruction: Instruction) -> None:
    left, right = out.pop_operands()
    out.push(values.compare(left, right, instruction.operand))


OPS = {
    op.__name__: op
    for op in (nop, constant, jsr, load, store, increment, shuffle, binary, negate, convert, compare)
} | {"goto": nop, "ret": nop}
