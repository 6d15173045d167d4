"""The kernel of `wk-heap`.

A word takes the lowest tag that fits it, so the tests may come in any order. Those that need only the
word, the dictionary or the last pointer come first. Then one walk along the pages follows their objects.
"""

from collections.abc import Collection

import numpy as np

from wkheap_sim.experiments.analysis.kernels.base import (
    Coded,
    Flags,
    Indices,
    Kernel,
    Small,
    Words,
    assign,
    swap_into_slots,
)
from wkheap_vm.codecs.wk_heap import rows
from wkheap_vm.codecs.wk_heap import tags as spec
from wkheap_vm.codecs.wk_heap.tags import Tag

_FAMILIES: dict[str, Collection[int]] = {
    "header": spec.HEADERS,
    "class": {*spec.KNOWN_CLASSES, *spec.CLASSES},
    "zero": {Tag.ZERO},
    "predicted": {Tag.SAME, Tag.MOVED, Tag.STEP_10},
    "length": spec.ELEMENTS_PER_WORD,
    "number": spec.INTEGERS,
    "pointer": {*spec.NEARBY, *spec.POINTERS},
    "dictionary": {Tag.EXACT, Tag.PARTIAL},
    "text": spec.TEXTS,
    "miss": {Tag.MISS},
}

_WORD_MASK = 0xFFFF_FFFF

# The model's states by number, and tables by a state's number times 32 plus a tag.
_ROWS = {row: number for number, row in enumerate(rows.ROWS.values())}
_SYMBOL_BITS = np.array([each.length_bits for row in _ROWS for each in row.codes], np.uint8)
_NEXT_ROW = np.array([_ROWS[each.following] for row in _ROWS for each in row.codes], np.intp)
_AFTER_HEADER = np.array([_ROWS[row] for row in rows.AFTER_HEADER])
_IS_CLASS = np.array([row.is_class for row in _ROWS])
_IS_LENGTH = np.array([row.is_length for row in _ROWS])
_REPEATS_ZERO = np.array([row.repeats_zero for row in _ROWS])


def _texts_of_half_words() -> Small:
    """Bit n says that half a word holds only characters of the nth kind of text."""
    halves = np.arange(1 << 16, dtype=np.uint16)
    kinds = np.zeros(len(halves), np.uint8)
    for n, text in enumerate(spec.TEXTS.values()):
        lanes = halves.view(f"u{text.lane_bits // 8}").reshape(len(halves), -1)
        kinds[np.isin(lanes, list(text.alphabet)).all(axis=1)] |= 1 << n
    return kinds


_TEXTS = _texts_of_half_words()


def _offer(tags: Small, tag: Tag, fits: Flags) -> None:
    np.minimum(tags, np.uint8(Tag.MISS) - fits * np.uint8(Tag.MISS - tag), out=tags)


def _within(values: Words, numbers: range, shift: int = 0, base: int = 0) -> Flags:
    """Whether a value is `base` plus one of the numbers shifted left, modulo 2**32."""
    offsets = values - np.uint32(base + (numbers.start << shift) & _WORD_MASK)
    fits = offsets < len(numbers) << shift
    return fits & (offsets & (1 << shift) - 1 == 0) if shift else fits


def _literal_tags(words: Words) -> Small:
    tags = np.full(words.shape, Tag.MISS, np.uint8)
    _offer(tags, Tag.ZERO, words == 0)
    kinds, sizes = words & np.uint32((1 << spec.SIZE_SHIFT) - 1), words >> np.uint32(spec.SIZE_SHIFT)
    is_sized = _within(sizes, range(spec.HEADER_WORDS, 1 << spec.SIZE_BITS))
    _offer(tags, Tag.HEADER, is_sized & _within(kinds, range(1, 1 << spec.KIND_BITS), spec.KIND_SHIFT))
    for tag, kind in ((Tag.INSTANCE, spec.INSTANCE), (Tag.ARRAY, spec.PRIMITIVE_ARRAY)):
        _offer(tags, tag, is_sized & (kinds == kind << spec.KIND_SHIFT) & _within(sizes, spec.RANGES[tag]))
    for ranges, shift, base in (
        (spec.CLASSES, spec.CLASS_SHIFT, spec.CLASS_BASE),
        (spec.INTEGERS, 0, 0),
        (spec.POINTERS, 2, spec.HEAP_BASE),
    ):
        for tag, numbers in ranges.items():
            _offer(tags, tag, _within(words, numbers, shift, base))
    texts = _TEXTS.take(words & 0xFFFF) & _TEXTS.take(words >> 16)
    for n, tag in enumerate(spec.TEXTS):
        _offer(tags, tag, texts & 1 << n != 0)
    return tags


def _offer_dictionary(tags: Small, words: Words) -> None:
    enters = (tags > Tag.CLASS_12) & (words >> spec.SHORT_BITS != 0)
    slots = spec.dictionary_slot(words).astype(np.uint8)  # type: ignore[arg-type, attr-defined]
    found = swap_into_slots(words * enters, slots, [0] * spec.SLOTS)
    meets = enters & (found != 0)
    _offer(tags, Tag.EXACT, meets & (found == words))
    _offer(tags, Tag.PARTIAL, meets & ((found ^ words) >> spec.LOW_BITS == 0))


def _offer_nearby(tags: Small, words: Words) -> None:
    is_pointer = words & spec.POINTER_MASK == spec.HEAP_BASE
    last = np.full(words.shape[1], spec.HEAP_BASE, np.uint32)
    steps = np.empty_like(words)
    for position, word in enumerate(words):
        steps[position] = word - last
        assign(last, word, is_pointer[position])
    for tag, numbers in spec.NEARBY.items():
        _offer(tags, tag, is_pointer & _within(steps, numbers, 2))


class _Walk:
    """What each page's compressor knows of the object that it is in. Its methods may lower `tags`."""

    def __init__(self, words: Words) -> None:
        self._pages = pages = words.shape[1]
        self._columns = np.arange(pages)
        self._history = np.concatenate([np.zeros(pages, np.uint32), words.ravel()])
        """Zeros precede the page."""
        self._row = np.full(pages, _ROWS[rows.START], np.intp)
        self._distance = np.ones(pages, np.uint32)
        self._end = np.full(pages, -1, np.int32)
        self._header, self._header_before = np.zeros((2, pages), np.uint32)
        self._class_slot = np.zeros(pages, np.intp)
        self._latest, self._older = np.zeros((2, spec.SLOTS * pages), np.uint64)
        """A class word, and its position in the upper half."""

    def step(self, position: int, word: Words, tags: Small) -> Small:
        """Take one word of each page, and return its symbol's length."""
        ended = np.flatnonzero(self._end == position)
        self._row[ended] = _ROWS[rows.BETWEEN]
        self._distance[ended] = 1
        headers = np.flatnonzero(tags <= Tag.HEADER)
        classes = np.flatnonzero((tags > Tag.HEADER) & (tags <= Tag.CLASS_12))
        self._offer_predictions(position, word, tags)
        self._offer_lengths(word, tags)
        self._take_classes(position, classes, word[classes], tags)
        header = word[headers]
        tags[headers[header == self._header_before[headers]]] = Tag.HEADER_AGAIN
        symbols = self._row * len(Tag) + tags
        self._row = _NEXT_ROW.take(symbols)
        self._take_headers(position, headers, header)
        return _SYMBOL_BITS.take(symbols)

    def _offer_predictions(self, position: int, word: Words, tags: Small) -> None:
        step = word - self._history.take((position + 1 - self._distance) * self._pages + self._columns)
        _offer(tags, Tag.SAME, (step == 0) & ((word != 0) | _REPEATS_ZERO.take(self._row)))
        _offer(tags, Tag.MOVED, step == self._distance << 2)
        _offer(tags, Tag.STEP_10, _within(step, spec.STEPS))

    def _offer_lengths(self, word: Words, tags: Small) -> None:
        pages = np.flatnonzero(_IS_LENGTH.take(self._row))
        room_words = (self._header[pages] >> spec.SIZE_SHIFT).astype(np.int64) - spec.ARRAY_HEADER_WORDS
        own = tags[pages]
        for tag, elements in spec.ELEMENTS_PER_WORD.items():
            spare = room_words * elements - word[pages]
            _offer(own, tag, (spare >= 0) & (spare < elements))
        tags[pages] = own

    def _take_classes(self, position: int, pages: Indices, word: Words, tags: Small) -> None:
        at = self._class_slot[pages] * self._pages + pages
        latest, older = self._latest[at], self._older[at]
        is_due = _IS_CLASS.take(self._row[pages])
        is_latest = is_due & (latest.astype(np.uint32) == word)
        is_older = is_due & (older.astype(np.uint32) == word)
        for tag, fits, entry in ((Tag.CLASS_OLDER, is_older, older), (Tag.CLASS_LATEST, is_latest, latest)):
            known = pages[fits]
            tags[known] = tag
            self._distance[known] = position - (entry[fits] >> 32)
        self._older[at] = np.where(is_latest, older, latest)
        self._latest[at] = word.astype(np.uint64) | np.uint64(position << 32)

    def _take_headers(self, position: int, pages: Indices, header: Words) -> None:
        kind, size = header >> spec.KIND_SHIFT & 3, header >> spec.SIZE_SHIFT
        is_instance = kind == spec.INSTANCE
        self._header_before[pages] = self._header[pages]
        self._header[pages] = header
        self._class_slot[pages] = np.where(is_instance, size % spec.SLOTS, kind & 1)
        self._row[pages] = _AFTER_HEADER.take(is_instance)
        self._distance[pages] = 1
        self._end[pages] = position + size


def _code(words: Words) -> Coded:
    tags = _literal_tags(words)
    _offer_dictionary(tags, words)
    _offer_nearby(tags, words)
    walk = _Walk(words)
    bits = np.array([walk.step(position, word, tags[position]) for position, word in enumerate(words)])
    return Coded.packed(tags, bits)


KERNEL = Kernel(_code, _FAMILIES)
