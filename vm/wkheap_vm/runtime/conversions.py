"""The conversions that a handle makes between its caller's types and its own, as bytecode."""

from wkheap_vm.classfile.assembling import Code, use
from wkheap_vm.classfile.bytecode import constant
from wkheap_vm.classfile.descriptors import PRIMITIVE_NAMES, class_name_of, kind_of, width_of
from wkheap_vm.classfile.model import Instruction
from wkheap_vm.runtime.loader import Loader

_OBJECT = "Ljava/lang/Object;"
_WIDER = {"Z": "", "B": "SIJFD", "S": "IJFD", "C": "IJFD", "I": "JFD", "J": "FD", "F": "D", "D": ""}


class NotConvertible(Exception):
    pass


def _box(primitive: str) -> str:
    return "java/lang/" + {"I": "Integer", "C": "Character"}.get(
        primitive, PRIMITIVE_NAMES[primitive].title()
    )


def converted(loader: Loader, have: str, want: str) -> Code:
    """Convert the top of the stack as `MethodHandle.asType` does. Both types are descriptors."""
    old, new = kind_of(have), kind_of(want)
    if have == want:
        return []
    if want == "V":
        return [Instruction("shuffle", operand="pop2" if width_of(old) == 2 else "pop")]
    if have == "V":
        return [constant(new, 0.0 if new in "FD" else 0)]
    if old == new == "A":
        return [] if want == _OBJECT else [Instruction("checkcast", "A", "A", class_name_of(want))]
    if new == "A":
        if loader.load(_box(have)).is_subtype_of(loader.load_type(want)):
            return [use("invokestatic", _box(have), "valueOf", f"({have})L{_box(have)};")]
    elif old == "A":
        boxes = (loader.load(_box(each)) for each, wider in _WIDER.items() if want in each + wider)
        if have == _OBJECT or any(box.is_subtype_of(loader.load_type(have)) for box in boxes):
            name = "to" + PRIMITIVE_NAMES[want].title()
            return [use("invokestatic", "java/lang/invoke/Unboxing", name, f"({_OBJECT}){want}")]
    elif want in _WIDER[have]:
        return [Instruction("convert", old, new, new)] if old != new else []
    raise NotConvertible
