"""`wkheap bitstream`."""

from argparse import ArgumentParser, Namespace

import wkheap_sim as api
from wkheap_sim.cli import arguments, grammar
from wkheap_sim.cli.console import Console
from wkheap_sim.flows.board.bitstream import DEFAULT_APP, DEFAULT_FPGA, FPGAS

EXAMPLES = ["--out board --fpga 85F"]


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "app",
        metavar="APP",
        nargs="?",
        default=DEFAULT_APP,
        help=f"whose pages to send (default: {DEFAULT_APP})",
    )
    grammar.out_option(parser, "the bitstream and its sources")
    parser.add_argument(
        "--fpga",
        metavar="|".join(FPGAS),
        default=DEFAULT_FPGA,
        help="the board's LFE5U (default: %(default)s)",
    )
    parser.add_argument("--heap", metavar="SIZE", help="the store's banks (default: 64K)")
    parser.add_argument("--simulator", metavar="NAME", help=grammar.VERILOG_SIMULATOR_HELP)
    grammar.machine_options(parser, needs_rtl=True)
    grammar.max_cycles_option(parser)


def carry_out(options: Namespace, console: Console) -> int:
    config = arguments.config(options, memory="flat")
    result = api.build_bitstream(
        options.out, config, app=options.app, fpga=options.fpga, simulator=options.simulator
    )
    console.result(str(result))
    return 0
