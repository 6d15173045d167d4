"""The figures that a survey is set beside, so that a change to the RTL shows its price."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

import msgspec

from wkheap_vm.errors import InputError

COMMITTED = Path("docs/results/synthesis-baseline.json")
"""In a checkout."""
FIGURES = ("luts", "flip_flops", "block_rams", "mhz")


class Row(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    device: str
    core: str
    codec: str | None
    luts: int
    flip_flops: int
    block_rams: int
    mhz: float | None
    seeds: int
    tools: str
    parameters: str

    @property
    def subject(self) -> tuple[str, str, str]:
        """A baseline has one row for each."""
        return self.device, self.core, self.codec or ""


class _File(msgspec.Struct, forbid_unknown_fields=True):
    version: Literal[1]
    rows: list[Row]


def read_baseline(path: Path) -> list[Row]:
    try:
        return msgspec.json.decode(path.read_bytes(), type=_File).rows
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise InputError(f"{path} is not a baseline of version 1: {error}") from None


def rows_of(document: dict[str, Any]) -> list[Row]:
    """Those of a survey's JSON, with the MHz as the tables show them."""
    rows = []
    for core in document["cores"]:
        used = "yosys", f"nextpnr-{core['family']}"
        tools = ", ".join(f"{tool} {version}" for tool, version in document["tools"].items() if tool in used)
        own = {"tools": tools, "seeds": document["seeds"], "mhz": core["mhz"] and round(core["mhz"], 1)}
        rows.append(Row(**{name: (core | own)[name] for name in Row.__struct_fields__}))
    return rows


def renewed_text(baseline: Sequence[Row], measured: Sequence[Row]) -> str:
    """The file in which `measured` replace the rows of their subjects. A row is a line, for `git diff`."""
    rows = {row.subject: row for row in (*baseline, *measured)}
    lines = (msgspec.json.format(msgspec.json.encode(rows[key]).decode(), indent=0) for key in sorted(rows))
    return '{"version": 1, "rows": [' + ",".join(f"\n  {line}" for line in lines) + "\n]}\n"


def like(row: Row, baseline: Sequence[Row]) -> Row | None:
    """The baseline's row for the same hardware on the same part."""
    return next(
        (old for old in baseline if (old.subject, old.parameters) == (row.subject, row.parameters)), None
    )


def change(row: Row, baseline: Sequence[Row]) -> dict[str, float | None]:
    """Each of `FIGURES` less that of the like row, or `None` if either is missing."""
    old = like(row, baseline)
    pairs = {name: (getattr(row, name), old and getattr(old, name)) for name in FIGURES}
    return {name: None if None in pair else round(pair[0] - pair[1], 1) for name, pair in pairs.items()}


def caveats(rows: Sequence[Row], baseline: Sequence[Row]) -> list[str]:
    """A sentence for each way in which the like rows were measured otherwise."""
    notes = []
    for row in rows:
        if old := like(row, baseline):
            if old.tools != row.tools:
                notes.append(f"The baseline has rows from other tools: {old.tools}.")
            if old.seeds != row.seeds and old.mhz and row.mhz:
                notes.append(f"The baseline has MHz from another number of seeds: {old.seeds}.")
    return list(dict.fromkeys(notes))
