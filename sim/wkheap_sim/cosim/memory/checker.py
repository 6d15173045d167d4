"""Hold the RTL to the model, transfer by transfer."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from wkheap_sim.cosim.memory.records import (
    CLOCKED,
    END,
    EXPECT,
    PART_BANKS,
    RECORD,
    RESET,
    Player,
    Quantity,
    Tally,
)
from wkheap_sim.support.notices import log
from wkheap_vm import Config
from wkheap_vm.controller.codes import MASKS, Register
from wkheap_vm.controller.model import Controller
from wkheap_vm.controller.port import ALL_BYTES
from wkheap_vm.controller.watching import REGISTER
from wkheap_vm.errors import Message, SimulationError
from wkheap_vm.memory.compressed import CompressedMemory
from wkheap_vm.memory.interface import Memory

BATCH_RECORDS = {"verilator": 4096, "icarus": 256, "amaranth": 64}
"""A fraction of a second's work."""

_BATCHES_AHEAD = 3
"""So far the model runs ahead of the RTL."""

_pack = RECORD.pack


class Checker:
    """A `BusWatcher` that raises `SimulationError` soon after the RTL has answered otherwise."""

    def __init__(self, player: Player, batch_records: int) -> None:
        self.tally = Tally()
        """As of the latest report."""
        self._player = player
        self._batch_records = batch_records
        self._records: list[bytes] = []
        self._unreported = 0
        self._marks = 0
        self._has_ended = False
        self._controller: Controller | None = None

    def follow(self, controller: Controller, *, skips: bool = True) -> None:
        """Check its power too. Unless it `skips`, the RTL is clocked in quiet cycles as well."""
        self._controller = controller
        self._marks = 0 if skips else CLOCKED

    def follow_memory(self, memory: Memory) -> None:
        assert isinstance(memory, CompressedMemory)
        self.follow(memory.controller)

    def transfer(self, kind: int, address: int, word: int, select: int, idle: int, stall: int) -> None:
        records = self._records
        records.append(_pack(kind | self._marks, select, address, word & 0xFFFF_FFFF, stall, idle))
        if len(records) >= self._batch_records:
            self._send()
        if stall and not (kind & REGISTER and address >= MASKS):
            self._expect_power()

    def reset(self, idle: int, kind: int, address: int, offered_cycles: int) -> None:
        """Reset the RTL, after a gap and so many cycles of a transfer. Then `follow` a new model."""
        self._records.append(_pack(kind | RESET, ALL_BYTES, address, 0, offered_cycles, idle))
        self._controller = None

    def check_state(self) -> None:
        """Read the settings, the state and the counters. That takes time, so take a run's figures first."""
        controller = self._controller
        assert controller is not None
        for register in Register:
            if register != Register.PAGES:  # The build may be larger than the model.
                controller.read_register(register)
        self._expect(Quantity.IRQ, controller.irq())

    def finish(self) -> None:
        """Wait until all has been checked. No transfer may follow."""
        if not self._has_ended:
            self._has_ended = True
            self._records.append(_pack(END, 0, 0, 0, 0, 0))
            self._send()
        while self._unreported:
            self._take_report()

    def _expect_power(self) -> None:
        controller = self._controller
        # After an early restart the model has run the job to its end, and so is ahead of the bus.
        if controller is not None and controller.tick > controller.pager.store.tick:
            power = controller.pager.power
            enables = power.enables()
            for part in range(-(-controller.config.banks // PART_BANKS)):
                self._expect(Quantity.BANK_POWER, enables >> PART_BANKS * part & (1 << PART_BANKS) - 1, part)
            self._expect(Quantity.BANK_TICKS, power.bank_ticks(controller.tick))

    def _expect(self, quantity: Quantity, value: int, part: int = 0) -> None:
        self._records.append(_pack(EXPECT, quantity, part, 0, 0, value))

    def _send(self) -> None:
        self._player.play(b"".join(self._records))
        self._records.clear()
        self._unreported += 1
        if self._unreported > _BATCHES_AHEAD:
            self._take_report()

    def _take_report(self) -> None:
        self.tally, difference = self._player.report()
        self._unreported -= 1
        if difference is not None:
            raise SimulationError(f"the RTL differs from its model at {difference.describe(self.tally)}")


@contextmanager
def open_checker(
    build: Config, simulator: str, waves: Path | None = None, wave_cycles: int = 0
) -> Iterator[Checker]:
    """Start a simulator with the core that `wkheap verilog` exports for `build`. All is checked by the end.

    Unless `wave_cycles` is 0, the waveform ends after so many clocks.
    """
    with _open_player(build, simulator, waves, wave_cycles) as player:
        checker = Checker(player, BATCH_RECORDS[simulator])
        yield checker
        checker.finish()
    if waves is not None and 0 < wave_cycles < checker.tally.clocks:
        ended = f"{waves} has the first {wave_cycles:,} of the core's {checker.tally.clocks:,} cycles."
        log.info(Message("{} `wave_cycles=0` records them all.", ended))


def _open_player(
    build: Config, simulator: str, waves: Path | None, wave_cycles: int
) -> AbstractContextManager[Player]:
    if simulator == "amaranth":
        from wkheap_sim.cosim.memory.embedded import open_embedded  # Amaranth's simulator is slow to import.

        return open_embedded(build, waves, wave_cycles)
    from wkheap_sim.cosim.memory.simulated import open_simulated

    return open_simulated(build, simulator, waves, wave_cycles)
