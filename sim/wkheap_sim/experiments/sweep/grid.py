"""From programs and axes to the points of a sweep."""

import dataclasses
import itertools
import math
from collections.abc import Iterator, Sequence

from wkheap_sim.experiments.sweep.rows import Point
from wkheap_sim.runs.apps import AnyApp
from wkheap_sim.runs.backends import SOC, Backend
from wkheap_sim.runs.c_apps import CApp
from wkheap_sim.runs.result import SIDES
from wkheap_sim.support.notices import log
from wkheap_sim.support.settings import Axes, Settings, default_heap_bytes
from wkheap_vm import Config
from wkheap_vm.config.keys import MAX_HEAP_BYTES
from wkheap_vm.errors import InputError

MAX_POINTS = 20_000


def complete_axes(axes: Axes, config: Config | None) -> Axes:
    """The keys of `config` under `axes`, with the heap and then the memory last, where they vary fastest."""
    fixed = dataclasses.asdict(config or Config())
    # A page size that merely came with the codec must not bind the other codecs of an axis.
    if fixed["page_bytes"] == Config(codec=fixed["codec"], heap_bytes=1 << 20).page_bytes:
        del fixed["page_bytes"]
    others = axes | {key: (value,) for key, value in fixed.items() if key not in axes}
    heaps = {"heap_bytes": tuple(sorted(others["heap_bytes"]))} if config or "heap_bytes" in axes else {}
    memories = tuple(side for side in SIDES if side in axes.get("memory", SIDES))
    inner = ("heap_bytes", "memory")
    return {key: values for key, values in others.items() if key not in inner} | heaps | {"memory": memories}


def lay_out(apps: Sequence[AnyApp], axes: Axes, backend: Backend) -> list[Point]:
    """Every point, with no result yet. Raises `InputError` if a whole memory has none that can run."""
    count = len(apps) * math.prod(map(len, axes.values()))
    if count > MAX_POINTS:
        raise InputError(
            f"the sweep has {count:,} points, and the limit is {MAX_POINTS:,}: split it into several"
        )
    points = [point for app in apps for point in _points_of(app, axes, backend)]
    for memory in reversed(axes["memory"]):
        own = [point for point in points if point.memory == memory]
        if not any(point.config for point in own):
            raise InputError(max(own, key=lambda point: point.heap_bytes).note)
    if invalid := [point for point in points if point.status == "invalid"]:
        log.info(f"{len(invalid):,} of {count:,} points are invalid. The first: {invalid[0].note}.")
    return points


def _points_of(app: AnyApp, axes: Axes, backend: Backend) -> Iterator[Point]:
    varied = [key for key, values in axes.items() if len(values) > 1 and key not in ("heap_bytes", "memory")]
    for values in itertools.product(*axes.values()):
        settings = dict(zip(axes, values, strict=True))
        if "heap_bytes" not in settings:
            settings["heap_bytes"] = default_heap_bytes(app.heap_bytes, {"codec": settings["codec"]})
        point = Point(
            app=app,
            settings=settings,
            design={key: settings[key] for key in varied},
            backend=SOC if isinstance(app, CApp) else backend.on(settings["memory"]),
        )
        yield _checked(point, settings)


def _checked(point: Point, settings: Settings) -> Point:
    try:
        config = Config(**settings)
        point.backend.check(config)
    except InputError as error:
        is_small = str(error).startswith("heap_bytes") and point.heap_bytes <= MAX_HEAP_BYTES
        return dataclasses.replace(point, fault="too_small" if is_small else "invalid", note=str(error))
    return dataclasses.replace(point, config=config)
