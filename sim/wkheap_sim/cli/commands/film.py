"""Runs the program with a [simulated framebuffer](../guide/flex-arrays.md), and saves its frames."""

import re
from argparse import ArgumentTypeError, Namespace

import wkheap_sim as api
from wkheap_sim.cli import arguments, grammar, outputs
from wkheap_sim.cli.console import Console
from wkheap_sim.cli.declaring import Parser
from wkheap_sim.workloads.mappings import SCREEN_SIZE

EXAMPLES = ["balls -o balls.gif --size 160x120 -- direct 100"]


def _size(typed: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"\s*([0-9]{1,9})\s*[xX*,\u00d7]\s*([0-9]{1,9})\s*", typed)):
        raise ArgumentTypeError(f"{typed!r} is not WIDTHxHEIGHT, such as 160x120")
    return int(match[1]), int(match[2])


def add_options(parser: Parser) -> None:
    grammar.one_program(parser)
    parser.option("-o --out FILE", "a .gif or a .png", dest="film", type=grammar.file_name, required=True)
    parser.option(
        "--size WxH",
        "of the framebuffer that is mapped as screen (default: {}x{})".format(*SCREEN_SIZE),
        type=_size,
        default=SCREEN_SIZE,
    )
    grammar.memory_option(parser)


def carry_out(options: Namespace, console: Console) -> int:
    app = arguments.one_app(options.app, options)
    config = arguments.config(options, app)
    outputs.prepare(options, console, [app])
    result = api.film(
        app,
        options.film,
        config,
        size=options.size,
        backend=options.backend,
        simulator=options.simulator,
        stdin=console.program_stdin(),
        stdout=console.program_stdout(),
        stderr=console.program_stderr(),
        progress=console.progress,
    )
    return outputs.finish_run(result, options, console)
