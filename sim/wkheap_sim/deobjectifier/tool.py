"""The functions behind `wkheap deobjectify`."""

import os
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from wkheap_sim.deobjectifier import jars
from wkheap_sim.deobjectifier.layout import Layout
from wkheap_sim.reports.text import printable, table
from wkheap_sim.support.documents import document_header
from wkheap_sim.support.files import StrPath, check_distinct, check_writable, write_bytes
from wkheap_sim.workloads.jars import API_JAR
from wkheap_vm.classfile.descriptors import descriptor_of, source_name
from wkheap_vm.errors import InputError


@dataclass(frozen=True)
class ElementType:
    name: str
    generated_class: str
    policy: str
    element_bytes: int
    """With references of 4 bytes."""
    arrays: tuple[dict[str, Any], ...]
    """Each has the `type` of the array and the names of its `fields`."""


@dataclass(frozen=True)
class Deobjectified:
    jar: str
    out: str
    creations: int
    """How many places that create a `NOArray` were rewritten."""
    element_types: tuple[ElementType, ...]
    notes: tuple[str, ...]

    def to_dict(self) -> dict[str, Any]:
        return document_header() | asdict(self)

    def __repr__(self) -> str:
        rows = [
            [
                each.name,
                each.generated_class,
                each.policy,
                "; ".join(f"{array['type']} {','.join(array['fields'])}" for array in each.arrays),
                str(each.element_bytes),
            ]
            for each in self.element_types
        ]
        header = ["element type", "generated class", "policy", "arrays", "bytes"]
        return "\n".join(
            [*([table([header, *rows], left_columns=4)] if rows else []), *map(printable, self.notes)]
        )


def deobjectify(jar: StrPath, out: StrPath) -> Deobjectified:
    """Write a copy of `jar` in which each `NOArray<T>` keeps its elements in arrays of primitive types.

    `out` needs nothing else on the class path. If a use cannot be resolved, an `InputError` names its
    class and method, and nothing is written.
    """
    source, target = Path(jar), Path(out)
    if source.is_dir():
        raise InputError(f"{source} is a folder: pack it first, with `jar cf app.jar -C {source} .`")
    check_distinct(target, [source])
    check_writable(target)
    archive = jars.read_archive(source)
    entries, results = jars.rewrite_entries(archive.entries, os.fspath(jar), archive.is_multi_release)
    notes = [note for result in results for note in result.notes]
    if entries == archive.entries:
        notes.append(f"{source} has no NOArray left to rewrite, so the output is a copy.")
    elif (unsigned := jars.without_signature(entries)) != entries:
        entries = unsigned
        notes.append(f"The signature of {source} does not cover the new classes, so the output has none.")
    write_bytes(target, jars.pack(entries, archive))
    layouts = {name: layout for result in results for name, layout in result.layouts.items()}
    types = tuple(_describe(name, layouts[name]) for name in sorted(layouts))
    creations = max(result.creations for result in results)
    return Deobjectified(os.fspath(jar), os.fspath(out), creations, types, tuple(dict.fromkeys(notes)))


def _describe(name: str, layout: Layout) -> ElementType:
    arrays = tuple(
        {"type": source_name(f"[{each.cell_type}"), "fields": [slot.field.name for slot in each.slots]}
        for each in layout.storages
    )
    element, generated = (source_name(descriptor_of(each)) for each in (layout.element.name, name))
    element_bytes = sum(each.element_bytes for each in layout.storages)
    return ElementType(element, generated, layout.policy, element_bytes, arrays)


def write_deobjectify_api(out: StrPath) -> None:
    """Write the jar of `deobjectify.NOArray` and its annotation, for `javac -classpath`."""
    check_distinct(Path(out), [API_JAR])
    check_writable(Path(out))
    write_bytes(Path(out), API_JAR.read_bytes())
