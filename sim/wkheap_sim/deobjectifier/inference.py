"""Decide the element type of a `new NOArray`, from what lies downstream of it in the graph.

Evidence is *sure* if no other array can have led to it. A sure declaration settles the matter. Otherwise
the class of the boxes does, and evidence that could as well be another array's must not contradict it.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from wkheap_sim.deobjectifier.classes import Class, Member, shown
from wkheap_sim.deobjectifier.graph import Node
from wkheap_sim.deobjectifier.signatures import OBJECT
from wkheap_sim.deobjectifier.uses import Creation, Uses
from wkheap_vm.classfile.descriptors import class_name_of

_ADVICE = "keep it in a field or a result of type NOArray<T>, or in such a local and compile with javac -g"


class Unresolved(Exception):
    """The message says why."""


@dataclass
class _Evidence:
    declared: set[str] = field(default_factory=set)
    sure_boxes: set[str] = field(default_factory=set)
    unsure: set[str] = field(default_factory=set)
    meets_variable: bool = False
    may_be_used: bool = False
    is_unchecked: bool = False


class Inference:
    def __init__(self, uses: Uses) -> None:
        self._uses = uses
        uses.graph.share_arguments(where_edges_meet=False)
        self._evidence = {creation: self._gather(creation) for creation in uses.creations}
        uses.graph.share_arguments(where_edges_meet=True)
        for creation, found in self._evidence.items():
            if not found.declared:
                more = self._gather(creation)
                found.unsure |= more.declared | more.sure_boxes | more.unsure
                found.meets_variable |= more.meets_variable
                found.may_be_used |= more.may_be_used
                found.is_unchecked |= more.is_unchecked

    def _gather(self, creation: Creation) -> _Evidence:
        methods = [each for each in _scopes(creation.method, self._uses) if isinstance(each, Member)]
        return _gather(creation.node, all(len(self._uses.lambda_hosts[each]) < 2 for each in methods))

    def element_type(self, creation: Creation) -> str | None:
        """None for an array whose elements no code touches."""
        found = self._evidence[creation]
        if len(found.declared) > 1:
            raise _conflict(found.declared)
        if found.declared:
            return min(found.declared)
        scopes = _scopes(creation.method, self._uses)
        bounds = [bound.name for scope in scopes for bound in scope.signature.variables.values()]
        if bounds and found.meets_variable:
            raise Unresolved(
                "its element type is a type variable: create it where the class is known, and pass it in"
            )
        chosen = _choose(found, self._uses)
        if chosen and chosen.rpartition("$")[2].isdigit():  # An anonymous class is a box of its superclass.
            chosen = self._uses.hierarchy.lineage(chosen)[:2][-1]
        # A variable erases to its bound, so a box of that class may well be of any subclass.
        if bounds and (chosen in bounds or (chosen is None and found.may_be_used)):
            raise Unresolved(f"its element type may be a type variable: {_ADVICE}")
        # Code that javac has not checked may see a box as any of its superclasses.
        is_doubtful = found.is_unchecked and not found.sure_boxes
        if chosen and is_doubtful and (larger := self._uses.hierarchy.larger_subclasses(chosen)):
            raise Unresolved(f"its element type may be {shown(chosen)} or {shown(larger[0])}: {_ADVICE}")
        if chosen is None and found.may_be_used:
            raise Unresolved(f"nothing shows its element type: {_ADVICE}")
        return chosen


def _choose(found: _Evidence, uses: Uses) -> str | None:
    lineage = uses.hierarchy.lineage
    if not found.sure_boxes:
        if len(found.unsure) > 1:
            raise _conflict(found.unsure)
        return min(found.unsure, default=None)
    lineages = [lineage(name) for name in sorted(found.sure_boxes)]
    chosen = next((name for name in lineages[0] if all(name in each for each in lineages)), OBJECT)
    if chosen not in uses.hierarchy.files and len(lineages) > 1:
        raise _conflict(found.sure_boxes)
    # An unrelated class is another array's. A superclass or a cousin may be this one's.
    relatives = {name for name in lineage(chosen) if name in uses.hierarchy.files}
    rivals = {name for name in found.unsure if chosen not in lineage(name) and relatives & {*lineage(name)}}
    if rivals:
        raise _conflict({chosen, *rivals})
    return chosen


def _conflict(names: set[str]) -> Unresolved:
    return Unresolved(f"it is used with {' and '.join(sorted(map(shown, names))[:4])}: {_ADVICE}")


def _gather(start: Node, is_one_place: bool) -> _Evidence:
    found = _Evidence()
    pending, seen = [(start, is_one_place)], set()
    while pending:
        node, is_sure = pending.pop()
        place = node.twins
        elements = [twin for each in place if each.element for twin in each.element.twins]
        if not elements:
            is_sure &= not (node.is_shared or any(each.is_unchecked for each in place))
        if (id(place), is_sure) in seen:
            continue
        seen.add((id(place), is_sure))
        found.may_be_used |= any(each.is_kept for each in place)
        found.is_unchecked |= any(each.is_unchecked for each in place)
        if declared := {each.name for each in elements if each.is_exact and each.name}:
            (found.declared if is_sure else found.unsure).update(declared)
            continue
        for box in _box_classes(elements):
            found.meets_variable |= box is None
            found.may_be_used = True
            if box and box != OBJECT:
                (found.sure_boxes if is_sure else found.unsure).add(box)
        # The arrays of one generic call have one element type, whichever way they pass.
        fellows = [array for each in elements for array in each.arrays]
        onward = [target for each in place for target in each.targets]
        onward += [each for array in fellows for each in (array, *array.sources) if not each.is_null]
        pending += [(each, is_sure) for each in onward]
    return found


def _box_classes(elements: list[Node]) -> Iterator[str | None]:
    """The class of each value that reaches a type argument. None is a type variable."""
    pending, seen = [(node, 0) for node in elements], set()
    while pending:
        node, dimensions = step = pending.pop()
        if step in seen or node.is_null:
            continue
        seen.add(step)
        name = node.name
        if node.is_variable or node.is_opaque:
            yield None if node.is_variable else OBJECT
        elif name and name.startswith("[" * dimensions):
            yield class_name_of(name[dimensions:]) if dimensions else name
        elif node.array and dimensions < 255:
            pending.append((node.array, dimensions + 1))
        else:
            pending += [(each, dimensions) for each in (*node.twins, *node.sources)]
            if node not in elements and not any(each.name or each.sources for each in node.twins):
                yield OBJECT


def _scopes(start: Member, uses: Uses) -> list[Member | Class]:
    """A method, and the methods and classes whose type variables its code can name."""
    scopes: list[Member | Class] = [start]
    for scope in scopes:
        outer: list[Member | Class] = []
        if isinstance(scope, Member):
            outer += uses.lambda_hosts[scope] or ([] if scope.is_static else [scope.owner])
        elif scope.enclosing and (found := uses.hierarchy.find(scope.enclosing[0])):
            method = scope.enclosing[1]
            outer.append((method and found.members.get(method)) or found)
        scopes += [each for each in dict.fromkeys(outer) if each not in scopes]
    return scopes
