"""Debian's HSQLDB, in memory and through JDBC, against the real `java`."""

from pathlib import Path

import pytest

from oracle import assert_same_as_java, compile_java, debian_jar
from wkheap_vm import Config, open_program


def shop(jdk=17, **keys):
    classes = compile_java(Path(__file__).with_name("libraries") / "SqlShop.java", release=17)
    program = open_program(classes, main_class="SqlShop", class_path=[debian_jar("hsqldb")])
    run = assert_same_as_java(program, Config(heap_bytes=3 << 20, **keys), jdk=jdk)
    assert run.outcome.lacking == ()
    return run.outcome


def test_both_memories_and_both_layouts_run_the_same_bytecodes():
    flat, compressed = shop(memory="flat", layout="compact"), shop(memory="compressed", layout="kvm")
    assert flat.bytecodes == compressed.bytecodes


@pytest.mark.parametrize("jdk", [21, 25])
def test_with_later_jdks(jdk):
    shop(jdk, memory="flat")
