"""`java.lang.Math`, and the bits of floats. Where Python raises an error, Java gives NaN or an infinity."""

import math
from collections.abc import Callable

from wkheap_vm.natives.registry import native
from wkheap_vm.runtime import arithmetic
from wkheap_vm.runtime.machine import Machine

_MATH = "java/lang/Math"


def _register(name: str, function: Callable[[float], float], pole: float | None = None) -> None:
    """`pole` is the argument at which a logarithm is minus infinity."""

    def call(machine: Machine, x: float) -> float:
        try:
            return function(x)
        except ValueError:
            return -math.inf if x == pole else math.nan
        except OverflowError:
            return math.inf if name == "cosh" else math.copysign(math.inf, x)

    native(_MATH, f"{name}(D)D")(call)


def _rounding(to_integer: Callable[[float], int]) -> Callable[[float], float]:
    return lambda x: math.copysign(to_integer(x), x) if math.isfinite(x) else x


def _cube_root(x: float) -> float:
    """The C library's is not exact even for every whole cube, so take one step of Newton's method."""
    root = math.cbrt(x)
    return root - (root - x / (root * root)) / 3 if x and math.isfinite(x) else root


for _name in ("sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "exp", "expm1", "sqrt"):
    _register(_name, getattr(math, _name))
_register("cbrt", _cube_root)
_register("log", math.log, pole=0.0)
_register("log10", math.log10, pole=0.0)
_register("log1p", math.log1p, pole=-1.0)
_register("floor", _rounding(math.floor))
_register("ceil", _rounding(math.ceil))
_register("rint", _rounding(round))


@native(_MATH, "atan2(DD)D")
def atan2(machine: Machine, y: float, x: float) -> float:
    return math.atan2(y, x)


@native(_MATH, "hypot(DD)D")
def hypot(machine: Machine, x: float, y: float) -> float:
    return math.hypot(x, y)


@native(_MATH, "IEEEremainder(DD)D")
def ieee_remainder(machine: Machine, x: float, y: float) -> float:
    return math.remainder(x, y) if y and math.isfinite(x) else math.nan


@native(_MATH, "pow(DD)D")
def power(machine: Machine, base: float, exponent: float) -> float:
    if abs(base) == 1 and not math.isfinite(exponent):
        return math.nan
    if -math.inf < base < 0 and math.isfinite(exponent) and not exponent.is_integer():
        return math.nan
    try:
        return math.pow(base, exponent)
    except (ValueError, OverflowError):  # Zero to a negative power, or too large a result.
        return math.copysign(math.inf, base) if exponent % 2 == 1 else math.inf


@native("java/lang/Float", "floatToRawIntBits(F)I")
def float_bits(machine: Machine, value: float) -> int:
    return arithmetic.word_of_float(value)


@native("java/lang/Float", "intBitsToFloat(I)F")
def float_of_bits(machine: Machine, bits: int) -> float:
    return arithmetic.float_of_word(bits)


@native("java/lang/Double", "doubleToRawLongBits(D)J")
def double_bits(machine: Machine, value: float) -> int:
    return arithmetic.long_of_double(value)


@native("java/lang/Double", "longBitsToDouble(J)D")
def double_of_bits(machine: Machine, bits: int) -> float:
    return arithmetic.double_of_long(bits)
