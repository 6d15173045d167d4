"""Lists the classes and members that the program needs and that neither the [class library](class-library.md)
nor the [JDK](jdk.md) has, and exits with 1 if there are any. It runs nothing.
"""

from argparse import Namespace

import wkheap_sim as api
from wkheap_sim.cli import arguments, grammar, outputs
from wkheap_sim.cli.console import Console
from wkheap_sim.cli.declaring import Parser

EXAMPLES = ["game.jad", "app.jar --classpath 'lib/*'"]


def add_options(parser: Parser) -> None:
    parser.operand("app", "APP", grammar.APP_HELP)
    grammar.class_path_option(parser)
    grammar.result_options(parser)


def carry_out(options: Namespace, console: Console) -> int:
    result = api.check(options.app, class_path=arguments.class_path(options))
    outputs.check(options, [result.app, *result.class_path])
    outputs.write_json(result.to_dict(), options, console)
    outputs.show_table(str(result), options, console)
    return result.exit_status
