"""Which of the 16 prefix codes a word's tag is written in.

That follows from earlier tags and headers alone, never from another word's value. So a decompressor can
cut symbols off a block some cycles before it knows their words.
"""

from enum import IntEnum
from typing import NamedTuple

from wkheap_vm.codecs.wk_heap.tags import HEADERS, INTEGERS, KNOWN_CLASSES, NEARBY, POINTERS, Tag


class Place(IntEnum):
    """Where in an object a word is taken to be. A wrong guess costs bits and nothing else."""

    ELEMENTS = 0
    """Also wherever no header has been seen, as at the start of a page."""
    FIELDS = 1
    BETWEEN = 2
    CLASS = 3
    HASH = 4
    LENGTH = 5


class Context(IntEnum):
    AFTER_OTHER = 0
    AFTER_ZERO = 1
    AFTER_REPEAT = 2
    AFTER_POINTER = 3
    AFTER_NUMBER = 4
    AFTER_LETTERS = 5
    AFTER_CHARS = 6
    AFTER_BYTES = 7
    NEW_AFTER_ZERO = 8
    NEW = 9
    KNOWN_AFTER_SAME = 10
    KNOWN = 11
    BETWEEN = 12
    CLASS = 13
    HASH = 14
    LENGTH = 15


ELEMENT_CONTEXTS = {
    **dict.fromkeys(Tag, Context.AFTER_OTHER),
    Tag.ZERO: Context.AFTER_ZERO,
    **dict.fromkeys((Tag.SAME, Tag.EXACT), Context.AFTER_REPEAT),
    **dict.fromkeys((Tag.MOVED, *NEARBY, *POINTERS), Context.AFTER_POINTER),
    **dict.fromkeys((Tag.STEP_10, *INTEGERS), Context.AFTER_NUMBER),
    Tag.LETTERS_2: Context.AFTER_LETTERS,
    **dict.fromkeys((Tag.LENGTH_2, Tag.DIGITS_2, Tag.ASCII_2), Context.AFTER_CHARS),
    **dict.fromkeys((Tag.LENGTH_4, Tag.LETTERS_4, Tag.ASCII_4), Context.AFTER_BYTES),
}
"""By the tag before."""


class State(NamedTuple):
    place: Place = Place.ELEMENTS
    context: Context = Context.AFTER_OTHER
    has_template: bool = False
    """Whether an earlier object of the same class predicts this one's words."""
    in_instance: bool = False


BETWEEN = State(Place.BETWEEN, Context.BETWEEN)
"""Replaces the state where a header's size says that its object is over."""


def after_header(is_instance: bool) -> State:
    return State(Place.CLASS, Context.CLASS, False, is_instance)


def advance(state: State, tag: Tag) -> State:
    """The state of the next word, after any tag but a header's."""
    assert tag not in HEADERS
    place, _, has_template, in_instance = state
    has_template = has_template or tag in KNOWN_CLASSES
    if place == Place.CLASS:
        return State(Place.HASH, Context.HASH, has_template, in_instance)
    if place == Place.BETWEEN and tag == Tag.ZERO:
        return BETWEEN
    if in_instance and has_template:
        context = Context.KNOWN_AFTER_SAME if tag in (Tag.SAME, Tag.ZERO) else Context.KNOWN
        return State(Place.FIELDS, context, True, True)
    if in_instance:
        return State(Place.FIELDS, Context.NEW_AFTER_ZERO if tag == Tag.ZERO else Context.NEW, False, True)
    if place == Place.HASH:
        return State(Place.LENGTH, Context.LENGTH, has_template)
    return State(Place.ELEMENTS, ELEMENT_CONTEXTS[tag], has_template)
