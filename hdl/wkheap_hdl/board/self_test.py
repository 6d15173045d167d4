"""The board's top level: the exported page store, a player, and a verdict on LEDs and a UART."""

from amaranth import Array, Cat, ClockSignal, Const, Instance, Module, Mux, ResetInserter, Signal
from amaranth.lib import wiring
from amaranth.lib.wiring import Out

from wkheap_hdl.board.player import Player
from wkheap_hdl.board.script import Script
from wkheap_hdl.board.uart import UartTransmitter
from wkheap_hdl.lib.labels import labelled_fsm
from wkheap_vm.page_store.config import PageStoreConfig

_STEP_DIGITS = 5


def report(failed: bool, step: int) -> str:
    """The line on the UART. `step` is the one that failed, or else the last."""
    return f"wkheap page store: {'FAIL' if failed else 'PASS'} at step 0x{step:0{_STEP_DIGITS}X}\r\n"


class SelfTest(wiring.Component):
    """Reset the store, play the script, report, pause, and start again. After a failure it only reports.

    The store is the Verilog module `store_module`. `heartbeat` changes with each report.
    """

    failed: Out(1)
    heartbeat: Out(1)
    passed: Out(1)
    tx: Out(1)

    def __init__(
        self, config: PageStoreConfig, script: Script, store_module: str, bit_cycles: int, pause_cycles: int
    ) -> None:
        self._config, self._script, self._store_module = config, script, store_module
        self._bit_cycles, self._pause_cycles = bit_cycles, pause_cycles
        super().__init__()

    def elaborate(self, platform: object) -> Module:
        m = Module()
        resetting = Signal()
        player = Player(self._config, self._script)
        m.submodules.player = ResetInserter(resetting)(player)
        m.submodules.uart = uart = UartTransmitter(self._bit_cycles)
        m.submodules.store = Instance(
            self._store_module,
            ("i", "aclk", ClockSignal()),
            ("i", "aresetn", ~resetting),
            *(
                ("i" if member.flow == Out else "o", "_".join(path), signal)
                for path, member, signal in player.store.signature.flatten(player.store)
            ),
        )

        letters = [
            Mux(player.failed, bad, good)
            for good, bad in zip(report(False, 0).encode(), report(True, 0).encode(), strict=True)
        ]
        digits = Array(Const(digit, 8) for digit in b"0123456789ABCDEF")
        step = Signal(4 * _STEP_DIGITS)
        letters[-2 - _STEP_DIGITS : -2] = [
            digits[step.word_select(n, 4)] for n in reversed(range(_STEP_DIGITS))
        ]
        place = Signal(range(len(letters)))
        m.d.comb += [step.eq(player.step), uart.i.p.eq(Array(letters)[place]), self.tx.eq(uart.tx)]

        paused = Signal(range(self._pause_cycles + 1))
        with labelled_fsm(m, "RESET", "PLAY", "REPORT", "PAUSE"):
            with m.State("RESET"):
                m.d.comb += resetting.eq(1)
                m.next = "PLAY"
            with m.State("PLAY"), m.If(player.done):
                m.d.sync += Cat(self.failed, self.passed).eq(Cat(player.failed, ~player.failed))
                m.d.sync += [self.heartbeat.eq(~self.heartbeat), place.eq(0)]
                m.next = "REPORT"
            with m.State("REPORT"):
                m.d.comb += uart.i.valid.eq(1)
                with m.If(uart.i.ready):
                    m.d.sync += [place.eq(place + 1), paused.eq(0)]
                    with m.If(place == len(letters) - 1):
                        m.next = "PAUSE"
            with m.State("PAUSE"):
                m.d.sync += paused.eq(paused + 1)
                with m.If(paused == self._pause_cycles):
                    with m.If(self.failed):
                        m.next = "PLAY"
                    with m.Else():
                        m.next = "RESET"
        return m
