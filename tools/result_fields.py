"""Read the `fields.toml` files, which declare the fields of each result beside the code that makes it.

A TOML table is a record, named after its command if it is a whole result. Each of its keys lists fields,
apart by spaces, and the value is their text, whose links start from docs/reference/.

    includes = ["ratios"]                           # It has that record's fields too.
    "gc.{count,early_count} bytecodes" = "A text"   # Three fields.
    "config.KEY" = "A text"                         # A part in capitals stands for any name.
    "tools.name" = "A text"                         # In a list of objects, each one's field.
    flat = { holds = "run", text = "A text" }       # Another record's fields, nested.

tests/docs/test_result_fields.py holds the declarations to real results.
"""

import re
import tomllib
from pathlib import Path
from typing import NamedTuple

PACKAGE = Path(__file__).resolve().parent.parent / "sim" / "wkheap_sim"


class Row(NamedTuple):
    fields: list[str]
    text: str
    holds: list[str]


class Record(NamedTuple):
    includes: list[str]
    rows: list[Row]


def read_records() -> dict[str, Record]:
    records = {}
    for path in sorted(PACKAGE.rglob("fields.toml")):
        for name, table in tomllib.loads(path.read_text(encoding="utf-8")).items():
            if name in records:
                raise ValueError(f"{path}: the record {name} is declared twice")
            includes = table.pop("includes", [])
            rows = [
                Row(fields.split(), value, [])
                if isinstance(value, str)
                else Row(fields.split(), value["text"], value["holds"].split())
                for fields, value in table.items()
            ]
            records[name] = Record(includes, rows)
    return records


def expand(field: str) -> list[str]:
    """With its braces multiplied out."""
    if not (match := re.fullmatch(r"(.*?)\{(.*?)\}(.*)", field)):
        return [field]
    return [name for choice in match[2].split(",") for name in expand(match[1] + choice + match[3])]
