"""Instructions that call methods."""

from wkheap_vm.classfile.model import Instruction
from wkheap_vm.runtime.frames import DEPTH
from wkheap_vm.translate import values
from wkheap_vm.translate.linking import Callee, Linker
from wkheap_vm.translate.writer import Writer


def call(out: Writer, callee: Callee) -> None:
    out.initialize(callee.uninitialized)
    operands, function = out.pop_operands(), callee.name
    if callee.is_virtual:
        function = f"{function}[{operands[0].code}]"
        out.accessed(operands[0], 1)
    elif not callee.is_static:
        out.check_not_null(operands[0])
    if not function:
        out.path.unpaid_bytecodes += 1  # Object's constructor is one `return`, and every `new` would call it.
        return
    code = f"{function}({DEPTH} + 1{''.join([f', {values.exact(operand).bare}' for operand in operands])})"
    if kind := out.node.instruction.pushes:
        result = out.temporary()
        out.paid_line(f"{result} = {code}", words_ahead=int(callee.is_virtual))
        out.push(values.variable(result, kind, callee.result_letter))
    else:
        out.paid_line(code, words_ahead=int(callee.is_virtual))


def invokestatic(out: Writer, instruction: Instruction) -> None:
    call(out, out.link(Linker.invokestatic, instruction.operand))


def invokevirtual(out: Writer, instruction: Instruction) -> None:
    call(out, out.link(Linker.invokevirtual, instruction.operand))


def invokespecial(out: Writer, instruction: Instruction) -> None:
    call(out, out.link(Linker.invokespecial, instruction.operand))


def invokedynamic(out: Writer, instruction: Instruction) -> None:
    call(out, out.link_anew(Linker.invokedynamic, instruction.operand))


def refused(out: Writer, instruction: Instruction) -> None:
    out.link(Linker.refused, instruction.operand)


OPS = {op.__name__: op for op in (invokestatic, invokevirtual, invokespecial, invokedynamic, refused)}
