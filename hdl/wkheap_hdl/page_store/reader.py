"""The way out: a page's words from the decompressor, from a raw block or from nothing."""

from amaranth import Module, Mux, Signal
from amaranth.lib import stream, wiring
from amaranth.lib.fifo import SyncFIFO
from amaranth.lib.wiring import In, Out

from wkheap_hdl.lib.streams import BEAT, DECODED_WORD, WORD_BITS
from wkheap_hdl.page_store.layouts import Kind
from wkheap_vm.codecs import engines_of
from wkheap_vm.page_store.config import PageStoreConfig


class Reader(wiring.Component):
    """After `start`, give exactly one page of that `kind`. Each word takes a bit from `live`.

    A word is offered a cycle after it is made. `done` is high as the last is made, and `corrupt` with it if
    the block was malformed. That word then carries `error`, as it does if `refused` came with `start`.
    """

    def __init__(self, config: PageStoreConfig) -> None:
        self._config = config
        super().__init__(
            {
                "start": In(1),
                "kind": In(Kind),
                "refused": In(1),
                "i": In(stream.Signature(BEAT)),
                "live": In(stream.Signature(1)),
                "o": Out(stream.Signature(DECODED_WORD)),
                "done": Out(1),
                "corrupt": Out(1),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        codec = self._config.codec
        m.submodules.decompressor = decompressor = engines_of(codec.name).decompressor(codec)
        # Two places keep a word a cycle without a path from `o.ready` into the decompressor.
        m.submodules.queue = queue = SyncFIFO(width=DECODED_WORD.size, depth=2)
        m.d.comb += [self.o.valid.eq(queue.r_rdy), self.o.p.eq(queue.r_data), queue.r_en.eq(self.o.ready)]

        active, refused, kind = Signal(), Signal(), Signal(Kind, name="kind")
        word_index = Signal(range(codec.page_words))
        word, has_word = Signal(WORD_BITS), Signal(name="has_word")
        wanted = queue.w_rdy & self.live.valid

        # The mask is applied below, to all three kinds alike.
        m.d.comb += [decompressor.live.valid.eq(1), decompressor.live.p.eq(1)]
        m.d.comb += [decompressor.i.p.eq(self.i.p), decompressor.o.ready.eq(wanted)]
        with m.Switch(kind):
            with m.Case(Kind.CODED):
                m.d.comb += [decompressor.i.valid.eq(self.i.valid), self.i.ready.eq(decompressor.i.ready)]
                m.d.comb += [word.eq(decompressor.o.p.word), has_word.eq(decompressor.o.valid)]
                m.d.comb += self.corrupt.eq(decompressor.o.p.error)
            with m.Case(Kind.RAW):
                m.d.comb += [word.eq(self.i.p.data.word_select(word_index[0], WORD_BITS))]
                m.d.comb += [has_word.eq(self.i.valid), self.i.ready.eq(wanted & word_index[0])]
            with m.Default():
                m.d.comb += has_word.eq(active)

        made, at_last = Signal(DECODED_WORD), word_index.all()
        m.d.comb += [
            made.word.eq(Mux(self.live.p, word, 0)),
            made.last.eq(at_last),
            made.error.eq(at_last & (self.corrupt | refused)),
            queue.w_data.eq(made),
            queue.w_en.eq(has_word & self.live.valid),
            self.live.ready.eq(has_word & queue.w_rdy),
            self.done.eq(has_word & wanted & at_last),
        ]
        with m.If(has_word & wanted):
            m.d.sync += [word_index.eq(word_index + 1), active.eq(~at_last)]
        with m.If(self.start):
            m.d.sync += [active.eq(1), kind.eq(self.kind), refused.eq(self.refused)]
        return m
