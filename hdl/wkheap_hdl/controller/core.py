"""The memory controller's ports, and the wires between its parts."""

from amaranth import Cat, EnableInserter, Module, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out
from amaranth.utils import exact_log2

from wkheap_hdl.controller.cache import Tags
from wkheap_hdl.controller.control import Control
from wkheap_hdl.controller.port import Port
from wkheap_hdl.controller.ram import Ram
from wkheap_hdl.controller.registers import Registers
from wkheap_hdl.controller.room import Room
from wkheap_hdl.controller.table import Table
from wkheap_hdl.controller.transfer import Transfer
from wkheap_hdl.lib.buses import burst_wishbone, wishbone
from wkheap_hdl.store.core import Store
from wkheap_hdl.store.power import Power
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.errors import InputError
from wkheap_vm.layout import WORD_BYTES


def ports(config: ControllerConfig) -> wiring.Signature:
    return wiring.Signature(
        {
            "mem": In(burst_wishbone(config.address_bits)),
            "wb": In(wishbone(config.register_address_bits)),
            "irq": Out(1),
            "bank_power": Out(config.banks),
            "engine_power": Out(2),
            "busy": Out(1),
        }
    )


def summary(config: ControllerConfig) -> str:
    return (
        f"Memory: {config.codec.name}, {config.pages} pages of {config.page_bytes} bytes in "
        f"{config.budget_bytes} bytes, frames {config.frames}, banks {config.banks}, "
        f"wake-up {config.wake_cycles} cycles"
    )


class MemoryController(wiring.Component):
    """RAM on `mem` that is larger than its SRAM. It needs no set-up, and unwritten words read as 0.

    A hit is acknowledged in the next cycle. A write for which there is no room gets `err`, as does an address
    beyond the memory. `irq` is high while room is low. `engine_power` is the compressor's, then the
    decompressor's. While `busy` is low and both buses are idle, no clock edge changes anything.
    """

    def __init__(self, config: ControllerConfig) -> None:
        if obstacle := config.obstacle_to_rtl:
            raise InputError(f"the memory's RTL needs {obstacle}")
        self._config = config
        super().__init__(ports(config))

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config = self._config
        m.submodules.port = port = Port(config)
        m.submodules.tags = tags = Tags(config)
        m.submodules.ram = ram = Ram(config)
        m.submodules.registers = registers = Registers(config)
        tick, settings = port.tick, registers.settings
        in_ticks = EnableInserter(tick)
        m.submodules.control = control = in_ticks(Control(config))
        m.submodules.table = table = in_ticks(Table(config))
        m.submodules.transfer = transfer = in_ticks(Transfer(config))
        m.submodules.room = room = in_ticks(Room(config))
        m.submodules.store = store = in_ticks(Store(config.store, len(room.room)))
        m.submodules.power = power = in_ticks(Power(config.banks, config.wake_cycles))

        for initiator, target in (
            (wiring.flipped(self.mem), port.bus),
            (wiring.flipped(self.wb), registers.bus),
            (port.ram, ram.hit),
            (port.request, control.request),
            (registers.access, control.access),
            (control.cache, tags.one),
            (control.table, table.i),
            (control.store, store.job),
            (store.ram, ram.store),
            (transfer.ram, ram.frames),
            (table.ram, ram.table),
            (transfer.o, store.i),
            (store.o, transfer.i),
        ):
            wiring.connect(m, initiator, target)

        m.d.sync += port.must_yield.eq(registers.access.is_pending & ~registers.access.answer)
        m.d.comb += [
            tags.tick.eq(tick),
            tags.page.eq(port.page),
            port.lends_tags.eq(control.in_command),
            port.lent_page.eq(control.cursor),
            tags.touches.eq(port.touches),
            tags.touched_frame.eq(port.touched_frame),
            tags.is_write.eq(self.mem.we),
            port.is_served.eq(tags.serves),
            port.frame.eq(tags.frame),
            control.is_readable.eq(tags.is_readable),
            control.is_writable.eq(tags.is_writable),
            control.found_frame.eq(tags.frame),
            control.settings.eq(settings),
            control.is_ample.eq(room.is_ample),
            control.is_cleared.eq(transfer.is_cleared),
            control.arrived_words.eq(transfer.words),
            control.has_swept.eq(transfer.has_swept),
            transfer.frame.eq(control.cache.frame),
            transfer.reads_mask.eq(control.reads_mask),
            transfer.begin.eq(control.store.start),
            transfer.clearing.eq(control.clearing),
            transfer.wants_words.eq(store.wants_words),
            table.entry_page.eq(store.ram.page),  # The control's page, except in a repack.
            ram.tick.eq(tick),
            ram.frame_word.eq(transfer.word),
            ram.clears_row.eq(control.clearing),
            ram.store_is_idle.eq(~control.waits_for_store),
            ram.top_rows.eq(settings.top_rows),
            ram.entry_word.eq(table.entry_word),
            ram.power.eq(power.enables),
            *(part.read_word.eq(ram.read_word) for part in (transfer, table, registers)),
            room.top_rows.eq(settings.top_rows),
            room.reserved_words.eq(settings.reserved_words),
            room.frames.eq(control.shown.frames),
            room.dirty_pages.eq(control.shown.dirty_pages),
            room.pages.eq(control.planned_pages),
            room.extent.eq(store.extent),
            room.used.eq(store.used),
            store.pages.eq(control.shown.table_pages),
            store.limit.eq(room.limit),
            store.room.eq(room.room >> exact_log2(config.granule_bytes // WORD_BYTES)),
            store.banks_ready.eq(power.ready),
            power.needed.eq(room.needed_banks),
            power.switch.eq(store.switch_banks),
            registers.tick.eq(tick),
            registers.state.eq(control.shown),
            registers.room.eq(room.room),
            registers.used.eq(store.used),
            registers.events.reads.eq(port.has_read),
            registers.events.writes.eq(port.has_written),
            *(
                registers.events[name].eq(events[name] & tick)
                for events in (control.events, store.events)
                for name, _ in events.shape()
            ),
            self.bank_power.eq(power.enables),
            self.engine_power.eq(store.engine_power),
        ]

        # During a job the room may count what is only planned.
        with m.If(control.is_idle):
            m.d.sync += self.irq.eq(room.room < settings.low_room_words)
            m.d.sync += port.has_banks.eq(1)  # After a reset, a probe would read a bank that is still off.
        # What a job or a transfer began takes two cycles more to reach the RAM and the counters.
        was_active = Signal(2)
        is_active = ~control.is_idle | control.has_work
        m.d.sync += was_active.eq(Cat(is_active | ~tick, was_active))
        m.d.comb += self.busy.eq(is_active | was_active.any())
        return m
