"""Show where every thread stands, when a run cannot go on or may not. Looking changes no figure."""

import struct
from itertools import islice

from wkheap_vm import layout
from wkheap_vm.runtime.console import STDERR
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.runtime.threads import JavaThread
from wkheap_vm.support.printing import printable

_SHOWN_FRAMES = 16
_SHOWN_THREADS = 100
_SHOWN_NAME_CHARS = 100


def dump_threads(machine: Machine, heading: str) -> None:
    dump = _Dump(machine)
    # The phone's own threads, such as the user, run no Java.
    threads = [each for each in machine.scheduler.threads if each.reference or dump.stack(each)]
    threads += machine.timers.idle
    lines = [heading]
    for thread in threads[:_SHOWN_THREADS]:
        lines.append(printable(f"Thread {dump.name(thread)} {dump.state(thread)}"))
        lines += [f"\t{printable(line)}" for line in dump.stack(thread)]
    if len(threads) > _SHOWN_THREADS:
        lines.append(f"... and {len(threads) - _SHOWN_THREADS:,} more threads")
    machine.console.write_text(STDERR, "".join(line + "\n" for line in lines))


class _Dump:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._peek = machine.memory.peeker()

    def stack(self, thread: JavaThread) -> list[str]:
        sites = islice(self._machine.stacks.visible_sites(thread.top_frame), _SHOWN_FRAMES + 1)
        return [f"at {site}" if depth < _SHOWN_FRAMES else "..." for depth, site in enumerate(sites)]

    def name(self, thread: JavaThread) -> str:
        string = thread.reference and self._field(thread.reference, "Thread", "name", "Ljava/lang/String;")
        if not string:
            return '"main"'
        chars = self._field(string, "String", "value", "[C")
        count = min(self._word(chars, layout.LENGTH_OFFSET), _SHOWN_NAME_CHARS)
        words = self._peek(layout.word_index(chars) + layout.ARRAY_HEADER_WORDS, (count + 1) // 2)
        name = struct.pack(f"<{len(words)}i", *words)[: 2 * count].decode("utf-16-le", "replace")
        return f'"{name}"'

    def state(self, thread: JavaThread) -> str:
        for monitor in self._machine.monitors.by_reference.values():
            if thread.parked_for and thread in (*monitor.waiting, *monitor.entering):
                locked = self._machine.loader.class_at(self._word(monitor.reference, layout.CLASS_OFFSET))
                if thread in monitor.waiting:
                    return f"waits to be notified, on a {locked}"
                holder = f", which {self.name(monitor.owner)} holds" if monitor.owner else ""
                return f"waits for the monitor of a {locked}{holder}"
        return thread.parked_for or "runs"

    def _word(self, reference: int, offset: int) -> int:
        return self._peek(layout.word_index(reference) + offset, 1)[0]

    def _field(self, reference: int, owner: str, name: str, descriptor: str) -> int:
        return self._word(reference, self._machine.offset_of(owner, name, descriptor))
