"""The memory controller as an AXI4 slave."""

from amaranth import Module
from amaranth.lib import wiring
from amaranth.lib.wiring import In

from wkheap_hdl.axi.bursts import AxiToWishbone
from wkheap_hdl.axi.buses import LANE_BITS, axi, axi_lite
from wkheap_hdl.axi.lite import AxiLiteToWishbone
from wkheap_hdl.controller.core import MemoryController, ports
from wkheap_vm.controller.config import ControllerConfig


class AxiMemory(wiring.Component):
    """The memory on `s_axi` and its registers on `s_axil`. The other ports are the controller's own.

    `memory` may stand in for the `MemoryController` of that configuration.
    """

    def __init__(self, config: ControllerConfig, memory: wiring.Component | None = None) -> None:
        self._config = config
        self._memory = memory or MemoryController(config)
        self._outputs = {name: member for name, member in ports(config).members.items() if member.is_port}
        buses = {
            "s_axi": In(axi(config.address_bits + LANE_BITS)),
            "s_axil": In(axi_lite(config.register_address_bits + LANE_BITS)),
        }
        super().__init__(buses | self._outputs)

    def elaborate(self, platform: object) -> Module:
        m = Module()
        m.submodules.memory = memory = self._memory
        m.submodules.words = words = AxiToWishbone(self._config.address_bits)
        m.submodules.registers = registers = AxiLiteToWishbone(self._config.register_address_bits)
        for outside, bridge, inside in ((self.s_axi, words, memory.mem), (self.s_axil, registers, memory.wb)):
            wiring.connect(m, wiring.flipped(outside), bridge.axi)
            wiring.connect(m, bridge.wb, inside)
        m.d.comb += [getattr(self, name).eq(getattr(memory, name)) for name in self._outputs]
        return m
