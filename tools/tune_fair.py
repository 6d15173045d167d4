"""Other designs against the fair one: each changes it in one way, on the suite's tuning part alone.

All figures are simulated, on the model. A design takes about a minute of one core, and is resumed.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from figures import LABEL, Figures, report

from wkheap_sim import open_app
from wkheap_sim.cli.arguments import parse_assignments
from wkheap_sim.cli.console import Console
from wkheap_sim.experiments.campaign.running import open_campaign
from wkheap_sim.experiments.compare.means import mean, worst
from wkheap_sim.experiments.compare.operating_point import fair_search
from wkheap_sim.experiments.fair.measuring import FAIR_DESIGN
from wkheap_sim.workloads import FAIR_SUITE
from wkheap_sim.workloads.naming import bundled
from wkheap_vm import Config

DESIGNS = (
    "",
    "layout=kvm",
    "codec=wk",
    "codec=wk-heap",
    "page_bytes=128",
    "page_bytes=512",
    "bank_bytes=4K",
    "frames_percent=3",
    "frames_percent=10,least_cache_percent=25",
    "slide_percent=0",
    "granule_bytes=16",
)
COLUMNS = (
    ("design", LABEL),
    ("capacity gain", ".3f"),
    ("worst", ".2f"),
    ("area gain", ".3f"),
    ("energy saved", "z.1%"),
)


def tables(options: argparse.Namespace, console: Console) -> Iterator[tuple[str, Figures]]:
    apps = [open_app(bundled(each.name)) for each in FAIR_SUITE if not each.is_held_out]
    changes = [parse_assignments(design.split(",") if design else []) for design in options.designs]
    configs = [replace(Config(**FAIR_DESIGN), **each) for each in changes]
    with open_campaign(out=options.runs, progress=console.progress) as campaign:
        found = campaign.search([(app, fair_search(config)) for config in configs for app in apps])
    rows = []
    for number, design in enumerate(options.designs):
        own = found[number * len(apps) : (number + 1) * len(apps)]
        gains = [each.capacity_gain for each in own]
        area = mean([each.area_gain for each in own])
        energy = mean([each.energy_saved for each in own], is_saving=True)
        rows.append([f"`{design}`" if design else "the fair design", mean(gains), worst(gains), area, energy])
    note = f"From `make tune-fair`, by the model: means over the {len(apps)} workloads of the tuning part."
    yield "fair-designs", Figures("Other designs against the fair one", COLUMNS, rows, [note])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "designs", nargs="*", default=DESIGNS, metavar="KEY=VALUE,...", help="default: " + " ".join(DESIGNS)
    )
    parser.add_argument(
        "--runs",
        type=Path,
        default="results/fair",
        metavar="DIR",
        help="where runs are kept (default: %(default)s)",
    )
    report(parser, tables)
