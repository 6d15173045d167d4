"""Exports the [cores](cores.md) with a FuseSoC core file and `bench/`, and prints the files' names."""

from argparse import Namespace

import wkheap_sim as api
from wkheap_sim.cli import arguments, grammar
from wkheap_sim.cli.console import Console
from wkheap_sim.cli.declaring import Parser

EXAMPLES = ["--out cores", "--out cores --codec wk --set page_bytes=1K"]


def add_options(parser: Parser) -> None:
    grammar.out_option(parser, "the Verilog files")
    parser.option(
        "--name NAME",
        "what the modules' and files' names start with: a letter, then up to 99 letters, digits and"
        " underscores (default: wkheap_CODEC_PAGEBYTES, and any other parameter that is set)",
    )
    parser.option("--heap SIZE", "all of the memory's RAM, and the page store's banks (default: 64K)")
    grammar.machine_options(parser, needs_rtl=True)


def carry_out(options: Namespace, console: Console) -> int:
    # The engines do not depend on the budget, so no page size may be refused for want of one.
    config = arguments.config(options, memory="flat")
    console.result("\n".join(map(str, api.export_verilog(options.out, config, name=options.name))))
    return 0
