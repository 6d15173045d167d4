"""What is sent to a harness, and what comes back. harness.v.jinja reads the same layout."""

from enum import IntEnum
from struct import Struct
from typing import Final, NamedTuple, Protocol

from wkheap_vm.controller.codes import MASKS, Register
from wkheap_vm.controller.watching import MORE, REFUSED, REGISTER, WRITE

RECORD: Final = Struct(">BBIIIQ")
"""Kind, select, address, word, stall and idle, as a `BusWatcher` has them. A kind has these bits too:"""

CLOCKED: Final = 16
"""No cycle of the gap is skipped."""
RESET: Final = 32
"""The transfer is offered for `stall` cycles with no heed to an answer, and then for one of reset."""
EXPECT: Final = 64
"""No transfer, and no time: the quantity `select`, of part `address`, was `idle` in the latest cycle."""
END: Final = 128
"""No transfer. Those before it are finished."""

BATCH_FILE: Final = "batch"

PART_BANKS: Final = 64

PATIENCE_CYCLES: Final = 2000
"""An answer that is later than twice its stall and so many cycles is not coming."""


class Quantity(IntEnum):
    NOTHING = 0
    ANSWER = 1
    ERR = 2
    STALL = 3
    WORD = 4
    BANK_TICKS = 5
    BANK_POWER = 6
    IRQ = 7


class Tally(NamedTuple):
    """Counted on the RTL's ports."""

    transfers: int = 0
    cycles: int = 0
    """With those that were skipped."""
    clocks: int = 0
    """Those that were simulated, which are the waveform's."""
    busy_cycles: int = 0
    """Those with a transfer or with `busy`."""
    stall_cycles: int = 0
    bank_ticks: int = 0
    """This and the stalls are since the latest reset."""


class Difference(NamedTuple):
    """A harness stops at the first. The kind and the address are the latest transfer's."""

    quantity: int
    rtl: int
    model: int
    kind: int
    address: int

    def describe(self, tally: Tally) -> str:
        transfer = f"transfer {tally.transfers:,}, {self._transfer()}"
        moment = f"cycle {tally.cycles:,} (clock {tally.clocks:,} of a waveform)"
        if self.quantity == Quantity.ANSWER:
            return f"{transfer}, {moment}: no answer within {self.rtl} cycles, for a stall of {self.model}"
        name, form = _SHOWN[Quantity(self.quantity)]
        values = f"{self.rtl:{form}} on the RTL and {self.model:{form}} on the model"
        return f"{transfer}, {moment}: {name} is {values}"

    def _transfer(self) -> str:
        verb = "write" if self.kind & WRITE else "read"
        if not self.kind & REGISTER:
            manner = "refused " * bool(self.kind & REFUSED) + "burst " * bool(self.kind & MORE)
            return f"a {manner}{verb} of word {self.address:#x}"
        if self.address >= MASKS:
            return f"a {verb} of mask word {self.address - MASKS}"
        names = {register.value: register.name for register in Register}
        return f"a {verb} of register {names.get(self.address, self.address)}"


_SHOWN = {
    Quantity.ERR: ("mem_err", "d"),
    Quantity.STALL: ("the stall", "d"),
    Quantity.WORD: ("the word", "#010x"),
    Quantity.BANK_TICKS: ("the sum of the powered banks", "d"),
    Quantity.BANK_POWER: ("bank_power", "#x"),
    Quantity.IRQ: ("irq", "d"),
}


class Report(NamedTuple):
    tally: Tally
    difference: Difference | None


class Player(Protocol):
    """A harness round a core that has just been reset. A batch does not end with `EXPECT`."""

    def play(self, batch: bytes) -> None: ...

    def report(self) -> Report:
        """Wait for the oldest batch that has had no report. Its last transfer may be finished by the next."""
