"""Technologies, and prices that were worked out by hand from the sample of round numbers."""

import json
import pickle
import re
from dataclasses import replace
from pathlib import Path

import pytest

import wkheap_sim as wk
from wkheap_sim.cli import main
from wkheap_sim.silicon import SHIPPED, area_of, energy_of, load_technology
from wkheap_vm import codecs

SAMPLE = Path(__file__).parents[1] / "formats/samples/technology-1.toml"
ROUND = load_technology(SAMPLE)
FLAT = wk.Config(memory="flat", heap_bytes=16384)
COMPRESSED = wk.Config(
    codec="wk-heap", heap_bytes=16384, cache_pages=4, buffer_pages=1, virtual_factor=4, granule_bytes=8
)
"""4 banks, and 5 frames with tags of 8 bits and 4 flags."""


@pytest.fixture(scope="module")
def result():
    return wk.run(wk.open_app("stock", seconds=1, technology=SAMPLE))


@pytest.fixture
def outcome(result):
    """A million cycles, which are 10 ms."""
    figures = replace(
        result.outcome.memory,
        **dict.fromkeys(("allocation_cycles", "gc_cycles", "stall_cycles"), 100_000),
        powered_byte_cycles=8192 * 10**6,
        reads=1000,
        writes=100,
        bank_wakes=3,
        **dict.fromkeys(("row_reads", "row_writes", "word_writes", "busy_cycles"), 0),
    )
    return replace(
        result.outcome, bytecode_cycles=100_000, access_cycles=100_000, idle_cycles=500_000, memory=figures
    )


def picojoules(joules):
    return pytest.approx([each * 1e12 for each in vars(joules).values()])


def test_the_flat_heap_pays_for_its_banks_and_their_logic(outcome):
    area, energy = area_of(FLAT, ROUND), energy_of(FLAT, outcome, ROUND)
    assert (area.sram_mm2, area.logic_mm2, area.total_mm2) == pytest.approx((0.04, 0.0009, 0.0409))
    assert picojoules(energy.sram) == [4096 * 10, 1000 * 2 + 100 * 3, 3 * 100]
    assert picojoules(energy.logic) == [30 * 10, 1100 * 2, 0]
    assert energy.total_joules == pytest.approx(46_060e-12)


def test_the_compressed_heap_pays_once_for_everything(outcome):
    side_bytes = COMPRESSED.side_bytes
    counts = {"row_reads": 200, "row_writes": 30, "word_writes": 400, "busy_cycles": 5000}
    counts |= {"compressor_powered_cycles": 1000, "pages_compressed": 10}
    counts |= {"decompressor_powered_cycles": 2000, "decompressor_wakes": 25}
    outcome = replace(outcome, memory=replace(outcome.memory, **counts))
    area, energy = area_of(COMPRESSED, ROUND), energy_of(COMPRESSED, outcome, ROUND)
    assert area.sram_mm2 == pytest.approx((16384 - side_bytes - 5 * 4) * 3e-6)
    assert area.logic_mm2 == pytest.approx((30000 + 4 * 200 + 60 * 10 + 8000 + 7000) * 1e-6)
    assert picojoules(energy.sram) == [(8192 - side_bytes) * 10, 1200 * 5 + 500 * 4 + 30 * 7, 3 * 200]
    leaking = 1100 * 10 + 500 * 0.01 + 400 * 0.02
    assert picojoules(energy.logic) == [leaking, 1100 * 12 + 5000 * 5 + 6000 + 10000, 300 + 500]


@pytest.mark.parametrize(
    ("keys", "sram_um2"),
    [
        ({"bank_bytes": 2048}, 8 * 6000),
        ({"bank_bytes": 1024}, 16 * 4000),
        ({"bank_bytes": 8192}, 4 * 10000),
        ({"bank_bytes": 1 << 20}, 4 * 10000),
        ({"heap_bytes": 16384 + 3072}, 4 * 10000 + 8000),
    ],
)
def test_banks_of_other_sizes(keys, sram_um2):
    assert area_of(replace(FLAT, **keys), ROUND).sram_mm2 == pytest.approx(sram_um2 * 1e-6)


@pytest.mark.parametrize(
    ("page_bytes", "controller_um2", "engines_um2", "tag_bits"),
    [(128, 30000, 15000, 13), (512, 34000, 30000, 11), (1024, 42000, 60000, 10)],
)
def test_pages_of_other_sizes(page_bytes, controller_um2, engines_um2, tag_bits):
    area = area_of(replace(COMPRESSED, page_bytes=page_bytes), ROUND)
    assert area.logic_mm2 * 1e6 == pytest.approx(controller_um2 + 800 + 50 * tag_bits + engines_um2)


def test_a_larger_budget_has_more_banks_and_wider_tags_and_addresses():
    area = area_of(replace(COMPRESSED, heap_bytes=40960), ROUND)
    assert area.logic_mm2 * 1e6 == pytest.approx(30000 + 10 * 200 + 5 * 14 * 10 + 2 * 900 + 15000)


def test_a_larger_alb_is_not_free():
    large = replace(COMPRESSED, alb_entries=64)
    assert area_of(large, ROUND).total_mm2 == pytest.approx(area_of(COMPRESSED, ROUND).total_mm2)


def test_engines_that_are_not_listed_have_no_price_unless_they_are_free(result):
    config = replace(COMPRESSED, codec="wk")
    assert area_of(config, ROUND) is None and energy_of(config, result.outcome, ROUND) is None
    saved = area_of(COMPRESSED, ROUND, free_engines=True).total_mm2
    assert saved - area_of(config, ROUND, free_engines=True).total_mm2 == pytest.approx(0.015)

    unpriced = replace(result, config=replace(result.config, codec="wk"))
    energy, area = (unpriced.to_dict()[key] for key in ("energy", "area"))
    assert {energy["total_joules"], *energy["logic"].values(), area["logic_mm2"], area["total_mm2"]} == {None}
    assert energy["sram"] == result.to_dict()["energy"]["sram"] and area["sram_mm2"] > 0
    assert "round has no engines for codec wk." in str(unpriced)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_technology_prices_every_codec_that_has_rtl(name, result, tmp_path):
    technology = load_technology(name.upper())
    assert technology.name == name and pickle.loads(pickle.dumps(technology)) == technology
    assert all(area_of(wk.Config(codec=codec), technology) for codec in codecs.with_rtl())
    energy = energy_of(result.config, result.outcome, technology)
    assert pickle.loads(pickle.dumps(energy)).to_dict() | {"note": None} == result.costs(name)["energy"]
    odd = replace(technology, source='a """ \\ \x7f é\nb')
    (tmp_path / "copy.toml").write_text(odd.to_toml(), encoding="utf-8")
    assert load_technology(tmp_path / "copy.toml") == odd


def test_a_file_as_an_editor_saves_it_means_the_same(tmp_path):
    text = re.sub(r'\w+ =|(part|codec) = "[\w-]+"', lambda found: found[0].upper(), SAMPLE.read_text())
    text = text.replace('"flat"', '"Flat"').replace('"wk-heap"', '"WK-Heap"').replace("\n", " \r\n\r\n")
    (tmp_path / "saved.toml").write_bytes(text.encode("utf-8-sig"))
    assert load_technology(tmp_path / "saved.toml") == ROUND


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("version = 1", "version = 2", "version is 2"),
        ("source =", "# source =", "source is missing"),
        ("area_um2 = 6000,", "", "banks, entry 1: area_um2 is missing"),
        ("area_um2 = 500,", "area_um2 = -1,", "logic, entry 1: area_um2 is -1"),
        ("read_pj = 1,", "read_pj = nan,", "read_pj is NaN"),
        ("wake_pj = 50", "wake_pJoule = 50", "wake_pj"),
        ("width_bits = 64", "width_bits = 32", "none with width_bits = 64"),
        ("bytes = 2048", "bytes = 4096", "two of the same"),
        ('"tag-bit"', '"flat"', "lacks the part tag-bit"),
        ('"decompressor", codec = "wk-heap"', '"decompressor", codec = "wk"', "only one engine"),
        ('"compressor", codec = "wk-heap"', '"compressor"', "needs a codec"),
    ],
)
def test_a_bad_file_gives_one_line(tmp_path, old, new, cause):
    path = tmp_path / "bad.toml"
    path.write_text(SAMPLE.read_text().replace(old, new))
    with pytest.raises(wk.InputError, match=rf"\A{re.escape(str(path))}: .*{cause}.*\Z"):
        load_technology(path)


def test_the_commands_take_a_technology_and_a_sweep_is_priced_anew_without_running(tmp_path, capfd):
    def energies(*words):
        assert main([*words, "stock", "--seconds", "0.2", "--json", str(tmp_path / "out.json")]) == 0
        return set(
            re.findall(
                r'"technology": "(.*)"', json.dumps(json.load((tmp_path / "out.json").open()), indent=1)
            )
        )

    assert energies("run") == {"cacti-45"}
    assert energies("compare", "--technology", "ihp-130") == {"ihp-130"}
    sweep = ("sweep", "--memory", "flat", "--out", str(tmp_path / "sweep"))
    assert energies(*sweep) == {"cacti-45"}
    (record,) = (tmp_path / "sweep").glob("runs/*/record.json")
    written = record.stat().st_mtime_ns
    assert energies(*sweep, "--technology", str(SAMPLE)) == {"round"}
    assert record.stat().st_mtime_ns == written

    mine = tmp_path / "mine.toml"
    mine.write_text(SAMPLE.read_text())
    assert main(["run", "stock", "--technology", str(mine), "--json", str(mine)]) == 2
    assert main(["run", "stock", "--technology", "cacti-22"]) == 2
    assert "there is no technology 'cacti-22'" in capfd.readouterr().err
    assert load_technology(mine) == ROUND
