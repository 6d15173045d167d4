"""Each state of `contexts` with its codes looked up, so that the model takes one step a word."""

from typing import Final

from mypy_extensions import i64

from wkheap_vm.codecs.wk_heap import contexts
from wkheap_vm.codecs.wk_heap.codes import CODES, ESCAPE, ESCAPED_BITS, SHORT_CODE_BITS
from wkheap_vm.codecs.wk_heap.contexts import Place, State
from wkheap_vm.codecs.wk_heap.tags import HEADERS, PAYLOAD_BITS

Reading = tuple[int, int, int, "Row"]
"""The tag, the whole symbol's length, the mask of its payload, and the next word's row."""


class Symbol:
    __slots__ = ("code", "following", "length_bits")

    def __init__(self, code: int, length_bits: int, following: "Row") -> None:
        self.code: i64 = code
        """With room for the payload, which `length_bits` counts too."""
        self.length_bits: i64 = length_bits
        self.following = following


class Row:
    """A header's next row is a dummy: it depends on the payload."""

    __slots__ = ("codes", "escaped", "is_class", "is_length", "repeats_zero", "tags")

    def __init__(self, state: State, rows: dict[State, "Row"]) -> None:
        rows[state] = self
        self.is_class = state.place == Place.CLASS
        self.is_length = state.place == Place.LENGTH
        self.repeats_zero = state.has_template and state.place in (Place.FIELDS, Place.ELEMENTS)
        self.codes: list[Symbol] = []
        """By tag."""
        self.tags: list[Reading | None] = [None] * (ESCAPE + 1)
        """By a symbol's first six bits."""
        self.escaped: list[Reading] = []
        for tag, (code, code_bits) in CODES[state.context].items():
            after = state if tag in HEADERS else contexts.advance(state, tag)
            following = rows.get(after) or Row(after, rows)
            payload_bits = PAYLOAD_BITS[tag]
            mask = (1 << payload_bits) - 1
            self.codes.append(Symbol(code << payload_bits, code_bits + payload_bits, following))
            self.escaped.append((int(tag), ESCAPED_BITS + payload_bits, mask, following))
            if (free_bits := SHORT_CODE_BITS - code_bits) >= 0:
                reading = int(tag), code_bits + payload_bits, mask, following
                self.tags[code << free_bits : code + 1 << free_bits] = [reading] * (1 << free_bits)


ROWS: dict[State, Row] = {}


def _row(state: State) -> Row:
    return ROWS.get(state) or Row(state, ROWS)


START: Final = _row(State())
BETWEEN: Final = _row(contexts.BETWEEN)
AFTER_HEADER: Final = [_row(contexts.after_header(is_instance)) for is_instance in (False, True)]
