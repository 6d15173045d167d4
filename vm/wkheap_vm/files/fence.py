"""Keep a class path from leading a program out of its folders.

A program can move the links in its folders, so one there is no sign that the user meant it to be followed.
"""

from collections.abc import Sequence
from pathlib import Path

from wkheap_vm.files.failures import Cause, Failure
from wkheap_vm.files.folders import Folders, Names, follow, is_within, real_names
from wkheap_vm.files.refusals import Refusals


class Fence:
    def __init__(self, folders: Folders, class_path: Sequence[Path]) -> None:
        """Make it before the program runs."""
        self.refusals = Refusals()
        self._folders = folders
        self._allowed = (*folders.roots, *map(real_names, class_path)) if folders.roots else ()

    def admits(self, folder: Path, name: str) -> bool:
        """Whether the program may have a file that exists in a folder of its class path."""
        if not self._allowed:
            return True
        ways: dict[Names, str] = {}
        end = follow(folder / name, ways)
        is_led = any(target and self._folders.holds(names) for names, target in ways.items())
        if is_led and not any(is_within(end, each) for each in self._allowed):
            self.refusals.note(Failure(Cause.OUTSIDE, name))
            return False
        return True
