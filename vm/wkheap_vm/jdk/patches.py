"""The bridge's class `XPatch` gives methods to the class `X`, or takes the place of some of its own.

A patch has only static methods, each of which stands for the method of `X` with the same name and types.
For an instance method it takes the object first. `init` stands for a constructor, and `classInit` for the
static initialiser.
"""

from dataclasses import replace

from wkheap_vm.classfile.assembling import loads, method, use
from wkheap_vm.classfile.descriptors import split_method
from wkheap_vm.classfile.model import (
    ACC_ABSTRACT,
    ACC_NATIVE,
    ACC_PRIVATE,
    ACC_STATIC,
    ClassFile,
    Instruction,
    MethodInfo,
    Refusal,
    Text,
)

SUFFIX = "Patch"

_NAMES = {"<init>": "init", "<clinit>": "classInit"}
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
            return own
        return replace(own, flags=own.flags & ~(ACC_NATIVE | ACC_ABSTRACT), body=new.body, is_hidden=True)

    return replace(file, methods=list(map(chosen, file.methods)))


def refused(file: ClassFile, service: str) -> ClassFile:
    """The same class, which can be named and tested for, but fails to initialise."""
    refusal = Refusal("NoClassDefFoundError", f"{file.name} (wkheap has no {service})", file.name)
    initializer = method(ACC_STATIC, "<clinit>", "()V", [Instruction("refused", operand=refusal)])
    return replace(file, methods=[*(each for each in file.methods if each.name != "<clinit>"), initializer])


def shared_members(patch: ClassFile) -> list[str]:
    """The words of its constant `AS_IN_JDK`: the core's hidden members that mean what the JDK's do."""
    constants = (field.constant for field in patch.fields if field.name == _SHARED)
    return [word for each in constants if isinstance(each, Text) for word in each.value.split()]
