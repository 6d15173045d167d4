"""What a run has to tell beside its figures. The machine and its plug-ins all add to it."""

import hashlib
from typing import NamedTuple

from wkheap_vm.runtime.console import STDERR, Console
from wkheap_vm.support.printing import printable


class Uncaught(NamedTuple):
    """An exception that ended a thread."""

    class_name: str
    message: str = ""

    def __str__(self) -> str:
        return f"{self.class_name}: {self.message}" if self.message else self.class_name


class Report:
    """`Outcome` describes the fields, but for `failure`: here it is what has made the run halt."""

    def __init__(self, console: Console) -> None:
        self.failure: str | None = None
        self.was_stopped = False
        self.ran_out_of_memory = False
        self.uncaught: list[Uncaught] = []
        self.notes: list[str] = []
        self._console = console
        self._seen = hashlib.sha256()
        self._has_shown = False

    def tell(self, line: str) -> None:
        self._console.write_text(STDERR, f"wkheap: {printable(line)}\n")

    def warn(self, line: str) -> None:
        """Tell the user now, and again beside the figures, since a measurement hides standard error."""
        self.tell(line)
        self.notes.append(f"{line[0].upper()}{line[1:]}.")

    def observe(self, kind: str, data: bytes) -> None:
        """Note something that the outside world sees or hears. It counts as the program's output."""
        self._seen.update(f"{kind} {len(data)}\n".encode())
        self._seen.update(data)
        self._has_shown = True

    @property
    def observed(self) -> bytes:
        """A digest of all that `observe` was given, or nothing if it was never called."""
        return self._seen.digest() if self._has_shown else b""
