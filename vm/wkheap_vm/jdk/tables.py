"""The JDK's data on locales, zones and currencies, as tables that a device would keep in ROM.

Most are classes whose code does nothing but fill an array or a map. Running one would put all of it in the
heap, so its code is read here, and a program is given only the entries that it asks for.
"""

import io
import struct
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from string import ascii_uppercase
from typing import Any, TypeAlias

from wkheap_vm.classfile.model import Instruction
from wkheap_vm.classfile.reader import read_class
from wkheap_vm.errors import InputError
from wkheap_vm.jdk.image import image_of
from wkheap_vm.jdk.installation import Jdk

Entry: TypeAlias = "str | bytes | list[Entry] | None"
Table: TypeAlias = Mapping[str, Entry]

_CLDR = "sun/util/cldr/CLDRBaseLocaleDataMetaInfo"
_CLDR_TAGS = _CLDR, "sun/util/resources/cldr/provider/CLDRLocaleDataMetaInfo"
_JRE_TAGS = (
    "sun/util/locale/provider/BaseLocaleDataMetaInfo",
    "sun/util/resources/provider/NonBaseLocaleDataMetaInfo",
)
_RETURNED = ""
_FIXED_RULE_BYTES = 12
"""Of a zone whose offset has never changed: a type, three counts that are 0, and two offsets."""


class _NotPlain(Exception):
    """The code computes something."""


def _follow(instructions: Iterable[Instruction]) -> dict[str, Any]:
    """What straight code leaves in each static field, and returns. A locale is known by its tag."""
    stack: list[Any] = []
    variables: dict[int, Any] = {}
    fields: dict[str, Any] = {}
    for op, pops, _, operand, _ in instructions:
        if op in ("literal", "constant"):
            stack.append(operand)
        elif op == "shuffle" and operand in ("dup", "pop"):
            stack[-1:] = stack[-1:] * (2 if operand == "dup" else 0)
        elif op == "array_store":
            array, index, stack[-3:] = stack[-3], stack[-2], stack[-1:]
            array[index] = stack.pop()
        elif op == "load" and operand in variables:
            stack.append(variables[operand])
        elif op == "store":
            variables[operand] = stack.pop()
        elif op == "newarray":
            stack.append([None] * stack.pop())
        elif op == "new" and operand.endswith("Map"):
            stack.append({})
        elif op == "putstatic":
            fields[operand.name] = stack.pop()
        elif op == "getstatic" and operand.name in (*fields, "ROOT"):
            stack.append(fields.get(operand.name, ""))
        elif op.startswith("invoke"):
            _call(stack, operand.name, len(pops))
        elif op == "return":
            return fields | {_RETURNED: stack[-1] if stack else None}
        else:
            raise _NotPlain
    raise _NotPlain


def _call(stack: list[Any], name: str, taken: int) -> None:
    if name == "put":
        stack[-3][stack[-2]] = stack[-1]
        stack[-3:] = [None]
    elif name == "newHashMap":
        stack[-1] = {}
    elif name == "<init>":
        del stack[-taken:]
    elif name != "forLanguageTag":
        raise _NotPlain


@lru_cache(256)
def _built(jdk: Jdk, class_name: str, method: str) -> dict[str, Any]:
    """Empty if there is no such method, or if it does more than build data."""
    data = image_of(jdk).read(f"{class_name}.class")
    methods = read_class(data, f"{jdk.modules}: {class_name}").methods if data else ()
    body = next((each.body for each in methods if each.name == method), None)
    try:
        return _follow(body().instructions) if body else {}
    except _NotPlain:
        return {}


def _bundle(jdk: Jdk, class_name: str) -> Table | None:
    pairs = _built(jdk, class_name, "getContents").get(_RETURNED)
    return None if pairs is None else dict(pairs)


def _cldr_map(jdk: Jdk, field: str) -> Table:
    holders = _CLDR, f"{_CLDR}$TZCanonicalIDMapHolder", f"{_CLDR}$CLDRMapHolder"
    return next((made[field] for each in holders if field in (made := _built(jdk, each, "<clinit>"))), {})


def _tags(jdk: Jdk, classes: Iterable[str], category: str) -> Table:
    def listed(class_name: str) -> str:
        only = _built(jdk, class_name, "availableLanguageTags").get(_RETURNED)
        return str(only or _built(jdk, class_name, "<clinit>")["resourceNameToLocales"].get(category, ""))

    return dict.fromkeys(" ".join(map(listed, classes)).split(), "")


class _Data(io.BytesIO):
    """Reads what Java's `DataOutput` wrote."""

    def numbers(self, form: str) -> tuple[int, ...]:
        return struct.unpack(f">{form}", self.read(struct.calcsize(f">{form}")))

    def count(self, form: str = "H") -> range:
        return range(self.numbers(form)[0])

    def block(self) -> bytes:
        return self.read(len(self.count()))

    def text(self) -> str:
        return self.block().decode()


@lru_cache(4)
def _zone_database(jdk: Jdk) -> dict[str, Table]:
    path = jdk.home / "lib/tzdb.dat"
    try:
        data = _Data(path.read_bytes())
        if (data.numbers("B"), data.text()) != ((1,), "TZDB"):
            raise ValueError
        versions = [data.text() for _ in data.count()]
        names = [data.text() for _ in data.count()]
        rules = [data.block() for _ in data.count()]
        *_, newest, links = ([data.numbers("HH") for _ in data.count()] for _ in range(len(versions) + 1))
        by_name = {names[zone]: rules[rule] for zone, rule in newest}
        return {
            "about": {"version": versions[-1]},
            "rules": by_name,
            "fixed": {name: "" for name, rule in by_name.items() if len(rule) <= _FIXED_RULE_BYTES},
            "aliases": {names[alias]: names[zone] for alias, zone in links},
        }
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except (ValueError, IndexError, struct.error):
        raise InputError(f"{path}: it is damaged: install the JDK again") from None


@lru_cache(4)
def _currencies(jdk: Jdk) -> dict[str, Table]:
    """Each currency's number and fraction digits, and each country's newest currency."""
    data = _Data(image_of(jdk).read("java/util/currency.data") or b"")
    data.numbers("3I")
    countries = [first + second for first in ascii_uppercase for second in ascii_uppercase]
    entries = data.numbers(f"{len(countries)}I")
    facts: dict[str, Entry] = {}
    special = [""]
    for _ in data.count("I"):
        data.numbers("q")
        codes, (*digits, old_number, new_number) = (data.text(), data.text()), data.numbers("4i")
        for code, places, number in zip(codes, digits, (old_number, new_number), strict=True):
            if code:
                facts.setdefault(code, [str(number), str(places)])
        special.append(codes[1] or codes[0])
    for _ in data.count("I"):
        code, (places, number) = data.text(), data.numbers("2i")
        facts.setdefault(code, [str(number), str(places)])
    used = {}
    for country, entry in zip(countries, entries, strict=True):
        if entry & 0x200:
            used[country] = special[entry & 31]
        elif entry != 0x7F:
            code = used[country] = country + ascii_uppercase[entry & 31]
            facts[code] = [str(entry >> 10 & 0x3FF), str(entry >> 5 & 15)]
    return {"codes": facts, "countries": used}


def _resource(jdk: Jdk, name: str) -> Table | None:
    data = image_of(jdk).read(name)
    return None if data is None else {"": data}


_KINDS: dict[str, Callable[[Jdk, str], Table | None]] = {
    "bundle": _bundle,
    "cldr": _cldr_map,
    "cldrTags": lambda jdk, category: _tags(jdk, _CLDR_TAGS, category),
    "jreTags": lambda jdk, category: _tags(jdk, _JRE_TAGS, category),
    "zones": lambda jdk, part: _zone_database(jdk)[part],
    "currencies": lambda jdk, part: _currencies(jdk)[part],
    "resource": _resource,
}


@lru_cache(256)
def find_table(jdk: Jdk, kind: str, name: str) -> Table | None:
    return _KINDS[kind](jdk, name)
