"""The mark phase, which both memories share.

An object has at least three words, so the bitmap holds three colours without further room:
no bit for white, the second word's bit alone for grey, and every word's bit for black.
A grey object is on the bounded stack only if there is room and its page is at hand. Any other
waits in the bitmap, with a flag on its page, until that page's turn comes. So an overflow loses
nothing, and one decompression serves every object that was waiting for the page.
"""

from heapq import heappop, heappush
from typing import Any, Final, NamedTuple

from wkheap_vm.config import Config
from wkheap_vm.errors import SimulationError
from wkheap_vm.layout import ARRAY_HEADER_WORDS, CLASS_OFFSET, HEADER_WORDS, HEAP_BASE, Kind, address_of
from wkheap_vm.memory.interface import Mutator
from wkheap_vm.memory.pager import Pager
from wkheap_vm.memory.wordmap import BITS_PER_WORD, WordMap

_INSTANCE: Final = Kind.INSTANCE << 2
_PRIMITIVE_ARRAY: Final = Kind.PRIMITIVE_ARRAY << 2
_REFERENCE_ARRAY: Final = Kind.REFERENCE_ARRAY << 2
_FLAT_PAGE_WORDS: Final = 64
"""The flat heap flags its waiting objects by stretches of this size, whatever `page_bytes` is."""
_SHORT_WORDS: Final = 256
_BLACK: Final = [bytearray(b"\1" * size) for size in range(_SHORT_WORDS)]
_WORDS_PER_OBJECT: Final = 3
"""Its header, its class word and its mark."""


class Marked(NamedTuple):
    objects: int
    live_words: int
    touched_words: int
    """Heap and bitmap words read or written: what the marking costs."""


class _WaitingPages:
    """The pages with grey objects. Those at hand come first; the rest go upwards, wrapping round.

    The flags are the leaves of a tree of words, in which a bit says that the word below it has one set. So
    the next page is found in a few steps, however far off it is. The upper levels take the place of the
    lazy sweep's flags, which marking leaves idle. The host has lists instead, but the search is charged.
    """

    def __init__(self, page_words: int, page_count: int, pager: Pager | None) -> None:
        self.objects: dict[int, list[int]] = {}
        self.touched_words = 0
        self._mask_words = -(-page_words // BITS_PER_WORD)
        self._top_level = _level_joining(0, page_count - 1)
        self._pager = pager
        self._near: list[int] = []
        self._ahead: list[int] = []
        self._behind: list[int] = []
        self._position = 0

    def add(self, page: int, index: int) -> None:
        """Flag a page for its first waiting object."""
        self.objects[page] = [index]
        if _is_at_hand(self._pager, page):
            self._near.append(page)
        else:
            heappush(self._ahead if page >= self._position else self._behind, page)

    def take(self) -> list[int]:
        """The grey objects of the next page, or nothing when the marking is done."""
        if self._near:
            page = self._near.pop()
        elif self.objects:
            wraps = not self._ahead
            if wraps:
                self._ahead, self._behind = self._behind, []
            page = heappop(self._ahead)
            # Up the tree, and down again.
            self.touched_words += 2 * (self._top_level if wraps else _level_joining(self._position, page))
            self._position = page
        else:
            return []
        self.touched_words += 1 + self._mask_words
        objects = self.objects.pop(page)
        objects.sort()
        objects.reverse()
        return objects


class Marker:
    """Marks through `words`, where None stands for one that the pager must fetch. A flat heap has none."""

    def __init__(
        self,
        config: Config,
        mutator: Mutator,
        used: WordMap,
        words: list[Any],
        pager: Pager | None,
    ) -> None:
        self._config = config
        self._mutator = mutator
        self._used = used
        self._words = words
        self._pager = pager
        self._page_words = _FLAT_PAGE_WORDS if pager is None else config.codec_config.page_words
        self._offsets: dict[int, list[int]] = {}

    def mark(self) -> Marked:
        """Leave exactly the reachable objects' words set in the map, and drop dead weak references."""
        bits = self._used.bits
        self._used.release(0, len(bits))
        waiting = _WaitingPages(self._page_words, len(bits) // self._page_words + 1, self._pager)
        # The order of the VM's roots must not show in the figures.
        roots = sorted(set(self._mutator.roots()) - {0})
        for address in roots:
            index = address - HEAP_BASE >> 2
            if not 0 <= index <= len(bits) - HEADER_WORDS:
                raise SimulationError(f"the heap is corrupt: a root points to {address:#x}, outside it")
            bits[index + 1] = 1
            if (page := index // self._page_words) in waiting.objects:
                waiting.objects[page].append(index)
            else:
                waiting.add(page, index)
        objects, touched_words = self._trace(waiting)
        self._mutator.forget_dead(lambda address: bits[address - HEAP_BASE >> 2] == 1)
        touched_words += len(roots) + objects * _WORDS_PER_OBJECT + waiting.touched_words
        return Marked(objects, bits.count(1), touched_words)

    def _trace(self, waiting: _WaitingPages) -> tuple[int, int]:
        """Blacken every grey object. This is the collector's hot loop, so it is written out flat."""
        bits, pager = self._used.bits, self._pager
        known_offsets, grey = self._offsets, waiting.objects
        page_shift = self._page_words.bit_length() - 1
        stack_entries = self._config.mark_stack_entries
        top = len(bits)
        last_start = top - HEADER_WORDS
        stack: list[int] = []
        batch: list[int] = []
        offsets: list[int] | None
        objects = touched_words = 0
        while stack or batch or (batch := waiting.take()):
            index = stack.pop() if stack else batch.pop()
            header = self._load(index)
            size = header >> 8
            if size < HEADER_WORDS or index + size > top:
                raise _corrupt(index, f"has the header {header:#x}")
            bits[index : index + size] = _BLACK[size] if size < _SHORT_WORDS else b"\1" * size
            objects += 1
            kind = header & 0xFF
            if kind == _INSTANCE:
                class_word = self._load(index + CLASS_OFFSET)
                if (offsets := known_offsets.get(class_word)) is None:
                    offsets = self._learn_class(index, class_word)
                if not offsets:
                    continue
                if offsets[-1] >= size:
                    raise _corrupt(index, "is too short for its class")
                slots = len(offsets)
            elif kind == _PRIMITIVE_ARRAY:
                continue
            elif kind == _REFERENCE_ARRAY:
                offsets, slots = None, max(size - ARRAY_HEADER_WORDS, 0)
            else:
                raise _corrupt(index, f"has the header {header:#x}")
            touched_words += slots
            for slot in range(slots):
                offset = ARRAY_HEADER_WORDS + slot if offsets is None else offsets[slot]
                if not (address := self._load(index + offset)):
                    continue
                child = address - HEAP_BASE >> 2
                if child < 0 or child > last_start:
                    raise _corrupt(index, f"points to {address:#x}, outside the heap")
                touched_words += 1
                if bits[child + 1]:
                    continue
                bits[child + 1] = 1
                page = child >> page_shift
                if _is_at_hand(pager, page) and len(stack) < stack_entries:
                    stack.append(child)
                elif page in grey:
                    grey[page].append(child)
                else:
                    waiting.add(page, child)
        return objects, touched_words

    def _load(self, index: int) -> int:
        word: int | None = self._words[index]
        if word is not None:
            return word
        assert self._pager is not None
        return self._pager.fault(index)

    def _learn_class(self, index: int, class_word: int) -> list[int]:
        try:
            offsets = self._offsets[class_word] = list(self._mutator.reference_offsets(class_word))
        except KeyError:
            raise _corrupt(index, f"has the unknown class {class_word:#x}") from None
        return offsets


def _level_joining(page: int, other: int) -> int:
    """The lowest level of the tree of flags at which one word covers both pages."""
    level = 0
    while page // BITS_PER_WORD != other // BITS_PER_WORD:
        page, other, level = page // BITS_PER_WORD, other // BITS_PER_WORD, level + 1
    return level


def _is_at_hand(pager: Pager | None, page: int) -> bool:
    return pager is None or page in pager.cache.frames


def _corrupt(index: int, fault: str) -> SimulationError:
    return SimulationError(f"the heap is corrupt: the object at {address_of(index):#x} {fault}")
