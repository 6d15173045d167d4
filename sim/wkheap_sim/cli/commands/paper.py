"""Sets the [paper's table beside ours](../results/paper.md), on all cores, and writes the same files as
`sweep`. The compressed run of `stock` (of `noise` without Verilator), or else of the first APP, is on the RTL
and must equal the model's. Programs get no standard input, and a row fails as `compare --min-heap` does.
It keeps the paper's `layout`, which is `kvm`, and has no `growing_heap`. Unless you set them, `codec` is
`wk-heap`, `frames_percent` 10 and `least_cache_percent` 25, as
[tuned for that layout](../results/tuning.md).

Sun's demos are known by their classes (`example.stock`, `example.http`, `example.audiodemo`,
`example.manyballs`, and any `EmailViewer`). They get the paper's figures and, by default, its heap sizes.
"""

from argparse import Namespace

import wkheap_sim as api
from wkheap_sim.cli import arguments, grammar, outputs
from wkheap_sim.cli.console import Console
from wkheap_sim.cli.declaring import Parser
from wkheap_sim.experiments.ownership import Report
from wkheap_sim.experiments.paper.measuring import PAPER_DESIGN, PAPER_KEYS

EXAMPLES = ["--out results/paper", "Demos.jad --midlet Stock --midlet ManyBalls --out results/demos"]


def add_options(parser: Parser) -> None:
    parser.operand(
        "apps", "APP", "default: the stand-ins, and the busy, large and losing workloads", nargs="*"
    )
    parser.option("--heap SIZE", "default: the paper's for its programs, or their own")
    grammar.out_option(parser, "the results and the report")
    parser.option("--simulator NAME", f"for the row on the RTL: {grammar.SIMULATOR_HELP}")
    grammar.machine_options(parser, needs_rtl=True, codec=PAPER_DESIGN["codec"])
    grammar.launch_options(parser)


def carry_out(options: Namespace, console: Console) -> int:
    apps = [each for app in options.apps for each in arguments.all_apps(app, options)]
    arguments.check_launch_has_apps(options)
    settings = PAPER_DESIGN | arguments.settings(options)
    for key, value in PAPER_KEYS.items():
        if settings.get(key, value) != value:
            raise api.InputError(f"paper keeps the paper's layout and schedule: set {key} in a sweep")
    settings["memory"] = "compressed"
    config, heap_bytes = api.Config(**settings), settings.get("heap_bytes")
    report = Report.of_paper(options.out, {app.title for app in apps} or api.WORKLOADS)
    outputs.prepare(options, console, apps, report)
    result = api.paper(
        apps, config, heap_bytes=heap_bytes, simulator=options.simulator, progress=console.progress
    )
    try:
        api.write_report(result, options.out)
        outputs.write_json(result.to_dict(), options, console)
    finally:  # These runs are kept nowhere, so a full disk must not cost the user the tables too.
        outputs.show_failure(
            [run for row in result.rows for run in (row.comparison.flat, row.comparison.compressed)], console
        )
        outputs.show_table(str(result), options, console)
    if not options.quiet:
        console.note(outputs.wrote(options.out))
    return result.exit_status
