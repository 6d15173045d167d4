"""The legacy encodings and the names of all, held to the real `java`."""

import hashlib
import itertools
from pathlib import Path

import pytest

from cases import SEED
from oracle import assert_same_as_java, compile_java, run_java, run_vm
from wkheap_vm import Config, open_program
from wkheap_vm.charsets.catalogue import CHARSETS, may_be_the_jdks, number_of
from wkheap_vm.charsets.tables import MAX_CHAR_BYTES, REPLACEMENT, DoubleByte

FLAT = Config(memory="flat")
WIDE = [each for each in CHARSETS if isinstance(each.table, DoubleByte)]
NARROW = [each for each in CHARSETS if each.table and each not in WIDE]


def program(main_class, *args):
    classes = compile_java(Path(__file__).with_name("encodings"), release=17)
    return open_program(classes, main_class=main_class, args=args)


def test_each_name_of_the_jdks_is_known_or_a_gap():
    lines = run_java(program("Everything")).stdout.splitlines()
    found = set()
    for name, historical, *aliases in map(str.split, lines):
        for each in (name, historical, *aliases):
            if (number := number_of(each)) is None:
                assert may_be_the_jdks(each) and number_of(name) is None, each
            else:
                assert (CHARSETS[number].name, CHARSETS[number].historical_name) == (name, historical), each
                found.add(number)
    assert len(found) == len(CHARSETS)


def decoded(table, data):
    position, chars = 0, []
    while position < len(data):
        char, length = table.decode(data[position : position + MAX_CHAR_BYTES]) or (REPLACEMENT, len(data))
        position += length
        chars.append(char)
    return "".join(chars)


def every_code(*places):
    return b"".join(bytes(code) + b"\n\n" for code in itertools.product(*places))


HIGH, ANY = range(0x80, 0x100), range(0x100)


@pytest.mark.parametrize(
    ("charsets", "codes"),
    [
        (NARROW, bytes(ANY)),
        (WIDE, every_code(HIGH, ANY)),
        ([CHARSETS[number_of("EUC-JP")]], every_code(b"\x8f", HIGH, HIGH)),
        (
            [CHARSETS[number_of("GB18030")]],
            every_code(
                b"\x81\x82\x84\x85\x90\xe3\xe4", b"0125", b"\n0A\x80\x81\x82\x90\x9a\xa4\xf4\xff", ANY[40:70]
            ),
        ),
    ],
    ids=["one byte", "two", "three", "four"],
)
def test_every_code_and_character(charsets, codes):
    chars = [chr(point) for point in range(0x10000) if not 0xD800 <= point < 0xE000]
    lines = []
    for each in charsets:
        read = decoded(each.table, codes).encode()
        written = b"".join(code or b"?" for code in map(each.table.encode, chars))
        lines.append(f"{each.name} {hashlib.sha256(read).hexdigest()} {hashlib.sha256(written).hexdigest()}")
    names = (each.name for each in charsets)
    assert lines == run_java(program("Everything", *names), stdin=codes).stdout.splitlines()


def test_sound_and_damaged_text_through_the_library():
    names = [each.historical_name for each in WIDE] + ["Windows-1251", "iso8859_7", "koi8-r"]
    assert assert_same_as_java(program("Garbled", str(SEED), *names), FLAT).outcome.lacking == ()


@pytest.mark.parametrize(("name", "lacking"), [("ISO-2022-JP", ("the encoding ISO-2022-JP",)), ("none", ())])
def test_only_an_encoding_of_the_jdks_is_a_gap(name, lacking):
    outcome = run_vm(program("Garbled", "1", name), FLAT).outcome
    assert (outcome.failure, outcome.lacking) == ("java.nio.charset.UnsupportedCharsetException", lacking)
