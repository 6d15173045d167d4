"""The tables of docs/results/, each made from the JSON of one command, under the name of its block."""

from collections.abc import Sequence
from statistics import geometric_mean
from typing import Any

from figures import LABEL, SIZE, Figures

from wkheap_sim.reports.text import flatten
from wkheap_sim.support.sizes import KIB, MIB, format_size

Document = dict[str, Any]
Tables = dict[str, Figures]
Column = tuple[str, str, str]
"""A heading, the dotted key of its values, and their format."""

LARGE_BYTES = 32 * KIB
RANDOM_DATA = "noise"
MEAN = "the mean"
MEMORIES = ("flat", "compressed")


def pick(columns: Sequence[Column], rows: Sequence[Document], *notes: str) -> Figures:
    """A label becomes code, unless it is words."""

    def value(row: Document, key: str, form: str) -> Any:
        return f"`{row[key]}`" if form == LABEL and row[key] and " " not in row[key] else row[key]

    values = [[value(row, key, form) for _, key, form in columns] for row in map(flatten, rows)]
    return Figures("", [(heading, form) for heading, _, form in columns], values, notes)


def made_by(document: Document) -> str:
    return f"the RTL on {document['simulator']}" if document["backend"] == "rtl" else "the model"


def of_tool(document: Document) -> Tables:
    return {name: Figures(**table) for name, table in document["tables"].items()}


def _both_codecs(heading: str, key: str, form: str) -> list[Column]:
    return [(f"{heading}: `wk`", f"wk.{key}", form), (f"{heading}: `wk-heap`", key, form)]


_WORKLOAD = ("workload", "workload", LABEL)
_BUDGET = [
    _WORKLOAD,
    ("heap", "flat.heap_bytes", SIZE),
    ("space: paper", "paper.space_efficiency", ".2f"),
    *_both_codecs("space", "space_efficiency", ".2f"),
    ("time: paper", "paper.time_efficiency", ".2f"),
    *_both_codecs("time", "time_efficiency", ".3f"),
    *_both_codecs("leakage saved", "leakage_saved", "z.0%"),
    *_both_codecs("against always on", "leakage_saved_always_on", "z.0%"),
]
_CAPACITY = [
    _WORKLOAD,
    ("live data", "sampled_live_bytes", SIZE),
    ("smallest flat heap", "min_heap_bytes.flat", SIZE),
    ("with `wk-heap`", "min_heap_bytes.compressed", SIZE),
    *(
        (f"{heading}: `{codec}`", prefix + key, ".2f")
        for codec, prefix in (("wk-heap", ""), ("wk", "wk."))
        for heading, key in (
            ("gain", "capacity_gain"),
            ("time", "min_heap_time_efficiency"),
            ("against ample", "min_heap_time_efficiency_ample"),
        )
    ),
]
_CAUSES = [
    _WORKLOAD,
    ("net space", "net_space_efficiency", ".2f"),
    ("space, zero words only", "ablations.zero-word.space_efficiency", ".2f"),
    ("leakage saved, no codec", "ablations.none.leakage_saved", "z.0%"),
    *((f"time at {cost}", f"time_efficiency_rerun_at.{cost}", ".2f") for cost in (1, 5)),
    ("misses per 1,000 bytecodes", "compressed.cache.misses_per_1000_bytecodes", ".1f"),
    ("longest pause, cycles", "compressed.gc.longest_pause_cycles", ","),
    ("early collections", "compressed.gc.early_count", ","),
]
_OBJECT_SIZES = [
    ("bytes of fields", "object_bytes", ","),
    ("memory gain: flat", "bytes_gain", ".2f"),
    ("compressed", "compressed_bytes_gain", ".2f"),
    ("speed-up: allocating", "allocate_cycles_gain", ",.0f"),
    ("allocating and filling", "fill_cycles_gain", ".2f"),
]
_MISSES = [
    _WORKLOAD,
    ("layout", "layout", LABEL),
    *((f"misses, {pages} pages", f"misses_{pages}_pages", ",") for pages in (8, 32)),
]
_WAYS = [
    _WORKLOAD,
    ("way", "way", LABEL),
    ("misses", "cache_misses", ","),
    ("cycles", "cycles", ","),
    ("with slow mapped memory", "cycles_slow_outside", ","),
    ("with quick bytecodes", "cycles_quick_bytecodes", ","),
]
_NO_COLLECTION = [
    ("inputs", "inputs", LABEL),
    ("policy", "policy", LABEL),
    ("the source's heap", "source_bytes", SIZE),
    ("in vectors", "source_vectors", "g"),
    ("flat heap", "flat_bytes", SIZE),
    ("in vectors", "vectors", "g"),
    ("compressed heap", "compressed_bytes", SIZE),
]
_AREA = [
    ("core", "core", LABEL),
    ("codec", "codec", LABEL),
    ("LUT4", "luts", ","),
    ("flip-flops", "flip_flops", ","),
    ("RAMs", "block_rams", ","),
    ("MHz", "mhz", ".1f"),
]
_PACE = [("MB/s", "mb_per_second", ".0f"), ("MB/s per 1,000 LUTs", "mb_per_second_per_1000_luts", ",.0f")]


def _mean(label: str, columns: Sequence[Column], rows: Sequence[Document], known: Document) -> Document:
    """A row of geometric means, where `known` has none. Sizes have none."""
    mean = {"workload": label} | {key: "" for _, key, form in columns if form == SIZE} | flatten(known)
    missing = [key for _, key, _ in columns if key not in mean]
    return mean | {key: geometric_mean(flatten(row)[key] for row in rows) for key in missing}


def of_paper(bundled: Document, libraries: Document) -> Tables:
    rows = bundled["rows"] + libraries["rows"]
    if {row["compressed"]["codec"] for row in rows} != {"wk-heap"}:
        raise ValueError("its codec is not wk-heap")

    def source(rows: Sequence[Document]) -> str:
        rtl = [
            f"`{row['workload']}` with `wk-heap` is by {made_by(row)}." for row in rows if row["simulator"]
        ]
        return " ".join(["From `make paper`, by the model.", *rtl])

    compared = [row for row in rows if row["space_efficiency"]]  # The others do not fit their flat heap.
    stand_ins, others = ([row for row in compared if bool(row["paper"]) == kind] for kind in (True, False))
    means = _mean(MEAN, _BUDGET, stand_ins, bundled["means"] | {"wk": bundled["wk_means"]})
    large = [row for row in rows if row["sampled_live_bytes"] >= LARGE_BYTES]
    small = [row for row in rows if row not in large]
    usual = [row for row in large if row["workload"] != RANDOM_DATA]
    large_rows = [*usual, _mean(MEAN, _CAPACITY, usual, {}), *(row for row in large if row not in usual)]
    large_rows.append(_mean(f"{MEAN} with `{RANDOM_DATA}`", _CAPACITY, large, {}))
    return {
        "stand-ins": pick(_BUDGET, [*stand_ins, means], source(stand_ins)),
        "large-capacity": pick(_CAPACITY, large_rows, source([])),
        "small-capacity": pick(_CAPACITY, [*small, _mean(MEAN, _CAPACITY, small, {})], source([])),
        "same-budget": pick([each for each in _BUDGET if "paper" not in each[1]], others, source(others)),
        "causes": pick(_CAUSES, compared, source(compared)),
    }


def of_techniques(document: Document) -> Tables:
    source = f"From `wkheap techniques {{}}`, by the {document['backend']} with `{document['codec']}`.".format
    columns = [("program", "flat.workload", LABEL), ("variant", "variant", LABEL)]
    for memory in MEMORIES:
        columns += [(f"smallest {memory} heap", f"{memory}.min_heap_bytes", SIZE)]
        columns += [("gain", f"{memory}.heap_gain", ".2f"), ("speed-up", f"{memory}.cycle_gain", ".2f")]
    sides = ([row for row in document["rows"] if row["memory"] == memory] for memory in MEMORIES)
    pairs = [
        {"variant": f"{'on' if flat['on'] else 'off'}: {flat['variant']}", "flat": flat, "compressed": other}
        for flat, other in zip(*sides, strict=True)
    ]
    tables = {
        name: pick(columns, [pair for pair in pairs if pair["flat"]["technique"] == name], source(name))
        for name in document["details"]
    }
    details = flatten(document["details"])
    ways = [row for row in details["flex.ways.rows"] if row["memory"] == "compressed"]
    in_mib = [
        row | {key: f"{row[key] / MIB:.2f} MiB" for key in row if key.endswith("_bytes") and row[key]}
        for row in details["vectors.no_collection.rows"]
    ]
    return tables | {
        "object-sizes": pick(_OBJECT_SIZES, details["deobjectify.object_sizes.rows"], source("deobjectify")),
        "layout-misses": pick(_MISSES, details["deobjectify.cache_misses.rows"], source("deobjectify")),
        "flex-ways": pick(_WAYS, ways, source("flex")),
        "no-collection": pick(_NO_COLLECTION, in_mib, source("vectors")),
    }


def of_remote(document: Document) -> Tables:
    rows = []
    for memory in MEMORIES:
        for way in ("pack", "stream"):
            first, full = (flatten(document[way][use]) for use in ("first_use", "full_use"))
            flat_at_1 = first["flat.cycles.total"] - first["flat.cycles.bytecode"] + first["flat.bytecodes"]
            at_1 = flat_at_1 if memory == "flat" else flat_at_1 / first["time_efficiency_at.1"]
            cycles = first[f"{memory}.cycles.total"], round(at_1), full[f"{memory}.cycles.total"]
            rows.append([memory, way, document[way]["air_bytes"], *cycles, full[f"min_heap_bytes.{memory}"]])
    counts = "bytes sent", "cycles to first use", "at 1 cycle a bytecode", "cycles to read it all"
    columns = [
        ("heap", LABEL),
        ("sent as", LABEL),
        *((each, ",") for each in counts),
        ("smallest heap", SIZE),
    ]
    link = document["break_even_bits_per_second"]["compressed"] / 1e6
    notes = [
        f"From `wkheap remote --min-heap`, by {made_by(document['pack']['full_use'])},"
        f" for {document['products']} products.",
        f"On the compressed heap the pack is first used sooner on a link above {link:.2f} Mbit/s.",
    ]
    return {"remote": Figures("", columns, rows, notes)}


def of_replay(document: Document) -> Tables:
    counts, cycles, first, banks = (
        document[key] for key in ("commands", "cycles", "first_word_cycles", "banks")
    )
    rows = [[kind, count, cycles[kind] / count] for kind, count in counts.items()]
    notes = [
        f"From `wkheap replay {document['app']}`, by {made_by(document)}.",
        f"A compressed page's first word takes {first['alb_hit']} cycles,"
        f" or {first['alb_miss']} on an ALB miss.",
        f"On average {banks['mean_powered']:.1f} of the {banks['total']} banks are powered."
        f" Packed without holes, the same blocks would need {banks['mean_if_packed']:.1f}.",
    ]
    return {"replay": Figures("", [("command", LABEL), ("count", ","), ("mean cycles", ".1f")], rows, notes)}


def _synthesis_note(document: Document, device: str, sizes: str) -> str:
    tools = ", ".join(f"{tool} {version}" for tool, version in document["tools"].items())
    return (
        f"From `make synth`, for the {device} with {tools}. {sizes}"
        f" MHz is the median over seeds 1 to {document['seeds']}."
    )


def of_synthesis(document: Document) -> Tables:
    tables = {}
    for device in dict.fromkeys(core["device"] for core in document["cores"]):
        cores = [core for core in document["cores"] if core["device"] == device]
        note = _synthesis_note(document, device, f"Pages have {document['page_bytes']} bytes.")
        is_ice40 = device.startswith("iCE40")
        tables["ice40" if is_ice40 else "ecp5"] = pick(_AREA + ([] if is_ice40 else _PACE), cores, note)
    return tables


def of_memories(document: Document, others: Document) -> Tables:
    """`others` has further codecs, from one seed, since each run takes minutes."""
    cores = document["cores"] + others["cores"]
    sizes = ", and ".join(dict.fromkeys(f"{core['page_bytes']} bytes in `{core['core']}`" for core in cores))
    text = f"Each has {format_size(document['heap_bytes'])} of RAM. Pages have {sizes}."
    codecs = " and ".join(f"`{core['codec']}`" for core in others["cores"])
    note = f"{_synthesis_note(document, cores[0]['device'], text)} With {codecs} it is from seed 1 alone."
    return {"memories": pick(_AREA, cores, note)}
