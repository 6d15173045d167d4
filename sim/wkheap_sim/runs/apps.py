"""Find the program that a user means by APP."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from wkheap_sim.runs.c_apps import CApp, bundled_programs, is_c_program, open_c_app
from wkheap_sim.silicon import Technology, load_technology
from wkheap_sim.support.files import StrPath
from wkheap_sim.workloads import WORKLOADS
from wkheap_sim.workloads.naming import find_workload
from wkheap_vm import Config, Program, open_program
from wkheap_vm.errors import InputError, Message
from wkheap_vm.files.folders import name_folders
from wkheap_vm.flex.maps import read_maps
from wkheap_vm.support.spelling import closest_name


@dataclass(frozen=True)
class App:
    """A Java program, ready to run. `open_app` makes one."""

    name: str
    program: Program = field(repr=False)
    is_bundled: bool
    heap_bytes: int
    """The budget that it runs in when none is given."""
    title: str
    """For a table: the name, with the MIDlet and the input unless they go without saying."""
    technology: Technology | None = None
    """The one that was chosen for the area and the energy of its runs, if any was."""


AnyApp = App | CApp


def open_app(
    app: StrPath,
    *,
    class_path: Sequence[StrPath] = (),
    main_class: str | None = None,
    args: Sequence[str] = (),
    midlet: str | int | None = None,
    scenario: StrPath | None = None,
    seconds: float | None = None,
    seed: int | None = None,
    maps: Mapping[str, StrPath] | None = None,
    dirs: Sequence[StrPath] = (),
    technology: Technology | StrPath | None = None,
) -> App:
    """Open a bundled workload by name, or a `.class`, a `.jar`, a `.jad` or a folder of classes by path.

    A name that could be either is refused: `workload:NAME` is always ours, and `./NAME` or a `Path` the file.
    `midlet` is a name, a number or a class. Without a `scenario`, a MIDlet that is not bundled is driven by
    the explorer, from `seed`. `seconds` ends any program at that virtual time.
    `maps` names the files and framebuffers that it may reach; a `str` that ends in `:ro` is read-only.
    `dirs` names the folders whose files it may use. Its relative names start in today's working folder.
    `technology` prices the area and the energy of its runs: a shipped one's name, or a file.
    """
    refuse_c(app)
    chosen = None if technology is None else load_technology(technology)
    mapped, folders = read_maps(maps or {}), name_folders(dirs)
    entries = [Path(entry) for entry in class_path]
    script = None if scenario is None else Path(scenario)
    if isinstance(app, str) and (name := find_workload(app, entries)):
        if main_class is not None or midlet is not None:
            extra = Message("`main_class`") if midlet is None else Message("`midlet`")
            text = "{} is a bundled workload with its own main class: leave out {}"
            raise InputError(Message(text, name, extra))
        workload = WORKLOADS[name]
        bundled = workload.program(class_path=entries, args=args)
        program = bundled.driven_by(script, seconds, seed).mapping(mapped).reaching(folders)
        return App(name, program, True, workload.heap_bytes, _title(name, program, bundled), chosen)
    path = existing_path(app)
    program = open_program(path, class_path=entries, main_class=main_class, args=args, midlet=midlet)
    name, program = os.fspath(app), program.driven_by(script, seconds, seed).mapping(mapped).reaching(folders)
    return App(name, program, False, Config().heap_bytes, _title(name, program), chosen)


def _title(name: str, program: Program, bundled: Program | None = None) -> str:
    parts = [" ".join([name, *program.args])]
    if program.midlet and not bundled:
        parts.append(program.midlet)
    if program.scenario and program.scenario != (bundled and bundled.scenario):
        parts.append(program.scenario.path.name)
    if program.uses_seed:
        parts.append(f"seed {program.seed}")
    if program.seconds:
        parts.append(f"{program.seconds:g} s")
    return ", ".join(parts)


def existing_path(app: StrPath) -> Path:
    path = Path(app)
    if app == "" or not path.exists():
        text = "{}: no such file or bundled workload: {}"
        raise InputError(Message(text, app or repr(app), _advice(str(app))))
    if not (path.is_file() or path.is_dir()):
        raise InputError(f"{app} is a device or a pipe, not a class file or a jar")
    return path


def refuse_c(app: AnyApp | StrPath) -> None:
    """For whatever takes Java alone."""
    if isinstance(app, CApp) or (not isinstance(app, App) and is_c_program(app)):
        text = "{} is a C program or an ELF file, not Java: use `run_soc()`, `compare()` or `sweep()`"
        raise InputError(Message(text, app.name if isinstance(app, CApp) else os.fspath(app)))


def as_app(app: App | StrPath) -> App:
    if isinstance(app, CApp):
        refuse_c(app)
    return app if isinstance(app, App) else open_app(app)


def as_any_app(app: AnyApp | StrPath) -> AnyApp:
    if isinstance(app, App | CApp):
        return app
    return open_c_app(app) if is_c_program(app) else open_app(app)


def _closest_file(path: Path) -> str | None:
    with suppress(OSError, ValueError):
        names = sorted(name for name in os.listdir(path.parent) if name.endswith((".jar", ".jad", ".class")))
        # By the stem, or else any two short names would be alike for their suffix.
        if stem := closest_name(path.stem, (Path(name).stem for name in names)):
            return str(path.with_name(next(name for name in names if Path(name).stem == stem)))
    return None


def _advice(typed: str) -> str:
    for candidate in (
        f"{typed}.class",
        f"{typed}.jad",
        f"{typed}.jar",
        f"{typed.replace('.', os.sep)}.class",
        f"{typed}.c",
    ):
        if os.path.isfile(candidate):
            return f"did you mean {candidate!r}?"
    if closest := closest_name(typed, [*WORKLOADS, *bundled_programs()]) or _closest_file(Path(typed)):
        return f"did you mean {closest!r}?"
    return Message("`WORKLOADS` lists the bundled ones")
