"""A graph of where references go, which brings back the type arguments that javac erased.

Values follow directed edges, so two arrays that meet in one variable stay apart before it. Type arguments
are invariant, so the two ends of an edge share theirs: what is added to a list comes out of each alias.
Where edges meet, the type may be a wildcard, and sharing would mix arguments that differ. So it is done in
two rounds, and only what the first round shows is certain.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from wkheap_sim.deobjectifier.classes import NOARRAY
from wkheap_sim.deobjectifier.hierarchy import Hierarchy
from wkheap_sim.deobjectifier.signatures import OBJECT, Type
from wkheap_vm.classfile.descriptors import class_name_of

Key = tuple[str, int]
"""A class, and the position of one of its type variables."""

COMPONENT: Key = ("[", 0)
CONTENTS: Key = ("", 0)
"""Whatever an instance of an unknown class holds."""

_MAX_DEPTH = 3
"""A supertype may name its own subclass, so expanding supertypes need not end by itself."""


@dataclass(eq=False)
class Shape:
    """The type arguments of all the nodes that edges join."""

    arguments: dict[Key, "Node"] = field(default_factory=dict)
    expanded: set[str] = field(default_factory=set)
    merged_into: "Shape | None" = None


@dataclass(eq=False)
class Node:
    """A value, or a place that holds values: a field, a parameter or a type argument."""

    name: str | None = None
    """Its erased class."""
    is_exact: bool = False
    """It is a type argument that a signature gives as this very class."""
    is_variable: bool = False
    """It has a type variable's type, seen from inside the generic code."""
    is_unchecked: bool = False
    """Its type is raw or vague, so javac has not checked the boxes that are used beyond it."""
    is_opaque: bool = False
    """It stands for the inside of an unknown method."""
    is_null: bool = False
    is_merge: bool = False
    """It stands for the values of several paths through a method."""
    is_kept: bool = False
    """It outlives the method, or goes to code that is not in the graph."""
    element: "Node | None" = None
    """The `T` of a `NOArray<T>`."""
    array: "Node | None" = None
    """The array that it was loaded from."""
    wildcards: dict[int, str] = field(default_factory=dict)
    """By position. Through such an argument values pass one way only."""
    sources: list["Node"] = field(default_factory=list)
    targets: list["Node"] = field(default_factory=list)
    arrays: list["Node"] = field(default_factory=list)
    """The nodes whose `element` it is."""
    twins: list["Node"] = field(default_factory=list)
    """The nodes that are the same place, itself included. They share this list."""
    _shape: Shape = field(default_factory=Shape)

    def __post_init__(self) -> None:
        self.twins.append(self)

    @property
    def shape(self) -> Shape:
        root = self._shape
        while root.merged_into:
            root = root.merged_into
        while (parent := self._shape.merged_into) is not None:
            self._shape.merged_into, self._shape = root, parent
        return root

    @property
    def is_shared(self) -> bool:
        """Whether values come to this place by more than one edge."""
        sources = (source for twin in self.twins for source in twin.sources if not source.is_null)
        return len(list(islice(sources, 2))) > 1

    def argument(self, key: Key) -> "Node":
        arguments = self.shape.arguments
        if key not in arguments:
            arguments[key] = Node()
        return arguments[key]

    def hold(self, element: "Node") -> None:
        self.element = element
        element.arrays.append(self)


def _merge_shapes(first: Node, second: Node) -> Iterator[tuple[Node, Node]]:
    """Yields the pairs of arguments that must then be one."""
    kept, dropped = first.shape, second.shape
    if kept is not dropped:
        dropped.merged_into = kept
        kept.expanded |= dropped.expanded
        for key, argument in dropped.arguments.items():
            yield kept.arguments.setdefault(key, argument), argument


def _identify(pairs: list[tuple[Node, Node]]) -> None:
    while pairs:
        small, large = sorted(pairs.pop(), key=lambda node: len(node.twins))
        if small.twins is not large.twins:
            for node in small.twins:
                large.twins.append(node)
                node.twins = large.twins
            pairs += _merge_shapes(large, small)


Variables = dict[str, Node]


class Graph:
    def __init__(self, hierarchy: Hierarchy) -> None:
        self._hierarchy = hierarchy
        self._unshared: list[tuple[Node, Node]] = []

    def flow(self, source: Node, target: Node, *, shares_arguments: bool = True) -> None:
        source.targets.append(target)
        target.sources.append(source)
        if shares_arguments and not source.is_null and not target.is_merge:
            self._unshared.append((source, target))

    def cast(self, value: Node, class_name: str) -> Node:
        self.flow(value, cast := Node(class_name))
        return cast

    def share_arguments(self, *, where_edges_meet: bool) -> None:
        # Sharing can show that two unnamed places are one, and so that edges meet there. Those wait.
        edges, self._unshared = sorted(self._unshared, key=lambda edge: edge[1].name is None), []
        postponed = []
        while edges:
            for source, target in edges:
                edges_meet = source.is_merge or target.is_shared
                if edges_meet and any(twin.name == OBJECT for twin in target.twins):
                    continue  # Such as the arguments of `printf`, which have nothing in common.
                if where_edges_meet or not edges_meet:
                    for origin in source.sources if source.is_merge else [source]:
                        self._share(origin, target)
                else:
                    postponed.append((source, target))
            edges, self._unshared = self._unshared, []
        self._unshared = postponed

    def _share(self, source: Node, target: Node) -> None:
        """Only the arguments of the target's class: two subclasses of it need not agree on their own."""
        if NOARRAY in (source.name, target.name):
            return
        if source.is_opaque or target.is_opaque:
            inside, outside = (source, target) if source.is_opaque else (target, source)
            for argument in self._arguments_of(outside):
                self.flow(inside, argument, shares_arguments=False)
                self.flow(argument, inside, shares_arguments=False)
            return
        if source.name:
            self.variables_of(source, source.name)
        if target.name and target.name != OBJECT and self._hierarchy.find(target.name):
            ours, theirs = (self.variables_of(each, target.name).values() for each in (source, target))
            for index, (given, taken) in enumerate(zip(ours, theirs, strict=True)):
                match target.wildcards.get(index):
                    case None:
                        _identify([(given, taken)])
                    case "-":
                        self.flow(taken, given)
                    case kind:
                        self.flow(given, taken, shares_arguments=kind == "+")
        else:
            _identify(list(_merge_shapes(source, target)))

    def _arguments_of(self, node: Node) -> list[Node]:
        name = node.name or ""
        if self._hierarchy.find(name):
            return list(self.variables_of(node, name).values())
        return [node.argument(COMPONENT if name.startswith("[") else CONTENTS)]

    def node(self, type_: Type, variables: Variables, depth: int = 0) -> Node:
        """A variable that is not in `variables` belongs to enclosing code, and is added."""
        if type_.kind == "T":
            return variables.setdefault(type_.name, Node(is_variable=True))
        node = Node(type_.erased and class_name_of(type_.erased) if type_.kind in "L[" else None)
        if type_.kind == "L" and (type_.arguments or (not depth and type_.name in self._hierarchy.files)):
            self._bind(node, type_, variables, depth)
        elif type_.kind == "[":
            _identify([(node.argument(COMPONENT), self.node(type_.arguments[0], variables, depth))])
        elif type_.kind == "+":
            self.flow(node, self.node(type_.arguments[0], variables, depth))
        elif type_.kind == "-":
            self.flow(self.node(type_.arguments[0], variables, depth), node)
        return node

    def variables_of(self, node: Node, class_name: str, depth: int = 0) -> Variables:
        """The type arguments of a node as an instance of a class, tied to those of its supertypes."""
        found = self._hierarchy.find(class_name)
        if not found:
            return {}
        names = found.signature.variables
        variables = {name: node.argument((class_name, index)) for index, name in enumerate(names)}
        if class_name not in node.shape.expanded and depth < _MAX_DEPTH:
            node.shape.expanded.add(class_name)
            for supertype in found.signature.types:
                self._bind(node, supertype, dict(variables), depth, is_supertype=True)
        return variables

    def _bind(
        self, node: Node, type_: Type, variables: Variables, depth: int, is_supertype: bool = False
    ) -> None:
        is_known = self._hierarchy.find(type_.name) is not None
        for index, argument in enumerate(type_.arguments):
            place = self.node(argument, variables, depth + is_supertype)
            place.is_exact |= argument.kind in "L["
            if argument.kind in "*+-" and not is_supertype:
                node.wildcards[index] = argument.kind
            if type_.name == NOARRAY:
                if argument.kind in "L[T":
                    node.hold(place)
            elif is_known:
                _identify([(node.argument((type_.name, index)), place)])
            else:
                self.flow(node.argument(CONTENTS), place)
        if type_.name != NOARRAY:
            self.variables_of(node, type_.name, depth)
