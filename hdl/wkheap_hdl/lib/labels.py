"""Names for states and tags in a waveform, in a form that every simulator and viewer can carry."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import Any

from amaranth import Module, Signal, Value

_LETTERS = 12
"""A saved view names each signal's width, so one view fits every codec only if their labels are alike."""


def add_marker(m: Module, name: str, condition: Value) -> None:
    """A signal for a viewer to search by. As with a label, synthesis removes it."""
    m.d.comb += Signal(name=name).eq(condition)


def add_label(m: Module, signal: Signal, names: type[IntEnum], *, when: Value | int = 1) -> None:
    """Spell `signal` in ASCII on `<its name>_name`, or `-` while it has no meaning.

    Nothing reads the label, so synthesis removes it.
    """
    _spell(m, signal, {member.name: member.value for member in names}, when)


@contextmanager
def labelled_fsm(m: Module, *states: str, is_one_hot: bool = False) -> Iterator[Any]:
    """An `m.FSM` whose register is `state`, with a label. It numbers the states in the order given.

    Amaranth numbers them as they are first mentioned, so that moving a line could change the circuit.
    `is_one_hot` asks synthesis for a flip-flop for each state, which spares a large machine its decoders.
    """
    with m.FSM(init=states[0]) as fsm:
        for state in states:
            fsm.ongoing(state)
        yield fsm
    fsm.state.name = "state"
    if is_one_hot:
        fsm.state.attrs["fsm_encoding"] = "one-hot"
    _spell(m, fsm.state, fsm.encoding, 1)


def _spell(m: Module, signal: Signal, numbers: dict[str, int], when: Value | int) -> None:
    letters = max(_LETTERS, *map(len, numbers))

    def spelt(text: str) -> int:
        return int.from_bytes(text.ljust(letters).encode("ascii"), "big")

    label = Signal(8 * letters, name=f"{signal.name}_name")
    m.d.comb += label.eq(spelt("-"))
    with m.If(when), m.Switch(signal):
        for name, number in numbers.items():
            with m.Case(number):
                m.d.comb += label.eq(spelt(name))
