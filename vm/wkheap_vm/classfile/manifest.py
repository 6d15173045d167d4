"""The `Name: value` lines of manifests and JADs.

What the JAR specification allows is read as it says. What it forbids, and editors and old tools write all
the same, is read as its author meant it.
"""

import codecs
import re
from collections.abc import Iterator
from typing import NamedTuple

_PADDING = b"\x1a\0 \t\r\n"
"""What may follow the text. DOS editors end a file with Ctrl-Z."""

_MIDP_KEY = re.compile(rb"\s*(?:MIDlet|MicroEdition)-[\w-]+\s*:", re.IGNORECASE)
_KEY = re.compile(rb"[^:]+:(?!//)")


class _Attribute(NamedTuple):
    key: str
    value: str
    follows_blank_line: bool


def main_attributes(data: bytes) -> dict[str, str]:
    """Those that `java` acts on, by their names in lower case. The last of two alike counts."""
    attributes = {}
    for key, value, follows_blank_line in _read(data):
        if follows_blank_line and key.lower() == "name":  # It opens the section of one entry.
            break
        attributes[key.lower()] = value
    return attributes


def suite_attributes(data: bytes) -> dict[str, str]:
    """Those that a phone gives a MIDlet, by their names as written. The first of two alike counts."""
    attributes: dict[str, str] = {}
    for key, value, _ in _read(data):
        attributes.setdefault(key, value)
    return attributes


def _read(data: bytes) -> Iterator[_Attribute]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", "replace").encode()
    written = data.rstrip(_PADDING).removeprefix(codecs.BOM_UTF8).splitlines()
    margin = min((len(line) - len(line.lstrip()) for line in written if line.strip()), default=0)
    # Lines are folded by bytes, so a fold may split a character: join first, and decode then.
    lines: list[tuple[list[bytes], bool]] = []
    is_after_blank = False
    for line in (line[margin:] for line in written):
        is_folded = line.startswith((b" ", b"\t"))
        if not line or line.startswith(b"#"):
            is_after_blank |= not line
            continue
        if not lines or _MIDP_KEY.match(line) or (not is_folded and _KEY.match(line)):
            lines.append(([line], is_after_blank))
        else:
            lines[-1][0].append(line[is_folded:])
        is_after_blank = False
    for pieces, follows_blank_line in lines:
        key, colon, value = _decode(b"".join(pieces)).partition(":")
        if colon:
            yield _Attribute(key.strip(), value.strip(), follows_blank_line)


def _decode(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")
