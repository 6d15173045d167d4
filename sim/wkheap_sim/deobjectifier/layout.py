"""Which array each field of an element goes in, and where in it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from wkheap_sim.deobjectifier.classes import Class, Member, shown
from wkheap_sim.deobjectifier.hierarchy import Hierarchy
from wkheap_sim.deobjectifier.signatures import OBJECT
from wkheap_vm.classfile.descriptors import descriptor_of, kind_of
from wkheap_vm.classfile.model import ACC_ENUM, ACC_INTERFACE
from wkheap_vm.errors import InputError, naming
from wkheap_vm.support.spelling import closest_name, resolve_name

POLICIES = ("ALL_IN_ONE", "BY_TYPE", "ALL_SEPARATE", "CUSTOM")
MAX_FIELDS = 1000
"""With more, `get` and `set` might not fit in a method."""

BITS = {"Z": 1, "B": 8, "C": 16, "S": 16, "I": 32, "F": 32, "J": 64, "D": 64}
REFERENCE = descriptor_of(OBJECT)

_ANNOTATION = "deobjectify/NOStoragePolicy"
_WITHOUT_FIELDS = (OBJECT, "java/lang/Record", "java/lang/Number")
_INTEGERS = {8: "B", 16: "S", 32: "I", 64: "J"}
_REFERENCE_BYTES = 4


class Slot(NamedTuple):
    field: Member
    cell: int
    """Counted from the element's first. A 64-bit field in an `int[]` takes the next one too."""
    shift_bits: int = 0


@dataclass(frozen=True)
class Storage:
    """One array."""

    cell_type: str
    stride: int
    """Cells for each element."""
    slots: tuple[Slot, ...]

    @property
    def element_bytes(self) -> int:
        return self.stride * (
            max(BITS[self.cell_type] // 8, 1) if self.cell_type in BITS else _REFERENCE_BYTES
        )


@dataclass(frozen=True)
class Layout:
    element: Class
    policy: str
    storages: tuple[Storage, ...]

    @property
    def fields(self) -> list[Member]:
        return [slot.field for storage in self.storages for slot in storage.slots]


def lay_out(name: str, hierarchy: Hierarchy) -> Layout:
    element = hierarchy.own(name)
    if not element:
        raise InputError(f"its element type {shown(name)} is not a class of this jar")
    if element.flags & (ACC_INTERFACE | ACC_ENUM):
        kind = "an enum" if element.flags & ACC_ENUM else "an interface"
        raise InputError(f"its element type {shown(name)} is {kind}, which cannot be a box for fields")
    fields: list[Member] = []
    for ancestor in hierarchy.lineage(name):
        if found := hierarchy.own(ancestor):
            fields[:0] = [each for each in found.fields if not each.is_static]
        elif ancestor not in _WITHOUT_FIELDS:
            raise InputError(f"{shown(name)} extends {shown(ancestor)}, which is not a class of this jar")
    if len(fields) > MAX_FIELDS:
        raise InputError(f"{shown(name)} has {len(fields):,} fields, and the limit is {MAX_FIELDS:,}")
    with naming(f"@NOStoragePolicy of {shown(name)}"):
        policy, groups = _group(element, fields)
    return Layout(element, policy, tuple(storage for group in groups for storage in _store(group)))


def _group(element: Class, fields: list[Member]) -> tuple[str, list[list[Member]]]:
    hints = element.annotation(_ANNOTATION)
    custom = hints.get("customGroups", "").strip()
    policy = resolve_name("group", hints.get("group", "CUSTOM" if custom else "ALL_IN_ONE"), POLICIES)
    if custom and policy != "CUSTOM":
        raise InputError(f"customGroups needs group = GroupPolicy.CUSTOM, not {policy}")
    if policy == "ALL_SEPARATE":
        return policy, [[each] for each in fields]
    if policy == "BY_TYPE":
        types = dict.fromkeys(each.descriptor for each in fields)
        return policy, [[each for each in fields if each.descriptor == type_] for type_ in types]
    groups = [
        [_field_called(name, fields) for name in part.replace(",", " ").split()] for part in custom.split("|")
    ]
    counts = Counter(each for group in groups for each in group)
    for each, count in counts.items():
        if count > 1:
            raise InputError(f"customGroups names {each.name!r} more than once")
    return policy, [*groups, [each for each in fields if each not in counts]]


def _field_called(name: str, fields: Sequence[Member]) -> Member:
    """As in Java, `x` is the nearest field of that name. `Base.x` is one that it hides."""
    for each in reversed(fields):
        if f".{each}".replace("$", ".").endswith(f".{name}".replace("$", ".")) and (
            name.rpartition(".")[2] == each.name
        ):
            return each
    names = [each.name for each in fields if not each.is_synthetic]
    closest = closest_name(name, names)
    advice = f"did you mean {closest!r}?" if closest else 'write fields as in "x,y|z"'
    raise InputError(f"customGroups names {name!r}, which is no instance field: {advice}")


def _store(group: Sequence[Member]) -> list[Storage]:
    references = [each for each in group if kind_of(each.descriptor) == "A"]
    primitives = [each for each in group if each not in references]
    storages = []
    if len({each.descriptor for each in primitives}) > 1:
        storages.append(_pack(primitives))
    elif primitives:
        storages.append(_side_by_side(primitives[0].descriptor, primitives))
    if references:
        storages.append(_side_by_side(REFERENCE, references))
    return storages


def _side_by_side(cell_type: str, fields: Sequence[Member]) -> Storage:
    return Storage(cell_type, len(fields), tuple(Slot(each, cell) for cell, each in enumerate(fields)))


def _pack(fields: Sequence[Member]) -> Storage:
    """Widest first, so that no field but a 64-bit one in an `int[]` crosses a cell."""
    fields = sorted(fields, key=lambda each: -BITS[each.descriptor])
    widths = [BITS[each.descriptor] for each in fields]
    cell_bits = widths[0]
    if cell_bits == 64 and -sum(widths) % 64 >= 32:
        cell_bits = 32
    slots, position = [], 0
    for each, width in zip(fields, widths, strict=True):
        slots.append(Slot(each, *divmod(position, cell_bits)))
        position += width
    return Storage(_INTEGERS[cell_bits], -(-position // cell_bits), tuple(slots))
