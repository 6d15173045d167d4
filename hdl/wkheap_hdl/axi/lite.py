"""From AXI4-Lite to Wishbone's classic cycles."""

from amaranth import Module, Mux
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from wkheap_hdl.axi.buses import LANE_BITS, Response, axi_lite
from wkheap_hdl.lib.buses import wishbone


class AxiLiteToWishbone(wiring.Component):
    """One access at a time, reads and writes in turn. A request is taken only once the slave has answered.

    The registers take whole words, so a write without all its strobes gets `SLVERR` and changes nothing.
    """

    def __init__(self, word_address_bits: int) -> None:
        super().__init__(
            {"axi": In(axi_lite(word_address_bits + LANE_BITS)), "wb": Out(wishbone(word_address_bits))}
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        bus, wb = self.axi, self.wb
        m.d.comb += [wb.stb.eq(wb.cyc), wb.sel.eq(-1), wb.dat_w.eq(bus.wdata)]
        with m.If(bus.bready):
            m.d.sync += bus.bvalid.eq(0)
        with m.If(bus.rready):
            m.d.sync += bus.rvalid.eq(0)

        # A response is still out in the cycle after its access, which gives the other kind its turn.
        with m.FSM():
            with m.State("IDLE"):
                with m.If(bus.awvalid & bus.wvalid & ~bus.bvalid):
                    is_whole = bus.wstrb.all()
                    m.d.sync += [wb.adr.eq(bus.awaddr[LANE_BITS:]), wb.we.eq(1), wb.cyc.eq(is_whole)]
                    m.d.sync += bus.bresp.eq(Mux(is_whole, Response.OKAY, Response.SLVERR))
                    m.next = "WRITE"
                with m.Elif(bus.arvalid & ~bus.rvalid):
                    m.d.sync += [wb.adr.eq(bus.araddr[LANE_BITS:]), wb.we.eq(0), wb.cyc.eq(1)]
                    m.next = "READ"
            with m.State("WRITE"), m.If(wb.ack | ~wb.cyc):
                m.d.comb += [bus.awready.eq(1), bus.wready.eq(1)]
                m.d.sync += [wb.cyc.eq(0), bus.bvalid.eq(1)]
                m.next = "IDLE"
            with m.State("READ"), m.If(wb.ack):
                m.d.comb += bus.arready.eq(1)
                m.d.sync += [wb.cyc.eq(0), bus.rvalid.eq(1), bus.rdata.eq(wb.dat_r)]
                m.next = "IDLE"
        return m
