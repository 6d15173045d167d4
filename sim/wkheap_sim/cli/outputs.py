"""Where a command's results go: its files, standard output and standard error."""

import os
from argparse import Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

import wkheap_sim as api
from wkheap_sim.cli.console import Console
from wkheap_sim.files import (
    PLOTS,
    REPORT_FILES,
    check_distinct,
    check_writable,
    is_stream,
    json_text,
    names_path,
    write_text,
)
from wkheap_vm.flex.maps import Map
from wkheap_vm.outcome import OUT_OF_MEMORY

_STDOUT = "-"
_FILE_OPTIONS = {key: f"--{key}" for key in ("json", "waves", "trace", "screenshot", "snapshot")} | {
    "image": "-o",
    "out_jar": "-o",
    "api": "--api",
    "film": "-o",
}


def prepare(options: Namespace, console: Console, apps: Sequence[api.App]) -> None:
    console.quiet = options.quiet
    for app in apps:
        if options.seed is not None and not app.program.uses_seed and not options.quiet:
            console.note(f"--seed has no effect on {app.name}, which the explorer does not drive.")
    inputs = [
        options.config,
        *getattr(options, "scenario", ()),
        *(app.name for app in apps),
        *(p for app in apps for p in app.program.class_path),
        *(each.path for app in apps for each in app.program.maps if isinstance(each, Map)),
    ]
    check(options, inputs)


def check(options: Namespace, inputs: Sequence[str | Path | None]) -> None:
    """Refuse, before the long work, a file that cannot be written, or that is needed for something else."""
    if out := getattr(options, "out", None):
        for name in REPORT_FILES:
            check_distinct(Path(out, name), inputs)
    written: dict[str, str] = {}
    for option, path in _files(options):
        check_writable(path)
        check_distinct(path, inputs)
        first = written.setdefault(os.path.realpath(path), option)
        if first != option and not is_stream(path):
            raise api.InputError(f"cannot write {path} for both {first} and {option}")


def _files(options: Namespace) -> Iterator[tuple[str, Path]]:
    for key, option in _FILE_OPTIONS.items():
        output = getattr(options, key, None)
        if output is None or (key, output) == ("json", _STDOUT):
            continue
        yield option, Path(output)
        if key in ("image", "snapshot") and not is_stream(Path(output)):
            yield option, names_path(Path(output))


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


def wrote(out: str) -> str:
    return f"Wrote {', '.join(REPORT_FILES)} and {PLOTS}/ in {out}"
