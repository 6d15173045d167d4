"""Tables and choices as plain combinational logic."""

from collections.abc import Collection, Iterable, Sequence
from functools import reduce
from operator import add

from amaranth import Cat, Const, Module, Mux, Signal, Value
from amaranth.lib.memory import ReadPort, WritePort

SCRATCH = "wkheap_scratch"
"""An attribute of a RAM whose words are all written before they are used. It is exported with no contents."""


def named(m: Module, name: str, value: Value) -> Signal:
    """Amaranth builds an expression anew wherever it is used, and a signal only once."""
    signal = Signal(value.shape(), name=name)
    m.d.comb += signal.eq(value)
    return signal


def kept(m: Module, name: str, value: Value) -> Signal:
    """A signal that synthesis must build. Otherwise it may fold a tree into a chain, to save a few gates."""
    signal = named(m, name, value)
    signal.attrs["keep"] = 1
    return signal


def named_port(port: ReadPort | WritePort, name: str) -> ReadPort | WritePort:
    """Amaranth reads a name from the bytecode, which for `a, b = ...` differs from Python to Python."""
    for member in port.signature.members:
        Value.cast(getattr(port, member)).name = f"{name}__{member}"
    return port


def is_among(key: Value, members: Collection[int]) -> Value:
    return Const(sum(1 << member for member in members), 1 << len(key)).bit_select(key, 1)


def look_up(key: Value, table: Sequence[int]) -> Value:
    """A truth table for each bit. Yosys would make a ROM of a `Switch`, and move registers around it."""
    return Cat(
        is_among(key, [index for index, value in enumerate(table) if value >> bit & 1])
        for bit in range(max(table).bit_length())
    )


def merged(values: Sequence[Value]) -> Value:
    """Their OR, as a tree. Amaranth recurses through a chain, and hundreds would overflow Python's stack."""
    half = len(values) // 2
    return merged(values[:half]) | merged(values[half:]) if half else values[0]


def one_of(choices: Iterable[tuple[Value, Value]]) -> Value:
    """The value whose condition holds, or zero. At most one may."""
    return merged([Mux(condition, value.as_unsigned(), 0) for condition, value in choices])


def delayed(m: Module, name: str, value: Value, cycles: int) -> Value:
    """One bit, so many cycles later."""
    line = Signal(cycles, name=name)
    m.d.sync += line.eq(Cat(value, line))
    return line[-1]


def saturated(value: Value, bits: int) -> Value:
    """All ones if the value does not fit so many bits."""
    return value[:bits] | value[bits:].any().replicate(bits)


def lowest_set(bits: Value) -> Value:
    """The number of the lowest bit that is set, by a tree. Any number if there is none."""
    if len(bits) == 1:
        return Const(0, 0)
    half = 1 << (len(bits) - 1).bit_length() - 1
    in_low, low = bits[:half].any(), lowest_set(bits[:half])
    return Cat(Mux(in_low, low, lowest_set(bits[half:]))[: len(low)], ~in_low)


def plus(first: Value, second: Value, carry: Value | int) -> Value:
    """Their sum with one more bit, on one carry chain. Yosys would build two."""
    return (Cat(1, first) + Cat(Value.cast(carry)[:1], second))[1:]


def decremented(value: Value) -> Value:
    """With no carry chain, so that synthesis can merge it with what follows. Zero becomes all ones."""
    return Cat(value[place] ^ ~value[:place].any() for place in range(len(value)))


def times(value: Value, factor: int) -> Value:
    """By shifts and adders. Yosys would spend a multiplier."""
    return reduce(add, (value << bit for bit in range(factor.bit_length()) if factor >> bit & 1))


def picked(values: Sequence[Value], index: Value) -> Value:
    """By a tree of multiplexers, which is smaller than an `Array`'s. Past the end it gives any of them."""
    if len(values) == 1:
        return values[0]
    bit = (len(values) - 1).bit_length() - 1
    return Mux(index[bit], picked(values[1 << bit :], index), picked(values[: 1 << bit], index))
