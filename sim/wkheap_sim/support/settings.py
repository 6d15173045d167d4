"""Turn typed text and TOML files into values for the keys of `Config`, or a sweep's lists."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any, TypeVar

from wkheap_sim.support.codec_names import Source, choose_codec, distinct_codecs
from wkheap_sim.support.sizes import KIB, parse_count, parse_size, parse_sizes, split_sizes
from wkheap_vm import Config, codecs
from wkheap_vm.config import retired
from wkheap_vm.errors import InputError, Message, naming
from wkheap_vm.support.rules import Switch, extra
from wkheap_vm.support.spelling import find_name, resolve_name
from wkheap_vm.support.toml_files import read_toml

CONFIG_VERSION = 1
MAX_CONFIG_BYTES = 1 << 20
AUTO = "auto"

_KEYS = {key.name: key for key in fields(Config)}
_TRUTH = {"true": True, "yes": True, "on": True, "1": True} | dict.fromkeys(
    ("false", "no", "off", "0"), False
)

Settings = dict[str, Any]
Axes = dict[str, tuple[Any, ...]]
"""For each key, the one or more values that a sweep gives it."""

_T = TypeVar("_T")
_Parser = Callable[[str, object, Source], tuple[str, _T]]


def parse_setting(key: str, value: object, source: Source = Source.COMMAND) -> tuple[str, Any]:
    """Return a key of `Config` and a value of its type. A size's key may leave out `_bytes`."""
    key, text = key_named(key), str(value).strip()
    with naming(key):
        if isinstance(value, list) or ("," in text and not re.fullmatch(r"\d+(,0\d\d)+", text)):
            refusal = "name one value, not {!r}: only `sweep()` and `analyze()` take lists"
            raise InputError(Message(refusal, text))
        return key, _convert(key, value, source)


def parse_axis(key: str, values: object, source: Source = Source.COMMAND) -> tuple[str, tuple[Any, ...]]:
    """`parse_setting` for a list, a text such as `256,512`, or a single value. Repeats are dropped."""
    key = key_named(key)
    listed = values if isinstance(values, Iterable) and not isinstance(values, str) else [values]
    with naming(key):
        items = [item for each in listed for item in _split(key, each)]
        if not items:
            raise InputError("no value is given")
        converted: list[Any] = [_convert(key, item, source) for item in items]
        return key, tuple(distinct_codecs(converted) if key == "codec" else dict.fromkeys(converted))


def key_named(typed: str) -> str:
    return find_name(f"{typed.strip()}_bytes", _KEYS) or resolve_name("configuration key", typed, _KEYS)


def in_force(pairs: Iterable[tuple[str, _T]]) -> Iterator[tuple[str, _T]]:
    """Typed keys with their values, less the retired ones, which get a notice."""
    for typed, value in pairs:
        if key := find_name(typed.strip(), retired.KEYS):
            retired.give_notice(key)
        else:
            yield typed, value


def _split(key: str, text: object) -> list[Any]:
    if not isinstance(text, str) or isinstance(text, codecs.Own):
        return [text]
    bare = re.sub(r"""[][()"']""", " ", text)  # A list as TOML or Python would have it.
    if re.search(r"\d,0\d\d\b", bare):
        raise InputError(f"{text!r} is ambiguous: commas part the values, so write each number without any")
    return parse_sizes(bare) if key == "heap_bytes" else split_sizes(bare)


def _convert(key: str, value: object, source: Source) -> object:
    rule, text = _KEYS[key].type, str(value).strip()
    if _KEYS[key].default is None and text.lower() in (AUTO, "none"):
        return None
    if key == "codec" and (yardstick := find_name(text, codecs.YARDSTICKS)):
        refusal = "{} is a yardstick for `analyze()` only: choose from {}"
        raise InputError(Message(refusal, yardstick, ", ".join(codecs.NAMES)))
    if key == "codec":
        return choose_codec(value, source, "name")
    if choices := extra(rule, "choices"):
        return resolve_name("name", text, choices)
    if extra(rule, "unit") == "bytes":
        return parse_size(text)
    if key == "max_cycles":
        return parse_count(text)
    if rule is Switch:
        if text.lower() not in _TRUTH:
            raise InputError(f"{text!r} is neither true nor false")
        return _TRUTH[text.lower()]
    try:
        return int(text)
    except ValueError:
        raise InputError(f"{text!r} is not a whole number") from None


def parse_axes(table: Mapping[str, object], source: Source = Source.COMMAND) -> Axes:
    return _from_table(table, parse_axis, source)


def default_heap_bytes(own_bytes: int, settings: Settings) -> int:
    """The budget when the user sets none: a program's own, unless the codec's pages are too large for it.

    Then the least that those pages need comes on top of it.
    """
    if settings.get("memory") == "flat":
        return own_bytes
    least_bytes = Config(codec=settings.get("codec", Config.codec)).min_heap_bytes
    return own_bytes if own_bytes >= least_bytes else own_bytes + least_bytes + -least_bytes % KIB


def read_config(file: str | os.PathLike[str], **keys: Any) -> Config:
    """The machine of a TOML configuration file. `keys` win over the file's."""
    return Config(**read_settings(file) | keys)


def read_settings(path: str | os.PathLike[str]) -> Settings:
    """Read a TOML configuration file into keyword arguments for `Config`."""
    return _read(path, parse_setting)


def read_axes(path: str | os.PathLike[str]) -> Axes:
    """Read a TOML configuration file in which any value may be a list."""
    return _read(path, parse_axis)


def _read(path: str | os.PathLike[str], parse: _Parser[_T]) -> dict[str, _T]:
    with naming(path):
        advice = '; write lines like heap_bytes = "64K"'
        table = read_toml(Path(path), "a configuration file", CONFIG_VERSION, MAX_CONFIG_BYTES, advice)
        return _from_table(table, parse, Source.FILE)


def _from_table(table: Mapping[str, object], parse: _Parser[_T], source: Source) -> dict[str, _T]:
    settings: dict[str, _T] = {}
    for typed, value in in_force(table.items()):
        if isinstance(value, dict):
            raise InputError(f"unknown table [{typed}]: every key belongs at the top level")
        key, parsed = parse(typed, value, source)
        if key in settings:
            raise InputError(f"{key} is set twice")
        settings[key] = parsed
    return settings
