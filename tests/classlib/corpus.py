"""The library's test programs, compiled by one start of javac."""

import functools
from pathlib import Path

import wkheap_vm
from classlib import exercises
from classlib.subjects import SUBJECTS
from oracle import compile_java

JAVA = Path(__file__).parent / "java"
WRITTEN = sorted(path.stem for path in JAVA.glob("*.java"))


@functools.cache
def classes():
    sources = {path.relative_to(JAVA).as_posix(): path.read_text("utf-8") for path in JAVA.rglob("*.java")}
    sources |= {f"{name}Calls.java": exercises.source(subject) for name, subject in SUBJECTS.items()}
    return compile_java(sources, release=17)


def program(name, *args):
    return wkheap_vm.open_program(classes(), main_class=name, args=args)
