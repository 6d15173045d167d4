"""The line between wkheap and a simulator's process: a socket pair, whose far end is its standard input."""

import os
import pickle
import select
import time
from socket import socket
from typing import Any

from wkheap_sim.support.host import usable_cores

_AWAKE_SECONDS = 500e-6
"""How long to poll before blocking. Waking a sleeping core costs more than the wait for a page does."""


class Link:
    """Bare pickles. `multiprocessing`'s wrapping costs more than an ALB request.

    Both methods raise `ConnectionError` once the other end has gone.
    """

    def __init__(self, end: socket) -> None:
        self._end = end
        self._reader = open(end.fileno(), "rb", closefd=False)  # noqa: SIM115
        self._awake_seconds = _AWAKE_SECONDS if usable_cores() > 1 else 0
        self._arrivals = select.poll()
        self._arrivals.register(end, select.POLLIN)

    def send(self, message: object) -> None:
        self._end.sendall(pickle.dumps(message))

    def receive(self) -> Any:
        deadline = time.perf_counter() + self._awake_seconds
        while not self._arrivals.poll(0) and time.perf_counter() < deadline:
            os.sched_yield()
        try:
            return pickle.load(self._reader)
        except (EOFError, pickle.UnpicklingError) as error:
            raise ConnectionError from error

    def close(self) -> None:
        self._reader.close()
        self._end.close()
