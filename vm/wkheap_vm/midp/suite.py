"""MIDlet suites: their descriptors, manifests and lists of MIDlets, as they are found in the wild."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from wkheap_vm.classfile.jar import Jar
from wkheap_vm.classfile.manifest import suite_attributes
from wkheap_vm.errors import InputError
from wkheap_vm.support.printing import printable

MIDLET_CLASS = "javax/microedition/midlet/MIDlet"
MAX_JAD_BYTES = 1 << 20

_ENTRY_KEY = re.compile(r"midlet-0*([0-9]{1,9})")


@dataclass(frozen=True)
class Entry:
    """One `MIDlet-n` attribute."""

    number: int
    name: str
    class_name: str

    def __str__(self) -> str:
        return f"{self.number} {self.name!r} ({printable(self.class_name)})"


def is_jad(path: Path) -> bool:
    return path.suffix.lower() == ".jad" and not path.is_dir()


def read_manifest(path: Path) -> bytes:
    """That of a jar, or of a folder into which one was unpacked. Empty if there is none."""
    if path.is_dir():
        file = _find(path, "META-INF", "MANIFEST.MF")
        return _read(file) if file else b""
    with Jar(path) as jar:
        return jar.read_manifest()


def read_jad(path: Path) -> tuple[Path, dict[str, str]]:
    """A descriptor's jar, which is never fetched, and its attributes."""
    data = _read(path)
    if data.startswith(b"PK\3\4"):
        raise InputError(f"{path}: a jar, not a JAD: rename it to end in .jar")
    attributes = suite_attributes(data)
    if not any(key.lower().startswith("midlet-") for key in attributes):
        raise InputError(f"{path}: not a JAD: it has no line such as MIDlet-Jar-URL: app.jar")

    url = by_lower_case(attributes).get("midlet-jar-url", "").strip('"').replace("\\", "/")
    parts = unquote(re.sub(";[^/]*", "", re.split("[?#]", url)[0])).split("/")
    is_relative = ":" not in parts[0] and parts[0] != ""
    same_name = path.stem + ".jar"
    for candidate in ([parts] if is_relative else []) + [parts[-1:], url.split("/")[-1:], [same_name]]:
        if (jar := _find(path.parent, *candidate)) and not is_jad(jar):
            return jar, attributes
    wanted = " or ".join(map(repr, dict.fromkeys(filter(None, (parts[-1], same_name)))))
    raise InputError(f"{path}: its jar is missing, and wkheap downloads nothing: put {wanted} beside it")


def by_lower_case(attributes: Mapping[str, str]) -> dict[str, str]:
    """Of two names that differ in case only, the later counts."""
    return {key.lower(): value for key, value in attributes.items()}


def list_midlets(attributes: Mapping[str, str]) -> list[Entry]:
    entries = {}
    for key, value in attributes.items():
        if (match := _ENTRY_KEY.fullmatch(key.lower())) and value:
            # Name, icon, class. A name may hold commas, and the icon is often left out.
            fields = value.rstrip(", ").rsplit(",", 2)
            number = int(match[1])
            entries[number] = Entry(number, fields[0].strip(), dotted(fields[-1]))
    return [entries[number] for number in sorted(entries)]


def find_midlet(entries: list[Entry], typed: str) -> Entry | None:
    """By name, number or class. An exact match comes first, since `a` and `A` may both be classes."""
    typed = typed.strip()
    for fold in (str, str.casefold):
        for entry in entries:
            if fold(typed) == fold(entry.name) or dotted(typed) == entry.class_name:
                return entry
    number = re.sub(r"^(?:midlet-)?0*", "", typed.lower())
    return next((entry for entry in entries if number == str(entry.number)), None)


def dotted(class_name: str) -> str:
    return class_name.strip().removesuffix(".class").replace("/", ".")


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_JAD_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if len(data) > MAX_JAD_BYTES:
        raise InputError(f"{path}: larger than the limit of {MAX_JAD_BYTES >> 20} MiB")
    return data


def _find(folder: Path, *names: str) -> Path | None:
    """A file, in whatever letter case it was saved."""
    path = folder
    try:
        for name in names:
            if not os.path.exists(path / name):
                name = min((each for each in os.listdir(path) if each.lower() == name.lower()), default=name)
            path /= name
    except (OSError, ValueError):
        return None
    return path if os.path.isfile(path) else None
