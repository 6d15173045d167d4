"""Where in an object a word is, and so which prefix code it takes: `codecs.wk_heap.contexts` as a circuit."""

from amaranth import Cat, Module, Mux, Signal, Value
from amaranth.lib import data

from wkheap_hdl.lib.labels import add_label
from wkheap_hdl.lib.logic import look_up
from wkheap_hdl.lib.pipeline import Stage
from wkheap_vm.codecs.wk_heap import tags
from wkheap_vm.codecs.wk_heap.contexts import ELEMENT_CONTEXTS, Context, Place
from wkheap_vm.codecs.wk_heap.tags import Tag

HEADER = data.StructLayout({"kind": tags.KIND_BITS, "size": tags.SIZE_BITS})
STATE = data.StructLayout({"place": Place, "has_template": 1})


def track_place(
    stage: Stage, header: data.View, *, is_header: Value, is_zero: Value, is_known_class: Value
) -> tuple[data.View, data.View]:
    """The state of the stage's word, and that of the next word.

    `header` is the latest one. It is not read before the second word after it, so it may come a stage late.
    """
    m = stage.m
    place = Signal(Place)
    add_label(m, place, Place, when=stage.valid)
    has_template = Signal()
    in_object = Signal()
    words_so_far = Signal(tags.SIZE_BITS, reset_less=True)

    now, after = Signal(STATE, name="state"), Signal(STATE, name="next_state")
    ends_object = in_object & (place != Place.CLASS) & (words_so_far == header.size)
    m.d.comb += [now.place.eq(place), now.has_template.eq(has_template)]
    m.d.comb += after.has_template.eq((has_template | is_known_class) & ~is_header & ~ends_object)
    with m.If(is_header):
        m.d.comb += after.place.eq(Place.CLASS)
    with m.Elif(ends_object | (place == Place.BETWEEN) & is_zero):
        m.d.comb += after.place.eq(Place.BETWEEN)
    with m.Elif(place == Place.CLASS):
        m.d.comb += after.place.eq(Place.HASH)
    with m.Elif(in_object & (header.kind == tags.INSTANCE)):
        m.d.comb += after.place.eq(Place.FIELDS)
    with m.Else():
        m.d.comb += after.place.eq(Mux(place == Place.HASH, Place.LENGTH, Place.ELEMENTS))

    with m.If(stage.ends_page):
        m.d.sync += [place.eq(Place.ELEMENTS), has_template.eq(0), in_object.eq(0)]
    with m.Elif(stage.step):
        m.d.sync += [place.eq(after.place), has_template.eq(after.has_template)]
        m.d.sync += in_object.eq(is_header | in_object & ~ends_object)
    with m.If(stage.step):
        m.d.sync += words_so_far.eq(Mux(place == Place.CLASS, tags.HEADER_WORDS, words_so_far + 1))
    return now, after


def context_of(m: Module, state: data.View, tag_before: Value) -> Signal:
    context = Signal(Context, name="chosen_context")
    with m.Switch(state.place):
        with m.Case(Place.ELEMENTS):
            m.d.comb += context.eq(look_up(tag_before, [ELEMENT_CONTEXTS[tag] for tag in Tag]))
        with m.Case(Place.FIELDS):
            known = Mux(tag_before.matches(Tag.SAME, Tag.ZERO), Context.KNOWN_AFTER_SAME, Context.KNOWN)
            new = Mux(tag_before == Tag.ZERO, Context.NEW_AFTER_ZERO, Context.NEW)
            m.d.comb += context.eq(Mux(state.has_template, known, new))
        for place in (Place.BETWEEN, Place.CLASS, Place.HASH, Place.LENGTH):
            with m.Case(place):
                m.d.comb += context.eq(Context[place.name])
    return context


def remember_headers(stage: Stage, is_header: Value, new: Value) -> tuple[data.View, data.View]:
    """The page's latest header before the stage's word, and the one before that."""
    m = stage.m
    latest, older = Signal(HEADER, name="latest_header"), Signal(HEADER, name="older_header")
    with m.If(stage.ends_page):
        m.d.sync += Cat(latest, older).eq(0)
    with m.Elif(stage.step & is_header):
        m.d.sync += [latest.eq(new), older.eq(latest)]
    return latest, older


def full_length(header: data.View, tag: Tag) -> Value:
    """The array's length if its last word were full."""
    return (header.size - tags.ARRAY_HEADER_WORDS).shift_left(tags.PAYLOAD_BITS[tag])
