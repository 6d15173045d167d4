"""Make calls in worker processes on this host.

They are plain child processes. `multiprocessing` would either fork a notebook's threads and stale modules,
or run a user's script again in each worker, and its pools cannot say which call killed one.
"""

import os
import signal
import subprocess
import sys
import tempfile
from collections import deque
from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, suppress
from multiprocessing.connection import Pipe, wait
from typing import NamedTuple, TypeVar

from wkheap_sim.support.parallel.worker import GRACE_SECONDS, serve

T = TypeVar("T")

POLL_SECONDS = 0.2

_ATTEMPTS = 2
"""A worker that dies once may have been killed for another's memory, or by hand."""

_TAIL_BYTES = 4096
_START = f"import sys; from {serve.__module__} import serve; serve(int(sys.argv[1]), sys.argv[2])"


class Crash(NamedTuple):
    """Stands for the result of a call on which workers kept dying."""

    cause: str
    output_tail: str


class _Worker:
    def __init__(self) -> None:
        self._stack = ExitStack()
        # All its scratch files go here, and so are removed even if it is killed.
        scratch = self._stack.enter_context(
            tempfile.TemporaryDirectory(prefix="wkheap-", ignore_cleanup_errors=True)
        )
        self._output = self._stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        self.line, far = Pipe()
        with far:
            self._process = subprocess.Popen(
                # -P: a `random.py` in the user's folder is not ours to import.
                [sys.executable, "-P", "-c", _START, str(far.fileno()), scratch],
                env=os.environ
                | {"PYTHONPATH": os.pathsep.join(filter(None, map(str, sys.path))), "TMPDIR": scratch},
                stdin=subprocess.DEVNULL,
                stdout=self._output,
                stderr=self._output,
                pass_fds=[far.fileno()],
            )

    def give(self, call: Callable[[], object]) -> None:
        with suppress(OSError):  # Its death shows when the line is read.
            self.line.send(call)

    def end(self) -> Crash:
        """Returns what became of a call that it had in hand."""
        with self._stack:
            self.line.close()
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(GRACE_SECONDS)
            self._process.kill()
            status = self._process.wait()
            self._output.seek(max(0, os.fstat(self._output.fileno()).st_size - _TAIL_BYTES))
            tail = self._output.read().decode("utf-8", "replace")
        cause = f"exit status {status}" if status >= 0 else f"signal {-status} ({signal.strsignal(-status)})"
        return Crash(f"its worker process ended with {cause}", tail)


def run_calls(
    calls: Sequence[Callable[[], T]], workers: int, notify: Callable[[str], None] = lambda _: None
) -> Generator[tuple[int, T | Crash] | str, None, None]:
    """Yields a call's number with its result, or else a few words on what is going on.

    A call's exception is raised here. That, or closing the generator, stops all work.
    `notify` gets each notice that the workers log, once.
    """
    waiting = deque(range(len(calls)))
    deaths = [0] * len(calls)
    busy: dict[_Worker, int] = {}
    alive: list[_Worker] = []
    notices: set[str] = set()
    try:
        while waiting or busy:
            while len(alive) < min(workers, len(waiting) + len(busy)):
                alive.append(_Worker())
            for worker in alive:
                if waiting and worker not in busy:
                    busy[worker] = waiting.popleft()
                    worker.give(calls[busy[worker]])
            ready = wait([worker.line for worker in busy], POLL_SECONDS)
            if not ready:
                yield ""
            for worker in [worker for worker in busy if worker.line in ready]:
                try:
                    kind, content = worker.line.recv()
                except (EOFError, OSError):
                    number, crash = busy.pop(worker), worker.end()
                    alive.remove(worker)
                    deaths[number] += 1
                    if deaths[number] < _ATTEMPTS:
                        waiting.appendleft(number)
                    else:
                        yield number, crash
                    continue
                if kind == "raised":
                    raise content
                if kind == "returned":
                    yield busy.pop(worker), content
                elif kind == "progress":
                    yield content
                elif content not in notices:
                    notices.add(content)
                    notify(content)
    finally:
        for worker in alive:
            worker.line.close()
        for worker in alive:
            worker.end()
