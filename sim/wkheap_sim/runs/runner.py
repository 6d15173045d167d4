"""Execute a program on a back end, and gather its result. Experiments run programs through this."""

import dataclasses
import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from wkheap_sim.runs.apps import AnyApp, App
from wkheap_sim.runs.backends import MODEL, WAVE_CYCLES, Backend
from wkheap_sim.runs.c_apps import CApp
from wkheap_sim.runs.java_result import JavaResult
from wkheap_sim.runs.port_tracing import tracing_port
from wkheap_sim.runs.result import RunResult
from wkheap_sim.runs.soc_runner import simulate_once
from wkheap_sim.runs.timeline import PLOT_SAMPLES, Timeline
from wkheap_sim.support.notices import Progress, log
from wkheap_sim.support.sizes import format_size
from wkheap_sim.support.streams import Output, RecordedInput, Tail, tee
from wkheap_vm import Config, execute
from wkheap_vm.classfile.classpath import LookUp
from wkheap_vm.errors import Message
from wkheap_vm.files.source import Ask
from wkheap_vm.memory.interface import Memory
from wkheap_vm.runtime.snapshots import Snapshot


def note_idle_rtl(runs: Iterable[RunResult]) -> None:
    """A program that stays within the page cache gives the engines nothing to do."""
    on_rtl = [run.outcome.memory for run in runs if run.backend != MODEL and run.config.memory != "flat"]
    if on_rtl and not any(memory.pages_compressed or memory.pages_decompressed for memory in on_rtl):
        advice = Message("try a smaller `heap_bytes`, or fewer cache_pages and buffer_pages")
        log.info(Message("The RTL compressed no page: {}.", advice))


@dataclass(frozen=True)
class Runner:
    """Runs one program again and again on the same input, keeping only a digest of its output."""

    app: AnyApp
    backend: Backend
    stdin: RecordedInput
    progress: Progress | None

    def run(self, config: Config, *, sample_live: bool = False) -> RunResult:
        stdin = self.stdin.replay()
        if isinstance(self.app, CApp):
            return simulate_once(self.app, config, self.progress, stdin=stdin)
        return run_once(self.app, config, self.backend, self.progress, stdin=stdin, sample_live=sample_live)

    def at_stage(self, stage: str) -> "Runner":
        """A runner whose progress lines start with `stage`."""
        if (progress := self.progress) is None:
            return self
        return dataclasses.replace(self, progress=lambda line: progress(f"{stage}: {line}"))


def run_once(
    app: App,
    config: Config,
    backend: Backend,
    progress: Progress | None,
    *,
    stdin: BinaryIO | None,
    stdout: Output | None = None,
    stderr: Output | None = None,
    waves: Path | None = None,
    wave_cycles: int = WAVE_CYCLES,
    port_trace: Path | None = None,
    samples: int = PLOT_SAMPLES,
    on_screen: Callable[[bytes], None] | None = None,
    on_snapshot: Callable[[Snapshot], None] | None = None,
    write_through: bool = False,
    ask_folders: Ask | None = None,
    on_look_up: LookUp | None = None,
    sample_live: bool = False,
) -> JavaResult:
    backend = backend.on(config.memory)
    label = f"{app.name}, {config.memory} {format_size(config.heap_bytes)}, {backend}"
    digest = hashlib.sha256()
    error_tail = Tail()
    timeline = Timeline(samples)

    def on_slice(bytecodes: int) -> None:
        timeline.sample()
        if progress:
            progress(f"{label}: {bytecodes:,} bytecodes")

    with (
        backend.open(config, waves, wave_cycles) as checker,
        tracing_port(port_trace, config, checker) as tracer,
    ):

        def on_memory(memory: Memory) -> None:
            timeline.follow(memory)
            if checker is not None:
                checker.follow_memory(memory)
            if tracer is not None:
                tracer.follow_memory(memory)

        outcome = execute(
            app.program,
            config,
            bus=tracer or checker,
            stdin=stdin,
            stdout=tee(digest.update, stdout),
            stderr=tee(error_tail.add, stderr),
            progress=on_slice,
            on_memory=on_memory,
            on_screen=on_screen,
            on_snapshot=on_snapshot,
            write_through=write_through,
            ask_folders=ask_folders,
            on_look_up=on_look_up,
            sample_live=sample_live,
        )
        timeline.finish()
        if tracer is not None:
            tracer.stop()
        if checker is not None:
            checker.check_state()
    digest.update(outcome.observed)
    return JavaResult(
        app=app,
        config=config,
        backend=backend,
        outcome=outcome,
        timeline=timeline,
        output_sha256=digest.hexdigest(),
        error_tail=str(error_tail),
    )
