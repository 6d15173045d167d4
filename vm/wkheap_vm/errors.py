"""The errors that wkheap reports to its user. Each message is one line that names its cause."""

from collections.abc import Iterator
from contextlib import contextmanager


class WkheapError(Exception):
    """Base of every error that is reported as one line, with no traceback."""


class InputError(WkheapError, ValueError):
    """A file, option or configuration is unusable."""


class BlockError(InputError):
    """A compressed block is truncated or malformed."""


class SimulationError(WkheapError):
    """The simulated machine went wrong: the simulator died, or the heap is corrupt."""


@contextmanager
def naming(place: object) -> Iterator[None]:
    """Put a file's name, or a place in it, before the message of an `InputError`."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
