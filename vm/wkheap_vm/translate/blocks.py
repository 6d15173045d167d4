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

from collections import Counter
from collections.abc import Iterator, Sequence

from wkheap_vm.runtime.frames import Site
from wkheap_vm.translate.writer import Line

_SHORT_LINES = 12
_MAX_COPIES = 4
_MAX_COPY_DEPTH = 3
_MAX_COPY_INDENT = 24


class Blocks:
    def __init__(
        self, blocks: Sequence[Sequence[Line]], entered: set[int], loop_heads: set[int], site: Site
    ) -> None:
        """`entered` are the labels that are reached in other ways than by a `Line.target`."""
        self._blocks = blocks
        self._site = site
        jumps = Counter(line.target for block in blocks for line in block)
        self._copied = {
            label
            for label, block in enumerate(blocks)
            if len(block) <= _SHORT_LINES and jumps[label] <= _MAX_COPIES and label not in loop_heads
        }
        self._written: dict[int, list[Line]] = {}
        self._wanted = sorted(entered)
        for label in self._wanted:  # It grows.
            if label not in self._written:
                self._written[label] = list(self._threaded(label, label, 0, 0))

    def body(self, indent: int) -> list[Line]:
        return list(self._search(sorted(self._written), indent))

    def _threaded(self, label: int, host: int, indent: int, depth: int) -> Iterator[Line]:
        for own_indent, text, site, target in self._blocks[label]:
            if target is None:
                yield Line(indent + own_indent, text, site)
            elif target == host:
                yield Line(indent + own_indent, f"{text}continue", site)
            elif (
                target in self._copied and depth < _MAX_COPY_DEPTH and indent + own_indent < _MAX_COPY_INDENT
            ):
                if text:
                    yield Line(indent + own_indent, text, site)
                yield from self._threaded(target, host, indent + own_indent, depth + 1)
            else:
                self._wanted.append(target)
                yield Line(indent + own_indent, f"{text}label = {target}; break", site)

    def _search(self, labels: Sequence[int], indent: int) -> Iterator[Line]:
        if len(labels) == 1:
            yield Line(indent, "while True:", self._site)
            for own_indent, text, site, _ in self._written[labels[0]]:
                yield Line(indent + 1 + own_indent, text, site)
            return
        half = len(labels) // 2
        yield Line(indent, f"if label < {labels[half]}:", self._site)
        yield from self._search(labels[:half], indent + 1)
        yield Line(indent, "else:", self._site)
        yield from self._search(labels[half:], indent + 1)
