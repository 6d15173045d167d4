"""Sets an [object pack](../guide/remote-objects.md) against parsing the same data from a stream.

It exits with 1 if a receiver fails or prints something else.
"""

from argparse import Namespace

import wkheap_sim as api
from wkheap_sim.cli import arguments, grammar, outputs
from wkheap_sim.cli.console import Console
from wkheap_sim.cli.declaring import Parser
from wkheap_sim.experiments.remote.measuring import PRODUCTS

EXAMPLES = ["--products 400"]


def add_options(parser: Parser) -> None:
    parser.option(
        "--products N", f"the size of the catalogue (default: {PRODUCTS})", type=int, default=PRODUCTS
    )
    parser.option("--heap SIZE", "the receiver's SRAM budget (default: 64K)")
    parser.flag("--min-heap", "also find each receiver's smallest budget")
    grammar.machine_options(parser)
    grammar.backend_options(parser)
    grammar.max_cycles_option(parser)
    grammar.result_options(parser)


def carry_out(options: Namespace, console: Console) -> int:
    config = arguments.config(options, memory="compressed")
    outputs.prepare(options, console, [])
    result = api.compare_remote(
        config,
        products=options.products,
        min_heap=options.min_heap,
        backend=options.backend,
        simulator=options.simulator,
        progress=console.progress,
    )
    outputs.write_json(result.to_dict(), options, console)
    outputs.show_failure(result.runs, console)
    outputs.show_table(str(result), options, console)
    return result.exit_status
