"""Rewrites a jar's [arrays of objects into arrays of their fields](../guide/deobjectify.md)."""

import os
from argparse import Namespace

import wkheap_sim as api
from wkheap_sim.cli import grammar, outputs
from wkheap_sim.cli.console import Console
from wkheap_sim.cli.declaring import Parser
from wkheap_sim.reports.text import printable

EXAMPLES = ["--api noarray.jar", "app.jar -o out.jar"]


def add_options(parser: Parser) -> None:
    parser.operand("jar", "IN.jar", "a program that uses NOArray", nargs="?", type=grammar.file_name)
    parser.option("-o --out OUT.jar", "the jar to write", dest="out_jar", type=grammar.image_name)
    parser.option("--api FILE.jar", "write the jar to compile against", type=grammar.image_name)
    grammar.result_options(parser)


def carry_out(options: Namespace, console: Console) -> int:
    if not options.jar and (options.out_jar or options.json or not options.api):
        raise api.InputError(
            "give IN.jar -o OUT.jar, or only --api FILE.jar (see `wkheap deobjectify --help`)"
        )
    if options.jar and not options.out_jar:
        raise api.InputError(f"{options.jar} is never changed: name the jar to write with -o OUT.jar")
    outputs.check(options, [options.jar])
    lines = []
    if options.jar:
        result = api.deobjectify(options.jar, options.out_jar)
        outputs.write_json(result.to_dict(), options, console)
        lines += str(result).splitlines()
    if options.api:
        api.write_deobjectify_api(options.api)
    written = [name for name in (options.out_jar, options.api) if name]
    summary = "\n".join([*lines, printable(f"Wrote {' and '.join(written)}")])
    if options.quiet:
        return 0
    if all(map(os.path.isfile, written)) and "/dev/stdout" not in written:
        outputs.show_table(summary, options, console)
    else:
        console.aside(summary)
    return 0
