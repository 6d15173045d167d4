"""Each command: turn options into arguments, call the Python function, and show what it returns."""

import os
from argparse import Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import wkheap_sim as api
from wkheap_sim.cli.console import Console
from wkheap_sim.experiments.runs import OUT_OF_MEMORY
from wkheap_sim.files import check_writable, json_text, write_text
from wkheap_sim.reports import text
from wkheap_sim.reports.folder import FILE_NAMES, PLOTS, prepare_folder
from wkheap_sim.reports.lacking import check_summary
from wkheap_sim.reports.paper_tables import paper_source, paper_tables
from wkheap_sim.reports.remote import remote_summary
from wkheap_sim.settings import Settings, parse_assignments, parse_setting
from wkheap_sim.sizes import format_size, parse_sizes

Command = Callable[[Namespace, Console], int]

_STDOUT = "-"


def run(options: Namespace, console: Console) -> int:
    app = _open(options.app, options)
    config = _config(options, {"heap_bytes": app.heap_bytes})
    _prepare(options, console, [app])
    result = api.run(
        app,
        config,
        backend=options.backend,
        simulator=options.simulator,
        waves=options.waves,
        wave_cycles=options.wave_cycles,
        trace=options.trace,
        screenshot=options.screenshot,
        stdin=console.program_stdin(),
        stdout=console.program_stdout(),
        stderr=console.program_stderr(),
        progress=console.progress,
    )
    _write_json(result.to_dict(), options, console)
    if not options.quiet:
        console.aside(text.run_summary(result))
    return result.exit_status


def compare(options: Namespace, console: Console) -> int:
    app = _open(options.app, options)
    config = _config(options, {"heap_bytes": app.heap_bytes}, memory="compressed")
    _prepare(options, console, [app])
    result = api.compare(
        app,
        config,
        min_heap=options.min_heap,
        backend=options.backend,
        simulator=options.simulator,
        stdin=console.program_stdin(),
        progress=console.progress,
    )
    _write_json(result.to_dict(), options, console)
    _show_failure([result.flat, result.compressed], console)
    _show_table(text.comparison_summary(result), options, console)
    return result.exit_status


def sweep(options: Namespace, console: Console) -> int:
    apps = [each for app in options.apps for each in _open_all(app, options)]
    heaps = [size for sizes in options.heaps for size in parse_sizes(sizes)]
    config = _config(options, {}, memory="compressed", heap_bytes=max(heaps))
    prepare_folder(Path(options.out))
    _prepare(options, console, apps)
    result = api.sweep(
        apps,
        heaps,
        config,
        backend=options.backend,
        simulator=options.simulator,
        stdin=console.program_stdin(),
        progress=console.progress,
    )
    api.write_sweep(result, options.out)
    _write_json(result.to_dict(), options, console)
    _show_failure([point.result for point in result.points if point.result], console)
    _show_table(text.sweep_summary(result), options, console)
    if not options.quiet:
        console.note(_wrote(options.out))
    return result.exit_status


def paper(options: Namespace, console: Console) -> int:
    apps = [each for app in options.apps for each in _open_all(app, options)]
    launch = (options.midlet, options.scenario, options.seconds, options.seed, options.main, options.args)
    if not apps and any(launch):
        raise api.InputError("name the programs that --midlet, --scenario and the like are for")
    settings = _settings(options)
    settings["memory"] = "compressed"
    config, heap_bytes = api.Config(**settings), settings.get("heap_bytes")
    prepare_folder(Path(options.out))
    _prepare(options, console, apps)
    result = api.paper(
        apps, config, heap_bytes=heap_bytes, simulator=options.simulator, progress=console.progress
    )
    api.write_paper(result, options.out)
    _write_json(result.to_dict(), options, console)
    _show_failure(
        [run for row in result.rows for run in (row.comparison.flat, row.comparison.compressed)], console
    )
    _show_table("\n\n".join([paper_source(result), *map(str, paper_tables(result))]), options, console)
    if not options.quiet:
        console.note(_wrote(options.out))
    return result.exit_status


def _wrote(out: str) -> str:
    return f"Wrote {', '.join(FILE_NAMES)} and {PLOTS}/ in {out}"


def remote(options: Namespace, console: Console) -> int:
    config = _config(options, {}, memory="compressed")
    _prepare(options, console, [])
    result = api.compare_remote(
        config,
        products=options.products,
        min_heap=options.min_heap,
        backend=options.backend,
        simulator=options.simulator,
        progress=console.progress,
    )
    _write_json(result.to_dict(), options, console)
    _show_failure(result.runs, console)
    _show_table(remote_summary(result), options, console)
    return result.exit_status


def verilog(options: Namespace, console: Console) -> int:
    # The cores do not depend on the budget, so no page size may be refused for want of one.
    config = _config(options, {}, memory="flat")
    console.result("\n".join(map(str, api.export_verilog(options.out, config))))
    return 0


def sim(options: Namespace, console: Console) -> int:
    result = api.self_test(options.out, simulator=options.simulator, progress=console.progress)
    for comparison in result.comparisons:
        console.result(f"\n{text.comparison_summary(comparison)}")
    rows = [["ok" if check.passed else "FAILED", check.name, check.detail] for check in result.checks]
    console.result(
        "\n".join([f"\nRTL on {result.simulator}", text.table(rows, left_columns=3), *result.notes])
    )
    failed = sum(not check.passed for check in result.checks)
    console.result(f"Waveforms are in {options.out}\nsim: {len(rows) - failed} passed, {failed} failed")
    return int(not result.passed)


def workloads(options: Namespace, console: Console) -> int:
    rows = [
        [
            name,
            format_size(each.heap_bytes),
            each.summary + ("" if each.available() else " (jar not installed)"),
        ]
        for name, each in api.WORKLOADS.items()
    ]
    console.result(text.table([["name", "default heap", "what it does"], *rows], left_columns=3))
    return 0


def check(options: Namespace, console: Console) -> int:
    result = api.check(options.app, class_path=_class_path(options))
    _check_outputs(options, [result.app, *result.class_path])
    _write_json(result.to_dict(), options, console)
    _show_table(check_summary(result), options, console)
    return result.exit_status


def classpath(options: Namespace, console: Console) -> int:
    console.result(str(api.class_library()))
    return 0


def _class_path(options: Namespace) -> list[str]:
    entries = [entry for value in options.classpath for entry in value.split(os.pathsep) if entry]
    return [os.path.expanduser(entry) for entry in entries]  # A shell leaves `a:~/b` alone.


def _open(app: str, options: Namespace) -> api.App:
    if len(options.midlet) > 1:
        raise api.InputError("name one --midlet: only sweep and paper take several")
    return _open_all(app, options)[0]


def _open_all(app: str, options: Namespace) -> list[api.App]:
    """One for each --midlet."""
    midlets, scenarios = options.midlet or [None], options.scenario or [None]
    if len(scenarios) == 1:
        scenarios = scenarios * len(midlets)
    if len(scenarios) != len(midlets):
        raise api.InputError("give one --scenario, or one for each --midlet")
    return [
        api.open_app(
            app,
            class_path=_class_path(options),
            main_class=options.main,
            args=options.args,
            midlet=midlet,
            scenario=scenario,
            seconds=options.seconds,
            seed=options.seed,
        )
        for midlet, scenario in zip(midlets, scenarios, strict=True)
    ]


def _config(options: Namespace, defaults: Settings, **fixed: Any) -> api.Config:
    """What the user sets wins over the defaults, and what the command fixes over that."""
    return api.Config(**defaults | _settings(options) | fixed)


def _settings(options: Namespace) -> Settings:
    """The file, `--set`, the named options: the later wins."""
    from_file = {} if options.config is None else api.read_settings(options.config)
    named = {key: getattr(options, key, None) for key in ("heap", "codec", "memory")}
    from_options = dict(parse_setting(key, value) for key, value in named.items() if value is not None)
    return from_file | parse_assignments(options.set) | from_options


def _prepare(options: Namespace, console: Console, apps: Sequence[api.App]) -> None:
    console.quiet = options.quiet
    for app in apps:
        if options.seed is not None and not app.program.uses_seed and not options.quiet:
            console.note(f"--seed has no effect on {app.name}, which the explorer does not drive.")
    inputs = [
        options.config,
        *getattr(options, "scenario", ()),
        *(app.name for app in apps),
        *(p for app in apps for p in app.program.class_path),
    ]
    _check_outputs(options, inputs)


def _check_outputs(options: Namespace, inputs: Sequence[str | Path | None]) -> None:
    for output in (getattr(options, key, None) for key in ("json", "waves", "trace", "screenshot")):
        if output in (None, _STDOUT):
            continue
        check_writable(Path(output))
        if os.path.isfile(output) and any(
            p and os.path.exists(p) and os.path.samefile(p, output) for p in inputs
        ):
            raise api.InputError(f"cannot write {output}: it is an input of this run")


def _write_json(document: object, options: Namespace, console: Console) -> None:
    if options.json == _STDOUT:
        console.result(json_text(document).rstrip())
    elif options.json is not None:
        write_text(Path(options.json), json_text(document))


def _show_table(table: str, options: Namespace, console: Console) -> None:
    if options.json not in (_STDOUT, "/dev/stdout"):
        console.result(table)
    elif not options.quiet:
        console.aside(table)


def _show_failure(runs: Sequence[api.RunResult], console: Console) -> None:
    """A measurement hides the program's streams, but its user needs the stack trace of a crash."""
    crashed = [run for run in runs if run.status == "failed" or set(run.thread_failures) - {OUT_OF_MEMORY}]
    for tail in {run.app.title: run.error_tail for run in crashed}.values():
        for line in tail.splitlines():
            console.note(line.expandtabs(4))
