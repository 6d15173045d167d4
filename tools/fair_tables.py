"""The tables of docs/results/fair.md and the README's first, from the JSON of `wkheap fair --rivals`."""

from collections.abc import Sequence

from figures import LABEL, SIZE, Figures, cell
from result_tables import MEAN, Column, Document, Tables, pick

from wkheap_sim.experiments.compare.fair import AREA_TECHNOLOGY, HARDWARE_RIVALS
from wkheap_sim.experiments.fair.measuring import FAIR_DESIGN
from wkheap_sim.reports.text import flatten
from wkheap_sim.support.sizes import format_size

SLEEPERS_COMMAND = "wkheap fair http-demo audio-demo many-balls --set bank_bytes=2K"

_FIGURES = {"capacity_gain": ".2f", "area_gain": ".2f", "energy_saved": "z.0%", "time_efficiency": ".2f"}
_SIZES = {"live data": "live_bytes", "flat": "heap_bytes.flat", "compressed": "heap_bytes.compressed"}
_COLUMNS: list[Column] = [
    ("workload", "workload", LABEL),
    *((heading, f"fair.{key}", SIZE) for heading, key in _SIZES.items()),
    *((key.replace("_", " "), f"fair.{key}", form) for key, form in _FIGURES.items()),
]
_SUMMARIES = {"all": MEAN, "tuning": "the tuning part", "held_out": "the held-out part", "worst": "the worst"}
_SOURCE = "From `make fair OPTIONS=--rivals`, by the model."


def of_fair(document: Document, sleepers: Document) -> Tables:
    ours, quick, *rivals = means = document["means"]
    rows = [
        [
            row
            for row in document["rows"]
            if all(row[key] == each[key] for key in ("codec", "bytecode_cycles"))
        ]
        for each in means
    ]
    if not rivals or any(rows[0][0]["compressed"]["config"][key] != FAIR_DESIGN[key] for key in FAIR_DESIGN):
        raise ValueError("it is not of the fair design with its rivals")
    keys = " ".join(f"--set {key}={value}" for key, value in FAIR_DESIGN.items())
    return {
        "fair-headline": _headline(ours, rivals, rows[0], rows[1]),
        "fair-workloads": _design(ours, rows[0], f"One row is `wkheap compare WORKLOAD --fair {keys}`."),
        "fair-quick": _design(quick, rows[1]),
        "fair-rivals": _rivals([ours, *rivals], [rows[0], *rows[2:]]),
        "fair-costs": _costs(rows[0]),
        "fair-processes": _processes(ours),
        "fair-sleepers": pick(
            _COLUMNS,
            [row for row in sleepers["rows"] if row["bytecode_cycles"] == ours["bytecode_cycles"]],
            f"From `{SLEEPERS_COMMAND}`, by the model.",
        ),
    }


def _pays(summary: Document) -> str:
    if summary["all"]["capacity_gain"] is None:
        return (
            "A dash is a program on which the compressed heap never reaches the speed, so there is no mean."
        )
    area, energy = (cell(size, SIZE) for size in summary["break_even_bytes"].values())
    return (
        f"By extrapolation, the controller does not pay for its area below a flat heap of {area},"
        f" nor for its energy below {energy}."
    )


def _design(summary: Document, rows: Sequence[Document], *notes: str) -> Figures:
    no_sizes = dict.fromkeys(_SIZES.values(), "")
    lines = [{"workload": label, "fair": no_sizes | summary[key]} for key, label in _SUMMARIES.items()]
    held_out = ", ".join(f"`{row['workload']}`" for row in rows if row["part"] == "held-out")
    cost = f"A bytecode costs {summary['bytecode_cycles']} cycles."
    jdks = ", ".join({row["flat"]["jdk"]: None for row in rows if row["flat"]["jdk"]})
    source = f"{_SOURCE} {cost} Held out: {held_out}." + f" The JDK is {jdks}." * bool(jdks)
    return pick(_COLUMNS, [*rows, *lines], source, _pays(summary), *notes)


def _processes(summary: Document) -> Figures:
    lines = [[f"`{name}`", *means.values()] for name, means in summary["technologies"].items()]
    columns = [("technology", LABEL), ("mean area gain", ".2f"), ("mean energy saved", "z,.0%")]
    return Figures("", columns, lines, [_SOURCE])


def _rivals(means: Sequence[Document], rows: Sequence[Sequence[Document]]) -> Figures:
    lines: list[list[object]] = [
        [f"`{designs[0]['workload']}`", *(row["fair"]["capacity_gain"] for row in designs)]
        for designs in zip(*rows, strict=True)
    ]
    lines.append([MEAN, *(each["all"]["capacity_gain"] for each in means)])
    for key in ("area_gain", "energy_saved"):
        lines.append(
            [f"mean {key.replace('_', ' ')}", *(cell(each["all"][key], _FIGURES[key]) for each in means)]
        )
    columns = [("capacity gain", LABEL), *((f"`{each['codec']}`", ".2f") for each in means)]
    return Figures("", columns, lines, [f"{_SOURCE} A dash is a design that never reaches the speed."])


def _costs(rows: Sequence[Document]) -> Figures:
    parts = "heap", "table_and_masks", "cache_and_buffer"
    joules = "sram.leaking", "logic.leaking", "logic.working"
    lines = []
    for row in map(flatten, rows):
        budget_bytes, flat_joules = row["compressed.heap_bytes"], row["flat.energy.total_joules"]
        lines.append(
            [
                f"`{row['workload']}`",
                *(row[f"compressed.footprint_parts.{part}"] / budget_bytes for part in parts),
                *(
                    row[f"compressed.cycles.{part}"] / row["compressed.cycles.total"]
                    for part in ("gc", "stall")
                ),
                *(row[f"compressed.energy.{part}_joules"] / flat_joules for part in joules),
            ]
        )
    headings = (
        *("budget: blocks", "table and masks", "cache"),
        *("cycles: collector", "stalls"),
        *("flat joules: SRAM leaking", "logic leaking", "logic working"),
    )
    note = "Shares of the compressed heap's budget at its peak, of its cycles, and of the flat heap's joules."
    return Figures("", [("workload", LABEL), *((each, ".0%") for each in headings)], lines, [_SOURCE, note])


def _headline(
    ours: Document, rivals: Sequence[Document], rows: Sequence[Document], quick_rows: Sequence[Document]
) -> Figures:
    labels = {
        "capacity_gain": "**times less SRAM**",
        "area_gain": "times less area, with the controller, at 130 nm",
        "energy_saved": "energy saved, with the controller, at 45 nm",
        "time_efficiency": "speed, against that flat heap",
    }
    parts = "all", "worst"
    lines = [
        [label, *(cell(ours[part][key], _FIGURES[key]) for part in parts)] for key, label in labels.items()
    ]
    in_hardware = [each for each in rivals if each["codec"] in HARDWARE_RIVALS]
    best = max(in_hardware, key=lambda each: each["all"]["capacity_gain"] or 0)
    gains = (cell(best[part]["capacity_gain"], ".2f") for part in parts)
    lines.append([f"times less SRAM with `{best['codec']}`, the best of three rival codecs", *gains])
    least, most = (format_size(limit(row["fair"]["live_bytes"] for row in rows)) for limit in (min, max))
    energy_factor = 1 - ours["technologies"][AREA_TECHNOLOGY]["energy_saved"]
    losers = sum((row["fair"]["capacity_gain"] or 0) < 1 for row in quick_rows)
    notes = [
        f"Over {len(rows)} programs on third-party libraries, with {least} to {most} of live data,"
        f" at {ours['bytecode_cycles']} cycles a bytecode."
        f" At {quick_rows[0]['bytecode_cycles']} cycles, {losers} of them gain nothing.",
        _pays(ours),
        "Those sizes are for programs that never sleep, since the controller leaks while it waits.",
        f"At 130 nm, where SRAM hardly leaks, ours takes {energy_factor:.0f} times the energy.",
    ]
    return Figures("", [("", LABEL), ("mean", ""), ("worst", "")], lines, notes)
