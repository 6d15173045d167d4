"""The register port: the settings, and what each address reads as."""

from amaranth import Cat, Const, Module, Mux, Signal, Value
from amaranth.lib import data, wiring
from amaranth.lib.wiring import In, Out
from amaranth.utils import exact_log2

from wkheap_hdl.controller.counters import EVENT_FLAGS, Counters
from wkheap_hdl.controller.layouts import frame_count, page_count
from wkheap_hdl.controller.room import room_words
from wkheap_hdl.lib.buses import WISHBONE_BITS, wishbone
from wkheap_hdl.lib.logic import decremented, named, one_of, saturated
from wkheap_vm.controller.codes import (
    APPLY_MASKS,
    CLEAR_COUNTERS,
    COMMAND_SHIFT,
    MASKS,
    VERSION,
    Register,
    Status,
)
from wkheap_vm.controller.config import MIN_FRAMES, ControllerConfig
from wkheap_vm.hardware.parameters import ROW_BYTES
from wkheap_vm.layout import WORD_BYTES

_WORD_SHIFT, _ROW_SHIFT = exact_log2(WORD_BYTES), exact_log2(ROW_BYTES)


def access_port(config: ControllerConfig) -> wiring.Signature:
    """A register's access, taken apart. `take` begins it, `apply` changes a setting, and `answer` ends it."""
    flags = "is_pending", "is_write", "is_mask", "is_command", "is_operand", "is_budget", "is_most_frames"
    return wiring.Signature(
        {name: Out(1) for name in (*flags, "is_in_range", "is_still_asked")}
        | {
            "mask_page": Out(config.register_address_bits),
            "mask_word": Out(range(config.mask_words)),
            "word": Out(WISHBONE_BITS),
            "take": In(1),
            "apply": In(1),
            "answer": In(1),
            "answers_mask": In(1),
        }
    )


def settings_layout(config: ControllerConfig) -> data.StructLayout:
    words = range(config.most_bytes // WORD_BYTES + 1)
    return data.StructLayout(
        {
            "applies_masks": 1,
            "top_rows": range(config.ram_bytes // ROW_BYTES + 1),
            "most_frames": frame_count(config),
            "least_frames": frame_count(config),
            "waiting_frames": range(config.waiting_frames + 1),
            "reserved_words": words,
            "low_room_words": words,
        }
    )


def state_layout(config: ControllerConfig) -> data.StructLayout:
    """What the control shows in the registers."""
    return data.StructLayout(
        {
            "frames": frame_count(config),
            "dirty_pages": frame_count(config),
            "table_pages": page_count(config),
            "operand": range(config.most_operand + 1),
            "status": Status,
        }
    )


class Registers(wiring.Component):
    """Whole words only: `sel` is not looked at. A setting out of range takes the nearest value within.

    The control's side of `access` counts only in a `tick`. If the master gives up, the access is finished
    but not acknowledged.
    """

    def __init__(self, config: ControllerConfig) -> None:
        self._config = config
        at_reset = {
            "top_rows": config.ram_bytes // ROW_BYTES,
            "most_frames": config.frames,
            "least_frames": config.least_frames,
            "waiting_frames": config.waiting_frames,
            "low_room_words": config.low_room_bytes // WORD_BYTES,
        }
        super().__init__(
            {
                "bus": In(wishbone(config.register_address_bits)),
                "tick": In(1),
                "access": Out(access_port(config)),
                "settings": Out(settings_layout(config), init=at_reset),
                "state": In(state_layout(config)),
                "room": In(room_words(config)),
                "used": In(range(config.store.granules + 1)),
                "read_word": In(WISHBONE_BITS),
                "events": In(EVENT_FLAGS),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        config, bus, access, settings = self._config, self.bus, self.access, self.settings
        asked, answered, is_owed = bus.cyc & bus.stb, Signal(name="answered"), Signal(name="is_owed")
        number, word, side_rows = bus.adr[: exact_log2(MASKS)], bus.dat_w, config.side_bytes // ROW_BYTES
        above = bus.adr[len(number) :]
        mask_number, part_bits = Cat(number, decremented(above)), exact_log2(config.mask_words)
        budget_rows = named(
            m, "budget_rows", saturated(word[_ROW_SHIFT:], config.budget_bytes.bit_length() - 2)
        )
        budget_fits = (budget_rows >= config.least_budget_bytes // ROW_BYTES) & (
            budget_rows <= config.budget_bytes // ROW_BYTES
        )
        m.d.comb += [
            bus.ack.eq(answered & asked),
            access.is_pending.eq(asked & ~answered),
            access.is_still_asked.eq(asked & is_owed),
            access.is_write.eq(bus.we),
            access.is_mask.eq(above.any()),
            access.mask_page.eq(mask_number[part_bits:]),
            access.mask_word.eq(mask_number[:part_bits]),
            access.word.eq(word),
        ]
        # The master holds its request, so these are ready for the cycle after `take`.
        m.d.sync += [
            access.is_command.eq(number == Register.COMMAND),
            access.is_operand.eq(number == Register.OPERAND),
            access.is_budget.eq(number == Register.BUDGET_BYTES),
            access.is_most_frames.eq(number == Register.MOST_FRAMES),
            access.is_in_range.eq(
                Mux(number == Register.COMMAND, word[:COMMAND_SHIFT] < config.pages, budget_fits)
            ),
            is_owed.eq(asked & (is_owed & ~answered | access.take & self.tick)),
            answered.eq(access.answer & self.tick & access.is_still_asked),
        ]

        small = named(m, "few", saturated(word, config.frames.bit_length()))
        frames = Mux(small < MIN_FRAMES, MIN_FRAMES, Mux(small > config.frames, config.frames, small))
        words = saturated(word[_WORD_SHIFT:], len(settings.reserved_words))
        clearing = Signal()
        m.d.sync += clearing.eq(0)
        with m.If(access.apply & self.tick), m.Switch(number):
            with m.Case(Register.CONTROL):
                m.d.sync += settings.applies_masks.eq(word[exact_log2(APPLY_MASKS)])
                m.d.sync += clearing.eq(word[exact_log2(CLEAR_COUNTERS)])
            with m.Case(Register.BUDGET_BYTES):
                m.d.sync += settings.top_rows.eq(budget_rows - side_rows)
            with m.Case(Register.MOST_FRAMES):
                m.d.sync += settings.most_frames.eq(frames)
            with m.Case(Register.LEAST_FRAMES):
                m.d.sync += settings.least_frames.eq(frames)
            with m.Case(Register.WAITING_FRAMES):
                m.d.sync += settings.waiting_frames.eq(
                    Mux(small > config.waiting_frames, config.waiting_frames, small)
                )
            with m.Case(Register.RESERVED_BYTES):
                m.d.sync += settings.reserved_words.eq(words)
            with m.Case(Register.LOW_ROOM_BYTES):
                m.d.sync += settings.low_room_words.eq(words)

        m.submodules.counters = counters = Counters()
        m.d.comb += [counters.events.eq(self.events), counters.clear.eq(clearing), counters.number.eq(number)]
        shown = one_of((number == register, value) for register, value in self._values().items())
        m.d.sync += bus.dat_r.eq(
            Mux(access.answers_mask, self.read_word, 0) | Mux(access.is_mask, 0, shown | counters.value)
        )
        return m

    def _values(self) -> dict[Register, Value]:
        config, settings, state = self._config, self.settings, self.state
        return {
            Register.VERSION: Const(VERSION),
            Register.CONTROL: Cat(1, 0, settings.applies_masks),
            Register.PAGE_BYTES: Const(config.page_bytes),
            Register.PAGES: Const(config.pages),
            Register.BUDGET_BYTES: settings.top_rows + config.side_bytes // ROW_BYTES << _ROW_SHIFT,
            Register.MOST_FRAMES: settings.most_frames,
            Register.LEAST_FRAMES: settings.least_frames,
            Register.WAITING_FRAMES: settings.waiting_frames,
            Register.RESERVED_BYTES: settings.reserved_words << _WORD_SHIFT,
            Register.LOW_ROOM_BYTES: settings.low_room_words << _WORD_SHIFT,
            Register.ROOM_BYTES: Cat(self.room << _WORD_SHIFT, self.room[-1].replicate(WISHBONE_BITS)),
            Register.FRAMES: state.frames,
            Register.DIRTY_PAGES: state.dirty_pages,
            Register.TABLE_PAGES: state.table_pages,
            Register.STORED_BYTES: self.used << exact_log2(config.granule_bytes),
            Register.OPERAND: state.operand,
            Register.COMMAND: state.status,
        }
