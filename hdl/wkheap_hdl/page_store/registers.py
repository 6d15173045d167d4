"""The page store's register map and its counters."""

from amaranth import Module, Mux, Signal
from amaranth.lib import data, wiring
from amaranth.lib.wiring import In

from wkheap_hdl.lib.buses import wishbone
from wkheap_vm.page_store.codes import EVENTS, REGISTER_BITS, VERSION, Register
from wkheap_vm.page_store.config import PageStoreConfig

ADDRESS_BITS = max(Register).bit_length()

EVENT_FLAGS = data.StructLayout({event.name.lower(): 1 for event in EVENTS if event != Register.BANK_WAKES})


class Registers(wiring.Component):
    """Acknowledge each Wishbone transfer in the cycle after its strobe. An unassigned address reads as 0.

    The only write with an effect is a 1 in bit 1 of `CONTROL`, which zeroes the counters of events.
    """

    def __init__(self, config: PageStoreConfig) -> None:
        self._config = config
        super().__init__(
            {
                "bus": In(wishbone(ADDRESS_BITS)),
                "events": In(EVENT_FLAGS),
                "ready": In(1),
                "free_granules": In(range(config.granules + 1)),
                "powered_banks": In(range(config.banks + 1)),
                "stored_pages": In(range(config.pages + 1)),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config, bus = self._config, self.bus
        values = {
            Register.VERSION: VERSION,
            Register.CONTROL: self.ready,
            Register.PAGE_BYTES: config.page_bytes,
            Register.PAGES: config.pages,
            Register.GRANULE_BYTES: config.granule_bytes,
            Register.GRANULES: config.granules,
            Register.BANK_BYTES: config.bank_bytes,
            Register.BANKS: config.banks,
            Register.FREE_GRANULES: self.free_granules,
            Register.POWERED_BANKS: self.powered_banks,
            Register.STORED_PAGES: self.stored_pages,
        }
        answered, clearing = Signal(), Signal(name="clearing")
        asked = bus.cyc & bus.stb & ~answered
        m.d.comb += bus.ack.eq(answered & bus.cyc & bus.stb)
        m.d.sync += answered.eq(asked)
        m.d.sync += clearing.eq(asked & bus.we & bus.sel[0] & (bus.adr == Register.CONTROL) & bus.dat_w[1])

        # A block may wake several banks at once. Its rows take longer to write than they to count.
        counted_banks = Signal.like(self.powered_banks, name="counted_banks")
        has_woken = self.powered_banks > counted_banks
        m.d.sync += counted_banks.eq(Mux(has_woken, counted_banks + 1, self.powered_banks))

        for event in EVENTS:
            values[event] = counter = Signal(REGISTER_BITS, name=event.name.lower())
            with m.If(clearing):
                m.d.sync += counter.eq(0)
            with m.Elif(has_woken if event == Register.BANK_WAKES else self.events[event.name.lower()]):
                m.d.sync += counter.eq(counter + 1)

        with m.Switch(bus.adr):
            for register, value in values.items():
                with m.Case(register.value):
                    m.d.sync += bus.dat_r.eq(value)
            with m.Default():
                m.d.sync += bus.dat_r.eq(0)
        return m
