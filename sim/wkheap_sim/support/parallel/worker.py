"""A worker's process. It makes the calls that come down its line, and ends when the line closes."""

import logging
import os
import pickle
import queue
import shutil
import signal
import threading
import time
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import NoReturn

from wkheap_vm.errors import Message, Terminated, WkheapError

GRACE_SECONDS = 5
"""How long a worker gets to unwind."""

_PROGRESS_SECONDS = 0.2
_SIGNAL_SECONDS = 0.1


class _Reporter(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.line: Connection | None = None
        self._due = 0.0

    def send(self, kind: str, content: object) -> None:
        assert self.line
        with suppress(OSError):  # The pool has gone, which `_listen` is about to act on.
            self.line.send((kind, content))

    def emit(self, record: logging.LogRecord) -> None:
        self.send("notice", record.msg if isinstance(record.msg, Message) else record.getMessage())

    def progress(self, text: str) -> None:
        if (now := time.monotonic()) >= self._due:
            self._due = now + _PROGRESS_SECONDS
            self.send("progress", text)


_reporter = _Reporter()

report_progress = _reporter.progress
"""For a call that a worker is making. The pool yields the text."""


def serve(descriptor: int, scratch: str) -> NoReturn:
    """Ctrl-C and a hang-up are the pool's to handle. However its process ends, the line closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, _unwind)
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    os.set_inheritable(descriptor, False)
    _reporter.line = line = Connection(descriptor)
    log = logging.getLogger("wkheap")
    log.addHandler(_reporter)
    log.setLevel(logging.INFO)
    calls: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    try:
        threading.Thread(target=_listen, args=(line, calls, scratch), daemon=True).start()
        while True:
            call = calls.get()
            try:
                _reporter.send("returned", pickle.loads(call)())
            except Exception as error:
                if not isinstance(error, WkheapError):
                    error.add_note(f"In a worker process:\n{traceback.format_exc()}")
                _reporter.send("raised", error)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _unwind(number: int, _: object) -> None:
    """Unwinding stops the simulator. A second signal must not cut that short."""
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise Terminated(128 + number)


def _listen(line: Connection, calls: "queue.SimpleQueue[bytes]", scratch: str) -> None:
    with suppress(EOFError, OSError):
        while True:
            calls.put(line.recv_bytes())
    # Again and again: Python sleeps through a signal that comes just as it blocks.
    for _ in range(round(GRACE_SECONDS / _SIGNAL_SECONDS)):
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)
        time.sleep(_SIGNAL_SECONDS)
    # It swallowed the exit, as it does in a finaliser, and the pool may not be there to kill this process.
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(128 + signal.SIGTERM)
