"""Simulates and builds the page store's [self-test for a board](../guide/board.md)."""

from argparse import Namespace

import wkheap_sim as api
from wkheap_sim.cli import arguments, grammar
from wkheap_sim.cli.console import Console
from wkheap_sim.cli.declaring import Parser
from wkheap_sim.flows.board.bitstream import DEFAULT_APP, DEFAULT_FPGA, FPGAS

EXAMPLES = ["--out board --fpga 85F"]


def add_options(parser: Parser) -> None:
    parser.operand(
        "app", "APP", f"whose pages to send (default: {DEFAULT_APP})", nargs="?", default=DEFAULT_APP
    )
    grammar.out_option(parser, "the bitstream and its sources")
    parser.option(
        f"--fpga {'|'.join(FPGAS)}", f"the board's LFE5U (default: {DEFAULT_FPGA})", default=DEFAULT_FPGA
    )
    parser.option("--heap SIZE", "the store's banks (default: 64K)")
    parser.option("--simulator NAME", grammar.VERILOG_SIMULATOR_HELP)
    grammar.machine_options(parser, needs_rtl=True)
    grammar.max_cycles_option(parser)


def carry_out(options: Namespace, console: Console) -> int:
    config = arguments.config(options, memory="flat")
    result = api.build_bitstream(
        options.out, config, app=options.app, fpga=options.fpga, simulator=options.simulator
    )
    console.result(str(result))
    return 0
