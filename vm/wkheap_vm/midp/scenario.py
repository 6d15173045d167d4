"""Scenario files: what the user of a MIDlet does, and what the network answers."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from wkheap_vm.errors import InputError, naming
from wkheap_vm.midp.replies import Reply, parse_replies
from wkheap_vm.midp.steps import Milliseconds, Seconds, Step, Steps, milliseconds, parse_steps
from wkheap_vm.support.toml_files import read_table, read_toml

VERSION = 1
MAX_BYTES = 4 << 20
PACE_MS = 500

_KEYS = {
    "seconds": Seconds,
    "pace_ms": Milliseconds,
    "steps": Steps,
    "http": Annotated[list[dict[str, Any]], Meta(description="a table for each reply, under [[http]]")],
}


@dataclass(frozen=True)
class Scenario:
    path: Path
    seconds: float | None
    pace_ms: int
    steps: tuple[Step, ...] = field(repr=False)
    http: tuple[Reply, ...] = field(repr=False)


def read_scenario(path: Path) -> Scenario:
    """Raises `InputError`."""
    with naming(path):
        table = read_table(read_toml(path, "a scenario", VERSION, MAX_BYTES), _KEYS)
        if "seconds" in table and not milliseconds(table["seconds"]):
            raise InputError("seconds must be above 0")
        steps = parse_steps(table.get("steps", []))
        replies = parse_replies(table.get("http", []), path.parent)
    return Scenario(path, table.get("seconds"), table.get("pace_ms", PACE_MS), steps, replies)
