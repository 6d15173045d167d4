"""What the writers of hidden classes share."""

from collections.abc import Sequence
from typing import TypeVar

from wkheap_vm.classfile.assembling import Code, method, use
from wkheap_vm.classfile.bytecode import constant
from wkheap_vm.classfile.descriptors import BOXES, PRIMITIVE_NAMES, class_name_of, descriptor_of, kind_of
from wkheap_vm.classfile.model import (
    ACC_FINAL,
    ACC_STATIC,
    CallSite,
    ClassFile,
    FieldInfo,
    Instruction,
    MethodInfo,
)

_T = TypeVar("_T")

ENTRY = "<link>"
OBJECT = "Ljava/lang/Object;"
STRING = "Ljava/lang/String;"
DUP = Instruction("shuffle", operand="dup")
UNBOXED = {descriptor_of(box): letter for letter, box in BOXES.items()}


def expect(kind: type[_T], argument: object) -> _T:
    if not isinstance(argument, kind):
        raise TypeError(argument)
    return argument


def site_class(
    name: str,
    site: CallSite,
    entry: Code,
    interfaces: Sequence[str] = (),
    fields: Sequence[FieldInfo] = (),
    methods: Sequence[MethodInfo] = (),
) -> ClassFile:
    return ClassFile(
        name=name,
        flags=ACC_FINAL,
        super_name="java/lang/Object",
        interface_names=interfaces,
        fields=fields,
        methods=[method(ACC_STATIC, ENTRY, site.descriptor, entry), *methods],
    )


def adapt(have: str, want: str) -> Code:
    """Convert the top of the stack as a method reference does: cast, box, unbox and widen."""
    if have == want or (want == OBJECT and have not in BOXES):
        return []
    if want == "V":
        return [Instruction("shuffle", operand="pop2" if have in ("J", "D") else "pop")]
    if have in BOXES and want in BOXES:
        old, new = kind_of(have), kind_of(want)
        return [Instruction("convert", old, new, new)] if old != new else []
    if have in BOXES:
        return [use("invokestatic", BOXES[have], "valueOf", f"({have})L{BOXES[have]};")]
    if want in BOXES:
        letter = UNBOXED.get(have, want)
        box = BOXES[letter] if have in UNBOXED or want in "ZC" else "java/lang/Number"
        unbox = use("invokevirtual", box, f"{PRIMITIVE_NAMES[letter]}Value", f"(){letter}")
        return [*adapt(have, descriptor_of(box)), unbox, *adapt(letter, want)]
    return [Instruction("checkcast", "A", "A", class_name_of(want))]


def array_of(values: Sequence[tuple[Code, str]]) -> Code:
    """Make an `Object[]` of values, each given as the code that pushes it and its descriptor."""
    code = [constant("I", len(values)), Instruction("newarray", "I", "A", "[" + OBJECT)]
    for index, (push, descriptor) in enumerate(values):
        code += [DUP, constant("I", index), *push, *adapt(descriptor, OBJECT)]
        code.append(Instruction("array_store", "AIA", "", "L"))
    return code
