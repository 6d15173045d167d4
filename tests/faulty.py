"""RTL with a fault built in, to show that a check can fail."""

from amaranth import Module
from amaranth.lib import wiring


def with_fault(sound_class, fault):
    """`fault(m, outside, inside)` overrides some of the wires between a sound core and its ports."""

    class Faulty(wiring.Component):
        def __init__(self, config):
            self._sound = sound_class(config)
            super().__init__(self._sound.signature)

        def elaborate(self, platform):
            m = Module()
            m.submodules.sound = self._sound
            wiring.connect(m, wiring.flipped(self), self._sound)
            fault(m, self, self._sound)
            return m

    return Faulty
