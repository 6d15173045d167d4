"""The paths that wkheap kept from a program, where `java` would not have."""

from wkheap_vm.files.failures import Cause, Failure

_MAX_PATHS = 200
_MAX_PATH_CHARS = 300
_NAMED_IN_A_NOTE = 5


class Refusals:
    def __init__(self) -> None:
        self._causes: dict[str, Cause] = {}

    def note(self, failure: Failure) -> None:
        if failure.cause.refusal and len(self._causes) < _MAX_PATHS:
            self._causes.setdefault(failure.path[:_MAX_PATH_CHARS], failure.cause)

    @property
    def paths(self) -> tuple[str, ...]:
        return tuple(self._causes)

    @property
    def notes(self) -> tuple[str, ...]:
        """A sentence for each cause."""
        paths: dict[Cause, list[str]] = {}
        for path, cause in self._causes.items():
            paths.setdefault(cause, []).append(path)
        return tuple(f"The program was refused {listed(paths[cause])}: {cause.refusal}." for cause in paths)


def listed(paths: list[str]) -> str:
    more = len(paths) - _NAMED_IN_A_NOTE
    return ", ".join(map(repr, paths[:_NAMED_IN_A_NOTE])) + (f" and {more} more" if more > 0 else "")
