"""Let a patch call the JDK's version of a method, even a private one or the one that it replaces.

The patch declares `static native own$NAME`, in the form in which it would replace `NAME`.
"""

from dataclasses import replace

from wkheap_vm.classfile.model import ACC_NATIVE, ACC_STATIC, ClassFile, MethodInfo

PREFIX = "own$"


def with_originals(patch: ClassFile, original: ClassFile) -> ClassFile:
    """A declaration stays native if this release of the JDK has no such method."""

    def declared_as(own: MethodInfo) -> tuple[str, str]:
        taken = own.descriptor if own.flags & ACC_STATIC else f"(L{original.name};{own.descriptor[1:]}"
        return PREFIX + own.name.strip("<>"), taken

    bodies = {declared_as(each): each.body for each in original.methods}

    def filled(declared: MethodInfo) -> MethodInfo:
        body = bodies.get((declared.name, declared.descriptor))
        return replace(declared, flags=declared.flags & ~ACC_NATIVE, body=body) if body else declared

    return replace(patch, methods=list(map(filled, patch.methods)))


def wants_originals(patch: ClassFile) -> bool:
    return any(each.name.startswith(PREFIX) for each in patch.methods)
