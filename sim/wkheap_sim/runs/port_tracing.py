"""Follow a Java run's controller for a port trace."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wkheap_sim.port_traces.writing import TraceWriter, writing_trace
from wkheap_vm import Config
from wkheap_vm.controller.model import Controller
from wkheap_vm.controller.watching import BusWatcher
from wkheap_vm.layout import HEAP_BASE
from wkheap_vm.memory.compressed import CompressedMemory
from wkheap_vm.memory.interface import Memory


class PortTracer:
    """A `BusWatcher` that passes each transfer on to another, if there is one."""

    def __init__(self, writer: TraceWriter, other: BusWatcher | None) -> None:
        self._writer: TraceWriter | None = writer
        self._other = other
        self._controller: Controller | None = None
        self._told_tick = 0

    def follow_memory(self, memory: Memory) -> None:
        assert isinstance(memory, CompressedMemory)
        self._controller, self._told_tick = memory.controller, memory.controller.tick

    def transfer(self, kind: int, address: int, word: int, select: int, idle: int, stall: int) -> None:
        if self._writer is not None:
            self._writer.transfer(kind, address, word, select, idle, stall)
        if self._controller is not None:
            self._told_tick = self._controller.tick
        if self._other is not None:
            self._other.transfer(kind, address, word, select, idle, stall)

    def stop(self) -> None:
        """The run's figures have been taken. What a checker reads from now on is not the program's."""
        assert self._writer is not None and self._controller is not None
        self._writer.rest(self._controller.tick - self._told_tick)
        self._writer = None


@contextmanager
def tracing_port(path: Path | None, config: Config, other: BusWatcher | None) -> Iterator[PortTracer | None]:
    if path is None:
        yield None
        return
    with writing_trace(path, config, base=HEAP_BASE) as writer:
        yield PortTracer(writer, other)
