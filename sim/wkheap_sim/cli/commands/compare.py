"""Runs the program on both heaps, in the same budget and on the same input, and prints both with their
ratios. The program's output is compared, not shown. The [fair figures](measuring.md#the-fair-comparison) come
first, and are the ones to quote.

It exits with 1 if the program failed, fitted neither memory, caught an `OutOfMemoryError`, or differed
between the two in its output or its lost threads. With `--fair` or `--min-heap` it does so if the two
differed or there is no capacity gain.

A C program runs as in [`soc`](#soc), on the RTL for both memories and with one allocator. NULL from `malloc`
counts as a caught `OutOfMemoryError`, unless the program still prints what a run without NULL prints.
`--min-heap` also gives its gain with the stack and the static data counted, and `--fair` is for Java alone.
"""

from argparse import Namespace

import wkheap_sim as api
from wkheap_sim.cli import arguments, grammar, outputs
from wkheap_sim.cli.console import Console
from wkheap_sim.cli.declaring import Parser

EXAMPLES = [
    "trees --fair --min-heap",
    "app.jar --heap 128K --codec wk --json comparison.json -- ARGS",
    "main.c list.c --min-heap",
]


def add_options(parser: Parser) -> None:
    parser.operand("apps", "APP", f"{grammar.APP_HELP}; or {grammar.C_APP_HELP}", nargs="+")
    grammar.heap_option(parser)
    grammar.machine_options(parser)
    grammar.backend_options(parser)
    grammar.launch_options(parser, takes_c=True)
    parser.flag("--fair", "also compare with the best flat heap at one speed, with the hardware paid for")
    parser.flag("--min-heap", "also find each memory's smallest budget")


def carry_out(options: Namespace, console: Console) -> int:
    console.quiet = options.quiet
    app = arguments.java_or_c_app(options.apps, options)
    config = arguments.config(options, app, memory="compressed")
    outputs.prepare(options, console, [app])
    result = api.compare(
        app,
        config,
        min_heap=options.min_heap,
        fair=options.fair,
        backend=options.backend,
        simulator=options.simulator,
        stdin=console.program_stdin(),
        progress=console.progress,
    )
    outputs.write_json(result.to_dict(), options, console)
    outputs.show_failure([result.flat, result.compressed], console)
    outputs.show_table(str(result), options, console)
    return result.exit_status
