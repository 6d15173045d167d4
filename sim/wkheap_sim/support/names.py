"""Names that users type: any letter case, and a suggestion for a mistyped one."""

from collections.abc import Iterable

from wkheap_vm.errors import InputError
from wkheap_vm.spelling import closest_name, fold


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
