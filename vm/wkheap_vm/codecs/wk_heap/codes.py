"""The prefix code of each context. The lengths, from `tools/fit_wk_heap.py`, are part of the format."""

from typing import NamedTuple

from wkheap_vm.codecs.wk_heap.contexts import Context
from wkheap_vm.codecs.wk_heap.tags import PAYLOAD_BITS, Tag

SHORT_CODE_BITS = 6
TAG_BITS = 5
ESCAPE = (1 << SHORT_CODE_BITS) - 1
"""In any context, these six ones and then its number stand for any tag."""

ESCAPED_BITS = SHORT_CODE_BITS + TAG_BITS

# A column for each tag, by its number. A dot is a tag with no code but the escape.
_LENGTHS = {
    Context.AFTER_OTHER:      ".456..55 62...566 556.4.55 66656553",
    Context.AFTER_ZERO:       ".446.... 516..5.5 6.5..65. 566.55.6",
    Context.AFTER_REPEAT:     "........ 14....46 54.64..4 .6.6..46",
    Context.AFTER_POINTER:    ".5...... 62...6.2 663.6.46 466..4.6",
    Context.AFTER_NUMBER:     ".466..66 43...464 35653655 66666666",
    Context.AFTER_LETTERS:    ".6...... .6....4. 45.51..2 .......6",
    Context.AFTER_CHARS:      ".6...... 56....4. 42.52..2 .......6",
    Context.AFTER_BYTES:      ".6...... 56....5. 4...6..6 .6.16.26",
    Context.NEW_AFTER_ZERO:   ".......6 .26..453 5.4..63. 545.45.5",
    Context.NEW:              "........ 52...363 4.4..54. 555.6564",
    Context.KNOWN_AFTER_SAME: "........ 243..664 6.54..6. 636.6663",
    Context.KNOWN:            "........ 145..4.5 4.54..5. 566..6.5",
    Context.BETWEEN:          "2234.... 62...... ....6... .......6",
    Context.CLASS:            "....1423 66...... ........ .......6",
    Context.HASH:             "656.5666 5166.666 66665.66 66.66666",
    Context.LENGTH:           "........ 455124.. 5....... .......6",
}  # fmt: skip


class Code(NamedTuple):
    value: int
    bits: int


def _canonical(lengths: str) -> dict[Tag, Code]:
    """Codes count upwards from zero: the shorter first, and then by tag."""
    codes = {tag: Code(ESCAPE << TAG_BITS | tag, ESCAPED_BITS) for tag in Tag}
    taken = 0
    for bits, tag in sorted(
        (int(length), tag) for tag, length in zip(Tag, lengths, strict=True) if length != "."
    ):
        codes[tag] = Code(taken >> SHORT_CODE_BITS - bits, bits)
        taken += 1 << SHORT_CODE_BITS - bits
    return codes


CODES = {context: _canonical(_LENGTHS[context].replace(" ", "")) for context in Context}

MAX_SYMBOL_BITS = ESCAPED_BITS + PAYLOAD_BITS[Tag.ASCII_4]
"""A miss always has a short code, and may not be escaped."""
