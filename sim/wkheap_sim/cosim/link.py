"""The line between wkheap and a simulator's process: a socket pair, whose far end is its standard input."""

import pickle
from socket import socket
from typing import Any

from wkheap_vm.errors import SimulationError


class Link:
    """Bare pickles. Both methods raise `ConnectionError` once the other end has gone."""

    def __init__(self, end: socket) -> None:
        self._end = end
        self._reader = open(end.fileno(), "rb", closefd=False)  # noqa: SIM115

    def send(self, message: object) -> None:
        self._end.sendall(pickle.dumps(message))

    def receive(self) -> Any:
        try:
            return pickle.load(self._reader)
        except (EOFError, pickle.UnpicklingError) as error:
            raise ConnectionError from error

    def close(self) -> None:
        self._reader.close()
        self._end.close()


def connect_to_parent() -> Link:
    """Inside the simulator. If wkheap dies, the line closes and the simulation ends."""
    return Link(socket(fileno=0))


def number_in(handle: Any) -> int:
    """The value of one of a harness's signals, to be sent back."""
    try:
        return int(str(handle.value), 2)
    except ValueError:
        raise SimulationError(f"{handle._name} has unknown bits") from None
