"""Link `invokedynamic` by writing a hidden class, for each bootstrap method that javac uses.

The class's code is ordinary bytecode, so it is counted, translated and collected like any other.
"""

import re
from collections.abc import Callable, Sequence
from typing import TypeVar

from wkheap_vm.classfile.assembling import Code, loads, method, use
from wkheap_vm.classfile.bytecode import constant, load_constant, member_instruction
from wkheap_vm.classfile.descriptors import (
    PRIMITIVE_NAMES,
    class_name_of,
    descriptor_of,
    kind_of,
    split_method,
)
from wkheap_vm.classfile.model import (
    ACC_FINAL,
    ACC_PUBLIC,
    ACC_STATIC,
    CallSite,
    ClassFile,
    ClassRef,
    FieldInfo,
    Instruction,
    MemberRef,
    MethodHandle,
    MethodInfo,
    MethodType,
    Text,
)
from wkheap_vm.runtime.classes import JavaClass, LinkError, Method
from wkheap_vm.runtime.loader import Loader

_T = TypeVar("_T")

_ENTRY = "<link>"
_OBJECT = "Ljava/lang/Object;"
_STRING = "Ljava/lang/String;"
_BUILDER = "java/lang/StringBuilder"
_DUP = Instruction("shuffle", operand="dup")
_BOXES = {
    letter: "java/lang/" + {"I": "Integer", "C": "Character"}.get(letter, name.title())
    for letter, name in PRIMITIVE_NAMES.items()
    if letter != "V"
}
_UNBOXED = {descriptor_of(box): letter for letter, box in _BOXES.items()}
_SERIALIZABLE_FLAG, _MARKERS_FLAG, _BRIDGES_FLAG = 1, 2, 4


def link_call_site(loader: Loader, host: JavaClass, site: CallSite) -> Method:
    """The static method that does what the call site asks for."""
    bootstrap = f"{site.bootstrap.owner}.{site.bootstrap.name}"
    if bootstrap not in _WRITERS:
        name = f"the bootstrap method {bootstrap}"
        raise LinkError("BootstrapMethodError", f"{name} is not supported", unsupported=name)
    try:
        file = _WRITERS[bootstrap](loader.hidden_name(host), host, site)
    except (AttributeError, IndexError, KeyError, StopIteration, TypeError, ValueError):
        raise LinkError("BootstrapMethodError", f"{bootstrap} has the wrong arguments") from None
    return loader.define_hidden(file, host).methods[_ENTRY, site.descriptor]


def _as(kind: type[_T], argument: object) -> _T:
    if not isinstance(argument, kind):
        raise TypeError(argument)
    return argument


def _class(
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
        methods=[method(ACC_STATIC, _ENTRY, site.descriptor, entry), *methods],
    )


def _join(parts: Sequence[tuple[Code, str]]) -> Code:
    """Concatenate values, each given as the code that pushes it and its descriptor."""
    code = [Instruction("new", "", "A", _BUILDER), _DUP, use("invokespecial", _BUILDER, "<init>", "()V")]
    for push, descriptor in parts:
        plain = descriptor in (_STRING, "Z", "C")
        taken = descriptor if plain else _OBJECT if kind_of(descriptor) == "A" else kind_of(descriptor)
        code += [*push, use("invokevirtual", _BUILDER, "append", f"({taken})L{_BUILDER};")]
    return [*code, use("invokevirtual", _BUILDER, "toString", f"(){_STRING}")]


def _constant_part(value: object) -> tuple[Code, str]:
    push = load_constant(value)
    return [push], _STRING if isinstance(value, Text) else _OBJECT if push.pushes == "A" else push.pushes


def _concatenation(name: str, host: JavaClass, site: CallSite) -> ClassFile:
    parameters, _ = split_method(site.descriptor)
    recipe, *constants = site.arguments or [Text("\1" * len(parameters))]
    sources = {
        "\1": iter([([load], type_) for load, type_ in zip(loads(parameters), parameters, strict=True)]),
        "\2": map(_constant_part, constants),
    }
    pieces = re.findall("[\1\2]|[^\1\2]+", _as(Text, recipe).value)
    parts = [next(sources[piece]) if piece in sources else _constant_part(Text(piece)) for piece in pieces]
    return _class(name, site, _join(parts))


def _adapt(have: str, want: str) -> Code:
    """Convert the top of the stack as a method reference does: cast, box, unbox and widen."""
    if have == want or (want == _OBJECT and have not in _BOXES):
        return []
    if want == "V":
        return [Instruction("shuffle", operand="pop2" if have in ("J", "D") else "pop")]
    if have in _BOXES and want in _BOXES:
        old, new = kind_of(have), kind_of(want)
        return [Instruction("convert", old, new, new)] if old != new else []
    if have in _BOXES:
        return [use("invokestatic", _BOXES[have], "valueOf", f"({have})L{_BOXES[have]};")]
    if want in _BOXES:
        letter = _UNBOXED.get(have, want)
        box = _BOXES[letter] if have in _UNBOXED or want in "ZC" else "java/lang/Number"
        unbox = use("invokevirtual", box, f"{PRIMITIVE_NAMES[letter]}Value", f"(){letter}")
        return [*_adapt(have, descriptor_of(box)), unbox, *_adapt(letter, want)]
    return [Instruction("checkcast", "A", "A", class_name_of(want))]


def _forward(captures: Sequence[MemberRef], descriptor: str, specialised: str, target: MethodHandle) -> Code:
    """The body of a lambda object's method: call the target with the captured values and the arguments."""
    given, result = split_method(descriptor)
    wanted, produced = split_method(target.member.descriptor)
    owner = target.member.owner
    code: Code = []
    if target.op == "construct":
        code, produced = [Instruction("new", "", "A", owner), _DUP], descriptor_of(owner)
    elif target.op != "invokestatic":
        wanted = descriptor_of(owner), *wanted
    this, *arguments = loads([_OBJECT, *given])
    for capture in captures:
        code += [this, member_instruction("getfield", capture)]
    actuals, _ = split_method(specialised)
    for load, erased, actual, want in zip(arguments, given, actuals, wanted[len(captures) :], strict=True):
        code += [load, *_adapt(erased, actual), *_adapt(actual, want)]
    code.append(member_instruction("invokespecial" if target.op == "construct" else target.op, target.member))
    return code + _adapt(produced, result)


def _lambda(name: str, host: JavaClass, site: CallSite) -> ClassFile:
    erased, target, specialised, *extras = site.arguments
    captured, interface = split_method(site.descriptor)
    is_call = _as(MethodHandle, target).member.descriptor[0] == "("
    is_constructor = target.member.name == "<init>"
    if not is_call or is_constructor != (target.op == "construct") or interface[0] != "L" or "<" in site.name:
        raise ValueError(site)
    interfaces, descriptors = [class_name_of(interface)], [_as(MethodType, erased).descriptor]
    rest = iter(extras)
    flags = next(rest).value if extras else 0
    if flags & _SERIALIZABLE_FLAG:
        interfaces.append("java/io/Serializable")
    if flags & _MARKERS_FLAG:
        interfaces += [_as(ClassRef, next(rest)).name for _ in range(next(rest).value)]
    if flags & _BRIDGES_FLAG:
        descriptors += [_as(MethodType, next(rest)).descriptor for _ in range(next(rest).value)]

    captures = [MemberRef(name, f"captured{number}", type_) for number, type_ in enumerate(captured)]
    fields = [FieldInfo(0, capture.name, capture.descriptor) for capture in captures]
    methods = [
        method(
            ACC_PUBLIC,
            site.name,
            descriptor,
            _forward(captures, descriptor, _as(MethodType, specialised).descriptor, target),
        )
        for descriptor in descriptors
    ]
    entry = [Instruction("new", "", "A", name)]
    for load, capture in zip(loads(captured), captures, strict=True):
        entry += [_DUP, load, member_instruction("putfield", capture)]
    if not captures:
        # One instance serves every evaluation. It is made on first use, not in a class initialiser,
        # so that running out of memory here does not break the call site for good.
        fields.append(FieldInfo(ACC_STATIC, "instance", interface))
        get, put = (use(op, name, "instance", interface) for op in ("getstatic", "putstatic"))
        entry = [get, Instruction("if", "A", "", "!=", (4,)), *entry, put, get]
    return _class(name, site, entry, interfaces, fields, methods)


def _record_to_string(host: JavaClass, fields: Sequence[MemberRef]) -> Code:
    parts = [_constant_part(Text(host.file.simple_name + "["))]
    for number, field in enumerate(fields):
        parts.append(_constant_part(Text(f"{', ' if number else ''}{field.name}=")))
        parts.append(([*loads([_OBJECT]), member_instruction("getfield", field)], field.descriptor))
    return _join([*parts, _constant_part(Text("]"))])


def _record_hash_code(host: JavaClass, fields: Sequence[MemberRef]) -> Code:
    code = [constant("I", 0)]
    for field in fields:
        type_ = field.descriptor if field.descriptor in _BOXES else _OBJECT
        code += [constant("I", 31), Instruction("binary", "II", "I", "*")]
        code += [*loads([_OBJECT]), member_instruction("getfield", field)]
        code.append(use("invokestatic", _BOXES.get(type_, "java/util/Objects"), "hashCode", f"({type_})I"))
        code.append(Instruction("binary", "II", "I", "+"))
    return code


def _record_equals(host: JavaClass, fields: Sequence[MemberRef]) -> Code:
    this, other = loads([_OBJECT, _OBJECT])
    # Each test jumps back to instruction 1, which returns false.
    code = [Instruction("goto", targets=(3,)), constant("I", 0), Instruction("return", "I")]
    code += [other, Instruction("instanceof", "A", "I", host.name), Instruction("if", "I", "", "==", (1,))]
    cast = Instruction("checkcast", "A", "A", host.name)
    for field in fields:
        type_, get = field.descriptor, member_instruction("getfield", field)
        if type_ in _BOXES:
            test, differs = use("invokestatic", _BOXES[type_], "compare", f"({type_}{type_})I"), "!="
        else:
            test, differs = (
                use("invokestatic", "java/util/Objects", "equals", f"({_OBJECT}{_OBJECT})Z"),
                "==",
            )
        code += [this, get, other, cast, get, test, Instruction("if", "I", "", differs, (1,))]
    return [*code, constant("I", 1)]


def _record_method(name: str, host: JavaClass, site: CallSite) -> ClassFile:
    write = {"toString": _record_to_string, "hashCode": _record_hash_code, "equals": _record_equals}[
        site.name
    ]
    getters = [_as(MethodHandle, each) for each in site.arguments[2:]]
    if any(getter.op != "getfield" for getter in getters):
        raise ValueError(site)
    return _class(name, site, write(host, [getter.member for getter in getters]))


_WRITERS: dict[str, Callable[[str, JavaClass, CallSite], ClassFile]] = {
    "java/lang/invoke/StringConcatFactory.makeConcat": _concatenation,
    "java/lang/invoke/StringConcatFactory.makeConcatWithConstants": _concatenation,
    "java/lang/invoke/LambdaMetafactory.metafactory": _lambda,
    "java/lang/invoke/LambdaMetafactory.altMetafactory": _lambda,
    "java/lang/runtime/ObjectMethods.bootstrap": _record_method,
}
