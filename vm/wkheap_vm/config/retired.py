"""Keys that no longer mean anything. Files and programs that name one still work, and get a notice."""

import functools
import logging
from typing import Any, TypeVar

KEYS = {
    "miss_cycles": "a miss takes the cycles of the memory's hardware",
    "block_cycles": "taking or freeing a block takes the cycles of the memory's hardware",
}
"""Each with the reason."""

_Class = TypeVar("_Class", bound=type[Any])


def give_notice(key: str) -> None:
    logging.getLogger("wkheap").warning(f"{key} no longer has any effect, since {KEYS[key]}: remove it.")


def ignoring_retired_keys(cls: _Class) -> _Class:
    """Let a dataclass be given the retired keys. They are no fields, so no result or comparison sees them."""
    initialise = cls.__init__

    @functools.wraps(initialise)
    def without_retired(self: object, *arguments: object, **keys: object) -> None:
        for key in KEYS:
            if key in keys:
                give_notice(key)
                del keys[key]
        initialise(self, *arguments, **keys)

    cls.__init__ = without_retired
    return cls
