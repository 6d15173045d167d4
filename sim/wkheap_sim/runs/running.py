"""`run`: check what the user asked for, run the program once and write its files."""

import struct
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import BinaryIO

from wkheap_sim.runs.apps import App, as_app
from wkheap_sim.runs.backends import MODEL, WAVE_CYCLES, check_wave_cycles, choose_backend
from wkheap_sim.runs.clashes import apart_from_outputs
from wkheap_sim.runs.result import RunResult
from wkheap_sim.runs.runner import note_idle_rtl, run_once
from wkheap_sim.runs.timeline import PLOT_SAMPLES, TRACE_SAMPLES
from wkheap_sim.runs.trace import trace_text
from wkheap_sim.support.files import StrPath, check_writable, write_bytes, write_text
from wkheap_sim.support.notices import Progress, log
from wkheap_sim.support.sizes import format_size
from wkheap_sim.support.streams import Output
from wkheap_vm import Config
from wkheap_vm.errors import InputError, Message
from wkheap_vm.runtime.snapshots import Snapshot


def run(
    app: App | StrPath,
    config: Config | None = None,
    *,
    backend: str | None = None,
    simulator: str | None = None,
    waves: StrPath | None = None,
    wave_cycles: int = WAVE_CYCLES,
    trace: StrPath | None = None,
    port_trace: StrPath | None = None,
    screenshot: StrPath | None = None,
    snapshot: StrPath | None = None,
    stdin: BinaryIO | None = None,
    stdout: Output | None = None,
    stderr: Output | None = None,
    progress: Progress | None = None,
) -> RunResult:
    """Run a Java program and return its figures.

    `backend` is `"model"` or `"rtl"`; `simulator` or `waves` alone selects the RTL. The waveform
    holds the cores' first `wave_cycles` cycles, or all if that is 0. `trace` is a file for a Perfetto
    timeline, `port_trace` one for the controller's traffic, which `replay` takes, `screenshot` one for a
    MIDlet's last screen, as a PNG, and `snapshot` one for an image of the live objects at their peak.
    Without streams the program's input is empty and its output is discarded.
    An uncaught Java exception is a result, not an error: bad input raises `InputError`, and a fault of
    the simulated machine `SimulationError`.
    """
    app = as_app(app)
    config = config or Config(heap_bytes=app.heap_bytes)
    app = apart_from_outputs(
        app, waves=waves, trace=trace, port_trace=port_trace, screenshot=screenshot, snapshot=snapshot
    )
    if waves is not None:
        if config.memory == "flat":
            text = "`waves` needs `Config(memory='compressed')`: the flat heap uses none of the RTL"
            raise InputError(Message(text))
        check_wave_cycles(wave_cycles)
        waves = Path(waves)
        check_writable(waves)
    if trace is not None:
        check_writable(Path(trace))
    if port_trace is not None:
        if config.memory == "flat":
            text = "`port_trace` needs `Config(memory='compressed')`: the VM's flat heap has no port to watch"
            raise InputError(Message(text))
        port_trace = Path(port_trace)
        check_writable(port_trace)
    if screenshot is not None:
        if app.program.midlet is None:
            raise InputError(Message("`screenshot` needs a MIDlet, and {} has no screen", app.name))
        check_writable(Path(screenshot))
    on_snapshot = None if snapshot is None else _snapshot_writer(Path(snapshot))
    chosen = choose_backend(backend, simulator, waves=waves is not None)
    if config.memory == "flat" and chosen != MODEL:
        log.info("The flat heap uses none of the RTL, so this run is on the model.")
    result = run_once(
        app,
        config,
        chosen,
        progress,
        stdin=stdin,
        stdout=stdout,
        stderr=stderr,
        waves=waves,
        wave_cycles=wave_cycles,
        port_trace=port_trace,
        samples=PLOT_SAMPLES if trace is None else TRACE_SAMPLES,
        on_screen=None if screenshot is None else partial(write_bytes, Path(screenshot)),
        on_snapshot=on_snapshot,
        write_through=True,
    )
    note_idle_rtl([result])
    if trace is not None:
        write_text(Path(trace), trace_text(result.timeline, result.to_dict()))
    return result


def _snapshot_writer(path: Path) -> Callable[[Snapshot], None]:
    # These load numpy.
    from wkheap_sim.heaps.images import check_image_writable, write_image
    from wkheap_sim.heaps.names import ImageClasses

    check_image_writable(path)

    def write(snapshot: Snapshot) -> None:
        data = struct.pack(f"<{len(snapshot.words)}i", *snapshot.words)
        write_image(path, [data], ImageClasses.of_snapshot(snapshot))
        log.info(
            f"Snapshot: the {format_size(len(data))} of live objects at bytecode {snapshot.bytecodes:,}."
        )

    return write
