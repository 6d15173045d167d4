"""Work out the whole class path: the entries that the user gave, and those that their manifests name."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from urllib.parse import unquote

from wkheap_vm.classfile.classpath import check_source_count, is_class_file
from wkheap_vm.classfile.jar import Jar, Unreadable
from wkheap_vm.classfile.manifest import main_attributes

_WORD = re.compile(r"[^ \t\f]+")
_URL = re.compile(r"(?:(?P<scheme>[a-z][a-z0-9+.-]*):)?(?://(?P<host>[^/]*))?(?P<path>[^#]*)", re.IGNORECASE)


def whole_class_path(given: Sequence[Path], first_manifest: bytes | None = None) -> tuple[Path, ...]:
    """Each jar is followed by what its `Class-Path` names, and each of those by its own, as in `java`.

    `first_manifest` stands in for that of the first entry, which may then be an unpacked jar.
    """
    found: dict[tuple[str, str], Path] = {}
    for number, entry in enumerate(_expand_wildcards(given)):
        # `java` follows the links of what it is given, but not those of what a manifest names.
        waiting = [(entry, os.path.dirname(os.path.realpath(entry)))]
        while waiting:
            path, folder = waiting.pop()
            if (identity := (os.path.realpath(path), os.path.realpath(folder))) in found:
                continue
            try:
                is_first = path is entry and not number
                manifest = first_manifest if is_first and first_manifest is not None else _manifest_of(path)
            except Unreadable:
                if path is entry:
                    raise
                continue
            found[identity] = path
            check_source_count(len(found))
            waiting += [(each, str(each.parent)) for each in reversed(_listed(manifest, folder))]
    return tuple(found.values())


def _manifest_of(path: Path) -> bytes:
    if path.is_dir() or is_class_file(path):
        return b""
    with Jar(path, as_stored=True) as jar:
        return jar.read_manifest()


def _listed(manifest: bytes, folder: str) -> list[Path]:
    """The words of `Class-Path` are URLs. `java` passes over each that leads to no local jar or folder."""
    words = dict.fromkeys(_WORD.findall(main_attributes(manifest).get("class-path", "")))
    paths = []
    for url in filter(None, map(_URL.match, words)):
        if (url["scheme"] or "file").lower() != "file" or (url["host"] or "localhost").lower() != "localhost":
            continue
        path = os.path.normpath(os.path.join(folder, unquote(url["path"])))
        names_folder = url["path"].rpartition("/")[2] in ("", ".", "..")
        # Neither is true of a pipe or a device, where opening could wait for ever.
        if url["path"] and (os.path.isdir if names_folder else os.path.isfile)(path):
            paths.append(Path(path))
    return [path for path in paths if not is_class_file(path)]


def _expand_wildcards(class_path: Iterable[Path]) -> Iterator[Path]:
    """`lib/*` stands for the jars in `lib`, as it does for `java`."""
    for entry in map(Path, class_path):
        if entry.name == "*":
            yield from sorted(jar for jar in entry.parent.glob("*") if jar.suffix.lower() == ".jar")
        else:
            yield entry
