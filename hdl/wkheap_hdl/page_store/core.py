"""The page store's ports, and the wires between its parts."""

from amaranth import Cat, Module, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out
from amaranth.utils import exact_log2

from wkheap_hdl.lib.adapters import take_mask, take_pages
from wkheap_hdl.lib.buses import axi_stream, wishbone
from wkheap_hdl.page_store.control import Control
from wkheap_hdl.page_store.ram import Ram
from wkheap_hdl.page_store.reader import Reader
from wkheap_hdl.page_store.registers import ADDRESS_BITS, Registers
from wkheap_hdl.page_store.writer import Writer
from wkheap_hdl.store.core import Store
from wkheap_hdl.store.power import Power
from wkheap_vm.layout import WORD_BYTES
from wkheap_vm.page_store.config import PageStoreConfig


def ports(config: PageStoreConfig) -> wiring.Signature:
    return wiring.Signature(
        {
            "s_axis_command": In(axi_stream(WORD_BYTES, last=False, user_bits=2)),
            "m_axis_response": Out(axi_stream(WORD_BYTES, last=False)),
            "s_axis_write": In(axi_stream(WORD_BYTES, user_bits=1)),
            "m_axis_read": Out(axi_stream(WORD_BYTES, user_bits=1)),
            "mask_enable": In(1),
            "s_axis_mask": In(axi_stream(1, last=False)),
            "wb": In(wishbone(ADDRESS_BITS)),
            "bank_power": Out(config.banks),
            "free_granules": Out(range(config.granules + 1)),
        }
    )


def summary(config: PageStoreConfig) -> str:
    return (
        f"Page store: {config.codec.name}, {config.pages} pages of {config.page_bytes} bytes in "
        f"{config.store_bytes} bytes, banks {config.banks}, {config.granule_bytes}-byte granules, "
        f"wake-up {config.wake_cycles} cycles, ALB entries {config.alb_entries}, ways {config.alb_ways}"
    )


class PageStore(wiring.Component):
    """Write a page by number, read it back, free it. Commands are carried out and answered in order.

    Whatever its status, a write takes one page from `s_axis_write` and a read gives one on `m_axis_read`.
    Up to two pages may be sent ahead of their commands. The model in `wkheap_vm.page_store` has the cycles.
    """

    def __init__(self, config: PageStoreConfig) -> None:
        self._config = config
        super().__init__(ports(config))

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config = self._config
        m.submodules.control = control = Control(config)
        m.submodules.writer = writer = Writer(config)
        m.submodules.reader = reader = Reader(config)
        m.submodules.store = store = Store(config.store, len(self.free_granules) + 1)
        m.submodules.ram = ram = Ram(config)
        m.submodules.switches = power = Power(config.banks, config.wake_cycles)
        m.submodules.registers = registers = Registers(config)

        for initiator, target in (
            (control.job, store.job),
            (writer.o, store.i),
            (store.o, reader.i),
            (store.ram, ram.i),
            (wiring.flipped(self.wb), registers.bus),
        ):
            wiring.connect(m, initiator, target)
        take_pages(m, self.s_axis_write, writer.i, config.codec.page_words)
        take_mask(m, self.mask_enable, self.s_axis_mask, reader.live)

        commands, responses, words = self.s_axis_command, self.m_axis_response, self.m_axis_read
        m.d.comb += [
            control.command.valid.eq(commands.tvalid),
            control.command.p.page_number.eq(commands.tdata),
            control.command.p.op.eq(commands.tuser),
            commands.tready.eq(control.command.ready),
            responses.tvalid.eq(control.response.valid),
            responses.tdata.eq(control.response.p),
            control.response.ready.eq(responses.tready),
            words.tvalid.eq(reader.o.valid),
            words.tdata.eq(reader.o.p.word),
            words.tlast.eq(reader.o.p.last),
            words.tuser.eq(reader.o.p.error),
            reader.o.ready.eq(words.tready),
            control.may_start.eq(ram.is_cleared),
            control.has_page.eq(writer.is_whole),
            control.read_done.eq(reader.done),
            writer.drop.eq(control.drop_page),
            writer.wants_words.eq(store.wants_words),
            reader.blank.eq(control.blank),
            reader.error.eq(control.out_of_range | store.events.corrupt_blocks),
            store.pages.eq(control.table_pages),
            store.limit.eq(config.granules),
            store.room.eq(self.free_granules),
            store.banks_ready.eq(power.ready),
            power.switch.eq(store.switch_banks),
            ram.power.eq(power.enables),
            self.bank_power.eq(power.enables),
            registers.events.eq(control.events),
            registers.ready.eq(ram.is_cleared),
            registers.free_granules.eq(self.free_granules),
            registers.stored_pages.eq(control.stored_pages),
        ]

        free_granules = Signal.like(self.free_granules, name="unused_granules", init=config.granules)
        m.d.sync += free_granules.eq(config.granules - store.used)
        m.d.comb += self.free_granules.eq(free_granules)

        # The blocks lie from the first bank up.
        starts = range(0, config.store_bytes, config.bank_bytes)
        m.d.comb += power.needed.eq(Cat(store.extent > start // config.granule_bytes for start in starts))
        with m.If(store.switch_banks):
            rounded_bytes = store.extent * config.granule_bytes + (config.bank_bytes - 1)
            m.d.sync += registers.powered_banks.eq(rounded_bytes >> exact_log2(config.bank_bytes))
        return m
