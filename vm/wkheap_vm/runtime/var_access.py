"""Write the method for one way of calling a `VarHandle`.

It is ordinary bytecode, so its casts, bounds checks and costs are those of any other code. Between its read
and its write it has no loop and calls only natives, so no other thread can run there.
"""

import re
from typing import NamedTuple

from wkheap_vm.classfile.assembling import Code, loads, method, use
from wkheap_vm.classfile.bytecode import constant, member_instruction
from wkheap_vm.classfile.descriptors import PRIMITIVE_NAMES, kind_of, source_name, split_method
from wkheap_vm.classfile.model import ACC_STATIC, Instruction, MemberRef, MethodInfo
from wkheap_vm.runtime.conversions import NotConvertible, converted
from wkheap_vm.runtime.loader import Loader

VAR_HANDLE = "java/lang/invoke/VarHandle"

_UNSAFE = "jdk/internal/misc/Unsafe"
_ORDERINGS = re.compile("^weak|Volatile|Acquire|Release|Opaque|Plain")
_OPERATORS = {"getandadd": "+", "getandbitwiseor": "|", "getandbitwiseand": "&", "getandbitwisexor": "^"}
_VALUE_COUNTS = {"get": 0, "compareandset": 2, "compareandexchange": 2}
_RAW_BITS = {
    "F": use("invokestatic", "java/lang/Float", "floatToRawIntBits", "(F)I"),
    "D": use("invokestatic", "java/lang/Double", "doubleToRawLongBits", "(D)J"),
}
_FIRST_SPARE_SLOT = 16


class Target(NamedTuple):
    """What a handle refers to: a field, the elements of arrays, or values that lie in a `byte[]`."""

    type: str
    coordinates: tuple[str, ...]
    field: MemberRef | None = None
    is_final: bool = False
    is_big_endian: bool | None = None
    """Only a view of bytes has an order."""
    is_exact: bool = False

    def supports(self, mode: str) -> bool:
        action = _action(mode)
        if action == "get" or self.is_final:
            return action == "get"
        if self.is_big_endian is not None:
            return action == "set" or self.type in ("IJ" if action in _OPERATORS else "IJFD")
        if action in _OPERATORS:
            return self.type in ("BCSIJFD" if action == "getandadd" else "ZBCSIJ")
        return True


class WrongType(Exception):
    """The call does not fit the handle. The message is for `WrongMethodTypeException`."""


def _action(mode: str) -> str:
    return _ORDERINGS.sub("", mode).lower()


def _shown(parameters: tuple[str, ...], result: str) -> str:
    *names, gives = (source_name(each).rpartition(".")[2] for each in (*parameters, result))
    return f"({','.join(names)}){gives}"


def accessor(loader: Loader, target: Target, mode: str, descriptor: str) -> MethodInfo:
    """A static method that takes the arguments of a call of `mode`, without the handle."""
    action, (given, asked) = _action(mode), split_method(descriptor)
    wanted = (*target.coordinates, *[target.type] * _VALUE_COUNTS.get(action, 1))
    result = {"set": "V", "compareandset": "Z"}.get(action, target.type)
    writer = _Writer(target)
    try:
        if len(given) != len(wanted) or (target.is_exact and (tuple(given), asked) != (wanted, result)):
            raise NotConvertible
        arguments = [
            writer.kept([load, *converted(loader, have, want)], want)
            for load, have, want in zip(loads(given), given, wanted, strict=True)
        ]
        ending = converted(loader, result, asked)
    except NotConvertible:
        raise WrongType(f"cannot convert {_shown(wanted, result)} to {_shown(tuple(given), asked)}") from None
    count = len(target.coordinates)
    writer.locate(arguments[:count], is_plain=mode in ("get", "set"))
    writer.act(action, arguments[count:])
    return method(ACC_STATIC, "<access>", descriptor, writer.code + ending)


class _Writer:
    def __init__(self, target: Target) -> None:
        self._target = target
        self._kind = kind_of(target.type)
        self._slot = _FIRST_SPARE_SLOT
        self.code: Code = []

    def kept(self, push: Code, descriptor: str) -> Instruction:
        """Work a value out now. Returns the instruction that pushes it."""
        if len(push) == 1 and push[0].op == "load":
            return push[0]
        kind, self._slot = kind_of(descriptor), self._slot + 2
        self.code += [*push, Instruction("store", kind, "", self._slot)]
        return Instruction("load", "", kind, self._slot)

    def locate(self, coordinates: Code, is_plain: bool) -> None:
        """Settle the code that pushes the variable's place, that reads it and that writes it."""
        target, kind = self._target, self._kind
        self._place = coordinates
        if target.field:
            ops = ("getfield", "putfield") if coordinates else ("getstatic", "putstatic")
            self._get, self._put = ([member_instruction(op, target.field)] for op in ops)
        elif target.is_big_endian is None:
            element = "L" if kind == "A" else target.type.replace("Z", "B")
            self._get = [Instruction("array_load", "AI", kind, element)]
            self._put = [Instruction("array_store", "AI" + kind, "", element)]
        else:
            size = constant("I", {"C": 2, "S": 2, "I": 4, "F": 4}.get(target.type, 8))
            check = use("invokestatic", VAR_HANDLE, "offsetIn", "([BIIZ)J")
            offset = self.kept([*coordinates, size, constant("I", int(not is_plain)), check], "J")
            unsafe = self.kept([use("getstatic", _UNSAFE, "INSTANCE", f"L{_UNSAFE};")], "L")
            name, order = PRIMITIVE_NAMES[target.type].title(), constant("I", int(target.is_big_endian))
            self._place = [unsafe, coordinates[0], offset]
            taken = "(Ljava/lang/Object;J"
            self._get = [
                order,
                use("invokevirtual", _UNSAFE, f"get{name}Unaligned", f"{taken}Z){target.type}"),
            ]
            self._put = [
                order,
                use("invokevirtual", _UNSAFE, f"put{name}Unaligned", f"{taken}{target.type}Z)V"),
            ]

    def act(self, action: str, values: Code) -> None:
        """Leaves the result on the stack."""
        kind, type_, read = self._kind, self._target.type, self._place + self._get
        if action in ("get", "set"):
            self.code += read if action == "get" else self._write(values)
            return
        old = self.kept(read, type_)
        if action == "getandset":
            self.code += [*self._write(values), old]
        elif action in _OPERATORS:
            new = [old, *values, Instruction("binary", kind * 2, kind, _OPERATORS[action])]
            narrowing = [Instruction("convert", "I", "I", type_)] if type_ in ("B", "C", "S") else []
            self.code += [*self._write(new + narrowing), old]
        else:
            bits = [_RAW_BITS[kind]] if kind in _RAW_BITS else []
            self.code += [old, *bits, values[0], *bits]
            if kind in "JD":
                self.code.append(Instruction("compare", "JJ", "I", 0))
            won, lost = (constant("I", 1), constant("I", 0)) if action == "compareandset" else (old, old)
            write = self._write(values[1:])
            failure = len(self.code) + len(write) + 3
            test = Instruction("if", {"A": "AA", "J": "I", "D": "I"}.get(kind, "II"), "", "!=", (failure,))
            self.code += [test, *write, won, Instruction("goto", targets=(failure + 1,)), lost]

    def _write(self, value: Code) -> Code:
        return self._place + value + self._put
