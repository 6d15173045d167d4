"""Read the folders of the class path through a run's own picture, so that they show what it has changed."""

from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from wkheap_vm.classfile.classpath import Folder, check_size, stays_inside
from wkheap_vm.classfile.jar import MAX_FILE_BYTES
from wkheap_vm.files.failures import Cause, Failure
from wkheap_vm.files.folders import Names, follow_names, host_link, is_within, real_names, split
from wkheap_vm.files.handles import How
from wkheap_vm.files.refusals import Refusals
from wkheap_vm.files.system import FileSystem


class LiveFolder(Folder):
    """Make it before the first change. As in `java`, it stays where its path led at the start."""

    def __init__(
        self, folder: Folder, system: FileSystem, refusals: Refusals, others: Mapping[Path, "LiveFolder"]
    ) -> None:
        super().__init__(folder.path, folder.on_look_up, folder.admits)
        self._place = folder.path.resolve()
        self._system, self._refusals, self._others = system, refusals, others
        self._folders = system.tree.folders
        originals = dict(self._folders.sent)
        self._is_sent = folder.path in originals
        self._names = originals.get(folder.path, real_names(folder.path))

    def read(self, name: str, max_bytes: int = MAX_FILE_BYTES) -> bytes | None:
        if not stays_inside(name):
            return None
        ways: dict[Names, str] = {}
        end = follow_names((*self._names, *split(name)), ways, self._link)
        links = [names for names, target in ways.items() if target]
        if not self._can_change(end) and not any(map(self._can_change, links)):
            return self.answer(name, max_bytes)
        if self.on_look_up and not all(map(self._can_change, links)):
            self.answer(name, max_bytes)  # Only so can a sweep tell that a link outside leads elsewhere.
        if self._can_change(end):
            return self._read_copy(end, name, max_bytes)
        for other in self._others.values():
            if is_within(end, other._names):
                return other.answer("/".join(end[len(other._names) :]), max_bytes)
        self._refusals.note(Failure(Cause.RESERVED if self._folders.holds(end) else Cause.OUTSIDE, name))
        return None

    def _can_change(self, names: Names) -> bool:
        is_reserved = any(is_within(names, each) for each in self._folders.reserved)
        return self._folders.holds(names) and not is_reserved

    def _link(self, names: Names) -> str:
        if not self._can_change(names):
            return "" if self._is_sent else host_link(names)
        target = self._system.link_target(self._folders.shown(names)) or ""
        return self._folders.on_host(target)

    def _read_copy(self, names: Names, name: str, max_bytes: int) -> bytes | None:
        handles = self._system.handles
        try:
            with ExitStack() as closing:
                number = self._system.open(self._folders.shown(names), How.READ)
                closing.callback(handles.close, number)
                check_size(self.path / name, size_bytes := handles[number].file.size_bytes, max_bytes)
                return handles.read(handles[number], 0, size_bytes)
        except (Failure, OSError):
            return None  # `java` too passes over what it cannot read.
