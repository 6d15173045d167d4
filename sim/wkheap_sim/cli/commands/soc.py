"""Compiles a C program and runs it on the RTL of a [RISC-V system](../guide/soc.md), under Verilator, with
the compressed memory or plain SRAM as its heap. Standard input, output and error are its own; progress and
the summary are added to standard error.

It exits with the program's own status, or else with one of these, and a message that names the cause:

| status | cause |
|---|---|
| 2 | A compile or link error, after the compiler's own words; or a tool that is missing |
| 124 | The limit of `--max-cycles`. There is one by default, and 0 lifts it. |
| 132 | An illegal instruction |
| 134 | `abort`, or an assertion that failed |
| 135 | A misaligned access |
| 137 | A write that the memory refused for lack of room |
| 139 | A bad address, or a stack overflow |
"""

from argparse import Namespace

import wkheap_sim as api
from wkheap_sim.cli import arguments, grammar, outputs
from wkheap_sim.cli.console import Console
from wkheap_sim.cli.declaring import Parser

EXAMPLES = [
    "sensor-log",
    "main.c list.c --heap 32K --cflags '-O3 -DN=500' -- ARGS",
    "app.elf --memory flat --json run.json",
]


def add_options(parser: Parser) -> None:
    parser.operand("files", "FILE", grammar.C_APP_HELP, nargs="+")
    parser.option(
        "--heap SIZE", "the heap's SRAM, with its tables and cache (default: a bundled program's own, or 64K)"
    )
    grammar.memory_option(parser)
    grammar.machine_options(parser, needs_rtl=True)
    grammar.c_options(parser)
    grammar.max_cycles_option(parser, f"{grammar.C_MAX_CYCLES}, and ten times that for a bundled program")
    parser.option("--waves FILE", "write a waveform, .vcd or .fst", type=grammar.file_name)
    grammar.wave_cycles_option(parser, "the system")
    grammar.port_trace_option(parser)
    grammar.technology_option(parser)
    grammar.result_options(parser)


def carry_out(options: Namespace, console: Console) -> int:
    console.quiet = options.quiet
    app = arguments.c_app(options.files, options)
    app = arguments.with_limits(app, [arguments.settings(options).get("max_cycles")])
    config = arguments.config(options, app)
    outputs.prepare(options, console, [app])
    result = api.run_soc(
        app,
        config,
        waves=options.waves,
        wave_cycles=options.wave_cycles,
        port_trace=options.port_trace,
        stdin=console.program_stdin(),
        stdout=console.program_stdout(),
        stderr=console.program_stderr(),
        progress=console.progress,
    )
    status = outputs.finish_run(result, options, console)
    outputs.show_c_limit([result], console)
    return status
