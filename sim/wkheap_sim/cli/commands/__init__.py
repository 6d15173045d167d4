"""A module for each command: it turns options into arguments, calls the function, and shows the result.

Only the module of the command that is given is imported, which keeps the start short.
`make docs` copies its docstring into docs/reference/commands.md, so links start from that page.
"""

from argparse import Namespace
from importlib import import_module
from typing import Protocol, cast

from wkheap_sim.cli.console import Console
from wkheap_sim.cli.declaring import Parser

SUMMARIES = {
    "run": "run a Java program",
    "soc": "run a C program on a RISC-V CPU whose heap is the compressed memory",
    "compare": "set the compressed heap against the flat one",
    "sweep": "compare both heaps over sizes, codecs or any other keys",
    "fair": "make the fair comparison over a suite of third-party programs",
    "paper": "set the paper's table beside ours",
    "remote": "set an object pack against parsing a stream",
    "techniques": "measure other ways to save memory, on both heaps",
    "deobjectify": "turn a jar's arrays of objects into arrays of their fields",
    "film": "save what a program draws in a framebuffer as an animated picture",
    "image": "lay a heap dump out as our 32-bit heap",
    "analyze": "show how well a heap dump or an image compresses",
    "verilog": "export the cores as Verilog",
    "replay": "play a port trace on the memory, or a program's pages on the page store",
    "bitstream": "build the RISC-V system, or the page store's self-test, for the ULX3S board",
    "sim": "check the RTL with its benches and Java workloads",
    "check": "list the classes and members that a program needs and we lack",
    "classpath": "print the path of the class library's jar, for javac",
    "workloads": "list the bundled workloads",
    "doctor": "say which simulators and tools were found, and how to get the rest",
}


class Command(Protocol):
    EXAMPLES: list[str]
    """What follows the command's name."""

    def add_options(self, parser: Parser) -> None: ...

    def carry_out(self, options: Namespace, console: Console) -> int:
        """Returns the exit status."""


def load(name: str) -> Command:
    return cast(Command, import_module(f"{__name__}.{name}"))
