"""Debian's jsoup, against the real `java`."""

from pathlib import Path

import pytest

from oracle import assert_same_as_java, compile_java, debian_jar
from wkheap_vm import Config, open_program

SOURCE = Path(__file__).with_name("libraries") / "JsoupPages.java"


@pytest.mark.parametrize(
    ("memory", "layout", "jdk"),
    [("flat", "compact", 25), ("compressed", "kvm", 17), ("compressed", "compact", 21)],
)
def test_parsing_selecting_changing_and_cleaning(memory, layout, jdk):
    jars = [debian_jar("jsoup")]
    program = open_program(compile_java(SOURCE, class_path=jars), main_class="JsoupPages", class_path=jars)
    run = assert_same_as_java(program, Config(memory=memory, layout=layout, heap_bytes=1 << 20), jdk=jdk)
    assert run.outcome.lacking == ()
