"""The way out: a page's words from the store or from nothing, through its mask."""

from amaranth import Module, Mux, Signal
from amaranth.lib import stream, wiring
from amaranth.lib.fifo import SyncFIFO
from amaranth.lib.wiring import In, Out

from wkheap_hdl.lib.streams import DECODED_WORD, WORD_BITS
from wkheap_vm.page_store.config import PageStoreConfig


class Reader(wiring.Component):
    """Give the words of `i`, or zeros while `blank`. Each takes a bit from `live`.

    A word is offered a cycle after it is made. `done` is high as a page's last is, and that carries `error`.
    """

    def __init__(self, config: PageStoreConfig) -> None:
        self._config = config
        super().__init__(
            {
                "i": In(stream.Signature(WORD_BITS)),
                "blank": In(1),
                "error": In(1),
                "live": In(stream.Signature(1)),
                "o": Out(stream.Signature(DECODED_WORD)),
                "done": Out(1),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        # Two places keep a word a cycle without a path from `o.ready` into the decompressor.
        m.submodules.queue = queue = SyncFIFO(width=DECODED_WORD.size, depth=2)
        m.d.comb += [self.o.valid.eq(queue.r_rdy), self.o.p.eq(queue.r_data), queue.r_en.eq(self.o.ready)]

        word_index = Signal(range(self._config.codec.page_words))
        made = Signal(DECODED_WORD)
        has_word, at_last = self.i.valid | self.blank, word_index.all()
        m.d.comb += [
            made.word.eq(Mux(self.live.p & ~self.blank, self.i.p, 0)),
            made.last.eq(at_last),
            made.error.eq(at_last & self.error),
            queue.w_data.eq(made),
            queue.w_en.eq(has_word & self.live.valid),
            self.i.ready.eq(queue.w_rdy & self.live.valid),
            self.live.ready.eq(has_word & queue.w_rdy),
        ]
        with m.If(has_word & self.i.ready):
            m.d.comb += self.done.eq(at_last)
            m.d.sync += word_index.eq(word_index + 1)
        return m
