"""Find the records of an Android dump that are no objects of its heap. Rows are in the order of their ids."""

from typing import NamedTuple

import numpy as np

from wkheap_sim.heaps.columns import INSTANCE, Column, Columns, find
from wkheap_sim.heaps.hprof import PRIMITIVE_ARRAY, Dump, Type
from wkheap_vm import layout

_TEXT_DISTANCES = (8, 16)
"""From a string's id to that of its made-up array: an address inside the string, where no object can be."""


class Texts(NamedTuple):
    """The characters of strings that hold them in their own last words."""

    owners: Column
    """The strings' rows, which ascend."""
    offsets: Column
    elements: Column
    lengths: Column
    words: Column


def overhead_records(dump: Dump, records: Column, overhead_ids: Column) -> Column:
    """Which records are the arrays of zeros that stand for a class's own size."""
    is_named, _ = find(overhead_ids, dump.source.values(f">u{dump.id_bytes}")[records + 1].astype(np.uint64))
    return np.asarray(is_named & (dump.source.values("u1")[records] >= PRIMITIVE_ARRAY))


def repeated_rows(columns: Columns) -> Column:
    """ART could meet an object twice while the collector ran. An id alone does not show that: in Android 6
    the made-up array of an empty string may have that of the next object."""
    rows = np.flatnonzero(columns["ids"][1:] == columns["ids"][:-1]) + 1
    for name in ("classes", "lengths"):
        rows = rows[columns[name][rows] == columns[name][rows - 1]]
    return rows


def internal_arrays(dump: Dump, columns: Columns, field_offsets: dict[int, int]) -> Column:
    """The rows of the arrays in which ART lists what its native code holds for a class loader or a cache."""
    _, ids = _referents(dump, columns, field_offsets)
    return np.unique(_rows_with(columns, ids, [Type.OBJECT])[1])


def join_texts(dump: Dump, columns: Columns, field_offsets: dict[int, int]) -> tuple[Texts, Column]:
    """From Android 6 on a string is one object, which the dump shows as an instance and an array.

    This sizes each for its characters in place of its last field. It also gives the rows of the arrays,
    and counts the strings' rows as they are once those have gone.
    """
    strings, ids = _referents(dump, columns, field_offsets)
    is_inside = np.isin(ids - columns["ids"][strings], _TEXT_DISTANCES)
    found, arrays = _rows_with(columns, ids[is_inside], [Type.BYTE, Type.CHAR])
    strings = strings[is_inside][found]
    words = columns["sizes"][arrays] - layout.ARRAY_HEADER_WORDS
    sizes = columns["sizes"][strings] - 1 + words
    fits = np.maximum(sizes, columns["sizes"][arrays]) < layout.MAX_OBJECT_WORDS  # A split array is full.
    strings, arrays = strings[fits], arrays[fits]
    columns["sizes"][strings] = sizes[fits]
    offsets, elements, lengths = (columns[name][arrays] for name in ("offsets", "elements", "lengths"))
    gone = np.unique(arrays)
    return Texts(strings - gone.searchsorted(strings), offsets, elements, lengths, words[fits]), gone


def _referents(dump: Dump, columns: Columns, field_offsets: dict[int, int]) -> tuple[Column, Column]:
    """The rows of the instances of those classes, and the id in each one's field."""
    numbers, offsets = np.array(sorted(field_offsets.items()), np.int64).reshape(-1, 2).T
    rows = np.flatnonzero(np.isin(columns["classes"], numbers) & (columns["elements"] == INSTANCE))
    fields = columns["offsets"][rows] + offsets[numbers.searchsorted(columns["classes"][rows])]
    return rows, dump.source.values(f">u{dump.id_bytes}")[fields].astype(np.uint64)


def _rows_with(columns: Columns, ids: Column, elements: list[Type]) -> tuple[Column, Column]:
    """Which of `ids` are arrays with such elements, and their rows."""
    rows = np.flatnonzero(np.isin(columns["elements"], elements) if len(ids) else [])
    found, places = find(columns["ids"][rows], ids)
    return found, rows[places]
