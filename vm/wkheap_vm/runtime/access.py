"""The heap accesses of translated code: one instruction's checks, loads and stores in one compiled step.

A subscript is Python's cheapest way into compiled code, so whatever takes one reference is a subscript.
The caller pays for the words. A Java `int` need only be right modulo 2**32, but for a `WordField`'s,
which goes into the memory as it is.
"""

from typing import Final, NoReturn, Protocol, TypeVar, final

from mypy_extensions import i64

from wkheap_vm.layout import HEAP_BASE, Layout
from wkheap_vm.memory import AnyMemory

_T = TypeVar("_T")
_BASE_WORDS: Final = HEAP_BASE >> 2


class Detours(Protocol):
    """What an access does when it cannot go the usual way."""

    def throw_null(self) -> NoReturn: ...

    def throw_index(self, position: int, length: int) -> NoReturn: ...

    def throw_store(self, value: int) -> NoReturn: ...

    def throw_cast(self, reference: int, class_name: str) -> NoReturn: ...

    def load_flex(self, array: int, position: int, element_bytes: int) -> int: ...

    def store_flex(self, array: int, position: int, element_bytes: int, value: object) -> None: ...


def _int(number: i64) -> i64:
    return (number + 0x8000_0000 & 0xFFFF_FFFF) - 0x8000_0000


def _answer(table: dict[int, _T], class_word: int) -> _T:
    """Compiled, `get` is the quicker, and a subscript reaches the table's `__missing__`."""
    answer = table.get(class_word)
    return table[class_word] if answer is None else answer


@final
class Wrap:
    """`wrap[number]` is the `int` with the same low 32 bits."""

    def __getitem__(self, number: i64) -> i64:
        return _int(number)


@final
class Heap:
    def __init__(self, memory: AnyMemory, layout: Layout, detours: Detours) -> None:
        self.memory = memory
        self.detours = detours
        self._class_offset: i64 = layout.class_offset
        self._class_mask: i64 = layout.class_mask

    def index(self, reference: i64, offset: i64) -> i64:
        if not reference:
            self.detours.throw_null()
        return (reference >> 2) - _BASE_WORDS + offset

    def class_word(self, reference: i64) -> i64:
        return i64(self.memory.load(self.index(reference, self._class_offset))) & self._class_mask

    def load_long(self, index: i64) -> i64:
        low: i64 = self.memory.load(index)
        high: i64 = self.memory.load(index + 1)
        return low & 0xFFFF_FFFF | high << 32

    def store_long(self, index: i64, value: i64) -> None:
        """One write, so that running out of memory cannot leave half of the value stored."""
        self.memory.write(index, [int(_int(value & 0xFFFF_FFFF)), int(value >> 32)])

    def load_bytes(self, first: i64, byte: i64) -> i64:
        """The word that has that byte after the index `first`, shifted so that the byte is its lowest."""
        return i64(self.memory.load(first + (byte >> 2))) >> (byte & 3) * 8

    def store_byte(self, first: i64, byte: i64, value: i64) -> None:
        self.memory.store_part(first + (byte >> 2), (value & 0xFF) << (byte & 3) * 8, 1 << (byte & 3))

    def store_half(self, first: i64, byte: i64, value: i64) -> None:
        self.memory.store_part(first + (byte >> 2), (value & 0xFFFF) << (byte & 3) * 8, 3 << (byte & 3))


@final
class WordField:
    def __init__(self, heap: Heap, offset: i64) -> None:
        self._heap, self._offset = heap, offset

    def __getitem__(self, reference: i64) -> object:
        return self._heap.memory.load_object(self._heap.index(reference, self._offset))

    def __setitem__(self, reference: i64, word: object) -> None:
        self._heap.memory.store_object(self._heap.index(reference, self._offset), word)


@final
class LongField:
    def __init__(self, heap: Heap, offset: i64) -> None:
        self._heap, self._offset = heap, offset

    def __getitem__(self, reference: i64) -> i64:
        return self._heap.load_long(self._heap.index(reference, self._offset))

    def __setitem__(self, reference: i64, value: i64) -> None:
        self._heap.store_long(self._heap.index(reference, self._offset), value)


@final
class PackedField:
    """One that shares its word, and holds the numbers from `low` to `high`."""

    def __init__(self, heap: Heap, byte: i64, low: i64, high: i64) -> None:
        self._heap, self._byte = heap, byte
        self._low = low
        self._mask: i64 = high - low

    def __getitem__(self, reference: i64) -> i64:
        bits = self._heap.load_bytes(self._heap.index(reference, 0), self._byte)
        return (bits - self._low & self._mask) + self._low

    def __setitem__(self, reference: i64, value: i64) -> None:
        if self._mask > 0xFF:
            self._heap.store_half(self._heap.index(reference, 0), self._byte, value)
        else:
            self._heap.store_byte(self._heap.index(reference, 0), self._byte, value & self._mask)


@final
class Length:
    def __init__(self, heap: Heap, offset: i64) -> None:
        self._heap, self._offset = heap, offset

    def __getitem__(self, array: i64) -> i64:
        length: i64 = self._heap.memory.load(self._heap.index(array, self._offset))
        return length if length >= 0 else ~length  # A flex array's is negative.


@final
class Dispatch:
    """The function that a virtual call runs on an object."""

    def __init__(self, heap: Heap, table: dict[int, object]) -> None:
        self._heap, self._table = heap, table
        self._last_word: i64 = -1
        self._last_function: object = None

    def __getitem__(self, receiver: i64) -> object:
        word = self._heap.class_word(receiver)
        if word != self._last_word:
            self._last_function = _answer(self._table, word)
            self._last_word = word
        return self._last_function


@final
class InstanceOf:
    def __init__(self, heap: Heap, table: dict[int, int]) -> None:
        self._heap, self._table = heap, table
        self._last_word: i64 = -1
        self._last_answer = 0

    def __getitem__(self, reference: i64) -> int:
        return self.of(reference) if reference else 0

    def of(self, reference: i64) -> int:
        word = self._heap.class_word(reference)
        if word != self._last_word:
            self._last_answer = _answer(self._table, word)
            self._last_word = word
        return self._last_answer


@final
class Cast:
    def __init__(self, heap: Heap, test: InstanceOf, class_name: str) -> None:
        self._heap, self._test, self._class_name = heap, test, class_name

    def __getitem__(self, reference: i64) -> object:
        if reference and not self._test.of(reference):
            self._heap.detours.throw_cast(reference, self._class_name)
        return None


@final
class Elements:
    """Loads and stores of arrays' elements. `tests` gives the test for what each class of array may hold."""

    def __init__(self, heap: Heap, first_offset: i64, tests: dict[int, InstanceOf]) -> None:
        self._heap, self._first_offset, self._tests = heap, first_offset, tests
        self.booleans_word: i64 = -1
        self.latin1_word: i64 = -1
        """A class gets its word when code first needs it, so whoever links that code sets these two."""

    def _first(self, array: i64, position: i64) -> i64:
        """Check an access. Returns the index of the first element, or -1 for a flex array."""
        first = self._heap.index(array, self._first_offset)
        length: i64 = self._heap.memory.load(first - 1)
        if 0 <= position < length:
            return first
        if not 0 <= position < ~length:
            self._heap.detours.throw_index(position, length if length >= 0 else ~length)
        return -1

    def load_word(self, array: i64, position: i64) -> object:
        first = self._first(array, at := _int(position))
        if first < 0:
            return self._heap.detours.load_flex(array, at, 4)
        return self._heap.memory.load_object(first + at)

    def load_long(self, array: i64, position: i64) -> i64:
        first = self._first(array, at := _int(position))
        return self._heap.load_long(first + 2 * at)

    def load_byte(self, array: i64, position: i64) -> i64:
        first = self._first(array, at := _int(position))
        if first < 0:
            return self._heap.detours.load_flex(array, at, 1)
        return (self._heap.load_bytes(first, at) + 0x80 & 0xFF) - 0x80

    def load_char(self, array: i64, position: i64) -> i64:
        first = self._first(array, at := _int(position))
        return self._heap.load_bytes(first, 2 * at) & 0xFFFF

    def load_short(self, array: i64, position: i64) -> i64:
        return (self.load_char(array, position) + 0x8000 & 0xFFFF) - 0x8000

    def store_word(self, array: i64, position: i64, value: i64) -> None:
        first = self._first(array, at := _int(position))
        if first < 0:
            self._heap.detours.store_flex(array, at, 4, value)
        else:
            self._heap.memory.store(first + at, _int(value))

    def store_long(self, array: i64, position: i64, value: i64) -> None:
        first = self._first(array, at := _int(position))
        self._heap.store_long(first + 2 * at, value)

    def store_byte(self, array: i64, position: i64, value: i64) -> None:
        first = self._first(array, at := _int(position))
        if first < 0:
            self._heap.detours.store_flex(array, at, 1, value)
        else:
            self._heap.store_byte(first, at, value)

    def store_byte_or_boolean(self, array: i64, position: i64, value: i64) -> None:
        """One instruction serves both arrays, and a `boolean[]` keeps only the lowest bit."""
        first = self._first(array, at := _int(position))
        if first < 0:
            self._heap.detours.store_flex(array, at, 1, value)
        else:
            is_boolean = self._heap.class_word(array) == self.booleans_word
            self._heap.store_byte(first, at, value & 1 if is_boolean else value)

    def store_half(self, array: i64, position: i64, value: i64) -> None:
        first = self._first(array, at := _int(position))
        self._heap.store_half(first, 2 * at, value)

    def store_reference(self, array: i64, position: i64, value: i64) -> None:
        first = self._first(array, at := _int(position))
        if value:
            test: InstanceOf = _answer(self._tests, self._heap.class_word(array))
            if not test.of(value):
                self._heap.detours.throw_store(value)
        self._heap.memory.store(first + at, value)

    def load_text(self, array: i64, position: i64) -> i64:
        """From a `char[]` of either width. See `latin1`."""
        first = self._first(array, at := _int(position))
        if self._is_narrow(first):
            return self._heap.load_bytes(first, at) & 0xFF
        return self._heap.load_bytes(first, 2 * at) & 0xFFFF

    def store_text(self, array: i64, position: i64, value: i64) -> bool:
        """If the array is too narrow, it stores nothing and returns True."""
        first = self._first(array, at := _int(position))
        if not self._is_narrow(first):
            self._heap.store_half(first, 2 * at, value)
        elif value & 0xFF00:
            return True
        else:
            self._heap.store_byte(first, at, value)
        return False

    def store_widened(self, array: i64, position: i64, value: i64) -> None:
        """The rest of `store_text`, into the array that took the narrow one's place."""
        self._heap.store_half(self._heap.index(array, self._first_offset), 2 * _int(position), value)

    def _is_narrow(self, first: i64) -> bool:
        """Nothing hashes such an array, so its header is its class word."""
        return i64(self._heap.memory.load(first - self._first_offset)) == self.latin1_word
