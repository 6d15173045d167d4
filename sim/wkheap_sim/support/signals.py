"""Put Ctrl-C and its like off to a moment at which work can be undone."""

import errno
import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_ENDING = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


@contextmanager
def postponed_signals() -> Iterator[Callable[[], None]]:
    """Gives a call that raises `InterruptedError` once a signal has come. That takes effect after the block.

    A mask would not do: the system then hands the signal to another thread, and Python still acts on it.
    """
    caught: list[int] = []

    def stop_if_signalled() -> None:
        if caught:
            raise InterruptedError(errno.EINTR, os.strerror(errno.EINTR))

    handlers = {
        number: signal.signal(number, lambda number, _: caught.append(number))
        for number in _ENDING
        if threading.current_thread() is threading.main_thread()  # No other may set one.
        and signal.getsignal(number) not in (signal.SIG_IGN, None)
    }
    try:
        yield stop_if_signalled
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if caught:
            signal.raise_signal(caught[0])
