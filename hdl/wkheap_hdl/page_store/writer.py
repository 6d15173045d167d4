"""The way in: a page waits here from its first word until its write has been answered."""

from amaranth import Cat, Module, Mux, Signal
from amaranth.lib import stream, wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out
from amaranth.utils import exact_log2

from wkheap_hdl.lib.logic import SCRATCH, delayed, named, named_port
from wkheap_hdl.lib.streams import PAGE_WORD, WORD_BITS
from wkheap_vm.page_store.config import PageStoreConfig
from wkheap_vm.store.config import SOURCE_CYCLES

_SLOTS = 2


class Writer(wiring.Component):
    """A queue of two pages, with their dead words zeroed. `drop` removes the older, which must be `is_whole`.

    That page starts on `o` `SOURCE_CYCLES` after each `wants_words`, and goes on as fast as it has come.
    """

    def __init__(self, config: PageStoreConfig) -> None:
        self._config = config
        super().__init__(
            {
                "i": In(stream.Signature(PAGE_WORD)),
                "is_whole": Out(1),
                "drop": In(1),
                "wants_words": In(1),
                "o": Out(stream.Signature(WORD_BITS, always_ready=True)),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        page_words = self._config.codec.page_words
        within = exact_log2(page_words)
        m.submodules.ram = ram = Memory(
            shape=WORD_BITS, depth=_SLOTS * page_words, init=[], attrs={SCRATCH: 1}
        )
        reader, writer = named_port(ram.read_port(), "reader"), named_port(ram.write_port(), "writer")

        # Words that have come and pages that have left, modulo four pages. A page's low bit is its slot.
        entered, left = Signal(within + 2, name="entered"), Signal(2, name="left")
        m.d.comb += [
            self.i.ready.eq((entered[within:] ^ left) != _SLOTS),
            self.is_whole.eq(entered[within:] != left),
            writer.en.eq(self.i.valid & self.i.ready),
            writer.addr.eq(entered),
            writer.data.eq(Mux(self.i.p.live, self.i.p.word, 0)),
        ]
        m.d.sync += [entered.eq(entered + writer.en), left.eq(left + self.drop)]

        is_sending, word_index = Signal(name="is_sending"), Signal(within, name="word_index")
        reads = named(m, "reads", is_sending & (self.is_whole | (word_index != entered[:within])))
        m.d.comb += [reader.en.eq(reads), reader.addr.eq(Cat(word_index, left[0]))]
        with m.If(reads):
            m.d.sync += [word_index.eq(word_index + 1), is_sending.eq(~word_index.all())]
        # The other three cycles are those of `is_sending`, the RAM and the register after it.
        with m.If(delayed(m, "was_asked", self.wants_words, SOURCE_CYCLES - 3)):
            m.d.sync += is_sending.eq(1)
        m.d.sync += [self.o.valid.eq(delayed(m, "has_read", reads, 1)), self.o.p.eq(reader.data)]
        return m
