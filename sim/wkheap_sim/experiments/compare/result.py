"""Two runs of one program, and the ratios between them."""

from dataclasses import dataclass
from typing import Any

from wkheap_sim.experiments.compare.fair import Fair
from wkheap_sim.experiments.compare.min_heap import MinHeap
from wkheap_sim.experiments.compare.tables import summary
from wkheap_sim.reports.text import printable
from wkheap_sim.runs.result import RunResult, merged_notes
from wkheap_sim.support.documents import document_header

OTHER_BYTECODE_CYCLES = (1, 5, 50)
"""A slow VM hides any memory system, so time efficiency is also given at these costs of a bytecode."""

_MANY_MORE_COLLECTIONS = 1.5


def no_ratios() -> dict[str, Any]:
    return {
        "space_efficiency": None,
        "net_space_efficiency": None,
        "time_efficiency": None,
        "time_efficiency_at": dict.fromkeys(map(str, OTHER_BYTECODE_CYCLES)),
        "leakage_saved": None,
        "leakage_saved_always_on": None,
    }


@dataclass(frozen=True)
class Comparison:
    """Two runs of one program. A ratio is `None` unless both finished and did the same work."""

    flat: RunResult
    compressed: RunResult
    min_heap: MinHeap | None = None
    fair: Fair | None = None

    @property
    def same_output(self) -> bool:
        return self.flat.output_sha256 == self.compressed.output_sha256

    @property
    def comparable(self) -> bool:
        # Even if both caught an OutOfMemoryError, they did so at different points of the work.
        both_ran_out = self.flat.outcome.ran_out_of_memory and self.compressed.outcome.ran_out_of_memory
        is_whole = self.flat.status == "ok" and not both_ran_out
        return is_whole and self.flat.behaviour == self.compressed.behaviour

    @property
    def exit_status(self) -> int:
        """0 if there is a finding. That one memory holds the program and the other does not is one."""
        statuses = {self.flat.status, self.compressed.status}
        if searches := [each for each in (self.min_heap, self.fair) if each]:
            coped = self.flat.outcome.ran_out_of_memory or self.compressed.outcome.ran_out_of_memory
            differ = statuses == {"ok"} and not coped and not self.comparable
            return int(differ or any(each.capacity_gain is None for each in searches))
        return int(not self.comparable and statuses != {"ok", "out_of_memory"})

    @property
    def notes(self) -> list[str]:
        """Why a ratio is missing or should be read with care."""
        notes = merged_notes(
            {f"On the {run.config.memory} heap": run for run in (self.flat, self.compressed)}
        )
        if self.comparable and not self.compressed.outcome.memory.pages_compressed:
            notes.append(
                "No page was ever compressed in this budget, so its ratios say nothing of compression:"
                " try a smaller heap, or fewer cache_pages and buffer_pages."
            )
        return list(dict.fromkeys([*(self.fair.notes if self.fair else ()), *self.pair_notes, *notes]))

    @property
    def pair_notes(self) -> list[str]:
        """The notes that a sweep gives at each size."""
        runs = (self.flat, self.compressed)
        endings = [f"on the {run.config.memory} heap it {run.ending}" for run in runs if run.status != "ok"]
        notes = []
        if endings:
            notes.append(f"No ratios, as the program did not finish: {'; '.join(endings)}.")
        elif not self.same_output:
            notes.append("No ratios: the program's output differs between the two heaps.")
        elif not self.comparable:
            notes.append("No ratios: the output is the same, but the two runs may have done different work.")
        elif self.flat.outcome.bytecodes != self.compressed.outcome.bytecodes:
            notes.append("The output is the same, but the two runs executed different numbers of bytecodes.")
        if self.comparable and (early := self.compressed.outcome.memory.gc_early_count):
            notes.append(
                f"For lack of room, {early:,} of the compressed heap's collections came early. That lowers"
                " its watermark and its leakage with no help from compression."
            )
        flat_count, count = (run.outcome.memory.gc_count for run in runs)
        if self.comparable and flat_count > _MANY_MORE_COLLECTIONS * (count + 1):
            notes.append(
                f"The flat heap is nearly full, and collected {flat_count:,} times against {count:,}."
                " That raises time efficiency: try a larger heap too."
            )
        if self.compressed.config.schedule_bytes not in (0, self.flat.config.heap_bytes):
            notes.append(
                "schedule_bytes can make the compressed heap collect sooner, which flatters its ratios."
            )
        return notes + self._mishap_notes() + list(self.min_heap.notes if self.min_heap else ())

    def _mishap_notes(self) -> list[str]:
        flat, compressed = (
            run.mishaps if run.mishaps != run.ending else "" for run in (self.flat, self.compressed)
        )
        places = (
            {"both heaps": flat}
            if flat == compressed
            else {"the flat heap": flat, "the compressed heap": compressed}
        )
        return [f"On {place} the program {mishaps}." for place, mishaps in places.items() if mishaps]

    def _ratio(self, dividend: int | None, divisor: int | None) -> float | None:
        return dividend / divisor if self.comparable and dividend is not None and divisor else None

    def ratios(self) -> dict[str, Any]:
        flat, compressed = self.flat.outcome.memory, self.compressed.outcome.memory
        leakage = self._ratio(compressed.powered_byte_cycles, flat.powered_byte_cycles)
        flat_cycles = self.flat.cycles["total"] + self.flat.outcome.idle_cycles
        of_always_on = self._ratio(compressed.powered_byte_cycles, self.flat.config.heap_bytes * flat_cycles)
        return {
            "space_efficiency": self._ratio(flat.watermark_bytes, compressed.watermark_bytes),
            "net_space_efficiency": self._ratio(flat.footprint_bytes, compressed.footprint_bytes),
            "time_efficiency": self._ratio(self.flat.cycles["total"], self.compressed.cycles["total"]),
            "time_efficiency_at": {
                str(cost): self._ratio(self.flat.total_cycles_at(cost), self.compressed.total_cycles_at(cost))
                for cost in OTHER_BYTECODE_CYCLES
            },
            "leakage_saved": None if leakage is None else 1 - leakage,
            "leakage_saved_always_on": None if of_always_on is None else 1 - of_always_on,
        }

    def to_dict(self) -> dict[str, Any]:
        return {
            **document_header(),
            "backend": self.compressed.backend.name,
            "simulator": self.compressed.backend.simulator,
            **({"fair": self.fair.to_dict()} if self.fair else {}),
            "same_output": self.same_output,
            **self.ratios(),
            **(self.min_heap.to_dict() if self.min_heap else {}),
            "notes": self.notes,
            "flat": self.flat.to_dict(),
            "compressed": self.compressed.to_dict(),
        }

    def __repr__(self) -> str:
        tables = summary(self.flat, self.compressed, self.ratios(), self.min_heap, self.fair)
        return "\n".join([tables, *map(printable, self.notes)])
