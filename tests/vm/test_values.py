"""The translator's lazily wrapped expressions, against arithmetic that wraps after every step."""

import math
import struct
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wkheap_vm.runtime import access, arithmetic
from wkheap_vm.translate import values


def wrap(number, bits):
    return (number + (1 << bits - 1)) % (1 << bits) - (1 << bits - 1)


def java(sign, a, b, bits):
    quotient = math.trunc(Fraction(a, b)) if b else None
    steps = {
        "+": lambda: a + b,
        "-": lambda: a - b,
        "*": lambda: a * b,
        "/": lambda: quotient,
        "%": lambda: a - quotient * b,
        "&": lambda: a & b,
        "|": lambda: a | b,
        "^": lambda: a ^ b,
        "<<": lambda: a * 2 ** (b % bits),
        ">>": lambda: a // 2 ** (b % bits),
        ">>>": lambda: a % 2**bits // 2 ** (b % bits),
    }
    return wrap(steps[sign](), bits)


def numbers(kind):
    low, high = values.RANGES[kind]
    return st.sampled_from([low, low + 1, -2, -1, 0, 1, 2, 31, 32, 63, 255, high]) | st.integers(low, high)


@st.composite
def expressions(draw, kind, depth, variables):
    """A value, and the number that Java gives for it."""
    bits = values.BITS[kind]
    shape = draw(
        st.sampled_from(["variable", "literal"] + ["binary"] * 6 * depth + ["negate", "convert"] * depth)
    )
    if shape in ("variable", "literal"):
        number = draw(numbers(kind))
        if shape == "literal":
            return values.literal(kind, number), number
        variables[name := f"v{len(variables)}"] = number
        return values.variable(name, kind), number
    if shape == "convert":
        letter = draw(st.sampled_from("IBCS" if kind == "I" else "J"))
        value, number = draw(expressions("J" if letter == "I" else "I", depth - 1, variables))
        narrowed = number % 65536 if letter == "C" else wrap(number, {"B": 8, "S": 16}.get(letter, bits))
        return values.convert(value, letter), narrowed
    left, a = draw(expressions(kind, depth - 1, variables))
    if shape == "negate":
        return values.negate(left), wrap(-a, bits)
    sign = draw(st.sampled_from(["+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", ">>>"]))
    right, b = draw(expressions("I" if sign[0] in "<>" else kind, depth - 1, variables))
    if sign in "/%":
        sign = sign if b else "+"
        left, right = values.exact(left), values.exact(right)
    return values.binary(sign, left, right), java(sign, a, b, bits)


@pytest.mark.parametrize("kind", "IJ")
@settings(max_examples=400)
@given(data=st.data())
def test_integer_expressions_are_exact_and_stay_in_their_stated_range(kind, data):
    variables = {"wrap": access.Wrap()}
    value, expected = data.draw(expressions(kind, 3, variables))
    assert value.low <= eval(value.code, dict(variables)) <= value.high
    assert eval(values.exact(value).code, variables) == expected


@pytest.mark.parametrize("sign", ["==", "!=", "<", ">=", ">", "<="])
@pytest.mark.parametrize("if_nan", [-1, 1])
@pytest.mark.parametrize("a", [1.0, 2.0, 3.0, math.nan])
def test_a_fused_comparison_branches_as_the_two_instructions_do(sign, if_nan, a):
    result = if_nan if math.isnan(a) else (a > 2) - (a < 2)
    compared = values.compare(values.variable("a", "D"), values.literal("D", 2.0), if_nan)
    assert eval(values.condition(sign, compared), {"a": a}) == eval(f"{result} {sign} 0")


@given(
    numbers("J")
    | st.builds(
        lambda n, e, d: (n << e) + d, st.integers(-(2**25), 2**25), st.integers(0, 37), st.integers(-1, 1)
    )
)
def test_long_to_float_gives_the_nearest_float_and_ties_to_even(number):
    step = 1 << max(abs(number).bit_length() - 24, 0)
    assert arithmetic.long_to_float(number) == round(Fraction(number, step)) * step


@given(st.floats(allow_nan=False))
def test_a_double_is_stored_as_its_bits(number):
    bits = arithmetic.long_of_double(number)
    assert struct.pack("<q", bits) == struct.pack("<d", number)
    assert struct.pack("<d", arithmetic.double_of_long(bits)) == struct.pack("<d", number)


@given(numbers("I") | st.integers(2**30 - 2, 2**30 + 2), st.integers(-(2**15), 2**15 - 1))
def test_an_increment_wraps(number, step):
    assert eval(values.incremented("v", step).code, {"v": number, "wrap": access.Wrap()}) == wrap(
        number + step, 32
    )
