"""The page store's ports, and the wires between its parts."""

from amaranth import Module, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from wkheap_hdl.lib.adapters import take_mask, take_pages
from wkheap_hdl.lib.buses import axi_stream, wishbone
from wkheap_hdl.page_store.allocator import Allocator
from wkheap_hdl.page_store.banks import Banks
from wkheap_hdl.page_store.control import Control
from wkheap_hdl.page_store.directory import Directory
from wkheap_hdl.page_store.fetcher import Fetcher
from wkheap_hdl.page_store.layouts import has_block
from wkheap_hdl.page_store.reader import Reader
from wkheap_hdl.page_store.registers import ADDRESS_BITS, Registers
from wkheap_hdl.page_store.staging import Staging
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
    Up to two pages may be sent ahead of their commands, and are compressed while reads go on. On an ALB hit
    a read's first word comes 5 cycles, plus the decompressor's latency, after its command is taken.
    """

    def __init__(self, config: PageStoreConfig) -> None:
        self._config = config
        super().__init__(ports(config))

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config = self._config
        m.submodules.control = control = Control(config)
        m.submodules.directory = directory = Directory(config)
        m.submodules.staging = staging = Staging(config)
        m.submodules.allocator = allocator = Allocator(config)
        m.submodules.banks = banks = Banks(config)
        m.submodules.fetcher = fetcher = Fetcher(config)
        m.submodules.reader = reader = Reader(config)
        m.submodules.registers = registers = Registers(config)

        commands, responses = self.s_axis_command, self.m_axis_response
        wiring.connect(m, control.request, directory.i)
        wiring.connect(m, directory.o, control.answer)
        m.d.comb += [
            control.command.valid.eq(commands.tvalid),
            control.command.p.page_number.eq(commands.tdata),
            control.command.p.op.eq(commands.tuser),
            commands.tready.eq(control.command.ready),
            # The rest of a corrupt block may still be on its way into the decompressor.
            control.may_start.eq(directory.cleared & fetcher.idle),
            responses.tvalid.eq(control.response.valid),
            responses.tdata.eq(control.response.p),
            control.response.ready.eq(responses.tready),
        ]

        # Writes. A row waits one cycle for its beat, and one more to spare the path from RAM to RAM.
        take_pages(m, self.s_axis_write, staging.i, config.codec.page_words)
        wiring.connect(m, staging.staged, control.staged)
        wiring.connect(m, control.exchange, allocator.i)
        m.d.comb += [
            control.first_granule.eq(allocator.first_granule),
            control.free_granules.eq(allocator.free_granules),
            control.waking.eq(allocator.waking),
            allocator.settle.eq(control.settle),
            staging.step.eq(allocator.row.valid),
            self.bank_power.eq(allocator.bank_power),
            self.free_granules.eq(allocator.free_granules),
        ]
        row, row_valid = Signal.like(allocator.row.p), Signal(name="row_valid")
        m.d.sync += [row.eq(allocator.row.p), row_valid.eq(allocator.row.valid)]
        m.d.sync += [banks.write_row.eq(row), banks.write.eq(row_valid), banks.write_data.eq(staging.beat)]

        # Reads.
        words = self.m_axis_read
        take_mask(m, self.mask_enable, self.s_axis_mask, reader.live)
        wiring.connect(m, fetcher.o, reader.i)
        m.d.comb += [
            fetcher.start.eq(control.read_start & has_block(control.entry.form)),
            fetcher.entry.eq(control.entry),
            allocator.follow.eq(fetcher.follow),
            fetcher.link.eq(allocator.link),
            banks.read.eq(fetcher.read),
            banks.read_row.eq(fetcher.read_row),
            fetcher.read_data.eq(banks.read_data),
            reader.start.eq(control.read_start),
            reader.kind.eq(control.entry.form.kind),
            reader.refused.eq(control.out_of_range),
            control.read_done.eq(reader.done),
            control.read_corrupt.eq(reader.corrupt),
            words.tvalid.eq(reader.o.valid),
            words.tdata.eq(reader.o.p.word),
            words.tlast.eq(reader.o.p.last),
            words.tuser.eq(reader.o.p.error),
            reader.o.ready.eq(words.tready),
        ]

        wiring.connect(m, wiring.flipped(self.wb), registers.bus)
        m.d.comb += [
            registers.events.eq(control.events),
            registers.ready.eq(directory.cleared),
            registers.free_granules.eq(allocator.free_granules),
            registers.powered_banks.eq(allocator.occupied_banks),
            registers.stored_pages.eq(control.stored_pages),
        ]
        return m
