"""How one task ended."""

from dataclasses import dataclass
from pathlib import Path

TASKS = ("proof", "cover", "bug")


@dataclass(frozen=True)
class Outcome:
    status: str
    """PASS, FAIL, TIMEOUT or UNKNOWN. A cover fails when it is reached."""
    cpu_seconds: int
    failed: str | None = None
    """The assertion that the trace breaks."""
    cycle: int | None = None
    """When it does, counting from 0."""
    trace: Path | None = None
    states: int | None = None
    longest_wait_cycles: int | None = None
    """Both are known after an exhaustive search that has passed."""
