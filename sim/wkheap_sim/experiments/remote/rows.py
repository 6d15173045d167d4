"""What it takes to receive the catalogue in one format."""

from dataclasses import dataclass
from typing import Any

from wkheap_sim.experiments.compare.result import Comparison
from wkheap_sim.runs.result import RunResult


@dataclass(frozen=True)
class Delivery:
    """One format. The sender is another run, so none of its work is in these figures."""

    air_bytes: int
    first_use: Comparison
    """Receive the catalogue, look one product up and print it."""

    full_use: Comparison
    """The same, and then read every field and character."""

    def runs(self, memory: str) -> tuple[RunResult, RunResult]:
        return getattr(self.first_use, memory), getattr(self.full_use, memory)

    def to_dict(self) -> dict[str, Any]:
        return {
            "air_bytes": self.air_bytes,
            "first_use": self.first_use.to_dict(),
            "full_use": self.full_use.to_dict(),
        }
