"""Measure each technique off and on, on both memories: does it still pay once the heap is compressed?"""

from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module

from wkheap_sim.experiments.techniques.cases import NAMES
from wkheap_sim.experiments.techniques.result import TechniqueComparison
from wkheap_sim.experiments.techniques.rows import Row
from wkheap_sim.experiments.techniques.studies import Case, Side, Technique
from wkheap_sim.runs.apps import open_app
from wkheap_sim.runs.backends import MODEL
from wkheap_sim.runs.result import SIDES
from wkheap_sim.runs.runner import Runner
from wkheap_sim.support.notices import Progress
from wkheap_sim.support.parallel import map_in_parallel
from wkheap_sim.support.streams import RecordedInput
from wkheap_sim.workloads.naming import bundled
from wkheap_vm import Config
from wkheap_vm.support.spelling import resolve_name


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
    technique: Technique = import_module(f"{__package__}.cases.{name}").TECHNIQUE
    return technique


def _measure(workload: str, case: Case, config: Config) -> tuple[dict[str, Side], tuple[str, ...]]:
    runner = Runner(open_app(bundled(workload), args=case.args), MODEL, RecordedInput(None), None)
    runs = {memory: runner.run(replace(config, memory=memory)) for memory in SIDES}
    found = case.search(runner, config)
    return {memory: Side(runs[memory], getattr(found, memory)) for memory in SIDES}, found.notes
