"""A dump's objects as a table: an array for each property, with one entry for each object."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Column = NDArray[Any]
Columns = dict[str, Column]
"""Under the names of `COLUMN_TYPES`. `Placement` says what each holds."""

COLUMN_TYPES = {
    "ids": np.uint64,
    "offsets": np.int64,
    "elements": np.uint8,
    "lengths": np.uint32,
    "classes": np.uint32,
    "sizes": np.uint32,
}

INSTANCE = 0
"""In place of the type of an array's elements."""


def find(ascending: Column, wanted: Column) -> tuple[Column, Column]:
    """Which of `wanted` are there, and the first place of each that is."""
    places = ascending.searchsorted(wanted)
    found = places < len(ascending)
    found[found] = ascending[places[found]] == wanted[found]
    return found, places[found]
