"""The order of work for each command."""

from amaranth import Module, Mux, Signal
from amaranth.lib import stream, wiring
from amaranth.lib.wiring import In, Out

from wkheap_hdl.alb import AlbOp, request_layout, response_layout
from wkheap_hdl.lib.labels import add_label, labelled_fsm
from wkheap_hdl.page_store.allocator import exchange_layout
from wkheap_hdl.page_store.layouts import (
    COMMAND,
    RESPONSE,
    Kind,
    block_bytes,
    block_granules,
    count_shape,
    entry_layout,
    form_layout,
)
from wkheap_hdl.page_store.registers import EVENT_FLAGS
from wkheap_vm.page_store.codes import Op, Status
from wkheap_vm.page_store.config import PageStoreConfig


class Control(wiring.Component):
    """Carry out one command at a time, and answer each once. Nothing changes until a write is known to fit.

    A read is handed on with `read_start` in the cycle in which the ALB answers. The `events` of a command
    are raised as its response is taken, all but the banks' wake-ups.
    """

    def __init__(self, config: PageStoreConfig) -> None:
        self._config = config
        super().__init__(
            {
                "command": In(stream.Signature(COMMAND)),
                "response": Out(stream.Signature(RESPONSE)),
                "may_start": In(1),
                "request": Out(stream.Signature(request_layout(config.alb))),
                "answer": In(stream.Signature(response_layout(config.alb))),
                "staged": In(stream.Signature(form_layout(config))),
                "exchange": Out(stream.Signature(exchange_layout(config))),
                "first_granule": In(config.granule_bits),
                "free_granules": In(range(config.granules + 1)),
                "waking": In(1),
                "settle": Out(1),
                "read_start": Out(1),
                "entry": Out(entry_layout(config)),
                "out_of_range": Out(1),
                "read_done": In(1),
                "read_corrupt": In(1),
                "stored_pages": Out(range(config.pages + 1)),
                "events": Out(EVENT_FLAGS),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config, request, response = self._config, self.request.p, self.response.p
        op, status = Signal(Op), Signal(Status, name="status")
        hit = Signal()
        writing, in_range = op == Op.WRITE, ~self.out_of_range

        page_number = Signal(config.alb.page_number_bits)
        old_granule = Signal(config.granule_bits)
        old_count, new_count = Signal(count_shape(config)), Signal(count_shape(config), name="new_count")
        form = Signal(form_layout(config))  # What the response tells of: a write's new page, or else the old.
        was_absent = Signal()
        new_entry = Signal(entry_layout(config))
        m.d.comb += [
            self.answer.ready.eq(1),
            self.entry.eq(self.answer.p.entry),
            new_entry.form.eq(form),
            new_entry.first_granule.eq(self.first_granule),
            request.page_number.eq(page_number),
            request.entry.eq(new_entry),
            self.exchange.p.old_granule.eq(old_granule),
            self.exchange.p.old_count.eq(old_count),
            self.exchange.p.new_count.eq(new_count),
            self.events.bank_wakes.eq(self.waking),
            response.status.eq(status),
            response.hit.eq(hit),
            response.block_bytes.eq(block_bytes(form)),
        ]
        with m.If(self.out_of_range):
            m.d.comb += self.entry.form.kind.eq(Kind.ABSENT)

        with labelled_fsm(m, "IDLE", "LOOK_UP", "FOUND", "READ", "DECIDE", "EXCHANGE", "RESPOND") as fsm:
            with m.State("IDLE"):
                m.d.comb += self.command.ready.eq(self.may_start)
                with m.If(self.command.valid & self.may_start):
                    m.d.sync += [op.eq(self.command.p.op), page_number.eq(self.command.p.page_number)]
                    m.d.sync += self.out_of_range.eq(self.command.p.page_number >= config.pages)
                    m.next = "LOOK_UP"

            with m.State("LOOK_UP"):
                with m.If(~writing | self.staged.valid):
                    m.d.comb += [self.request.valid.eq(in_range), request.op.eq(AlbOp.LOOKUP)]
                    with m.If(self.request.ready):
                        m.next = "FOUND"

            with m.State("FOUND"), m.If(self.answer.valid | self.out_of_range):
                absent = self.entry.form.kind == Kind.ABSENT
                m.d.comb += self.read_start.eq(op == Op.READ)
                m.d.sync += [
                    hit.eq(self.answer.p.hit & in_range),
                    was_absent.eq(absent),
                    form.eq(Mux(writing & in_range, self.staged.p, self.entry.form)),
                    old_granule.eq(self.entry.first_granule),
                    old_count.eq(block_granules(config, self.entry.form)),
                    new_count.eq(Mux(writing, block_granules(config, self.staged.p), 0)),
                    status.eq(
                        Mux(in_range, Mux(absent & ~writing, Status.ABSENT, Status.OK), Status.OUT_OF_RANGE)
                    ),
                ]
                with m.If(op == Op.READ):
                    m.next = "READ"
                with m.Else():
                    m.next = "DECIDE"

            with m.State("READ"), m.If(self.read_done):
                m.next = "RESPOND"
                with m.If(self.read_corrupt):
                    m.d.sync += status.eq(Status.CORRUPT)

            with m.State("DECIDE"):
                count_bits = len(new_count)
                plenty = self.free_granules[count_bits:].any()
                with m.If((op == Op.QUERY) | (status != Status.OK)):
                    m.next = "RESPOND"
                with m.Elif(plenty | (new_count <= self.free_granules[:count_bits] + old_count)):
                    m.d.comb += self.exchange.valid.eq(1)
                    m.next = "EXCHANGE"
                with m.Else():
                    m.d.sync += status.eq(Status.FULL)
                    m.next = "RESPOND"

            with m.State("EXCHANGE"), m.If(self.exchange.ready):
                m.d.comb += [
                    self.request.valid.eq(1),
                    request.op.eq(Mux(writing, AlbOp.FILL, AlbOp.INVALIDATE)),
                ]
                with m.If(self.request.ready):
                    m.d.comb += self.settle.eq(1)
                    m.d.sync += self.stored_pages.eq(self.stored_pages + Mux(writing, was_absent, -1))
                    m.next = "RESPOND"

            with m.State("RESPOND"):
                m.d.comb += self.response.valid.eq(1)
                with m.If(self.response.ready):
                    m.next = "IDLE"
                    wrote, events = writing & (status == Status.OK), self.events
                    m.d.comb += [
                        self.staged.ready.eq(writing),
                        events.reads.eq((op == Op.READ) & in_range),
                        events.writes.eq(wrote),
                        events.frees.eq((op == Op.FREE) & (status == Status.OK)),
                        events.zero_writes.eq(wrote & (form.kind == Kind.ZERO)),
                        events.raw_writes.eq(wrote & (form.kind == Kind.RAW)),
                        events.refused_writes.eq(status == Status.FULL),
                        events.out_of_range.eq(self.out_of_range),
                        events.corrupt_reads.eq(status == Status.CORRUPT),
                        events.alb_hits.eq(hit),
                        events.alb_misses.eq(~hit & in_range),
                    ]
        add_label(m, op, Op, when=~fsm.ongoing("IDLE"))
        add_label(m, status, Status, when=self.response.valid)
        return m
