"""Numbers, text and bytes against the real `java`: each program prints seeded cases."""

from pathlib import Path

import pytest

from oracle import assert_same_as_java, compile_java
from wkheap_vm import Config, open_program

SOURCES = Path(__file__).with_name("bytes")
JDKS = [17, 21, 25]


def program(name, *args, release=17):
    sources = {f"{each}.java": (SOURCES / f"{each}.java").read_text() for each in (name, "Cases")}
    classes = compile_java(sources, release=release, jdk=None if release == 17 else release)
    return open_program(classes, main_class=name, args=list(args))


def check(name, *args, jdk=17, release=17, **keys):
    config = Config(**{"memory": "flat", "heap_bytes": 1 << 20, **keys})
    run = assert_same_as_java(program(name, *args, release=release), config, jdk=jdk)
    assert run.outcome.lacking == ()
    return run


@pytest.mark.parametrize("jdk", JDKS)
def test_big_decimals_and_primes(jdk):
    check("Decimals", "25", jdk=jdk)


def test_charset_coders_need_no_jdk():
    assert check("Coders", "20", layout="compact").outcome.jdk is None
