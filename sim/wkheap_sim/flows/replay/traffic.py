"""Record what a Java program's heap asks of its store, as commands for the page store."""

import struct
from collections.abc import Callable, Sequence
from contextlib import suppress

from wkheap_vm import Config, Program, execute
from wkheap_vm.codecs.base import ALL_LIVE
from wkheap_vm.memory.compressed import CompressedMemory
from wkheap_vm.memory.interface import Memory
from wkheap_vm.outcome import Outcome
from wkheap_vm.page_store.codes import Op
from wkheap_vm.page_store.model import Command

Listener = Callable[[Command], object]


class _Enough(Exception):
    pass


def record_traffic(
    program: Program,
    config: Config,
    listener: Listener,
    limit: int,
    on_gap: Callable[[str], None] | None = None,
) -> Outcome | None:
    """Run the program on the model, and tell `listener` of each write, read and free with its mask.

    A read's `page` is what the program was given. After `limit` commands the run ends, with no outcome.
    """
    count = 0

    def tell(command: Command) -> None:
        nonlocal count
        if count == limit:
            raise _Enough
        count += 1
        listener(command)

    taps: list[_Tap] = []
    with suppress(_Enough):
        outcome = execute(
            program, config, on_memory=lambda memory: taps.append(_Tap(memory, config, tell)), on_gap=on_gap
        )
        for tap in taps:
            tap.flush()
        return outcome
    return None


class _Tap:
    """A `PageWatcher` that turns what it sees into commands."""

    def __init__(self, memory: Memory, config: Config, listener: Listener) -> None:
        assert isinstance(memory, CompressedMemory)
        self._listener = listener
        self._pack = struct.Struct(f"<{config.codec_config.page_words}i").pack
        engines, store = memory.pager.engines, memory.pager.store
        self._engines = engines
        self._held: set[int] = set()
        self._compressed: tuple[bytes, Command] | None = None
        """The latest block, which the heap may yet decide not to store."""
        self._fetched: tuple[int, bytes] | None = None
        """The latest block read, until it is known whether a mask goes with it."""
        engines.watcher = store.watcher = self

    def flush(self) -> None:
        """The receiver of an object pack reads blocks that are never `decompressed`."""
        if self._fetched:
            (number, block), self._fetched = self._fetched, None
            self._listener(Command(Op.READ, number, self._pack(*self._engines.peek(block))))

    def fetched(self, page: int, block: bytes) -> None:
        self.flush()
        self._fetched = page, block

    def compressed(self, page: int, words: Sequence[int], live_mask: int, block: bytes) -> None:
        command = Command(Op.WRITE, page, self._pack(*words), live_mask)
        self._compressed = block, command
        if not block:  # The heap puts nothing for a page of zeros.
            self._write(command)

    def stored(self, page: int, block: bytes) -> None:
        if self._compressed and self._compressed[0] is block:
            self._write(self._compressed[1])
        else:  # It came in an object pack.
            self._write(Command(Op.WRITE, page, self._pack(*self._engines.peek(block)), ALL_LIVE))

    def decompressed(self, page: int, words: Sequence[int], live_mask: int) -> None:
        self._fetched = None
        self._listener(Command(Op.READ, page, self._pack(*words), live_mask))

    def dropped(self, page: int) -> None:
        if page in self._held:
            self.flush()
            self._held.remove(page)
            self._listener(Command(Op.FREE, page))

    def _write(self, command: Command) -> None:
        self.flush()
        self._held.add(command.page_number)
        self._listener(command)
