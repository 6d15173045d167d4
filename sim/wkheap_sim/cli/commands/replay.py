"""Sends a program's page traffic through the exported [page store](cores/page-store.md), and holds that to
the model. It exits with 1 if the program failed.
"""

from argparse import Namespace

import wkheap_sim as api
from wkheap_sim.cli import arguments, grammar, outputs
from wkheap_sim.cli.console import Console
from wkheap_sim.cli.declaring import Parser
from wkheap_sim.flows.replay.replaying import DEFAULT_COMMANDS

EXAMPLES = ["stock --heap 64K"]


def add_options(parser: Parser) -> None:
    parser.operand("app", "APP", grammar.APP_HELP)
    parser.option(
        "--heap SIZE", "the program's budget, and the store's banks (default: the workload's own, or 64K)"
    )
    limits = ", ".join(f"{count} on {name}" for name, count in DEFAULT_COMMANDS.items())
    parser.option("--commands N", f"stop after so many writes, reads and frees (default: {limits})", type=int)
    parser.option("--simulator NAME", grammar.VERILOG_SIMULATOR_HELP)
    grammar.machine_options(parser, needs_rtl=True)
    grammar.launch_options(parser)


def carry_out(options: Namespace, console: Console) -> int:
    app = arguments.one_app(options.app, options)
    config = arguments.config(options, app, memory="compressed")
    outputs.prepare(options, console, [app])
    result = api.replay(app, config, simulator=options.simulator, commands=options.commands)
    outputs.write_json(result.to_dict(), options, console)
    outputs.show_table(str(result), options, console)
    return result.exit_status
