"""Instructions that call methods."""

from wkheap_vm.classfile.descriptors import split_method
from wkheap_vm.classfile.model import Instruction
from wkheap_vm.runtime.bootstraps import link_call_site
from wkheap_vm.runtime.classes import LinkError, Method
from wkheap_vm.runtime.frames import DEPTH
from wkheap_vm.translate import values
from wkheap_vm.translate.accessing import class_word
from wkheap_vm.translate.writer import Writer


def call(out: Writer, method: Method, is_virtual: bool = False) -> None:
    if method.is_static:
        out.require_initialized(method.owner)
    operands = out.pop_operands()
    if not method.is_static:
        out.check_not_null(operands[0])
    if method.owner.parent is None and method.info.name == "<init>":
        out.path.unpaid_bytecodes += 1  # Object's constructor is one `return`, and every `new` would call it.
        return
    if is_virtual:
        callee = f"{out.bind(out.machine.code.dispatch_table(method))}[{class_word(out, operands[0])}]"
    else:
        callee = out.namespace.global_name(method)
    code = f"{callee}({', '.join([f'{DEPTH} + 1', *(values.exact(operand).code for operand in operands)])})"
    if kind := out.node.instruction.pushes:
        result = out.temporary()
        out.line(out.paid(f"{result} = {code}"))
        out.push(values.variable(result, kind, split_method(method.info.descriptor)[1][0]))
    else:
        out.line(out.paid(code))


def invokestatic(out: Writer, instruction: Instruction) -> None:
    call(out, out.machine.loader.resolve_method(instruction.operand, is_static=True))


def invokevirtual(out: Writer, instruction: Instruction) -> None:
    method = out.machine.loader.resolve_method(instruction.operand, is_static=False)
    call(out, method, is_virtual=method.can_be_overridden)


def invokespecial(out: Writer, instruction: Instruction) -> None:
    loader, reference, parent = out.machine.loader, instruction.operand, out.method.owner.parent
    method = loader.resolve_method(reference, is_static=False)
    # `super.m()` starts its search at the direct superclass, whichever superclass it names.
    if reference.name != "<init>" and parent and loader.load(reference.owner) in parent.lineage():
        method = loader.resolve_method(reference._replace(owner=parent.name), is_static=False)
    call(out, method)


def invokedynamic(out: Writer, instruction: Instruction) -> None:
    call(out, link_call_site(out.machine.loader, out.method.owner, instruction.operand))


def refused(out: Writer, instruction: Instruction) -> None:
    raise LinkError(*instruction.operand)


OPS = {op.__name__: op for op in (invokestatic, invokevirtual, invokespecial, invokedynamic, refused)}
