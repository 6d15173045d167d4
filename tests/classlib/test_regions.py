"""The tables of locales and time zones, called directly, against all that `java` knows."""

import functools
from datetime import UTC, datetime

from classlib import corpus
from oracle import run_java
from wkheap_vm.natives.locales import number_symbols, week_rule
from wkheap_vm.natives.zones import zone, zone_ids

MOMENTS = [(1970, 1), (1985, 1), (1996, 7), (2005, 1), (2005, 7), (2016, 1), (2022, 7)]
WINTER_SAVERS = ("Africa/Casablanca", "Africa/El_Aaiun", "Africa/Windhoek", "Europe/Dublin")
"""Their clocks go back for part of the year, and Java counts that part as their standard time."""
REVISED_ZONES = 12
"""The JDK has another edition of the database, and each edition corrects the past of a few zones."""


@functools.cache
def table():
    times = [str(int(datetime(*moment, 20, tzinfo=UTC).timestamp() * 1000)) for moment in MOMENTS]
    run = run_java(corpus.program("support.Regions", *times))
    assert run.exit_status == 0, run.stderr
    return [line.split("|") for line in run.stdout.splitlines()]


def rows(kind):
    return [cells for first, *cells in table() if first == kind and not cells[0].startswith("SystemV/")]


def test_every_locale_has_javas_symbols_and_weeks():
    assert len(rows("locale")) > 2000
    for language, country, thousand, first_day, days in rows("locale"):
        expected = thousand[2] + thousand[1] + thousand[5], (int(first_day), int(days))
        assert (number_symbols(language, country), week_rule(country)) == expected, (language, country)


def test_every_zone_has_javas_offsets_and_abbreviation():
    assert len(rows("zone")) > 600
    differing = set()
    for name, raw_ms, savings_ms in rows("zone"):
        ours = zone(zone_ids().index(name))
        if (ours.raw_offset_ms, ours.dst_savings_ms) != (int(raw_ms), int(savings_ms)):
            differing.add(name)
    for name, *numbers, abbreviation in rows("moment"):
        ours, (time_ms, *offsets) = zone(zone_ids().index(name)), map(int, numbers)
        if [ours.offset_ms(time_ms), ours.saving_ms(time_ms)] != offsets:
            differing.add(name)
        else:
            assert ours.abbreviation(time_ms) in (abbreviation, None), name
    assert len(differing) <= REVISED_ZONES and differing.isdisjoint(WINTER_SAVERS), differing
