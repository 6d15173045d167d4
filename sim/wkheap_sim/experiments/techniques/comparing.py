"""Measure each technique off and on, on both memories: does it still pay once the heap is compressed?"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from wkheap_sim.runs.apps import open_app
from wkheap_sim.runs.backends import MODEL
from wkheap_sim.runs.running import SIDES, Progress, Runner, document_header
from wkheap_sim.support.parallel import map_in_parallel
from wkheap_sim.support.streams import RecordedInput
from wkheap_sim.techniques import NAMES
from wkheap_sim.techniques.frame import Case, Detail, Side, Study, Technique
from wkheap_sim.workloads.naming import bundled
from wkheap_vm import Config
from wkheap_vm.support.spelling import resolve_name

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
        gains: dict[str, float | None] = {"heap_gain": None, "cycle_gain": None}
        pays = None
        if sound and self.is_on and self.off.search.heap_bytes and search.heap_bytes:
            heap_gain = self.off.search.heap_bytes / search.heap_bytes
            cycle_gain = self.off.run.cycles["total"] / run.cycles["total"]
            gains = {"heap_gain": heap_gain, "cycle_gain": cycle_gain}
            pays = {"heap": heap_gain >= PAYING_GAIN, "cycles": cycle_gain >= PAYING_GAIN}
        ours = claim.ours(self.off, self.side) if claim and sound else None
        return {
            "technique": self.technique,
            "workload": self.study.workload,
            "variant": self.case.variant,
            "on": self.is_on,
            "memory": run.config.memory,
            "min_heap_bytes": search.heap_bytes,
            "min_heap_cycles": search.cycles,
            **gains,
            "pays": pays,
            "claim": claim and {"figure": claim.figure, "source": claim.source, "ours": ours},
            "run": run.to_dict(),
        }


@dataclass(frozen=True)
class TechniqueComparison:
    config: Config
    rows: tuple[Row, ...]
    details: Mapping[str, Sequence[Detail]]
    notes: tuple[str, ...]

    @property
    def exit_status(self) -> int:
        return int(any(row.problem for row in self.rows))

    def to_dict(self) -> dict[str, Any]:
        return document_header() | {
            "backend": MODEL.name,
            "codec": self.config.codec,
            "rows": [row.to_dict() for row in self.rows],
            "details": {
                name: {detail.key: detail.to_dict() for detail in details}
                for name, details in self.details.items()
            },
            "notes": list(self.notes),
        }

    def __repr__(self) -> str:
        from wkheap_sim.experiments.techniques.tables import (
            techniques_summary,  # The reports import this module.
        )

        return techniques_summary(self)


def compare_techniques(
    names: Sequence[str] = (), config: Config | None = None, *, progress: Progress | None = None
) -> TechniqueComparison:
    """Measure techniques on the model, on all the host's cores. By default, all of them.

    One that is named also gets its further measurements. `config`'s `memory` and `heap_bytes` are ignored.
    """
    typed = [names] if isinstance(names, str) else names
    named = list(dict.fromkeys(resolve_name("technique", name, NAMES) for name in typed))
    techniques = {name: _load(name) for name in named or NAMES}
    config = replace(config or Config(), memory="compressed")
    cases = [
        (name, study, case)
        for name, technique in techniques.items()
        for study in technique.studies
        for case in (study.off, *study.on)
    ]
    # A claim is worked out here, and its function need not be one that a worker can import.
    tasks = [
        (study.workload, replace(case, claim=None), replace(config, heap_bytes=study.heap_bytes))
        for _, study, case in cases
    ]
    rows, notes = [], []
    for (name, study, case), (sides, said) in zip(
        cases, map_in_parallel(_measure, tasks, "cases", progress), strict=True
    ):
        if case is study.off:
            off = sides
        pair = [Row(name, study, case, sides[memory], off[memory]) for memory in SIDES]
        rows += pair
        problems = [f"On the {r.side.run.config.memory} heap it {r.problem}." for r in pair if r.problem]
        notes += [f"{study.workload}, {case.variant}: {note}" for note in (*problems, *said)]
    details = {name: techniques[name].details(config, progress) for name in named}
    return TechniqueComparison(config, tuple(rows), details, tuple(dict.fromkeys(notes)))


def _load(name: str) -> Technique:
    technique: Technique = import_module(f"wkheap_sim.techniques.{name}.cases").TECHNIQUE
    return technique


def _measure(workload: str, case: Case, config: Config) -> tuple[dict[str, Side], tuple[str, ...]]:
    with TemporaryDirectory(prefix="wkheap-") as folder:
        app = case.open(Path(folder)) if case.open else open_app(bundled(workload), args=case.args)
        runner = Runner(app, MODEL, RecordedInput(None), None)
        runs = {memory: runner.run(replace(config, memory=memory)) for memory in SIDES}
        found = case.search(runner, config)
    return {memory: Side(runs[memory], getattr(found, memory)) for memory in SIDES}, found.notes
