"""Read a command line, and name what is wrong with it."""

import argparse
import re
from collections.abc import Sequence
from typing import NoReturn

from wkheap_sim.cli import commands
from wkheap_sim.cli.declaring import Parser
from wkheap_sim.support.sizes import UNIT
from wkheap_sim.version import __version__
from wkheap_vm.errors import InputError
from wkheap_vm.support.spelling import find_name, resolve_name

_EXAMPLES = [
    "run stock",
    "soc main.c --heap 32K",
    "compare app.jar --min-heap",
    "sweep app.jar --heap 32K,64K,128K --out results",
    "verilog --out cores",
]


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """Return the options, with the function to call as `command` and the words after `--` as `args`."""
    words = list(argv)
    args = []
    if "--" in words:
        split = words.index("--")
        words, args = words[:split], words[split + 1 :]
    if words[:1] == ["help"]:
        words = [*words[1:2], "--help"]
    if words in (["version"], ["-V"]):
        words = ["--version"]
    if not words or words[0].startswith("-"):
        _answer_without_command(words)

    name = _command_name(words[0])
    parser = parser_of(name)
    words = _join_cflags(words[1:])
    parser.refuse_unknown_options(words)
    options, extra = parser.parse_known_intermixed_args(_join_sizes(words))
    takes_args = "main" in options or "cflags" in options
    if unexpected := extra or (not takes_args and args):
        parser.error(f"unexpected {unexpected[0]!r}" + (": the program's arguments go after --" * takes_args))
    options.command, options.args = commands.load(name).carry_out, args
    return options


def parser_of(name: str) -> Parser:
    summary, command = commands.SUMMARIES[name], commands.load(name)
    examples = _examples([f"{name} {example}" for example in command.EXAMPLES])
    parser = Parser(f"wkheap {name}", f"{summary[0].upper()}{summary[1:]}.", examples)
    command.add_options(parser)
    return parser


def _examples(lines: Sequence[str]) -> str:
    return "examples:" + "".join(f"\n  wkheap {line}".rstrip() for line in lines)


def _command_name(typed: str) -> str:
    if not find_name(typed, commands.SUMMARIES):
        from wkheap_sim.workloads import WORKLOADS  # It loads much of the VM.

        if find_name(typed, WORKLOADS) or typed.lower().endswith((".class", ".jar", ".jad")):
            raise InputError(f"unknown command {typed!r}: did you mean `wkheap run {typed}`?")
        if typed.lower().endswith((".c", ".elf")):
            raise InputError(f"unknown command {typed!r}: did you mean `wkheap soc {typed}`?")
    return resolve_name("command", typed, commands.SUMMARIES)


def _answer_without_command(words: Sequence[str]) -> NoReturn:
    listing = "\n".join(f"  {name:<13}{summary}" for name, summary in commands.SUMMARIES.items())
    parser = Parser(
        "wkheap",
        f"Run Java and C programs on a compressed heap, by model or RTL.\n\ncommands:\n{listing}",
        f"{_examples(_EXAMPLES)}\n\n"
        "`wkheap COMMAND --help` lists a command's options. Sizes are binary: 64K is 65,536 bytes.",
    )
    parser.usage = "wkheap COMMAND [options] [-- ARGS]"
    version = parser.add_argument("--version", action="version", version=f"wkheap {__version__}")
    parser.declared.append(version)
    parser.parse_known_args(words)
    if len(words) == 1:
        parser.refuse_unknown_options(words)
    parser.error(f"start with a command: {', '.join(commands.SUMMARIES)}")


def _join_cflags(words: Sequence[str]) -> list[str]:
    """The value of `--cflags -O2` would pass for an option of ours."""
    joined: list[str] = []
    for word in words:
        if joined[-1:] == ["--cflags"]:
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def _join_sizes(words: Sequence[str]) -> list[str]:
    """Put `--heap 64 KiB` and `--heap 32K, 64K` together again after the shell has split them."""
    joined: list[str] = []
    for word in words:
        value = joined[-1] if joined[-2:-1] in (["--heap"], ["--stack"], ["--page-size"]) else ""
        unit_follows = value[-1:].isdigit() and re.fullmatch(rf"{UNIT}(,.*)?", word, re.IGNORECASE)
        if unit_follows or (value.endswith(",") and word[:1].isdigit()):
            joined[-1] += f" {word}"
        else:
            joined.append(word)
    return joined
