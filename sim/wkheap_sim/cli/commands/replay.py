"""Plays a [port trace](port-traces.md) on the memory, checks the values read, and gives the controller's
figures. It exits with 1 if a write was lost for lack of room.

Given a Java program instead, it sends that program's page traffic through the exported
[page store](cores/page-store.md), and holds that to the model. This needs a codec with RTL. It exits with 1
if the program failed.
"""

from argparse import Namespace

import wkheap_sim as api
from wkheap_sim.cli import arguments, grammar, outputs
from wkheap_sim.cli.console import Console
from wkheap_sim.cli.declaring import Parser
from wkheap_sim.flows.replay.pages import DEFAULT_COMMANDS
from wkheap_sim.flows.replay.replaying import is_trace
from wkheap_sim.runs.backends import rtl_codec

EXAMPLES = ["app.trace.gz --heap 32K", "stock --heap 64K"]

_FOR_PROGRAMS = (
    *("classpath", "main", "midlet", "scenario", "seconds"),
    *("map", "dir", "max_cycles", "seed", "args"),
)


def add_options(parser: Parser) -> None:
    text = f"a port trace, or - for standard input; or {grammar.APP_HELP}"
    parser.operand("app", "TRACE|APP", text, type=grammar.heap_name)
    parser.option(
        "--heap SIZE", "the SRAM budget, and the page store's banks (default: the workload's own, or 64K)"
    )
    limits = ", ".join(f"{count} on {name}" for name, count in DEFAULT_COMMANDS.items())
    parser.option(
        "--commands N", f"stop a program after so many writes, reads and frees (default: {limits})", type=int
    )
    parser.option("--backend model|rtl", "what plays a trace (default: model)")
    parser.option(
        "--simulator NAME",
        f"{grammar.VERILOG_SIMULATOR_HELP}, or for a trace amaranth; implies --backend rtl",
    )
    grammar.machine_options(parser)
    grammar.launch_options(parser)


def carry_out(options: Namespace, console: Console) -> int:
    replay = _replay_trace if is_trace(options.app) else _replay_program
    result = replay(options, console)
    outputs.write_json(result.to_dict(), options, console)
    outputs.show_table(str(result), options, console)
    return result.exit_status


def _replay_trace(options: Namespace, console: Console) -> api.Replay | api.TraceReplay:
    for name in _FOR_PROGRAMS:
        if getattr(options, name) not in (None, []):
            flag = "--" if name == "args" else f"--{name.replace('_', '-')}"
            raise api.InputError(f"{flag} is for a Java program, and {options.app} is none")
    outputs.prepare(options, console, [])
    outputs.check(options, [options.app])
    return api.replay(
        options.app,
        arguments.config(options),
        backend=options.backend,
        simulator=options.simulator,
        commands=options.commands,
        technology=options.technology,
        progress=console.progress,
    )


def _replay_program(options: Namespace, console: Console) -> api.Replay | api.TraceReplay:
    if options.codec is not None:
        options.codec = rtl_codec(options.codec)
    app = arguments.one_app(options.app, options)
    config = arguments.config(options, app, memory="compressed")
    outputs.prepare(options, console, [app])
    return api.replay(
        app, config, backend=options.backend, simulator=options.simulator, commands=options.commands
    )
