"""The store's RAM: the banks for the blocks, and the table beside them."""

from amaranth import Cat, Module, Mux, Signal
from amaranth.lib import wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from wkheap_hdl.lib.logic import SCRATCH, delayed, named_port
from wkheap_hdl.lib.streams import BEAT_BITS, WORD_BITS
from wkheap_hdl.store.banks import Banks
from wkheap_hdl.store.layouts import ram_port
from wkheap_vm.hardware.parameters import ROW_BYTES
from wkheap_vm.layout import WORD_BYTES
from wkheap_vm.page_store.config import PageStoreConfig


class Ram(wiring.Component):
    """An access waits a cycle in a register, and so does its answer.

    A reset cannot clear a RAM, so after one the table is zeroed at an entry a cycle. No access may come
    until `is_cleared`.
    """

    def __init__(self, config: PageStoreConfig) -> None:
        self._config = config
        super().__init__({"i": In(ram_port(config.store)), "power": In(config.banks), "is_cleared": Out(1)})

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config, port = self._config, self.i
        rows = config.store_bytes // ROW_BYTES
        m.submodules.banks = banks = Banks(rows, config.bank_bytes, range(config.banks))
        halves = Cat(port.write, port.write & port.is_whole)
        m.d.comb += banks.power.eq(self.power)
        m.d.sync += [
            banks.i.enable.eq((port.read | port.write) & ~port.in_table),
            banks.i.write.eq(Cat(half.replicate(WORD_BYTES) for half in halves)),
            banks.i.row.eq(port.row),
        ]

        # An entry has a whole word, since a repack keeps a block's first word there.
        m.submodules.entries = entries = Memory(
            shape=WORD_BITS, depth=config.pages, init=[], attrs={SCRATCH: 1}
        )
        reader, writer = named_port(entries.read_port(), "reader"), named_port(entries.write_port(), "writer")
        page, data = Signal.like(port.page, name="page"), Signal(BEAT_BITS, name="data")
        reading, writing = Signal(name="reading"), Signal(name="writing")
        m.d.comb += [
            banks.i.write_data.eq(data),
            writer.en.eq(writing | ~self.is_cleared),
            writer.addr.eq(page),
            writer.data.eq(data),
            # Spelt out, this tells synthesis that it need add no logic for a collision.
            reader.en.eq(reading & ~writer.en),
            reader.addr.eq(page),
        ]
        m.d.sync += [reading.eq(port.read & port.in_table), writing.eq(port.write & port.in_table)]
        with m.If(self.is_cleared):
            m.d.sync += [page.eq(port.page), data.eq(port.write_data)]
        with m.Else():
            m.d.sync += [page.eq(page + 1), self.is_cleared.eq(page == config.pages - 1)]

        answer = banks.i.read_data
        low_word = Mux(delayed(m, "has_read_entry", reading, 1), reader.data, answer[:WORD_BITS])
        m.d.sync += port.read_data.eq(Cat(low_word, answer[WORD_BITS:]))
        return m
