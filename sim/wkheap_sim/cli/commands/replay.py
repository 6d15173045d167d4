"""`wkheap replay`."""

from argparse import ArgumentParser, Namespace

import wkheap_sim as api
from wkheap_sim.cli import arguments, grammar, outputs
from wkheap_sim.cli.console import Console
from wkheap_sim.flows.replay.replaying import DEFAULT_COMMANDS

EXAMPLES = ["stock --heap 64K"]


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("app", metavar="APP", help=grammar.APP_HELP)
    parser.add_argument(
        "--heap",
        metavar="SIZE",
        help="the program's budget, and the store's banks (default: the workload's own, or 64K)",
    )
    limits = ", ".join(f"{count} on {name}" for name, count in DEFAULT_COMMANDS.items())
    parser.add_argument("--commands", metavar="N", type=int, help=f"stop after so many (default: {limits})")
    parser.add_argument("--simulator", metavar="NAME", help=grammar.VERILOG_SIMULATOR_HELP)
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
