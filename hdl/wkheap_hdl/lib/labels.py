"""Names for states and tags in a waveform, in a form that every simulator and viewer can carry."""

from enum import IntEnum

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
    letters = max(_LETTERS, *(len(member.name) for member in names))

    def spelt(text: str) -> int:
        return int.from_bytes(text.ljust(letters).encode("ascii"), "big")

    label = Signal(8 * letters, name=f"{signal.name}_name")
    m.d.comb += label.eq(spelt("-"))
    with m.If(when), m.Switch(signal):
        for member in names:
            with m.Case(member.value):
                m.d.comb += label.eq(spelt(member.name))
