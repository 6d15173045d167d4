"""Compares both heaps for each APP on [every combination](../guide/sweeps.md) of sizes and other keys, and
can be resumed. It writes `results.csv`, `results.json`, `report.html` and `plots/*.svg`.

It exits with 1 if a point or a search failed or crashed, or if a program reached `--max-cycles` and
never finished.
"""

from argparse import Namespace

import wkheap_sim as api
from wkheap_sim.cli import arguments, grammar, outputs
from wkheap_sim.cli.console import Console
from wkheap_sim.cli.declaring import Parser
from wkheap_sim.experiments.ownership import Report
from wkheap_sim.runs.apps import AnyApp
from wkheap_sim.runs.c_apps import is_c_program
from wkheap_sim.support.settings import Axes, parse_axes, read_axes
from wkheap_vm.hardware.parameters import DEFAULT_CODEC

EXAMPLES = [
    "trees app.jar --heap 32K,64K,128K --out results",
    "stock --heap 48K,64K --codec wk,wk-dense --set page_bytes=256,512 --out results",
    "trees --fair --codec wk,wk-dense --set page_bytes=128,256,512 --out results",
    "main.c,list.c --heap 32K,48K,64K --min-heap --out results",
    "app.jar --config axes.toml --scheduler tcp://HOST:8786 --out results",
]

_C_APP_HELP = "an ELF file, a .c file, or several of one program with commas between them"
_LISTS = {
    "heap": ("SIZES", "SRAM budgets, such as 32K,64K,128K (default: each workload's own, or 64K)"),
    "codec": ("NAMES", f"such as wk,wk-dense (default: {DEFAULT_CODEC}), or {grammar.OWN_CODEC}"),
    "memory": ("NAMES", "compressed or flat alone, which gives no ratios (default: both)"),
}


def add_options(parser: Parser) -> None:
    parser.operand("apps", "APP", f"{grammar.APP_HELP}; or {_C_APP_HELP}", nargs="+")
    grammar.out_option(parser, "the results, the report and runs/; a run that is there is not made again")
    for key, (metavar, words) in _LISTS.items():
        parser.repeated(f"--{key} {metavar}", words)
    parser.repeated("--set KEY=VALUES", "any configuration key, with one value or a list; may be repeated")
    parser.option("--config FILE.toml", "configuration keys, with values or lists; options win over them")
    parser.flag("--fair", "also make the fair comparison, for each combination of the axes but the heap")
    parser.flag("--min-heap", "also find each memory's smallest budget, for each such combination")
    parser.option("--jobs -j N", "runs at a time (default: one a usable core)", type=int)
    parser.option("--scheduler ADDRESS", "run on the Dask cluster of this scheduler")
    grammar.backend_options(parser)
    grammar.launch_options(parser, several_seeds=True, takes_c=True)


def carry_out(options: Namespace, console: Console) -> int:
    console.quiet = options.quiet
    axes = _axes(options)
    apps = _apps(options, axes)
    titles = [app.title for app in dict.fromkeys(apps)]
    report = Report.of_sweep(options.out, titles, searches=options.fair or options.min_heap)
    outputs.prepare(options, console, apps, report)
    result = api.sweep(
        apps,
        axes=axes,
        fair=options.fair,
        min_heap=options.min_heap,
        out=options.out,
        jobs=options.jobs,
        scheduler=options.scheduler,
        backend=options.backend,
        simulator=options.simulator,
        stdin=console.program_stdin(),
        progress=console.progress,
    )
    if options.json is not None:
        outputs.write_json(result.to_dict(), options, console)
    outputs.show_failure([point.result for point in result.points if point.result], console)
    outputs.show_table(str(result), options, console)
    if not options.quiet:
        console.note(outputs.wrote(options.out))
    return result.exit_status


def _apps(options: Namespace, axes: Axes) -> list[AnyApp]:
    arguments.check_languages(options.apps, options)
    apps: list[AnyApp] = []
    for name in options.apps:
        apps += [_c_app(name, options, axes)] if is_c_program(name) else _java_apps(name, options)
    return apps


def _c_app(name: str, options: Namespace, axes: Axes) -> api.CApp:
    try:
        return arguments.with_limits(arguments.c_app([name], options), axes.get("max_cycles", ()))
    except api.InputError as error:
        if "undefined reference" in str(error) and len(options.apps) > 1:
            error.args = (f"{error}; each APP is a program, so join the files of one with commas",)
        raise


def _java_apps(name: str, options: Namespace) -> list[api.App]:
    """One for each seed, if the explorer drives it."""
    return [
        app
        for number, seed in enumerate(options.seed or [None])
        for app in arguments.all_apps(name, Namespace(**vars(options) | {"seed": seed}))
        if number == 0 or app.program.uses_seed
    ]


def _axes(options: Namespace) -> Axes:
    """The file, `--set`, the named options: for each key the later wins."""
    from_file = {} if options.config is None else read_axes(options.config)
    named = {key: getattr(options, key) for key in (*_LISTS, "max_cycles")}
    from_options = parse_axes({key: values for key, values in named.items() if values not in (None, [])})
    return from_file | arguments.parse_axis_assignments(options.set) | from_options
