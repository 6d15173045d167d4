"""Where a command's results go: its files, standard output and standard error."""

import os
from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

import wkheap_sim as api
from wkheap_sim.cli.console import Console
from wkheap_sim.experiments.ownership import JSON, Report
from wkheap_sim.runs.apps import AnyApp
from wkheap_sim.runs.clashes import check_apart, files_for, inputs_of
from wkheap_sim.silicon import SHIPPED
from wkheap_sim.support.files import (
    PLOTS,
    REPORT_FILES,
    StrPath,
    check_writable,
    is_stream,
    json_text,
    write_text,
)
from wkheap_vm.outcome import CYCLE_LIMIT, OUT_OF_MEMORY
from wkheap_vm.support.spelling import find_name

_STDOUT = "-"
_FILE_OPTIONS = {key: f"--{key}" for key in ("json", "waves", "trace", "screenshot", "snapshot")} | {
    "port_trace": "--port-trace",
    "image": "-o",
    "out_jar": "-o",
    "api": "--api",
    "film": "-o",
}
_REDIRECTED = {"standard output": "/dev/stdout", "standard error": "/dev/stderr"}

_STACK_OVERFLOW = "wkheap: the stack has overflowed"
"""As runtime/start.c says it."""


def prepare(
    options: Namespace, console: Console, apps: Sequence[AnyApp], report: Report | None = None
) -> None:
    console.quiet = options.quiet
    for app in apps:
        is_unseeded = isinstance(app, api.App) and options.seed is not None and not app.program.uses_seed
        if is_unseeded and not options.quiet:
            console.note(f"--seed has no effect on {app.name}, which the explorer does not drive.")
    check(
        options,
        [options.config, _technology_file(options), "/dev/stdin" if apps else None, *inputs_of(apps)],
        report,
    )


def check(options: Namespace, inputs: Sequence[StrPath | None], report: Report | None = None) -> None:
    """Refuse, before the long work, a file that cannot be written, or that is needed for something else."""
    if report:
        report.check(inputs)
    files = list(_files(options))
    for option, path in files:
        # The report's results.json is the very text of --json.
        if report and report.needs(path) and not _is_same(path, report.folder / JSON):
            raise api.InputError(f"cannot write {path} for both --out and {option}")
        if path.parent.exists() or not (report and _will_make(report, path.parent)):
            check_writable(path)
        for name, stream in _REDIRECTED.items():
            if _is_same(path, Path(stream)) and not is_stream(path):
                raise api.InputError(f"cannot write {path} for both {option} and {name}")
    check_apart(files, inputs)


def _technology_file(options: Namespace) -> str | None:
    typed = getattr(options, "technology", None)
    return None if typed is None or find_name(typed, SHIPPED) else str(typed)


def _is_same(one: Path, other: Path) -> bool:
    return os.path.realpath(one) == os.path.realpath(other)


def _will_make(report: Report, folder: Path) -> bool:
    return Path(os.path.realpath(report.folder / PLOTS)).is_relative_to(os.path.realpath(folder))


def _files(options: Namespace) -> Iterator[tuple[str, Path]]:
    for key, option in _FILE_OPTIONS.items():
        if (key, output := getattr(options, key, None)) != ("json", _STDOUT):
            yield from files_for(option, output, is_image=key in ("image", "snapshot"))


def destinations(options: Namespace) -> Iterator[StrPath | None]:
    """Every file and folder that the command writes."""
    yield from (path for _, path in _files(options))
    yield getattr(options, "out", None)
    yield from filter(os.path.isfile, _REDIRECTED.values())


def write_json(document: object, options: Namespace, console: Console) -> None:
    if options.json == _STDOUT:
        console.result(json_text(document).rstrip())
    elif options.json is not None:
        write_text(Path(options.json), json_text(document))


def finish_run(result: api.RunResult, options: Namespace, console: Console) -> int:
    """Standard output was the program's own, so the summary goes to standard error. Returns the status."""
    write_json(result.to_dict(), options, console)
    if not options.quiet:
        console.aside(str(result))
    return result.exit_status


def show_table(table: str, options: Namespace, console: Console) -> None:
    if options.json not in (_STDOUT, "/dev/stdout") and getattr(options, "image", None) != "/dev/stdout":
        console.result(table)
    elif not options.quiet:
        console.aside(table)


def show_failure(runs: Sequence[api.RunResult], console: Console) -> None:
    """A measurement hides the program's streams, but its user needs the stack trace of a crash."""
    crashed = [
        run
        for run in runs
        if run.status in ("failed", "cycle_limit") or set(run.thread_failures) - {OUT_OF_MEMORY}
    ]
    for tail in {run.app.title: run.error_tail for run in crashed}.values():
        for line in tail.splitlines():
            console.note(line.expandtabs(4))
    show_c_limit(runs, console)


def show_c_limit(runs: Sequence[api.RunResult], console: Console) -> None:
    """A C program has limits of cycles and of stack that its user may never have set."""
    in_c = [(run, run.app) for run in runs if isinstance(run.app, api.CApp)]
    for app in dict.fromkeys(app for run, app in in_c if _STACK_OVERFLOW in run.error_tail):
        remedy = "raise --stack" if app.allocator else "link it with a larger __stack_bytes"
        console.note(f"wkheap: {app.name} has a stack of {app.firmware.stack_bytes:,} bytes: {remedy}")
    stopped = [run for run, _ in in_c if run.status == CYCLE_LIMIT]
    for words in dict.fromkeys(f"{run.app.name} {run.ending}" for run in stopped):
        console.note(f"wkheap: {words}: if it is not endless, raise --max-cycles")


def wrote(out: str) -> str:
    return f"Wrote {', '.join(REPORT_FILES)} and {PLOTS}/ in {out}"
