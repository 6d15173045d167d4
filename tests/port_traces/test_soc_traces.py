"""A trace of the RISC-V system, held to what that system's RTL counted."""

import pytest

import needs
import wkheap_sim as wk
from wkheap_sim.reports.text import flatten

pytestmark = needs.soc

CHURN = """#include <stdlib.h>
int main(void) {
    volatile short *kept[6] = {0};
    int sum = 0;
    for (int round = 0; round < 18; round++) {
        free((void *)kept[round % 6]);
        volatile short *block = kept[round % 6] = malloc(3000);
        for (int at = 0; at < 1500; at += 5) block[at] = round + at / 99;
        for (int at = 0; at < 1500; at += 25) sum += kept[round / 2 % 6][at];
    }
    return sum == 0;
}"""
SMALL = wk.Config(heap_bytes=16 << 10)
EQUAL = (
    *("cycles.total", "cycles.stall", "cache.", "alb.", "controller.", "engine.pages", "engine.cycles"),
    *("watermark_bytes", "footprint_bytes", "banks.peak_powered", "events.row_", "events.word_writes"),
)


@pytest.fixture
def churn(tmp_path):
    (tmp_path / "churn.c").write_text(CHURN)
    return wk.open_c_app(tmp_path / "churn.c")


def test_it_replays_with_the_systems_own_cycles_and_counts(churn, tmp_path):
    path = tmp_path / "churn.trace"
    run = flatten(wk.run_soc(churn, SMALL, port_trace=path).to_dict())
    assert run["status"] == "ok" and run["engine.pages_decompressed"] and "SET COMMAND 1" in path.read_text()
    replayed = flatten(wk.replay(path, SMALL).to_dict())
    keys = [key for key in replayed if key.startswith(EQUAL) and key in run]
    assert len(keys) == 18 and [replayed[key] for key in keys] == [run[key] for key in keys]
    assert replayed["trace.checked_reads"] == run["controller.reads"]


def test_one_from_flat_ram_has_that_runs_cycles_before_stalls_at_any_page_size(churn, tmp_path):
    path = tmp_path / "churn.trace.gz"
    run = wk.run_soc(churn, wk.Config(memory="flat"), port_trace=path).to_dict()
    replayed = wk.replay(path, wk.Config(heap_bytes=24 << 10, page_bytes=512)).to_dict()
    register_cycles = 2 * 3  # The allocator asks for the heap's size and version.
    assert (
        replayed["cycles"]["total"] - replayed["cycles"]["stall"] == run["cycles"]["total"] - register_cycles
    )
    assert replayed["trace"]["checked_reads"] == run["controller"]["reads"] > 0
