"""Write the class `NOArray_T` for a layout."""

import struct
from itertools import groupby

from wkheap_sim.deobjectifier.classes import NOARRAY, Class
from wkheap_sim.deobjectifier.constants import Constants, u2
from wkheap_sim.deobjectifier.layout import BITS, REFERENCE, Layout, Slot, Storage
from wkheap_sim.deobjectifier.signatures import OBJECT
from wkheap_vm.classfile.descriptors import class_name_of, kind_of
from wkheap_vm.classfile.model import ACC_FINAL, ACC_PRIVATE, ACC_PUBLIC, ACC_SYNTHETIC, MemberRef
from wkheap_vm.classfile.reader import MAGIC

PREFIX = "NOArray_"

_VERSION = 52
_ACC_SUPER = 0x20
_MAX_STACK, _MAX_LOCALS = 10, 5

# In `get` and `set`, locals 0 to 2 are the arguments, and 3 is the first cell of the element.
# fmt: off
_OPCODES = {
    "sipush": 17, "ldc_w": 19, "iload_1": 27, "iload_3": 29, "aload": 25,
    "aload_0": 42, "aload_2": 44, "astore": 58, "istore_3": 62, "astore_2": 77, "pop": 87, "dup": 89,
    "iadd": 96, "imul": 104, "ishl": 120, "lshl": 121, "iushr": 124, "lushr": 125, "iand": 126, "ior": 128,
    "lor": 129, "i2l": 133, "l2i": 136, "i2b": 145, "i2c": 146, "i2s": 147, "iflt": 155, "if_icmplt": 161,
    "areturn": 176, "return": 177, "getfield": 180, "putfield": 181, "invokevirtual": 182,
    "invokespecial": 183, "invokestatic": 184, "newarray": 188, "anewarray": 189, "athrow": 191,
    "checkcast": 192,
}
# fmt: on
_ARRAY_LOADS = dict(zip("IJFDLBCS", range(46, 54), strict=True)) | {"Z": 51}
_LOAD_TO_STORE = 33
_NEWARRAY_TYPES = {letter: code for code, letter in enumerate("ZCFDBSIJ", 4)}
_NARROWING = {"B": "i2b", "C": "i2c", "S": "i2s"}
_TO_BITS = {
    "F": MemberRef("java/lang/Float", "floatToRawIntBits", "(F)I"),
    "D": MemberRef("java/lang/Double", "doubleToRawLongBits", "(D)J"),
}
_FROM_BITS = {
    "F": MemberRef("java/lang/Float", "intBitsToFloat", "(I)F"),
    "D": MemberRef("java/lang/Double", "longBitsToDouble", "(J)D"),
}


def generated_for(found: Class) -> str | None:
    """The element type of a class that was generated for one."""
    if found.flags & ACC_SYNTHETIC and found.super_name == NOARRAY:
        return next((each.name for each in found.signature.types[0].arguments), None)
    return None


def generate(name: str, layout: Layout | None) -> bytes:
    """Without a layout, the class is for arrays that have a size and nothing else."""
    pool = Constants()
    storages = layout.storages if layout else ()
    arrays = [MemberRef(name, f"cells{n}", f"[{each.cell_type}") for n, each in enumerate(storages)]
    fields = [
        u2(ACC_PRIVATE | ACC_FINAL, pool.text(array.name), pool.text(array.descriptor), 0) for array in arrays
    ]
    pairs = list(zip(arrays, storages, strict=True))
    methods = [_Method(pool).constructor(pairs)]
    attributes = []
    if layout:
        element = layout.element.name
        methods += [_Method(pool).get(element, pairs), _Method(pool).set(element, pairs)]
        attributes.append(_attribute(pool, "Signature", u2(pool.text(f"L{NOARRAY}<L{element};>;"))))
    header = u2(ACC_PUBLIC | _ACC_SUPER | ACC_SYNTHETIC, pool.class_(name), pool.class_(NOARRAY), 0)
    rest = b"".join(map(_table, (fields, methods, attributes)))
    return MAGIC + u2(0, _VERSION, pool.count) + bytes(pool) + header + rest


def _table(items: list[bytes]) -> bytes:
    return u2(len(items)) + b"".join(items)


def _attribute(pool: Constants, name: str, contents: bytes) -> bytes:
    return struct.pack(">HI", pool.text(name), len(contents)) + contents


_Arrays = list[tuple[MemberRef, Storage]]


class _Method:
    def __init__(self, pool: Constants) -> None:
        self._pool = pool
        self._code = bytearray()
        self._attributes: list[bytes] = []

    def constructor(self, arrays: _Arrays) -> bytes:
        self._emit("aload_0", "iload_1")
        self._use("invokespecial", MemberRef(NOARRAY, "<init>", "(I)V"))
        for array, storage in arrays:
            self._emit("aload_0", "aload_0")
            self._push(storage.stride)
            self._use("invokevirtual", MemberRef(NOARRAY, "noArrayCells", "(I)I"))
            if storage.cell_type == REFERENCE:
                self._emit("anewarray", u2(self._pool.class_(OBJECT)))
            else:
                self._emit("newarray", bytes([_NEWARRAY_TYPES[storage.cell_type]]))
            self._use("putfield", array)
        self._emit("return")
        return self._finish("<init>", "(I)V")

    def get(self, element: str, arrays: _Arrays) -> bytes:
        self._check(element, arrays)
        for array, storage in arrays:
            self._locate(array, storage)
            for slot in storage.slots:
                self._emit("aload_2")
                self._read(array, storage, slot)
                self._use("putfield", slot.field.reference)
        self._emit("aload_2", "areturn")
        return self._finish("get", f"(I{REFERENCE}){REFERENCE}")

    def set(self, element: str, arrays: _Arrays) -> bytes:
        self._check(element, arrays)
        for array, storage in arrays:
            self._locate(array, storage)
            store = bytes([_ARRAY_LOADS[storage.cell_type[0]] + _LOAD_TO_STORE])
            for cell, group in groupby(storage.slots, key=lambda slot: slot.cell):
                first, *others = group
                for half in range(2 if _is_split(storage, first) else 1):
                    self._address(array, storage, cell + half)
                    self._bits(storage, first, half, is_last=not others)
                    for slot in others:
                        self._bits(storage, slot, half, is_last=slot is others[-1])
                        self._emit("lor" if storage.cell_type == "J" else "ior")
                    self._emit(store)
        self._emit("return")
        return self._finish("set", f"(I{REFERENCE})V")

    def _check(self, element: str, arrays: _Arrays) -> None:
        """The index is checked before it is scaled, since the product can overflow into range."""
        self._emit("iload_1", "iflt", u2(11), "iload_1", "aload_0")
        self._use("getfield", MemberRef(NOARRAY, "length", "I"))
        self._emit("if_icmplt", u2(9))
        outside = len(self._code)
        self._emit("aload_0", "iload_1")
        self._use("invokevirtual", MemberRef(NOARRAY, "noArrayOutside", "(I)Ljava/lang/RuntimeException;"))
        self._emit("athrow")
        same_frames = bytes([outside, len(self._code) - outside - 1])
        self._attributes.append(_attribute(self._pool, "StackMapTable", u2(2) + same_frames))
        self._emit("aload_2", "checkcast", u2(self._pool.class_(element)))
        if not arrays:  # No field is there to refuse a null box.
            self._emit("dup")
            self._use("invokevirtual", MemberRef(OBJECT, "getClass", "()Ljava/lang/Class;"))
            self._emit("pop")
        self._emit("astore_2")

    def _locate(self, array: MemberRef, storage: Storage) -> None:
        """Leaves an array of several cells an element in local 4, and the element's first in local 3."""
        if storage.stride > 1:
            self._emit("aload_0")
            self._use("getfield", array)
            self._emit("astore", b"\4", "iload_1")
            self._push(storage.stride)
            self._emit("imul", "istore_3")

    def _address(self, array: MemberRef, storage: Storage, cell: int) -> None:
        if storage.stride == 1:
            self._emit("aload_0")
            self._use("getfield", array)
            self._emit("iload_1")
        else:
            self._emit("aload", b"\4", "iload_3")
            self._operate("iadd", cell)

    def _read(self, array: MemberRef, storage: Storage, slot: Slot) -> None:
        """Pushes a field's value."""
        type_, load = slot.field.descriptor, bytes([_ARRAY_LOADS[storage.cell_type[0]]])
        self._address(array, storage, slot.cell)
        self._emit(load)
        if type_ == storage.cell_type and not slot.field.is_synthetic:
            return
        if kind_of(type_) == "A":
            if slot.field.is_synthetic:
                self._emit("aload_2")
                self._use("getfield", slot.field.reference)
                either = MemberRef(NOARRAY, "noArrayEither", f"({REFERENCE}{REFERENCE}){REFERENCE}")
                self._use("invokestatic", either)
            self._emit("checkcast", u2(self._pool.class_(class_name_of(type_))))
        elif type_ != storage.cell_type:
            if _is_split(storage, slot):
                self._widen_unsigned()
                self._address(array, storage, slot.cell + 1)
                self._emit(load, "i2l")
                self._operate("lshl", 32)
                self._emit("lor")
            elif BITS[type_] < 64:
                self._operate("lushr" if storage.cell_type == "J" else "iushr", slot.shift_bits)
                self._emit(*["l2i"] * (storage.cell_type == "J"))
            if type_ == "Z":
                self._operate("iand", 1)
            elif type_ in _NARROWING:
                self._emit(_NARROWING[type_])
            elif type_ in _FROM_BITS:
                self._use("invokestatic", _FROM_BITS[type_])

    def _bits(self, storage: Storage, slot: Slot, half: int, is_last: bool) -> None:
        """Pushes a field's share of a cell. The sign of the last in a cell spills into no other."""
        type_ = slot.field.descriptor
        self._emit("aload_2")
        self._use("getfield", slot.field.reference)
        if type_ == storage.cell_type or kind_of(type_) == "A":
            return
        if type_ in _TO_BITS:
            self._use("invokestatic", _TO_BITS[type_])
        if _is_split(storage, slot):
            self._operate("lushr", 32 * half)
            self._emit("l2i")
        elif BITS[type_] < 64:
            if type_ in "BS" and not is_last:
                self._operate("iand", (1 << BITS[type_]) - 1)
            if storage.cell_type == "J" and type_ in "IF" and not is_last:
                self._widen_unsigned()
            elif storage.cell_type == "J":
                self._emit("i2l")
            self._operate("lshl" if storage.cell_type == "J" else "ishl", slot.shift_bits)

    def _widen_unsigned(self) -> None:
        self._emit("i2l")
        self._operate("lshl", 32)
        self._operate("lushr", 32)

    def _operate(self, opcode: str, operand: int) -> None:
        """An addition or a shift, which does nothing by 0, or a mask."""
        if operand:
            self._push(operand)
            self._emit(opcode)

    def _push(self, value: int) -> None:
        if value < 1 << 15:
            self._emit("sipush", u2(value))
        else:
            self._emit("ldc_w", u2(self._pool.integer(value)))

    def _use(self, opcode: str, member: MemberRef) -> None:
        self._emit(opcode, u2(self._pool.member(member)))

    def _emit(self, *parts: str | bytes) -> None:
        for part in parts:
            self._code += bytes([_OPCODES[part]]) if isinstance(part, str) else part

    def _finish(self, name: str, descriptor: str) -> bytes:
        header = struct.pack(">HHI", _MAX_STACK, _MAX_LOCALS, len(self._code))
        code = _attribute(self._pool, "Code", header + self._code + u2(0) + _table(self._attributes))
        return u2(ACC_PUBLIC, self._pool.text(name), self._pool.text(descriptor), 1) + code


def _is_split(storage: Storage, slot: Slot) -> bool:
    return storage.cell_type == "I" and slot.field.descriptor in ("J", "D")
