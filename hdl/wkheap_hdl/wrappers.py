"""The engines and the ALB behind standard buses. No wrapper adds a cycle.

Every side signal does nothing while it is low, so one that a design has no use for can be tied off.
"""

from amaranth import Const, Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from wkheap_hdl.alb import Alb
from wkheap_hdl.lib.adapters import take_mask, take_pages
from wkheap_hdl.lib.buses import axi_stream, wishbone
from wkheap_hdl.lib.streams import BEAT_BYTES
from wkheap_vm.codecs import engines_of
from wkheap_vm.hardware.alb import COUNTER_BITS
from wkheap_vm.hardware.parameters import AlbConfig, CodecConfig
from wkheap_vm.layout import WORD_BYTES

_BLOCKS = axi_stream(BEAT_BYTES, keep=True)
_PAGES = axi_stream(WORD_BYTES, user_bits=1)


def _check_page(config: CodecConfig) -> None:
    if config.page_words < 8 or config.page_words.bit_count() != 1:
        raise ValueError(f"page_bytes must be a power of two from 32, not {config.page_bytes}")


class AxiCompressor(wiring.Component):
    """Pages in, and a frame out for each page's block. `tuser` marks a dead word, which is coded as zero.

    The words are counted, so `tlast` may stay low and a frame may hold many pages. If it comes before a
    page's end, the page is filled up with zeros, one a cycle, while `tready` is low.
    """

    s_axis: In(_PAGES)
    m_axis: Out(_BLOCKS)

    def __init__(self, config: CodecConfig) -> None:
        _check_page(config)
        self._config = config
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.engine = engine = engines_of(self._config.name).compressor(self._config)
        words, blocks = self.s_axis, self.m_axis

        take_pages(m, words, engine.i, self._config.page_words)

        beat = engine.o.p
        # A table, since Yosys would make a carry chain of a comparison or a shift.
        kept = Signal(BEAT_BYTES)
        with m.Switch(beat.unused_bytes):
            for unused in range(BEAT_BYTES):
                with m.Case(unused):
                    m.d.comb += kept.eq((1 << BEAT_BYTES - unused) - 1)
        m.d.comb += [
            blocks.tvalid.eq(engine.o.valid),
            blocks.tdata.eq(beat.data),
            blocks.tkeep.eq(Mux(beat.last, kept, -1)),
            blocks.tlast.eq(beat.last),
            engine.o.ready.eq(blocks.tready),
        ]
        return m


class AxiDecompressor(wiring.Component):
    """A frame in for each block, and a frame out for its page. `tuser` comes with `tlast`, and condemns it.

    Only a last beat's `tkeep` is read: the block ends with its highest kept byte, or with byte 0 if it has
    none. While `mask_enable` is high each eight words take a byte from `s_axis_mask`, lowest bit first, and
    a set bit makes its word zero. `mask_enable` may change only while no block is under way.
    """

    s_axis: In(_BLOCKS)
    m_axis: Out(_PAGES)
    mask_enable: In(1)
    s_axis_mask: In(axi_stream(1, last=False))

    def __init__(self, config: CodecConfig) -> None:
        _check_page(config)
        self._config = config
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.engine = engine = engines_of(self._config.name).decompressor(self._config)
        blocks, words, mask = self.s_axis, self.m_axis, self.s_axis_mask

        unused_bytes = Const(BEAT_BYTES - 1)
        for lane in range(1, BEAT_BYTES):
            unused_bytes = Mux(blocks.tkeep[lane], BEAT_BYTES - 1 - lane, unused_bytes)
        m.d.comb += [
            engine.i.valid.eq(blocks.tvalid),
            engine.i.p.data.eq(blocks.tdata),
            engine.i.p.unused_bytes.eq(unused_bytes),
            engine.i.p.last.eq(blocks.tlast),
            blocks.tready.eq(engine.i.ready),
        ]

        take_mask(m, self.mask_enable, mask, engine.live)
        m.d.comb += [
            words.tvalid.eq(engine.o.valid),
            words.tdata.eq(engine.o.p.word),
            words.tlast.eq(engine.o.p.last),
            words.tuser.eq(engine.o.p.error),
            engine.o.ready.eq(words.tready),
        ]
        return m


class WishboneAlb(wiring.Component):
    """The ALB, which reads its table through `wb`: one word for each miss, at the page's number.

    A request has its operation in `tuser`, its page number in the low word of `tdata`, and a fill's entry in
    the high word. A response has the entry in `tdata`, and in `tuser` whether the page was present. A miss is
    answered in the cycle after `ack`, however long that takes.
    """

    def __init__(self, config: AlbConfig) -> None:
        self._config = config
        super().__init__(
            {
                "s_axis": In(axi_stream(2 * WORD_BYTES, last=False, user_bits=2)),
                "m_axis": Out(axi_stream(WORD_BYTES, last=False, user_bits=1)),
                "wb": Out(wishbone(config.page_number_bits)),
                "hits": Out(COUNTER_BITS),
                "misses": Out(COUNTER_BITS),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.alb = alb = Alb(self._config, entry_with_address=True)
        requests, responses, wb = self.s_axis, self.m_axis, self.wb
        m.d.comb += [
            alb.i.valid.eq(requests.tvalid),
            alb.i.p.op.eq(requests.tuser),
            alb.i.p.page_number.eq(requests.tdata.word_select(0, 8 * WORD_BYTES)),
            alb.i.p.entry.eq(requests.tdata.word_select(1, 8 * WORD_BYTES)),
            requests.tready.eq(alb.i.ready),
            responses.tvalid.eq(alb.o.valid),
            responses.tdata.eq(alb.o.p.entry),
            responses.tuser.eq(alb.o.p.hit),
            alb.o.ready.eq(responses.tready),
            wb.cyc.eq(alb.table_address.valid),
            wb.stb.eq(alb.table_address.valid),
            wb.adr.eq(alb.table_address.p),
            wb.sel.eq(-1),
            alb.table_entry.valid.eq(wb.ack),
            alb.table_entry.p.eq(wb.dat_r),
            self.hits.eq(alb.hits),
            self.misses.eq(alb.misses),
        ]
        return m
