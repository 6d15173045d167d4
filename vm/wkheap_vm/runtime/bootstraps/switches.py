"""Switches over patterns and enums: find the first label, from a given one on, that a value matches."""

from wkheap_vm.classfile.assembling import Code, Label, loads, placed, use
from wkheap_vm.classfile.bytecode import constant, load_constant
from wkheap_vm.classfile.descriptors import BOXES, PRIMITIVE_NAMES, class_name_of, kind_of, split_method
from wkheap_vm.classfile.model import (
    CallSite,
    ClassFile,
    ClassRef,
    DynamicConstant,
    Instruction,
    MemberRef,
    MethodHandle,
    Number,
    Text,
)
from wkheap_vm.runtime.bootstraps.writing import OBJECT, STRING, UNBOXED, adapt, expect, site_class
from wkheap_vm.runtime.classes import JavaClass

_ENUM = "java/lang/Enum"
_EXACT = "java/lang/runtime/ExactConversionsSupport"
_ALWAYS_EXACT = {"I": "IJD", "J": "J", "F": "FD", "D": "D"}
_CONSTANTS = "java/lang/invoke/ConstantBootstraps"

_Steps = list[Instruction | Label]


def switch(name: str, host: JavaClass, site: CallSite) -> ClassFile:
    """Null gives -1, and no match the number of labels. A guard that fails restarts it at the next label."""
    (selector, index), result = split_method(site.descriptor)
    if (index, result) != ("I", "I"):
        raise ValueError(site.descriptor)
    value, restart = loads([selector, index])
    count = len(site.arguments)
    starts, bad, null = [Label() for _ in range(count + 1)], Label(), Label()
    steps: _Steps = [restart, Instruction("switch", "I", "", list(range(count + 1)), (bad, *starts))]
    if selector not in BOXES:
        steps[:0] = [value, Instruction("if", "A", "", "==", (null,))]
        steps += [null, constant("I", -1), Instruction("return", "I")]
    check = use("invokestatic", "java/util/Objects", "checkIndex", "(II)I")
    steps += [bad, restart, constant("I", count + 1), check, Instruction("return", "I")]
    for number, label in enumerate(site.arguments):
        tests = _Tests(value, selector, starts[number + 1])
        is_name = site.bootstrap.name == "enumSwitch" and isinstance(label, Text)
        steps += [starts[number], *(tests.named(label.value) if is_name else tests.matching(label))]
        steps += [constant("I", number), Instruction("return", "I")]
    return site_class(name, site, placed([*steps, starts[count], constant("I", count)])[0])


class _Tests:
    """Code that goes on if the value matches, and otherwise jumps to `miss`."""

    def __init__(self, value: Instruction, selector: str, miss: Label) -> None:
        self._value, self._selector = value, selector
        self._boxed = [value, *adapt(selector, OBJECT)]
        self._unless_zero = Instruction("if", "I", "", "==", (miss,))
        self._if_equal = Instruction("if", "II", "", "!=", (miss,))

    def matching(self, label: object) -> _Steps:
        match label:
            case ClassRef(name):
                return self._instance(name)
            case Text():
                return self._equal([load_constant(label)])
            case Number("I", number):
                return self._integer(int(number))
            case Number(kind):
                return self._equal([load_constant(label), *adapt(kind, OBJECT)])
            case DynamicConstant(MemberRef(owner, "primitiveClass"), _, letter) if owner == _CONSTANTS:
                return self._primitive(letter)
            case DynamicConstant(descriptor="()Ljava/lang/Boolean;"):
                return self._equal([load_constant(label)])
            case DynamicConstant(descriptor="()Ljava/lang/Enum$EnumDesc;"):
                return self._described(label)
        raise TypeError

    def named(self, name: str) -> _Steps:
        """By name, so that a constant that the enum no longer has just never matches."""
        get = [Instruction("checkcast", "A", "A", _ENUM), use("invokevirtual", _ENUM, "name", f"(){STRING}")]
        equals = use("invokevirtual", "java/lang/String", "equals", f"({OBJECT})Z")
        return [load_constant(Text(name)), self._value, *get, equals, self._unless_zero]

    def _described(self, label: DynamicConstant) -> _Steps:
        """javac writes `EnumDesc.of(ClassDesc.of(class), name)`. Reading it spares the JDK's classes."""
        _, described, name = label.arguments
        maker, text = expect(DynamicConstant, described).arguments
        class_name = expect(Text, text).value.replace(".", "/")
        if expect(MethodHandle, maker).member.name == "ofDescriptor":
            class_name = class_name_of(class_name)
        return [*self._instance(class_name), *self.named(expect(Text, name).value)]

    def _instance(self, class_name: str) -> _Steps:
        return [*self._boxed, Instruction("instanceof", "A", "I", class_name), self._unless_zero]

    def _equal(self, push: Code) -> _Steps:
        equals = use("invokevirtual", "java/lang/Object", "equals", f"({OBJECT})Z")
        return [*push, *self._boxed, equals, self._unless_zero]

    def _integer(self, number: int) -> _Steps:
        compare: _Steps = [constant("I", number), self._if_equal]
        if kind_of(self._selector) == "I":
            return [self._value, *compare]
        other, read = Label(), Label()
        steps: _Steps = [*self._boxed, Instruction("instanceof", "A", "I", BOXES["C"])]
        steps += [Instruction("if", "I", "", "==", (other,)), *self._boxed, *adapt(OBJECT, "C")]
        steps += [Instruction("goto", targets=(read,)), other, *self._instance("java/lang/Number")]
        return [*steps, *self._boxed, *adapt(OBJECT, "I"), read, *compare]

    def _primitive(self, letter: str) -> _Steps:
        """A number matches a primitive type that can hold it exactly."""
        box, own = BOXES[letter], UNBOXED.get(self._selector, self._selector)
        if own not in BOXES or "Z" in (own, letter):
            return self._instance(box)
        kind = kind_of(own)
        if letter in _ALWAYS_EXACT[kind]:
            return []
        name = f"is{PRIMITIVE_NAMES[kind].title()}To{PRIMITIVE_NAMES[letter].title()}Exact"
        test = use("invokestatic", _EXACT, name, f"({kind})Z")
        return [self._value, *adapt(self._selector, own), test, self._unless_zero]
