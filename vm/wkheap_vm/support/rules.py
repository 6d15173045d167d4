"""What a value may be, declared as an annotation. msgspec checks it, and a refusal says what to write.

A rule is `Annotated[TYPE, Meta(...)]`, whose `description` completes the sentence "use ...".
"""

import re
from collections.abc import Callable
from typing import Annotated, Any, NoReturn, get_args

import msgspec
from msgspec import Meta

from wkheap_vm.errors import InputError

Switch = Annotated[bool, Meta(description="true or false")]


def whole(least: int, most: int, unit: str = "") -> Meta:
    words = f"a whole number from {least:,} to {most:,}"
    return Meta(ge=least, le=most, description=words, extra={"unit": unit})


def power_of_two(least: int, most: int, unit: str = "") -> Meta:
    words = f"a power of two from {least:,} to {most:,}"
    return Meta(ge=least, le=most, description=words, extra={"unit": unit, "power_of_two": True})


def one_of(*names: str) -> Meta:
    pattern = rf"\A({'|'.join(map(re.escape, names))})\Z"
    return Meta(pattern=pattern, description=f"one of {', '.join(names)}", extra={"choices": names})


def meta_of(rule: Any) -> Meta:
    """The outermost `Meta` of a rule, or of `rule | None`."""
    parts = get_args(rule)
    return parts[-1] if isinstance(parts[-1], Meta) else meta_of(parts[0])


def extra(rule: Any, name: str) -> Any:
    """A rule's `unit`, `choices` or `power_of_two`, or None."""
    return (meta_of(rule).extra or {}).get(name)


def refuse(key: str, value: object, fix: str, show: Callable[[object], str] = repr) -> NoReturn:
    raise InputError(f"{key} is {show(value)}: {fix}") from None


def check(key: str, value: Any, rule: Any, show: Callable[[object], str] = repr) -> None:
    """Nothing is converted: `true`, `2.0` and `"2"` are no whole numbers."""
    try:
        msgspec.convert(value, rule)
    except msgspec.ValidationError:
        meta = meta_of(rule)
        quoted_number = isinstance(value, str) and value[:1].isdigit() and meta.ge is not None
        refuse(key, value, f"use {meta.description}{', without quotes' * quoted_number}", show)
    if extra(rule, "power_of_two") and value & value - 1:
        above = 1 << value.bit_length()
        refuse(key, value, f"use a power of two, such as {above // 2} or {above}", show)
