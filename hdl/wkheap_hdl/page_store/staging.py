"""The way in: a page waits here, coded and raw, until its write command says where it goes."""

from amaranth import Cat, Module, Mux, Signal
from amaranth.lib import data, stream, wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from wkheap_hdl.lib.logic import named_port
from wkheap_hdl.lib.streams import BEAT_BITS, BEAT_BYTES, PAGE_WORD, WORD_BITS
from wkheap_hdl.page_store.layouts import BYTE_BITS, Kind, form_layout
from wkheap_vm import codecs
from wkheap_vm.page_store.config import PageStoreConfig

_SLOTS = 2


class Staging(wiring.Component):
    """Compress pages into two slots, a word a cycle, so that one fills while the other is stored.

    `staged` offers the form of the oldest page in the cycle after its block's last beat. Until that is
    taken, each `step` puts the next beat of that form on `beat` a cycle later.
    """

    def __init__(self, config: PageStoreConfig) -> None:
        self._config = config
        super().__init__(
            {
                "i": In(stream.Signature(PAGE_WORD)),
                "staged": Out(stream.Signature(form_layout(config))),
                "step": In(1),
                "beat": Out(BEAT_BITS),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config = self._config
        page_beats = config.page_bytes // BEAT_BYTES
        m.submodules.compressor = compressor = codecs.engines_of(config.codec.name).compressor(config.codec)
        m.submodules.raw = raw = Memory(shape=BEAT_BITS, depth=_SLOTS * page_beats, init=[])
        m.submodules.coded = coded = Memory(shape=BEAT_BITS, depth=_SLOTS * page_beats, init=[])

        # Pages that have come in, been coded and left, modulo 4. The low bit of each is its slot.
        entered, finished, left = Signal(2), Signal(2), Signal(2, name="left")

        has_room = (entered ^ left) != _SLOTS
        word = Mux(self.i.p.live, self.i.p.word, 0)
        word_index = Signal(range(config.codec.page_words))
        holds_data = Signal(_SLOTS)
        raw_writer = raw.write_port(granularity=WORD_BITS)
        m.d.comb += [
            compressor.i.p.eq(self.i.p),
            compressor.i.valid.eq(self.i.valid & has_room),
            self.i.ready.eq(compressor.i.ready & has_room),
            raw_writer.addr.eq(Cat(word_index[1:], entered[0])),
            raw_writer.data.eq(Cat(word, word)),
        ]
        with m.If(self.i.valid & self.i.ready):
            m.d.comb += raw_writer.en.eq(1 << word_index[0])
            so_far = holds_data.bit_select(entered[0], 1)
            m.d.sync += [word_index.eq(word_index + 1), so_far.eq(so_far & word_index.any() | word.any())]
            with m.If(word_index.all()):
                m.d.sync += entered.eq(entered + 1)

        # A block that outgrows its page wraps round in the slot, and the raw copy is used.
        longest_bytes = max(
            codecs.get(config.codec.name, config.page_bytes).max_block_bytes, config.page_bytes
        )
        beat_index = Signal(range(longest_bytes // BEAT_BYTES + 1))
        last_byte = Cat(~compressor.o.p.unused_bytes, beat_index)
        forms = Signal(data.ArrayLayout(form_layout(config), _SLOTS))
        new = Signal(form_layout(config))
        with m.If(~holds_data.bit_select(finished[0], 1)):
            m.d.comb += new.kind.eq(Kind.ZERO)
        with m.Elif(beat_index >= (config.page_bytes - config.granule_bytes) // BEAT_BYTES):
            m.d.comb += [new.kind.eq(Kind.RAW), new.last_byte.eq(config.page_bytes - 1)]
        with m.Else():
            m.d.comb += [new.kind.eq(Kind.CODED), new.last_byte.eq(last_byte)]
        coded_writer = coded.write_port()
        m.d.comb += [
            compressor.o.ready.eq(1),
            coded_writer.en.eq(compressor.o.valid),
            coded_writer.addr.eq(Cat(beat_index[: config.length_bits - BYTE_BITS], finished[0])),
            coded_writer.data.eq(compressor.o.p.data),
        ]
        with m.If(compressor.o.valid & compressor.o.p.last):
            m.d.sync += [forms[finished[0]].eq(new), beat_index.eq(0), finished.eq(finished + 1)]
        with m.Elif(compressor.o.valid):
            m.d.sync += beat_index.eq(beat_index + 1)

        next_beat = Signal(range(page_beats))
        was_raw = Signal()
        raw_reader, coded_reader = raw.read_port(), named_port(coded.read_port(), "coded_reader")
        for reader in (raw_reader, coded_reader):
            m.d.comb += [reader.en.eq(self.step), reader.addr.eq(Cat(next_beat, left[0]))]
        m.d.comb += [
            self.staged.valid.eq(finished != left),
            self.staged.p.eq(forms[left[0]]),
            self.beat.eq(Mux(was_raw, raw_reader.data, coded_reader.data)),
        ]
        m.d.sync += was_raw.eq(self.staged.p.kind == Kind.RAW)
        with m.If(self.staged.valid & self.staged.ready):
            m.d.sync += [left.eq(left + 1), next_beat.eq(0)]
        with m.Elif(self.step):
            m.d.sync += next_beat.eq(next_beat + 1)
        return m
