"""A dump's classes: their numbers and names, and where their fields go in our layout."""

from typing import NamedTuple

from wkheap_sim.heaps.hprof import MAX_CLASSES, Dump, Type
from wkheap_vm.classfile.descriptors import FIELD_DESCRIPTOR, source_name
from wkheap_vm.classfile.pool import decode_text

MAX_FIELDS = 1 << 22
"""Inherited ones too, summed over the classes that have instances."""
_MAX_DEPTH = 1000


class Shape(NamedTuple):
    """An instance's fields."""

    record_bytes: int
    words: list[tuple[int, int]]
    """For each word after the header, its offset among the record's values and its type."""


class Classes:
    """Numbered from 0 in the order of their records. Array classes that have none follow."""

    def __init__(self, dump: Dump) -> None:
        self._dump = dump
        self._numbers = {class_id: number for number, class_id in enumerate(dump.classes)}
        self.names = [self._name(class_id) for class_id in dump.classes]
        self._by_name = {name: number for number, name in reversed(list(enumerate(self.names)))}
        self._lists_backwards = self._detect_backwards()
        self._fields = 0

    def of_instance(self, class_id: int) -> tuple[int, Shape] | None:
        """The class's number and shape, or `None` if it or a superclass has no record."""
        dump, value_bytes = self._dump, self._dump.value_bytes
        groups: list[list[tuple[int, int]]] = []
        record_bytes, ancestor = 0, class_id
        while ancestor or not groups:
            if (record := dump.classes.get(ancestor)) is None:
                return None
            if len(groups) == _MAX_DEPTH:
                cause = (
                    f"the superclasses of {self._name(class_id)} form a cycle, or nest over {_MAX_DEPTH} deep"
                )
                raise dump.corrupt(dump.classes[class_id].offset, cause)
            self._fields += 1 + len(record.fields)
            if self._fields > MAX_FIELDS:
                raise dump.source.refusal(f"its classes have over {MAX_FIELDS:,} fields, which is the limit")
            group = []
            for _, type_ in record.fields:
                group.append((record_bytes, type_))
                record_bytes += value_bytes[type_]
            groups.append(group[::-1] if self._lists_backwards else group)
            ancestor = record.parent_id
        words: list[tuple[int, int]] = []
        for offset, type_ in (each for group in reversed(groups) for each in group):
            if type_ in (Type.LONG, Type.DOUBLE):
                words += (offset + 4, Type.INT), (offset, Type.INT)
            else:
                words.append((offset, type_))
        return self._numbers[class_id], Shape(record_bytes, words)

    def of_object_array(self, class_id: int) -> int:
        name = self._name(class_id)
        if not name.endswith("[]"):  # Early JDKs give the class of the elements.
            return self._named(f"{name}[]")
        return self._numbers[class_id] if class_id in self._numbers else self._named(name)

    def of_primitive_array(self, element: int) -> int:
        return self._named(f"{Type(element).name.lower()}[]")

    def _named(self, name: str) -> int:
        if name not in self._by_name:
            if len(self.names) >= MAX_CLASSES:
                raise self._dump.source.refusal(f"it has over {MAX_CLASSES:,} classes, which is the limit")
            self._by_name[name] = len(self.names)
            self.names.append(name)
        return self._by_name[name]

    def _name(self, class_id: int) -> str:
        data = self._dump.text(self._dump.class_name_ids.get(class_id))
        try:
            name = decode_text(data)
        except UnicodeDecodeError:
            name = data.decode("utf-8", "replace")
        return java_name(name) or f"class@{class_id:#x}"

    def _detect_backwards(self) -> bool:
        """Many JDKs list fields last to first. String shows it: `value` is declared before `hash`."""
        on_android = b"shadow$_klass_" in self._field_names("java.lang.Object")
        names = [name for name in self._field_names("java.lang.String") if name in (b"value", b"hash")]
        return names == [b"hash", b"value"] and not on_android

    def _field_names(self, class_name: str) -> list[bytes]:
        records = zip(self.names, self._dump.classes.values(), strict=False)
        fields = next((record.fields for name, record in records if name == class_name), [])
        return [self._dump.text(name_id) for name_id, _ in fields]


def java_name(name: str) -> str:
    """`java.lang.String[]` for that or for `[Ljava/lang/String;`. Half a surrogate pair becomes `?`."""
    is_descriptor = name.startswith("[") and FIELD_DESCRIPTOR.fullmatch(name)
    return (source_name(name) if is_descriptor else name.replace("/", ".")).encode(errors="replace").decode()
