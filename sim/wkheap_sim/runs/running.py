"""Run one program on one machine."""

import dataclasses
import hashlib
import struct
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, BinaryIO

from wkheap_sim.runs.apps import App, StrPath, as_app
from wkheap_sim.runs.backends import MODEL, WAVE_CYCLES, Backend, choose_backend, log
from wkheap_sim.runs.clashes import check_run_outputs
from wkheap_sim.runs.timeline import PLOT_SAMPLES, TRACE_SAMPLES, Timeline
from wkheap_sim.runs.trace import trace_text
from wkheap_sim.support.files import check_writable, write_bytes, write_text
from wkheap_sim.support.sizes import format_size
from wkheap_sim.support.streams import Output, RecordedInput, tee
from wkheap_sim.version import __version__
from wkheap_vm import Config, execute
from wkheap_vm.classfile.classpath import LookUp
from wkheap_vm.errors import InputError
from wkheap_vm.midp.script import FAILURE as SCENARIO_FAILURE
from wkheap_vm.outcome import CYCLE_LIMIT, OUT_OF_MEMORY, Outcome
from wkheap_vm.runtime.snapshots import Snapshot

SCHEMA = 1
"""The version of every JSON and CSV result. It changes when a key is removed or changes its meaning."""

SIDES = ("flat", "compressed")
_ERROR_TAIL_BYTES = 4096

Progress = Callable[[str], None]
"""Called many times a second with one line that says how far the work has come."""


def document_header() -> dict[str, Any]:
    return {"schema": SCHEMA, "wkheap_version": __version__}


def program_keys(app: App) -> dict[str, Any]:
    program = app.program
    return {
        "main_class": program.main_class,
        "args": list(program.args),
        "midlet": program.midlet,
        "scenario": program.scenario and program.scenario.path.name,
        "seconds": program.duration_seconds,
        "seed": None if program.midlet is None else program.seed,
    }


def gap_notes(app: App, lacking: Sequence[str]) -> list[str]:
    """The one note that names what was lacking, if anything was."""
    original = "java" if app.program.midlet is None else "a phone"
    note = f"The program may have run otherwise than on {original}, as wkheap lacks {'; '.join(lacking)}."
    return [note] if lacking else []


@dataclass(frozen=True, kw_only=True)
class RunResult:
    """One run. `to_dict` gives every figure under its documented key."""

    app: App
    config: Config
    backend: Backend
    outcome: Outcome
    timeline: Timeline = field(compare=False, repr=False)
    output_sha256: str
    error_tail: str
    """The end of what the program wrote to standard error: the stack trace, if it failed."""

    @property
    def exit_status(self) -> int:
        return self.outcome.exit_status

    @property
    def status(self) -> str:
        if self.outcome.failure == CYCLE_LIMIT:
            return CYCLE_LIMIT
        if self.outcome.failure == OUT_OF_MEMORY or self._was_starved or self._lost_thread_to_memory:
            return "out_of_memory"
        return "failed" if self.exit_status else "ok"

    @property
    def _was_starved(self) -> bool:
        """A MIDlet that catches OutOfMemoryError has left work undone, and may show nothing of it."""
        return self.app.program.midlet is not None and self.outcome.ran_out_of_memory

    @property
    def _lost_thread_to_memory(self) -> bool:
        return not self.exit_status and OUT_OF_MEMORY in self.thread_failures

    @property
    def thread_failures(self) -> list[str]:
        """Sorted, since which thread ends first may depend on the memory's timing."""
        return sorted(each.class_name for each in self.outcome.thread_failures)

    @property
    def behaviour(self) -> tuple[object, ...]:
        """Equal for two runs that did the same work, as far as can be told from outside."""
        return self.status, self.output_sha256, self.thread_failures, self.outcome.ran_out_of_memory

    @property
    def mishaps(self) -> str:
        """What went wrong that the exit status does not tell, in words that follow its subject, or ""."""
        lost = self.outcome.thread_failures
        said = []
        if len(lost) == 1:
            said.append(f"lost a thread to {lost[0]}")
        elif lost:
            said.append(f"lost {len(lost)} threads to exceptions, the first to {lost[0]}")
        if self.outcome.ran_out_of_memory and OUT_OF_MEMORY not in (
            self.outcome.failure,
            *self.thread_failures,
        ):
            said.append("caught an OutOfMemoryError")
        return " and ".join(said)

    @property
    def gap_notes(self) -> list[str]:
        return gap_notes(self.app, self.outcome.lacking)

    @property
    def notes(self) -> list[str]:
        """Sentences on work that the program may have left undone without failing."""
        return [*self.gap_notes, *self.outcome.notes]

    @property
    def ending(self) -> str:
        """How the run ended, in words that follow its subject."""
        if self.status == CYCLE_LIMIT:
            return f"was stopped at the limit of {self.config.max_cycles:,} cycles"
        if self.status == "failed" and self.outcome.failure == SCENARIO_FAILURE:
            return "did not let a step of the scenario be done"
        if self.status == "failed":
            return f"ended with {self.outcome.failure or f'exit status {self.exit_status}'}"
        if self.status == "out_of_memory" and self.outcome.failure != OUT_OF_MEMORY:
            return self.mishaps
        return "finished" if self.status == "ok" else "ran out of memory"

    @property
    def cycles(self) -> dict[str, int]:
        outcome, memory = self.outcome, self.outcome.memory
        parts = {
            "bytecode": outcome.bytecode_cycles,
            "memory": outcome.access_cycles + memory.allocation_cycles,
            "gc": memory.gc_cycles,
            "stall": memory.stall_cycles,
        }
        return {"total": sum(parts.values()), **parts}

    def total_cycles_at(self, bytecode_cycles: int) -> int:
        """The same run, costed as if a bytecode took `bytecode_cycles`.

        Quicker bytecodes hide less of the engines' work: at worst less in proportion, which is what
        is assumed. Slower ones get no credit for hiding more. So this never flatters the compressed heap.
        """
        own_cycles = self.config.bytecode_cycles
        exposed_cycles = (
            self.outcome.memory.hidden_cycles * max(0, own_cycles - bytecode_cycles) // own_cycles
        )
        return self.cycles["total"] + self.outcome.bytecodes * (bytecode_cycles - own_cycles) + exposed_cycles

    def to_dict(self) -> dict[str, Any]:
        outcome, memory = self.outcome, self.outcome.memory
        return document_header() | {
            "app": self.app.name,
            **program_keys(self.app),
            "memory": self.config.memory,
            "heap_bytes": self.config.heap_bytes,
            "backend": self.backend.name,
            "simulator": self.backend.simulator,
            "codec": self.config.codec,
            "status": self.status,
            "exit_status": self.exit_status,
            "failure": outcome.failure,
            "thread_failures": self.thread_failures,
            "stopped": outcome.was_stopped,
            "ran_out_of_memory": outcome.ran_out_of_memory,
            "lacking": list(outcome.lacking),
            "notes": self.notes,
            "output_sha256": self.output_sha256,
            "bytecodes": outcome.bytecodes,
            "cycles": self.cycles,
            "idle_cycles": outcome.idle_cycles,
            "allocated_bytes": memory.allocated_bytes,
            "peak_live_bytes": memory.peak_live_bytes,
            "watermark_bytes": memory.watermark_bytes,
            "footprint_bytes": memory.footprint_bytes,
            "footprint_parts": dict(memory.footprint_parts),
            "powered_byte_cycles": memory.powered_byte_cycles,
            "banks": {
                "total": memory.banks_total,
                "peak_powered": memory.banks_peak_powered,
                "mean_powered": memory.banks_mean_powered,
            },
            "gc": {
                "count": memory.gc_count,
                "early_count": memory.gc_early_count,
                "longest_pause_cycles": memory.longest_pause_cycles,
            },
            "cache": {
                "misses": memory.cache_misses,
                "misses_per_1000_bytecodes": 1000 * memory.cache_misses / max(outcome.bytecodes, 1),
                "buffer_hits": memory.buffer_hits,
                "least_pages": memory.least_cache_pages,
            },
            "engine": {
                "pages_compressed": memory.pages_compressed,
                "pages_decompressed": memory.pages_decompressed,
                "cycles": memory.engine_cycles,
                "hidden_cycles": memory.hidden_cycles,
            },
            "alb": {"hits": memory.alb_hits, "misses": memory.alb_misses},
            "outside": {"mapped_bytes": outcome.mapped_bytes, "words": outcome.outside_words},
            "config": self.config.as_dict(),
        }

    def __repr__(self) -> str:
        from wkheap_sim.reports.text import run_summary  # The reports import this module.

        return run_summary(self)


def run(
    app: App | StrPath,
    config: Config | None = None,
    *,
    backend: str | None = None,
    simulator: str | None = None,
    waves: StrPath | None = None,
    wave_cycles: int = WAVE_CYCLES,
    trace: StrPath | None = None,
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
    timeline, `screenshot` one for a MIDlet's last screen, as a PNG, and `snapshot` one for an image of
    the live objects at their peak. Without streams the program's input is empty and its output is discarded.
    An uncaught Java exception is a result, not an error: bad input raises `InputError`, and a fault of
    the simulated machine `SimulationError`.
    """
    app = as_app(app)
    config = config or Config(heap_bytes=app.heap_bytes)
    check_run_outputs(app, waves=waves, trace=trace, screenshot=screenshot, snapshot=snapshot)
    if waves is not None:
        if config.memory == "flat":
            raise InputError("--waves needs --memory compressed: the flat heap uses none of the RTL")
        if wave_cycles < 0:
            raise InputError(f"--wave-cycles is {wave_cycles}: use a number of cycles, or 0 for all")
        waves = Path(waves)
        check_writable(waves)
    if trace is not None:
        check_writable(Path(trace))
    if screenshot is not None:
        if app.program.midlet is None:
            raise InputError(f"--screenshot needs a MIDlet, and {app.name} has no screen")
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
        samples=PLOT_SAMPLES if trace is None else TRACE_SAMPLES,
        on_screen=None if screenshot is None else partial(write_bytes, Path(screenshot)),
        on_snapshot=on_snapshot,
        write_maps=True,
    )
    note_idle_rtl([result])
    if trace is not None:
        write_text(Path(trace), trace_text(result.timeline, result.to_dict()))
    return result


def _snapshot_writer(path: Path) -> Callable[[Snapshot], None]:
    from wkheap_sim.heaps.images import check_image_writable, write_image  # It loads numpy.

    check_image_writable(path)

    def write(snapshot: Snapshot) -> None:
        data = struct.pack(f"<{len(snapshot.words)}i", *snapshot.words)
        write_image(path, [data], snapshot.class_names)
        log.info(
            f"Snapshot: the {format_size(len(data))} of live objects at bytecode {snapshot.bytecodes:,}."
        )

    return write


def note_idle_rtl(runs: Iterable[RunResult]) -> None:
    """A program that stays within the page cache gives the cores nothing to do."""
    on_rtl = [run.outcome.memory for run in runs if run.backend != MODEL]
    if on_rtl and not any(memory.pages_compressed or memory.pages_decompressed for memory in on_rtl):
        log.info("The RTL compressed no page: try a smaller --heap, or fewer cache_pages and buffer_pages.")


@dataclass(frozen=True)
class Runner:
    """Runs one program again and again on the same input, keeping only a digest of its output."""

    app: App
    backend: Backend
    stdin: RecordedInput
    progress: Progress | None

    def run(self, config: Config, *, sample_live: bool = False) -> RunResult:
        stdin = self.stdin.replay()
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
    samples: int = PLOT_SAMPLES,
    on_screen: Callable[[bytes], None] | None = None,
    on_snapshot: Callable[[Snapshot], None] | None = None,
    write_maps: bool = False,
    on_look_up: LookUp | None = None,
    sample_live: bool = False,
) -> RunResult:
    if config.memory == "flat":
        backend = MODEL
    label = f"{app.name}, {config.memory} {format_size(config.heap_bytes)}, {backend}"
    digest = hashlib.sha256()
    error_tail = bytearray()

    def keep_tail(data: bytes) -> None:
        error_tail.extend(data)
        del error_tail[:-_ERROR_TAIL_BYTES]

    timeline = Timeline(samples)

    def on_slice(bytecodes: int) -> None:
        timeline.sample()
        if progress:
            progress(f"{label}: {bytecodes:,} bytecodes")

    with backend.open(config, waves, wave_cycles) as hardware:
        outcome = execute(
            app.program,
            config,
            hardware=hardware,
            stdin=stdin,
            stdout=tee(digest.update, stdout),
            stderr=tee(keep_tail, stderr),
            progress=on_slice,
            on_memory=timeline.follow,
            on_screen=on_screen,
            on_snapshot=on_snapshot,
            write_maps=write_maps,
            on_look_up=on_look_up,
            sample_live=sample_live,
        )
    digest.update(outcome.observed)
    timeline.finish()
    return RunResult(
        app=app,
        config=config,
        backend=backend,
        outcome=outcome,
        timeline=timeline,
        output_sha256=digest.hexdigest(),
        error_tail=error_tail.decode("utf-8", "replace"),
    )
