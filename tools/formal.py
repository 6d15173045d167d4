"""Prove the exported cores, each proof with a cover and a seeded bug.

docs/design/formal.md states the proofs. The exit status is 0 only if every task ends as it should.
"""

import argparse
import sys
from pathlib import Path

from figures import run_tool

from wkheap_sim.cli.console import Console
from wkheap_sim.flows.formal.outcome import TASKS
from wkheap_sim.flows.formal.proofs import MAX_FREE_WORDS, all_proofs
from wkheap_sim.flows.formal.tables import proof_table
from wkheap_sim.flows.formal.verdicts import judge
from wkheap_sim.flows.synthesis.tables import markdown
from wkheap_sim.support.generated import check_own, write_own
from wkheap_vm.errors import InputError
from wkheap_vm.support.spelling import resolve_name

_NAMES = {
    "subject": list(dict.fromkeys(proof.subject for proof in all_proofs())),
    "proof": list(dict.fromkeys(proof.name for proof in all_proofs())),
    "task": list(TASKS),
}


def arguments() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    for option, names in _NAMES.items():
        parser.add_argument(f"--{option}", metavar="A,B", help=f"{', '.join(names)} (default: all)")
    parser.add_argument("--free-words", type=int, metavar="N", help="in a round trip (default: by codec)")
    parser.add_argument("--timeout", type=int, default=900, metavar="SECONDS", help="a task's (default: 900)")
    parser.add_argument("--jobs", type=int, metavar="N", help="tasks at a time (default: one on each core)")
    parser.add_argument("--out", type=Path, default=Path("results/formal"), metavar="DIR")
    return parser


def main(options: argparse.Namespace, console: Console) -> None:
    for option, known in _NAMES.items():
        typed = getattr(options, option)
        chosen = known if typed is None else [resolve_name(option, name, known) for name in typed.split(",")]
        setattr(options, option, [name for name in known if name in chosen])
    for option in ("timeout", "jobs"):
        if (value := getattr(options, option)) is not None and value < 1:
            raise InputError(f"--{option} is {value}: use 1 or more")
    if options.free_words is not None and not 1 <= options.free_words <= MAX_FREE_WORDS:
        raise InputError(f"--free-words is {options.free_words}: use 1 to {MAX_FREE_WORDS}")
    proofs = [
        p for p in all_proofs(options.free_words) if p.subject in options.subject and p.name in options.proof
    ]
    if not proofs:
        raise InputError(f"{', '.join(options.subject)} has no proof {', '.join(options.proof)}")
    report = options.out / "formal.md"
    check_own([report])
    verdicts = judge(
        proofs,
        options.out,
        tasks=options.task,
        timeout_seconds=options.timeout,
        jobs=options.jobs,
        progress=console.progress,
    )
    table = proof_table(verdicts)
    write_own({report: markdown(table)})
    console.result(str(table))
    console.note(f"Wrote {report}. Each trace is {options.out}/SUBJECT/PROOF/TASK/trace.vcd.")
    complaints = [complaint for verdict in verdicts for complaint in verdict.complaints]
    for complaint in complaints:
        console.note(f"formal: {complaint}")
    sys.exit(int(bool(complaints)))


if __name__ == "__main__":
    run_tool(arguments(), main)
