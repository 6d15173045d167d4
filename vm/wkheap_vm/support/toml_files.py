"""Read a TOML file that may come from anywhere."""

import json
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from wkheap_vm.errors import InputError
from wkheap_vm.support.rules import check
from wkheap_vm.support.spelling import resolve_name

MAX_NESTING = 32

_TOO_DEEP = f"its keys, lists or tables nest more than {MAX_NESTING} deep"
_KEY_PART = r"""(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_LONG_KEY = re.compile(rf"(?:^|[\[{{,])(?:[ \t]*+{_KEY_PART}[ \t]*+\.){{{MAX_NESTING}}}", re.MULTILINE)
"""The parser's time and memory grow with the square of a dotted key's length."""


def read_toml(path: Path, what: str, version: int, max_bytes: int, advice: str = "") -> dict[str, Any]:
    """All but the optional key `version`. `advice` follows a syntax error.

    Raises an `InputError` that leaves naming the file to the caller.
    """
    try:
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
        if len(data) > max_bytes:
            raise InputError(f"too large for {what} (the limit is {max_bytes >> 20} MiB)")
        text = data.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except OSError as error:
        raise InputError(error.strerror) from None
    except UnicodeDecodeError:
        raise InputError("not UTF-8 text: save it as UTF-8") from None
    if _LONG_KEY.search(text):
        raise InputError(_TOO_DEEP)
    try:
        document = tomllib.loads(text)
    except RecursionError:
        raise InputError(_TOO_DEEP) from None
    except ValueError as error:
        raise InputError(f"not valid TOML: {error}{advice}") from None
    _check(document, 0)
    # A later version may have other keys, so its number is the cause to name.
    for key in [key for key in document if key.strip().lower() == "version"]:
        if str(found := document.pop(key)) != str(version):
            raise InputError(f"version is {found!r}, and this wkheap reads version {version}")
    return document


def read_table(table: Mapping[str, Any], rules: Mapping[str, Any]) -> dict[str, Any]:
    """Hold each value to its key's rule. The keys may be in any letter case, but must be known."""
    checked: dict[str, Any] = {}
    for typed, value in table.items():
        key = resolve_name("key", typed, rules)
        if key in checked:
            raise InputError(f"{key} is given twice")
        check(key, value, rules[key], shown)
        checked[key] = value
    return checked


def shown(value: object) -> str:
    """Much as TOML spells it, and short enough for a message."""
    text = json.dumps(value, default=str, ensure_ascii=False)
    return text if len(text) <= 60 else text[:57] + "..."


def _check(value: object, depth: int) -> None:
    """Past these bounds, Python could not even quote a value in a message."""
    if depth > MAX_NESTING:
        raise InputError(_TOO_DEEP)
    if isinstance(value, int) and not -(1 << 63) <= value < 1 << 63:
        raise InputError("not valid TOML: a whole number has more than 64 bits")
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            _check(each, depth + 1)
