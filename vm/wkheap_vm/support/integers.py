"""Whole numbers as scripts and notebooks pass them."""

from numbers import Integral
from typing import TypeVar

T = TypeVar("T")


def plain_int(value: T) -> T | int:
    """A numpy integer as Python's own, which compiled code and JSON insist on. All else stays as it is."""
    return int(value) if isinstance(value, Integral) and not isinstance(value, int) else value
