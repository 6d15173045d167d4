"""Read a jar, have its classes rewritten, and write it out again with everything else as it was."""

import io
import re
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from wkheap_sim.deobjectifier.hierarchy import Hierarchy, mentions_noarray
from wkheap_sim.deobjectifier.rewriting import Rewritten, rewrite
from wkheap_sim.workloads.jars import API_JAR
from wkheap_vm.classfile.classpath import CLASS_LIBRARY
from wkheap_vm.classfile.jar import Jar
from wkheap_vm.errors import InputError

MAX_JAR_BYTES = 1 << 30
"""Unpacked."""

_VERSIONED = re.compile(r"META-INF/versions/([1-9][0-9]{0,3})/(.+)\.class")
_SIGNATURE = re.compile(r"META-INF/(?:[^/]+\.(?:SF|RSA|DSA|EC)|SIG-[^/]+)", re.IGNORECASE)
_BASE = 0
_FIRST_RELEASE = 8


@dataclass(frozen=True)
class Archive:
    entries: dict[str, bytes]
    infos: dict[str, zipfile.ZipInfo]
    comment: bytes
    is_multi_release: bool


def read_archive(path: Path) -> Archive:
    with Jar(path, as_stored=True) as jar:
        entries, size_bytes = {}, 0
        for name in jar.entries:  # The sizes that the jar states may be false.
            entries[name] = jar.read(name, MAX_JAR_BYTES) or b""
            if (size_bytes := size_bytes + len(entries[name])) > MAX_JAR_BYTES:
                raise InputError(f"{path}: larger than the limit of {MAX_JAR_BYTES >> 30} GiB, unpacked")
        return Archive(entries, jar.entries, jar.comment, jar.is_multi_release())


def api_classes() -> dict[str, bytes]:
    return {name: data for name, data in read_archive(API_JAR).entries.items() if name.endswith(".class")}


def rewrite_entries(
    entries: Mapping[str, bytes], origin: str, is_multi_release: bool = False
) -> tuple[dict[str, bytes], list[Rewritten]]:
    """The new jar's entries, and what was done for each release of Java that it tells apart."""
    api = api_classes()
    layers: dict[int, dict[str, str]] = {_BASE: {}}
    for entry in entries:
        if match := _VERSIONED.fullmatch(entry):
            if is_multi_release and int(match[1]) >= _FIRST_RELEASE:
                layers.setdefault(int(match[1]), {})[match[2]] = entry
        elif entry.endswith(".class") and entry not in api:
            layers[_BASE][entry.removesuffix(".class")] = entry
    output, results = dict(entries), []
    visible: dict[str, str] = {}
    below: dict[str, bytes] = {}
    with Jar(CLASS_LIBRARY) as library:
        for release in sorted(layers):
            visible = visible | layers[release]
            files = {name: entries[entry] for name, entry in visible.items()}
            origins = {name: f"{origin}: {_printable(entry)}" for name, entry in visible.items()}
            hierarchy = Hierarchy(files, origins, lambda file: api.get(file) or library.read(file))
            results.append(rewrite(hierarchy))
            folder = f"META-INF/versions/{release}/" if release else ""
            wanted = files | results[-1].classes
            for name, data in wanted.items():
                if name in layers[release] or data != below.get(name):
                    output[f"{folder}{name}.class"] = data
            below |= wanted
    if any(map(mentions_noarray, below.values())):
        output |= api
    return output, results


def _printable(name: str) -> str:
    return name if name.isprintable() else ascii(name)


def without_signature(entries: Mapping[str, bytes]) -> dict[str, bytes]:
    return {name: data for name, data in entries.items() if not _SIGNATURE.fullmatch(name)}


def pack(entries: Mapping[str, bytes], like: Archive) -> bytes:
    """Old entries keep their order, dates and modes. New ones follow, dated 1980 so that runs agree."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.comment = like.comment
        for name in [*(name for name in like.infos if name in entries), *sorted(entries.keys() - like.infos)]:
            info = zipfile.ZipInfo()
            info.filename = name  # The constructor would cut it at a NUL.
            info.create_system, info.external_attr, info.compress_type = 3, 0o644 << 16, zipfile.ZIP_DEFLATED
            if old := like.infos.get(name):
                info.date_time, info.create_system = old.date_time, old.create_system
                info.external_attr = old.external_attr
                if old.compress_type == zipfile.ZIP_STORED:
                    info.compress_type = zipfile.ZIP_STORED
            archive.writestr(info, entries[name])
    return buffer.getvalue()
