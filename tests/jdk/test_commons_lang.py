"""Debian's Commons Lang, held to `java`."""

from pathlib import Path

import pytest

from oracle import assert_same_as_java, compile_java, debian_jar
from wkheap_vm import Config, open_program

SOURCES = Path(__file__).parent / "libraries/lang"
CONFIGS = {
    "flat-kvm": Config(memory="flat", heap_bytes=4 << 20),
    "compressed-compact": Config(layout="compact", heap_bytes=1 << 20),
}


def program(*args):
    jars = [debian_jar("commons-lang3")]
    classes = compile_java(SOURCES, release=17, class_path=jars)
    return open_program(classes, class_path=jars, main_class="Lang", args=args)


@pytest.mark.parametrize("config", CONFIGS)
def test_it_prints_what_it_does_on_java(config):
    run = assert_same_as_java(program(), CONFIGS[config])
    assert not run.outcome.lacking


def test_what_it_asks_of_the_host_is_named():
    run = assert_same_as_java(program("system"), CONFIGS["flat-kvm"])
    assert "the system property user.name" in run.outcome.lacking
