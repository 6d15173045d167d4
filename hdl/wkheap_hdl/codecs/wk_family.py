"""What the engines of `wk`, `wk-direct` and `wk-4x4` share: the four tags, and the sizes of their symbols."""

from collections.abc import Sequence

from amaranth import Cat, Const, Module, Mux, Signal, Value

from wkheap_hdl.lib.labels import add_label
from wkheap_hdl.lib.logic import look_up
from wkheap_hdl.lib.packing import Unpacker
from wkheap_hdl.lib.pipeline import Compressor, Decompressor, Encoded, Stage
from wkheap_vm.codecs.wk import MAX_SYMBOL_BITS, SYMBOL_BITS, TAG_BITS, Tag
from wkheap_vm.hardware.parameters import CodecConfig

BODY_BITS = MAX_SYMBOL_BITS - TAG_BITS
_LENGTHS = [SYMBOL_BITS[tag] for tag in Tag]


class WkFamilyCompressor(Compressor):
    def __init__(self, config: CodecConfig) -> None:
        super().__init__(config, _LENGTHS)


class WkFamilyDecompressor(Decompressor):
    def __init__(self, config: CodecConfig) -> None:
        super().__init__(config, _LENGTHS)


def choose_tag(nonzero: Value, exact: Value, partial: Value) -> Value:
    return Mux(nonzero, Mux(exact, Tag.EXACT, Mux(partial, Tag.PARTIAL, Tag.MISS)), Tag.ZERO)


def brings_low(tag: Value) -> Value:
    """`PARTIAL` or `MISS`, which one bit tells."""
    return tag[1]


def trim(tag: Value, body: Value) -> Value:
    """The body with zeros after the end of a symbol with that tag."""
    exact, partial = (MAX_SYMBOL_BITS - SYMBOL_BITS[each] for each in (Tag.EXACT, Tag.PARTIAL))
    return Cat(
        Mux(tag == Tag.MISS, body[:partial], 0),
        Mux(brings_low(tag), body[partial:exact], 0),
        Mux(tag != Tag.ZERO, body[exact:], 0),
    )


def symbol_of(m: Module, stage: Stage, tag: Signal, body: Value) -> Encoded:
    add_label(m, tag, Tag, when=stage.valid)
    return Encoded(stage, Cat(trim(tag, body), tag), look_up(tag, _LENGTHS))


def cut_symbol(m: Module, stage: Stage, unpacker: Unpacker) -> tuple[Stage, Signal, Signal]:
    """Stages 0 and 1 of a decoder. Returns stage 2 with its tag and its trimmed body."""
    stage = stage.next()
    head = unpacker.symbol[BODY_BITS:]
    tag = stage.register("tag", head, Tag)
    body = stage.register("body", trim(head, unpacker.symbol[:BODY_BITS]))
    stage = stage.next()
    add_label(m, tag, Tag, when=stage.valid)
    return stage, tag, body


def first_match(matches: Value, numbers: Sequence[int]) -> Value:
    """The number that goes with the lowest set bit. The last one stands for no match too."""
    if len(matches) == 1:
        return Const(numbers[0])
    half = len(matches) // 2
    lower, upper = first_match(matches[:half], numbers[:half]), first_match(matches[half:], numbers[half:])
    return Mux(matches[:half].any(), lower, upper)
