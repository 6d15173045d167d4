"""Keep work from one run to the next, where it depends on the run only through questions."""

from collections import deque
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

_R = TypeVar("_R")
_A = TypeVar("_A")

_Exchange = tuple[Callable[..., Any], tuple[Any, ...], Any]


class Interview:
    """Puts questions to a subject, and notes them with their answers."""

    def __init__(self, subject: object) -> None:
        self._subject = subject
        self.exchanges: list[_Exchange] = []
        self._answered: deque[Any] = deque()

    def ask(self, question: Callable[..., _A], *arguments: object) -> _A:
        """`question(subject, *arguments)`. Neither arguments nor answer may refer to the run."""
        answer: _A = self._answered.popleft() if self._answered else question(self._subject, *arguments)
        self.exchanges.append((question, arguments, answer))
        return answer

    def repeats(self, exchanges: list[_Exchange]) -> bool:
        """If not, the work starts with the same questions, and those asked here are not put twice."""
        for question, arguments, earlier in exchanges:
            self._answered.append(answer := question(self._subject, *arguments))
            if answer != earlier:
                return False
        return True


class _Kept(NamedTuple):
    inputs: tuple[object, ...]
    """They are held so that no other object gets their `id`."""
    exchanges: list[_Exchange]
    result: Any


class Memo(Generic[_R]):
    """A later run is asked the same questions in the same order, so they may have effects on it."""

    def __init__(self, size: int) -> None:
        self._place: Callable[..., list[_Kept]] = lru_cache(size)(lambda *_: [])

    def result(
        self, inputs: tuple[object, ...], key: Hashable, subject: object, work: Callable[[Interview], _R]
    ) -> _R:
        """`work` may depend only on `inputs`, which go by identity, on `key` and on its answers."""
        place, interview = self._place(key, *map(id, inputs)), Interview(subject)
        for kept in place:
            if interview.repeats(kept.exchanges):
                earlier: _R = kept.result
                return earlier
            break
        result = work(interview)
        place[:] = [_Kept(inputs, interview.exchanges, result)]
        return result
