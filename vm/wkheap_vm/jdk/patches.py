"""The bridge's class `XPatch` gives methods to the class `X`, or takes the place of some of its own.

A patch has only static methods, each of which stands for the method of `X` with the same name and types.
For an instance method it takes the object first. `init` stands for a constructor, and `classInit` for the
static initialiser. `classInit$name` stands for the instance methods `name` that the initialiser calls, and
`calling$name` for the static methods `name` of other classes that any of its code calls.

The patch's constant `COMPUTED` lists the hidden fields of `X` that we keep in another form than the JDK.
The JDK's code reads one by calling the patch's `name(self)`, and writes it by `name(self, value)`.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from wkheap_vm.classfile.assembling import loads, method, use
from wkheap_vm.classfile.descriptors import split_method
from wkheap_vm.classfile.model import (
    ACC_ABSTRACT,
    ACC_NATIVE,
    ACC_PRIVATE,
    ACC_STATIC,
    Body,
    ClassFile,
    Instruction,
    MethodInfo,
    Refusal,
    Text,
)
from wkheap_vm.classfile.reader import LazyBody

SUFFIX = "Patch"
COMPUTED = "COMPUTED"

_NAMES = {"<init>": "init", "<clinit>": "classInit"}
_CALLING = "calling$"
_SHARED = "AS_IN_JDK"


def offered(patch: ClassFile, name: str, descriptor: str, is_static: bool) -> MethodInfo | None:
    """A method for the patched class that calls the patch's, and is public if that is."""
    taken = descriptor if is_static else f"(L{patch.name.removesuffix(SUFFIX)};{descriptor[1:]}"
    key = _NAMES.get(name, name), taken
    found = next((each for each in patch.methods if (each.name, each.descriptor) == key), None)
    if not found or found.flags & ACC_PRIVATE:
        return None
    code = [*loads(split_method(taken)[0]), use("invokestatic", patch.name, *key)]
    return method(found.flags & ~ACC_NATIVE & ~(0 if is_static else ACC_STATIC), name, descriptor, code)


def patched(file: ClassFile, patch: ClassFile) -> ClassFile:
    """One of the JDK's classes, with the patch's methods in place of its own."""

    def chosen(own: MethodInfo) -> MethodInfo:
        new = offered(patch, own.name, own.descriptor, bool(own.flags & ACC_STATIC))
        if not new:
            return _rewritten(own, partial(_called_in_initializer, patch)) if own.name == "<clinit>" else own
        return replace(own, flags=own.flags & ~(ACC_NATIVE | ACC_ABSTRACT), body=new.body, is_hidden=True)

    methods = list(map(chosen, file.methods))
    if any(each.name.startswith(_CALLING) for each in patch.methods):
        methods = [_rewritten(each, partial(_called_anywhere, patch)) for each in methods]
    return replace(file, methods=methods)


def _called_anywhere(patch: ClassFile, instruction: Instruction) -> Instruction:
    if instruction.op != "invokestatic":
        return instruction
    return _if_offered(
        patch, instruction, _CALLING + instruction.operand.name, instruction.operand.descriptor
    )


def _called_in_initializer(patch: ClassFile, instruction: Instruction) -> Instruction:
    if instruction.op != "invokevirtual":
        return instruction
    owner, name, descriptor = instruction.operand
    return _if_offered(patch, instruction, f"classInit${name}", f"(L{owner};{descriptor[1:]}")


def _if_offered(patch: ClassFile, instruction: Instruction, *key: str) -> Instruction:
    is_offered = any((each.name, each.descriptor) == key for each in patch.methods)
    return use("invokestatic", patch.name, *key) if is_offered else instruction


def _rewritten(own: MethodInfo, change: Callable[[Instruction], Instruction]) -> MethodInfo:
    def body(decode: Callable[[], Body]) -> Body:
        code = decode()
        return code._replace(instructions=list(map(change, code.instructions)))

    return replace(own, body=LazyBody(partial(body, own.body))) if own.body else own


def refused(file: ClassFile, service: str) -> ClassFile:
    """The same class, which can be named and tested for, but fails to initialise."""
    refusal = Refusal("NoClassDefFoundError", f"{file.name} (wkheap has no {service})", file.name)
    initializer = method(ACC_STATIC, "<clinit>", "()V", [Instruction("refused", operand=refusal)])
    return replace(file, methods=[*(each for each in file.methods if each.name != "<clinit>"), initializer])


def shared_members(patch: ClassFile) -> list[str]:
    """The words of its constant `AS_IN_JDK`: the core's hidden members that mean what the JDK's do."""
    return _words(patch, _SHARED)


def computed_fields(patch: ClassFile) -> list[str]:
    return _words(patch, COMPUTED)


def with_computed_fields(file: ClassFile, computed: Mapping[str, list[str]]) -> ClassFile:
    """One of the JDK's classes, calling patches for the fields that `computed` lists by their class."""

    def redirected(instruction: Instruction) -> Instruction:
        if instruction.op not in ("getfield", "putfield"):
            return instruction
        owner, name, kept = instruction.operand
        if name not in computed.get(owner, ()):
            return instruction
        descriptor = f"(L{owner};){kept}" if instruction.op == "getfield" else f"(L{owner};{kept})V"
        return use("invokestatic", owner + SUFFIX, name, descriptor)

    return replace(file, methods=[_rewritten(each, redirected) for each in file.methods])


def _words(patch: ClassFile, constant: str) -> list[str]:
    constants = (field.constant for field in patch.fields if field.name == constant)
    return [word for each in constants if isinstance(each, Text) for word in each.value.split()]
