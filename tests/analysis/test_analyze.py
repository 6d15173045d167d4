"""`analyze` against sums that a user could do, and against the heap's own store."""

import csv
import json
import logging
import struct
import subprocess
import sys
from contextlib import nullcontext
from random import Random
from types import SimpleNamespace
from xml.etree import ElementTree

import lz4.block
import numpy as np
import pytest
import zstandard

from wkheap_sim.experiments.analysis import block_lengths, scoring, tallies
from wkheap_sim.experiments.analysis.choices import CODECS
from wkheap_sim.experiments.analysis.measuring import analyze
from wkheap_sim.experiments.analysis.plots import ratios_by_page_size
from wkheap_sim.experiments.reporting import write_report
from wkheap_sim.heaps import Heap, Objects
from wkheap_vm import Config, codecs
from wkheap_vm.codecs import REGISTRY, Codec
from wkheap_vm.controller.codes import COMMAND_SHIFT, Command, Register
from wkheap_vm.controller.config import ControllerConfig
from wkheap_vm.controller.model import Controller
from wkheap_vm.errors import InputError, SimulationError

COUNTING = struct.pack("<1500I", *range(1500))
IMAGE = COUNTING + bytes(9000) + Random(1).randbytes(9000) + b"some text, " * 100
"""It has pages that shrink, pages of zeros, pages that grow, and a short last page."""


@pytest.fixture
def image(tmp_path):
    path = tmp_path / "heap.img"
    path.write_bytes(IMAGE)
    return path


def pages_of(data, size):
    return [data[at : at + size].ljust(size, b"\0") for at in range(0, len(data), size)]


def block_bytes(codec, page):
    if codec == "lz4":
        return len(lz4.block.compress(page)) - 4
    if codec == "zstd":
        # The magic number, the descriptor, and the content's size in one byte or two.
        return len(zstandard.compress(page, 1)) - (6 if len(page) < 256 else 7)
    return len(codecs.get(codec, len(page)).compress(page))


def payload_bytes(codec, pages):
    return sum(min(block_bytes(codec, page), len(page)) for page in pages)


def heap_of(words, objects, names):
    columns = (np.array(column, np.uint32) for column in zip(*objects, strict=True))
    return Heap("made up", np.array(words, np.uint32), Objects(*columns, tuple(names)), None, ())


def test_payload_is_the_sum_of_the_blocks_for_every_codec_and_size(image, monkeypatch):
    monkeypatch.setattr(scoring, "_BATCH_PAGES", 50)
    document = analyze(image).to_dict()
    assert list(document["codecs"]) == list(CODECS)
    for codec, figures in document["codecs"].items():
        assert figures["page_bytes"] == (4096 if codec.startswith("wkdm") else 512)
        for each in (figures, *figures["by_page_bytes"].values()):
            expected = payload_bytes(codec, pages_of(IMAGE, each["page_bytes"]))
            assert (each["compressed_bytes"], each["ratio"]) == (expected, len(IMAGE) / expected)
    assert len(document["codecs"]["wk"]["by_page_bytes"]) == 6
    assert "always 4096 bytes" in document["notes"][-2] and "fill up the last one" in document["notes"][-1]


@pytest.mark.parametrize("codec", ["wk", "none"])
def test_all_in_is_what_the_heap_s_store_takes(image, codec):
    config = Config(codec=codec, page_bytes=256)
    controller, pages = Controller(ControllerConfig.of(config)), pages_of(IMAGE, 256)
    for number, page in enumerate(pages):
        controller.write_burst(number * 64, list(struct.unpack("<64i", page)))
        controller.write_register(Register.COMMAND, Command.CLEAN << COMMAND_SHIFT)
    table_bytes = len(pages) * controller.config.record_words * 4 + -(-len(pages) * 3 // 8)  # With the flags.
    (score,) = analyze(image, codec, 256).scores[codec]
    assert score.all_in_bytes == controller.read_register(Register.STORED_BYTES) + table_bytes


def test_a_codec_with_no_kernel_goes_through_its_model(image, monkeypatch):
    (expected,) = analyze(image, "wk", 512).scores["wk"]
    monkeypatch.setitem(REGISTRY, "wk", Codec("wk", REGISTRY["wk"].model))
    (score,) = analyze(image, "wk", 512).scores["wk"]
    assert score.figures() == expected.figures() and expected.tags and not score.tags


def test_tags_and_classes_worked_out_by_hand(monkeypatch):
    monkeypatch.setattr(tallies, "_STEP_OBJECTS", 2)
    # Pages of four words. The second grows, so each of its words costs 32 bits.
    words = [0, 7, 7, 0, 1 << 28, 2 << 28, 3 << 28, 4 << 28, 0, 0, 9]
    heap = heap_of(words, [(1, 2, 0), (3, 3, 1), (6, 3, 2), (10, 1, 1)], ["A", "B", "A", "unused"])
    figures = analyze(heap, "wk", 16).to_dict()["codecs"]["wk"]
    tags = {name: (tag["words"], tag["bits"]) for name, tag in figures["tags"].items()}
    assert tags == {"zero": (5, 10), "exact": (1, 6), "partial": (2, 32), "miss": (4, 136)}
    assert [(each["name"], each["objects"], each["words"], each["bits"]) for each in figures["classes"]] == [
        ("A", 2, 5, 16 + 6 + 32 + 32 + 2),
        ("B", 2, 4, 2 + 32 + 32 + 16),
        ("(no object)", 0, 3, 6),
    ]
    assert figures["classes"][0]["bit_share"] == 88 / 176
    sampled = analyze(heap, "wk", 16, sample=1).scores["wk"][0]
    assert sampled.classes == (("A", 2, 64, 1), ("B", 2, 64, 0))


def test_a_sample_is_evenly_spaced_and_said_to_be_one(image):
    pages = pages_of(IMAGE, 512)
    result = analyze(image, "wk,lz4", 512, sample=5)
    assert len(pages) == 50
    for score in result.main_scores:
        assert score.compressed_bytes == payload_bytes(score.codec, pages[5::10])
        assert score.uncompressed_bytes == 5 * 512
    assert "Only a sample" in str(result)
    assert analyze(image, "wk", 512, sample=999) == analyze(image, "wk", 512)


def test_only_sizes_that_nobody_asked_for_are_sampled_unasked(image, monkeypatch):
    monkeypatch.setattr("wkheap_sim.experiments.analysis.measuring.UNASKED_SAMPLE_BYTES", 8192)
    assert [score.is_sampled for score in analyze(image, "wk").scores["wk"]] == [False] + [True] * 5
    assert not any(score.is_sampled for score in analyze(image, "wk", "512,256").scores["wk"])


def test_lists_as_people_type_them(image):
    result = analyze(image, ["ZSTD, Zero_Word", "wk", "WK"], ["1 KiB,256", "0x200", 256, "1k"])
    assert result == analyze(image, ["zstd", "zero-word", "wk"], [1024, 256, 512])
    assert result.to_dict()["codecs"]["wk"]["page_bytes"] == 1024


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"codecs": "zsdt"}, "did you mean 'zstd'"),
        ({"codecs": ""}, "unknown codec"),
        ({"page_sizes": "500"}, "power of two"),
        ({"page_sizes": 0}, "power of two"),
        ({"page_sizes": "1M"}, "to 16384 bytes"),
        ({"page_sizes": "big"}, "not a size"),
        ({"sample": 0}, "1 or more"),
        ({"codecs": "wkdm,lz4", "simulator": "amaranth"}, "no RTL for wkdm or lz4"),
    ],
)
def test_bad_arguments(image, arguments, message):
    with pytest.raises(InputError, match=message):
        analyze(image, **arguments)


def test_the_rtl_gives_the_model_s_figures_and_is_named(image):
    on_rtl = analyze(image, "wk,none,lz4", 64, simulator="amaranth", sample=8)
    on_model = analyze(image, "wk,none,lz4", 64, sample=8)
    assert [score.produced_by for score in on_rtl.main_scores] == ["rtl", "model", "library"]
    assert on_rtl.scores["wk"][0].figures() == on_model.scores["wk"][0].figures() | {"backend": "rtl"}
    assert "RTL on amaranth" in str(on_rtl)


def stand_in_for_the_rtl(monkeypatch, faulty_engine=None):
    def open_engines(codec, simulator):
        model = codecs.get(codec.name, codec.page_bytes)
        engines = {name: getattr(model, name) for name in ("compress", "decompress")}
        if sound := engines.get(faulty_engine):
            engines[faulty_engine] = lambda data: (given := sound(data))[:-1] + bytes([given[-1] ^ 1])
        return nullcontext(SimpleNamespace(**engines))

    monkeypatch.setattr("wkheap_sim.cosim.engines.pages.open_engines", open_engines)


@pytest.mark.parametrize("engine", ["compress", "decompress"])
def test_a_page_that_the_rtl_gets_wrong_is_an_error(image, monkeypatch, engine):
    stand_in_for_the_rtl(monkeypatch, engine)
    with pytest.raises(SimulationError, match="page 1 of 50"):
        analyze(image, "wk", simulator="amaranth")


def test_a_long_job_on_the_rtl_says_how_long(image, monkeypatch, caplog):
    stand_in_for_the_rtl(monkeypatch)
    monkeypatch.setattr(block_lengths, "monotonic", iter(range(0, 1000, 6)).__next__)
    with caplog.at_level(logging.INFO, "wkheap"):
        analyze(image, "wk", simulator="amaranth")
    assert len(caplog.messages) == 1 and "50 pages will take about 5 minutes" in caplog.text


def test_the_report_keeps_names_as_text(tmp_path):
    name = "<script>$a_$&\x1b[2J"
    result = analyze(heap_of(range(300), [(0, 300, 0)], [name]), "wk,zstd", "256,512")
    write_report(result, tmp_path)
    page = (tmp_path / "report.html").read_text()
    assert "<script" not in page and "&lt;script&gt;$a_$&amp;" in page and page.count("<svg") == 3
    assert "\x1b" not in str(result)
    plots = {
        path.name: "".join(ElementTree.parse(path).getroot().itertext()) for path in tmp_path.glob("*/*")
    }
    assert "<script>$a_$&" in plots["2-wk-classes.svg"]
    rows = list(csv.DictReader((tmp_path / "results.csv").read_text().splitlines()))
    document = json.loads((tmp_path / "results.json").read_text())
    assert len(rows) == 4
    for row in rows:
        assert (
            float(row["ratio"])
            == document["codecs"][row["codec"]]["by_page_bytes"][row["page_bytes"]]["ratio"]
        )


def test_a_new_report_takes_the_old_one_s_plots_away_and_no_other(image, tmp_path):
    write_report(analyze(image, "wk", 512), tmp_path)
    (mine := tmp_path / "plots" / "9-mine.svg").write_text("<svg/>")
    written = write_report(analyze(image, "lz4", 512), tmp_path)
    assert {*tmp_path.glob("plots/*")} == {mine, *(path for path in written if path.suffix == ".svg")}


def test_the_plot_of_ratios_keeps_a_codec_s_look_and_owns_up_to_a_sample(image):
    both = ratios_by_page_size(analyze(image, "wk,wk-heap", 512), "by the model")
    alone = ratios_by_page_size(analyze(image, "wk-heap", 512, sample=2), "by the model")
    looks = [
        (line.get_color(), line.get_marker()) for figure in (both, alone) for line in figure.axes[0].lines
    ]
    assert looks[0] != looks[1] == looks[2]
    assert "sampled" in alone.get_suptitle() and "sampled" not in both.get_suptitle()


def test_an_image_of_zeros_has_no_ratio_where_nothing_is_left(tmp_path):
    (tmp_path / "zeros").write_bytes(bytes(4096))
    result = analyze(tmp_path / "zeros", "zero-page", 512)
    write_report(result, tmp_path)
    figures = json.loads((tmp_path / "results.json").read_text())["codecs"]["zero-page"]
    assert (figures["ratio"], figures["compressed_bytes"], figures["all_in_bytes"]) == (None, 0, 163)


def test_other_commands_do_not_wait_for_numpy():
    code = "import sys, wkheap_sim.cli; wkheap_sim.analyze; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
