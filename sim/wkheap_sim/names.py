"""Names that users type: any letter case, and a suggestion for a mistyped one."""

import difflib
from collections.abc import Iterable

from wkheap_vm.errors import InputError


def _fold(name: str) -> str:
    return name.strip().casefold().replace("_", "-")


def find_name(typed: str, names: Iterable[str]) -> str | None:
    return next((name for name in names if _fold(name) == _fold(typed)), None)


def closest_name(typed: str, names: Iterable[str]) -> str | None:
    folded = {_fold(name): name for name in names}
    # To difflib two swapped letters are as bad as any other slip, but they are the likeliest one.
    swapped = [name for name in folded if sorted(name) == sorted(_fold(typed))]
    matches = swapped or difflib.get_close_matches(_fold(typed), folded, n=1)
    return folded[matches[0]] if matches else None


def resolve_name(kind: str, typed: str, names: Iterable[str]) -> str:
    """Return the one of `names` that was meant, or raise an `InputError` that says what to type."""
    names = list(names)
    if found := find_name(typed, names):
        return found
    closest = closest_name(typed, names)
    advice = f"did you mean {closest!r}?" if closest else f"choose from {', '.join(names)}"
    raise InputError(f"unknown {kind} {typed!r}: {advice}")
