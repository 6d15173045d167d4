"""The timeline of a run, `--trace`, and the parts of the footprint."""

import itertools
import json
from dataclasses import replace
from pathlib import Path

import pytest

import wkheap_sim
from wkheap_sim.runs.timeline import Timeline
from wkheap_vm import Config, execute

SMALL = Config(heap_bytes=12 * 1024, bank_bytes=1024)


@pytest.mark.parametrize("memory", ["flat", "compressed"])
def test_the_timeline_adds_up_to_the_runs_figures_and_changes_none(memory):
    app, config = wkheap_sim.open_app("inventory"), replace(SMALL, memory=memory)
    result = wkheap_sim.run(app, config)
    assert result.outcome == execute(app.program, config)

    figures, samples = result.outcome.memory, result.timeline.samples
    assert samples[-1].cycle == result.cycles["total"] and not result.timeline.thinned
    assert len(result.timeline.collections) == figures.gc_count > 1
    assert max(sample.banks for sample in samples) == figures.banks_peak_powered
    bank_cycles = sum(a.banks * (b.cycle - a.cycle) for a, b in itertools.pairwise(samples))
    assert bank_cycles / samples[-1].cycle == pytest.approx(figures.banks_mean_powered, rel=0.01)
    assert 0.8 < max(sample.extent_bytes for sample in samples) / figures.watermark_bytes <= 1
    assert sum(figures.footprint_parts.values()) == figures.footprint_bytes
    assert min(figures.footprint_parts.values()) >= 0


def test_a_long_timeline_stays_small_and_keeps_its_peak():
    config = replace(SMALL, memory="flat", collect_every_allocation=True)
    timelines = Timeline(10**9), Timeline(60)
    for timeline in timelines:
        execute(wkheap_sim.open_app("inventory").program, config, on_memory=timeline.follow)
    whole, thin = timelines
    assert len(whole.collections) > 200 and 30 <= len(thin.collections) <= 60 and len(thin.samples) <= 60
    assert max(s.extent_bytes for s in thin.samples) == max(s.extent_bytes for s in whole.samples)
    assert thin.thinned and thin.collections[-1][0] > 0.9 * whole.collections[-1][0]


def test_the_trace_has_every_collection_and_the_counters(wkheap):
    assert wkheap("run", "inventory", "--heap", "12K", "--trace", "t.json").status == 0
    trace = json.loads(Path("t.json").read_text())
    result, events = trace["otherData"], trace["traceEvents"]
    slices = [event for event in events if event["ph"] == "X"]
    assert result["schema"] == 1 and len(slices) == result["gc"]["count"] > 1
    assert 0 < sum(event["dur"] for event in slices) * 100 <= result["cycles"]["gc"] + 1
    banks = [event["args"]["value"] for event in events if event["name"] == "banks powered"]
    assert max(banks) == result["banks"]["peak_powered"]
    assert max(event["ts"] for event in events) * 100 <= result["cycles"]["total"] + 1
