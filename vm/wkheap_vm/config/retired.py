"""Keys that no longer mean anything. Files and programs that name one still work, and get a notice."""

import functools
import logging
from typing import Any, TypeVar

KEYS = {
    "miss_cycles": "a miss takes the cycles of the memory's hardware",
    "block_cycles": "taking or freeing a block takes the cycles of the memory's hardware",
}
"""Each with the reason."""

IN_RESULTS = dict.fromkeys(KEYS, 0)
"""Results never lose a field. 0 is what such a cost adds, so a result's keys make a `Config` in silence."""

_Class = TypeVar("_Class", bound=type[Any])


def give_notice(key: str) -> None:
    logging.getLogger("wkheap").warning(f"{key} no longer has any effect, since {KEYS[key]}: remove it.")


def ignoring_retired_keys(cls: _Class) -> _Class:
    """Let a dataclass take and show the retired keys. They are no fields, so no comparison sees them."""
    initialise = cls.__init__

    @functools.wraps(initialise)
    def without_retired(self: object, *arguments: object, **keys: object) -> None:
        for key in KEYS:
            if keys.pop(key, IN_RESULTS[key]) != IN_RESULTS[key]:
                give_notice(key)
        initialise(self, *arguments, **keys)

    cls.__init__ = without_retired
    for key, value in IN_RESULTS.items():
        setattr(cls, key, value)
    return cls
