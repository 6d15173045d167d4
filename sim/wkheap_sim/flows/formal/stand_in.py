# amaranth: UnusedElaboratable=no
# mypy: allow-subclassing-any
"""The memory with pages of 4 words, for which no real codec has engines."""

from unittest.mock import patch

from amaranth import Cat, Module, Mux, Signal
from amaranth.lib import wiring

from wkheap_hdl.controller import core as controller
from wkheap_hdl.export.cores import Core
from wkheap_hdl.export.verilog import to_verilog
from wkheap_hdl.lib.streams import BEAT_BITS, COMPRESSOR, DECOMPRESSOR, WORD_BITS
from wkheap_vm import codecs
from wkheap_vm.codecs.codec import Engines
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.hardware.parameters import CodecConfig

CODEC = CodecConfig("none", 16)
"""It lends its name and its longest block."""


class Compressor(wiring.Component):
    """Each pair of words is swapped, so that no block equals its page. A second pair of zeros is left out.

    It takes one page after a reset, and its output must always be ready. The store keeps to both.
    """

    def __init__(self, config: CodecConfig) -> None:
        super().__init__(COMPRESSOR)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        words, count = Signal(2 * BEAT_BITS), Signal(3)
        m.d.comb += [
            self.i.ready.eq(count < 4),
            self.o.valid.eq(count >= 4),
            self.o.p.data.eq(words[BEAT_BITS:]),
            self.o.p.last.eq(words[:BEAT_BITS] == 0),
        ]
        with m.If(self.o.valid):
            m.d.sync += [words.eq(words << BEAT_BITS), count.eq(Mux(self.o.p.last, 0, count))]
        with m.Elif(self.i.valid):
            m.d.sync += [words.eq(Cat(self.i.p.word, words)), count.eq(count + 1)]
        return m


class Decompressor(wiring.Component):
    """For blocks of one beat. The store keeps a page raw if its block is longer."""

    def __init__(self, config: CodecConfig) -> None:
        super().__init__(DECOMPRESSOR)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        beat, count = Signal(BEAT_BITS), Signal(2)
        m.d.comb += [
            self.i.ready.eq(~self.o.valid),
            self.o.p.word.eq(beat[WORD_BITS:]),
            self.o.p.last.eq(count.all()),
        ]
        with m.If(self.i.valid & self.i.ready):
            m.d.sync += [beat.eq(self.i.p.data), self.o.valid.eq(1)]
        with m.Elif(self.o.valid & self.o.ready):
            m.d.sync += [beat.eq(beat << WORD_BITS), count.eq(count + 1), self.o.valid.eq(~self.o.p.last)]
        return m


def memory_text(config: ControllerConfig) -> str:
    """As `wkheap verilog --name dut` would write it, but for the engines."""
    with patch.object(codecs, "engines_of", lambda _: Engines(Compressor, Decompressor)):
        memory = controller.MemoryController(config)
        return to_verilog(Core("memory", "dut_memory", controller.summary(config), memory, bus=True))
