"""`jdk.internal.misc.Unsafe`, which only the library can reach.

An offset says what it is of. An element's is `_ELEMENTS` plus its place in bytes. A field's is `_FIELD` plus
its first byte, and a static's is `_STATIC` plus its index.
"""

import operator
import struct
from collections.abc import Callable
from types import FunctionType

from wkheap_vm.classfile.descriptors import PRIMITIVE_NAMES, RANGES, wrapped
from wkheap_vm.classfile.model import ACC_ABSTRACT, ACC_INTERFACE
from wkheap_vm.layout import WORD_BYTES
from wkheap_vm.natives.registry import native
from wkheap_vm.natives.system import EPOCH_MS
from wkheap_vm.runtime.arithmetic import float_of_word, word_of_float
from wkheap_vm.runtime.frames import holding
from wkheap_vm.runtime.machine import Machine

_UNSAFE = "jdk/internal/misc/Unsafe"
_OBJECT = "Ljava/lang/Object;"
_CLASS = "Ljava/lang/Class;"
_PLACE = _OBJECT + "J"

_ELEMENTS = 16
_FIELD = 1 << 40
_STATIC = 1 << 41

_FORMATS = {_OBJECT: "i", "Z": "b", "B": "b", "C": "H", "S": "h", "I": "i", "J": "q", "F": "i", "D": "d"}
"""A float travels as its bits, since `struct` would make a signalling NaN quiet."""
_UPDATES: dict[str, Callable[[int, int], int]] = {
    "Set": lambda _, new: new,
    "Add": operator.add,
    "BitwiseOr": operator.or_,
    "BitwiseAnd": operator.and_,
    "BitwiseXor": operator.xor,
}


def _start_byte(machine: Machine, array: int, offset: int, count_bytes: int) -> int:
    """The place among an array's elements, which is checked."""
    if not array:
        machine.gaps.note("memory outside the heap")
        machine.throw("UnsupportedOperationException", "wkheap lacks memory outside the heap")
    component = machine.objects.class_of(array).component
    size_bytes = machine.objects.length(array) * component.element_bytes if component else 0
    if not 0 <= offset - _ELEMENTS <= offset - _ELEMENTS + count_bytes <= size_bytes:
        machine.throw("InternalError", f"the offset {offset} lies outside the array")
    return offset - _ELEMENTS


class _Variable:
    """Reads and writes the variables of one type. Neither lets another thread run."""

    def __init__(self, descriptor: str) -> None:
        self._is_float = descriptor == "F"
        self._format = struct.Struct("<" + _FORMATS[descriptor])
        self._size = self._format.size
        self._descriptor = descriptor

    def wrapped(self, value: int) -> int:
        return wrapped(value, self._descriptor) if self._descriptor in RANGES else value

    def read(self, machine: Machine, holder: int, offset: int, order: int = 1) -> float:
        """With an `order` of -1, an array's bytes are reversed."""
        objects = machine.objects
        if offset >= _STATIC:
            return machine.loader.statics[offset - _STATIC]
        if offset < _FIELD:
            data = objects.array_bytes(holder, _start_byte(machine, holder, offset, self._size), self._size)
            value: int = self._format.unpack(data[::order])[0]
        elif self._size > WORD_BYTES:
            words = objects.words(machine.not_null(holder), offset - _FIELD >> 2, 2)
            value = self._format.unpack(struct.pack("<ii", *words))[0]
        else:
            word = objects.word(machine.not_null(holder), offset - _FIELD >> 2)
            value = self.wrapped(word >> 8 * (offset & 3)) if self._size < WORD_BYTES else word
        return float_of_word(value) if self._is_float else value

    def write(self, machine: Machine, holder: int, offset: int, value: float, order: int = 1) -> None:
        objects = machine.objects
        if offset >= _STATIC:
            machine.loader.statics[offset - _STATIC] = value
            return
        if self._is_float:
            value = word_of_float(value)
        if offset < _FIELD:
            start = _start_byte(machine, holder, offset, self._size)
            objects.set_array_bytes(holder, start, self._format.pack(value)[::order])
            return
        holder, at = machine.not_null(holder), offset - _FIELD >> 2
        if self._size > WORD_BYTES:
            objects.set_words(holder, at, struct.unpack("<ii", self._format.pack(value)))
        elif self._size < WORD_BYTES and objects.layout.is_compact:
            data = (bytes(offset & 3) + self._format.pack(value)).ljust(WORD_BYTES, b"\0")
            select = (1 << self._size) - 1 << (offset & 3)
            objects.set_bytes(holder, at, int.from_bytes(data, "little", signed=True), select)
        else:
            objects.set_word(holder, at, int(value))


def _declare(type_: str, name: str) -> None:
    """The variants that the class declares for one type."""
    variable = _Variable(type_)

    def get(machine: Machine, this: int, holder: int, offset: int) -> float:
        return variable.read(machine, holder, offset)

    def put(machine: Machine, this: int, holder: int, offset: int, value: float) -> None:
        variable.write(machine, holder, offset, value)

    def get_ordered(machine: Machine, this: int, holder: int, offset: int, is_big: int) -> float:
        return variable.read(machine, holder, offset, -1 if is_big else 1)

    def put_ordered(machine: Machine, this: int, holder: int, offset: int, value: float, is_big: int) -> None:
        variable.write(machine, holder, offset, value, -1 if is_big else 1)

    def exchange(machine: Machine, this: int, holder: int, offset: int, expected: int, value: int) -> float:
        if (old := variable.read(machine, holder, offset)) != expected:
            return old
        variable.write(machine, holder, offset, value)
        return expected

    def compare(machine: Machine, this: int, holder: int, offset: int, expected: int, value: int) -> int:
        if variable.read(machine, holder, offset) != expected:
            return 0
        variable.write(machine, holder, offset, value)
        return 1

    def updater(combine: Callable[[int, int], int]) -> Callable[..., int]:
        def update(machine: Machine, this: int, holder: int, offset: int, operand: int) -> int:
            old = int(variable.read(machine, holder, offset))
            variable.write(machine, holder, offset, variable.wrapped(combine(old, operand)))
            return old

        return update

    is_common, is_float = type_ in (_OBJECT, "I", "J"), type_ in ("F", "D")
    gives, takes, both = f"({_PLACE}){type_}", f"({_PLACE}{type_})", f"({_PLACE}{type_}{type_})"
    reads, writes = ["", "Volatile"], ["", "Volatile"]
    natives: dict[str, Callable[..., object]] = {}
    if is_common:
        reads += ["Opaque", "Acquire"]
        writes += ["Opaque", "Release"]
        natives[f"weakCompareAndSet{name}{both}Z"] = compare
        for how in ["Set"] if type_ == _OBJECT else _UPDATES:
            natives[f"getAnd{how}{name}{takes}{type_}"] = updater(_UPDATES[how])
    if not is_float:
        natives[f"compareAndSet{name}{both}Z"] = compare
        natives[f"compareAndExchange{name}{both}{type_}"] = exchange
    if type_ not in (_OBJECT, "Z", "B"):
        natives[f"get{name}Unaligned({_PLACE}Z){type_}"] = get_ordered
        natives[f"put{name}Unaligned({_PLACE}{type_}Z)V"] = put_ordered
        reads += [] if is_float else ["Unaligned"]
        writes += [] if is_float else ["Unaligned"]
    natives |= {f"get{name}{mode}{gives}": get for mode in reads}
    natives |= {f"put{name}{mode}{takes}V": put for mode in writes}
    for signature, function in natives.items():
        # Which locals are roots is noted by the code object, so each signature needs its own.
        own = FunctionType(function.__code__.replace(), globals(), closure=function.__closure__)
        native(_UNSAFE, signature)(holding("old")(own) if signature.startswith("getAndSetRef") else own)


for _type in _FORMATS:
    _declare(_type, PRIMITIVE_NAMES.get(_type, "reference").title())


@native(_UNSAFE, f"offsetOf({_CLASS}Ljava/lang/String;{_CLASS})J")
def offset_of(machine: Machine, owner: int, name: int, type_: int) -> int:
    wanted, descriptor = machine.objects.text(name), type_ and machine.mirrored(type_).descriptor
    for (found, found_descriptor), field in machine.mirrored(owner).fields.items():
        if found == wanted and descriptor in (0, found_descriptor):
            return _STATIC + field.position if field.is_static else _FIELD + field.place.start_byte
    return -1


@native(_UNSAFE, f"arrayIndexScale({_CLASS})I")
def array_index_scale(machine: Machine, this: int, array_type: int) -> int:
    component = machine.mirrored(machine.not_null(array_type)).component
    return component.element_bytes if component else machine.throw("IllegalArgumentException")


@native(_UNSAFE, f"ensureClassInitialized({_CLASS})V")
def ensure_initialized(machine: Machine, this: int, type_: int) -> None:
    machine.initializer.initialize(machine.mirrored(machine.not_null(type_)))


@native(_UNSAFE, f"shouldBeInitialized({_CLASS})Z")
def should_be_initialized(machine: Machine, this: int, type_: int) -> int:
    return int(not machine.initializer.is_settled(machine.mirrored(machine.not_null(type_))))


@native(_UNSAFE, f"allocateInstance({_CLASS}){_OBJECT}")
def allocate_instance(machine: Machine, this: int, type_: int) -> int:
    java_class = machine.mirrored(machine.not_null(type_))
    if java_class.file.flags & (ACC_ABSTRACT | ACC_INTERFACE):
        machine.throw("InstantiationException", str(java_class))
    machine.initializer.initialize(java_class)
    return machine.objects.new_instance(java_class)


def _start_of_primitives(machine: Machine, array: int, offset: int, count_bytes: int) -> int:
    if array and not ((component := machine.objects.class_of(array).component) and component.is_primitive):
        machine.throw("IllegalArgumentException")
    return _start_byte(machine, array, offset, count_bytes)


@native(_UNSAFE, f"copyMemory({_PLACE}{_PLACE}J)V")
def copy_memory(
    machine: Machine, this: int, source: int, source_offset: int, target: int, target_offset: int, count: int
) -> None:
    source_byte = _start_of_primitives(machine, source, source_offset, count)
    target_byte = _start_of_primitives(machine, target, target_offset, count)
    machine.objects.copy_bytes(source, source_byte, target, target_byte, count)


@native(_UNSAFE, f"setMemory({_PLACE}JB)V")
def set_memory(machine: Machine, this: int, array: int, offset: int, count: int, value: int) -> None:
    start = _start_of_primitives(machine, array, offset, count)
    machine.objects.set_array_bytes(array, start, bytes([value & 0xFF]) * count)


@native(_UNSAFE, "park(ZJ)V")
def park(machine: Machine, this: int, is_absolute: int, time: int) -> None:
    clock, due_cycles = machine.clock, None
    if is_absolute:
        due_cycles = (time - EPOCH_MS) * clock.cycles_per_ms
    elif time:
        due_cycles = clock.now_cycles - (-time * clock.cycles_per_ms // 1_000_000)
    machine.scheduler.await_permit(due_cycles)


@native(_UNSAFE, f"unpark({_OBJECT})V")
def unpark(machine: Machine, this: int, reference: int) -> None:
    if thread := reference and machine.scheduler.find(reference):
        machine.scheduler.give_permit(thread)
