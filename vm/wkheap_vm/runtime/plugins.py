"""All that the machine asks of what is plugged into it. docs/design/vm.md shows how the two meet."""

from collections.abc import Iterable
from typing import Protocol

from wkheap_vm.jdk.packages import is_the_jdks
from wkheap_vm.runtime.frames import Site


class PlugIn(Protocol):
    """What `Machine.plug_in` takes."""

    def finish(self, has_failed: bool) -> None:
        """The program has ended: add what there is to say to `Machine.report`."""


class Platform:
    """The rules in which a phone differs from `java`, whose answers these are."""

    is_midlet = False

    def owns(self, class_name: str) -> bool:
        """Whether the real platform may have this class, so that its absence is a gap."""
        return is_the_jdks(class_name)

    def yield_ms(self) -> int:
        """How long a thread that yields must sleep."""
        return 0

    def check_exit(self) -> None:
        """Throw if the program may not call `System.exit`."""

    def on_throwable(self, error: int, stack: Iterable[Site]) -> None:
        """`error` is being made, and has its message."""

    def survives(self, error: int) -> bool:
        """Whether the platform has dealt with an exception that ends a thread or a task."""
        return False

    def on_uncaught(self, class_name: str) -> None:
        """An exception that it has not dealt with ends the running thread."""


class FlexAccess(Protocol):
    """The way to the elements of the arrays in `Roots.flex_headers`, which lie elsewhere."""

    def load(self, array: int, position: int, element_bytes: int) -> int: ...

    def store(self, array: int, position: int, value: int, element_bytes: int) -> None: ...

    def read(self, array: int, start_bytes: int, count_bytes: int) -> bytes: ...

    def write(self, array: int, start_bytes: int, data: bytes) -> None: ...

    def twin_size_words(self, array: int) -> int: ...

    def twin_words(self, array: int) -> list[int]: ...
