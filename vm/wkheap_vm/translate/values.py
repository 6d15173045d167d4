"""Values on the operand stack, as Python expressions that are free of side effects.

Python's integers do not overflow, and wrapping each result would double the cost of arithmetic.
So an int or long carries the range that its expression can reach. It may stray outside its type,
staying right modulo 2**32 or 2**64, and is wrapped only where the exact value matters.
"""

from __future__ import annotations

import math
from typing import Final

from wkheap_vm.classfile.descriptors import RANGES

_NOTHING: Final[frozenset[str]] = frozenset()
BITS: Final = {"I": 32, "J": 64}
_QUICK_INT: Final = (1 << 30) - 1
"""Python has a fast path for comparing ints up to this size."""
_MAX_UNWRAPPED_BITS: Final = 130
_NEGATIONS = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_HOLDS_FOR = {-1: ("!=", "<", "<="), 1: ("!=", ">", ">=")}


class Value:
    def __init__(
        self, code: str, kind: str, low: int, high: int, reads: frozenset[str], is_atom: bool
    ) -> None:
        self.code: Final = code
        """A name, a literal, a subscript or something in parentheses, so no operator binds tighter."""
        self.kind: Final = kind
        self.low: Final = low
        self.high: Final = high
        self.reads: Final = reads
        """The Python locals that the code reads."""
        self.is_atom: Final = is_atom
        """A name or a literal, which costs nothing to repeat. A reference always is one."""
        self.comparison: tuple[Value, Value, int] | None = None
        """For the result of `lcmp` and the like: the two sides, and the result if either is NaN."""

    @property
    def bare(self) -> str:
        """The code for a place that needs no parentheses. They take long to parse."""
        return self.code[1:-1] if self.code.startswith("(") else self.code


def variable(name: str, kind: str, type_letter: str = "") -> Value:
    """A Python local. `type_letter` is the start of its descriptor, which may narrow its range."""
    low, high = RANGES.get(type_letter or kind, (0, 0))
    return variable_within(name, kind, low, high)


def variable_within(name: str, kind: str, low: int, high: int) -> Value:
    return Value(name, kind, low, high, frozenset((name,)), is_atom=True)


def literal(kind: str, number: int | float) -> Value:
    if isinstance(number, int):
        return Value(
            f"({number})" if number < 0 else str(number), kind, number, number, _NOTHING, is_atom=True
        )
    sign = "-" if math.copysign(1.0, number) < 0 else ""
    return Value(
        f"({sign}{abs(number)!r})", kind, 0, 0, _NOTHING, is_atom=True
    )  # `inf` and `nan` are globals.


def derived(code: str, kind: str, *sources: Value, span: tuple[int, int] | None = None) -> Value:
    low, high = span or RANGES.get(kind, (0, 0))
    reads = sources[0].reads
    for source in sources[1:]:
        reads = reads | source.reads
    return Value(f"({code})", kind, low, high, reads, is_atom=False)


def exact(value: Value) -> Value:
    """The value, wrapped into the range of its kind."""
    if value.kind not in BITS:
        return value
    low, high = RANGES[value.kind]
    if low <= value.low and value.high <= high:
        return value
    if value.low == value.high:
        return literal(value.kind, (value.low - low & high - low) + low)
    if value.kind == "I":
        return Value(f"wrap[{in_64_bits(value)}]", "I", low, high, value.reads, is_atom=False)
    floor = f"{low} <= " if value.low < low else ""
    ceiling = f" <= {high}" if value.high > high else ""
    test = f"{floor}(_n := {value.code}){ceiling}"
    return derived(f"_n if {test} else (_n + {-low} & {high - low}) - {-low}", "J", value)


def in_64_bits(value: Value) -> str:
    """What `runtime.access` takes: an exact long, or an int that is right modulo 2**32."""
    if value.kind == "I" and _magnitude_bits(value) > 62:
        return f"{value.code} & 0xFFFFFFFF"
    return value.bare if value.kind == "I" else exact(value).bare


def incremented(name: str, step: int) -> Value:
    """An int variable plus a step of 16 bits, exactly."""
    fits = f"{name} < {_QUICK_INT}" if step >= 0 else f"{name} > {-_QUICK_INT}"
    return derived(f"{name} + {step} if {fits} else wrap[{name} + {step}]", "I", variable(name, "I"))


def narrow(value: Value, type_letter: str) -> Value:
    """The value as a variable of the given type would hold it."""
    if type_letter not in "ZBCS":
        return exact(value)
    low, high = RANGES[type_letter]
    if low <= value.low and value.high <= high:
        return Value(value.code, value.kind, value.low, value.high, value.reads, value.is_atom)
    code = f"({value.code} + {-low} & {high - low}) - {-low}" if low else f"{value.code} & {high}"
    return derived(code, "I", value, span=(low, high))


def convert(value: Value, type_letter: str) -> Value:
    old = value.kind
    if type_letter in "BCS":
        return narrow(value, type_letter)
    if type_letter in BITS:
        if old in BITS:
            kept = value if type_letter == "I" else exact(value)
            return derived(kept.code, type_letter, kept, span=(kept.low, kept.high))
        return derived(f"truncate({value.code}, {RANGES[type_letter][1]})", type_letter, value)
    if old + type_letter == "JF":
        return derived(f"long_to_float({exact(value).code})", "F", value)
    return _float_result(f"{exact(value).code} + 0.0" if old in BITS else value.code, type_letter, value)


def _float_result(code: str, kind: str, *sources: Value) -> Value:
    # A double holds more than twice a float's digits, so rounding twice gives the right float.
    return derived(f"round_to_float({code})" if kind == "F" else code, kind, *sources)


def negate(value: Value) -> Value:
    return derived(f"-{value.code}", value.kind, value, span=(-value.high, -value.low))


def binary(sign: str, left: Value, right: Value) -> Value:
    """For `/` and `%` both sides must be atoms, and an integer divisor must be known not to be 0."""
    if left.kind not in BITS:
        return _float_binary(sign, left, right)
    if sign in ("/", "%"):
        return _divide(sign, left, right)
    if sign in ("<<", ">>", ">>>"):
        return _shift(sign, left, right)
    left, right = _bounded(left), _bounded(right)
    return derived(f"{left.code} {sign} {right.code}", left.kind, left, right, span=_span(sign, left, right))


def _magnitude_bits(value: Value) -> int:
    """The smallest n for which the value lies in -2**n to 2**n - 1."""
    return max(value.high, ~value.low, 0).bit_length()


def _bounded(value: Value) -> Value:
    return exact(value) if _magnitude_bits(value) > _MAX_UNWRAPPED_BITS else value


def _span(sign: str, left: Value, right: Value) -> tuple[int, int]:
    if sign == "+":
        return left.low + right.low, left.high + right.high
    if sign == "-":
        return left.low - right.high, left.high - right.low
    if sign == "*":
        products = [a * b for a in (left.low, left.high) for b in (right.low, right.high)]
        return min(products), max(products)
    masks = [side.high for side in (left, right) if side.low >= 0]
    if sign == "&" and masks:
        return 0, min(masks)
    limit = 1 << max(_magnitude_bits(left), _magnitude_bits(right))
    return 0 if len(masks) == 2 else -limit, limit - 1


def _shift(sign: str, value: Value, count: Value) -> Value:
    bits = BITS[value.kind]
    if count.low == count.high:
        count = literal("I", count.low & bits - 1)
    elif count.low < 0 or count.high >= bits:
        count = binary("&", count, literal("I", bits - 1))
    if sign == ">>>" and not 0 <= value.low <= value.high < 1 << bits:
        value = binary("&", value, literal(value.kind, (1 << bits) - 1))
    elif sign != ">>>":
        value = exact(value) if sign == ">>" else _bounded(value)
    ends = [
        end << places if sign == "<<" else end >> places
        for end in (value.low, value.high)
        for places in (count.low, count.high)
    ]
    return derived(
        f"{value.code} {sign[:2]} {count.code}", value.kind, value, count, span=(min(ends), max(ends))
    )


def _divide(sign: str, left: Value, right: Value) -> Value:
    """Python rounds down and Java towards zero. They agree when both sides have one sign."""
    a, b, operator = left.code, right.code, "//" if sign == "/" else "%"
    same_sign = f"{a} >= 0" if right.low >= 0 else f"{a} ^ {b} >= 0"
    code = f"{a} {operator} {b}"
    if left.low < 0 or right.low < 0:
        code += f" if {same_sign} else -(-{a} {operator} {b})"
    if sign == "%":
        limit = max(right.high, -right.low, 1) - 1
        span = 0 if left.low >= 0 else -limit, limit
    else:
        limit = max(left.high, -left.low)
        span = (min(left.low, 0), max(left.high, 0)) if right.low >= 0 else (-limit, limit)
    return derived(code, left.kind, left, right, span=span)


def _float_binary(sign: str, left: Value, right: Value) -> Value:
    a, b = left.code, right.code
    if sign == "%":
        return derived(f"float_remainder({a}, {b})", left.kind, left, right)
    code = f"{a} / {b} if {b} else divide_by_zero({a}, {b})" if sign == "/" else f"{a} {sign} {b}"
    return _float_result(code, left.kind, left, right)


def compare(left: Value, right: Value, if_nan: int) -> Value:
    left, right = exact(left), exact(right)
    result = derived(f"compare({left.code}, {right.code}, {if_nan})", "I", left, right, span=(-1, 1))
    result.comparison = left, right, if_nan
    return result


def condition(sign: str, left: Value, right: Value | None = None) -> str:
    """A branch's test. With no right side, the left is compared with 0."""
    if right:
        return f"{exact(left).code} {sign} {exact(right).code}"
    if left.comparison:
        first, second, if_nan = left.comparison
        if sign != "!=" and sign in _HOLDS_FOR.get(if_nan, ()):
            return f"not {first.code} {_NEGATIONS[sign]} {second.code}"
        return f"{first.code} {sign} {second.code}"
    code = exact(left).code
    return code if sign == "!=" else f"not {code}" if sign == "==" else f"{code} {sign} 0"
