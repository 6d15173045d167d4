"""docs/reference/codecs.md: its table is true, and its recipe works."""

import re
import sys
import textwrap
from pathlib import Path
from types import SimpleNamespace

import pytest

import wkheap_sim
from wkheap_sim.benches.verdicts import run_benches
from wkheap_sim.cosim.engines.job import Job
from wkheap_vm import Config, codecs
from wkheap_vm.hardware import parameters

PAGE = (Path(__file__).resolve().parents[2] / "docs/reference/codecs.md").read_text(encoding="utf-8")


def test_the_table_has_every_codec_and_the_models_latencies():
    rows = re.findall(r"^\| (`.*?`) \|.*\| (yes|no) \| ?(\d*) \| ?(\d*) \|$", PAGE, re.MULTILINE)
    listed = {name: rest for names, *rest in rows for name in re.findall(r"`(.*?)`", names)}
    assert sorted(listed) == sorted(codecs.NAMES)
    for name, row in listed.items():
        codec = codecs.get(name, 512)
        latencies = [str(cycles - 128) for cycles in (codec.compress_cycles, codec.decompress_cycles)]
        assert row == (["yes", *latencies] if name in codecs.with_rtl() else ["no", "", ""]), name


@pytest.fixture
def recipe(monkeypatch):
    for code in re.findall(r"```python\n(.*?) *```", PAGE, re.DOTALL):
        exec(textwrap.dedent(code), made := {})
        if file := re.match(r" *# \w+/(\S+)\.py\n", code):
            monkeypatch.setitem(sys.modules, file[1].replace("/", "."), SimpleNamespace(**made))
    monkeypatch.setitem(codecs.REGISTRY, "repeat", sys.modules["wkheap_vm.codecs.repeat"].CODEC)
    monkeypatch.setattr(codecs, "NAMES", (*codecs.NAMES, "repeat"))


def test_the_recipes_codec_passes_the_benches_and_runs_java(recipe):
    design = parameters.CodecConfig("repeat", 40), parameters.AlbConfig()
    verdicts = run_benches(Job(*design, "amaranth", effort=2, with_alb=False))
    assert verdicts and [verdict for verdict in verdicts if not verdict.passed] == []
    assert wkheap_sim.run("inventory", Config(heap_bytes=32 * 1024, codec="repeat")).status == "ok"
