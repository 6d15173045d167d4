"""In the compact layout, the library's code for strings works on `char[]`s of either width.

So there is one class library, and a program runs the same bytecodes in both layouts. In that code a new
array is narrow, and an access reads the array's header to learn its width. See `runtime.latin1`.
"""

from collections.abc import Callable

from wkheap_vm.classfile.model import Instruction
from wkheap_vm.runtime.classes import Method
from wkheap_vm.translate import accessing, calling
from wkheap_vm.translate.linking import Linker
from wkheap_vm.translate.writer import Writer

_OWNERS = ("String", "AbstractStringBuilder", "StringBuilder", "StringBuffer")
MAKERS = {
    *(f"java/lang/{name}" for name in (*_OWNERS, "Chars", "Digits", "Integer", "Long")),
    "wkheap/Encoding",
}
"""Every `char[]` that these classes make ends up in a string or a builder."""

READERS = {"wkheap/Encoding$Sink", "java/lang/Character.codePointAt([CI)I"}
"""The other classes and methods to which they pass one."""

_Op = Callable[[Writer, Instruction], None]


def ops_of(method: Method) -> dict[str, _Op]:
    """What is translated otherwise in a method of the library."""
    name = f"{method.owner.name}.{''.join(method.key)}"
    if method.owner.name in MAKERS:
        ops: dict[str, _Op] = {"newarray": _new, "array_load": _load, "array_store": _store}
        return ops | _SPECIAL_CASES.get(name, {})
    return {"array_load": _load} if READERS & {method.owner.name, name} else {}


def _service(out: Writer, name: str) -> str:
    return out.link(Linker.latin1_service, name)


def _new(out: Writer, instruction: Instruction) -> None:
    if instruction.operand == "[C":
        accessing.new_array_of(out, out.link(Linker.latin1_class, None))
    else:
        accessing.newarray(out, instruction)


def _load(out: Writer, instruction: Instruction) -> None:
    if instruction.operand != "C":
        return accessing.array_load(out, instruction)
    out.link(Linker.tell_latin1, None)
    accessing.load_element(out, instruction, "text", words=2)


def _store(out: Writer, instruction: Instruction) -> None:
    if instruction.operand != "C":
        return accessing.array_store(out, instruction)
    out.link(Linker.tell_latin1, None)
    array, _, value = operands = out.pop_operands()
    arguments = accessing.element_arguments(operands)
    code = f"store_text({arguments})"
    if not 0 <= value.low <= value.high <= 255:
        code = f"if {code}: {_service(out, 'widen')}({array.code}); store_widened({arguments})"
    out.line(code, operands)
    out.accessed(array, 3)


def _new_like_value(out: Writer, instruction: Instruction) -> None:
    accessing.check_length(out, length := out.atom(out.pop()))
    out.push_object(f"{_service(out, 'new_like_value')}(v0, {length.code})")


def _clone_by(service: str) -> _Op:
    def clone(out: Writer, instruction: Instruction) -> None:
        if instruction.operand.name != "clone":
            return calling.invokevirtual(out, instruction)
        out.check_not_null(array := out.pop())
        out.push_object(f"{_service(out, service)}({array.code})")

    return clone


def _put_narrowest(out: Writer, instruction: Instruction) -> None:
    out.push_object(f"{_service(out, 'narrowest')}({out.pop().code})")
    accessing.putfield(out, instruction)


_SPECIAL_CASES: dict[str, dict[str, _Op]] = {
    "java/lang/AbstractStringBuilder.resize(I)V": {"newarray": _new_like_value},
    "java/lang/String.<init>([C)V": {"invokevirtual": _clone_by("narrowest_copy")},
    "java/lang/String.<init>([CZ)V": {"putfield": _put_narrowest},
    "java/lang/String.toCharArray()[C": {"invokevirtual": _clone_by("wide_copy")},
}
