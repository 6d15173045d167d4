"""Carry a sweep out."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO

from wkheap_sim.experiments.campaign.running import Campaign, Made, open_campaign
from wkheap_sim.experiments.compare.operating_point import check_is_java
from wkheap_sim.experiments.compare.searching import Request
from wkheap_sim.experiments.ownership import Report
from wkheap_sim.experiments.sweep.grid import complete_axes, lay_out
from wkheap_sim.experiments.sweep.result import Sweep
from wkheap_sim.experiments.sweep.rows import FAIR, MIN_HEAP, Point, related
from wkheap_sim.experiments.sweep.searches import with_searches
from wkheap_sim.runs.apps import AnyApp, as_any_app
from wkheap_sim.runs.backends import Backend, choose_backend, choose_soc_backend
from wkheap_sim.runs.c_apps import CApp
from wkheap_sim.runs.clashes import inputs_of
from wkheap_sim.runs.runner import note_idle_rtl
from wkheap_sim.runs.soc_runner import note_java_keys
from wkheap_sim.support.codec_names import Source
from wkheap_sim.support.files import StrPath
from wkheap_sim.support.notices import Progress
from wkheap_sim.support.settings import parse_axes, read_axes
from wkheap_vm import Config
from wkheap_vm.errors import InputError, Message


def sweep(
    apps: Sequence[AnyApp | StrPath] | AnyApp | StrPath,
    heaps: Iterable[int | str] | int | str | None = None,
    config: Config | None = None,
    *,
    axes: Mapping[str, Any] | StrPath | None = None,
    fair: bool = False,
    min_heap: bool = False,
    out: StrPath | None = None,
    jobs: int | None = None,
    scheduler: Any = None,
    backend: str | None = None,
    simulator: str | None = None,
    stdin: BinaryIO | None = None,
    progress: Progress | None = None,
) -> Sweep:
    """Run each program on every combination of `axes` and `heaps`, on both memories.

    `axes` maps configuration keys to their values, or names a TOML file that does. `config` gives the other
    keys, but for `memory`. With no heap size from any of the three, each program has its own.

    `fair` and `min_heap` add the searches of `compare`, for each program and each combination of the axes
    other than the heap's size. The compressed points carry their answers.

    C programs run as in `run_soc`, and have no `fair` comparison.

    With `out`, that folder keeps each run as it ends, and gets the files of `write_report`. A run that it
    already holds is not made again. The runs go to `jobs` processes, by default one for each usable core,
    or to Dask if `scheduler` is an address or a `distributed.Client`.

    Whatever befalls a point is its status. `InputError` is for what would befall them all.
    """
    if isinstance(apps, str | os.PathLike | AnyApp):
        apps = [apps]
    opened = list(dict.fromkeys(map(as_any_app, apps)))
    if not opened:
        raise InputError("a sweep needs at least one program")
    asked = read_axes(axes) if isinstance(axes, str | os.PathLike) else parse_axes(axes or {}, Source.PYTHON)
    grid = complete_axes(asked | ({} if heaps is None else parse_axes({"heap_bytes": heaps})), config)
    kinds = (FAIR,) * bool(fair) + (MIN_HEAP,) * bool(min_heap)
    if kinds and "compressed" not in grid["memory"]:
        raise InputError(Message(f"`{kinds[0]}` compares both memories: do not sweep the flat heap alone"))
    for app in opened if fair else ():
        check_is_java(app)
    chosen = _choose_backend(opened, backend, simulator)
    points = lay_out(opened, grid, chosen)
    note_java_keys(point.config for point in points if point.config and isinstance(point.app, CApp))

    folder = None if out is None else Path(out)
    if folder:
        inputs = [*inputs_of(opened), axes if isinstance(axes, str | os.PathLike) else None]
        Report.of_sweep(folder, [app.title for app in opened], searches=bool(kinds)).check(inputs)
    with open_campaign(
        out=folder, jobs=jobs, scheduler=scheduler, backend=chosen, stdin=stdin, progress=progress
    ) as campaign:
        points = _measured(points, campaign)
        campaign.check_not_all_refused()
        result = Sweep(grid, chosen, related(with_searches(points, kinds, campaign)), kinds)
        note_idle_rtl(point.result for point in result.points if point.result)
        if folder:
            from wkheap_sim.experiments.sweep import page  # Matplotlib is slow to import.

            page.write(result, folder)
    return result


def _choose_backend(apps: Sequence[AnyApp], name: str | None, simulator: str | None) -> Backend:
    """That of the Java programs if there are any, since C programs have no choice."""
    in_c = [isinstance(app, CApp) for app in apps]
    if all(in_c):
        return choose_soc_backend(name, simulator)
    if any(in_c):
        choose_soc_backend()
    return choose_backend(name, simulator)


def _measured(points: Sequence[Point], campaign: Campaign) -> list[Point]:
    made = iter(campaign.make([(point.app, Request(point.config)) for point in points if point.config]))
    return [
        _filled_in(point, next(made))
        if point.config
        else replace(point, versions=campaign.versions(point.backend))
        for point in points
    ]


def _filled_in(point: Point, made: Made) -> Point:
    result = made.result
    said = [result.ending if result.status == "failed" else "", result.mishaps] if result else []
    note = made.record.note or " ".join(f"The program {each}." for each in said if each)
    return replace(
        point, result=result, fault=made.record.fault, note=note, folder=made.folder, versions=made.versions
    )
