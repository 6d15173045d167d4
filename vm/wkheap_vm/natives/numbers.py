"""`java.lang.Math`, and the bits of floats. Where Python raises an error, Java gives NaN or an infinity."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import reduce
from typing import TYPE_CHECKING

from wkheap_vm.natives.registry import native
from wkheap_vm.runtime import arithmetic

if TYPE_CHECKING:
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


_LN2_HIGH, _LN2_LOW = 6.93147180369123816490e-01, 1.90821492927058770002e-10
_LOG_ODD_TERMS = 0.6666666666666735130, 0.2857142874366239149, 0.1818357216161805012, 0.1479819860511658591
_LOG_EVEN_TERMS = 0.3999999999940941908, 0.2222219843214978396, 0.1531383769920937332


def _polynomial(terms: Sequence[float], x: float) -> float:
    return reduce(lambda rest, term: term + x * rest, reversed(terms))


@native("java/lang/StrictMath", "log(D)D")
def strict_log(machine: Machine, x: float) -> float:
    """Rounds at each step as fdlibm does, which `StrictMath` and so `Random.nextGaussian` are defined by."""
    if not 0 < x < math.inf:
        return -math.inf if x == 0 else x if x > 0 else math.nan
    fraction, twos = math.frexp(x)
    leading = int(fraction * 2**21) - 2**20
    if leading < 0x6A09C:  # Below the square root of two.
        fraction, twos = 2 * fraction, twos - 1
    f, high, low = fraction - 1, twos * _LN2_HIGH, twos * _LN2_LOW
    if (leading + 2) % 2**20 < 3:
        return high - ((f * f * (0.5 - 0.33333333333333333 * f) - low) - f)
    s = f / (2 + f)
    square = s * s
    fourth = square * square
    tail = square * _polynomial(_LOG_ODD_TERMS, fourth) + fourth * _polynomial(_LOG_EVEN_TERMS, fourth)
    if 0x6147A <= leading <= 0x6B851:
        half = 0.5 * f * f
        return high - ((half - (s * (half + tail) + low)) - f)
    return high - ((s * (f - tail) - low) - f)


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
    low, high = arithmetic.words_of_double(value)
    return high << 32 | low & 0xFFFF_FFFF


@native("java/lang/Double", "longBitsToDouble(J)D")
def double_of_bits(machine: Machine, bits: int) -> float:
    return arithmetic.double_of_words(*arithmetic.words_of_long(bits))
