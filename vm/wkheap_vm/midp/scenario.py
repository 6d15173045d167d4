"""Scenario files: what the user of a MIDlet does, and what the network answers."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any


@dataclass(frozen=True)
class Scenario:
    path: Path
    tables: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """The file as `tomllib` read it, with its top-level keys in lower case."""
