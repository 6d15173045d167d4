"""Java's values as reflection passes them: boxed, unboxed and widened, and in fields."""

from wkheap_vm.classfile.descriptors import BOXES, WIDER, kind_of, wrapped
from wkheap_vm.runtime import arithmetic
from wkheap_vm.runtime.classes import Field, JavaClass
from wkheap_vm.runtime.machine import Machine

Number = int | float

_LETTERS = {name: letter for letter, name in BOXES.items()}


def widens(have: str, want: str) -> bool:
    return have in WIDER and want in have + WIDER[have]


def widened(value: Number, want: str) -> Number:
    if want == "F" and isinstance(value, int):
        return arithmetic.long_to_float(value)
    return float(value) if want == "D" else value


def read_field(machine: Machine, field: Field, descriptor: str, holder: int) -> Number:
    if field.is_static:
        return machine.loader.statics[field.position]
    if descriptor in ("J", "D"):
        low, high = machine.objects.words(holder, field.position, 2)
        bits = low & 0xFFFFFFFF | high << 32
        return bits if descriptor == "J" else arithmetic.double_of_long(bits)
    word = machine.objects.word(holder, field.position)
    if field.place.is_packed:
        return wrapped(word >> field.place.first_bit, descriptor)
    return arithmetic.float_of_word(word) if descriptor == "F" else word


def write_field(machine: Machine, field: Field, descriptor: str, holder: int, value: Number) -> None:
    objects, place = machine.objects, field.place
    if field.is_static:
        machine.loader.statics[field.position] = value
    elif descriptor == "J":
        objects.set_words(holder, field.position, arithmetic.words_of_long(int(value)))
    elif descriptor == "D":
        objects.set_words(holder, field.position, arithmetic.words_of_long(arithmetic.long_of_double(value)))
    elif place.is_packed:
        bits = (int(value) & (1 << 8 * place.size_bytes) - 1) << place.first_bit
        objects.set_bytes(holder, field.position, bits, place.select)
    else:
        word = arithmetic.word_of_float(value) if descriptor == "F" else int(value)
        objects.set_word(holder, field.position, word)


def boxed(machine: Machine, value: Number, descriptor: str) -> int:
    if kind_of(descriptor) in ("A", ""):
        return int(value or 0)
    box = machine.loader.load(BOXES[descriptor])
    machine.initializer.initialize(box)
    return int(machine.call(box.methods["valueOf", f"({descriptor}){box.descriptor}"], value))


def converted(machine: Machine, reference: int, wanted: JavaClass) -> Number | None:
    """An object as a value of a type, or None if it cannot be one. It allocates nothing."""
    if not reference:
        return None if wanted.is_primitive else 0
    found = machine.objects.class_of(reference)
    if not wanted.is_primitive:
        return reference if found.is_subtype_of(wanted) else None
    letter = _LETTERS.get(found.name, "")
    if not widens(letter, wanted.descriptor):
        return None
    return widened(read_field(machine, found.fields["value", letter], letter, reference), wanted.descriptor)
