"""What `wkheap check` prints."""

from wkheap_sim.reports.text import printable
from wkheap_sim.runs.checking import Check


def check_summary(result: Check) -> str:
    lines = []
    for lack in result.lacking:
        lines += [f"{lack.kind:<7}{lack.text}", f"{'':<9}needed by {lack.caller}"]
    lines += [f"note: {note}" for note in result.notes]
    classes = sum(lack.kind == "class" for lack in result.lacking)
    members = len(result.lacking) - classes
    verdict = f"{_classes(classes)} and {members} member{'s' * (members != 1)} are lacking"
    lines.append(
        f"{result.app}: {_classes(result.classes_checked)} checked; "
        + (verdict if result.lacking else "nothing is lacking")
    )
    return "\n".join(map(printable, lines))


def _classes(count: int) -> str:
    return f"{count} class{'es' * (count != 1)}"
