"""The mark phase, which both memories share.

An object has at least two words, so the bitmap holds three colours without further room:
no bit for white, the second word's bit alone for grey, and every word's bit for black.
A grey object is on the bounded stack only if there is room and its page is at hand. Any other
waits in the bitmap, with a flag on its page, until that page's turn comes. So an overflow loses
nothing, and one decompression serves every object that was waiting for the page.

Software cannot see into the cache, so a page is at hand if it is one of the last few that the marker visited.
On the flat heap every page is.
"""

from heapq import heappop, heappush
from typing import Final, NamedTuple

from wkheap_vm.config import Config
from wkheap_vm.errors import SimulationError
from wkheap_vm.layout import COMPACT_CLASS_MASK, FLEX_BODY_WORDS, HEAP_BASE, Form, Kind, address_of
from wkheap_vm.memory.driver import Driver
from wkheap_vm.memory.interface import Mutator
from wkheap_vm.memory.masks import Masks
from wkheap_vm.memory.meter import Meter
from wkheap_vm.memory.wordmap import BITS_PER_WORD, WordMap

_INSTANCE: Final = Kind.INSTANCE << 2
_PRIMITIVE_ARRAY: Final = Kind.PRIMITIVE_ARRAY << 2
_REFERENCE_ARRAY: Final = Kind.REFERENCE_ARRAY << 2
_FLAT_PAGE_WORDS: Final = 64
"""The flat heap flags its waiting objects by stretches of this size, whatever `page_bytes` is."""
_NO_PAGES: Final = (-1, -1, -1, -1)


class Marked(NamedTuple):
    objects: int
    live_words: int
    references: int
    """Those in the heap that were not null."""
    lengths: int
    """The arrays whose size had to be worked out from their length."""


class _Class:
    """A `Form`, as compiled code reads it fastest."""

    def __init__(self, form: Form) -> None:
        self.kind: int = form.kind << 2
        self.size_words = form.size_words
        self.element_bytes = form.element_bytes
        self.offsets = list(form.reference_offsets)


class _WaitingPages:
    """The pages with grey objects. Those at hand come first; the rest go upwards, wrapping round.

    The flags are the leaves of a tree of words, in which a bit says that the word below it has one set. So
    the next page is found in a few steps, however far off it is. The upper levels take the place of the
    flags of dead words, which marking leaves idle. The host has lists instead, but the search is charged.
    """

    def __init__(self, page_count: int) -> None:
        self.objects: dict[int, list[int]] = {}
        self.touched_words = 0
        self._top_level = _level_joining(0, page_count - 1)
        self._near: list[int] = []
        self._ahead: list[int] = []
        self._behind: list[int] = []
        self._position = 0

    def add(self, page: int, index: int, is_at_hand: bool) -> None:
        if page in self.objects:
            self.objects[page].append(index)
            return
        self.objects[page] = [index]
        if is_at_hand:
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
        self.touched_words += 1
        objects = self.objects.pop(page)
        objects.sort()
        objects.reverse()
        return objects


class Marker:
    """Marks through a flat heap's words, or the compressed heap's driver. It pays as it goes.

    A flat heap has no masks. On the compressed heap, a word of the bitmap costs as much as
    there while software holds it, and otherwise what the register port takes.
    """

    def __init__(
        self,
        config: Config,
        mutator: Mutator,
        meter: Meter,
        used: WordMap,
        heap: list[int] | Driver,
        masks: Masks | None,
    ) -> None:
        self._mutator = mutator
        self._meter = meter
        self._used = used
        self._heap = heap
        self._masks = masks
        self._stack_entries = config.mark_stack_entries
        self._touch_cycles = config.gc_word_cycles
        self._read_cycles = min(config.word_cycles, config.gc_word_cycles)
        """The part of a touch for which a read of the heap uses the port."""
        self._page_words = _FLAT_PAGE_WORDS if masks is None else config.codec_config.page_words
        self._page_shift = self._page_words.bit_length() - 1
        layout = config.object_layout
        self._is_compact, self._least_words = layout.is_compact, layout.least_words
        self._array_header_words = layout.array_header_words
        self._classes: dict[int, _Class] = {}
        self._visited: tuple[int, int, int, int] = _NO_PAGES
        """The pages at hand, the latest first."""
        self.reads = 0
        """Of the heap, over all markings."""
        self._paid_reads = 0
        self._unpaid_touches = 0
        """Besides those reads."""

    def mark(self) -> Marked:
        """Set exactly the reachable objects' words in the map, which is clear. Drop dead weak references."""
        bits = self._used.bits
        waiting = _WaitingPages(len(bits) // self._page_words + 1)
        self._visited = _NO_PAGES
        # The order of the VM's roots must not show in the figures.
        for address in sorted(set(self._mutator.roots()) - {0}):
            index = address - HEAP_BASE >> 2
            if not 0 <= index <= len(bits) - self._least_words:
                raise SimulationError(f"the heap is corrupt: a root points to {address:#x}, outside it")
            self._touch_bit(index + 1)
            self._make_grey(index)
            waiting.add(index >> self._page_shift, index, self._masks is None)
        objects, references, lengths = self._trace(waiting)
        self._pay()
        self._mutator.forget_dead(self._is_live)
        return Marked(objects, bits.count(1), references, lengths)

    def _trace(self, waiting: _WaitingPages) -> tuple[int, int, int]:
        """Blacken every grey object. This is the collector's hot loop, so it is written out flat."""
        bits, masks, is_compact = self._used.bits, self._masks, self._is_compact
        least_words, first_element = self._least_words, self._array_header_words
        top = len(bits)
        last_start = top - least_words
        stack: list[int] = []
        batch: list[int] = []
        offsets: list[int] | None
        known: _Class | None = None
        objects = references = lengths = 0
        while stack or batch or (batch := self._visit_next(waiting)):
            index = stack.pop() if stack else batch.pop()
            header = self._load(index)
            if is_compact:
                known = self._class_of(index, header & COMPACT_CLASS_MASK)
                kind, size = known.kind, known.size_words
                if kind != _INSTANCE:
                    lengths += 1
                    if (length := self._load(index + 1)) < 0:
                        kind, size = _INSTANCE, first_element + FLEX_BODY_WORDS
                    else:
                        size = first_element + (length * known.element_bytes + 3 >> 2)
            else:
                kind, size = header & 0xFF, header >> 8
            if size < least_words or index + size > top:
                raise _corrupt(index, f"has the header {header:#x}")
            if masks is None:
                self._unpaid_touches += 1
                self._used.claim(index, index + size)
            else:
                self._touch_bit(index)
                if index >> masks.word_shift != index + size - 1 >> masks.word_shift:
                    self._pay()
                masks.mark(index, index + size)
            objects += 1
            if kind == _INSTANCE:
                if known is None or not is_compact:
                    known = self._class_of(index, self._load(index + 1))
                if not (offsets := known.offsets):
                    continue
                if offsets[-1] >= size:
                    raise _corrupt(index, "is too short for its class")
                slots = len(offsets)
            elif kind in (_PRIMITIVE_ARRAY, _REFERENCE_ARRAY):
                if not is_compact:
                    self._unpaid_touches += 1  # Every object's class word is charged.
                offsets, slots = None, size - first_element if kind == _REFERENCE_ARRAY else 0
            else:
                raise _corrupt(index, f"has the header {header:#x}")
            for slot in range(slots):
                offset = first_element + slot if offsets is None else offsets[slot]
                if not (address := self._load(index + offset)):
                    continue
                child = address - HEAP_BASE >> 2
                if child < 0 or child > last_start:
                    raise _corrupt(index, f"points to {address:#x}, outside the heap")
                references += 1
                self._touch_bit(child + 1)
                if bits[child + 1]:
                    continue
                self._make_grey(child)
                page = child >> self._page_shift
                is_at_hand = masks is None or self._was_visited(page)
                if is_at_hand and len(stack) < self._stack_entries:
                    stack.append(child)
                else:
                    waiting.add(page, child, is_at_hand)
        return objects, references, lengths

    def _visit_next(self, waiting: _WaitingPages) -> list[int]:
        batch, masks = waiting.take(), self._masks
        self._unpaid_touches += waiting.touched_words
        waiting.touched_words = 0
        if batch and masks is None:
            self._unpaid_touches += self._page_words // BITS_PER_WORD
        elif batch and masks is not None:
            page = batch[0] >> self._page_shift
            for number in range(masks.page_mask_words):
                self._touch_bit((page << self._page_shift) + (number << masks.word_shift))
            self._note_visit(page)
        return batch

    def _note_visit(self, page: int) -> None:
        if not self._was_visited(page):
            first, second, third, _ = self._visited
            self._visited = page, first, second, third

    def _was_visited(self, page: int) -> bool:
        first, second, third, fourth = self._visited
        return page in (first, second, third, fourth)

    def _touch_bit(self, index: int) -> None:
        masks = self._masks
        if masks is None or masks.holds(index >> masks.word_shift):
            self._unpaid_touches += 1
        else:
            self._pay()
            if not masks.hold(index >> masks.word_shift):
                self._unpaid_touches += 1  # The page's flags, in place of the mask.

    def _make_grey(self, index: int) -> None:
        if self._masks is None:
            self._used.bits[index + 1] = 1
        else:
            self._masks.mark(index + 1, index + 2)

    def _is_live(self, address: int) -> bool:
        index = address - HEAP_BASE >> 2
        return self._used.bits[index] == 1 if self._masks is None else self._masks.is_set(index)

    def _load(self, index: int) -> int:
        if not isinstance(heap := self._heap, Driver):
            word = heap[index]
        elif (frame := heap.controller.readable(index >> self._page_shift)) is not None:
            word = frame.words[index & self._page_words - 1]
        else:
            self._pay()
            word = heap.load(index)
        self.reads += 1
        return word

    def _pay(self) -> None:
        """Bring the time up to date, before a port may have to wait."""
        reads = self.reads - self._paid_reads
        self._meter.wait(reads * self._read_cycles)
        self._meter.work((reads + self._unpaid_touches) * self._touch_cycles - reads * self._read_cycles)
        self._paid_reads, self._unpaid_touches = self.reads, 0

    def _class_of(self, index: int, class_word: int) -> _Class:
        if (known := self._classes.get(class_word)) is None:
            try:
                known = self._classes[class_word] = _Class(self._mutator.form_of(class_word))
            except KeyError:
                raise _corrupt(index, f"has the unknown class {class_word:#x}") from None
        return known


def _level_joining(page: int, other: int) -> int:
    """The lowest level of the tree of flags at which one word covers both pages."""
    level = 0
    while page // BITS_PER_WORD != other // BITS_PER_WORD:
        page, other, level = page // BITS_PER_WORD, other // BITS_PER_WORD, level + 1
    return level


def _corrupt(index: int, fault: str) -> SimulationError:
    return SimulationError(f"the heap is corrupt: the object at {address_of(index):#x} {fault}")
