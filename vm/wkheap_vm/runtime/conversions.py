"""The conversions that a handle makes between its caller's types and its own, as bytecode."""

from wkheap_vm.classfile.assembling import Code, use
from wkheap_vm.classfile.bytecode import constant
from wkheap_vm.classfile.descriptors import BOXES, PRIMITIVE_NAMES, WIDER, class_name_of, kind_of, width_of
from wkheap_vm.classfile.model import Instruction
from wkheap_vm.runtime.loader import Loader

_OBJECT = "Ljava/lang/Object;"


class NotConvertible(Exception):
    pass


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
        if loader.load(BOXES[have]).is_subtype_of(loader.load_type(want)):
            return [use("invokestatic", BOXES[have], "valueOf", f"({have})L{BOXES[have]};")]
    elif old == "A":
        boxes = (loader.load(BOXES[each]) for each, wider in WIDER.items() if want in each + wider)
        if have == _OBJECT or any(box.is_subtype_of(loader.load_type(have)) for box in boxes):
            name = "to" + PRIMITIVE_NAMES[want].title()
            return [use("invokestatic", "java/lang/invoke/Unboxing", name, f"({_OBJECT}){want}")]
    elif want in WIDER[have]:
        return [Instruction("convert", old, new, new)] if old != new else []
    raise NotConvertible
