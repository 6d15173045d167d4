"""Run each proof with its cover and its seeded bug, and judge the three together."""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from types import ModuleType

from wkheap_sim.flows.formal import exhaustive, sby
from wkheap_sim.flows.formal.outcome import TASKS, Outcome
from wkheap_sim.flows.formal.proofs import Proof
from wkheap_sim.support.generated import check_own_folder
from wkheap_sim.support.host import usable_cores
from wkheap_sim.support.notices import Progress

_POLL_SECONDS = 0.5


def _checker(proof: Proof) -> ModuleType:
    return exhaustive if proof.is_exhaustive else sby


@dataclass(frozen=True)
class Verdict:
    proof: Proof
    folder: Path
    outcomes: Mapping[str, Outcome]
    """By task."""

    def complaint(self, task: str) -> str | None:
        """What is wrong with the task's outcome, if anything."""
        outcome, bug = self.outcomes[task], self.proof.bug
        log = self.folder / task / _checker(self.proof).LOG
        if outcome.status not in ("PASS", "FAIL"):
            return f"the {task} ended with {outcome.status}: see {log}"
        if outcome.status == "PASS":
            return {
                "proof": None,
                "cover": f"the cover was not reached, so the proof may be vacuous: see {log}",
                "bug": f"the seeded bug '{bug.description}' was not caught: see {log}",
            }[task]
        if outcome.trace is None:
            return f"the {task} has a counterexample, but no trace of it: see {log}"
        if task == "proof":
            return f"{outcome.failed} fails in cycle {outcome.cycle}: see {outcome.trace}"
        return None

    @property
    def complaints(self) -> list[str]:
        found = filter(None, map(self.complaint, self.outcomes))
        return [f"{self.proof.subject} {self.proof.name}: {complaint}" for complaint in found]


def judge(
    proofs: Sequence[Proof],
    out: Path,
    *,
    tasks: Sequence[str] = TASKS,
    timeout_seconds: int = 900,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> list[Verdict]:
    """Each task runs in `out/SUBJECT/PROOF/TASK`, and `jobs` at a time: by default one on each core."""
    sby.find_abc()
    folders = [out / proof.subject / proof.name for proof in proofs]
    for (proof, folder), task in product(zip(proofs, folders, strict=True), tasks):
        check_own_folder(folder / task, _checker(proof).JOB)
    runs: dict[Path, Future[Outcome]] = {}

    def report() -> None:
        if progress:
            progress(f"{sum(run.done() for run in runs.values())} of {len(proofs) * len(tasks)} tasks done")

    # Threads, so that Ctrl-C reaches SymbiYosys, which alone knows which solvers to stop.
    pool = ThreadPoolExecutor(jobs or usable_cores())
    try:
        for proof, folder in zip(proofs, folders, strict=True):
            for task in tasks:
                _checker(proof).prepare(proof, task, folder / task, timeout_seconds)
                runs[folder / task] = pool.submit(_checker(proof).run, folder / task)
                report()
        while (state := wait(runs.values(), _POLL_SECONDS)).not_done:
            for run in state.done:
                run.result()
            report()
    finally:
        pool.shutdown(cancel_futures=True)
    return [
        Verdict(proof, folder, {task: runs[folder / task].result() for task in tasks})
        for proof, folder in zip(proofs, folders, strict=True)
    ]
