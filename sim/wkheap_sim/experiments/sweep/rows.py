"""The points of a sweep, and what they say when set beside each other."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from wkheap_sim.experiments.compare.result import Comparison, no_ratios
from wkheap_sim.runs.apps import AnyApp
from wkheap_sim.runs.backends import Backend
from wkheap_sim.runs.result import RunResult, program_keys
from wkheap_sim.support.documents import document_header
from wkheap_sim.support.settings import AUTO, Settings
from wkheap_vm import Config

MISHAPS = {"failed", "error", "crashed"}
FAIR, MIN_HEAP = "fair", "min_heap"


class Searched(NamedTuple):
    """How one search ended."""

    document: Mapping[str, Any] | None
    """The keys that it adds to a comparison."""

    status: str
    """`ok` even if it found no budget, or else `invalid` or `error`."""

    notes: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Point:
    """One program on one configuration."""

    app: AnyApp
    settings: Settings
    """The configuration as it was asked for."""

    design: Settings
    """Its values on the sweep's axes, apart from the heap's size and the memory."""

    backend: Backend
    config: Config | None = None
    """`None` if the settings do not make one."""

    result: RunResult | None = None
    fault: str = ""
    """Why there is no result: `too_small`, `invalid`, `error` or `crashed`."""

    comparison: Comparison | None = None
    """On a compressed point: itself against the flat point of the same settings, if both finished."""

    searches: Mapping[str, Searched] = field(default_factory=dict)
    """On a compressed point: those of its design, under `FAIR` and `MIN_HEAP`."""

    note: str = ""
    folder: str | None = None
    """That of its run, inside the sweep's."""

    versions: Mapping[str, str | None] = field(default_factory=dict)

    @property
    def memory(self) -> str:
        return str(self.settings["memory"])

    @property
    def heap_bytes(self) -> int:
        return int(self.settings["heap_bytes"])

    @property
    def status(self) -> str:
        return self.result.status if self.result else self.fault

    def to_dict(self) -> dict[str, Any]:
        codec = str(self.settings["codec"])
        ran = self.result.to_dict() if self.result else program_keys(self.app)
        config = ran.get("config") or (self.config.as_dict() if self.config else self._asked())
        return {
            **document_header(),
            "app": self.app.name,
            "axes": {key: spelt(value) for key, value in self.design.items()},
            "memory": self.memory,
            "heap_bytes": self.heap_bytes,
            "codec": codec,
            "backend": self.backend.name,
            "simulator": self.backend.simulator,
            "status": self.status,
            "note": self.note,
            **(self.comparison.ratios() if self.comparison else no_ratios()),
            **ran,
            **self._search_keys(),
            "config": config | {"codec": codec},
            "versions": dict(self.versions),
            "run_folder": self.folder,
        }

    def _search_keys(self) -> dict[str, Any]:
        if not self.searches:
            return {}
        found = self.searches.values()
        keys = {key: value for each in found for key, value in (each.document or {}).items()}
        return keys | {"search_notes": list(dict.fromkeys(note for each in found for note in each.notes))}

    def _asked(self) -> Settings:
        """What would have followed from other keys is null, so that a column of numbers holds no word."""
        return {key: self.settings.get(key) for key in Config().as_dict()}


def spelt(value: object) -> object:
    """For a document, which holds no user's class."""
    return AUTO if value is None else str(value) if isinstance(value, str) else value


def by_design(points: Iterable[Point]) -> list[list[Point]]:
    """Those of each program that differ only in the heap's size and the memory."""
    series: dict[tuple[object, ...], list[Point]] = {}
    for point in points:
        series.setdefault((id(point.app), *point.design.values()), []).append(point)
    return list(series.values())


def related(points: Sequence[Point]) -> tuple[Point, ...]:
    """The same points, with the ratios and the notes that take more than one of them."""
    return tuple(point for each in by_design(points) for point in _noting_other_outputs(_with_ratios(each)))


def _with_ratios(series: Sequence[Point]) -> list[Point]:
    flats = {p.heap_bytes: p.result for p in series if p.memory == "flat" and p.status == "ok"}
    points = []
    for point in series:
        flat = flats.get(point.heap_bytes)
        if flat and point.result and point.memory == "compressed" and point.status == "ok":
            comparison = Comparison(flat, point.result)
            point = replace(point, comparison=comparison, note=" ".join(comparison.pair_notes))
        points.append(point)
    return points


def _noting_other_outputs(series: Sequence[Point]) -> list[Point]:
    """A program that catches OutOfMemoryError may finish early in a small heap, and look fast there."""
    digests = [p.result.output_sha256 if p.result and p.status == "ok" else None for p in series]
    roomiest = next(filter(None, reversed(digests)), None)
    note = "Its output differs from that in the largest heap in which it finished."
    return [
        point if digest in (None, roomiest) else replace(point, note=f"{point.note} {note}".lstrip())
        for point, digest in zip(series, digests, strict=True)
    ]
