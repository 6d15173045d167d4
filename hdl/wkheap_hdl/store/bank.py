"""One bank of RAM."""

from amaranth import Elaboratable, Module, Mux
from amaranth.lib import wiring
from amaranth.lib.memory import Memory
from amaranth.lib.wiring import In, Out

from wkheap_hdl.lib.logic import delayed, named_port
from wkheap_hdl.lib.streams import BEAT_BITS, BEAT_BYTES


class Bank(wiring.Component):
    """A single-port RAM with byte enables, for which a macro can stand.

    With `enable` and no bit of `write`, `read_data` has the row in the next cycle. Otherwise it
    is 0. The contents may be lost while `power` is low, and need no first value. A platform with
    `get_bank(bank)` supplies the RAM itself.
    """

    def __init__(self, rows: int) -> None:
        self.rows = rows
        super().__init__(
            {
                "power": In(1),
                "enable": In(1),
                "write": In(BEAT_BYTES),
                "address": In(max(rows - 1, 1).bit_length()),
                "write_data": In(BEAT_BITS),
                "read_data": Out(BEAT_BITS),
            }
        )

    def elaborate(self, platform: object) -> Elaboratable:
        if hasattr(platform, "get_bank"):
            return platform.get_bank(self)
        m = Module()
        m.submodules.ram = self.ram = Memory(shape=BEAT_BITS, depth=self.rows, init=[])
        reader = named_port(self.ram.read_port(), "reader")
        writer = named_port(self.ram.write_port(granularity=8), "writer")
        m.d.comb += [
            writer.en.eq(self.write & self.enable.replicate(BEAT_BYTES)),
            writer.addr.eq(self.address),
            writer.data.eq(self.write_data),
            # Spelt out, this tells synthesis that it need add no logic for a collision.
            reader.en.eq(self.enable & ~self.write.any()),
            reader.addr.eq(self.address),
            self.read_data.eq(Mux(delayed(m, "was_read", reader.en, 1), reader.data, 0)),
        ]
        return m
