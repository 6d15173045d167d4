"""The memory port: hits, and the wait for anything else."""

from amaranth import Cat, Module, Mux, Signal, Value
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out
from amaranth.utils import exact_log2

from wkheap_hdl.controller.layouts import frame_shape, hit_port, request_port
from wkheap_hdl.lib.buses import CycleType, burst_wishbone
from wkheap_hdl.lib.labels import add_marker
from wkheap_hdl.lib.logic import kept
from wkheap_vm.controller.config import ControllerConfig


def following(address: Value, burst_type: Value) -> Value:
    """The next address of a Wishbone burst, which may wrap at 4, 8 or 16 words."""
    moves = [1, 1, burst_type != 1, (burst_type == 0) | (burst_type == 3)]
    higher = address + 1
    return Cat(
        Mux(moves[n] if n < len(moves) else burst_type == 0, higher[n], bit) for n, bit in enumerate(address)
    )


class Port(wiring.Component):
    """Acknowledge a hit in the next cycle, and the rest of its burst at a word a cycle.

    A *probe* looks the address up and reads the frame, in one cycle. A write is made with its
    acknowledgement. If the probe fails the request waits, until `retry` lets it probe again. `tick` is high
    in every cycle in which the RAM is not needed here, and nothing else in the controller moves without it.
    While it `lends_tags` nothing hits, and `page` is the `lent_page` of a cycle before.
    """

    def __init__(self, config: ControllerConfig) -> None:
        self._config = config
        super().__init__(
            {
                "bus": In(burst_wishbone(config.address_bits)),
                "tick": Out(1),
                "page": Out(config.store.page_bits),
                "is_served": In(1),
                "frame": In(frame_shape(config)),
                "must_yield": In(1),
                "has_banks": In(1),
                "lends_tags": In(1),
                "lent_page": In(config.store.page_bits),
                "request": Out(request_port(config)),
                "ram": Out(hit_port(config)),
                "touches": Out(1),
                "touched_frame": Out(frame_shape(config)),
                "has_read": Out(1),
                "has_written": Out(1),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        bus, request, ram = self.bus, self.request, self.ram
        offset_bits = exact_log2(self._config.page_words)
        waiting, acking, erring = Signal(name="waiting"), Signal(name="acking"), Signal(name="erring")
        retrying, refused, early = Signal(name="retrying"), Signal(name="refused"), Signal(name="early")
        ahead, address = Signal.like(bus.adr, name="ahead"), Signal.like(bus.adr, name="address")
        acked_word = Signal.like(ram.word, name="acked_word")
        asked, goes_on = bus.cyc & bus.stb, bus.cti == CycleType.INCREMENTING

        probing = Signal()
        # A register's access gets its turn among endless hits, but never keeps a request from being answered.
        may_hit = (retrying | ~self.must_yield) & ~self.lends_tags
        word = Cat(address[:offset_bits], Mux(early, request.early_frame, self.frame))
        m.d.comb += [
            self.tick.eq(~asked | waiting),
            probing.eq(~self.tick & ~erring & (~acking | goes_on)),
            address.eq(Mux(acking | self.lends_tags, ahead, bus.adr)),
            self.page.eq(address[offset_bits:]),
            bus.ack.eq(acking & asked),
            bus.err.eq(erring & asked),
            bus.dat_r.eq(Mux(acking, ram.read_data, 0)),  # A failed probe may read what was never written.
            ram.read.eq(probing & ~bus.we & self.has_banks),
            ram.write.eq(Mux(bus.ack & bus.we, bus.sel, 0)),
            ram.word.eq(Mux(bus.we, acked_word, Cat(address[:offset_bits], request.early_frame))),
            ram.is_probe.eq(~self.tick & ~bus.we & ~early),
            ram.probed_frame.eq(self.frame),
            ram.write_data.eq(bus.dat_w),
            self.touches.eq(bus.ack),
            self.touched_frame.eq(acked_word[offset_bits:]),
            self.has_read.eq(bus.ack & ~bus.we),
            self.has_written.eq(bus.ack & bus.we),
            request.is_waiting.eq(waiting & asked),
            request.is_write.eq(bus.we),
            request.is_single.eq(~goes_on),
            request.page.eq(bus.adr[offset_bits:]),
            request.offset.eq(bus.adr),
        ]
        released = request.is_waiting & (request.retry | request.refuse | request.retry_early)
        # The tags' answer is the last to come, so both outcomes are worked out beforehand.
        tries, keeps_waiting = probing & ~refused, request.is_waiting & ~released
        outcomes = [
            kept(m, name, Cat(tries & is_hit, tries & ~is_hit | keeps_waiting))
            for name, is_hit in (("if_served", may_hit | early), ("if_not_served", early))
        ]
        m.d.sync += [
            Cat(acking, waiting).eq(Mux(self.is_served, *outcomes)),
            ahead.eq(following(address, bus.bte)),
            acked_word.eq(word),
            erring.eq(probing & refused),
            retrying.eq(released),
            refused.eq(request.is_waiting & request.refuse),
            early.eq(request.is_waiting & request.retry_early),
        ]
        with m.If(self.lends_tags):
            m.d.sync += ahead[offset_bits:].eq(self.lent_page)
        add_marker(m, "stalled", request.is_waiting)
        return m
