"""Five of Debian's libraries print what they do on `java`, on both memories and both layouts."""

from pathlib import Path

import pytest

from oracle import assert_same_as_java, compile_java, debian_jar
from wkheap_vm import Config, open_program

SOURCES = Path(__file__).with_name("libraries")
INTERPRETED, COMPILED = "-1", "0"

# By the jar: the driver's source, its main class and its arguments, and MiB of heap.
DRIVERS = {
    "gson": ("gson", "Binding", [], 1),
    "jsoup": ("JsoupPages.java", "JsoupPages", [], 1),
    "js": ("Scripts.java", "Scripts", [INTERPRETED], 2),
    "hsqldb": ("SqlShop.java", "SqlShop", [], 3),
    "commons-lang3": ("lang", "Lang", [], 2),
}


def checked(name, memory, layout, jdk, args=None):
    source, main_class, usual_args, heap_mib = DRIVERS[name]
    jars = [debian_jar(name)]
    classes = compile_java(SOURCES / source, release=17, class_path=jars)
    program = open_program(classes, main_class=main_class, class_path=jars, args=args or usual_args)
    config = Config(memory=memory, layout=layout, heap_bytes=heap_mib << 20)
    stdin = (SOURCES / "scripts.js").read_bytes() if name == "js" else b""
    return assert_same_as_java(program, config, stdin=stdin, jdk=jdk).outcome


@pytest.mark.parametrize("name", DRIVERS)
def test_the_memory_and_the_layout_change_no_bytecode(name):
    flat, compressed = checked(name, "flat", "kvm", 17), checked(name, "compressed", "compact", 17)
    assert (flat.lacking, compressed.lacking, flat.bytecodes) == ((), (), compressed.bytecodes)


@pytest.mark.parametrize(("memory", "layout", "jdk"), [("flat", "compact", 21), ("compressed", "kvm", 25)])
@pytest.mark.parametrize("name", DRIVERS)
def test_the_other_pairs_with_later_jdks(name, memory, layout, jdk):
    assert checked(name, memory, layout, jdk).lacking == ()


def test_scripts_that_rhino_compiles_to_classes():
    assert checked("js", "flat", "kvm", 25, [COMPILED]).lacking == ()


def test_what_commons_lang_asks_of_the_host_is_named():
    assert "the system property user.name" in checked("commons-lang3", "flat", "kvm", 17, ["system"]).lacking
