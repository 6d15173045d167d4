"""The test programs, by name.

java/N holds programs that need release N or later. java/stress holds those that strain the heap,
and assembly holds bytecode that javac does not emit. Each prints the same on any correct JVM.
"""

import functools
from pathlib import Path

import wkheap_vm
from oracle import compile_java
from programs import generated

HERE = Path(__file__).parent
RELEASES = (7, 8, 11, 17)
MEMORIES = ("flat", "compressed")
ASSEMBLY = {path.stem: path for path in sorted((HERE / "assembly").glob("*.j"))}
GENERATED = [name.removesuffix(".java") for name in generated.SOURCES]
FIRST_RELEASE = {
    path.stem: release
    for release in RELEASES
    for path in sorted((HERE / "java" / str(release)).glob("*.java"))
}


@functools.cache
def classes(release):
    """One start of javac compiles all that a release can."""
    sources = dict(generated.SOURCES) if release == 8 else {}
    for folder in ["stress", *(str(first) for first in RELEASES if first <= release)]:
        root = HERE / "java" / folder
        for path in root.rglob("*.java"):
            sources[path.relative_to(root).as_posix()] = path.read_text(encoding="utf-8")
    return compile_java(sources, release=release)


def program(name, *args, release=8):
    return wkheap_vm.open_program(classes(release), main_class=name, args=args)


def checked(memory, **keys):
    """A machine that checks its whole heap at each collection."""
    return wkheap_vm.Config(memory=memory, verify_heap=True, **keys)
