"""The banks' power enables."""

from amaranth import Module, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import In, Out


class Power(wiring.Component):
    """After `switch`, exactly the banks that were `needed` are on. If one was off, `ready` waits for it."""

    def __init__(self, banks: int, wake_cycles: int) -> None:
        self._wake_cycles = wake_cycles
        super().__init__(
            {"needed": In(banks), "switch": In(1), "enables": Out(banks), "ready": Out(1), "waking": Out(1)}
        )

    def elaborate(self, platform: object) -> Module:
        m = Module()
        cycles_left = Signal(range(self._wake_cycles + 2))
        must_wait = Signal()
        m.d.comb += self.waking.eq(self.switch & (self.needed & ~self.enables).any())
        m.d.comb += self.ready.eq(~must_wait | (cycles_left == 0))
        with m.If(self.switch):
            m.d.sync += [
                self.enables.eq(self.needed),
                must_wait.eq(self.waking),
                cycles_left.eq(self._wake_cycles),
            ]
        with m.Elif(~self.ready):
            m.d.sync += cycles_left.eq(cycles_left - 1)
        return m
