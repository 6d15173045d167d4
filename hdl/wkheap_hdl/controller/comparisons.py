"""What the control asks of its counts, answered ahead of time."""

from amaranth import Module
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out

from wkheap_hdl.controller.layouts import page_count
from wkheap_hdl.controller.registers import settings_layout, state_layout
from wkheap_vm.controller.config import ControllerConfig


class Comparisons(wiring.Component):
    """Each output follows the inputs in 1 cycle, so that no comparator lies on the way to the next state.

    So a state may not read one whose inputs the state just before it changed.
    """

    def __init__(self, config: ControllerConfig) -> None:
        self._config = config
        super().__init__(
            {
                "state": In(state_layout(config)),
                "settings": In(settings_layout(config)),
                "first": In(page_count(config)),
                "first_is_in_table": Out(1),
                "has_table": Out(1),
                "has_dirty_pages": Out(1),
                "has_operand": Out(1),
                "operand_is_length": Out(1),
                "is_below_most": Out(1),
                "is_above_most": Out(1),
                "is_above_least": Out(1),
            }
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        state, settings = self.state, self.settings
        m.d.sync += [
            self.first_is_in_table.eq(self.first < state.table_pages),
            self.has_table.eq(state.table_pages.any()),
            self.has_dirty_pages.eq(state.dirty_pages.any()),
            self.has_operand.eq(state.operand.any()),
            self.operand_is_length.eq(state.operand.any() & (state.operand <= self._config.page_bytes)),
            self.is_below_most.eq(state.frames < settings.most_frames),
            self.is_above_most.eq(state.frames > settings.most_frames),
            self.is_above_least.eq(state.frames > settings.least_frames),
        ]
        return m
