"""A page's words between its frame and the store, and the lazy sweep on that way."""

from amaranth import Cat, Module, Mux, Signal
from amaranth.lib import stream, wiring
from amaranth.lib.wiring import In, Out

from wkheap_hdl.controller.layouts import WORD_PORT, frame_shape, word_count
from wkheap_hdl.lib.logic import delayed
from wkheap_hdl.lib.streams import WORD_BITS
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.store.config import READ_CYCLES


class Transfer(wiring.Component):
    """Give the `frame` to `o` after `wants_words`, write what comes on `i` into it, or fill it with zeros.

    `begin` must come first. If the page's mask is being read then (`reads_mask`, once for each word of it),
    dead words are zeroed both ways. `words` counts those that have reached the frame's RAM.
    """

    def __init__(self, config: ControllerConfig) -> None:
        self._config = config
        super().__init__(
            {
                "frame": In(frame_shape(config)),
                "reads_mask": In(1),
                "begin": In(1),
                "wants_words": In(1),
                "o": Out(stream.Signature(WORD_BITS, always_ready=True)),
                "i": In(stream.Signature(WORD_BITS)),
                "clearing": In(1),
                "is_cleared": Out(1),
                "words": Out(range(config.page_words + 1)),
                "has_swept": Out(1),
                "ram": Out(WORD_PORT),
                "word": Out(word_count(config)),
                "read_word": In(WORD_BITS),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config, ram, offset = self._config, self.ram, self.words[:-1]
        mask, is_masked = Signal(config.page_words, name="mask"), Signal(name="is_masked")
        is_live = mask[0] | ~is_masked
        word_comes = delayed(m, "word_comes", ram.read, READ_CYCLES)
        with m.If(delayed(m, "mask_comes", self.reads_mask, READ_CYCLES)):
            m.d.sync += mask.eq(Cat(mask[config.mask_bits :], self.read_word))
        with m.Elif(word_comes | self.i.valid):
            m.d.sync += mask.eq(mask.rotate_right(1))

        m.d.sync += [self.o.valid.eq(word_comes), self.o.p.eq(Mux(is_live, self.read_word, 0))]
        m.d.comb += [
            self.i.ready.eq(1),
            ram.write.eq(self.i.valid | self.clearing),
            self.word.eq(Cat(offset, self.frame)),
            ram.write_data.eq(Mux(self.i.valid & is_live, self.i.p, 0)),
            self.is_cleared.eq(offset[1:].all()),
        ]
        with m.If(ram.read | ram.write):
            m.d.sync += self.words.eq(self.words + Mux(self.clearing, 2, 1))
        with m.If(self.wants_words):
            m.d.sync += ram.read.eq(1)
        with m.Elif(offset.all()):
            m.d.sync += ram.read.eq(0)
        was_dead, held_data = (
            Signal(name="was_dead"),
            Signal(WORD_BITS // 4, name="held_data", reset_less=True),
        )
        m.d.sync += was_dead.eq(self.i.valid & ~is_live)
        m.d.sync += held_data.eq(Cat(self.i.p.word_select(n, 4).any() for n in range(len(held_data))))
        with m.If(was_dead & held_data.any()):
            m.d.sync += self.has_swept.eq(1)
        just_read_mask = delayed(m, "just_read_mask", self.reads_mask, 1)
        with m.If(self.begin):
            m.d.sync += [self.words.eq(0), self.has_swept.eq(0), is_masked.eq(just_read_mask)]
        return m
