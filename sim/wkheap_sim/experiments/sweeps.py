"""Run programs on both memories over a range of heap sizes."""

import dataclasses
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, BinaryIO

from wkheap_sim.apps import App, StrPath, as_app
from wkheap_sim.backends import MODEL, Backend, choose_backend
from wkheap_sim.experiments.comparisons import Comparison, no_ratios
from wkheap_sim.experiments.runs import SIDES, Progress, Runner, RunResult, document_header, note_idle_rtl
from wkheap_sim.sizes import parse_size, parse_sizes
from wkheap_sim.streams import RecordedInput
from wkheap_vm import Config
from wkheap_vm.errors import InputError


@dataclass(frozen=True, kw_only=True)
class Point:
    """One program on one memory at one heap size."""

    app: App
    memory: str
    heap_bytes: int
    backend: Backend
    result: RunResult | None
    """`None` if the heap is too small for the configuration."""

    comparison: Comparison | None = None
    """On a compressed point: itself against the flat point of its size, if both ran."""

    note: str = ""

    @property
    def status(self) -> str:
        return self.result.status if self.result else "too_small"

    def to_dict(self) -> dict[str, Any]:
        return {
            **document_header(),
            "app": self.app.name,
            "memory": self.memory,
            "heap_bytes": self.heap_bytes,
            "backend": self.backend.name,
            "simulator": self.backend.simulator,
            "status": self.status,
            "note": self.note,
            **(self.comparison.ratios() if self.comparison else no_ratios()),
            **(self.result.to_dict() if self.result else {}),
        }


@dataclass(frozen=True)
class Sweep:
    """Points in order of program, then heap size, then flat before compressed."""

    config: Config
    backend: Backend
    points: tuple[Point, ...]

    @property
    def exit_status(self) -> int:
        """1 if a program failed for any reason but lack of memory."""
        return int(any(point.status == "failed" for point in self.points))

    def by_app(self) -> dict[str, list[Point]]:
        groups: dict[str, list[Point]] = {}
        for point in self.points:
            groups.setdefault(point.app.title, []).append(point)
        return groups

    def to_dict(self) -> dict[str, Any]:
        return {
            **document_header(),
            "backend": self.backend.name,
            "simulator": self.backend.simulator,
            "points": [point.to_dict() for point in self.points],
        }


def sweep(
    apps: Sequence[App | StrPath] | App | StrPath,
    heaps: Iterable[int | str] | str,
    config: Config | None = None,
    *,
    backend: str | None = None,
    simulator: str | None = None,
    stdin: BinaryIO | None = None,
    progress: Progress | None = None,
) -> Sweep:
    """Run each program on both memories at each size; `config.memory` and `.heap_bytes` are ignored.

    A point that runs out of memory, or whose heap is too small for the configuration, is a result like
    any other. `write_sweep` saves the results. Other arguments and errors are those of `compare`.
    """
    if isinstance(apps, str) or not isinstance(apps, Sequence):
        apps = [apps]
    opened = list(dict.fromkeys(map(as_app, apps)))
    sizes = sorted(set(parse_sizes(heaps) if isinstance(heaps, str) else map(parse_size, heaps)))
    if not opened or not sizes:
        raise InputError("a sweep needs at least one program and one heap size")
    # What the largest size cannot make valid is bad input, and not a row of every size.
    config = dataclasses.replace(config or Config(), memory="compressed", heap_bytes=sizes[-1])
    chosen = choose_backend(backend, simulator)
    recording = RecordedInput(stdin)

    points: list[Point] = []
    total = 2 * len(opened) * len(sizes)
    for app in opened:
        runner = Runner(app, chosen, recording, progress)
        first = len(points)
        for heap_bytes in sizes:
            flat, compressed = (
                _measure(
                    runner.at_stage(f"point {len(points) + number} of {total}"), config, memory, heap_bytes
                )
                for number, memory in enumerate(SIDES, 1)
            )
            points += [flat, _with_ratios(compressed, flat)]
        points[first:] = _noting_other_outputs(points[first:])
    note_idle_rtl(point.result for point in points if point.result)
    return Sweep(config, chosen, tuple(points))


def _measure(runner: Runner, config: Config, memory: str, heap_bytes: int) -> Point:
    backend = MODEL if memory == "flat" else runner.backend
    point = Point(app=runner.app, memory=memory, heap_bytes=heap_bytes, backend=backend, result=None)
    try:
        sized = dataclasses.replace(config, memory=memory, heap_bytes=heap_bytes)
    except InputError as error:
        return dataclasses.replace(point, note=str(error))
    result = runner.run(sized)
    said = [result.ending if result.status == "failed" else "", result.mishaps]
    return dataclasses.replace(
        point, result=result, note=" ".join(f"The program {each}." for each in said if each)
    )


def _with_ratios(compressed: Point, flat: Point) -> Point:
    if not (flat.result and compressed.result and flat.status == compressed.status == "ok"):
        return compressed
    comparison = Comparison(flat.result, compressed.result)
    return dataclasses.replace(compressed, comparison=comparison, note=" ".join(comparison.pair_notes))


def _noting_other_outputs(points: list[Point]) -> list[Point]:
    """A program that catches OutOfMemoryError may finish early in a small heap, and look fast there."""
    digests = [p.result.output_sha256 if p.result and p.status == "ok" else None for p in points]
    roomiest = next(filter(None, reversed(digests)), None)
    note = "Its output differs from that of the last point that finished."
    return [
        point
        if digest in (None, roomiest)
        else dataclasses.replace(point, note=f"{point.note} {note}".lstrip())
        for point, digest in zip(points, digests, strict=True)
    ]
