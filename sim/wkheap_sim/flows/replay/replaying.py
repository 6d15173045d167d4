"""`replay`: tell a port trace from a Java program, and send each its way."""

import os
import zipfile
from contextlib import suppress
from pathlib import Path

from wkheap_sim.flows.replay.pages import replay_pages
from wkheap_sim.flows.replay.result import Replay
from wkheap_sim.flows.replay.trace_result import TraceReplay
from wkheap_sim.flows.replay.traces import replay_trace
from wkheap_sim.runs.apps import App, as_app
from wkheap_sim.runs.backends import BACKENDS
from wkheap_sim.runs.c_apps import is_c_program
from wkheap_sim.silicon import Technology
from wkheap_sim.support.files import StrPath
from wkheap_sim.support.notices import Progress
from wkheap_sim.workloads import WORKLOADS
from wkheap_vm import Config
from wkheap_vm.errors import InputError, Message
from wkheap_vm.support.spelling import find_name, resolve_name

_JAVA_SUFFIXES = (".class", ".jar", ".jad", ".java")
_CLASS_MAGIC = b"\xca\xfe\xba\xbe"


def replay(
    app: App | StrPath,
    config: Config | None = None,
    *,
    backend: str | None = None,
    simulator: str | None = None,
    commands: int | None = None,
    technology: Technology | StrPath | None = None,
    progress: Progress | None = None,
) -> Replay | TraceReplay:
    """Play a port trace on the memory, or a Java program's page traffic on the page store's RTL.

    For a trace, `backend` and `simulator` are as in `run`, and `technology` prices the area and the energy.
    A bad record, or a read of another value than the trace's, raises `InputError`.
    Of a program, up to `commands` writes, reads and frees are recorded, and replayed one at a time.
    Raises `SimulationError` if the RTL differs from the model in a bit or a cycle.
    """
    if config is not None and config.memory == "flat":
        raise InputError("the flat heap has no page traffic: use memory=compressed")
    if not isinstance(app, App) and is_trace(app):
        if commands is not None:
            raise InputError(Message("`commands` is for a Java program, and {} is none", os.fspath(app)))
        return replay_trace(Path(app), config or Config(), backend, simulator, technology, progress)
    if backend is not None and resolve_name("backend", backend, BACKENDS) == "model":
        raise InputError(Message("a Java program's pages are replayed on the RTL: leave out `backend`"))
    return replay_pages(as_app(app), config, simulator, commands)


def is_trace(name: StrPath) -> bool:
    """A pipe, or a file that is no program. A pipe is not read here, since it can be read only once."""
    path = Path(name)
    if (isinstance(name, str) and find_name(name, WORKLOADS)) or is_c_program(path):
        return False
    if not os.path.exists(path) or path.is_dir() or path.suffix.lower() in _JAVA_SUFFIXES:
        return False
    if path.is_file() and path.parent not in (Path("/dev"), Path("/dev/fd")):
        with suppress(OSError), path.open("rb") as file:
            return file.read(len(_CLASS_MAGIC)) != _CLASS_MAGIC and not zipfile.is_zipfile(file)
    return True
