"""Runs the program once. Standard input, output and error are its own; progress and the summary are
added to standard error.

It exits with 1 for an uncaught exception (unless a MIDlet survives it), a lack of memory, deadlock, or a
scenario's step that cannot be done; with 124 at `--max-cycles`; and otherwise with the argument of
`System.exit`. As with `java`, an exception that ends another thread than `main` leaves the status alone.
"""

from argparse import Namespace

import wkheap_sim as api
from wkheap_sim.cli import arguments, grammar, outputs
from wkheap_sim.cli.console import Console
from wkheap_sim.cli.declaring import Parser

EXAMPLES = [
    "stock --screenshot stock.png",
    "Hello.class --memory flat --json run.json",
    "app.jar --heap 128K --backend rtl -- ARGS",
]


def add_options(parser: Parser) -> None:
    grammar.one_program(parser)
    grammar.memory_option(parser)
    parser.option(
        "--waves FILE", "write a waveform, .vcd or .fst; implies --backend rtl", type=grammar.file_name
    )
    grammar.wave_cycles_option(parser, "the cores")
    parser.option("--trace FILE", "write a timeline for Perfetto, as JSON", type=grammar.file_name)
    grammar.port_trace_option(parser)
    parser.option(
        "--screenshot FILE.png", "write a MIDlet's last screen, even if it fails", type=grammar.file_name
    )
    parser.option(
        "--snapshot FILE", "write the live objects at their peak, for analyze", type=grammar.image_name
    )


def carry_out(options: Namespace, console: Console) -> int:
    app = arguments.one_app(options.app, options)
    config = arguments.config(options, app)
    outputs.prepare(options, console, [app])
    result = api.run(
        app,
        config,
        backend=options.backend,
        simulator=options.simulator,
        waves=options.waves,
        wave_cycles=options.wave_cycles,
        trace=options.trace,
        port_trace=options.port_trace,
        screenshot=options.screenshot,
        snapshot=options.snapshot,
        stdin=console.program_stdin(),
        stdout=console.program_stdout(),
        stderr=console.program_stderr(),
        progress=console.progress,
    )
    return outputs.finish_run(result, options, console)
