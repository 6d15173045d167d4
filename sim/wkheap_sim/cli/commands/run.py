"""`wkheap run`."""

from argparse import ArgumentParser, Namespace

import wkheap_sim as api
from wkheap_sim.cli import arguments, grammar, outputs
from wkheap_sim.cli.console import Console
from wkheap_sim.runs.backends import WAVE_CYCLES

EXAMPLES = [
    "stock --screenshot stock.png",
    "Hello.class --memory flat --json run.json",
    "app.jar --heap 128K --backend rtl -- ARGS",
]


def add_options(parser: ArgumentParser) -> None:
    grammar.one_program(parser)
    parser.add_argument(
        "--memory", metavar="compressed|flat", help="the heap to run on (default: compressed)"
    )
    parser.add_argument(
        "--waves",
        metavar="FILE",
        type=grammar.file_name,
        help="write a waveform, .vcd or .fst; implies --backend rtl",
    )
    parser.add_argument(
        "--wave-cycles",
        metavar="N",
        type=int,
        default=WAVE_CYCLES,
        help="end the waveform after so many cycles of the cores; 0 for all (default: %(default)s)",
    )
    parser.add_argument(
        "--trace", metavar="FILE", type=grammar.file_name, help="write a timeline for Perfetto, as JSON"
    )
    parser.add_argument(
        "--screenshot", metavar="FILE.png", type=grammar.file_name, help="write a MIDlet's last screen"
    )
    parser.add_argument(
        "--snapshot",
        metavar="FILE",
        type=grammar.image_name,
        help="write the live objects at their peak, for analyze",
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
        screenshot=options.screenshot,
        snapshot=options.snapshot,
        stdin=console.program_stdin(),
        stdout=console.program_stdout(),
        stderr=console.program_stderr(),
        progress=console.progress,
    )
    return outputs.finish_run(result, options, console)
