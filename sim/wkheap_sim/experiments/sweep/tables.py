"""A sweep's tables, for the terminal and the web page."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from wkheap_sim.experiments.sweep.gains import (
    KINDS,
    Figures,
    Gain,
    figures_of,
    gains_shown,
    searched,
    summaries,
    technology_words,
)
from wkheap_sim.experiments.sweep.rows import MISHAPS, Point
from wkheap_sim.reports.text import Column, Table, cell, flatten
from wkheap_sim.runs.c_apps import CApp
from wkheap_sim.runs.result import SIDES, jdk_notes
from wkheap_sim.runs.soc_result import VM_FIELDS
from wkheap_sim.runs.tables import STATUS_WORDS, format_joules
from wkheap_sim.support.settings import AUTO
from wkheap_sim.support.sizes import format_size

MAX_TERMINAL_ROWS = 80

_ANY = "any"
_MAX_NOTES = 12
_MAX_NAMES = 3

_FIGURES: Sequence[Column] = (
    ("cycles", "cycles.total", "{:,}".format),
    ("collections", "gc.count", "{:,}".format),
    ("watermark", "watermark_bytes", format_size),
    ("mean banks", "banks.mean_powered", "{:.2f}".format),
    ("energy", "energy.total_joules", format_joules),
    ("space eff.", "space_efficiency", "{:.3f}".format),
    ("time eff.", "time_efficiency", "{:.3f}".format),
)
_MORE_FIGURES: Sequence[Column] = (
    ("time eff. at 1 cycle a bytecode, at least", "time_efficiency_at.1", "{:.3f}".format),
    ("at 5", "time_efficiency_at.5", "{:.3f}".format),
    ("at 50", "time_efficiency_at.50", "{:.3f}".format),
    ("footprint", "footprint_bytes", format_size),
    ("net space eff.", "net_space_efficiency", "{:.3f}".format),
    ("leakage saved", "leakage_saved", "{:.1%}".format),
    ("misses per 1,000 bytecodes", "cache.misses_per_1000_bytecodes", "{:.2f}".format),
    ("longest pause, cycles", "gc.longest_pause_cycles", "{:,}".format),
)
_ALL_SRAM: Column = ("all SRAM", "soc.sram_bytes", format_size)
_MISSES: Column = ("page cache misses", "cache.misses", "{:,}".format)


def _columns(points: Sequence[Point], figures: Sequence[Column], only_in_c: Column) -> Sequence[Column]:
    """Those that the points' program has."""
    if not isinstance(points[0].app, CApp):
        return figures
    lacking = (*VM_FIELDS, "time_efficiency_at.")
    return [only_in_c, *(column for column in figures if not column[1].startswith(lacking))]


def spell(key: str, value: Any) -> str:
    """A key's value, as `--set` would take it."""
    if value is None:
        return AUTO
    if key == "codec":
        return str(value)
    return format_size(value) if key.endswith("_bytes") else str(value).lower()


def design_words(point: Point) -> list[str]:
    return [
        spell(key, value) if key == "codec" else f"{key} {spell(key, value)}"
        for key, value in point.design.items()
    ]


def design_cells(point: Point, keys: Sequence[str]) -> list[str]:
    return [spell(key, point.design[key]) if key in point.design else _ANY for key in keys]


def distinct(points: Sequence[Point]) -> list[Point]:
    """By heap size, then memory. Flat points lose the axes that make no difference to them, and so merge."""
    flats = [point for point in points if point.memory == "flat" and point.config]
    for key in points[0].design:
        merged: dict[tuple[object, ...], Point] = {}
        for point in flats:
            design = {other: value for other, value in point.design.items() if other != key}
            first = merged.setdefault((point.heap_bytes, *design.values()), replace(point, design=design))
            if _findings(first) != _findings(point):
                break
        else:
            flats = list(merged.values())
    # A flat point that is invalid says nothing that the compressed one beside it does not.
    unrun = [point for point in points if point.memory == "flat" and not point.config]
    compressed = [point for point in points if point.memory != "flat"]
    unrun = [point for point in unrun if point.status != "invalid" or not compressed]
    return sorted([*flats, *unrun, *compressed], key=lambda point: point.heap_bytes)


def _findings(point: Point) -> object:
    return point.status, point.result and (point.result.outcome, point.result.output_sha256)


def _naming(points: Sequence[Point]) -> str:
    """Each by its name if they are few, or else by what they have in common."""
    words = [[format_size(point.heap_bytes), point.memory, *design_words(point)] for point in points]
    if len(points) <= (1 if points[0].design else _MAX_NAMES):
        return "; ".join(map(", ".join, words))
    shared = ", ".join(word for word in words[0] if all(word in each for each in words))
    return f"{len(points):,} points" + f" ({shared})" * bool(shared)


def points_table(title: str, points: Sequence[Point]) -> Table:
    shown = distinct(points)
    return _table(title, list(points[0].design), shown, _notes(shown), _columns(points, _FIGURES, _ALL_SRAM))


def more_table(title: str, points: Sequence[Point]) -> Table:
    """The figures that would make `points_table` too wide for a page."""
    finished = [point for point in distinct(points) if point.status == "ok"]
    table = _table(title, list(points[0].design), finished, [], _columns(points, _MORE_FIGURES, _MISSES))
    status = table.left_columns - 1
    return Table(title, [[*row[:status], *row[status + 1 :]] for row in table.rows], left_columns=status)


def _table(
    title: str,
    keys: list[str],
    points: Iterable[Point],
    notes: list[str],
    figures: Sequence[Column],
) -> Table:
    """A run that did not finish has no figures worth showing."""
    rows = [["heap", "memory", *keys, "status", *(label for label, _, _ in figures)]]
    technologies = set()
    for point in points:
        document = flatten(point.to_dict()) if point.status == "ok" else {}
        technologies.add(document.get("energy.technology"))
        design = design_cells(point, keys)
        cells = [cell(document.get(key), form) for _, key, form in figures]
        rows.append(
            [format_size(point.heap_bytes), point.memory, *design, STATUS_WORDS[point.status], *cells]
        )
    notes = [*notes, *(f"Energy is in {name}." for name in technologies if name)]
    return Table(title, rows, notes, left_columns=3 + len(keys))


def best_table(title: str, points: Sequence[Point]) -> Table:
    """What stands for a table that is too long to read."""
    groups: dict[tuple[int, str], list[Point]] = {}
    for point in distinct(points):
        # One that caught an OutOfMemoryError may be quick only because it gave up.
        if point.result and point.status == "ok" and not point.result.outcome.ran_out_of_memory:
            groups.setdefault((point.heap_bytes, point.memory), []).append(point)
    best = [
        point
        for _, group in sorted(groups.items(), key=lambda item: (item[0][0], item[0][1] != "flat"))
        for point in {
            id(each): each for each in (min(group, key=_by_time), min(group, key=_by_space))
        }.values()
    ]
    tally = Counter(STATUS_WORDS[point.status] for point in points)
    notes = [
        f"{len(points):,} points: {', '.join(f'{count:,} {words}' for words, count in tally.items())}.",
        "Shown: the fewest cycles and the least footprint for each size and memory. results.csv has all.",
    ]
    return _table(
        title,
        list(points[0].design),
        best,
        notes + _notes(distinct(points)),
        _columns(points, _FIGURES, _ALL_SRAM),
    )


def _by_time(point: Point) -> tuple[int, int]:
    assert point.result
    return point.result.cycles["total"], point.result.outcome.memory.footprint_bytes


def _by_space(point: Point) -> tuple[int, int]:
    cycles, footprint_bytes = _by_time(point)
    return footprint_bytes, cycles


def _notes(points: Sequence[Point]) -> list[str]:
    """Each text once, after the names of its points unless every finished point has it."""
    places: dict[str, list[Point]] = {}
    for point in points:
        for note in filter(None, [*(point.result.notes if point.result else ()), point.note]):
            places.setdefault(note, []).append(point)
    finished = sum(point.status == "ok" for point in points)
    notes = []
    gaps = {note for point in points if point.result for note in point.result.gap_notes}
    # What was lacking or went wrong comes first, so that it is not among the notes that are left out.
    for note in sorted(places, key=lambda note: (note not in gaps, places[note][0].status not in MISHAPS)):
        own = places[note]
        if own[0].fault in MISHAPS and own[0].folder:
            note = f"{note} (see {own[0].folder})"
        is_general = len(own) == len(points) or 1 < finished == sum(point.status == "ok" for point in own)
        notes.append(note if is_general else f"{_naming(own)}: {note}")
    return _shortened(notes) + jdk_notes(point.result for point in points if point.result)


def _shortened(notes: list[str]) -> list[str]:
    left_out = len(notes) - _MAX_NOTES
    return notes if left_out < 2 else [*notes[:_MAX_NOTES], f"results.csv has {left_out:,} more notes."]


def is_long(points: Sequence[Point]) -> bool:
    return len(distinct(points)) > MAX_TERMINAL_ROWS and bool(points[0].design)


def terminal_table(source: str, points: Sequence[Point]) -> Table:
    return (best_table if is_long(points) else points_table)(f"{points[0].app.title}: {source}", points)


def search_table(kind: str, title: str, points: Sequence[Point]) -> Table:
    """What one program's searches found, with a row for each design."""
    shown, (subject, budgets, _), gains = searched(points), KINDS[kind], gains_shown(kind, points)
    keys = list(shown[0].design)
    rows = [[*keys, *SIDES, *(gain.label for gain in gains)]]
    places: dict[str, list[Point]] = {}
    for point in shown:
        figures = figures_of(point, kind)
        sizes = [cell(figures.get(f"{budgets}.{memory}"), format_size) for memory in SIDES]
        rows.append([*design_cells(point, keys), *sizes, *(_gain_cell(figures, gain) for gain in gains)])
        for note in point.searches[kind].notes:
            places.setdefault(note, []).append(point)
    notes = [
        note if len(own) == len(shown) else f"{_naming_designs(own)}: {note}" for note, own in places.items()
    ]
    notes = technology_words(points, kind) + _shortened(notes)
    return Table(f"{subject}. {title}", rows, notes, left_columns=len(keys))


def summary_table(kind: str, source: str, points: Sequence[Point]) -> Table:
    found, subject, gains = summaries(points, [kind]), KINDS[kind].title, gains_shown(kind, points)
    keys = list(found[0].design)
    rows = [[*keys, *(label for gain in gains for label in (gain.label, "worst"))]]
    for design, mean, worst in found:
        cells = [_gain_cell(figures, gain) for gain in gains for figures in (mean, worst)]
        rows.append([*(spell(key, design[key]) for key in keys), *cells])
    count = len({id(point.app) for point in points})
    is_whole = all(each.mean[gains[0].key] for each in found)
    notes = technology_words(points, kind)
    notes += [] if is_whole else ["There is no mean where a program lacks the figure."]
    return Table(f"{subject}. Geometric means of {count:,} programs: {source}", rows, notes, len(keys))


def _gain_cell(figures: Figures, gain: Gain) -> str:
    return cell(figures.get(gain.key), ("{:.1%}" if gain.is_saving else "{:.3f}").format)


def _naming_designs(points: Sequence[Point]) -> str:
    if len(points) > _MAX_NAMES:
        return f"{len(points):,} designs"
    return "; ".join(", ".join(design_words(point)) for point in points)
