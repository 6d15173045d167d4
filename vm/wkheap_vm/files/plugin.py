"""A run's files, and what they add to its result."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from wkheap_vm.files.failures import Cause, Failure
from wkheap_vm.files.folders import Folders
from wkheap_vm.files.refusals import Refusals, listed
from wkheap_vm.files.source import Ask, Source
from wkheap_vm.natives.system import current_time_ms
from wkheap_vm.runtime.machine import Machine

if TYPE_CHECKING:
    from wkheap_vm.files.system import FileSystem


class Files:
    def __init__(
        self, machine: Machine, folders: Folders, refusals: Refusals, ask: Ask | None, *, write_through: bool
    ) -> None:
        """`ask` takes the place of the disk, for a run that does not write through."""
        self.folders, self.refusals = folders, refusals
        self.removed_at_exit: dict[str, None] = {}
        self.numbered = 0
        self._machine, self._ask = machine, ask
        self._write_through = write_through and not folders.is_always_copied
        self._is_open = False

    @cached_property
    def system(self) -> "FileSystem":
        # Most runs use no file, and need not wait for these.
        from wkheap_vm.files.mirror import Mirror
        from wkheap_vm.files.system import FileSystem

        source = Source(self.folders)
        mirror = Mirror(source) if self._write_through else None
        system = FileSystem(
            self.folders, self._ask or source.answer, mirror, lambda: current_time_ms(self._machine)
        )
        self._is_open = True
        if self.folders.roots:
            from wkheap_vm.files.resources import LiveFolder

            class_path, live = self._machine.loader.class_path, dict[Path, LiveFolder]()
            for folder in class_path.folders:
                live[folder.path] = LiveFolder(folder, system, self.refusals, live)
            class_path.replace_folders(live)
        return system

    def reach(self, path: str) -> "FileSystem":
        if self._machine.platform.is_midlet:
            raise Failure(Cause.MIDLET, path)
        return self.system

    def finish(self, has_failed: bool) -> None:
        report = self._machine.report
        for path in reversed(self.removed_at_exit):
            with suppress(Failure, OSError):
                self.reach(path).remove(path)
        if not self._is_open:
            return
        for spot, node in self.system.tree.changes():
            if (summary := node.summary() if node else ()) is not None:
                report.observe("file", ascii((spot, summary)).encode())
        if dropped := self._close():
            text = f"The program's links that lead {Cause.OUTSIDE.refusal} were not kept"
            report.notes.append(f"{text}: {listed(dropped)}.")

    def close(self) -> None:
        """For a run that is cut short."""
        if self._is_open and self._write_through:
            self._close()

    def _close(self) -> list[str]:
        self._is_open = False
        self.system.handles.close_all()
        return self.system.settle_links()
