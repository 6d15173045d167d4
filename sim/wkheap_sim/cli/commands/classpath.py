"""Prints the path of the [class library](class-library.md)'s jar, to compile against."""

from argparse import Namespace

import wkheap_sim as api
from wkheap_sim.cli.console import Console
from wkheap_sim.cli.declaring import Parser

EXAMPLES = ["", "--vectors"]


def add_options(parser: Parser) -> None:
    parser.flag("--vectors", "the vector machine's jar instead")


def carry_out(options: Namespace, console: Console) -> int:
    console.result(str(api.vector_library() if options.vectors else api.class_library()))
    return 0
