"""Tell a bundled workload's name from the name of a user's own program."""

import os
import shlex
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from wkheap_sim.workloads import WORKLOADS
from wkheap_vm.classfile.classpath import ClassPath
from wkheap_vm.classfile.dependencies import whole_class_path
from wkheap_vm.errors import InputError, Message
from wkheap_vm.support.spelling import find_name, fold, resolve_name

PREFIX = "workload:"
_SUFFIXES = (".class", ".jad", ".jar", "", ".java")


def bundled(name: str) -> str:
    """The spelling that means a workload, whatever files lie about."""
    return PREFIX + name


def find_workload(typed: str, class_path: Sequence[Path]) -> str | None:
    """The workload that is meant, or None for a path. Raises `InputError` if it could be either."""
    if typed.lower().startswith(PREFIX) and not os.path.lexists(typed):
        return resolve_name("workload", typed[len(PREFIX) :], WORKLOADS)
    if not (name := find_name(typed, WORKLOADS)):
        return None
    if own := _own_program(typed, name, class_path):
        ours = bundled(name) if _own_program(name, name, class_path) else name
        text = "{!r} could be your program or a bundled workload: write {} for yours, or {} for the workload"
        raise InputError(Message(text, typed, own, ours))
    return name


def _own_program(typed: str, workload: str, class_path: Sequence[Path]) -> str | None:
    """How to spell the program of the user's that `typed` could mean.

    A workload's exact name is how one tells it from `Inventory.class`. Any other spelling tells nothing.
    """
    files = []
    with suppress(OSError):
        files = sorted(map(Path, os.listdir()))
    for suffix in _SUFFIXES:
        for file in files:
            is_named = file.stem == typed or (typed != workload and fold(file.stem) == workload)
            if is_named and file.suffix.lower() == suffix and is_java_program(file):
                if suffix == ".java":
                    return f"{file.stem}.class, once javac has made it,"
                return shlex.quote(file.name if suffix else f"./{file.name}")
    # Whatever is wrong with the class path is reported when the program is opened.
    with suppress(InputError):
        for entry in whole_class_path(class_path):
            with ClassPath([entry]) as classes:
                if classes.find_class(typed):
                    place = str(entry) if entry.suffix else os.path.join(".", entry)
                    return Message("{} `open_app(main_class={})`", shlex.quote(place), shlex.quote(typed))
    return None


def is_java_program(path: Path) -> bool:
    """Neither `--out stock` nor `> stock` makes one."""
    if os.path.isdir(path):
        return not path.suffix and any(path.rglob("*.class"))
    return os.path.isfile(path) and (bool(path.suffix) or zipfile.is_zipfile(path))
