"""String concatenation."""

import re
from collections.abc import Sequence

from wkheap_vm.classfile.assembling import Code, loads, use
from wkheap_vm.classfile.bytecode import load_constant
from wkheap_vm.classfile.descriptors import (
    kind_of,
    split_method,
)
from wkheap_vm.classfile.model import (
    CallSite,
    ClassFile,
    Instruction,
    Text,
)
from wkheap_vm.runtime.bootstraps.writing import (
    DUP,
    OBJECT,
    STRING,
    expect,
    site_class,
)
from wkheap_vm.runtime.classes import JavaClass

_BUILDER = "java/lang/StringBuilder"


def join(parts: Sequence[tuple[Code, str]]) -> Code:
    """Concatenate values, each given as the code that pushes it and its descriptor."""
    code = [Instruction("new", "", "A", _BUILDER), DUP, use("invokespecial", _BUILDER, "<init>", "()V")]
    for push, descriptor in parts:
        plain = descriptor in (STRING, "Z", "C")
        taken = descriptor if plain else OBJECT if kind_of(descriptor) == "A" else kind_of(descriptor)
        code += [*push, use("invokevirtual", _BUILDER, "append", f"({taken})L{_BUILDER};")]
    return [*code, use("invokevirtual", _BUILDER, "toString", f"(){STRING}")]


def constant_part(value: object) -> tuple[Code, str]:
    push = load_constant(value)
    return [push], STRING if isinstance(value, Text) else OBJECT if push.pushes == "A" else push.pushes


def concatenation(name: str, host: JavaClass, site: CallSite) -> ClassFile:
    parameters, _ = split_method(site.descriptor)
    recipe, *constants = site.arguments or [Text("\1" * len(parameters))]
    sources = {
        "\1": iter([([load], type_) for load, type_ in zip(loads(parameters), parameters, strict=True)]),
        "\2": map(constant_part, constants),
    }
    pieces = re.findall("[\1\2]|[^\1\2]+", expect(Text, recipe).value)
    parts = [next(sources[piece]) if piece in sources else constant_part(Text(piece)) for piece in pieces]
    return site_class(name, site, join(parts))
