"""Record what a Java program's heap asks of its store, as commands for the page store."""

import struct
from collections.abc import Callable, Sequence
from contextlib import suppress

from wkheap_vm import Config, Program, execute
from wkheap_vm.hardware import ALL_LIVE
from wkheap_vm.memory.compressed import CompressedMemory
from wkheap_vm.memory.interface import Memory
from wkheap_vm.outcome import Outcome
from wkheap_vm.page_store.codes import Op
from wkheap_vm.page_store.model import Command

Listener = Callable[[Command], object]


class _Enough(Exception):
    pass


def record_traffic(program: Program, config: Config, listener: Listener, limit: int) -> Outcome | None:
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
        outcome = execute(program, config, on_memory=lambda memory: taps.append(_Tap(memory, config, tell)))
        for tap in taps:
            tap.flush()
        return outcome
    return None


class _Tap:
    """Stands in for five methods of one heap, so that a run without it pays nothing."""

    def __init__(self, memory: Memory, config: Config, listener: Listener) -> None:
        assert isinstance(memory, CompressedMemory)
        self._listener = listener
        self._pack = struct.Struct(f"<{config.codec_config.page_words}i").pack
        engines, store = memory.pager.engines, memory.pager.store
        self._engines = engines
        self._compress, self._decompress = engines.compress, engines.decompress
        self._get, self._put, self._drop = store.get, store.put, store.drop
        self._held: set[int] = set()
        self._compressed: tuple[bytes, Command] | None = None
        """The latest block, which the heap may yet decide not to store."""
        self._fetched: tuple[int, bytes] | None = None
        """The latest block read, until it is known whether a mask goes with it."""
        vars(engines).update(compress=self.compress, decompress=self.decompress)
        vars(store).update(get=self.get, put=self.put, drop=self.drop)

    def flush(self) -> None:
        """The receiver of an object pack reads blocks that never reach `decompress`."""
        if self._fetched:
            (number, block), self._fetched = self._fetched, None
            self._listener(Command(Op.READ, number, self._pack(*self._engines.peek(block))))

    def get(self, number: int) -> bytes:
        self.flush()
        self._fetched = number, self._get(number)
        return self._fetched[1]

    def compress(self, number: int, words: Sequence[int], live_mask: int) -> tuple[bytes, int]:
        block, cycles = self._compress(number, words, live_mask)
        command = Command(Op.WRITE, number, self._pack(*words), live_mask)
        self._compressed = block, command
        if not block:  # The heap puts nothing for a page of zeros.
            self._write(command)
        return block, cycles

    def put(self, number: int, block: bytes) -> int:
        if self._compressed and self._compressed[0] is block:
            self._write(self._compressed[1])
        else:  # It came in an object pack.
            self._write(Command(Op.WRITE, number, self._pack(*self._engines.peek(block)), ALL_LIVE))
        return self._put(number, block)

    def decompress(self, number: int, block: bytes, live_mask: int) -> Sequence[int]:
        self._fetched = None
        words = self._decompress(number, block, live_mask)
        self._listener(Command(Op.READ, number, self._pack(*words), live_mask))
        return words

    def drop(self, number: int) -> None:
        if number in self._held:
            self.flush()
            self._held.remove(number)
            self._listener(Command(Op.FREE, number))
        self._drop(number)

    def _write(self, command: Command) -> None:
        self.flush()
        self._held.add(command.page_number)
        self._listener(command)
