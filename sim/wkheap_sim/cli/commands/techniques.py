"""Measures [other ways to save memory](../guide/techniques.md), off and on, on both heaps and all cores."""

from argparse import Namespace

import wkheap_sim as api
from wkheap_sim.cli import arguments, grammar, outputs
from wkheap_sim.cli.console import Console
from wkheap_sim.cli.declaring import Parser
from wkheap_sim.experiments.techniques.cases import NAMES

EXAMPLES = ["", "vectors --json vectors.json"]


def add_options(parser: Parser) -> None:
    parser.operand(
        "names", "NAME", f"only these, with their further measurements: {', '.join(NAMES)}", nargs="*"
    )
    grammar.machine_options(parser)
    grammar.result_options(parser)


def carry_out(options: Namespace, console: Console) -> int:
    # Each program has a budget of its own. This one only lets keys that need a large heap through.
    config = arguments.config(options, memory="compressed", heap_bytes=16 << 20)
    outputs.prepare(options, console, [])
    result = api.compare_techniques(options.names, config, progress=console.progress)
    outputs.write_json(result.to_dict(), options, console)
    outputs.show_failure([row.side.run for row in result.rows], console)
    outputs.show_table(str(result), options, console)
    return result.exit_status
