"""What the replay of a port trace found, and its table."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from wkheap_sim.port_traces.playing import Counts
from wkheap_sim.reports.text import Column, cell, flatten, printable, table
from wkheap_sim.runs.backends import Backend
from wkheap_sim.runs.result import controller_keys
from wkheap_sim.runs.tables import STATUS_WORDS, format_joules
from wkheap_sim.silicon import Technology
from wkheap_sim.silicon.costs import cost_sections
from wkheap_sim.support.documents import document_header
from wkheap_sim.support.sizes import format_size
from wkheap_vm import Config
from wkheap_vm.memory.interface import MemoryFigures
from wkheap_vm.outcome import Outcome

_count = "{:,}".format

_FIGURES: Sequence[Column] = (
    ("records", "trace.records", _count),
    ("cycles", "cycles.total", _count),
    ("  gaps", "cycles.gaps", _count),
    ("  memory", "cycles.memory", _count),
    ("  stall", "cycles.stall", _count),
    ("words read", "controller.reads", _count),
    ("  checked", "trace.checked_reads", _count),
    ("words written", "controller.writes", _count),
    ("words refused", "controller.refusals", _count),
    ("watermark", "watermark_bytes", format_size),
    ("footprint", "footprint_bytes", format_size),
    ("banks", "banks.total", _count),
    ("  powered, peak", "banks.peak_powered", _count),
    ("  powered, mean", "banks.mean_powered", "{:.2f}".format),
    ("misses", "cache.misses", _count),
    ("pages compressed", "engine.pages_compressed", _count),
    ("pages decompressed", "engine.pages_decompressed", _count),
    ("engine cycles", "engine.cycles", _count),
    ("ALB hits", "alb.hits", _count),
    ("ALB misses", "alb.misses", _count),
)

_NOTES = {
    "lost_writes": "The memory had no room for {:,} of the words written, so the figures are of less data.",
    "skipped_records": "{:,} of the records lay outside the heap, and were skipped.",
    "added_writes": "The trace lacked the writes of {:,} of the words read. They were added, and count.",
    "excused_reads": "{:,} of the words read were not the trace's, being dead or in a page with a refusal.",
}


@dataclass(frozen=True, kw_only=True)
class TraceReplay:
    """`to_dict` gives every figure under its documented key."""

    name: str
    config: Config
    backend: Backend
    technology: Technology
    counts: Counts
    gap_cycles: int
    access_cycles: int
    refusals: int
    memory: MemoryFigures

    @property
    def status(self) -> str:
        return "out_of_memory" if self.counts.lost_writes else "ok"

    @property
    def exit_status(self) -> int:
        return int(self.status != "ok")

    @property
    def notes(self) -> list[str]:
        counts = asdict(self.counts)
        return [text.format(counts[name]) for name, text in _NOTES.items() if counts[name]]

    def to_dict(self) -> dict[str, Any]:
        memory = self.memory
        cycles = {"gaps": self.gap_cycles, "memory": self.access_cycles, "stall": memory.stall_cycles}
        outcome = Outcome(
            exit_status=self.exit_status,
            failure=None,
            bytecodes=0,
            bytecode_cycles=0,
            access_cycles=self.access_cycles,
            idle_cycles=self.gap_cycles,
            memory=memory,
        )
        shared = controller_keys(memory)
        shared["controller"]["refusals"] = self.refusals
        return document_header() | {
            "app": self.name,
            "memory": self.config.memory,
            "heap_bytes": self.config.heap_bytes,
            "backend": self.backend.name,
            "simulator": self.backend.simulator,
            "codec": str(self.config.codec),
            "status": self.status,
            "exit_status": self.exit_status,
            "notes": self.notes,
            "trace": asdict(self.counts),
            "cycles": {"total": sum(cycles.values()), **cycles},
            "watermark_bytes": memory.watermark_bytes,
            "footprint_bytes": memory.footprint_bytes,
            "powered_byte_cycles": memory.powered_byte_cycles,
            "cache": {"misses": memory.cache_misses, "buffer_hits": memory.buffer_hits},
            **shared,
            **cost_sections(self.config, outcome, self.technology),
            "config": self.config.as_dict() | {"codec": str(self.config.codec)},
        }

    def __repr__(self) -> str:
        figures, technology = flatten(self.to_dict()), printable(self.technology.name)
        title = f"{self.name}: {format_size(self.config.heap_bytes)} of SRAM, codec {self.config.codec}"
        rows = [
            ["produced by", str(self.backend)],
            ["status", STATUS_WORDS[self.status]],
            *([label, form(figures[key])] for label, key, form in _FIGURES),
            [f"area in {technology}, mm2", cell(figures["area.total_mm2"], "{:.3f}".format)],
            [f"energy in {technology}", cell(figures["energy.total_joules"], format_joules)],
        ]
        notes = filter(None, [figures["energy.note"], *self.notes])
        return "\n".join([printable(title), table(rows), *map(printable, notes)])
