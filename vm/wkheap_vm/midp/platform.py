"""The rules that a phone sets for a MIDlet, where they are not those of `java`."""

from collections import Counter
from collections.abc import Iterable

from wkheap_vm.midp.blame import Blame
from wkheap_vm.midp.events import Events
from wkheap_vm.midp.survival import Survival
from wkheap_vm.runtime.classes import JavaClass
from wkheap_vm.runtime.frames import Site
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.runtime.plugins import Platform
from wkheap_vm.runtime.threads import JavaThread

YIELDS_PER_MS = 4


class MidletPlatform(Platform):
    is_midlet = True

    def __init__(self, machine: Machine, midlet_class: JavaClass) -> None:
        self._machine = machine
        self._events = machine.part(Events)
        self._own_package = midlet_class.name.rpartition("/")[0]
        self._yields: Counter[JavaThread] = Counter()
        self._yields_ms = 0

    def owns(self, class_name: str) -> bool:
        # Each maker of phones had packages of its own, and a suite can bring no second jar.
        package, own = class_name.rpartition("/")[0], self._own_package
        return package not in ("", own) and not ("/" in own and package.startswith(f"{own}/"))

    def yield_ms(self) -> int:
        # MIDlets pace their frames by yielding in a loop. Run in full, that loop would be nearly all their
        # bytecodes, and would hide the memory's cost.
        thread = self._machine.scheduler.current
        if (now_ms := self._events.now_ms) != self._yields_ms:
            self._yields_ms = now_ms
            self._yields.clear()
        self._yields[thread] += 1
        return int(self._yields[thread] >= YIELDS_PER_MS)

    def check_exit(self) -> None:
        if not self._events.destroyed_by:
            self._machine.throw("SecurityException", "a MIDlet ends with notifyDestroyed")

    def on_throwable(self, error: int, stack: Iterable[Site]) -> None:
        if self._machine.gaps.names:
            self._machine.part(Blame).judge(error, stack)

    def survives(self, error: int) -> bool:
        return self._machine.part(Survival).survive(error)

    def on_uncaught(self, class_name: str) -> None:
        """It breaks the run, unless it is in a thread that has outlived the MIDlet."""
        if self._events.destroyed_by in (None, self._machine.scheduler.current):
            self._machine.report.failure = self._machine.report.failure or class_name
