"""What a cluster's workers are sent of the folders that a program may use.

Nothing is sent until a run asks for it. Each such miss costs a new start, so what the run will probably
want next goes along: the names and sizes below a folder, or the other files of a file's kind.
"""

import os
from collections import deque
from collections.abc import Callable, Iterator
from itertools import islice

from wkheap_vm.files.folders import decoded, split
from wkheap_vm.files.source import BLOCK_BYTES, Entry, Question, Source, Spot

Answers = dict[Question, bytes | None]

_GUESSED_ENTRIES = 20_000
_GUESSED_BYTES = 64 << 20


def look_up(answers: Answers, question: Question) -> bytes | None:
    """Raises `KeyError` if it was not sent. A folder's names also tell what is missing from it."""
    if question not in answers and question.kind == "entry" and question.spot.names:
        root, (*way, name) = question.spot
        names = answers.get(Question("names", Spot(root, tuple(way))))
        if names is not None and name not in split(decoded(names)):
            return None
    return answers[question]


class Shipment:
    def __init__(self, source: Source, on_added: Callable[[Question, bytes | None], None]) -> None:
        self.answers: Answers = {}
        self._source, self._on_added = source, on_added
        self._spare_bytes = _GUESSED_BYTES
        folders = source.folders
        for number, root in enumerate(folders.roots):
            self._send(Question("entry", Spot(number)))
            for names in folders.reserved:  # They are in no list of names, and yet not missing.
                if names[: len(root)] == root:
                    self._send(Question("entry", Spot(number, names[len(root) :])))

    def add(self, question: Question) -> None:
        self._send(question)
        root, names = spot = question.spot
        if question.kind == "block":
            self._send_blocks(spot, question.block)
            suffix = os.path.splitext(names[-1])[1]
            for other in [each.spot for each in self.answers if each.kind == "entry" and each.spot.names]:
                is_alike = os.path.splitext(other.names[-1])[1] == suffix and _is_visible(other.names)
                if is_alike and other.root == root and (suffix or other.names[:-1] == names[:-1]):
                    self._guess_contents(other)
        elif question.kind != "where":
            folder = spot if question.kind == "names" else Spot(root, names[:-1])
            for each in islice(self._below(folder), _GUESSED_ENTRIES):
                self._send(Question("entry", each))

    def _send(self, question: Question) -> bytes | None:
        if question not in self.answers:
            self.answers[question] = self._source.answer(question)
            self._on_added(question, self.answers[question])
        return self.answers[question]

    def _entry(self, spot: Spot) -> Entry:
        answer = self._send(Question("entry", spot))
        return Entry.parse(answer) if answer else Entry("special")

    def _below(self, top: Spot) -> Iterator[Spot]:
        """The nearest first."""
        pending = deque([top])
        while pending:
            folder = pending.popleft()
            for name in split(decoded(self._send(Question("names", folder)) or b"")):
                yield (spot := folder.child(name))
                if self._entry(spot).kind == "folder" and _is_visible((name,)):
                    pending.append(spot)

    def _send_blocks(self, spot: Spot, first: int) -> None:
        count = -(-self._entry(spot).size_bytes // BLOCK_BYTES)
        for block in range(first, min(count, first + _GUESSED_BYTES // BLOCK_BYTES)):
            self._send(Question("block", spot, block))

    def _guess_contents(self, spot: Spot) -> None:
        size_bytes = self._entry(spot).size_bytes
        if size_bytes <= self._spare_bytes and Question("block", spot) not in self.answers:
            self._spare_bytes -= size_bytes
            self._send_blocks(spot, 0)


def _is_visible(names: tuple[str, ...]) -> bool:
    return not any(name.startswith(".") for name in names)
