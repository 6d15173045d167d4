"""Locales, formats, dates and logging give the output of `java`, with the data of each JDK."""

from pathlib import Path

import pytest

from oracle import assert_same_as_java, compile_java, run_vm
from wkheap_vm import Config, open_program

SOURCES = Path(__file__).with_name("locale")
ROOMY = Config(memory="flat", heap_bytes=4 << 20)
SMALL = Config(memory="flat", heap_bytes=64 << 10)


def program(main_class, *args, class_path=()):
    classes = compile_java(SOURCES, release=17)
    return open_program(classes, main_class=main_class, args=list(args), class_path=list(class_path))


def check(call, config=ROOMY, jdk=None, **options):
    run = assert_same_as_java(program(*call.split(), **options), config, jdk=jdk)
    assert run.outcome.lacking == ()


@pytest.mark.parametrize(
    ("call", "jdk"),
    [
        ("Tags", None),
        ("Tags", 25),
        ("Numbers 1 60 de-CH ar-EG he-IL en-IN sr-Latn-RS th-TH-u-nu-thai en-US-u-cu-eur und", None),
        ("Numbers 3 20 fr-CA ar-AE", 25),
        ("Dates 1 12 en-US de-DE ja-JP th-TH en-GB ru-RU", None),
        ("Dates 2 3 en-AU", 21),
        ("Dates 3 6 en-US zh-CN es-MX", 25),
        ("Logs", None),
        ("FirstUse manager", 21),
        ("Logs", 25),
        ("Words", None),
        ("FirstUse names", None),
    ],
)
def test_the_output_is_javas(call, jdk):
    check(call, jdk=jdk)


@pytest.mark.parametrize("use", ["decimal", "pattern", "date", "zone"])
def test_a_first_use_fits_in_64_kib(use):
    check(f"FirstUse {use}", SMALL)


def test_the_compressed_heap_and_the_kvm_layout_serve_the_tables():
    check("FirstUse date", Config(layout="kvm"))


def test_tables_are_served_while_objects_move():
    check("FirstUse decimal", Config(memory="flat", collect_every_allocation=True))


def test_properties_are_utf_8_or_else_latin_1(tmp_path):
    (folder := tmp_path / "texts").mkdir()
    (folder / "Greetings.properties").write_bytes(b"hello = hello\r\n\r\nbye = \\u263a \\\r\n  bye\r\n")
    (folder / "Greetings_de.properties").write_bytes("hello = grüß dich\n".encode())
    (folder / "Greetings_fr_FR.properties").write_bytes("hello = allô\n".encode("latin-1"))
    check("FirstUse bundle", SMALL, class_path=[tmp_path])


def test_now_is_the_virtual_time():
    assert run_vm(program("FirstUse", "now"), SMALL).stdout == "2005-01-01T00:00\n"
