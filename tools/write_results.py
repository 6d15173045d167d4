"""Run the commands of each named group, and rewrite its tables in docs/results/ and the README."""

import argparse
import json
import re
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from fair_tables import SLEEPERS_COMMAND, of_fair
from figures import LABEL, Figures, run_tool
from pages import blocks_in, table, with_blocks
from result_tables import (
    LARGE_BYTES,
    MEAN,
    RANDOM_DATA,
    Tables,
    of_memories,
    of_paper,
    of_remote,
    of_replay,
    of_synthesis,
    of_techniques,
    of_tool,
)

from wkheap_sim.cli.console import Console
from wkheap_sim.flows.synthesis.baseline import COMMITTED, read_baseline, renewed_text, rows_of
from wkheap_sim.support.documents import SCHEMA
from wkheap_sim.support.files import make_folder, write_together
from wkheap_sim.support.sizes import format_size
from wkheap_vm.errors import InputError

ROOT = Path(__file__).resolve().parent.parent


class Group(NamedTuple):
    tables: Callable[..., Tables]
    """Takes the JSON of each command."""
    commands: dict[str, str]
    """By the file that each writes: with `--out` if that is in a folder, or else with `--json`."""
    plots: tuple[str, ...] = ()
    """Patterns of those that the manual shows. Each is copied under the group's name and its last word."""
    renews_baseline: bool = False
    """Whether its JSON is that of `make synth`, whose baseline then follows the tables."""


_ON_ECP5 = "tools/synth.py --family ecp5"

GROUPS = {
    "fair": Group(
        of_fair,
        {"fair/results.json": "wkheap fair --rivals", "sleepers/results.json": SLEEPERS_COMMAND},
        ("fair/plots/*.svg",),
    ),
    "fair-tuning": Group(of_tool, {"fair-tuning.json": "tools/tune_fair.py"}),
    "paper": Group(
        of_paper,
        {
            "paper/results.json": "wkheap paper",
            "libraries/results.json": "wkheap paper regexp jzlib xpp3 inventory",
        },
    ),
    "codecs": Group(of_tool, {"codecs.json": "tools/compare_codecs.py"}),
    "tuning": Group(of_tool, {"tuning.json": "tools/tune.py"}),
    "techniques": Group(of_techniques, {"techniques.json": "wkheap techniques deobjectify flex vectors"}),
    "remote": Group(of_remote, {"remote.json": "wkheap remote --min-heap"}),
    "replay": Group(of_replay, {"replay.json": "wkheap replay stock"}),
    "synthesis": Group(
        of_synthesis,
        {"engines/synthesis.json": "tools/synth.py --core compressor,decompressor,alb"},
        renews_baseline=True,
    ),
    "memories": Group(
        of_memories,
        {
            "memories/synthesis.json": f"{_ON_ECP5} --core memory,page-store --codec wk-dense",
            "other-memories/synthesis.json": f"{_ON_ECP5} --core memory --codec wk,wk-heap --seeds 1",
        },
        renews_baseline=True,
    ),
    "board": Group(of_tool, {"board.json": "tools/measure_board.py"}),
    "area": Group(of_tool, {"area.json": "tools/tabulate_area.py"}),
    "soc": Group(of_tool, {"soc.json": "tools/measure_soc.py"}),
    "soc-speed": Group(of_tool, {"soc-speed.json": "tools/benchmark_soc.py"}),
    "speed": Group(of_tool, {"speed.json": "tools/benchmark.py"}),
    "paper-speed": Group(of_tool, {"paper-speed.json": "tools/benchmark_paper.py"}),
    "rtl-speed": Group(of_tool, {"rtl-speed.json": "tools/benchmark_rtl.py"}),
    "lockstep": Group(of_tool, {"lockstep.json": "tools/benchmark_lockstep.py"}),
    "marking": Group(of_tool, {"marking.json": "tools/benchmark_marking.py"}),
    "dumps": Group(of_tool, {"dumps.json": "tools/benchmark_dumps.py"}),
}
SIMULATED = ("fair", "fair-tuning", "paper", "codecs", "tuning", "techniques", "remote", "replay")
"""The groups whose figures are the same on any host, and follow the costs and the policies."""


def command_line(command: str, path: Path, in_folder: bool) -> list[str]:
    program, *words = command.split()
    start = ["-m", "wkheap_sim"] if program == "wkheap" else [str(ROOT / program)]
    output = ["--out", str(path.parent)] if in_folder else ["--json", str(path)]
    return [sys.executable, *start, *words, *output]


def read_json(path: Path) -> Any:
    try:
        document = json.loads(path.read_bytes())
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except ValueError as error:
        raise InputError(f"{path} is not JSON: {error}") from None
    if not isinstance(document, dict) or document.get("schema") != SCHEMA:
        raise InputError(f"{path} is not a result with the schema {SCHEMA}")
    return document


def markdown(figures: Figures) -> str:
    _, (heading, *rows), notes, labels = figures.table()
    return "\n".join(["", table(heading, rows, len(heading) - labels), "", *notes, "", ""])


def files_of(name: str, folder: Path, root: Path) -> dict[Path, str]:
    """What the group's JSON in `folder` changes under `root`, with the new text."""
    group = GROUPS[name]
    paths = [folder / file for file in group.commands]
    documents = list(map(read_json, paths))
    try:
        blocks = {block: markdown(figures) for block, figures in group.tables(*documents).items()}
        rows = [row for each in documents for row in rows_of(each)] if group.renews_baseline else []
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        files = " or ".join(map(str, paths))
        raise InputError(f"{files} is not what the group {name} writes: {error!r}") from None
    changed = rewritten(root, blocks)
    if rows and not set(rows) <= set(baseline := read_baseline(root / COMMITTED)):
        changed[root / COMMITTED] = renewed_text(baseline, rows)
    return changed


def headline(blocks: dict[str, str]) -> Figures:
    """It quotes the pages and not the JSON, so that one group can be renewed without the others."""

    def rows(block: str) -> list[dict[str, str]]:
        heading, *lines = (line.split(" | ") for line in re.findall(r"(?m)^\| (.*) \|$", blocks[block]))
        return [dict(zip(heading, line, strict=True)) for line in lines]

    def with_worst(lines: Sequence[dict[str, str]], heading: str) -> str:
        *each, mean = (row[heading] for row in lines)
        return f"{mean} ({min(each, key=lambda text: float(text.rstrip('%')))})"

    stand_ins, dumps = rows("stand-ins"), rows("dump-ratios")
    large = {row["workload"]: row for row in rows("large-capacity")}
    usual = list(large.values())[: list(large).index(MEAN)]
    cores = {(row["core"].strip("`"), row["codec"]): row for row in rows("ecp5")}

    def column(codec: str) -> list[str]:
        gain, speed = f"gain: {codec}", f"against ample: {codec}"
        least, slowest = (min(usual, key=lambda row: float(row[key])) for key in (gain, speed))
        kinds = "space", "time", "against always on", "leakage saved"
        engines = cores["compressor", codec], cores["decompressor", codec]
        return [
            *(with_worst(stand_ins, f"{kind}: {codec}") for kind in kinds),
            *(
                f"{row[gain]} at {row[speed]}"
                for row in (large[MEAN], least, slowest, large[f"`{RANDOM_DATA}`"])
            ),
            with_worst(dumps, codec),
            *(" and ".join(row[key] for row in engines) for key in ("LUT4", "MHz")),
        ]

    labels = {
        f"space efficiency, on {len(stand_ins) - 1} stand-ins for the paper's MIDlets": with_worst(
            stand_ins, "space: paper"
        ),
        "their speed, against the flat heap": with_worst(stand_ins, "time: paper"),
        "their leakage saved, against a flat heap that is always on": "over 50%",
        "the same, against one that switches banks off too": "",
        f"times less SRAM with everything counted, and at what speed: mean of {len(usual)} workloads"
        f" with {format_size(LARGE_BYTES)} or more of live data": "",
        "the one that gains least": "",
        "the slowest": "",
        "random data, which is not in that mean": "",
        f"ratio on {len(dumps) - 1} real JVM heap dumps, where zstd -1 has {with_worst(dumps, '`zstd`')}": "",
        "LUT4 of an ECP5, compressor and decompressor": "",
        "MHz at a word a cycle": "",
    }
    headings = "the paper reports", "`wk`, the paper's codec", "`wk-heap`, ours for that layout"
    return Figures(
        "",
        [("", LABEL), *((heading, "") for heading in headings)],
        list(zip(labels, labels.values(), column("`wk`"), column("`wk-heap`"), strict=True)),
        ["Brackets hold the worst case. A gain's speed is against a flat heap with ample room."],
    )


def rewritten(root: Path, new: dict[str, str]) -> dict[Path, str]:
    """The pages that change, with their new text."""
    paths = [root / "README.md", *sorted(root.glob("docs/results/*.md"))]
    pages = {path: path.read_text(encoding="utf-8") for path in paths}
    blocks = blocks_in("".join(pages.values()))
    if unplaced := {*new, "headline"} - set(blocks):
        raise InputError(f"no page has the line <!-- generated: {min(unplaced)} -->")
    blocks |= new
    try:
        blocks["headline"] = markdown(headline(blocks))
    except (KeyError, ValueError) as error:
        raise InputError(f"the tables lack a figure that README.md quotes: {error}") from None
    texts = {path: with_blocks(page, blocks) for path, page in pages.items()}
    return {path: text for path, text in texts.items() if text != pages[path]}


def main(options: argparse.Namespace, console: Console) -> None:
    if unknown := set(options.groups) - set(GROUPS):
        raise InputError(f"{min(unknown)} is no group: choose from {', '.join(GROUPS)}")
    for name in options.groups:
        for file, command in {} if options.reuse else GROUPS[name].commands.items():
            make_folder(options.json)
            words = command_line(command, options.json / file, "/" in file)
            subprocess.run(words + (options.dumps if name == "codecs" else []), check=True)
        changed = files_of(name, options.json, options.pages)
        for plot in (path for pattern in GROUPS[name].plots for path in options.json.glob(pattern)):
            copy = options.pages / "docs" / "results" / f"{name}-{plot.name.rpartition('-')[2]}"
            changed[copy] = plot.read_text(encoding="utf-8")
        write_together({path: [text.encode()] for path, text in changed.items()})
        console.note(f"{name}: wrote {', '.join(path.name for path in changed) or 'nothing new'}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "groups",
        nargs="*",
        default=SIMULATED,
        help=f"{', '.join(GROUPS)} (default: the first {len(SIMULATED)})",
    )
    parser.add_argument("--reuse", action="store_true", help="run nothing, and take the JSON that is there")
    parser.add_argument("--json", type=Path, default="results", metavar="DIR", help="default: %(default)s")
    parser.add_argument(
        "--dumps", nargs="+", default=[], metavar="FILE", help="heap dumps for the group codecs"
    )
    parser.add_argument("--pages", type=Path, default=ROOT, metavar="DIR", help="another checkout to rewrite")
    run_tool(parser, main)
