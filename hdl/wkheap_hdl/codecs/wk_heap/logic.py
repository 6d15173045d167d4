"""The format's tables and ranges as combinational logic."""

from collections.abc import Mapping

from amaranth import Cat, Const, Value

from wkheap_hdl.lib.logic import one_of
from wkheap_vm.codecs.wk_heap.codes import CODES, ESCAPED_BITS, MAX_SYMBOL_BITS
from wkheap_vm.codecs.wk_heap.tags import PAYLOAD_BITS, Tag

SYMBOL_LENGTHS = {
    length
    for codes in CODES.values()
    for tag in Tag
    for code_bits in (codes[tag].bits, ESCAPED_BITS)
    if (length := code_bits + PAYLOAD_BITS[tag]) <= MAX_SYMBOL_BITS
}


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
