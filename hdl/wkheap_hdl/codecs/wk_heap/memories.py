"""What both engines remember of a page: its words, its classes, a dictionary and the latest pointer.

No RAM is ever cleared. A flip-flop for each slot says whether this page has filled it.
"""

from typing import NamedTuple

from amaranth import Cat, Mux, Signal, Value
from amaranth.lib import data
from amaranth.lib.memory import Memory

from wkheap_hdl.codecs.wk_sets import add_column
from wkheap_hdl.lib.logic import named
from wkheap_hdl.lib.pipeline import Stage
from wkheap_hdl.lib.streams import WORD_BITS
from wkheap_vm.codecs.wk_heap import tags

SLOT_BITS = (tags.SLOTS - 1).bit_length()
CLASS_BITS = tags.PAYLOAD_BITS[tags.Tag.CLASS_12]


def count_words(stage: Stage, name: str, page_words: int) -> Signal:
    """The index in its page of the stage's word."""
    index = Signal(range(max(page_words, 2)), name=name)
    with stage.m.If(stage.step):
        stage.m.d.sync += index.eq(Mux(stage.last, 0, index + 1))
    return index


def _filled(stage: Stage, name: str, fills: Value) -> Signal:
    """`fills` has a bit for each slot."""
    filled = Signal(tags.SLOTS, name=f"{name}_filled")
    with stage.m.If(stage.step):
        stage.m.d.sync += filled.eq(Mux(stage.last, 0, filled | fills))
    return filled


def add_history(
    writing: Stage, index: Value, word: Value, read_at: Value, *, transparent: bool = False
) -> Signal:
    """The page so far. The word at `read_at` comes a stage later, even a new one if `transparent`."""
    m = writing.m
    m.submodules.history = memory = Memory(shape=WORD_BITS, depth=1 << len(index), init=[])
    write_port = memory.write_port()
    read_port = memory.read_port(transparent_for=[write_port] * transparent)
    m.d.comb += [write_port.addr.eq(index), write_port.data.eq(word), write_port.en.eq(writing.step)]
    m.d.comb += [read_port.addr.eq(read_at), read_port.en.eq(writing.advance)]
    return read_port.data


def dictionary_slot(word: Value) -> Value:
    return word[12:16] ^ word[16:20] ^ word[24:28]


def is_long(word: Value) -> Value:
    return word[tags.SHORT_BITS :].any()


def add_dictionary(
    stage: Stage, read_slot: Value, slot: Value, word: Value, enters: Value
) -> tuple[Signal, Value]:
    """What `read_slot` holds before `word` enters, and whether that is from this page."""
    listed = add_column(stage.m, "dictionary", read_slot, slot, word, stage.step & enters)
    return listed, _filled(stage, "dictionary", enters << slot).bit_select(read_slot, 1)


def is_pointer(word: Value) -> Value:
    return word & tags.POINTER_MASK == tags.HEAP_BASE


def remember_pointer(stage: Stage, word: Value, counts: Value) -> Value:
    """The page's latest pointer before `word`, which `counts` if it is one."""
    m = stage.m
    offset = Signal(26, name="latest_pointer")
    with m.If(stage.ends_page):
        m.d.sync += offset.eq(0)
    with m.Elif(stage.step & counts):
        m.d.sync += offset.eq(word[2:])
    return offset.shift_left(2) | tags.HEAP_BASE


class Way(NamedTuple):
    number: Value
    index: Value
    filled: Value


class ClassTable:
    """For the latest header's slot, the last two classes and where their words were."""

    def __init__(self, stage: Stage, header: data.View, index: Signal) -> None:
        m = stage.m
        self._stage, self._index = stage, index
        self._number = Signal(CLASS_BITS, name="class_number")
        self._enters, self._displaces = Signal(name="class_enters"), Signal(name="class_displaces")
        slot = named(
            m, "class_slot", Mux(header.kind == tags.INSTANCE, header.size[:SLOT_BITS], header.kind[0])
        )

        def way(name: str, entry: Value, writes: Value, filled: Value) -> Way:
            held = add_column(m, name, slot, slot, entry, stage.step & writes)
            return Way(held[:CLASS_BITS], held[CLASS_BITS:], filled.bit_select(slot, 1))

        pushed = self._enters & self._displaces
        has_one = _filled(stage, "latest_classes", self._enters << slot)
        has_two = _filled(stage, "older_classes", has_one & pushed << slot)
        self.latest = latest = way("latest_classes", Cat(self._number, index), self._enters, has_one)
        self.older = way("older_classes", Cat(latest.number, latest.index), pushed, has_two)

    def update(
        self, number: Value, *, is_class: Value, is_latest: Value, is_older: Value, forget: Value
    ) -> Signal:
        """Enter the stage's word if it is a class word, and return how far back its template word is.

        `forget` ends the template after this word.
        """
        stage, m = self._stage, self._stage.m
        m.d.comb += [self._number.eq(number), self._enters.eq(is_class), self._displaces.eq(~is_latest)]
        distance = Signal.like(self._index, name="distance", init=1)
        with m.If(stage.step):
            with m.If(stage.last | forget):
                m.d.sync += distance.eq(1)
            with m.Elif(is_latest | is_older):
                m.d.sync += distance.eq(self._index - Mux(is_latest, self.latest.index, self.older.index))
        return distance
