"""What the writer and the reader agree on."""

from pathlib import Path
from typing import Final

MAGIC: Final = "wkheap-port-trace"
VERSION: Final = 1

OWN: Final = "own"
"""In place of a number: the register's value in `own_sizes`, of whichever memory the trace is played on."""


def is_gzipped(path: Path) -> bool:
    return path.suffix.lower() == ".gz"
