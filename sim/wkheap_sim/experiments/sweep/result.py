"""What a sweep found."""

from dataclasses import dataclass
from typing import Any

from wkheap_sim.experiments.sweep.rows import MISHAPS, Point, spelt
from wkheap_sim.experiments.sweep.tables import terminal_table
from wkheap_sim.runs.backends import Backend
from wkheap_sim.support.documents import document_header
from wkheap_sim.support.settings import Axes
from wkheap_vm.outcome import CYCLE_LIMIT


@dataclass(frozen=True)
class Sweep:
    """Points in order of program, then each axis as given, then heap size, then flat before compressed."""

    axes: Axes
    """Every key that was set, with its one value or several."""

    backend: Backend
    points: tuple[Point, ...]

    @property
    def exit_status(self) -> int:
        """A configuration that is too small or too slow is a finding, unless none lets a program end."""
        statuses = [{point.status for point in points} for points in self.by_app()]
        return int(any(each & MISHAPS or (CYCLE_LIMIT in each and "ok" not in each) for each in statuses))

    @property
    def source(self) -> str:
        """For a title: what produced the figures."""
        codecs = self.axes["codec"]
        codec = f"codec {codecs[0]}, " if len(codecs) == 1 else ""
        if self.backend.simulator:
            return f"{codec}compressed points by the {self.backend}, flat ones by the model"
        return f"{codec}produced by the model"

    def by_app(self) -> list[list[Point]]:
        groups: dict[int, list[Point]] = {}
        for point in self.points:
            groups.setdefault(id(point.app), []).append(point)
        return list(groups.values())

    def to_dict(self) -> dict[str, Any]:
        return {
            **document_header(),
            "backend": self.backend.name,
            "simulator": self.backend.simulator,
            "axes": {key: list(map(spelt, values)) for key, values in self.axes.items() if len(values) > 1},
            "points": [point.to_dict() for point in self.points],
        }

    def __repr__(self) -> str:
        return "\n\n".join(str(terminal_table(self.source, points)) for points in self.by_app())
