"""Write a trace while the traffic happens."""

import gzip
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from wkheap_sim.port_traces.format import MAGIC, OWN, VERSION, is_gzipped
from wkheap_sim.support.files import StrPath, check_writable, streaming
from wkheap_vm import Config
from wkheap_vm.controller.codes import Register
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.controller.port import ALL_BYTES
from wkheap_vm.controller.sizing import own_sizes
from wkheap_vm.controller.watching import MORE, REFUSED, REGISTER, WRITE
from wkheap_vm.layout import WORD_BYTES

_WORD_MASK = 0xFFFF_FFFF
_BATCH_LINES = 4096
_GZIP_LEVEL = 3
"""The default is much slower, and saves little more."""

_NAMES = {register.value: register.name for register in Register}
_OPERATIONS = {
    **{0: "R", MORE: "R+", REFUSED: "R!", MORE | REFUSED: "R!"},
    **{WRITE: "W", WRITE | MORE: "W+", WRITE | REFUSED: "W!", WRITE | MORE | REFUSED: "W!"},
}


class TraceWriter:
    """Takes the model's transfers as a `BusWatcher`, or those of a simulated bus through `access`."""

    def __init__(self, write: Callable[[bytes], object], config: Config, base: int) -> None:
        self._write = write
        self._base = base
        self._own = {} if config.memory == "flat" else own_sizes(ControllerConfig.of(config))
        self._lines = [f"{MAGIC} {VERSION}\n", f"base {base:#x}\n", f"page_bytes {config.page_bytes}\n"]
        self._time = 0
        """At which the latest transfer ended, had there been no stalls."""
        self._bus_cycle = 0
        """The same with the stalls. Only `access` keeps it."""
        self._is_in_burst = False

    def transfer(self, kind: int, address: int, word: int, select: int, idle: int, stall: int) -> None:
        time, word = self._time + idle, word & _WORD_MASK
        if kind & REGISTER:
            value = self._setting(address, word) if kind & WRITE else f"{word:x}"
            line = f"{time} {'SET' if kind & WRITE else 'GET'} {_NAMES.get(address, address)} {value}\n"
            self._time, self._is_in_burst = time, False
        else:
            line = f"{time} {_OPERATIONS[kind]} {self._base + address * WORD_BYTES:x} {WORD_BYTES} {word:x}"
            line += f" {select:x}\n" if kind & WRITE and select != ALL_BYTES else "\n"
            self._time = time + (1 if self._is_in_burst and not idle else 2)
            self._is_in_burst = kind & (MORE | REFUSED) == MORE
        self._lines.append(line)
        if len(self._lines) >= _BATCH_LINES:
            self._flush()

    def access(
        self,
        cycle: int,
        cycles: int,
        is_register: bool,
        is_write: bool,
        word_address: int,
        byte_enables: int,
        value: int,
        goes_on: bool,
        was_refused: bool,
    ) -> None:
        """A Wishbone transfer that was first asked for in `cycle`, and took `cycles` with its answer."""
        kind = WRITE * is_write | (REGISTER if is_register else MORE * goes_on | REFUSED * was_refused)
        self.transfer(kind, word_address, value, byte_enables, max(cycle - self._bus_cycle, 0), 0)
        self._bus_cycle = cycle + cycles

    def end_at(self, cycle: int) -> None:
        """Say how long the run was, on the clock of `access`."""
        self.rest(max(cycle - self._bus_cycle, 0))
        self._bus_cycle = max(cycle, self._bus_cycle)

    def rest(self, cycles: int) -> None:
        """The ports stay idle after the last transfer."""
        self._time += cycles

    def finish(self) -> None:
        self._lines.append(f"end {self._time}\n")
        self._flush()

    def _setting(self, register: int, word: int) -> str:
        """Sizes are written so that they follow the memory on which the trace is played."""
        own = self._own.get(register)
        if word == own:
            return OWN
        if register == Register.BUDGET_BYTES:
            return f"{OWN}-{own - word:x}" if own is not None and word < own else OWN
        if register == Register.LEAST_FRAMES and word == self._own.get(Register.MOST_FRAMES):
            word = _WORD_MASK
        return f"{word:x}"

    def _flush(self) -> None:
        self._write("".join(self._lines).encode("ascii"))
        self._lines.clear()


@contextmanager
def writing_trace(path: StrPath, config: Config, *, base: int = 0) -> Iterator[TraceWriter]:
    """The file gets its name only if the block ends well. `base` is the byte address of the heap's word 0."""
    path = Path(path)
    check_writable(path)
    with streaming(path) as write:

        def write_member(data: bytes) -> None:
            write(gzip.compress(data, _GZIP_LEVEL, mtime=0))

        writer = TraceWriter(write_member if is_gzipped(path) else write, config, base)
        yield writer
        writer.finish()
