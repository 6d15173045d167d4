"""From a table entry to the beats of its block."""

from amaranth import Cat, Module, Mux, Signal
from amaranth.lib import data, stream, wiring
from amaranth.lib.fifo import SyncFIFO
from amaranth.lib.wiring import In, Out

from wkheap_hdl.lib.labels import labelled_fsm
from wkheap_hdl.lib.streams import BEAT, BEAT_BITS
from wkheap_hdl.page_store.layouts import BYTE_BITS, beat_bits, entry_layout, row_bits
from wkheap_vm.page_store.config import PageStoreConfig

_QUEUE_BEATS = 4


class Fetcher(wiring.Component):
    """Walk a block's chain, a beat a cycle. The first is offered 2 cycles after `start`, which needs `idle`.

    A row is read only when the queue is sure to have room for it, so `o.ready` has no path to the RAMs.
    """

    def __init__(self, config: PageStoreConfig) -> None:
        self._config = config
        super().__init__(
            {
                "start": In(1),
                "entry": In(entry_layout(config)),
                "idle": Out(1),
                "o": Out(stream.Signature(BEAT)),
                "read": Out(1),
                "read_row": Out(row_bits(config)),
                "read_data": In(BEAT_BITS),
                "follow": Out(config.granule_bits),
                "link": In(config.granule_bits),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config = self._config
        m.submodules.queue = queue = SyncFIFO(width=BEAT.size, depth=_QUEUE_BEATS)

        place = data.StructLayout(
            {"granule": config.granule_bits, "beat": beat_bits(config), "bytes_after": config.length_bits}
        )
        saved, now = Signal(place), Signal(place, name="now")
        is_last = now.bytes_after[BYTE_BITS:] == 0
        with labelled_fsm(m, "IDLE", "WALK") as fsm:
            with m.State("IDLE"):
                m.d.comb += [now.granule.eq(self.entry.first_granule), self.read.eq(self.start)]
                m.d.comb += now.bytes_after.eq(self.entry.form.last_byte)
                with m.If(self.read & ~is_last):
                    m.next = "WALK"
            with m.State("WALK"):
                m.d.comb += [now.eq(saved), self.read.eq(queue.level <= _QUEUE_BEATS - 2)]
                with m.If(self.read & is_last):
                    m.next = "IDLE"
        m.d.comb += [self.read_row.eq(Cat(now.beat, now.granule)), self.follow.eq(now.granule)]

        arriving = Signal(BEAT)
        m.d.comb += [arriving.data.eq(self.read_data), queue.w_data.eq(arriving)]
        m.d.sync += [
            queue.w_en.eq(self.read),
            arriving.last.eq(is_last),
            arriving.unused_bytes.eq(Mux(is_last, ~now.bytes_after[:BYTE_BITS], 0)),
        ]
        with m.If(self.read):
            m.d.sync += [
                saved.beat.eq(now.beat + 1),
                saved.granule.eq(Mux(now.beat.all(), self.link, now.granule)),
                saved.bytes_after.eq(now.bytes_after - (1 << BYTE_BITS)),
            ]

        m.d.comb += [
            self.o.valid.eq(queue.r_rdy),
            self.o.p.eq(queue.r_data),
            queue.r_en.eq(self.o.ready),
            self.idle.eq(fsm.ongoing("IDLE") & ~queue.w_en & ~queue.r_rdy),
        ]
        return m
