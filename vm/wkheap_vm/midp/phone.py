"""What a run keeps outside the heap on behalf of the MIDP library."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar

from wkheap_vm.runtime.console import STDERR
from wkheap_vm.support.printing import printable

if TYPE_CHECKING:
    from wkheap_vm.midp.pixels import Pixels
    from wkheap_vm.program import Program
    from wkheap_vm.runtime.machine import Machine
    from wkheap_vm.runtime.threads import JavaThread

_Part = TypeVar("_Part")

YIELDS_PER_MS = 4


class Phone:
    def __init__(self, machine: Machine, program: Program) -> None:
        self.program = program
        self.properties = program.properties
        self.scenario = program.scenario
        self.failure: str | None = None
        """What has broken a MIDlet's run."""

        self.was_stopped = False
        """Whether the time or the scenario ran out before the program ended."""

        self.destroyed_by: JavaThread | None = None
        """The thread that called `notifyDestroyed`."""

        self.notes: list[str] = []
        """For `Outcome.notes`."""

        self._machine = machine
        self._parts: dict[Callable[[Machine], Any], Any] = {}
        self._seen = hashlib.sha256()
        self._has_shown = False
        self._yields: Counter[JavaThread] = Counter()
        self._yields_ms = 0

    def part(self, make: Callable[[Machine], _Part]) -> _Part:
        """The run's one `make(machine)`, made on first use, so that a program pays only for what it uses."""
        if make not in self._parts:
            self._parts[make] = make(self._machine)
        part: _Part = self._parts[make]
        return part

    @cached_property
    def pixels(self) -> Pixels:
        from wkheap_vm.midp.pixels import Pixels  # Loads Pillow.

        return self.part(Pixels)

    def yield_ms(self) -> int:
        """How long a thread that yields must sleep.

        MIDlets pace their frames by yielding in a loop. Run in full, that loop would be nearly all their
        bytecodes, and would hide the memory's cost.
        """
        if self.program.midlet is None:
            return 0
        clock, thread = self._machine.clock, self._machine.scheduler.current
        if (now_ms := clock.now_cycles // clock.cycles_per_ms) != self._yields_ms:
            self._yields_ms = now_ms
            self._yields.clear()
        self._yields[thread] += 1
        return int(self._yields[thread] >= YIELDS_PER_MS)

    def tell(self, line: str) -> None:
        self._machine.console.write_text(STDERR, f"wkheap: {printable(line)}\n")

    def warn(self, line: str) -> None:
        """Tell the user now, and again beside the figures, since a measurement hides standard error."""
        self.tell(line)
        self.notes.append(f"{line[0].upper()}{line[1:]}.")

    def note_gap(self, name: str | None) -> None:
        """Takes what a function of `probes` returns."""
        if name:
            self._machine.gaps.note(name)

    def note_uncaught(self, class_name: str) -> None:
        """It breaks a MIDlet's run, unless it is in a thread that has outlived the MIDlet."""
        if self.program.midlet is not None and self.destroyed_by in (None, self._machine.scheduler.current):
            self.failure = self.failure or class_name

    def observe(self, kind: str, data: bytes) -> None:
        """Note something that the outside world sees or hears. It counts as the program's output."""
        self._seen.update(f"{kind} {len(data)}\n".encode())
        self._seen.update(data)
        self._has_shown = True

    @property
    def observed(self) -> bytes:
        """A digest of all that `observe` was given, or nothing if it was never called."""
        return self._seen.digest() if self._has_shown else b""
