"""Lists the [bundled workloads](workloads.md), and then the bundled C programs, which [`soc`](#soc) runs."""

from argparse import Namespace

import wkheap_sim as api
from wkheap_sim.cli.console import Console
from wkheap_sim.cli.declaring import Parser
from wkheap_sim.reports import text
from wkheap_sim.runs.c_apps import bundled_programs
from wkheap_sim.support.sizes import format_size

EXAMPLES = [""]


def add_options(parser: Parser) -> None:
    """It has none."""


def carry_out(options: Namespace, console: Console) -> int:
    rows = [
        [
            name,
            format_size(each.heap_bytes),
            each.summary + ("" if each.available() else " (not installed)"),
        ]
        for name, each in api.WORKLOADS.items()
    ]
    rows += [
        [
            name,
            format_size(each.heap_bytes),
            f"in C, for soc: {each.summary}" + " (not installed)" * bool(each.obstacle()),
        ]
        for name, each in bundled_programs().items()
    ]
    console.result(text.table([["name", "default heap", "what it does"], *rows], left_columns=3))
    return 0
