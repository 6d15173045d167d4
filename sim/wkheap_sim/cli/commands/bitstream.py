"""Simulates and builds a [design for the ULX3S board](../guide/board.md). No physical board has run one.

For a C program it is the RISC-V system, with the program in its ROM. For a Java program it is the page
store's self-test, with that program's pages.
"""

from argparse import Namespace

import wkheap_sim as api
from wkheap_sim.cli import arguments, grammar
from wkheap_sim.cli.console import Console
from wkheap_sim.cli.declaring import Parser
from wkheap_sim.flows.board.bitstream import DEFAULT_APP
from wkheap_sim.flows.board.ulx3s import DEFAULT_FPGA, FPGAS
from wkheap_sim.runs.c_apps import is_c_program

EXAMPLES = ["main.c --out board --fpga 45F --heap 32K --stack 4K -- ARGS", "--out board --fpga 85F"]

_FOR_C = ("cflags", "stack", "malloc", "sources_only")


def add_options(parser: Parser) -> None:
    text = f"{grammar.C_APP_HELP}; or a Java program, for the self-test (default: {DEFAULT_APP})"
    parser.operand("apps", "APP", text, nargs="*")
    grammar.out_option(parser, "the bitstream and its sources")
    parser.option(
        f"--fpga {'|'.join(FPGAS)}",
        f"the board's LFE5U, which must match (default: {DEFAULT_FPGA})",
        default=DEFAULT_FPGA,
    )
    parser.option(
        "--heap SIZE", "the heap's SRAM, or the store's banks (default: a bundled C program's own, or 64K)"
    )
    grammar.c_options(parser)
    parser.flag("--sources-only", "write a C program's system for copying, and build nothing")
    parser.option("--simulator NAME", grammar.VERILOG_SIMULATOR_HELP)
    grammar.machine_options(parser, needs_rtl=True)
    grammar.max_cycles_option(parser, "no limit for Java; 25M for C, whose bitstream is built all the same")


def carry_out(options: Namespace, console: Console) -> int:
    names = options.apps or [DEFAULT_APP]
    app: api.App | api.CApp
    if is_c_program(names[0]):
        app = arguments.c_app(names, options)
        config = arguments.config(options, app)
        if options.sources_only:
            console.result("\n".join(map(str, api.export_system(options.out, config, app=app))))
            return 0
    else:
        for_c = [f"--{key.replace('_', '-')}" for key in _FOR_C if getattr(options, key)]
        if unexpected := [*names[1:], *options.args, *for_c]:
            raise api.InputError(f"unexpected {unexpected[0]!r}: {names[0]} is not a C program")
        app, config = api.open_app(names[0]), arguments.config(options, memory="flat")
    result = api.build_bitstream(options.out, config, app=app, fpga=options.fpga, simulator=options.simulator)
    console.result(str(result))
    return 0
