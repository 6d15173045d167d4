"""Write the reference's generated blocks, and the C header of the registers, from their declarations.

python tools/write_reference.py [--check]
"""

import argparse
import ast
import inspect
import re
import sys
from collections import Counter
from collections.abc import Iterable
from dataclasses import Field, fields
from itertools import pairwise
from pathlib import Path
from typing import Any

from pages import blocks_in, table, with_blocks
from result_fields import read_records

from wkheap_sim.cli import commands
from wkheap_sim.cli.parser import parser_of
from wkheap_sim.cli.statuses import Status
from wkheap_sim.soc.header import registers_header
from wkheap_sim.soc.toolchain import RUNTIME
from wkheap_sim.support.files import write_text
from wkheap_vm import Config
from wkheap_vm.config import retired
from wkheap_vm.support.rules import extra, meta_of

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "docs" / "reference"

Blocks = dict[str, str]


def as_code(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def attribute_texts(owner: type) -> dict[str, str]:
    """The docstring under each attribute of a class, which Python itself drops."""
    (definition,) = ast.parse(inspect.getsource(owner)).body
    assert isinstance(definition, ast.ClassDef)
    texts = {}
    for pair in pairwise(definition.body):
        match pair:
            case (
                ast.AnnAssign(target=ast.Name(name)) | ast.Assign(targets=[ast.Name(name)]),
                ast.Expr(ast.Constant(str(text))),
            ):
                texts[name] = " ".join(text.split())
    return texts


def option_row(action: argparse.Action) -> tuple[str, str]:
    first, *others = action.option_strings or [""]
    text = re.sub(r"(?<!\S)(--backend rtl|--[a-z-]+|lib/\*)", r"`\1`", str(action.help))
    return as_code([f"{first} {action.metavar or ''}".strip(), *others]), text


def command_blocks() -> Blocks:
    """An option is listed as shared in its commonest form, if several commands have that."""
    parsers = {name: parser_of(name) for name in commands.SUMMARIES}
    actions = [action for parser in parsers.values() for action in parser.declared]
    forms = Counter(((each.option_strings or [str(each.metavar)])[0], option_row(each)) for each in actions)
    shared: dict[str, tuple[str, str]] = {}
    for (option, row), count in forms.most_common():
        if count > 1:
            shared.setdefault(option, row)

    sections = []
    for name, parser in parsers.items():
        rows = [option_row(action) for action in parser.declared]
        parts = [f"### `{name}`", inspect.getdoc(commands.load(name)) or ""]
        if own := [row for row in rows if row not in shared.values()]:
            parts.append(table(["argument", "meaning"], own))
        if taken := [option for row in rows for option in shared if shared[option] == row]:
            parts.append(f"[Shared](#options): {as_code(taken)}.")
        sections.append("\n\n".join(parts))
    texts = attribute_texts(Status)
    return {
        "commands": "\n\n".join(sections),
        "options": table(["option", "meaning"], sorted(shared.values())),
        "statuses": table(["status", "meaning"], ([str(each), texts[each.name]] for each in Status)),
    }


def key_row(key: Field[Any], text: str) -> list[str]:
    meta = meta_of(key.type)
    values = as_code(extra(key.type, "choices") or ()) or str(meta.description)
    if meta.ge is not None:
        bounds = f"{meta.ge:,} to {meta.le:,} {extra(key.type, 'unit')}"
        values = bounds + ", a power of two" * bool(extra(key.type, "power_of_two"))
    return [f"`{key.name}`", f"`{'auto' if key.default is None else str(key.default).lower()}`", values, text]


def key_blocks() -> Blocks:
    sections = []
    for group in reversed(Config.__bases__):
        texts = attribute_texts(group)
        rows = [key_row(key, texts[key.name]) for key in fields(group)]
        keys = table(["key", "default", "values", "meaning"], rows)
        sections.append(f"## {group.__name__}\n\n{inspect.getdoc(group)}\n\n{keys}")
    reasons = ([f"`{key}`", reason] for key, reason in retired.KEYS.items())
    return {"keys": "\n\n".join(sections), "retired": table(["key", "it has no effect, since"], reasons)}


def field_blocks() -> Blocks:
    def links(names: Iterable[str]) -> str:
        return " and ".join(f"[`{name}`](#{name})" for name in names)

    blocks = {}
    for name, record in read_records().items():
        rows = [
            [as_code(row.fields), row.text + f": the fields of {links(row.holds)}" * bool(row.holds)]
            for row in record.rows
        ]
        rows += [["...", f"The fields of {links(record.includes)}"]] * bool(record.includes)
        blocks[name] = table(["field", "meaning"], rows)
    return blocks


def filled(page: str, blocks: Blocks) -> str:
    if unmatched := set(blocks_in(page)) ^ set(blocks):
        raise ValueError(f"a block lacks its markers, or markers their block: {', '.join(sorted(unmatched))}")
    return with_blocks(page, {name: f"{text}\n\n" for name, text in blocks.items()})


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a page is stale")
    check = parser.parse_args().check
    pages = {"commands.md": command_blocks, "configuration.md": key_blocks, "result-fields.md": field_blocks}
    texts = {RUNTIME / "wkheap.h": registers_header()}
    for name, blocks in pages.items():
        texts[FOLDER / name] = filled((FOLDER / name).read_text(encoding="utf-8"), blocks())
    status = 0
    for path, new in texts.items():
        if new == path.read_text(encoding="utf-8"):
            continue
        if check:
            print(f"{path.name} is stale: run `make docs`", file=sys.stderr)
            status = 1
        else:
            write_text(path, new)
    return status


if __name__ == "__main__":
    sys.exit(main())
