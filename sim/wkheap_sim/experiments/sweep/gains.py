"""The figures of a sweep's searches, for each design and over all programs."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from wkheap_sim.experiments.compare.means import mean, worst
from wkheap_sim.experiments.sweep.rows import FAIR, MIN_HEAP, Point, by_design
from wkheap_sim.reports.text import flatten
from wkheap_sim.runs.c_apps import CApp
from wkheap_sim.support.settings import Settings

Figures = Mapping[str, float | None]


class Gain(NamedTuple):
    key: str
    label: str
    is_saving: bool = False
    needs_c: bool = False


class Kind(NamedTuple):
    title: str
    budgets: str
    """The key under which each memory's budget is."""

    gains: Sequence[Gain]
    """The headline comes first."""


KINDS = {
    FAIR: Kind(
        "The fair comparison",
        "fair.heap_bytes",
        (
            Gain("fair.capacity_gain", "capacity gain"),
            Gain("fair.area_gain", "area gain"),
            Gain("fair.energy_saved", "energy saved", is_saving=True),
            Gain("fair.time_efficiency", "time efficiency"),
        ),
    ),
    MIN_HEAP: Kind(
        "The smallest heaps",
        "min_heap_bytes",
        (
            Gain("capacity_gain", "capacity gain"),
            Gain("min_heap_time_efficiency", "time efficiency"),
            Gain("min_heap_time_efficiency_ample", "time eff. against ample flat"),
            Gain("sram_gain", "gain with stack and static data", needs_c=True),
        ),
    ),
}


class Summary(NamedTuple):
    """One design over all programs. A figure is `None` if any program lacks it."""

    design: Settings
    mean: Figures
    worst: Figures


def searched(points: Iterable[Point]) -> list[Point]:
    """One for each program and design."""
    return [design[0] for design in by_design(point for point in points if point.searches)]


def gains_shown(kind: str, points: Iterable[Point]) -> list[Gain]:
    """Those that every one of these programs can have."""
    are_c = all(isinstance(point.app, CApp) for point in points)
    return [gain for gain in KINDS[kind].gains if are_c or not gain.needs_c]


def figures_of(point: Point, kind: str) -> dict[str, Any]:
    return flatten(dict(point.searches[kind].document or {}))


def technology_words(points: Iterable[Point], kind: str) -> list[str]:
    """A sentence that says what the area and the energy were priced in, if they were."""
    found = [figures_of(point, kind) for point in searched(points)]
    area, energy = (
        " or ".join(dict.fromkeys(each[key] for each in found if key in each))
        for key in ("fair.area_technology", "fair.energy_technology")
    )
    return [f"Area is in {area}, and energy in {energy}."] if area else []


def summaries(points: Iterable[Point], kinds: Iterable[str]) -> list[Summary]:
    designs: dict[tuple[object, ...], list[Point]] = {}
    for point in searched(points):
        designs.setdefault(tuple(point.design.values()), []).append(point)
    return [_summary(own, kinds) for own in designs.values()]


def _summary(points: Sequence[Point], kinds: Iterable[str]) -> Summary:
    values = {
        gain: [figures_of(point, kind).get(gain.key) for point in points]
        for kind in kinds
        for gain in KINDS[kind].gains
    }
    return Summary(
        points[0].design,
        {gain.key: mean(each, is_saving=gain.is_saving) for gain, each in values.items()},
        {gain.key: worst(each) for gain, each in values.items()},
    )
