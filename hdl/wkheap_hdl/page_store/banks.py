"""The RAM that holds the blocks."""

from amaranth import Array, Module, Signal
from amaranth.lib import wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from wkheap_hdl.lib.logic import named_port
from wkheap_hdl.lib.streams import BEAT_BITS
from wkheap_hdl.page_store.layouts import beat_bits, row_bits
from wkheap_vm.page_store.config import PageStoreConfig


class Banks(wiring.Component):
    """One RAM for each bank. `read_data` comes in the cycle after `read`. Only the row's own bank is enabled.

    A cycle has a read or a write, never both, so a single-port RAM could stand for each.
    """

    def __init__(self, config: PageStoreConfig) -> None:
        self._config = config
        super().__init__(
            {
                "read": In(1),
                "read_row": In(row_bits(config)),
                "read_data": Out(BEAT_BITS),
                "write": In(1),
                "write_row": In(row_bits(config)),
                "write_data": In(BEAT_BITS),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config = self._config
        within = config.offset_bits + beat_bits(config)
        outputs = []
        for bank, granules in enumerate(config.bank_granules):
            ram = Memory(shape=BEAT_BITS, depth=granules << beat_bits(config), init=[])
            m.submodules[f"bank_{bank}"] = ram
            reader, writer = ram.read_port(), named_port(ram.write_port(), "writer")
            m.d.comb += [
                writer.en.eq(self.write & (self.write_row[within:] == bank)),
                writer.addr.eq(self.write_row[:within]),
                writer.data.eq(self.write_data),
                # Spelt out, this tells synthesis that it need add no logic for a collision.
                reader.en.eq(self.read & (self.read_row[within:] == bank) & ~writer.en),
                reader.addr.eq(self.read_row[:within]),
            ]
            outputs.append(reader.data)
        answering = Signal(config.bank_bits)
        m.d.sync += answering.eq(self.read_row[within:])
        m.d.comb += self.read_data.eq(Array(outputs)[answering])
        return m
