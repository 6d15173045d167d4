"""Reflection, which is all in the core, held to `java`."""

from pathlib import Path

import pytest

from oracle import assert_same_as_java, compile_java
from wkheap_vm import Config, open_program

SOURCES = Path(__file__).parent / "reflect"
FLAT = Config(memory="flat", heap_bytes=1 << 20)
COMPACT = Config(layout="compact")
MOVING = Config(memory="flat", collect_every_allocation=True)


def program(name, *more, jdk=None):
    return open_program(compile_java(SOURCES, release=17, jdk=jdk), main_class=name)


@pytest.mark.parametrize("config", [FLAT, COMPACT], ids=["flat", "compact"])
@pytest.mark.parametrize("name", ["Members", "Generics", "Annotated"])
def test_the_core_reflects_as_java_does(name, config):
    outcome = assert_same_as_java(program(name), config).outcome
    assert not outcome.lacking
