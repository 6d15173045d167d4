"""Codecs that bring their own page size, and those that no heap runs on."""

import json
from pathlib import Path

import pytest

from wkheap_sim.support.settings import default_heap_bytes


@pytest.mark.parametrize("codec", ["WKdm", "wkdm_classic"])
def test_a_run_takes_the_pages_of_wkdm(wkheap, probe, codec):
    options = ["--codec", codec, "--set", "verify_heap=true", "--json", "run.json"]
    done = wkheap("run", probe, *options, "--", "hold", "40")
    result = json.loads(Path("run.json").read_text())
    assert done.status == 0 and done.out == wkheap("run", probe, "--", "hold", "40").out
    assert result["config"]["page_bytes"] == 4096 and result["engine"]["pages_compressed"] > 0


def test_a_sweep_and_a_search_pass_over_heaps_too_small_for_those_pages(wkheap, probe):
    options = [probe, "--codec", "wkdm", "--json", "-"]
    swept = json.loads(wkheap("sweep", *options, "--heap", "16K,64K", "--out", "o", "--", "hold", "4").out)
    assert [point["status"] for point in swept["points"]] == ["ok", "too_small", "ok", "ok"]
    assert "with pages of 4096 bytes" in swept["points"][1]["note"]
    searched = json.loads(wkheap("compare", *options, "--min-heap", "--", "hold", "4").out)
    assert searched["min_heap_bytes"]["compressed"] > 40 * 1024


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--codec wkdm --set page_bytes=256", "codec wkdm takes only 4096"),
        ("--codec wkdm --simulator amaranth", "has no RTL"),
        ("--codec LZ4", "lz4 is a yardstick for `wkheap analyze` only"),
    ],
)
def test_refusals(wkheap, options, message):
    done = wkheap("run", "trees", *options.split())
    assert done.status == 2 and message in done.err and done.err.count("\n") == 1


def test_a_default_heap_grows_only_if_the_codec_s_pages_do_not_fit_it():
    assert default_heap_bytes(16 * 1024, {}) == 16 * 1024
    assert default_heap_bytes(64 * 1024, {"codec": "wkdm"}) == 64 * 1024
    assert default_heap_bytes(16 * 1024, {"codec": "wkdm"}) == 63 * 1024
    assert default_heap_bytes(16 * 1024, {"codec": "wkdm", "page_bytes": 4096}) == 63 * 1024
    assert default_heap_bytes(16 * 1024, {"codec": "wkdm", "memory": "flat"}) == 16 * 1024
