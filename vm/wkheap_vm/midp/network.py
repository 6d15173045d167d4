"""The network as a scenario's `[[http]]` tables can it. Nothing here opens a socket."""

from collections import Counter
from collections.abc import Sequence

from wkheap_vm.midp.replies import Reply, canonical_url

_NAMED_IN_A_NOTE = 3
_NAMED_URL_CHARS = 100

# It takes time so that a program which retries in a loop still reaches the end of its run.
_NOT_FOUND = Reply(
    url="*",
    status=404,
    message="Not Found",
    headers=(("Content-Type", "text/plain"), ("Content-Length", "11")),
    body=b"Not Found\r\n",
    latency_ms=100,
)


class Network:
    """Chooses replies, which it names by their index in `replies`."""

    def __init__(self, replies: Sequence[Reply]) -> None:
        self.replies = (*replies, _NOT_FOUND)
        self._turns: dict[tuple[str, str | None], list[int]] = {}
        self._served: Counter[tuple[str, str | None]] = Counter()
        self._unanswered_count = 0
        self._first_unanswered: dict[str, None] = {}
        for index, reply in enumerate(replies):
            self._turns.setdefault((reply.url, reply.method), []).append(index)

    def request(self, method: str, url: str) -> int:
        url = canonical_url(url)
        for (pattern, wanted), turns in self._turns.items():
            if wanted in (None, method) and _matches(pattern, url):
                turn = min(self._served[pattern, wanted], len(turns) - 1)
                self._served[pattern, wanted] += 1
                return turns[turn]
        self._unanswered_count += 1
        if len(self._first_unanswered) <= _NAMED_IN_A_NOTE:
            self._first_unanswered[f"{method} {_quoted(url)}"] = None
        return len(self.replies) - 1

    def unanswered_note(self) -> str:
        if not (count := self._unanswered_count):
            return ""
        return (
            f"{count:,} HTTP request{'s' * (count != 1)} matched no [[http]] table and got a 404:"
            f" {_first_few(list(self._first_unanswered))}."
        )

    def unused_note(self) -> str:
        """Tables that are served in turn count as used once the first is: the rest are a supply."""
        unused = [
            f"number {turns[0] + 1} for {_quoted(url)}"
            for (url, method), turns in self._turns.items()
            if not self._served[url, method]
        ]
        if not unused:
            return ""
        return f"No request used the [[http]] table{'s' * (len(unused) != 1)} {_first_few(unused)}."


def _quoted(url: str) -> str:
    return repr(url if len(url) <= _NAMED_URL_CHARS else f"{url[:_NAMED_URL_CHARS]}...")


def _first_few(names: Sequence[str]) -> str:
    return ", ".join(names[:_NAMED_IN_A_NOTE]) + " and more" * (len(names) > _NAMED_IN_A_NOTE)


def _matches(pattern: str, url: str) -> bool:
    """Not `fnmatch`, whose other wildcards, `?` and `[`, are common in URLs."""
    first, *others = pattern.split("*")
    if not others:
        return url == first
    position = len(first)
    for piece in others[:-1]:
        position = url.find(piece, position)
        if position < 0:
            return False
        position += len(piece)
    return url.startswith(first) and url.endswith(others[-1], position)
