"""Make, read and write Java objects on behalf of natives and the VM, paying for each word touched."""

import struct
from collections.abc import Sequence

from wkheap_vm import layout
from wkheap_vm.layout import ARRAY_HEADER_WORDS, WORD_BYTES, Kind, word_index
from wkheap_vm.memory.interface import HeapExhausted, Memory
from wkheap_vm.runtime.classes import JavaClass
from wkheap_vm.runtime.clock import Clock
from wkheap_vm.runtime.frames import holding
from wkheap_vm.runtime.loader import Loader

_CHAR_BYTES = 2
_UTF16 = "utf-16-le", "surrogatepass"


class Objects:
    """Methods that allocate may move objects: see `frames.holding`."""

    def __init__(self, memory: Memory, loader: Loader, clock: Clock) -> None:
        self._memory = memory
        self._loader = loader
        self._charge = clock.charge_accesses
        self._string_class = loader.load("java/lang/String")
        self._chars_class = loader.load("[C")
        self._string_value = self._string_class.fields["value", "[C"].position

    def word(self, reference: int, offset: int) -> int:
        self._charge(1)
        return self._memory.load(word_index(reference) + offset)

    @holding("reference")
    def set_word(self, reference: int, offset: int, word: int) -> None:
        self._charge(1)
        self._memory.store(word_index(reference) + offset, word)

    def words(self, reference: int, offset: int, count: int) -> list[int]:
        self._charge(count)
        return self._memory.read(word_index(reference) + offset, count)

    @holding("reference")
    def set_words(self, reference: int, offset: int, words: Sequence[int]) -> None:
        self._charge(len(words))
        self._memory.write(word_index(reference) + offset, words)

    def class_of(self, reference: int) -> JavaClass:
        return self._loader.class_at(self.word(reference, layout.CLASS_OFFSET))

    def length(self, array: int) -> int:
        return self.word(array, layout.LENGTH_OFFSET)

    def new_instance(self, java_class: JavaClass) -> int:
        """An instance on which no constructor has run."""
        return self._memory.allocate(java_class.header, java_class.word)

    def new_array(self, array_class: JavaClass, length: int) -> int:
        component = array_class.component
        assert component and length >= 0
        size_words = ARRAY_HEADER_WORDS + -(-length * component.element_bytes // WORD_BYTES)
        if size_words > layout.MAX_OBJECT_WORDS:
            raise HeapExhausted("Requested array size exceeds VM limit")
        kind = Kind.PRIMITIVE_ARRAY if component.is_primitive else Kind.REFERENCE_ARRAY
        return self._memory.allocate(layout.header(kind, size_words), array_class.word, length)

    def array_bytes(self, array: int, start_bytes: int, count_bytes: int) -> bytes:
        """Part of an array's elements, as little-endian bytes."""
        if not count_bytes:
            return b""
        first, skipped = divmod(start_bytes, WORD_BYTES)
        count = -(-(skipped + count_bytes) // WORD_BYTES)
        words = self.words(array, ARRAY_HEADER_WORDS + first, count)
        return struct.pack(f"<{count}i", *words)[skipped : skipped + count_bytes]

    def set_array_bytes(self, array: int, start_bytes: int, data: bytes) -> None:
        if not data:
            return
        first, skipped = divmod(start_bytes, WORD_BYTES)
        end_bytes = start_bytes + len(data)
        head = self.array_bytes(array, start_bytes - skipped, skipped)
        whole = head + data + self.array_bytes(array, end_bytes, -end_bytes % WORD_BYTES)
        self.set_words(
            array, ARRAY_HEADER_WORDS + first, struct.unpack(f"<{len(whole) // WORD_BYTES}i", whole)
        )

    def chars(self, array: int, start: int, count: int) -> str:
        return self.array_bytes(array, start * _CHAR_BYTES, count * _CHAR_BYTES).decode(*_UTF16)

    def string_chars(self, string: int) -> int:
        """A string's `char[]`."""
        return self.word(string, self._string_value)

    def text(self, string: int) -> str:
        array = self.string_chars(string)
        return self.chars(array, 0, self.length(array))

    @holding("array", "string")
    def new_string(self, text: str) -> int:
        data = text.encode(*_UTF16)
        array = self.new_array(self._chars_class, len(data) // _CHAR_BYTES)
        self.set_array_bytes(array, 0, data)
        string = self.new_instance(self._string_class)
        self.set_word(string, self._string_value, array)
        return string
