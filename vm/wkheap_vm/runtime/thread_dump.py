"""Show where every thread stands, when a run cannot go on or may not. Looking changes no figure."""

import struct
from itertools import islice

from wkheap_vm.layout import word_index
from wkheap_vm.runtime.classes import JavaClass
from wkheap_vm.runtime.console import STDERR
from wkheap_vm.runtime.machine import Machine
from wkheap_vm.runtime.threads import PARKED, JavaThread
from wkheap_vm.support.printing import printable

_SHOWN_FRAMES = 16
_SHOWN_THREADS = 100
_SHOWN_NAME_CHARS = 100
_IDLE_WORKER = "java/util/concurrent/ThreadPoolExecutor", "getTask"
_HANDLER = "handler", "Ljava/lang/Thread$UncaughtExceptionHandler;"
_OWNER = "exclusiveOwnerThread", "Ljava/lang/Thread;"


def dump_threads(machine: Machine, heading: str) -> None:
    dump = _Dump(machine)
    # The phone's own threads, such as the user, run no Java.
    threads = [each for each in machine.scheduler.threads if each.reference or dump.stack(each)]
    threads += machine.timers.idle
    lines = [heading]
    for thread in threads[:_SHOWN_THREADS]:
        lines.append(printable(f"Thread {dump.name(thread.reference)} {dump.state(thread)}"))
        lines += [f"\t{printable(line)}" for line in dump.stack(thread)]
    if len(threads) > _SHOWN_THREADS:
        lines.append(f"... and {len(threads) - _SHOWN_THREADS:,} more threads")
    machine.console.write_text(STDERR, "".join(line + "\n" for line in lines))


class _Dump:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._layout = machine.config.object_layout
        self._peek = machine.memory.peeker()

    def stack(self, thread: JavaThread) -> list[str]:
        sites = islice(self._machine.stacks.visible_sites(thread.top_frame), _SHOWN_FRAMES + 1)
        return [f"at {site}" if depth < _SHOWN_FRAMES else "..." for depth, site in enumerate(sites)]

    def name(self, thread: int) -> str:
        string = thread and self._field(thread, "Thread", "name", "Ljava/lang/String;")
        if not string:
            return '"main"'
        chars = self._field(string, "String", "value", "[C")
        count = min(self._word(chars, self._layout.length_offset), _SHOWN_NAME_CHARS)
        is_latin1 = self._class_of(chars) is self._machine.loader.latin1_chars
        size_bytes, encoding = (count, "latin-1") if is_latin1 else (2 * count, "utf-16-le")
        words = self._peek(word_index(chars) + self._layout.array_header_words, (size_bytes + 3) // 4)
        name = struct.pack(f"<{len(words)}i", *words)[:size_bytes].decode(encoding, "replace")
        return f'"{name}"'

    def state(self, thread: JavaThread) -> str:
        for monitor in self._machine.monitors.by_reference.values():
            if thread.parked_for and thread in (*monitor.waiting, *monitor.entering):
                locked = self._class_of(monitor.reference)
                if thread in monitor.waiting:
                    return f"waits to be notified, on a {locked}"
                holder = f", which {self.name(monitor.owner.reference)} holds" if monitor.owner else ""
                return f"waits for the monitor of a {locked}{holder}"
        return self._parking(thread) if thread.parked_for == PARKED else thread.parked_for or "runs"

    def _parking(self, thread: JavaThread) -> str:
        sites = self._machine.stacks.visible_sites(thread.top_frame)
        if any((site.method.owner.name, site.method.info.name) == _IDLE_WORKER for site in sites):
            return "waits for a task, in a pool that has not been shut down"
        extras = thread.reference and self._field(thread.reference, "Thread", *_HANDLER)
        if not (blocker := self._library_field(extras, "blocker", "Ljava/lang/Object;")):
            return PARKED
        owner = self._library_field(blocker, *_OWNER)
        holder = f", which {self.name(owner)} holds" if owner else ""
        return f"{PARKED}, for a {self._class_of(blocker)}{holder}"

    def _library_field(self, reference: int, name: str, descriptor: str) -> int:
        """0 if the object has no such field."""
        field = self._class_of(reference).find_field(name, descriptor) if reference else None
        return self._word(reference, field.position) if field and field.owner.file.is_library else 0

    def _word(self, reference: int, offset: int) -> int:
        return self._peek(word_index(reference) + offset, 1)[0]

    def _class_of(self, reference: int) -> JavaClass:
        layout = self._layout
        return self._machine.loader.class_at(self._word(reference, layout.class_offset) & layout.class_mask)

    def _field(self, reference: int, owner: str, name: str, descriptor: str) -> int:
        return self._word(reference, self._machine.offset_of(owner, name, descriptor))
