"""Keep work from one run to the next, where it depends on the run only through questions."""

from collections import deque
from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, TypeVar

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
        """Whether all answers are as before. If not, `ask` first hands out those that were given here."""
        for question, arguments, earlier in exchanges:
            self._answered.append(answer := question(self._subject, *arguments))
            if answer != earlier:
                return False
        return True


class _Kept(NamedTuple):
    source: object
    exchanges: list[_Exchange]
    result: Any


class Memo:
    """The latest result for each key. Whatever the work is about holds it, so that the two go together.

    A later run is asked the same questions in the same order, so they may have effects on it.
    """

    __slots__ = ("_kept",)

    def __init__(self) -> None:
        self._kept: dict[Hashable, _Kept] = {}

    def result(self, key: Hashable, source: object, subject: object, work: Callable[[Interview], _R]) -> _R:
        """`work` may depend only on `key`, on `source`, which goes by identity, and on its answers."""
        kept, interview = self._kept.get(key), Interview(subject)
        if not (kept and kept.source is source and interview.repeats(kept.exchanges)):
            kept = self._kept[key] = _Kept(source, interview.exchanges, work(interview))
        result: _R = kept.result
        return result
