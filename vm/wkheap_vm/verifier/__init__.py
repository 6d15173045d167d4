"""Check a program's bytecode before it runs, so that no code can forge a reference.

The verifier reads class files and defines no class, so it changes no class word and no figure.
`flow` finds a method's paths, for the translator too, and `inference` checks the types along them.
"""

from dataclasses import replace
from functools import partial

from wkheap_vm.classfile.model import Body, ClassFile, Instruction, MethodInfo
from wkheap_vm.classfile.reader import LazyBody, memo_of
from wkheap_vm.support.memo import Interview
from wkheap_vm.verifier.access import Access
from wkheap_vm.verifier.hierarchy import Hierarchy
from wkheap_vm.verifier.inference import Inference


def verify(hierarchy: Hierarchy, file: ClassFile, method: MethodInfo) -> Body:
    """The method's code, with `refused` in place of each instruction that is to fail when it is reached.

    Raises `InvalidCode` if the code is ill-typed.
    """
    assert method.body
    access, work = Access(hierarchy, file), partial(_verify, file, method, method.body())
    return memo_of(method).result(_verify, file, access, work)


def _verify(file: ClassFile, method: MethodInfo, body: Body, interview: Interview) -> Body:
    refusals = Inference(interview, file, method, body).run()
    if not refusals:
        return body
    instructions = list(body.instructions)
    for number, refusal in refusals.items():
        instructions[number] = Instruction("refused", operand=refusal)
    return body._replace(instructions=instructions)


def verifying(hierarchy: Hierarchy, file: ClassFile) -> ClassFile:
    """The same class, whose methods give their code only once it has been verified."""

    def verified(method: MethodInfo) -> MethodInfo:
        return replace(method, body=LazyBody(partial(verify, hierarchy, file, method), memo_of(method)))

    return replace(file, methods=[verified(method) if method.body else method for method in file.methods])
