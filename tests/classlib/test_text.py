"""The natives for numbers as text and for Unicode, called directly, on tables that `java` prints."""

import math

import pytest

from classlib import corpus
from oracle import run_java
from wkheap_vm.natives import text

CHARACTER_NATIVES = [
    text.category,
    text.letter_case,
    text.upper_code_point,
    text.lower_code_point,
    text.title_code_point,
    text.decimal_digit,
    text.numeric_value,
]
REVISED_CHARACTERS = 20
"""Java 17 has Unicode 13 and Python a later one. Each revision changes a few old characters."""


def table(*args):
    run = run_java(corpus.program("support.Tables", *args))
    assert run.exit_status == 0, run.stderr
    return [line.split() for line in run.stdout.splitlines()]


@pytest.mark.parametrize(
    ("column", "precision"), [(0, text.DOUBLE), (2, text.FLOAT)], ids=["double", "float"]
)
def test_numbers_print_as_on_java_and_read_back(column, precision):
    rows = [(float.fromhex(row[column]), *row[column : column + 2]) for row in table("numbers", "2000")]
    assert len(rows) > 10_000
    printed = [(shown, text.format_number(value, precision)) for value, _, shown in rows]
    assert [pair for pair in printed if pair[0] != pair[1]] == []
    for value, *spellings in rows[::4]:
        if not math.isnan(value):
            assert [text.parse_number(spelling, precision) for spelling in spellings] == [value, value]


def test_characters_have_the_properties_that_java_gives_them():
    rows = [list(map(int, row)) for row in table("characters")]
    assert len(rows) > 80_000
    ours = ([row[0], *(native(None, row[0]) for native in CHARACTER_NATIVES)] for row in rows)
    differing = [pair for pair in zip(rows, ours, strict=True) if pair[0] != pair[1]]
    assert len(differing) <= REVISED_CHARACTERS, differing
    assert all(theirs[0] >= 0x1000 for theirs, _ in differing)
