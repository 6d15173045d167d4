"""Debian's Rhino runs scripts as it does on the real `java`."""

from pathlib import Path

from oracle import assert_same_as_java, compile_java, debian_jar
from wkheap_vm import Config, open_program

LIBRARIES = Path(__file__).with_name("libraries")
SCRIPTS = (LIBRARIES / "scripts.js").read_bytes()
INTERPRETED, COMPILED = "-1", "0"


def evaluated(level=INTERPRETED, jdk=17, **keys):
    jar = debian_jar("js")
    classes = compile_java(LIBRARIES / "Scripts.java", release=17, class_path=[jar])
    program = open_program(classes, main_class="Scripts", class_path=[jar], args=[level])
    run = assert_same_as_java(program, Config(heap_bytes=2 << 20, **keys), stdin=SCRIPTS, jdk=jdk)
    assert run.outcome.lacking == ()
    return run.outcome


def test_both_memories_and_both_layouts_run_the_same_bytecodes():
    flat, compressed = (
        evaluated(memory="flat", layout="kvm"),
        evaluated(memory="compressed", layout="compact"),
    )
    assert flat.bytecodes == compressed.bytecodes


def test_scripts_that_rhino_compiles_to_classes_with_a_later_jdk():
    evaluated(COMPILED, jdk=25, memory="flat")
