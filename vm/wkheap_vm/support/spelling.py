"""Names that users type: any letter case, and a suggestion for a mistyped one."""

import difflib
from collections.abc import Iterable

from wkheap_vm.errors import InputError

_LEAST_LIKENESS = 0.6
_STEM_LETTERS = 4
"""A name that starts with the same word, as `page_bytes` does with `pagesize`, is close enough."""


def fold(name: str) -> str:
    return name.strip().casefold().replace("_", "-")


def find_name(typed: str, names: Iterable[str]) -> str | None:
    return next((name for name in names if fold(name) == fold(typed)), None)


def resolve_name(kind: str, typed: str, names: Iterable[str]) -> str:
    """Return the one of `names` that was meant, or raise an `InputError` that says what to type."""
    names = list(names)
    if found := find_name(typed, names):
        return found
    closest = closest_name(typed, names)
    advice = f"did you mean {closest!r}?" if closest else f"choose from {', '.join(names)}"
    raise InputError(f"unknown {kind} {typed!r}: {advice}")


def closest_name(typed: str, names: Iterable[str]) -> str | None:
    """Of names that are equally close, the first that starts as the typed one does, or else the first."""

    def likeness(name: str) -> float:
        ratio = difflib.SequenceMatcher(a=fold(name), b=fold(typed)).ratio()
        # To difflib two swapped letters are as bad as any other slip, but they are the likeliest one.
        return ratio + (sorted(fold(name)) == sorted(fold(typed)))

    closest = max(names, key=lambda name: (likeness(name), fold(name)[:1] == fold(typed)[:1]), default=None)
    if closest is None:
        return None
    return closest if _stem(closest) == _stem(typed) or likeness(closest) >= _LEAST_LIKENESS else None


def _stem(name: str) -> str:
    return fold(name).lstrip("-")[:_STEM_LETTERS]
