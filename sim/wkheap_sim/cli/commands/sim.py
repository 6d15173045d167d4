"""Runs the engines' benches on real heap pages, and the memory core in lockstep with its model. Then runs
`inventory` on that core, and `regexp` too if its jar is installed and the simulator is Verilator. Codecs
other than the default get a shorter test.

It exits with 1 unless the output equals the flat heap's, and every figure the model's.
"""

from argparse import Namespace

import wkheap_sim as api
from wkheap_sim.cli import grammar
from wkheap_sim.cli.console import Console
from wkheap_sim.cli.declaring import Parser

EXAMPLES = ["", "--codec wk --simulator icarus"]


def add_options(parser: Parser) -> None:
    parser.option("--codec NAME", "check this codec alone (default: all that have RTL)")
    parser.option("--simulator NAME", grammar.SIMULATOR_HELP)
    grammar.out_option(parser, "the waveforms", default="waveforms")


def carry_out(options: Namespace, console: Console) -> int:
    result = api.self_test(
        options.out, codec=options.codec, simulator=options.simulator, progress=console.progress
    )
    console.result(f"\n{result}")
    return result.exit_status
