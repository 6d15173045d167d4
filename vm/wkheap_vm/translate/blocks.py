"""Join the labelled blocks of a method into one body. Python has no `goto`.

The body is a loop round a binary search for the label. A block that jumps to itself is a loop of its own:

    while True:
     if label < 1:
      ...; label = 1; continue
     while True: ...; continue

A jump to a short block is replaced by a copy of that block. That turns most of Java's loops, whose
branches meet again at an increment, into such Python loops.
"""

from typing import Final

from wkheap_vm.runtime.frames import LineFacts

NO_JUMP: Final = -1
BY_VARIABLE: Final = -2
"""The target of a jump to the label that is in the variable `label`."""

_NEAR_LINES: Final = 10
_SHORT_LINES: Final = 5
_MAX_COPIES: Final = 4
_MAX_COPY_DEPTH: Final = 3
_MAX_COPY_INDENT: Final = 24


class Line:
    """A line that heads others is a pure `if`, and they end in a jump, a return or a throw."""

    def __init__(
        self, indent: int, text: str, facts: LineFacts | None, cost: float = 0.0, target: int = NO_JUMP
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
            if cost or line.facts is not None or target != NO_JUMP:
                cost += debts[-1]
                debts[-1] = 0.0
            if cost and not line.cost and line.text:  # It may be an `if`, which must start its line.
                written.append(Line(at, "", None, cost))
                cost = 0.0
            if target < 0:
                written.append(Line(at, line.text, line.facts, cost, target))
            elif target == host:
                self._looping.add(host)
                written.append(Line(at, "continue", None, cost))
            elif self._copied[target] and depth < _MAX_COPY_DEPTH and at < _MAX_COPY_INDENT:
                self._thread(target, host, at, depth + 1, cost)
            else:
                self._wanted.append(target)
                written.append(Line(at, f"label = {target}; ", None, cost, BY_VARIABLE))

    def write(self, lines: list[Line], indent: int) -> None:
        body: list[Line] = []
        self._search(body, sorted(self._written), indent)
        for number, line in enumerate(body):
            if line.text.startswith("if ") and _heads_many(body, number):
                # Python fuses a comparison with its jump only if that is short.
                lines.append(Line(line.indent, f"if not ({line.text[3:-1]}): pass", None))
                line.text = "else:"
            lines.append(line)

    def _search(self, lines: list[Line], labels: list[int], indent: int) -> None:
        if len(labels) > 1:
            half = len(labels) // 2
            lines.append(Line(indent, f"if label < {labels[half]}:", None))
            self._search(lines, labels[:half], indent + 1)
            self._search(lines, labels[half:], indent)
            return
        is_loop, is_left = labels[0] in self._looping, False
        if is_loop:
            lines.append(Line(indent, "while True:", None))
        for line in self._written[labels[0]]:
            line.indent += indent + 1 if is_loop else indent
            if line.target == BY_VARIABLE:
                line.text += "break" if is_loop else "continue"
                is_left = True
            lines.append(line)
        if is_loop and is_left:
            lines.append(Line(indent, "continue", None))


def _heads_many(lines: list[Line], head: int) -> bool:
    for number in range(head + 1, head + _NEAR_LINES + 2):
        if number == len(lines) or lines[number].indent <= lines[head].indent:
            return False
    return True


def source_of(lines: list[Line]) -> str:
    return "\n".join(
        [
            " " * line.indent + (f"fuel -= {int(line.cost)}.0; " if line.cost else "") + line.text
            for line in lines
        ]
    )
