"""One case of a technique on one memory, and whether it pays there."""

from dataclasses import dataclass, replace
from typing import Any

from wkheap_sim.experiments.techniques.studies import Case, Side, Study, heap_gain

PAYING_GAIN = 1.05
"""The smallest heap is found to a few percent, so a smaller gain than this may be none."""


@dataclass(frozen=True)
class Row:
    """One case on one memory, with the same study's `off` on that memory."""

    technique: str
    study: Study
    case: Case
    side: Side
    off: Side

    @property
    def is_on(self) -> bool:
        return self.case != self.study.off

    @property
    def problem(self) -> str | None:
        """Why the row's figures cannot be set against those of `off`, in words that follow its subject."""
        if self.side.run.status != "ok":
            return self.side.run.ending
        if self.off.run.status == "ok" and self.side.run.behaviour != self.off.run.behaviour:
            return f"printed other output than {self.study.off.variant}"
        return None if self.side.search.heap_bytes else "has no smallest heap"

    def to_dict(self) -> dict[str, Any]:
        run, search, claim = self.side.run, self.side.search, self.case.claim
        sound = not self.problem and not replace(self, side=self.off).problem
        heap = cycles = pays = None
        if sound and self.is_on and (heap := heap_gain(self.off, self.side)):
            cycles = self.off.run.cycles["total"] / run.cycles["total"]
            pays = {"heap": heap >= PAYING_GAIN, "cycles": cycles >= PAYING_GAIN}
        ours = claim.ours(self.off, self.side) if claim and sound else None
        return {
            "technique": self.technique,
            "workload": self.study.workload,
            "variant": self.case.variant,
            "on": self.is_on,
            "memory": run.config.memory,
            "min_heap_bytes": search.heap_bytes,
            "min_heap_cycles": search.cycles,
            "heap_gain": heap,
            "cycle_gain": cycles,
            "pays": pays,
            "claim": claim and {"figure": claim.figure, "source": claim.source, "ours": ours},
            "run": run.to_dict(),
        }
