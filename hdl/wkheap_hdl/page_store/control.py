"""From a command to a job of the store, and from its outcome to a response."""

from amaranth import Module, Mux, Signal
from amaranth.lib import stream, wiring
from amaranth.lib.wiring import In, Out

from wkheap_hdl.lib.labels import add_label, labelled_fsm
from wkheap_hdl.page_store.layouts import COMMAND, RESPONSE
from wkheap_hdl.page_store.registers import EVENT_FLAGS
from wkheap_hdl.store.core import job_port
from wkheap_hdl.store.layouts import Kind, block_bytes, has_block
from wkheap_hdl.store.layouts import Op as Job
from wkheap_vm.page_store.codes import Op, Status
from wkheap_vm.page_store.config import PageStoreConfig

_JOBS = {Op.READ: Job.READ, Op.WRITE: Job.REWRITE, Op.FREE: Job.FREE, Op.QUERY: Job.QUERY}


class Control(wiring.Component):
    """Carry out one command at a time, and answer each once. Its `events` come as its response is taken.

    The job starts in the cycle after the command, and is answered as it is done. Only a read of a page with
    no block goes on after that, with `blank`, until `read_done`.
    """

    def __init__(self, config: PageStoreConfig) -> None:
        self._config = config
        super().__init__(
            {
                "command": In(stream.Signature(COMMAND)),
                "response": Out(stream.Signature(RESPONSE)),
                "may_start": In(1),
                "job": Out(job_port(config.store)),
                "table_pages": Out(range(config.pages + 1)),
                "has_page": In(1),
                "drop_page": Out(1),
                "blank": Out(1),
                "read_done": In(1),
                "out_of_range": Out(1),
                "stored_pages": Out(range(config.pages + 1)),
                "events": Out(EVENT_FLAGS),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config, command, response, job = self._config, self.command.p, self.response.p, self.job
        op, status = Signal(Op), Signal(Status, name="status")
        reading, writing, in_range = op == Op.READ, op == Op.WRITE, ~self.out_of_range

        with m.If(self.out_of_range):
            m.d.comb += status.eq(Status.OUT_OF_RANGE)
        with m.Elif(writing):
            m.d.comb += status.eq(Mux(job.is_refused, Status.FULL, Status.OK))
        with m.Elif(job.was_absent):
            m.d.comb += status.eq(Status.ABSENT)
        with m.Else():
            m.d.comb += status.eq(Mux(reading & job.is_corrupt, Status.CORRUPT, Status.OK))
        m.d.comb += [
            job.tidy.eq(1),
            response.status.eq(status),
            response.hit.eq(job.was_alb_hit),
            response.block_bytes.eq(block_bytes(job.form)),
        ]

        def respond() -> None:
            m.d.comb += self.response.valid.eq(1)
            with m.If(self.response.ready):
                m.next = "IDLE"
            with m.Else():
                m.next = "RESPOND"

        with labelled_fsm(m, "IDLE", "START", "WORK", "BLANK", "RESPOND") as fsm:
            with m.State("IDLE"):
                m.d.comb += self.command.ready.eq(self.may_start)
                with m.If(self.command.valid & self.may_start):
                    m.d.sync += op.eq(command.op)
                    m.next = "START"
                    with m.If(command.page_number >= config.pages):
                        # The store finds nothing there, so the rest goes as for an absent page.
                        m.d.sync += [self.out_of_range.eq(1), job.page.eq(config.pages), job.op.eq(Job.QUERY)]
                    with m.Else():
                        number = command.page_number[: config.store.page_bits]
                        m.d.sync += [self.out_of_range.eq(0), job.page.eq(number)]
                        with m.Switch(command.op):
                            for each, its_job in _JOBS.items():
                                with m.Case(each):
                                    m.d.sync += job.op.eq(its_job)
                        # A repack scans the table, so the store is told only of the part that was ever used.
                        with m.If((command.op == Op.WRITE) & (number >= self.table_pages)):
                            m.d.sync += self.table_pages.eq(number + 1)

            # A page that the store will not ask for must be all there before it can be dropped.
            with m.State("START"), m.If(~writing | in_range | self.has_page):
                m.d.comb += job.start.eq(1)
                m.next = "WORK"

            with m.State("WORK"), m.If(job.done):
                with m.If(reading & ~has_block(job.form)):
                    m.next = "BLANK"
                with m.Else():
                    respond()

            with m.State("BLANK"):
                m.d.comb += self.blank.eq(1)
                with m.If(self.read_done):
                    m.next = "RESPOND"

            with m.State("RESPOND"):
                respond()

        wrote, events = writing & (status == Status.OK), self.events
        with m.If(self.response.valid & self.response.ready):
            m.d.comb += [
                self.drop_page.eq(writing),
                events.reads.eq(reading & in_range),
                events.writes.eq(wrote),
                events.frees.eq((op == Op.FREE) & (status == Status.OK)),
                events.zero_writes.eq(wrote & (job.form.kind == Kind.ZERO)),
                events.raw_writes.eq(wrote & (job.form.kind == Kind.RAW)),
                events.refused_writes.eq(status == Status.FULL),
                events.out_of_range.eq(self.out_of_range),
                events.corrupt_reads.eq(status == Status.CORRUPT),
                events.alb_hits.eq(job.was_alb_hit),
                events.alb_misses.eq(~job.was_alb_hit & in_range),
            ]
        with m.If(events.frees | events.writes & job.was_absent):
            m.d.sync += self.stored_pages.eq(self.stored_pages + Mux(writing, 1, -1))
        add_label(m, op, Op, when=~fsm.ongoing("IDLE"))
        add_label(m, status, Status, when=self.response.valid)
        return m
