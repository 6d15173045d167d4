"""Keep the JDK out of a run until the program reaches it.

Translation links all of a method's instructions at once, reached or not. So until the run has used the JDK,
an instruction that would need it becomes a call to a method of that one instruction, which is translated
when it is first called. The pair count as one bytecode.
"""

from contextlib import suppress

from wkheap_vm.classfile import assembling
from wkheap_vm.classfile.model import ACC_STATIC, Instruction, MemberRef
from wkheap_vm.classfile.uses import targets
from wkheap_vm.errors import InputError
from wkheap_vm.jdk.supply import BeyondCore
from wkheap_vm.runtime.classes import JavaClass, LinkError, Method
from wkheap_vm.runtime.loader import Loader

_NAME = "<deferred>"
_TYPES = {"A": "Ljava/lang/Object;", "": "V"}


def is_stand_in(method: Method) -> bool:
    return method.info.name == _NAME and method.info.is_hidden


def may_wait(loader: Loader, method: Method) -> bool:
    """Whether `must_wait` is worth asking of the method's instructions."""
    return loader.supply is not None and not loader.supply.is_used and not is_stand_in(method)


def must_wait(loader: Loader, instruction: Instruction) -> bool:
    if not loader.supply or loader.supply.is_used:
        return False
    for op, target in targets(instruction):
        try:
            with loader.supply.closed(), suppress(LinkError, InputError):
                if not isinstance(target, MemberRef):
                    loader.load(target)
                elif target is instruction.operand:  # A lambda's target is linked when the lambda runs.
                    resolve = loader.resolve_method if op.startswith("invoke") else loader.resolve_field
                    resolve(target, op.endswith("static"))
        except BeyondCore:
            return True
    return False


def stand_in(owner: JavaClass, instruction: Instruction) -> Method:
    *parameters, result = (_TYPES.get(kind, kind) for kind in (*instruction.pops, instruction.pushes))
    code = [*assembling.loads(parameters), instruction]
    info = assembling.method(ACC_STATIC, _NAME, f"({''.join(parameters)}){result}", code)
    return Method(owner, info)
