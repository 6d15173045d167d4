"""The format's tables and ranges as combinational logic."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import reduce
from operator import or_

from amaranth import Cat, Const, Module, Mux, Signal, Value

from wkheap_vm.codecs.wk_heap.codes import CODES, ESCAPED_BITS, MAX_SYMBOL_BITS
from wkheap_vm.codecs.wk_heap.tags import PAYLOAD_BITS, Tag

SYMBOL_LENGTHS = {
    length
    for codes in CODES.values()
    for tag in Tag
    for code_bits in (codes[tag].bits, ESCAPED_BITS)
    if (length := code_bits + PAYLOAD_BITS[tag]) <= MAX_SYMBOL_BITS
}


def named(m: Module, name: str, value: Value) -> Signal:
    """Amaranth builds an expression anew wherever it is used, and a signal only once."""
    signal = Signal(value.shape(), name=name)
    m.d.comb += signal.eq(value)
    return signal


def is_among(key: Value, members: Collection[int]) -> Value:
    return Const(sum(1 << member for member in members), 1 << len(key)).bit_select(key, 1)


def look_up(key: Value, table: Sequence[int]) -> Value:
    """A truth table for each bit. Synthesis would turn a `Switch` into a RAM, which is slower."""
    return Cat(
        is_among(key, [index for index, value in enumerate(table) if value >> bit & 1])
        for bit in range(max(table).bit_length())
    )


def one_of(choices: Iterable[tuple[Value, Value]]) -> Value:
    """The value whose condition holds, or zero. At most one may."""
    return reduce(or_, (Mux(condition, value.as_unsigned(), 0) for condition, value in choices))


def by_tag(tag: Value, values: Mapping[Tag, Value]) -> Value:
    return one_of((tag == each, value) for each, value in values.items())


def is_in_range(number: Value, numbers: range) -> Value:
    """Whether a two's complement number is in the range, without a comparator's carry chain."""
    bits = (len(numbers) - 1).bit_length()
    return number[bits:] == _is_negative(number[:bits], numbers).replicate(len(number) - bits)


def number_in_range(payload: Value, numbers: range, bits: int) -> Value:
    """The number that a payload stands for, in two's complement."""
    return Cat(payload, _is_negative(payload, numbers).replicate(bits - len(payload)))


def _is_negative(payload: Value, numbers: range) -> Value:
    """A range has a power of two of negative numbers, or none, so their payloads start with ones."""
    return payload[(-numbers.start).bit_length() - 1 :].all() if numbers.start else Const(0, 1)
