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

Listener = Callable[[Command], None]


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

    with suppress(_Enough):
        return execute(program, config, on_memory=lambda memory: _Tap(memory, config, tell).attach())
    return None


class _Tap:
    """Stands in for four methods of one heap, so that a run without it pays nothing."""

    def __init__(self, memory: Memory, config: Config, listener: Listener) -> None:
        assert isinstance(memory, CompressedMemory)
        self._listener = listener
        self._pack = struct.Struct(f"<{config.codec_config.page_words}i").pack
        self._engines, self._store = engines, store = memory.pager.engines, memory.pager.store
        self._compress, self._decompress = engines.compress, engines.decompress
        self._put, self._drop = store.put, store.drop
        self._held: set[int] = set()
        self._compressed: tuple[bytes, Command] | None = None
        """The latest block, which the heap may yet decide not to store."""

    def attach(self) -> None:
        vars(self._engines).update(compress=self.compress, decompress=self.decompress)
        vars(self._store).update(put=self.put, drop=self.drop)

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
        words = self._decompress(number, block, live_mask)
        self._listener(Command(Op.READ, number, self._pack(*words), live_mask))
        return words

    def drop(self, number: int) -> None:
        if number in self._held:
            self._held.remove(number)
            self._listener(Command(Op.FREE, number))
        self._drop(number)

    def _write(self, command: Command) -> None:
        self._held.add(command.page_number)
        self._listener(command)
