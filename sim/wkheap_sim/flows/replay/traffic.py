"""Record what a Java program's memory controller asks of its store, as commands for the page store."""

import struct
from collections.abc import Callable, Sequence
from contextlib import suppress

from wkheap_vm import Config, Program, execute
from wkheap_vm.codecs.base import ALL_LIVE
from wkheap_vm.memory.compressed import CompressedMemory
from wkheap_vm.memory.interface import Memory
from wkheap_vm.outcome import Needs, Outcome
from wkheap_vm.page_store.codes import Op
from wkheap_vm.page_store.model import Command

Listener = Callable[[Command], object]

_DIGITS = b"0".ljust(256, b"1")


class _Enough(Exception):
    pass


def record_traffic(
    program: Program,
    config: Config,
    listener: Listener,
    limit: int,
    on_needs: Callable[[Needs], None] | None = None,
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

    def watch(memory: Memory) -> None:
        assert isinstance(memory, CompressedMemory)
        memory.controller.pager.watcher = _Tap(config, tell)

    with suppress(_Enough):
        return execute(program, config, on_memory=watch, on_needs=on_needs)
    return None


class _Tap:
    """A `PageWatcher` that turns what it sees into commands."""

    def __init__(self, config: Config, listener: Listener) -> None:
        self._listener = listener
        self._pack = struct.Struct(f"<{config.codec_config.page_words}i").pack
        self._held: set[int] = set()

    def fetched(self, page: int, words: Sequence[int], live: bytes) -> None:
        self._listener(Command(Op.READ, page, self._pack(*words), _as_mask(live)))

    def stored(self, page: int, words: Sequence[int], live: bytes) -> None:
        self._held.add(page)
        self._listener(Command(Op.WRITE, page, self._pack(*words), _as_mask(live)))

    def freed(self, page: int) -> None:
        if page in self._held:
            self._held.remove(page)
            self._listener(Command(Op.FREE, page))


def _as_mask(live: bytes) -> int:
    return int(live[::-1].translate(_DIGITS), 2) if live else ALL_LIVE
