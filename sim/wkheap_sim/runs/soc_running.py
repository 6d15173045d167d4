"""`soc`: check what the user asked for, and run a C program once on the RISC-V system."""

from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

from wkheap_sim.runs.apps import App
from wkheap_sim.runs.backends import WAVE_CYCLES, check_wave_cycles, choose_soc_backend
from wkheap_sim.runs.c_apps import CApp, open_c_app
from wkheap_sim.runs.clashes import checked_outputs
from wkheap_sim.runs.result import RunResult
from wkheap_sim.runs.runner import note_idle_rtl
from wkheap_sim.runs.soc_runner import note_java_keys, simulate_once
from wkheap_sim.support.files import StrPath, check_writable
from wkheap_sim.support.notices import Progress
from wkheap_sim.support.streams import Output
from wkheap_vm import Config
from wkheap_vm.errors import InputError, Message


def run_soc(
    app: CApp | StrPath | Sequence[StrPath],
    config: Config | None = None,
    *,
    waves: StrPath | None = None,
    wave_cycles: int = WAVE_CYCLES,
    port_trace: StrPath | None = None,
    stdin: BinaryIO | None = None,
    stdout: Output | None = None,
    stderr: Output | None = None,
    progress: Progress | None = None,
) -> RunResult:
    """Run a C program on the RISC-V system's RTL, with either memory as its heap, and return its figures.

    `app` is what `open_c_app` takes or returns. Where `config.max_cycles` is 0, the limit is
    `app.max_cycles`: 200 million, and ten times that for a bundled program. The other arguments are `run`'s.
    A trap, the limit and any exit status are results, not errors. Bad input, a compile error and a missing
    tool raise `InputError`.
    """
    if isinstance(app, App):
        raise InputError(Message("{} is a Java program, which `run()` takes", app.name))
    app = app if isinstance(app, CApp) else open_c_app(app)
    config = config or Config(heap_bytes=app.heap_bytes)
    for path in checked_outputs(app, waves=waves, port_trace=port_trace):
        check_writable(path)
    check_wave_cycles(wave_cycles)
    choose_soc_backend()
    note_java_keys([config])
    result = simulate_once(
        app,
        config,
        progress,
        stdin=stdin,
        stdout=stdout,
        stderr=stderr,
        waves=None if waves is None else Path(waves),
        wave_cycles=wave_cycles,
        port_trace=None if port_trace is None else Path(port_trace),
    )
    if result.status == "ok":
        note_idle_rtl([result])
    return result
