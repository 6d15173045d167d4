"""Tell a user, before any run, what a program needs that the class library lacks."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wkheap_sim.reports.text import printable
from wkheap_sim.runs.apps import App, existing_path, open_app, refuse_c
from wkheap_sim.support.documents import document_header
from wkheap_sim.support.files import StrPath
from wkheap_sim.workloads.naming import find_workload
from wkheap_vm.classfile.classpath import CLASS_LIBRARY
from wkheap_vm.classfile.dependencies import whole_class_path
from wkheap_vm.program import holds_midlets, open_class_path
from wkheap_vm.runtime.linkage import Lack, check_linkage


@dataclass(frozen=True)
class Check:
    app: str
    class_path: tuple[Path, ...]
    classes_checked: int
    lacking: tuple[Lack, ...]
    notes: tuple[str, ...]
    jdk: str | None = None
    from_jdk: tuple[str, ...] = ()

    @property
    def exit_status(self) -> int:
        return int(bool(self.lacking))

    def to_dict(self) -> dict[str, Any]:
        lacking = [
            {
                "kind": lack.kind,
                "class": lack.class_name,
                "member": lack.member or None,
                "descriptor": lack.descriptor or None,
                "error": lack.error,
                "text": lack.text,
                "caller": lack.caller,
            }
            for lack in self.lacking
        ]
        found = {"classes_checked": self.classes_checked, "lacking": lacking, "notes": list(self.notes)}
        return document_header() | {"app": self.app, "jdk": self.jdk, "from_jdk": list(self.from_jdk)} | found

    def __repr__(self) -> str:
        return _summary(self)


def check(app: App | StrPath, *, class_path: Sequence[StrPath] = ()) -> Check:
    """List the classes and members that a program refers to and cannot have. Nothing is run.

    Every class of a JAD's jar, a jar or a folder is checked, and so is each class on `class_path` that
    they lead to. A class file, a workload and an `App` are checked from their one class on.
    """
    refuse_c(app)
    more = [Path(entry) for entry in class_path]
    if isinstance(app, str) and find_workload(app, more):
        app, more = open_app(app, class_path=more), []
    if isinstance(app, App):
        name, start = app.name, app.program.main_class
        entries = (*app.program.class_path, *whole_class_path(more))
        is_midlet = app.program.midlet is not None
    else:
        name, entries, start = os.fspath(app), open_class_path(existing_path(app), more), None
        is_midlet = holds_midlets(Path(app), more)
    found = check_linkage(entries, start, is_midlet)
    return Check(name, entries, found.classes_checked, found.lacking, found.notes, found.jdk, found.from_jdk)


def class_library() -> Path:
    """The jar of the classes that the VM brings, MIDP included, for `javac -bootclasspath`."""
    return CLASS_LIBRARY.resolve()


def _summary(result: Check) -> str:
    lines = []
    for lack in result.lacking:
        lines += [f"{lack.kind:<7}{lack.text}", f"{'':<9}needed by {lack.caller}"]
    if result.from_jdk:
        lines.append(f"from JDK {result.jdk}, whose own code is not checked: {', '.join(result.from_jdk)}")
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
