"""Decode a method's bytes into instructions."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from wkheap_vm.classfile.cursor import Cursor, Truncated
from wkheap_vm.classfile.descriptors import descriptor_of, kind_of, split_method
from wkheap_vm.classfile.model import (
    Body,
    CallSite,
    ClassRef,
    DynamicConstant,
    Handler,
    Instruction,
    InvalidCode,
    MemberRef,
    MethodType,
    Number,
    PoolConstant,
    Text,
)
from wkheap_vm.classfile.pool import ConstantPool, Malformed

_KINDS = "IJFDA"
_CONDITIONS = ("==", "!=", "<", ">=", ">", "<=")
_MEMBER_OPS = {
    178: "getstatic",
    179: "putstatic",
    180: "getfield",
    181: "putfield",
    182: "invokevirtual",
    183: "invokespecial",
    184: "invokestatic",
    185: "invokevirtual",  # One selection rule serves classes and interfaces.
}
_NEWARRAY_ELEMENTS = dict(enumerate("ZCFDBSIJ", 4))
_WIDE = 196


def constant(kind: str, value: int | float) -> Instruction:
    return Instruction("constant", "", kind, value)


def member_instruction(op: str, member: MemberRef | CallSite) -> Instruction:
    """A field access or a call, with its effect on the stack."""
    receiver = "" if op.endswith(("static", "dynamic")) else "A"
    if op.startswith("get"):
        return Instruction(op, receiver, kind_of(member.descriptor), member)
    if op.startswith("put"):
        return Instruction(op, receiver + kind_of(member.descriptor), "", member)
    parameters, result = split_method(member.descriptor)
    return Instruction(op, receiver + "".join(map(kind_of, parameters)), kind_of(result), member)


def _without_operands() -> dict[int, Instruction]:
    constants: list[tuple[str, int | float]] = [
        ("A", 0),
        *(("I", n) for n in range(-1, 6)),
        ("J", 0),
        ("J", 1),
    ]
    constants += [("F", 0.0), ("F", 1.0), ("F", 2.0), ("D", 0.0), ("D", 1.0)]
    shuffles = ("pop", "pop2", "dup", "dup_x1", "dup_x2", "dup2", "dup2_x1", "dup2_x2", "swap")
    runs = {
        0: [Instruction("nop"), *(constant(*pair) for pair in constants)],
        26: [Instruction("load", "", kind, slot) for kind in _KINDS for slot in range(4)],
        46: [Instruction("array_load", "AI", kind_of(element), element) for element in "IJFDLBCS"],
        59: [Instruction("store", kind, "", slot) for kind in _KINDS for slot in range(4)],
        79: [Instruction("array_store", "AI" + kind_of(element), "", element) for element in "IJFDLBCS"],
        87: [Instruction("shuffle", operand=name) for name in shuffles],
        96: [Instruction("binary", kind * 2, kind, sign) for sign in "+-*/%" for kind in "IJFD"],
        116: [Instruction("negate", kind, kind) for kind in "IJFD"],
        120: [Instruction("binary", kind + "I", kind, sign) for sign in ("<<", ">>", ">>>") for kind in "IJ"],
        126: [Instruction("binary", kind * 2, kind, sign) for sign in "&|^" for kind in "IJ"],
        133: [Instruction("convert", old, new, new) for old in "IJFD" for new in "IJFD" if old != new],
        145: [Instruction("convert", "I", "I", new) for new in "BCS"],
        148: [Instruction("compare", "JJ", "I", 0)],
        149: [Instruction("compare", kind * 2, "I", if_nan) for kind in "FD" for if_nan in (-1, 1)],
        172: [Instruction("return", kind) for kind in (*_KINDS, "")],
        190: [Instruction("arraylength", "A", "I"), Instruction("throw", "A")],
        194: [Instruction("monitorenter", "A"), Instruction("monitorexit", "A")],
    }
    return {opcode: item for first, run in runs.items() for opcode, item in enumerate(run, first)}


def _branches() -> dict[int, Instruction]:
    tests = [Instruction("if", pops, "", sign) for pops in ("I", "II") for sign in _CONDITIONS]
    tests += [Instruction("if", "AA", "", sign) for sign in _CONDITIONS[:2]]
    jumps = [Instruction("goto"), Instruction("jsr")]
    null_tests = [Instruction("if", "A", "", sign) for sign in _CONDITIONS[:2]]
    return dict(enumerate(tests + jumps, 153)) | dict(enumerate(null_tests + jumps, 198))


_WITHOUT_OPERANDS = _without_operands()
_BRANCHES = _branches()


def decode(
    code: bytes,
    handlers: Sequence[Sequence[int]],
    lines: Sequence[int],
    pool: ConstantPool,
    frame: Sequence[int],
    variables: bytes | None = None,
) -> Body:
    """`lines` alternates byte offsets and source lines. `frame` has the sizes of stack and variables."""
    cursor = Cursor(code)
    found: dict[int, Instruction] = {}
    try:
        while not cursor.at_end:
            offset = cursor.position
            found[offset] = _decode_one(cursor, pool)
        numbers = {offset: number for number, offset in enumerate(found)}
        ends = numbers | {len(code): len(found)}
        instructions = [
            _with_targets(item, tuple([numbers[each] for each in item.targets])) if item.targets else item
            for item in found.values()
        ]
        table = [
            Handler(numbers[start], ends[end], numbers[target], pool.class_name(caught) if caught else None)
            for start, end, target, caught in handlers
        ]
    except Truncated:
        raise InvalidCode("the code ends inside an instruction") from None
    except KeyError as error:
        raise InvalidCode(f"offset {error} is not the start of an instruction") from None
    except Malformed as error:
        raise InvalidCode(str(error)) from None
    line_starts, line = dict(zip(lines[::2], lines[1::2], strict=True)), -1
    source_lines = [line := line_starts.get(offset, line) for offset in found]
    names = partial(_variable_name, variables, list(found), pool) if variables else None
    return Body(instructions, table, source_lines, frame[0], frame[1], names)


def _variable_name(
    variables: bytes, offsets: Sequence[int], pool: ConstantPool, slot: int, number: int
) -> str | None:
    """The table serves only messages, so a damaged one is no error."""
    cursor = Cursor(variables)
    with suppress(Truncated, Malformed):
        for _ in range(cursor.unsigned()):
            start, length, name, _, its_slot = cursor.unpack("HHHHH")
            if its_slot == slot and start <= offsets[number] <= start + length:
                return pool.text(name)
    return None


def _with_targets(item: Instruction, targets: tuple[int, ...]) -> Instruction:
    return Instruction(item.op, item.pops, item.pushes, item.operand, targets)


def _decode_one(cursor: Cursor, pool: ConstantPool) -> Instruction:
    offset = cursor.position
    opcode = cursor.unsigned(1)
    if opcode in _WITHOUT_OPERANDS:
        return _WITHOUT_OPERANDS[opcode]
    if opcode in _BRANCHES:
        return _with_targets(_BRANCHES[opcode], (offset + cursor.signed(4 if opcode >= 200 else 2),))
    if opcode in _MEMBER_OPS:
        op, index = _MEMBER_OPS[opcode], cursor.unsigned()
        cursor.take(2 if opcode == 185 else 0)
        return member_instruction(op, pool.method(index) if op.startswith("invoke") else pool.field(index))
    match opcode:
        case 16 | 17:
            return constant("I", cursor.signed(opcode - 15))
        case 18 | 19 | 20:
            return load_constant(pool.loadable(cursor.unsigned(1 if opcode == 18 else 2)))
        case 170 | 171:
            return _decode_switch(cursor, offset, is_table=opcode == 170)
        case 186:
            return member_instruction("invokedynamic", pool.call_site(cursor.unpack("HH")[0]))
        case 187:
            return Instruction("new", "", "A", pool.class_name(cursor.unsigned()))
        case 188:
            if not (element := _NEWARRAY_ELEMENTS.get(cursor.unsigned(1))):
                raise InvalidCode(f"newarray at offset {offset} has an unknown element type")
            return Instruction("newarray", "I", "A", "[" + element)
        case 189:
            return Instruction("newarray", "I", "A", "[" + descriptor_of(pool.class_name(cursor.unsigned())))
        case 192:
            return Instruction("checkcast", "A", "A", pool.class_name(cursor.unsigned()))
        case 193:
            return Instruction("instanceof", "A", "I", pool.class_name(cursor.unsigned()))
        case 197:
            name, dimensions = pool.class_name(cursor.unsigned()), cursor.unsigned(1)
            if not dimensions or not name.startswith("[" * dimensions):
                raise InvalidCode(f"multianewarray at offset {offset} has a wrong number of dimensions")
            return Instruction("newarray", "I" * dimensions, "A", name)
    if opcode == _WIDE:
        return _decode_local(cursor, cursor.unsigned(1), 2)
    return _decode_local(cursor, opcode, 1)


def _decode_local(cursor: Cursor, opcode: int, operand_bytes: int) -> Instruction:
    if 21 <= opcode <= 25:
        return Instruction("load", "", _KINDS[opcode - 21], cursor.unsigned(operand_bytes))
    if 54 <= opcode <= 58:
        return Instruction("store", _KINDS[opcode - 54], "", cursor.unsigned(operand_bytes))
    if opcode == 132:
        return Instruction(
            "increment", operand=(cursor.unsigned(operand_bytes), cursor.signed(operand_bytes))
        )
    if opcode == 169:
        return Instruction("ret", operand=cursor.unsigned(operand_bytes))
    raise InvalidCode(f"unknown opcode {opcode}")


def _decode_switch(cursor: Cursor, offset: int, is_table: bool) -> Instruction:
    """The default is the first target, and the operand lists the keys of the others."""
    cursor.take(-cursor.position % 4)
    default = cursor.signed(4)
    if is_table:
        low, high = cursor.unpack("ii")
        cases = [(key, cursor.signed(4)) for key in range(low, high + 1)]
    else:
        cases = [(cursor.signed(4), cursor.signed(4)) for _ in range(cursor.signed(4))]
    targets = (offset + default, *(offset + distance for _, distance in cases))
    return Instruction("switch", "I", "", [key for key, _ in cases], targets)


def load_constant(value: object) -> Instruction:
    match value:
        case Number(kind, number):
            return constant(kind, number)
        case Text(text):
            return Instruction("literal", "", "A", text)
        case ClassRef(name):
            return Instruction("mirror", "", "A", name)
        case DynamicConstant():
            return member_instruction("invokedynamic", value)
    owner = "java/lang/invoke/" + ("MethodType" if isinstance(value, MethodType) else "MethodHandle")
    descriptor = f"(){descriptor_of(owner)}"
    site = PoolConstant(MemberRef(owner, "<constant>", descriptor), [value], "", descriptor)
    return member_instruction("invokedynamic", site)
