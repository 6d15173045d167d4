"""Between a page's words and its block's rows: both engines, and the ways round them."""

from amaranth import Cat, Module, Mux, ResetInserter, Signal
from amaranth.lib import stream, wiring
from amaranth.lib.wiring import In, Out

from wkheap_hdl.lib.streams import BEAT_BITS, WORD_BITS
from wkheap_hdl.store.layouts import Kind, form_layout, last_row
from wkheap_hdl.store.staging import Staging
from wkheap_vm import codecs
from wkheap_vm.hardware.parameters import ROW_BYTES
from wkheap_vm.store.config import StoreConfig


class Coder(wiring.Component):
    """Holds one block in its staging page. An engine is kept in reset while its bit of `power` is low.

    The block comes from the words of `i`, compressed or, while `copying`, as they are; or else from `rows`.
    `filled` marks the last cycle of the words' way in. If they were compressed, `judged` then says how the
    page is best stored. The block leaves a row at a time for `take`, or on `o` while `emitting`: decoded if
    the decompressor is on and the `form` is coded. `emitted` marks the last word.
    """

    def __init__(self, config: StoreConfig) -> None:
        self._config = config
        super().__init__(
            {
                "power": In(2),
                "clear": In(1),
                "form": In(form_layout(config)),
                "i": In(stream.Signature(WORD_BITS, always_ready=True)),
                "copying": In(1),
                "rows": In(stream.Signature(BEAT_BITS, always_ready=True)),
                "filled": Out(1),
                "judged": Out(form_layout(config)),
                "take": In(1),
                "row": Out(BEAT_BITS),
                "emitting": In(1),
                "o": Out(stream.Signature(WORD_BITS)),
                "emitted": Out(1),
                "is_corrupt": Out(1),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config, codec = self._config, self._config.codec
        engines, longest_bytes = (
            codecs.engines_of(codec.name),
            codecs.get(codec.name, codec.page_bytes).max_block_bytes,
        )
        compressor, decompressor = engines.compressor(codec), engines.decompressor(codec)
        m.submodules.compressor = ResetInserter(~self.power[0])(compressor)
        m.submodules.decompressor = ResetInserter(~self.power[1])(decompressor)
        m.submodules.staging = staging = Staging(config, longest_bytes)
        m.d.comb += [staging.clear.eq(self.clear), staging.form.eq(self.form), self.row.eq(staging.o.p.data)]

        # The way in. A compressor whose output is always taken takes a word in every cycle.
        even_word = Signal(WORD_BITS)
        is_odd, holds_data = Signal(name="is_odd"), Signal(name="holds_data")
        m.d.comb += [
            compressor.i.valid.eq(self.i.valid & ~self.copying),
            compressor.i.p.word.eq(self.i.p),
            compressor.i.p.live.eq(1),
            compressor.o.ready.eq(1),
        ]
        with m.If(self.i.valid):
            m.d.sync += [
                even_word.eq(self.i.p),
                is_odd.eq(~is_odd),
                holds_data.eq(holds_data | self.i.p.any()),
            ]
        with m.If(self.copying):
            m.d.comb += [staging.i.valid.eq(self.i.valid & is_odd), staging.i.p.eq(Cat(even_word, self.i.p))]
            m.d.comb += self.filled.eq(staging.i.valid & (staging.rows == config.page_bytes // ROW_BYTES - 1))
        with m.Elif(self.power[0]):
            m.d.comb += [staging.i.valid.eq(compressor.o.valid), staging.i.p.eq(compressor.o.p.data)]
            m.d.comb += self.filled.eq(compressor.o.valid & compressor.o.p.last)
        with m.Else():
            m.d.comb += [staging.i.valid.eq(self.rows.valid), staging.i.p.eq(self.rows.p)]

        with m.If(~holds_data):
            m.d.sync += self.judged.kind.eq(Kind.ZERO)
        with m.Elif(staging.rows >= (config.page_bytes - config.granule_bytes) // ROW_BYTES):
            m.d.sync += [self.judged.kind.eq(Kind.RAW), self.judged.last_byte.eq(config.page_bytes - 1)]
        with m.Else():
            m.d.sync += self.judged.kind.eq(Kind.CODED)
            m.d.sync += self.judged.last_byte.eq(Cat(~compressor.o.p.unused_bytes, staging.rows))

        # The way out.
        is_decoding, in_high_half = Signal(name="is_decoding"), Signal(name="in_high_half")
        rows_left = Signal(range(config.page_bytes // ROW_BYTES))
        m.d.sync += is_decoding.eq(self.power[1] & (self.form.kind == Kind.CODED))
        m.d.comb += [
            decompressor.i.p.eq(staging.o.p),
            decompressor.i.valid.eq(staging.o.valid & is_decoding),
            decompressor.live.valid.eq(1),
            decompressor.live.p.eq(1),
            decompressor.o.ready.eq(self.emitting & self.o.ready),
            self.is_corrupt.eq(is_decoding & decompressor.o.p.error),
        ]
        moves = self.o.valid & self.o.ready
        with m.If(is_decoding):
            m.d.comb += [
                self.o.valid.eq(self.emitting & decompressor.o.valid),
                self.o.p.eq(decompressor.o.p.word),
            ]
            m.d.comb += [
                staging.o.ready.eq(decompressor.i.ready),
                self.emitted.eq(moves & decompressor.o.p.last),
            ]
        with m.Else():
            m.d.comb += [
                self.o.valid.eq(self.emitting & staging.o.valid),
                self.o.p.eq(Mux(in_high_half, self.row[WORD_BITS:], self.row[:WORD_BITS])),
                staging.o.ready.eq(self.take | self.emitting & self.o.ready & in_high_half),
                self.emitted.eq(moves & in_high_half & (rows_left == 0)),
            ]
        with m.If(moves):
            m.d.sync += [in_high_half.eq(~in_high_half), rows_left.eq(rows_left - in_high_half)]
        with m.If(~self.emitting):
            m.d.sync += rows_left.eq(last_row(self.form))
        with m.If(self.clear):
            m.d.sync += holds_data.eq(0)
        return m
