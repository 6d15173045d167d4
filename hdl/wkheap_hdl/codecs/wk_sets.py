"""What the engines of `wk-direct` and `wk-4x4` share. `wkheap_vm.codecs.wk_sets` explains the folding."""

from typing import NamedTuple

from amaranth import Cat, Module, Signal, Value
from amaranth.lib.memory import Memory

from wkheap_vm.codecs.wk import LOW_BITS
from wkheap_vm.codecs.wk_sets import WkSets


class Folded(NamedTuple):
    """A word's three fields, in the order of their bits in a miss, from the bottom up."""

    high: Value
    low: Value
    number: Value


def _hash(high: Value, code: type[WkSets]) -> Value:
    first, *others = (high[shift - LOW_BITS - code.set_bits :][: code.set_bits] for shift in code.hash_shifts)
    for field in others:
        first ^= field
    return first


def fold(word: Value, code: type[WkSets]) -> Folded:
    high = word[LOW_BITS + code.set_bits :]
    return Folded(high, word[:LOW_BITS], word[LOW_BITS:][: code.set_bits] ^ _hash(high, code))


def unfold(word: Folded, code: type[WkSets]) -> Value:
    return Cat(word.low, word.number ^ _hash(word.high, code), word.high)


def fields_of(body: Value, code: type[WkSets]) -> Folded:
    """The fields of a miss's body."""
    rest = body[: -code.set_bits]
    return Folded(rest[:-LOW_BITS], rest[-LOW_BITS:], body[-code.set_bits :])


def add_column(m: Module, name: str, read_at: Value, write_at: Value, value: Value, write: Value) -> Signal:
    """A small RAM with an entry for each set, which is read without a clock. Nothing ever clears it."""
    m.submodules[name] = memory = Memory(shape=len(value), depth=1 << len(read_at), init=[])
    reading = memory.read_port(domain="comb")
    writing = memory.write_port()
    m.d.comb += [reading.addr.eq(read_at), writing.addr.eq(write_at)]
    m.d.comb += [writing.data.eq(value), writing.en.eq(write)]
    return reading.data
