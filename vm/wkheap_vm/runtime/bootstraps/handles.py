"""The constants of java.lang.invoke, and the call sites and constants of any other bootstrap method.

Their code makes the calls that a program could, through a look-up with the rights of the class that has them.
"""

from collections.abc import Sequence
from dataclasses import replace

from wkheap_vm.classfile.assembling import Code, Label, loads, method, placed, use
from wkheap_vm.classfile.bytecode import constant, load_constant, member_instruction
from wkheap_vm.classfile.descriptors import BOXES, class_name_of, kind_of, split_method
from wkheap_vm.classfile.model import (
    ACC_FINAL,
    ACC_PUBLIC,
    ACC_STATIC,
    Body,
    CallSite,
    ClassFile,
    ClassRef,
    DynamicConstant,
    FieldInfo,
    Handler,
    Instruction,
    MethodHandle,
    MethodInfo,
    MethodType,
    Text,
)
from wkheap_vm.runtime.bootstraps.writing import (
    DUP,
    ENTRY,
    OBJECT,
    STRING,
    adapt,
    array_of,
    site_class,
)
from wkheap_vm.runtime.classes import JavaClass

HANDLE = "java/lang/invoke/MethodHandle"

_TYPE = "java/lang/invoke/MethodType"
_LOOKUP = "java/lang/invoke/MethodHandles$Lookup"
_SITE = "java/lang/invoke/CallSite"
_CLASS = "Ljava/lang/Class;"
_FAILURE = "Ljava/lang/LinkageError;"
_GET_LOOKUP = use("invokestatic", "java/lang/invoke/MethodHandles", "lookup", f"()L{_LOOKUP};")
_METHOD = f"{_CLASS}{STRING}L{_TYPE};"
_FIELD = f"{_CLASS}{STRING}{_CLASS}"
_FINDERS = {
    "getfield": ("findGetter", _FIELD),
    "putfield": ("findSetter", _FIELD),
    "getstatic": ("findStaticGetter", _FIELD),
    "putstatic": ("findStaticSetter", _FIELD),
    "invokevirtual": ("findVirtual", _METHOD),
    "invokestatic": ("findStatic", _METHOD),
    "invokespecial": ("findSpecial", _METHOD + _CLASS),
    "construct": ("findConstructor", f"{_CLASS}L{_TYPE};"),
}
_ERRORS = {
    f"java/lang/{name}Exception": f"java/lang/{name}Error"
    for name in ("NoSuchMethod", "NoSuchField", "IllegalAccess")
}
_ERRORS["java/lang/TypeNotPresentException"] = "java/lang/NoClassDefFoundError"

_Steps = list[Instruction | Label]


def _class_object(descriptor: str) -> Instruction:
    if descriptor in BOXES:
        return use("getstatic", BOXES[descriptor], "TYPE", _CLASS)
    return load_constant(ClassRef(class_name_of(descriptor)))


def _new_type(descriptor: str) -> Code:
    parse = use(
        "invokestatic", _TYPE, "fromMethodDescriptorString", f"({STRING}Ljava/lang/ClassLoader;)L{_TYPE};"
    )
    return [load_constant(Text(descriptor)), constant("A", 0), parse]


def _new_handle(host: JavaClass, handle: MethodHandle) -> Code:
    op, (owner, name, descriptor) = handle
    finder, parameters = _FINDERS[op]
    code = [_GET_LOOKUP, load_constant(ClassRef(owner))]
    code += [load_constant(Text(name))] * (op != "construct")
    code += [_class_object(descriptor)] if parameters == _FIELD else _new_type(descriptor)
    code += [load_constant(ClassRef(host.name))] * (op == "invokespecial")
    return [*code, use("invokevirtual", _LOOKUP, finder, f"({parameters})L{HANDLE};")]


def _typed(argument: object) -> tuple[Code, str]:
    push = load_constant(argument)
    if isinstance(argument, DynamicConstant):
        return [push], argument.descriptor[2:]
    return [push], OBJECT if push.pushes == "A" else push.pushes


def _bootstrap_call(site: CallSite, type_: Instruction) -> Code:
    op = "construct" if site.bootstrap.name == "<init>" else "invokestatic"
    first = [([push], OBJECT) for push in (_GET_LOOKUP, load_constant(Text(site.name)), type_)]
    call = use("invokevirtual", HANDLE, "invokeWithArguments", f"([{OBJECT}){OBJECT}")
    return [
        load_constant(MethodHandle(op, site.bootstrap)),
        *array_of([*first, *map(_typed, site.arguments)]),
        call,
    ]


def _jump(pops: str, condition: str, target: Label) -> Instruction:
    return Instruction("if", pops, "", condition, (target,))


def _new(class_name: str, arguments: Code, descriptor: str) -> Code:
    return [
        Instruction("new", "", "A", class_name),
        DUP,
        *arguments,
        use("invokespecial", class_name, "<init>", descriptor),
    ]


def _once(name: str, type_: str, make: _Steps, errors: dict[str, str]) -> tuple[list[FieldInfo], MethodInfo]:
    """The method `ENTRY`, which gives the same value or the same `LinkageError` at every call (JVMS 5.4.3).

    `errors` has the errors that stand for some exceptions. Any other becomes a `BootstrapMethodError`.
    """
    fields = {"value": type_, "isSet": "Z", "failure": _FAILURE}
    get, put = (
        {key: use(op, name, key, each) for key, each in fields.items()} for op in ("getstatic", "putstatic")
    )
    start, end, done, failed, thrown, wrapped = (Label() for _ in range(6))
    kind, caught = kind_of(type_), Instruction("load", "", "A", 2)
    keep, fail = Instruction("store", "A", "", 2), Instruction("goto", targets=(failed,))
    steps: _Steps = [get["isSet"], _jump("I", "!=", done), get["failure"], _jump("A", "==", start)]
    steps += [get["failure"], Instruction("throw", "A"), start, *make, end, Instruction("store", kind, "", 0)]
    # Of two threads that made a value, the first to finish wins.
    steps += [get["isSet"], _jump("I", "!=", done), Instruction("load", "", kind, 0), put["value"]]
    steps += [constant("I", 1), put["isSet"], done, get["value"], Instruction("return", kind)]
    handlers = {"java/lang/LinkageError": failed, "java/lang/Error": thrown}
    message = use("invokevirtual", "java/lang/Throwable", "getMessage", f"(){STRING}")
    for exception, error in errors.items():
        steps += [
            handlers.setdefault(exception, Label()),
            keep,
            *_new(error, [caught, message], f"({STRING})V"),
            fail,
        ]
    handlers["java/lang/Throwable"] = wrapped
    text = load_constant(Text("bootstrap method initialization error"))
    steps += [
        wrapped,
        keep,
        *_new("java/lang/BootstrapMethodError", [text, caught], f"({STRING}Ljava/lang/Throwable;)V"),
    ]
    steps += [failed, DUP, put["failure"], Instruction("throw", "A"), thrown, Instruction("throw", "A")]
    code, at = placed(steps)
    body = Body(code, [Handler(at[start], at[end], at[label], each) for each, label in handlers.items()])
    info = MethodInfo(ACC_STATIC, ENTRY, f"(){type_}", lambda: body, is_hidden=True)
    return [FieldInfo(ACC_STATIC, *pair) for pair in fields.items()], info


def constant_class(name: str, host: JavaClass, site: CallSite) -> ClassFile:
    type_, errors = site.descriptor[2:], _ERRORS
    if isinstance(site, DynamicConstant):
        make, errors = _bootstrap_call(site, _class_object(type_)) + _converted(type_), {}
    elif isinstance(value := site.arguments[0], MethodType):
        make = _new_type(value.descriptor)
    else:
        make = _new_handle(host, value)
    fields, entry = _once(name, type_, [*make], errors)
    return ClassFile(
        name=name, flags=ACC_FINAL, super_name="java/lang/Object", fields=fields, methods=[entry]
    )


def _converted(type_: str) -> Code:
    """From what a bootstrap method has returned. A box may be widened, and not narrowed."""
    if type_ not in BOXES:
        return adapt(OBJECT, type_)
    identity = use("invokestatic", "java/lang/invoke/MethodHandles", "identity", f"({_CLASS})L{HANDLE};")
    call = use("invokevirtual", HANDLE, "invoke", f"({OBJECT}){type_}")
    return [_class_object(type_), identity, Instruction("shuffle", operand="swap"), call]


def call_site_class(name: str, host: JavaClass, site: CallSite) -> ClassFile:
    type_, fits = load_constant(MethodType(site.descriptor)), Label()
    make: _Steps = [*_bootstrap_call(site, type_), Instruction("checkcast", "A", "A", _SITE), DUP]
    make += [use("invokevirtual", _SITE, "type", f"()L{_TYPE};"), type_]
    make += [use("invokevirtual", _TYPE, "equals", f"({OBJECT})Z"), _jump("I", "!=", fits)]
    text = load_constant(Text("the call site is of another type than the instruction"))
    make += [
        *_new("java/lang/invoke/WrongMethodTypeException", [text], f"({STRING})V"),
        Instruction("throw", "A"),
        fits,
    ]
    fields, link = _once(name, f"L{_SITE};", make, {})
    link = replace(link, name="site")
    entry = [
        use("invokestatic", name, link.name, link.descriptor),
        use("invokevirtual", _SITE, "getTarget", f"()L{HANDLE};"),
    ]
    entry += [
        *loads(split_method(site.descriptor)[0]),
        use("invokevirtual", HANDLE, "invokeExact", site.descriptor),
    ]
    return site_class(name, site, entry, fields=fields, methods=[link])


def member_class(name: str, handle: MethodHandle, parameters: Sequence[str], result: str) -> ClassFile:
    """A `Function` that does what a direct handle does, with its arguments in an `Object[]`."""
    op, member = handle
    code = [Instruction("new", "", "A", member.owner), DUP] if op == "construct" else []
    for index, parameter in enumerate(parameters):
        code += [Instruction("load", "", "A", 1), *adapt(OBJECT, "[" + OBJECT), constant("I", index)]
        code += [Instruction("array_load", "AI", "A", "L"), *adapt(OBJECT, parameter)]
    code.append(member_instruction("invokespecial" if op == "construct" else op, member))
    code += [constant("A", 0)] if result == "V" else adapt(result, OBJECT)
    return ClassFile(
        name=name,
        flags=ACC_FINAL,
        super_name="java/lang/Object",
        interface_names=["java/util/function/Function"],
        methods=[method(ACC_PUBLIC, "apply", f"({OBJECT}){OBJECT}", code)],
    )
