"""Where each page's block is: the table, and the ALB in front of it."""

from amaranth import Module, Mux, Signal
from amaranth.lib import stream, wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from wkheap_hdl.alb import Alb, AlbOp, request_layout, response_layout
from wkheap_hdl.lib.labels import labelled_fsm
from wkheap_hdl.lib.logic import named_port
from wkheap_vm.page_store.config import PageStoreConfig


class Directory(wiring.Component):
    """An ALB that owns its table. A fill also writes the table, and an invalidation zeroes the entry there.

    A reset cannot clear a RAM, so after one the table is zeroed at an entry a cycle. No request may come
    until `cleared` is high.
    """

    def __init__(self, config: PageStoreConfig) -> None:
        self._config = config
        super().__init__(
            {
                "i": In(stream.Signature(request_layout(config.alb))),
                "o": Out(stream.Signature(response_layout(config.alb))),
                "cleared": Out(1),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config, request = self._config, self.i.p
        m.submodules.alb = alb = Alb(config.alb)
        wiring.connect(m, wiring.flipped(self.i), alb.i)
        wiring.connect(m, alb.o, wiring.flipped(self.o))

        m.submodules.entries = entries = Memory(shape=config.alb.entry_bits, depth=config.pages, init=[])
        reader, writer = entries.read_port(), named_port(entries.write_port(), "writer")
        m.d.comb += [
            alb.table_address.ready.eq(1),
            reader.en.eq(alb.table_address.valid & ~writer.en),
            reader.addr.eq(alb.table_address.p),
            alb.table_entry.p.eq(reader.data),
        ]
        with m.If(alb.table_address.valid | alb.table_entry.ready):
            m.d.sync += alb.table_entry.valid.eq(alb.table_address.valid)

        clearing = Signal(range(config.pages))
        with labelled_fsm(m, "CLEAR", "SERVE"):
            with m.State("CLEAR"):
                m.d.comb += [writer.en.eq(1), writer.addr.eq(clearing)]
                m.d.sync += clearing.eq(clearing + 1)
                with m.If(clearing == config.pages - 1):
                    m.next = "SERVE"
            with m.State("SERVE"):
                m.d.comb += [
                    self.cleared.eq(1),
                    writer.en.eq(self.i.valid & self.i.ready & (request.op != AlbOp.LOOKUP)),
                    writer.addr.eq(request.page_number),
                    writer.data.eq(Mux(request.op == AlbOp.FILL, request.entry, 0)),
                ]
        return m
