"""The tags as machine integers, for the model's loops. A member of an enum is slow to fetch and compare."""

from typing import Final

from mypy_extensions import i64

from wkheap_vm.codecs.wk_heap.tags import Tag

HEADER_AGAIN: Final[i64] = Tag.HEADER_AGAIN.value
INSTANCE: Final[i64] = Tag.INSTANCE.value
ARRAY: Final[i64] = Tag.ARRAY.value
HEADER: Final[i64] = Tag.HEADER.value
CLASS_LATEST: Final[i64] = Tag.CLASS_LATEST.value
CLASS_OLDER: Final[i64] = Tag.CLASS_OLDER.value
CLASS_6: Final[i64] = Tag.CLASS_6.value
CLASS_12: Final[i64] = Tag.CLASS_12.value
SAME: Final[i64] = Tag.SAME.value
ZERO: Final[i64] = Tag.ZERO.value
MOVED: Final[i64] = Tag.MOVED.value
LENGTH_2: Final[i64] = Tag.LENGTH_2.value
LENGTH_4: Final[i64] = Tag.LENGTH_4.value
INT_4: Final[i64] = Tag.INT_4.value
EXACT: Final[i64] = Tag.EXACT.value
NEAR_6: Final[i64] = Tag.NEAR_6.value
INT_8: Final[i64] = Tag.INT_8.value
DIGITS_2: Final[i64] = Tag.DIGITS_2.value
NEAR_9: Final[i64] = Tag.NEAR_9.value
STEP_10: Final[i64] = Tag.STEP_10.value
LETTERS_2: Final[i64] = Tag.LETTERS_2.value
INT_12: Final[i64] = Tag.INT_12.value
POINTER_13: Final[i64] = Tag.POINTER_13.value
ASCII_2: Final[i64] = Tag.ASCII_2.value
NEAR_15: Final[i64] = Tag.NEAR_15.value
PARTIAL: Final[i64] = Tag.PARTIAL.value
POINTER_17: Final[i64] = Tag.POINTER_17.value
LETTERS_4: Final[i64] = Tag.LETTERS_4.value
INT_22: Final[i64] = Tag.INT_22.value
POINTER_22: Final[i64] = Tag.POINTER_22.value
ASCII_4: Final[i64] = Tag.ASCII_4.value
MISS: Final[i64] = Tag.MISS.value
