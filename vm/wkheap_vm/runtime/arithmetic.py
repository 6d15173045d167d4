"""Java's arithmetic, where Python's differs. A `float` is held as the Python float of equal value."""

import math
import struct
from array import array

_INT = struct.Struct("<i")
_FLOAT = struct.Struct("<f")
_LONG = struct.Struct("<q")
_DOUBLE = struct.Struct("<d")
_WORD_PAIR = struct.Struct("<ii")
_FLOAT_PRECISION_BITS = 24
_FRACTION = (1 << 23) - 1


def round_to_float(value: float) -> float:
    # Unlike `struct`, `array` overflows to infinity.
    return array("f", (value,))[0]


def long_to_float(value: int) -> float:
    """Round once. Going through a double would round twice."""
    dropped_bits = max(abs(value).bit_length() - _FLOAT_PRECISION_BITS - 2, 0)
    kept = value >> dropped_bits
    sticky = kept << dropped_bits != value
    return round_to_float(float((kept | sticky) << dropped_bits))


def truncate(value: float, limit: int) -> int:
    """Convert to an integer from -limit - 1 to limit."""
    if -limit <= value <= limit:
        return int(value)
    return 0 if math.isnan(value) else limit if value > 0 else -limit - 1


def divide_by_zero(dividend: float, zero: float) -> float:
    return dividend * math.copysign(math.inf, zero)


def float_remainder(dividend: float, divisor: float) -> float:
    return math.fmod(dividend, divisor) if divisor and math.isfinite(dividend) else math.nan


def compare(left: float, right: float, if_nan: int) -> int:
    return -1 if left < right else 1 if left > right else 0 if left == right else if_nan


def float_of_word(word: int) -> float:
    value: float = _FLOAT.unpack(_INT.pack(word))[0]
    if value != value:  # The host's conversion has made a signalling NaN quiet.
        value = _DOUBLE.unpack(_LONG.pack(word >> 31 << 63 | 0x7FF << 52 | (word & _FRACTION) << 29))[0]
    return value


def word_of_float(value: float) -> int:
    word: int = _INT.unpack(_FLOAT.pack(value))[0]
    if value != value:
        word = word & ~_FRACTION | _LONG.unpack(_DOUBLE.pack(value))[0] >> 29 & _FRACTION
    return word


def double_of_long(bits: int) -> float:
    value: float = _DOUBLE.unpack(_LONG.pack(bits))[0]
    return value


def long_of_double(value: float) -> int:
    bits: int = _LONG.unpack(_DOUBLE.pack(value))[0]
    return bits


def words_of_long(value: int) -> tuple[int, ...]:
    return _WORD_PAIR.unpack(_LONG.pack(value))
