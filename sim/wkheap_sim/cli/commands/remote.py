"""`wkheap remote`."""

from argparse import ArgumentParser, Namespace

import wkheap_sim as api
from wkheap_sim.cli import arguments, grammar, outputs
from wkheap_sim.cli.console import Console
from wkheap_sim.experiments.remote.comparing import PRODUCTS

EXAMPLES = ["--products 400"]


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--products",
        metavar="N",
        type=int,
        default=PRODUCTS,
        help="the size of the catalogue (default: %(default)s)",
    )
    parser.add_argument("--heap", metavar="SIZE", help="the receiver's SRAM budget (default: 64K)")
    parser.add_argument("--min-heap", action="store_true", help="also find each receiver's smallest budget")
    grammar.machine_options(parser)
    grammar.backend_options(parser)
    grammar.max_cycles_option(parser)
    grammar.result_options(parser, quiet_help="no progress on standard error")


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
