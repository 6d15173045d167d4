"""What one run found."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field
from typing import Any

from wkheap_sim.reports.text import printable
from wkheap_sim.runs.apps import AnyApp, App
from wkheap_sim.runs.backends import Backend
from wkheap_sim.runs.c_apps import CApp
from wkheap_sim.runs.tables import jdk_note, run_title, runs_table
from wkheap_sim.runs.timeline import Timeline
from wkheap_sim.silicon import DEFAULT, Technology, load_technology
from wkheap_sim.silicon.costs import cost_sections
from wkheap_sim.support.documents import document_header
from wkheap_sim.support.files import StrPath
from wkheap_vm import Config
from wkheap_vm.memory.interface import MemoryFigures
from wkheap_vm.outcome import Needs, Outcome

SIDES = ("flat", "compressed")

_EVENTS = (
    *("bank_wakes", "row_reads", "row_writes", "word_writes", "busy_cycles"),
    *("compressor_powered_cycles", "decompressor_powered_cycles", "decompressor_wakes"),
)


def program_keys(app: AnyApp) -> dict[str, Any]:
    if isinstance(app, CApp):
        of_midlets = dict.fromkeys(("midlet", "scenario", "seconds", "seed"))
        return {"main_class": None, "args": list(app.firmware.args), **of_midlets}
    program = app.program
    return {
        "main_class": program.main_class,
        "args": list(program.args),
        "midlet": program.midlet,
        "scenario": program.scenario and program.scenario.path.name,
        "seconds": program.duration_seconds,
        "seed": None if program.midlet is None else program.seed,
    }


def need_keys(needs: Needs) -> dict[str, Any]:
    return {"lacking": list(needs.lacking), "jdk": needs.jdk, "refused": list(needs.refused)}


def controller_keys(memory: MemoryFigures) -> dict[str, Any]:
    """The sections that do not depend on what drove the memory."""
    return {
        "banks": {
            "total": memory.banks_total,
            "peak_powered": memory.banks_peak_powered,
            "mean_powered": memory.banks_mean_powered,
        },
        "engine": {
            "pages_compressed": memory.pages_compressed,
            "pages_decompressed": memory.pages_decompressed,
            "cycles": memory.engine_cycles,
            "hidden_cycles": memory.hidden_cycles,
        },
        "alb": {"hits": memory.alb_hits, "misses": memory.alb_misses},
        "controller": {"reads": memory.reads, "writes": memory.writes, "repacks": memory.repacks},
        "events": {name: getattr(memory, name) for name in _EVENTS},
    }


def gap_notes(app: App, needs: Needs) -> list[str]:
    """The notes that name what was lacking or refused, if anything was."""
    lacking = needs.lacking
    original = "java" if app.program.midlet is None else "a phone"
    note = f"The program may have run otherwise than on {original}, as wkheap lacks {'; '.join(lacking)}."
    return [*([note] if lacking else []), *needs.refusal_notes]


def jdk_notes(runs: Iterable["RunResult"]) -> list[str]:
    return list(dict.fromkeys(jdk_note(run.outcome.jdk) for run in runs if run.outcome.jdk))


@dataclass(frozen=True, kw_only=True)
class RunResult(ABC):
    """One run, of Java or of C. `to_dict` gives every figure under its documented key."""

    app: AnyApp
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
    def thread_failures(self) -> list[str]:
        """Sorted, since which thread ends first may depend on the memory's timing."""
        return sorted(each.class_name for each in self.outcome.thread_failures)

    @property
    def behaviour(self) -> tuple[object, ...]:
        """Equal for two runs that did the same work, as far as can be told from outside."""
        return self.status, self.output_sha256, self.thread_failures, self.outcome.ran_out_of_memory

    @property
    @abstractmethod
    def status(self) -> str:
        """`ok`, `out_of_memory`, `cycle_limit` or `failed`."""

    @property
    @abstractmethod
    def ending(self) -> str:
        """How the run ended, in words that follow its subject."""

    @property
    @abstractmethod
    def mishaps(self) -> str:
        """What went wrong that the exit status does not tell, in words that follow its subject, or ""."""

    @property
    @abstractmethod
    def cycles(self) -> dict[str, int]:
        """The `total`, and the parts that add up to it."""

    @property
    def gap_notes(self) -> list[str]:
        """Those of the `notes` that name what was lacking or refused."""
        return []

    @property
    def notes(self) -> list[str]:
        """Sentences on work that the program may have left undone without failing."""
        return list(self.outcome.notes)

    def total_cycles_at(self, bytecode_cycles: int) -> int | None:
        """The same run, costed as if a bytecode took `bytecode_cycles`. None if it has no bytecodes."""
        return None

    def costs(self, technology: Technology | StrPath | None = None) -> dict[str, Any]:
        """`area` and `energy` as in `to_dict`, in that technology or else in the app's."""
        if technology is None:
            technology = self.app.technology or DEFAULT
        return cost_sections(self.config, self.outcome, load_technology(technology))

    def to_dict(self) -> dict[str, Any]:
        outcome, memory = self.outcome, self.outcome.memory
        shared = controller_keys(memory)
        return document_header() | {
            "app": self.app.name,
            **program_keys(self.app),
            "memory": self.config.memory,
            "heap_bytes": self.config.heap_bytes,
            "backend": self.backend.name,
            "simulator": self.backend.simulator,
            "codec": str(self.config.codec),
            "status": self.status,
            "exit_status": self.exit_status,
            "failure": outcome.failure,
            "thread_failures": self.thread_failures,
            "stopped": outcome.was_stopped,
            "ran_out_of_memory": outcome.ran_out_of_memory,
            **need_keys(outcome),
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
            "banks": shared["banks"],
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
            **{name: shared[name] for name in ("engine", "alb", "controller")},
            "outside": {"mapped_bytes": outcome.mapped_bytes, "words": outcome.outside_words},
            "events": shared["events"],
            **self.costs(),
            "config": self.config.as_dict() | {"codec": str(self.config.codec)},
        }

    def __repr__(self) -> str:
        notes = [*([f"The program {self.mishaps}."] if self.mishaps else []), *self.notes]
        return "\n".join(
            [run_title(self.app, self.config), runs_table([self.to_dict()]), *map(printable, notes)]
        )


def merged_notes(runs: Mapping[str, RunResult]) -> list[str]:
    """A note that some finished run lacks, or that none has, starts with the names of its runs."""
    finished = {name for name, run in runs.items() if run.status == "ok"} or set(runs)
    return placed_notes([(name, run.notes) for name, run in runs.items()], finished)


def placed_notes(notes: Iterable[tuple[str, Iterable[str]]], expected: Set[str]) -> list[str]:
    """Each note once. It starts with the names that have it, unless all the expected ones do."""
    places: dict[str, list[str]] = {}
    for name, own in notes:
        for note in own:
            places.setdefault(note, []).append(name)
    return [
        note if expected <= set(names) else f"{'; '.join(names)}: {note}" for note, names in places.items()
    ]
