"""Sizes and counts as people write them. A size's unit is binary, as is usual for SRAM."""

import re
from fractions import Fraction

from wkheap_vm.errors import InputError

KIB = 1024
MIB = 1024 * KIB

UNIT = r"(?:[kmg]i?b?|b|bytes?)"
_SIZE = re.compile(rf"(?P<number>\d{{1,15}}(?:\.\d{{1,15}})?|\.\d{{1,15}})\s*(?P<unit>{UNIT})?")
_UNIT_BYTES = {"b": 1, "k": KIB, "m": MIB, "g": 1024 * MIB}

_COUNT = re.compile(r"(?P<number>\d{1,20}(?:\.\d{0,20})?(?:e\+?\d{1,2})?) ?(?P<unit>[kmgt]?)(?: ?cycles)?")
_THOUSANDS = re.compile(r"\d{1,3}(?:[, ]\d{3})+")


def parse_count(count: str) -> int:
    """Return the number in `"1e9"`, `"10M"`, `"2.5G"`, `"1_000_000"` or `"1,000,000"`. Units are decimal."""
    text = count.strip().lower().replace("_", "")
    match = _COUNT.fullmatch(re.sub("[, ]", "", text) if _THOUSANDS.fullmatch(text) else text)
    if not match:
        raise InputError(f"{count!r} is not a count: write it like 1e9, 10M or 1000000")
    number: Fraction = Fraction(match["number"]) * 1000 ** " kmgt".index(match["unit"] or " ")
    if number.denominator != 1:
        raise InputError(f"{count!r} is not a whole number")
    return int(number)


def parse_size(size: str | int) -> int:
    """Return the bytes in `65536`, `"64K"`, `"64 kb"`, `"64KiB"`, `"1.5M"` or `"0x10000"`."""
    text = str(size).strip().lower().replace("_", "")
    if re.fullmatch(r"0x[0-9a-f]{1,12}", text):
        return int(text, 16)
    match = _SIZE.fullmatch(text)
    if not match:
        raise InputError(f"{size!r} is not a size: write it like 64K, 1.5M or 65536")
    count = Fraction(match["number"]) * _UNIT_BYTES[(match["unit"] or "b")[0]]
    if count.denominator != 1:
        raise InputError(f"{size!r} is not a whole number of bytes")
    return int(count)


def split_sizes(text: str) -> list[str]:
    """The items of a list of sizes, separated by commas, semicolons or spaces."""
    joined = re.sub(rf"(?<=\d)\s+(?={UNIT}\b)", "", text, flags=re.IGNORECASE)
    return [item for item in re.split(r"[,;\s]+", joined) if item]


def parse_sizes(text: str) -> list[int]:
    """Read a list of heap sizes."""
    items = split_sizes(text)
    if not items:
        raise InputError("no size given: write a list like 32K,64K,128K")
    for item in items:
        # `32,64,128K` and `65,536` must not quietly become heaps of a few bytes.
        if item.isdecimal() and parse_size(item) < KIB:
            raise InputError(f"{item} in {text!r} has no unit: write each size like {item}K")
    return [parse_size(item) for item in items]


def format_size(count_bytes: int) -> str:
    """Spell a size for a person: exactly where that is short, otherwise to one decimal."""
    if count_bytes < KIB:
        return f"{count_bytes} B"
    if count_bytes % (MIB // 4) == 0 and count_bytes >= MIB:
        return f"{count_bytes / MIB:g} MiB"
    if count_bytes % (KIB // 4) == 0:
        return f"{count_bytes / KIB:.12g} KiB"
    return f"{count_bytes / MIB:.1f} MiB" if count_bytes >= 10 * MIB else f"{count_bytes / KIB:.1f} KiB"
