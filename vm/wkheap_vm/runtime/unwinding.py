"""Java exceptions travel as Python exceptions."""

from wkheap_vm.memory.interface import HeapExhausted


class Thrown(Exception):
    """Its one argument is the `Throwable`. Nothing collects while frames unwind, so that needs no root."""


Unwinding = Thrown, HeapExhausted
"""What a Java handler can catch. The argument of a `HeapExhausted` is its message."""


def payload(error: Thrown | HeapExhausted) -> int | str:
    """What `Machine.caught` takes."""
    return int(error.args[0]) if isinstance(error, Thrown) else str(error)
