"""Keep the files that a run writes apart from those that it reads, and from each other."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from wkheap_sim.runs.apps import AnyApp, App
from wkheap_sim.runs.c_apps import CApp
from wkheap_sim.support.files import StrPath, check_distinct, is_stream, names_path
from wkheap_vm.errors import InputError, Message
from wkheap_vm.flex.maps import Map


def inputs_of(apps: Iterable[AnyApp]) -> list[StrPath]:
    """The files and class folders that the programs come from, or are given."""
    found: list[StrPath | None] = []
    for app in apps:
        if isinstance(app, CApp):
            found += [*app.files, *app.firmware.inputs]
            continue
        program = app.program
        found += [None if app.is_bundled else app.name, *program.class_path]
        found += [each.path for each in program.maps if isinstance(each, Map)]
        if program.scenario:
            found += [program.scenario.path, *(reply.body_file for reply in program.scenario.http)]
    return list(dict.fromkeys(filter(None, found)))


def files_for(option: str, output: StrPath | None, *, is_image: bool = False) -> Iterator[tuple[str, Path]]:
    if output is not None:
        yield option, Path(output)
        if is_image and not is_stream(Path(output)):
            yield option, names_path(Path(output))


def check_apart(outputs: Iterable[tuple[str, Path]], inputs: Sequence[StrPath | None]) -> None:
    """Each output comes with the option that asks for it."""
    written: dict[str, str] = {}
    for option, path in outputs:
        check_distinct(path, inputs)
        first = written.setdefault(os.path.realpath(path), option)
        if first != option and not is_stream(path):
            raise InputError(Message("cannot write {} for both {} and {}", path, first, option))


def reserving(app: App, outputs: Iterable[StrPath | None]) -> App:
    """The same program, which can neither see nor change these in its folders."""
    folders = app.program.folders.reserving(outputs)
    return replace(app, program=replace(app.program, folders=folders)) if folders.roots else app


def apart_from_outputs(app: App, **outputs: StrPath | None) -> App:
    """Check the outputs, which go by the names of their parameters, and reserve them."""
    return reserving(app, checked_outputs(app, **outputs))


def checked_outputs(app: AnyApp, **outputs: StrPath | None) -> list[Path]:
    """Their files, none of which is an input or another of them."""
    kinds = (files_for(Message(f"`{key}`"), out, is_image=key == "snapshot") for key, out in outputs.items())
    files = [file for each in kinds for file in each]
    check_apart(files, inputs_of([app]))
    return [path for _, path in files]
