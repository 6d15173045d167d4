"""From AXI4's bursts to Wishbone's."""

from amaranth import Cat, Module, Mux, Signal
from amaranth.lib import data, stream, wiring
from amaranth.lib.wiring import In, Out

from wkheap_hdl.axi.buses import ID_BITS, LANE_BITS, LENGTH_BITS, BurstType, Response, axi
from wkheap_hdl.lib.buses import WISHBONE_BITS, CycleType, burst_wishbone

_WRAPS = {3: 1, 7: 2, 15: 3}
"""Wishbone's `bte` for each length less one at which both buses can wrap."""
_WRAP_BITS = 4 + LANE_BITS

_WRITE_BEAT = data.StructLayout({"data": WISHBONE_BITS, "strb": WISHBONE_BITS // 8})
_READ_BEAT = data.StructLayout({"id": ID_BITS, "data": WISHBONE_BITS, "is_refused": 1, "last": 1})


class _Skid(wiring.Component):
    """A queue of two, at a beat a cycle. AXI allows no path from an input to an output without a register."""

    def __init__(self, layout: data.StructLayout) -> None:
        super().__init__({"i": In(stream.Signature(layout)), "o": Out(stream.Signature(layout))})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        is_full = Signal()
        held = Signal.like(self.i.p)
        m.d.comb += self.i.ready.eq(~is_full)
        with m.If(~is_full):
            m.d.sync += held.eq(self.i.p)
        with m.If(~self.o.valid | self.o.ready):
            m.d.sync += [
                self.o.valid.eq(is_full | self.i.valid),
                self.o.p.eq(Mux(is_full, held, self.i.p)),
                is_full.eq(0),
            ]
        with m.Elif(self.i.valid):
            m.d.sync += is_full.eq(1)
        return m


class _Beats(wiring.Component):
    """A burst's beats as Wishbone addresses them. `start` takes a request, and `step` ends a beat.

    Narrow and fixed bursts, and those that wrap at two words, become single transfers.
    """

    def __init__(self, address_bits: int) -> None:
        fields = {"id": ID_BITS, "addr": address_bits, "len": LENGTH_BITS, "size": 3, "burst": 2}
        super().__init__(
            {
                "request": In(data.StructLayout(fields)),
                "start": In(1),
                "step": In(1),
                "is_active": Out(1),
                "is_last": Out(1),
                "id": Out(ID_BITS),
                "adr": Out(address_bits - LANE_BITS),
                "cti": Out(3),
                "bte": Out(2),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        request = self.request
        address = Signal.like(request.addr)
        beats_left = Signal(LENGTH_BITS)
        within_beat = Signal(LANE_BITS)
        moves = Signal(_WRAP_BITS + 1)  # Which bits of the address change. The last stands for all the rest.
        is_burst = Signal()
        m.d.comb += [
            self.adr.eq(address[LANE_BITS:]),
            self.cti.eq(Mux(is_burst, Mux(self.is_last, CycleType.END, CycleType.INCREMENTING), 0)),
        ]
        with m.If(self.start):
            is_whole = request.size >= LANE_BITS
            lanes = Cat(request.size != 0, is_whole)
            m.d.sync += [
                self.is_active.eq(1),
                self.is_last.eq(request.len == 0),
                self.id.eq(request.id),
                self.bte.eq(0),
                address.eq(request.addr),
                beats_left.eq(request.len),
                within_beat.eq(lanes),
                moves.eq(0),
                is_burst.eq(0),
            ]
            with m.If(request.burst == BurstType.WRAP):
                shift = Mux(is_whole, LANE_BITS, request.size[0])
                m.d.sync += moves.eq(request.len[: _WRAP_BITS - LANE_BITS] << shift | lanes)
                for length, bte in _WRAPS.items():
                    with m.If(request.len == length):
                        m.d.sync += [self.bte.eq(bte), is_burst.eq(is_whole)]
            with m.Elif(request.burst != BurstType.FIXED):
                m.d.sync += [moves.eq(-1), is_burst.eq(is_whole)]
        with m.If(self.step):
            moving = moves.as_signed()
            m.d.sync += [
                address.eq(address & ~moving | (address | within_beat) + 1 & moving),
                beats_left.eq(beats_left - 1),
                self.is_last.eq(beats_left == 1),
                self.is_active.eq(~self.is_last),
            ]
        return m


class AxiToWishbone(wiring.Component):
    """One read and one write at a time, each at a word a cycle if the slave keeps up.

    A burst keeps `wb` until it ends or its master holds it up, so neither can block the other. A beat that
    gets `err` gives `SLVERR`, and the burst goes on. Beats are counted, so `wlast` is not looked at.
    """

    def __init__(self, word_address_bits: int) -> None:
        self._address_bits = word_address_bits + LANE_BITS
        super().__init__({"axi": In(axi(self._address_bits)), "wb": Out(burst_wishbone(word_address_bits))})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        bus, wb = self.axi, self.wb
        m.submodules.write = write = _Beats(self._address_bits)
        m.submodules.read = read = _Beats(self._address_bits)
        m.submodules.w = w = _Skid(_WRITE_BEAT)
        m.submodules.r = r = _Skid(_READ_BEAT)
        for channel, beats in (("aw", write), ("ar", read)):
            m.d.comb += [
                beats.request[name].eq(getattr(bus, channel + name)) for name, _ in beats.request.shape()
            ]

        writing = Signal()
        can_write, can_read = write.is_active & w.o.valid, read.is_active & r.i.ready
        is_answered = wb.ack | wb.err
        m.d.comb += [
            wb.cyc.eq(Mux(writing, can_write, can_read)),
            wb.stb.eq(wb.cyc),
            wb.we.eq(writing),
            wb.adr.eq(Mux(writing, write.adr, read.adr)),
            wb.cti.eq(Mux(writing, write.cti, read.cti)),
            wb.bte.eq(Mux(writing, write.bte, read.bte)),
            wb.sel.eq(Mux(writing, w.o.p.strb, -1)),
            wb.dat_w.eq(w.o.p.data),
        ]
        with m.If(~wb.cyc | is_answered & Mux(writing, write.is_last, read.is_last)):
            m.d.sync += writing.eq(Mux(writing, ~can_read, can_write))

        m.d.comb += [
            bus.awready.eq(~write.is_active & ~bus.bvalid),
            write.start.eq(bus.awvalid & bus.awready),
            write.step.eq(writing & is_answered),
            w.i.valid.eq(bus.wvalid),
            w.i.p.data.eq(bus.wdata),
            w.i.p.strb.eq(bus.wstrb),
            bus.wready.eq(w.i.ready),
            w.o.ready.eq(write.step),
            bus.bid.eq(write.id),
        ]
        with m.If(bus.bvalid & bus.bready):
            m.d.sync += [bus.bvalid.eq(0), bus.bresp.eq(Response.OKAY)]
        with m.If(write.step & write.is_last):
            m.d.sync += bus.bvalid.eq(1)
        with m.If(writing & wb.err):
            m.d.sync += bus.bresp.eq(Response.SLVERR)

        m.d.comb += [
            bus.arready.eq(~read.is_active),
            read.start.eq(bus.arvalid & bus.arready),
            read.step.eq(~writing & is_answered),
            r.i.valid.eq(read.step),
            r.i.p.id.eq(read.id),
            r.i.p.data.eq(Mux(wb.ack, wb.dat_r, 0)),
            r.i.p.is_refused.eq(wb.err),
            r.i.p.last.eq(read.is_last),
            bus.rvalid.eq(r.o.valid),
            bus.rid.eq(r.o.p.id),
            bus.rdata.eq(r.o.p.data),
            bus.rresp.eq(Mux(r.o.p.is_refused, Response.SLVERR, Response.OKAY)),
            bus.rlast.eq(r.o.p.last),
            r.o.ready.eq(bus.rready),
        ]
        return m
