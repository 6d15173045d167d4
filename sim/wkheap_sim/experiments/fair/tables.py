"""The tables of `wkheap fair`."""

from collections.abc import Mapping, Sequence

from wkheap_sim.experiments.compare.fair import SPEED_PERCENT
from wkheap_sim.experiments.fair.rows import FIGURES, Design, Row, by_design, mean_of, part_of, worst_of
from wkheap_sim.experiments.fair.summary import summary_of
from wkheap_sim.reports.text import Table, cell
from wkheap_sim.runs.result import jdk_notes, placed_notes
from wkheap_sim.support.sizes import format_size
from wkheap_vm import Config

_FORMS = dict.fromkeys(FIGURES, "{:.2f}".format) | {"energy_saved": "{:z.0%}".format}
_HEADINGS = [figure.replace("_", " ") for figure in FIGURES]
_SUMMARIES = {"all": "mean", "tuning": "  tuning part", "held_out": "  held-out part", "worst": "worst"}


def fair_source(config: Config) -> str:
    return (
        f"By the model at {config.clock_mhz} MHz, with each memory in the smallest budget that keeps"
        f" {SPEED_PERCENT}% of the best flat heap's speed"
    )


def fair_tables(rows: Sequence[Row]) -> list[Table]:
    groups = by_design(rows)
    ours = [each for design, each in groups.items() if design.codec == rows[0].design.codec]
    tables = list(map(_design_table, ours))
    rivals = {design: each for design, each in groups.items() if design.codec != rows[0].design.codec}
    return [*tables, _rivals_table({rows[0].design: ours[0]} | rivals)] if rivals else tables


def _design_table(rows: Sequence[Row]) -> Table:
    design, first, summary = rows[0].design, rows[0].fair, summary_of(rows)
    lines = [["workload", "part", "live data", "flat", "compressed", *_HEADINGS]]
    for row in rows:
        fair = row.fair
        sizes = fair.reference.outcome.sampled_live_bytes, fair.flat.heap_bytes, fair.compressed.heap_bytes
        figures = [cell(getattr(fair, figure), _FORMS[figure]) for figure in FIGURES]
        lines.append(
            [row.app.title, part_of(row.app) or "", *(cell(each, format_size) for each in sizes), *figures]
        )
    for key, label in _SUMMARIES.items():
        if key in ("all", "worst") or any(summary[key].values()):
            lines.append(
                [label, *[""] * 4, *(cell(summary[key][figure], _FORMS[figure]) for figure in FIGURES)]
            )
    pays = (
        f"for its {cost} from a flat heap of {format_size(size)}" if size else f"for its {cost} at no size"
        for cost, size in summary["break_even_bytes"].items()
        if mean_of(rows, "area_gain") is not None
    )
    notes = [f"Area is in {first.area_technology.name}, and energy in {first.energy_technology.name}."]
    for name, figures in summary["technologies"].items() if len(summary["technologies"]) > 1 else ():
        area, energy = (cell(value, _FORMS[figure]) for figure, value in figures.items())
        if None not in figures.values():
            notes.append(f"In {name} alone, the mean area gain is {area} and the energy saved {energy}.")
    if said := ", and ".join(pays):
        notes.append(f"By extrapolation, the controller pays {said}.")
    notes += jdk_notes(row.fair.reference for row in rows)
    title = f"Codec {design.codec}, at {design.bytecode_cycles} cycles a bytecode"
    return Table(title, lines, notes + _notes(rows), left_columns=2)


def _rivals_table(groups: Mapping[Design, Sequence[Row]]) -> Table:
    lines = [["workload", *(str(design.codec) for design in groups)]]
    for rows in zip(*groups.values(), strict=True):
        lines.append([rows[0].app.title, *(cell(row.fair.capacity_gain, _FORMS[FIGURES[0]]) for row in rows)])
    for label, summarise, figure in (
        ("mean", mean_of, "capacity_gain"),
        ("worst", worst_of, "capacity_gain"),
        ("mean area gain", mean_of, "area_gain"),
        ("mean energy saved", mean_of, "energy_saved"),
    ):
        lines.append([label, *(cell(summarise(rows, figure), _FORMS[figure]) for rows in groups.values())])
    notes = [note for rows in list(groups.values())[1:] for note in _notes(rows)]
    return Table("Capacity gain beside the rivals", lines, list(dict.fromkeys(notes)))


def _notes(rows: Sequence[Row]) -> list[str]:
    notes = [(f"{row.app.title} with {row.design.codec}", row.fair.notes) for row in rows]
    return placed_notes(notes, {name for name, _ in notes})
