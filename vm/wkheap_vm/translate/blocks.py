"""Join the labelled blocks of a method into one body. Python has no `goto`.

The body is a loop round a binary search for the label. Each block is a loop of its own, so a jump back to
the same label needs no search:

    while True:
     if label < 1:
      while True: ...; label = 1; break
     else:
      while True: ...; continue

A jump to a short block is replaced by a copy of that block. That turns most of Java's loops, whose
branches meet again at an increment, into such Python loops.
"""

from collections.abc import Sequence
from typing import Final

from wkheap_vm.runtime.frames import LineFacts

_SHORT_LINES: Final = 8
_MAX_COPIES: Final = 4
_MAX_COPY_DEPTH: Final = 3
_MAX_COPY_INDENT: Final = 24


class Line:
    """A line that heads others is a pure `if`, and they end in a jump, a return or a throw."""

    def __init__(
        self, indent: int, text: str, facts: LineFacts | None, cost: float = 0.0, target: int = -1
    ) -> None:
        self.indent = indent
        self.text = text
        self.facts = facts
        """None if nothing can look at the frame or the clock while it stands here."""
        self.cost = cost
        """The fuel that is paid before the text."""
        self.target = target
        """The label that it jumps to, if it is a jump."""


class Blocks:
    def __init__(self, blocks: list[list[Line]], entered: set[int], loop_heads: set[int]) -> None:
        """`entered` are the labels that are reached in other ways than by a `Line.target`."""
        self._blocks = blocks
        jumps = [0] * len(blocks)
        for block in blocks:
            for line in block:
                if line.target >= 0:
                    jumps[line.target] += 1
        self._copied = [
            len(block) <= _SHORT_LINES and jumps[label] <= _MAX_COPIES and label not in loop_heads
            for label, block in enumerate(blocks)
        ]
        self._written: dict[int, list[Line]] = {}
        self._looping: set[int] = set()
        self._wanted = sorted(entered)
        while self._wanted:
            if (label := self._wanted.pop()) not in self._written:
                self._written[label] = []
                self._thread(label, label, 0, 0, 0.0)
        self.label_count = len(self._written)

    def _thread(self, label: int, host: int, indent: int, depth: int, debt: float) -> None:
        """`debt` is the cost of the jump to a copy. It is put off until something could tell."""
        written, debts = self._written[host], [debt]
        for line in self._blocks[label]:
            del debts[line.indent + 1 :]
            if line.indent == len(debts):
                debts.append(debts[-1])
            cost, target, at = line.cost, line.target, indent + line.indent
            if cost or line.facts is not None or target >= 0:
                cost += debts[-1]
                debts[-1] = 0.0
            if cost and not line.cost and line.text:  # It may be an `if`, which must start its line.
                written.append(Line(at, "", None, cost))
                cost = 0.0
            if target < 0:
                written.append(Line(at, line.text, line.facts, cost))
            elif target == host:
                self._looping.add(host)
                written.append(Line(at, "continue", None, cost))
            elif self._copied[target] and depth < _MAX_COPY_DEPTH and at < _MAX_COPY_INDENT:
                self._thread(target, host, at, depth + 1, cost)
            else:
                self._wanted.append(target)
                written.append(Line(at, f"label = {target}; break", None, cost))

    def write(self, lines: list[Line], indent: int, is_searched: bool) -> None:
        """Unless it `is_searched`, there is one label and no loop round the body."""
        self._search(lines, sorted(self._written), indent, is_searched)

    def _search(self, lines: list[Line], labels: Sequence[int], indent: int, is_searched: bool) -> None:
        if len(labels) == 1:
            if is_searched or labels[0] in self._looping:
                lines.append(Line(indent, "while True:", None))
                indent += 1
            for line in self._written[labels[0]]:
                line.indent += indent
                lines.append(line)
            return
        half = len(labels) // 2
        lines.append(Line(indent, f"if label < {labels[half]}:", None))
        self._search(lines, labels[:half], indent + 1, True)
        lines.append(Line(indent, "else:", None))
        self._search(lines, labels[half:], indent + 1, True)


def source_of(lines: list[Line]) -> str:
    return "\n".join(
        [
            " " * line.indent + (f"fuel -= {int(line.cost)}.0; " if line.cost else "") + line.text
            for line in lines
        ]
    )
