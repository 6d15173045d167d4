"""The methods that every record has."""

from collections.abc import Sequence

from wkheap_vm.classfile.assembling import Code, loads, use
from wkheap_vm.classfile.bytecode import constant, member_instruction
from wkheap_vm.classfile.descriptors import BOXES
from wkheap_vm.classfile.model import CallSite, ClassFile, Instruction, MemberRef, MethodHandle, Text
from wkheap_vm.runtime.bootstraps.strings import constant_part, join
from wkheap_vm.runtime.bootstraps.writing import OBJECT, expect, site_class
from wkheap_vm.runtime.classes import JavaClass


def _record_to_string(host: JavaClass, fields: Sequence[MemberRef]) -> Code:
    parts = [constant_part(Text(host.file.simple_name + "["))]
    for number, field in enumerate(fields):
        parts.append(constant_part(Text(f"{', ' if number else ''}{field.name}=")))
        parts.append(([*loads([OBJECT]), member_instruction("getfield", field)], field.descriptor))
    return join([*parts, constant_part(Text("]"))])


def _record_hash_code(host: JavaClass, fields: Sequence[MemberRef]) -> Code:
    code = [constant("I", 0)]
    for field in fields:
        type_ = field.descriptor if field.descriptor in BOXES else OBJECT
        code += [constant("I", 31), Instruction("binary", "II", "I", "*")]
        code += [*loads([OBJECT]), member_instruction("getfield", field)]
        code.append(use("invokestatic", BOXES.get(type_, "java/util/Objects"), "hashCode", f"({type_})I"))
        code.append(Instruction("binary", "II", "I", "+"))
    return code


def _record_equals(host: JavaClass, fields: Sequence[MemberRef]) -> Code:
    this, other = loads([OBJECT, OBJECT])
    # Each test jumps back to instruction 1, which returns false.
    code = [Instruction("goto", targets=(3,)), constant("I", 0), Instruction("return", "I")]
    code += [other, Instruction("instanceof", "A", "I", host.name), Instruction("if", "I", "", "==", (1,))]
    cast = Instruction("checkcast", "A", "A", host.name)
    for field in fields:
        type_, get = field.descriptor, member_instruction("getfield", field)
        if type_ in BOXES:
            test, differs = use("invokestatic", BOXES[type_], "compare", f"({type_}{type_})I"), "!="
        else:
            test, differs = (
                use("invokestatic", "java/util/Objects", "equals", f"({OBJECT}{OBJECT})Z"),
                "==",
            )
        code += [this, get, other, cast, get, test, Instruction("if", "I", "", differs, (1,))]
    return [*code, constant("I", 1)]


def record_method(name: str, host: JavaClass, site: CallSite) -> ClassFile:
    write = {"toString": _record_to_string, "hashCode": _record_hash_code, "equals": _record_equals}[
        site.name
    ]
    getters = [expect(MethodHandle, each) for each in site.arguments[2:]]
    if any(getter.op != "getfield" for getter in getters):
        raise ValueError
    return site_class(name, site, write(host, [getter.member for getter in getters]))
