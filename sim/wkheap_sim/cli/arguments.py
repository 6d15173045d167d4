"""From options to the programs and the configuration that the Python functions take."""

import os
from argparse import Namespace
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import wkheap_sim as api
from wkheap_sim.cli import outputs
from wkheap_sim.runs.apps import AnyApp
from wkheap_sim.runs.c_apps import is_c_program
from wkheap_sim.runs.clashes import reserving
from wkheap_sim.support.settings import (
    Axes,
    Settings,
    default_heap_bytes,
    in_force,
    key_named,
    parse_axes,
    parse_setting,
    read_settings,
)

_JAVA_OPTIONS = ("classpath", "main", "midlet", "scenario", "seconds", "map", "dir", "seed")
_C_OPTIONS = ("cflags", "stack", "malloc")


def class_path(options: Namespace) -> list[str]:
    entries = [entry for value in options.classpath for entry in value.split(os.pathsep) if entry]
    return [os.path.expanduser(entry) for entry in entries]  # A shell leaves `a:~/b` alone.


def maps(options: Namespace) -> dict[str, str]:
    paths: dict[str, str] = {}
    for typed in options.map:
        name, equals, path = (part.strip() for part in typed.partition("="))
        if not equals:
            raise api.InputError(f"--map {typed!r} lacks a name: use --map NAME=PATH")
        if paths.setdefault(name, path) != path:
            raise api.InputError(f"--map gives two files the name {name!r}")
    return paths


def one_app(app: str, options: Namespace) -> api.App:
    if len(options.midlet) > 1:
        raise api.InputError("name one --midlet: only sweep and paper take several")
    return all_apps(app, options)[0]


def all_apps(app: str, options: Namespace) -> list[api.App]:
    """One for each --midlet."""
    midlets, scenarios = options.midlet or [None], options.scenario or [None]
    if len(scenarios) == 1:
        scenarios = scenarios * len(midlets)
    if len(scenarios) != len(midlets):
        raise api.InputError("give one --scenario, or one for each --midlet")
    apps = [
        api.open_app(
            app,
            class_path=class_path(options),
            main_class=options.main,
            args=options.args,
            midlet=midlet,
            scenario=scenario,
            seconds=options.seconds,
            seed=options.seed,
            maps=maps(options),
            dirs=options.dir,
            technology=options.technology,
        )
        for midlet, scenario in zip(midlets, scenarios, strict=True)
    ]
    return [reserving(each, outputs.destinations(options)) for each in apps]


def c_app(names: Sequence[str], options: Namespace) -> api.CApp:
    """The one program that these make up."""
    for name in names[1:]:
        if not (is_c_program(name) or name.lower().endswith(".h")):
            raise _unexpected(name)
    return api.open_c_app(
        names,
        args=options.args,
        cflags=" ".join(options.cflags),
        stack_bytes=options.stack,
        malloc=options.malloc,
        technology=getattr(options, "technology", None),
    )


def with_limits(app: api.CApp, max_cycles: Iterable[object]) -> api.CApp:
    """A 0 that the user has set means no limit, as for Java. A `Config` cannot tell it from its default."""
    return replace(app, max_cycles=0) if 0 in max_cycles else app


def java_or_c_app(names: Sequence[str], options: Namespace) -> AnyApp:
    """One Java program, or the sources of one C program."""
    check_languages(names[:1], options)
    if is_c_program(names[0]):
        return with_limits(c_app(names, options), [settings(options).get("max_cycles")])
    if names[1:]:
        raise _unexpected(names[1])
    return one_app(names[0], options)


def _unexpected(word: str) -> api.InputError:
    return api.InputError(f"unexpected {word!r}: the program's arguments go after --")


def check_languages(names: Sequence[str], options: Namespace) -> None:
    """Refuse an option that is for none of these programs."""
    in_c = set(map(is_c_program, names))
    for is_c, keys, language in ((False, _JAVA_OPTIONS, "Java"), (True, _C_OPTIONS, "C")):
        given = [key for key in keys if getattr(options, key) not in (None, [])]
        if given and is_c not in in_c:
            raise api.InputError(f"--{given[0]} is for a {language} program, and {names[0]} is not one")


def check_launch_has_apps(options: Namespace) -> None:
    """For a command that has programs of its own to fall back on."""
    launch = (options.midlet, options.scenario, options.seconds, options.seed, options.main, options.args)
    if not options.apps and (any(launch) or options.dir):
        raise api.InputError("name the programs that --midlet, --scenario and the like are for")


def config(options: Namespace, app: AnyApp | None = None, **fixed: Any) -> api.Config:
    """What the user sets wins over the program's own budget, and what the command fixes over that."""
    chosen = settings(options) | fixed
    if app and "heap_bytes" not in chosen:
        chosen["heap_bytes"] = default_heap_bytes(app.heap_bytes, chosen)
    return api.Config(**chosen)


def settings(options: Namespace) -> Settings:
    """The file, `--set`, the named options: the later wins."""
    from_file = {} if options.config is None else read_settings(options.config)
    named = {key: getattr(options, key, None) for key in ("heap", "codec", "memory", "max_cycles")}
    from_options = dict(parse_setting(key, value) for key, value in named.items() if value is not None)
    return from_file | parse_assignments(options.set) | from_options


def parse_assignments(assignments: Iterable[str]) -> Settings:
    """Read `KEY=VALUE` texts. The last value of a key wins."""
    return dict(parse_setting(*sides) for sides in in_force(map(_sides, assignments)))


def parse_axis_assignments(assignments: Iterable[str]) -> Axes:
    """Read `KEY=VALUE,VALUE` texts. The values of a key that comes twice add up."""
    texts: dict[str, list[str]] = {}
    for key, value in in_force(map(_sides, assignments)):
        texts.setdefault(key_named(key), []).append(value)
    return parse_axes(texts)


def _sides(assignment: str) -> tuple[str, str]:
    key, equals, value = assignment.partition("=")
    if not equals:
        raise api.InputError(f"--set takes KEY=VALUE, not {assignment!r}")
    return key, value
