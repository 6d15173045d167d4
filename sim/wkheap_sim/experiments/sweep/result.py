"""What a sweep found."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from wkheap_sim.experiments.sweep.gains import Summary, summaries
from wkheap_sim.experiments.sweep.rows import MISHAPS, Point, spelt
from wkheap_sim.experiments.sweep.tables import search_table, summary_table, terminal_table
from wkheap_sim.reports.text import nested
from wkheap_sim.runs.backends import SOC, Backend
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
    searches: tuple[str, ...] = ()
    """Those of `fair` and `min_heap` that were asked for."""

    @property
    def exit_status(self) -> int:
        """A configuration that is too small or too slow is a finding, unless none lets a program end."""
        statuses = [{point.status for point in points} for points in self.by_app()]
        if any(each.status in MISHAPS for point in self.points for each in point.searches.values()):
            return 1
        return int(any(each & MISHAPS or (CYCLE_LIMIT in each and "ok" not in each) for each in statuses))

    @property
    def source(self) -> str:
        return self.source_of(self.points)

    def source_of(self, points: Sequence[Point]) -> str:
        """For a title: what produced their figures."""
        codecs = self.axes["codec"]
        has_one = len(codecs) == 1 and "compressed" in self.axes["memory"]
        codec = f"codec {codecs[0]}, " if has_one else ""
        on_soc = [point.backend == SOC for point in points]
        if all(on_soc):
            return f"{codec}produced by the {SOC}"
        of_c = f"; C programs by the {SOC}" * any(on_soc)
        if self.backend.simulator:
            return f"{codec}compressed points by the {self.backend}, flat ones by the model{of_c}"
        return f"{codec}produced by the model{of_c}"

    @property
    def gains(self) -> list[Summary]:
        """What the searches found for each design, over all programs."""
        return summaries(self.points, self.searches)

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
            **({"gains": list(map(_summary_keys, self.gains))} if self.searches else {}),
        }

    def __repr__(self) -> str:
        by_app = self.by_app()
        shown = [summary_table(kind, self.source, self.points) for kind in self.searches if len(by_app) > 1]
        for points in by_app:
            source = self.source_of(points)
            title = f"{points[0].app.title}: {source}"
            shown += [search_table(kind, title, points) for kind in self.searches]
            shown.append(terminal_table(source, points))
        return "\n\n".join(map(str, shown))


def _summary_keys(summary: Summary) -> dict[str, Any]:
    axes = {key: spelt(value) for key, value in summary.design.items()}
    return {"axes": axes, "mean": nested(summary.mean), "worst": nested(summary.worst)}
