"""Small programs of the kind that users bring, as plain javac compiles them for each release."""

import functools
from pathlib import Path

import pytest

from oracle import assert_same_as_java, compile_java, run_vm
from wkheap_vm import Config, open_program

SOURCES = {path.stem: path for path in sorted((Path(__file__).parent / "everyday").glob("*/*.java"))}
STDIN = b"3 ann 91.5 bob 40 cy 77\nthe cat and the hat and the bat\n"
WANTING = """
    public class Wanting {
        public static void main(String[] args) {
            System.out.println("started");
            if (args[0].equals("class")) new java.text.DecimalFormat("#");
            if (args[0].equals("method")) java.util.Arrays.asList(args).stream();
            if (args[0].equals("field")) System.out.println(wkheap.flex.Mapping.later);
        }
    }"""
LATER_LIBRARY = {"Mapping.java": "package wkheap.flex; public class Mapping { public static int later; }"}
"""The library's classes have all the fields of the JDK's, so a missing one has to be made up."""


def names(release):
    return [name for name, path in SOURCES.items() if int(path.parent.name) <= release]


@functools.cache
def classes(release):
    sources = {f"{name}.java": SOURCES[name].read_text(encoding="utf-8") for name in names(release)}
    return compile_java(sources | {"Wanting.java": WANTING} | LATER_LIBRARY, release=release)


@pytest.mark.parametrize(("name", "release"), [(name, r) for r in (8, 11, 17) for name in names(r)])
def test_program_prints_what_java_prints_in_a_small_heap(name, release):
    program = open_program(classes(release), main_class=name)
    assert assert_same_as_java(program, Config(heap_bytes=32 * 1024), stdin=STDIN).stdout


@pytest.mark.parametrize(
    ("kind", "error", "line"),
    [
        ("class", "NoClassDefFoundError: java/text/DecimalFormat", 5),
        ("method", "NoSuchMethodError: java.util.stream.Stream java.util.List.stream()", 6),
        ("field", "NoSuchFieldError: int wkheap.flex.Mapping.later", 7),
    ],
)
def test_what_the_library_lacks_is_named_with_its_caller(kind, error, line, no_jdk):
    run = run_vm(open_program(classes(17), main_class="Wanting", args=[kind]), Config())
    assert (run.stdout, run.exit_status) == ("started\n", 1)
    assert f"{error}, needed by Wanting.main(Wanting.java:{line}): " in run.stderr.splitlines()[0]
