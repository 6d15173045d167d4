"""Number the places to which a method's code jumps."""

from wkheap_vm.verifier.flow import Node


class Labels:
    """Blocks are written and linked in the order of their labels, so the classes' numbers follow it."""

    def __init__(self) -> None:
        self.places: list[tuple[Node, bool]] = []
        """For each label its node, and whether it is the way into that for an exception."""
        self._numbers: dict[tuple[Node, bool], int] = {}
        self._handlers: dict[Node, list[tuple[str | None, int]]] = {}

    def of(self, node: Node, catches: bool = False) -> int:
        if (place := (node, catches)) not in self._numbers:
            self._numbers[place] = len(self.places)
            self.places.append(place)
        return self._numbers[place]

    def handlers_of(self, node: Node) -> list[tuple[str | None, int]]:
        if node not in self._handlers:
            self._handlers[node] = [(name, self.of(target, catches=True)) for name, target in node.handlers]
        return self._handlers[node]
