"""Says which simulators and optional tools were found, and how to get the rest. None is required."""

from argparse import Namespace

import wkheap_sim as api
from wkheap_sim.cli import grammar, outputs
from wkheap_sim.cli.console import Console
from wkheap_sim.cli.declaring import Parser

EXAMPLES = ["", "--json tools.json"]


def add_options(parser: Parser) -> None:
    grammar.result_options(parser)


def carry_out(options: Namespace, console: Console) -> int:
    outputs.check(options, [])
    result = api.doctor()
    outputs.write_json(result.to_dict(), options, console)
    outputs.show_table(str(result), options, console)
    return 0
