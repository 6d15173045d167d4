"""Lambdas and method references."""

from collections.abc import Sequence

from wkheap_vm.classfile.assembling import Code, loads, method, use
from wkheap_vm.classfile.bytecode import member_instruction
from wkheap_vm.classfile.descriptors import class_name_of, descriptor_of, split_method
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
    MethodType,
)
from wkheap_vm.runtime.bootstraps.handles import HANDLE
from wkheap_vm.runtime.bootstraps.writing import DUP, OBJECT, adapt, expect, site_class
from wkheap_vm.runtime.classes import JavaClass

_SERIALIZABLE_FLAG, _MARKERS_FLAG, _BRIDGES_FLAG = 1, 2, 4


def _forward(captures: Sequence[MemberRef], descriptor: str, specialised: str, target: MethodHandle) -> Code:
    """The body of a lambda object's method: call the target with the captured values and the arguments."""
    given, result = split_method(descriptor)
    wanted, produced = split_method(target.member.descriptor)
    owner = target.member.owner
    code: Code = []
    if target.op == "construct":
        code, produced = [Instruction("new", "", "A", owner), DUP], descriptor_of(owner)
    elif target.op != "invokestatic":
        wanted = descriptor_of(owner), *wanted
    this, *arguments = loads([OBJECT, *given])
    for capture in captures:
        code += [this, member_instruction("getfield", capture)]
    actuals, _ = split_method(specialised)
    for load, erased, actual, want in zip(arguments, given, actuals, wanted[len(captures) :], strict=True):
        code += [load, *adapt(erased, actual), *adapt(actual, want)]
    code.append(member_instruction("invokespecial" if target.op == "construct" else target.op, target.member))
    return code + adapt(produced, result)


def lambda_(name: str, host: JavaClass, site: CallSite) -> ClassFile:
    erased, target, specialised, *extras = site.arguments
    captured, interface = split_method(site.descriptor)
    is_call = expect(MethodHandle, target).member.descriptor[0] == "("
    is_constructor = target.member.name == "<init>"
    if not is_call or is_constructor != (target.op == "construct") or interface[0] != "L" or "<" in site.name:
        raise ValueError
    interfaces, descriptors = [class_name_of(interface)], [expect(MethodType, erased).descriptor]
    rest = iter(extras)
    flags = next(rest).value if extras else 0
    if flags & _SERIALIZABLE_FLAG:
        interfaces.append("java/io/Serializable")
    if flags & _MARKERS_FLAG:
        interfaces += [expect(ClassRef, next(rest)).name for _ in range(next(rest).value)]
    if flags & _BRIDGES_FLAG:
        descriptors += [expect(MethodType, next(rest)).descriptor for _ in range(next(rest).value)]

    captures = [MemberRef(name, f"captured{number}", type_) for number, type_ in enumerate(captured)]
    fields = [FieldInfo(0, capture.name, capture.descriptor) for capture in captures]
    methods = [
        method(
            ACC_PUBLIC,
            site.name,
            descriptor,
            _forward(captures, descriptor, expect(MethodType, specialised).descriptor, target),
        )
        for descriptor in descriptors
    ]
    entry = [Instruction("new", "", "A", name)]
    for load, capture in zip(loads(captured), captures, strict=True):
        entry += [DUP, load, member_instruction("putfield", capture)]
    if not captures:
        # One instance serves every evaluation. It is made on first use, not in a class initialiser,
        # so that running out of memory here does not break the call site for good.
        fields.append(FieldInfo(ACC_STATIC, "instance", interface))
        get, put = (use(op, name, "instance", interface) for op in ("getstatic", "putstatic"))
        entry = [get, Instruction("if", "A", "", "!=", (4,)), *entry, put, get]
    return site_class(name, site, entry, interfaces, fields, methods)


def handle_lambda(
    name: str, interfaces: Sequence[str], method_name: str, descriptors: Sequence[str], specialised: str
) -> ClassFile:
    """For a call of `LambdaMetafactory`. Its field `target` holds a handle of the specialised type."""
    field = MemberRef(name, "target", descriptor_of(HANDLE))
    call = MethodHandle("invokevirtual", MemberRef(HANDLE, "invokeExact", specialised))
    return ClassFile(
        name=name,
        flags=ACC_FINAL,
        super_name="java/lang/Object",
        interface_names=interfaces,
        fields=[FieldInfo(0, field.name, field.descriptor)],
        methods=[
            method(ACC_PUBLIC, method_name, each, _forward([field], each, specialised, call))
            for each in descriptors
        ],
    )
