"""How an observer follows the controller. It changes no state and no figure."""

from collections.abc import Sequence
from typing import Final, Protocol

WRITE: Final = 1
MORE: Final = 2
"""The next transfer continues this one's burst."""
REGISTER: Final = 4
REFUSED: Final = 8
"""The bits of a transfer's kind."""


class BusWatcher(Protocol):
    def transfer(self, kind: int, address: int, word: int, select: int, idle: int, stall: int) -> None:
        """A transfer is offered after `idle` cycles, and is answered `stall` cycles later than a hit.

        `word` is what was read or written, signed or not. A register's `stall` is all of its cycles.
        """


class PageWatcher(Protocol):
    """`live` has a byte for each word, 0 if the word is dead, or is empty if no mask applied."""

    def fetched(self, page: int, words: Sequence[int], live: bytes) -> None:
        """The words are those that the mask left."""

    def stored(self, page: int, words: Sequence[int], live: bytes) -> None:
        """The words are those that the mask was given."""

    def freed(self, page: int) -> None: ...
