"""Instructions that make, test, read and write objects. `runtime.access` does their work."""

from collections.abc import Callable

from wkheap_vm.classfile.descriptors import width_of
from wkheap_vm.classfile.model import Instruction
from wkheap_vm.translate import values
from wkheap_vm.translate.linking import Linker
from wkheap_vm.translate.values import Value
from wkheap_vm.translate.writer import Unlinked, Writer

_PACKED_BITS = {"B": 8, "C": 16, "S": 16}
_LOADS = {"B": "byte", "C": "char", "S": "short", "J": "long", "D": "long"}
_STORES = {"B": "byte", "C": "half", "S": "half", "J": "long", "D": "long"}
_FROM_BITS = {"F": "float_of_word({})", "D": "double_of_long({})"}
_TO_BITS = {"F": "word_of_float({})", "D": "long_of_double({})"}


def _push_loaded(out: Writer, code: str, type_letter: str) -> None:
    kind = out.node.instruction.pushes
    out.push(out.evaluate(_FROM_BITS[kind].format(code) if kind in _FROM_BITS else code, kind, type_letter))


def _bits(value: Value, is_exact: bool) -> str:
    if value.kind in _TO_BITS:
        return _TO_BITS[value.kind].format(value.bare)
    return values.exact(value).bare if is_exact else values.in_64_bits(value)


def _static(out: Writer, instruction: Instruction) -> str:
    position, uninitialized = out.link(Linker.static_field, instruction.operand)
    out.initialize(uninitialized)
    return f"statics[{position}]"


def getstatic(out: Writer, instruction: Instruction) -> None:
    place, name = _static(out, instruction), out.temporary()
    out.pure_line(f"{name} = {place}")
    out.push(values.variable(name, instruction.pushes, instruction.operand.descriptor[0]))


def putstatic(out: Writer, instruction: Instruction) -> None:
    place = _static(out, instruction)
    out.pure_line(f"{place} = {values.narrow(out.pop(), instruction.operand.descriptor[0]).bare}")


def getfield(out: Writer, instruction: Instruction) -> None:
    field, _ = out.link(Linker.field, instruction.operand)
    owner = out.pop()
    _push_loaded(out, f"{field}[{owner.code}]", instruction.operand.descriptor[0])
    out.accessed(owner, width_of(instruction.pushes))


def putfield(out: Writer, instruction: Instruction) -> None:
    field, is_packed = out.link(Linker.field, instruction.operand)
    owner, value = operands = out.pop_operands()
    if not is_packed:
        value = values.narrow(value, instruction.operand.descriptor[0])
    out.line(f"{field}[{owner.code}] = {_bits(value, is_exact=not is_packed)}", operands)
    out.accessed(owner, width_of(value.kind))


def arraylength(out: Writer, instruction: Instruction) -> None:
    array = out.pop()
    length = out.evaluate(f"length[{array.code}]", "I")
    out.push(values.variable_within(length.code, "I", 0, length.high))
    out.accessed(array, 1)


def array_load(out: Writer, instruction: Instruction) -> None:
    load_element(out, instruction, _LOADS.get(instruction.operand, "word"), width_of(instruction.pushes))


def load_element(out: Writer, instruction: Instruction, how: str, words: int) -> None:
    """`words` are those that it reads besides the length."""
    array, position = out.pop_operands()
    _push_loaded(out, f"load_{how}({array.code}, {values.in_64_bits(position)})", instruction.operand)
    out.accessed(array, 1 + words)


def array_store(out: Writer, instruction: Instruction) -> None:
    array, position, value = operands = out.pop_operands()
    if out.is_initializer and value.kind == "I" and not position.reads and not value.reads:
        # A table's entry is paid for at once, and its words by `objects`.
        out.check_not_null(array)
        arguments = [values.exact(operand).code for operand in operands]
        element_bits = _PACKED_BITS.get(instruction.operand, 32)
        out.paid_line(f"store_element({', '.join(arguments)}, {element_bits})", operands)
        return
    how, words = _STORES.get(instruction.operand, "word"), width_of(value.kind)
    if value.kind == "A" and value.reads:
        how, words = "reference", 3  # Both classes are paid for, even if the value is null.
    elif how == "byte" and not 0 <= value.low <= value.high <= 1:
        out.link(Linker.tell_booleans, None)
        how, words = "byte_or_boolean", 2
    out.line(f"store_{how}({element_arguments(operands)})", operands)
    out.accessed(array, 1 + words)


def element_arguments(operands: list[Value]) -> str:
    array, position, value = operands
    return f"{array.code}, {values.in_64_bits(position)}, {_bits(value, is_exact=False)}"


def new(out: Writer, instruction: Instruction) -> None:
    out.initialize(out.link(Linker.instantiated, instruction.operand))
    header, word = out.link(Linker.header_and_word, instruction.operand)
    out.push_object(f"allocate({header}, {word})")


def newarray(out: Writer, instruction: Instruction) -> None:
    new_array_of(out, out.link(Linker.java_class, instruction.operand))


def new_array_of(out: Writer, array_class: str) -> None:
    lengths = [out.atom(length) for length in out.pop_operands()]
    if not lengths[1:]:
        check_length(out, lengths[0])
    codes = ", ".join([length.code for length in lengths])
    out.push_object(f"new_array{'s' if lengths[1:] else ''}({array_class}, {codes})")


def check_length(out: Writer, length: Value) -> None:
    if length.low < 0:
        out.line(f"if {length.code} < 0: throw_negative({length.code})")


def literal(out: Writer, instruction: Instruction) -> None:
    slot, text = out.link(Linker.literal, instruction.operand)
    out.push_object(f"constants[{slot}] or literal({text})")


def mirror(out: Writer, instruction: Instruction) -> None:
    slot, java_class = out.link(Linker.mirror, instruction.operand)
    out.push_object(f"constants[{slot}] or mirror({java_class})")


def _test(out: Writer, question: Callable[[Linker, str], str], reference: Value) -> tuple[str, int]:
    """The code, and its cost in words, which null pays too. Null passes even a class that is missing."""
    try:
        return f"{out.link(question, out.node.instruction.operand)}[{reference.code}]", 1
    except Unlinked as failure:
        return f"{reference.code} and fail({failure.error})", 0


def checkcast(out: Writer, instruction: Instruction) -> None:
    code, words = _test(out, Linker.cast, out.path.stack[-1])
    out.line(code)
    out.path.unpaid_accesses += words


def instanceof(out: Writer, instruction: Instruction) -> None:
    code, words = _test(out, Linker.instance_test, out.pop())
    out.push(out.evaluate(code, "I", "Z"))
    out.path.unpaid_accesses += words


def monitor(out: Writer, instruction: Instruction) -> None:
    reference = out.pop()
    out.check_not_null(reference)
    out.paid_line(f"{instruction.op}({reference.code})")


_FIELD_OPS = getstatic, putstatic, getfield, putfield
_ARRAY_OPS = arraylength, array_load, array_store, newarray
OPS = {op.__name__: op for op in (*_FIELD_OPS, *_ARRAY_OPS, new, literal, mirror, checkcast, instanceof)}
OPS |= {"monitorenter": monitor, "monitorexit": monitor}
