"""How the RAM is divided, what room that leaves, and which banks it needs."""

from amaranth import Cat, Module, Signal, Value
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out
from amaranth.utils import exact_log2

from wkheap_hdl.controller.layouts import frame_count, page_count
from wkheap_hdl.lib.logic import named, times
from wkheap_hdl.store.layouts import first_row
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.hardware.parameters import ROW_BYTES
from wkheap_vm.layout import WORD_BYTES


def room_words(config: ControllerConfig) -> range:
    """Software may reserve more than there is, and a table may be planned that is too large."""
    most_table_words = config.pages * config.record_words + config.frames * (2 * config.page_words + 1)
    return range(-config.most_bytes // WORD_BYTES - most_table_words, config.ram_bytes // WORD_BYTES + 1)


def _last_part(end: Value, part_bits: int) -> Value:
    """`end - 1 >> part_bits`, with a shorter carry."""
    return (end >> part_bits) - ~end[:part_bits].any()


class Room(wiring.Component):
    """The frames lie at the bottom, then the table for so many `pages`. The store grows down from the top.

    `needed_banks` follows the inputs in 1 cycle, `limit` in 2, `room` in 3, and `is_ample` in 4. A frame's
    tag is charged as a word. Room is ample if there would be enough to make every frame dirty, and two more.
    """

    def __init__(self, config: ControllerConfig) -> None:
        self._config = config
        granules = range(config.store.granules + 1)
        super().__init__(
            {
                "top_rows": In(range(config.ram_bytes // ROW_BYTES + 1)),
                "frames": In(frame_count(config)),
                "pages": In(page_count(config)),
                "dirty_pages": In(frame_count(config)),
                "reserved_words": In(range(config.most_bytes // WORD_BYTES + 1)),
                "extent": In(granules),
                "used": In(granules),
                "limit": Out(granules),
                "room": Out(room_words(config)),
                "is_ample": Out(1),
                "needed_banks": Out(config.banks),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config = self._config
        page_shift, granule_shift = (
            exact_log2(config.page_words),
            exact_log2(config.granule_bytes // WORD_BYTES),
        )
        bottom, owed, above, taken = (
            Signal.like(self.room, name=name) for name in ("bottom", "owed", "above", "taken")
        )
        new_bottom = named(
            m, "new_bottom", (self.frames << page_shift) + times(self.pages, config.record_words)
        )
        m.d.sync += [
            bottom.eq(new_bottom),
            owed.eq((self.dirty_pages << page_shift) + self.frames + self.reserved_words),
            above.eq((self.top_rows << 1) - bottom),
            taken.eq(owed + (self.used << granule_shift)),
            self.room.eq(above - taken),
            self.is_ample.eq(self.room >> page_shift >= self.frames + 2),
        ]
        m.d.comb += self.limit.eq(above[granule_shift:])

        bank_shift = exact_log2(config.bank_bytes // ROW_BYTES)
        last_low, first_high, last_high = (
            Signal(range(config.banks), name=name) for name in ("last_low", "first_high", "last_high")
        )
        has_blocks, fills_bank = Signal(name="has_blocks"), Signal(name="fills_bank")
        m.d.comb += last_low.eq((bottom >> bank_shift + 1) - fills_bank)
        m.d.sync += [
            fills_bank.eq(~new_bottom[: bank_shift + 1].any()),
            first_high.eq(self.top_rows - first_row(config.store, self.extent) >> bank_shift),
            last_high.eq(_last_part(self.top_rows, bank_shift)),
            has_blocks.eq(self.extent.any()),
        ]
        m.d.comb += self.needed_banks.eq(
            Cat(
                (last_low >= n) | has_blocks & (first_high <= n) & (last_high >= n)
                for n in range(config.banks)
            )
        )
        return m
