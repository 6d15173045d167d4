"""The page of RAM that every block passes through."""

from amaranth import Module, Mux, Signal
from amaranth.lib import stream, wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from wkheap_hdl.lib.logic import SCRATCH, named_port
from wkheap_hdl.lib.streams import BEAT, BEAT_BITS
from wkheap_hdl.store.layouts import BYTE_BITS, form_layout, last_row
from wkheap_vm.hardware.parameters import ROW_BYTES
from wkheap_vm.store.config import StoreConfig

_MOST_LUT_ROWS = 32
"""So few rows are left to an FPGA's LUT RAM, since a block RAM takes half of a cycle to answer."""


class Staging(wiring.Component):
    """A queue for one block of that `form`. A row is offered 2 cycles after it came. `clear` starts afresh.

    A new block's length is known only at its end, and an old one must be out of the banks before its page
    is written there. A block of more than `page_bytes` is counted in `rows`, but spoilt.
    """

    def __init__(self, config: StoreConfig, longest_bytes: int) -> None:
        self._config = config
        super().__init__(
            {
                "clear": In(1),
                "form": In(form_layout(config)),
                "i": In(stream.Signature(BEAT_BITS, always_ready=True)),
                "rows": Out(range(-(-max(longest_bytes, config.page_bytes) // ROW_BYTES) + 1)),
                "o": Out(stream.Signature(BEAT)),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        depth = self._config.page_bytes // ROW_BYTES
        style = {"ram_style": "block"} if depth > _MOST_LUT_ROWS else {}
        m.submodules.ram = ram = Memory(
            shape=BEAT_BITS, depth=depth, init=[], attrs={SCRATCH: 1, **style, "no_rw_check": 1}
        )
        reader, writer = named_port(ram.read_port(), "reader"), named_port(ram.write_port(), "writer")
        offered = Signal.like(self.rows)
        is_last, unused_bytes = Signal(name="is_last"), Signal(BYTE_BITS, name="unused_bytes")
        has_more = offered != self.rows
        m.d.comb += [
            writer.en.eq(self.i.valid),
            writer.addr.eq(self.rows),
            writer.data.eq(self.i.p),
            reader.en.eq(has_more & (~self.o.valid | self.o.ready)),
            reader.addr.eq(offered),
            self.o.p.data.eq(reader.data),
            self.o.p.last.eq(is_last),
            self.o.p.unused_bytes.eq(unused_bytes),
        ]
        with m.If(self.i.valid):
            m.d.sync += self.rows.eq(self.rows + 1)
        with m.If(~self.o.valid | self.o.ready):
            ends = offered == last_row(self.form)
            m.d.sync += [self.o.valid.eq(has_more), offered.eq(offered + has_more), is_last.eq(ends)]
            m.d.sync += unused_bytes.eq(Mux(ends, ~self.form.last_byte[:BYTE_BITS], 0))
        with m.If(self.clear):
            m.d.sync += [self.rows.eq(0), offered.eq(0), self.o.valid.eq(0)]
        return m
