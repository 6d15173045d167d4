"""Tables of figures, as the measuring tools print them, save them as JSON, and the manual shows them."""

import os
import platform
import re
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from statistics import geometric_mean
from typing import Any, NamedTuple

from wkheap_sim.cli.console import Console
from wkheap_sim.reports.text import MISSING, Table
from wkheap_sim.support.documents import document_header
from wkheap_sim.support.files import check_writable, json_text, write_text
from wkheap_sim.support.sizes import format_size
from wkheap_vm.errors import InputError, WkheapError

LABEL, SIZE = "label", "size"
"""The formats of a column that `format` does not know: text that names a row, and bytes."""


class Figures(NamedTuple):
    title: str
    columns: Sequence[tuple[str, str]]
    """Each one's heading and format. Labels come first."""
    rows: Sequence[Sequence[Any]]
    """Numbers as they were measured. Text is shown as it is, and may have Markdown's backticks."""
    notes: Sequence[str]

    def table(self) -> Table:
        headings, forms = zip(*self.columns, strict=True)
        rows = [[cell(value, form) for value, form in zip(row, forms, strict=True)] for row in self.rows]
        return Table(self.title, [headings, *rows], self.notes, forms.count(LABEL))

    def __str__(self) -> str:
        table = self.table()
        rows = [[text.replace("`", "") for text in row] for row in table.rows]
        return str(table._replace(rows=rows))


def cell(value: Any, form: str) -> str:
    if value is None:
        return MISSING
    if isinstance(value, str):
        return value
    return format_size(value) if form == SIZE else format(value, form)


def with_mean(rows: Sequence[Sequence[Any]]) -> list[Sequence[Any]]:
    """The rows, each a label and then ratios, above their geometric mean."""
    _, *columns = zip(*rows, strict=True)
    return [*rows, ["geometric mean", *(geometric_mean(each) if all(each) else None for each in columns)]]


def cpu_seconds() -> float:
    """Of this process, and of its children that have ended."""
    return sum(os.times()[:4])


def host() -> str:
    """The sentence that goes with every timing."""
    info = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", info.read_text()) if info.exists() else None
    processor = model[1] if model else platform.machine()
    return f"The host has {os.cpu_count()} cores of {processor}, and Python {platform.python_version()}."


def run_tool(parser: ArgumentParser, work: Callable[[Namespace, Console], None]) -> None:
    options = parser.parse_args()
    with Console() as console:
        try:
            work(options, console)
        except WkheapError as error:
            console.note(f"{Path(parser.prog).stem}: {error}")
            sys.exit(2 if isinstance(error, InputError) else 1)
        except subprocess.CalledProcessError as error:  # The command has said why.
            sys.exit(error.returncode)
        except KeyboardInterrupt:
            sys.exit(130)


def report(
    parser: ArgumentParser, measure: Callable[[Namespace, Console], Iterable[tuple[str, Figures]]]
) -> None:
    """Run a tool: print each of its named tables as it comes, and save them all if `--json` asks."""

    def work(options: Namespace, console: Console) -> None:
        if options.json:
            check_writable(options.json)
        tables = {}
        for name, figures in measure(options, console):
            console.result(f"{figures}\n")
            tables[name] = figures._asdict()
        if options.json:
            write_text(options.json, json_text(document_header() | {"tables": tables}))

    parser.add_argument("--json", type=Path, metavar="FILE", help="save the tables, for `make results`")
    run_tool(parser, work)
