"""Floating-point numbers to and from text, and the properties of Unicode characters."""

import math
import re
import unicodedata
from decimal import Context, Decimal
from fractions import Fraction
from typing import NamedTuple

from wkheap_vm.charsets.marks import alphabetic_marks
from wkheap_vm.natives.registry import native
from wkheap_vm.runtime.machine import Machine

_TEXT = "wkheap/Text"
_NAMES = "java/lang/CharacterNamePatch"


class Precision(NamedTuple):
    significand_bits: int
    min_exponent: int
    """The smallest positive value is two to this power."""

    overflow_exponent: int

    def unit_exponent(self, top_exponent: int) -> int:
        """The weight of the last bit, in a value whose first bit has the weight given."""
        return max(top_exponent - self.significand_bits + 1, self.min_exponent)


FLOAT = Precision(24, -149, 128)
DOUBLE = Precision(53, -1074, 1024)


_FEWEST_DIGITS_SINCE = 19


def format_number(value: float, precision: Precision, release: int = 17) -> str:
    """`Double.toString` or `Float.toString`. In Java 17 the digits are not always the fewest."""
    if math.isnan(value):
        return "NaN"
    sign = "-" if math.copysign(1, value) < 0 else ""
    if math.isinf(value):
        return sign + "Infinity"
    if value == 0:
        return sign + "0.0"
    value = abs(value)
    is_whole = value < 2**63 and value == int(value)
    older_digits = _whole_digits if is_whole else _enough_digits
    number, scale = (_fewest_digits if release >= _FEWEST_DIGITS_SINCE else older_digits)(value, precision)
    point = len(str(number)) + scale
    digits = str(number).rstrip("0")
    if not -3 < point <= 7:
        return f"{sign}{digits[0]}.{digits[1:] or 0}E{point - 1}"
    if point <= 0:
        return f"{sign}0.{'0' * -point}{digits}"
    return f"{sign}{digits[:point].ljust(point, '0')}.{digits[point:] or 0}"


def _fewest_digits(value: float, precision: Precision) -> tuple[int, int]:
    """The nearest of the shortest numerals that stand for the value, counting one digit as two."""
    exact, first = Fraction(value), Decimal(value).adjusted()
    scale = first - 1
    if precision is DOUBLE:  # Python knows how many digits it takes.
        scale = min(scale, int(Decimal(repr(value)).normalize(Context(prec=17)).as_tuple().exponent))
    while True:
        unit = Fraction(10) ** scale
        nearest = round(exact / unit)
        for number in nearest, nearest + (1 if nearest * unit < exact else -1):
            if _nearest(number * unit, precision) == value:
                return number, scale
        scale -= 1


def _whole_digits(value: float, precision: Precision) -> tuple[int, int]:
    """Digits and their power of ten. Only those worth less than a quarter of the last bit are rounded off."""
    spare_bits = int(value).bit_length() - precision.significand_bits - 2
    dropped = len(str(1 << spare_bits)) - 1 if spare_bits > 0 else 0
    return (int(value) + 10**dropped // 2) // 10**dropped, dropped


def _enough_digits(value: float, precision: Precision) -> tuple[int, int]:
    """Steele and White's method: take digits until the rest cannot change which value they stand for."""
    fraction, exponent = math.frexp(value)
    top = exponent - 1
    # Below a power of two the neighbour is nearer. Java takes the narrow margin on both sides.
    margin_exponent = precision.unit_exponent(top) - (2 if fraction == 0.5 else 1)
    # Java starts from a tangent to the logarithm, which can be one too high. That decides some roundings.
    scale = math.floor((2 * fraction - 1.5) * 0.289529654 + 0.176091259 + top * 0.301029995663981)
    twos = max(-margin_exponent, 0)
    tens = 10 ** max(-scale, 0)
    numerator, denominator = value.as_integer_ratio()
    rest = (numerator * tens << twos) // denominator
    margin = tens << margin_exponent + twos
    unit = 10 ** max(scale, 0) << twos
    word_limit = _word_limit(rest, unit, margin)

    number = 0
    is_first = True
    while True:
        digit, rest = divmod(rest, unit)
        number = number * 10 + digit
        rest *= 10
        margin *= 10
        may_stop = rest < margin
        if word_limit is None:
            may_round_up = rest + margin >= unit * 10
        else:
            # A sum that overflows the word is negative to Java.
            may_round_up = unit * 10 < rest + margin < word_limit or margin >= word_limit
        # Scientific notation shows two digits anyway, so the second is worked out.
        wants_second = is_first and not -3 <= scale - (digit == 0 and not may_round_up) < 8
        is_first = False
        if (may_stop or may_round_up) and not wants_second:
            break
        scale -= 1
    if may_round_up and (not may_stop or (rest * 2, number % 2) > (unit * 10, 0)):
        number += 1
    return number, scale


def _word_limit(rest: int, unit: int, margin: int) -> int | None:
    """Java uses machine words if these fit once common twos are taken out. Returns where they overflow."""
    common = min(rest & -rest, unit & -unit, margin & -margin)
    bits = max(rest // common, unit // common * 10).bit_length()
    return common << 31 if bits < 32 else common << 63 if bits < 64 else None


_DECIMAL = re.compile(r"(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+))?[fd]?", re.ASCII | re.IGNORECASE)
_HEX = re.compile(r"0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?p([+-]?\d+)[fd]?", re.ASCII | re.IGNORECASE)
_DECIDING_DIGITS = 1100
"""No tie between two doubles has more significant digits, so later ones matter only by not being zero."""


def parse_number(text: str, precision: Precision) -> float:
    """The value nearest to a Java literal, rounded once. NaN if the text is no literal."""
    sign = -1.0 if text.startswith("-") else 1.0
    body = text[1:] if text.startswith(("+", "-")) else text
    if body == "Infinity":
        return sign * math.inf
    match = _DECIMAL.fullmatch(body) or _HEX.fullmatch(body)
    if match is None:
        return math.nan
    whole, part, power = match.groups("")
    digits = (whole + part).lstrip("0")
    kept = digits[:_DECIDING_DIGITS] + ("1" if digits[_DECIDING_DIGITS:].strip("0") else "")
    shift = len(digits) - len(kept) - len(part)
    exponent = int(power.lstrip("+-0")[:12] or "0") * (-1 if power.startswith("-") else 1)
    radix, base, exponent = (16, 2, exponent + 4 * shift) if match.re is _HEX else (10, 10, exponent + shift)
    # Past these bounds every value is zero or infinite, and the power could be too large to work out.
    exponent = max(-6 * _DECIDING_DIGITS, min(exponent, 2 * _DECIDING_DIGITS))
    return sign * _nearest(int(kept or "0", radix) * Fraction(base) ** exponent, precision)


def _nearest(exact: Fraction, precision: Precision) -> float:
    top = exact.numerator.bit_length() - exact.denominator.bit_length()
    unit = precision.unit_exponent(top - (exact < Fraction(2) ** top))
    units = round(exact / Fraction(2) ** unit)
    return math.inf if units.bit_length() + unit > precision.overflow_exponent else math.ldexp(units, unit)


@native(_TEXT, "doubleToString(D)Ljava/lang/String;")
def double_to_string(machine: Machine, value: float) -> int:
    return machine.objects.new_string(format_number(value, DOUBLE, machine.loader.class_path.release))


@native(_TEXT, "floatToString(F)Ljava/lang/String;")
def float_to_string(machine: Machine, value: float) -> int:
    return machine.objects.new_string(format_number(value, FLOAT, machine.loader.class_path.release))


@native(_TEXT, "parseDouble(Ljava/lang/String;)D")
def parse_double(machine: Machine, string: int) -> float:
    return parse_number(machine.objects.text(machine.not_null(string)), DOUBLE)


@native(_TEXT, "parseFloat(Ljava/lang/String;)F")
def parse_float(machine: Machine, string: int) -> float:
    return parse_number(machine.objects.text(machine.not_null(string)), FLOAT)


# In the order of java.lang.Character's constants, which leave 17 out.
_CATEGORIES = "Cn Lu Ll Lt Lm Lo Mn Me Mc Nd Nl No Zs Zl Zp Cc Cf -- Co Cs Pd Ps Pe Pc Po Sm Sc Sk So Pi Pf"
_CATEGORY_NUMBERS = {name: number for number, name in enumerate(_CATEGORIES.split())}
_UNASSIGNED = "\uffff"


def _character(code_point: int) -> str:
    return chr(code_point) if 0 <= code_point <= 0x10FFFF else _UNASSIGNED


@native(_TEXT, "category(I)I")
def category(machine: Machine, code_point: int) -> int:
    return _CATEGORY_NUMBERS[unicodedata.category(_character(code_point))]


@native(_TEXT, "decimalDigit(I)I")
def decimal_digit(machine: Machine, code_point: int) -> int:
    return unicodedata.decimal(_character(code_point), -1)


@native(_TEXT, "numericValue(I)I")
def numeric_value(machine: Machine, code_point: int) -> int:
    character = _character(code_point)
    value = unicodedata.numeric(character, None)
    # Python also knows the values of Han ideographs, from a table that Java does not use.
    if value is None or unicodedata.name(character, "").startswith("CJK UNIFIED"):
        return -1
    return int(value) if value.is_integer() and 0 <= value < 2**31 else -2


@native(_TEXT, "letterCase(I)I")
def letter_case(machine: Machine, code_point: int) -> int:
    character = _character(code_point)
    return 1 if character.islower() else 2 if character.isupper() else 0


@native(_TEXT, "isOtherAlphabetic(I)Z")
def is_other_alphabetic(machine: Machine, code_point: int) -> int:
    return int(letter_case(machine, code_point) != 0 or code_point in alphabetic_marks())


@native(_TEXT, "upperCodePoint(I)I")
def upper_code_point(machine: Machine, code_point: int) -> int:
    character = _character(code_point)
    # Python has only the full mappings. Where the upper one is long, the title one may be the single letter.
    for mapped in (character.upper(), character.title()):
        if len(mapped) == 1 and mapped != _UNASSIGNED:
            return ord(mapped)
    return code_point


@native(_TEXT, "lowerCodePoint(I)I")
def lower_code_point(machine: Machine, code_point: int) -> int:
    character = _character(code_point)
    return code_point if character == _UNASSIGNED else ord(character.lower()[0])


@native(_TEXT, "titleCodePoint(I)I")
def title_code_point(machine: Machine, code_point: int) -> int:
    mapped = _character(code_point).title()
    return ord(mapped) if len(mapped) == 1 and mapped != _UNASSIGNED else code_point


@native(_TEXT, "upperString(Ljava/lang/String;)Ljava/lang/String;")
def upper_string(machine: Machine, string: int) -> int:
    return machine.objects.new_string(machine.objects.text(machine.not_null(string)).upper())


@native(_TEXT, "lowerString(Ljava/lang/String;)Ljava/lang/String;")
def lower_string(machine: Machine, string: int) -> int:
    return machine.objects.new_string(machine.objects.text(machine.not_null(string)).lower())


def _listed_name(character: str) -> str:
    name = unicodedata.name(character, "")
    return "" if name.startswith(("CJK UNIFIED IDEOGRAPH-", "HANGUL SYLLABLE ")) else name


@native(_NAMES, "nameOf(I)Ljava/lang/String;")
def name_of(machine: Machine, code_point: int) -> int:
    name = _listed_name(_character(code_point))
    return machine.objects.new_string(name) if name else 0


@native(_NAMES, "codePointOf(Ljava/lang/String;)I")
def code_point_of(machine: Machine, string: int) -> int:
    name = machine.objects.text(machine.not_null(string))
    try:
        found = unicodedata.lookup(name)
    except (KeyError, UnicodeError):
        return -1
    return ord(found) if len(found) == 1 and _listed_name(found) == name else -1


@native(_TEXT, "jdkProperties()Ljava/lang/Object;")
def jdk_properties(machine: Machine) -> int:
    supply = machine.loader.supply
    if not supply or not supply.jdk:
        return 0
    return machine.objects.new_instance(machine.loader.load("java/util/regex/JdkProperties"))
