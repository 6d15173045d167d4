"""Say once what several runs of one program have noted."""

from collections.abc import Mapping

from wkheap_sim.runs.running import RunResult


def merged_notes(runs: Mapping[str, RunResult]) -> list[str]:
    """A note that some finished run lacks, or that none has, starts with the names of its runs."""
    finished = {name for name, run in runs.items() if run.status == "ok"} or set(runs)
    places: dict[str, list[str]] = {}
    for name, run in runs.items():
        for note in run.notes:
            places.setdefault(note, []).append(name)
    return [
        note if finished.issubset(names) else f"{'; '.join(names)}: {note}" for note, names in places.items()
    ]
