"""The errors that wkheap reports to its user. Each message is one line that names its cause."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self


class Message(str):
    """An error's or a notice's text that names a `parameter`, a `parameter=value` or a `function()`.

    A parameter that the called function may lack is written `function(parameter=...)`.
    The command line puts its own names in their place. It does so in the template alone, so whatever came
    from the user belongs in `values`, which fill the template as in `str.format`.
    """

    template: str
    values: tuple[object, ...]

    def __new__(cls, template: str, *values: object) -> Self:
        self = super().__new__(cls, template.format(*values))
        self.template, self.values = template, values
        return self

    def __reduce__(self) -> tuple[type[Self], tuple[object, ...]]:
        return type(self), (self.template, *self.values)


class WkheapError(Exception):
    """Base of every error that is reported as one line, with no traceback."""


class InputError(WkheapError, ValueError):
    """A file, option or configuration is unusable."""


class BlockError(InputError):
    """A compressed block is truncated or malformed."""


class SimulationError(WkheapError):
    """The simulated machine went wrong: the simulator died, or the heap is corrupt."""


class Terminated(SystemExit):
    """What a signal's handler raises. A plain `SystemExit` out of a user's codec is that codec's fault."""


@contextmanager
def naming(place: object) -> Iterator[None]:
    """Put a file's name, or a place in it, before the message of an `InputError`."""
    try:
        yield
    except InputError as error:
        raise InputError(Message("{}: {}", str(place), error)) from None
