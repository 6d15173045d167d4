"""`wkheap compare`, and the search for the smallest heap."""

import hashlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oracle import compile_java
from wkheap_sim.experiments.compare.budgets import smallest_success
from wkheap_sim.reports.text import flatten

K = 1024
LIMIT = 16 * K * K
PEAK = """
public class Peak {
    Peak next;
    public static void main(String[] args) {
        if (Runtime.getRuntime().freeMemory() > 1 << 20) new int[50000].clone();
        Peak head = null;
        for (int i = 0; i < 1250; i++) { Peak node = new Peak(); node.next = head; head = node; }
        head = null;
        System.out.println(new int[100].length);
    }
}"""


def compare(wkheap, *words, **options):
    done = wkheap("compare", "--json", "-", *words, **options)
    return done, json.loads(done.out)


def ratios(result):
    return [value for key, value in flatten(result).items() if "efficiency" in key or key == "leakage_saved"]


def test_ratios_follow_their_definitions(wkheap, probe):
    done, result = compare(wkheap, probe, "--", "hold", "40")
    flat, compressed = result["flat"], result["compressed"]
    assert (done.status, flat["memory"], compressed["memory"]) == (0, "flat", "compressed")
    assert result["space_efficiency"] == flat["watermark_bytes"] / compressed["watermark_bytes"] > 2
    assert result["net_space_efficiency"] == flat["footprint_bytes"] / compressed["footprint_bytes"]
    assert result["time_efficiency"] == flat["cycles"]["total"] / compressed["cycles"]["total"] < 1
    assert result["leakage_saved"] == 1 - compressed["powered_byte_cycles"] / flat["powered_byte_cycles"]
    assert f"{result['space_efficiency']:.3f}" in done.err


@pytest.mark.parametrize("overlap", [False, True])
def test_time_efficiency_at_another_cost_is_exact_without_overlap_and_never_too_high(wkheap, overlap):
    keys = ["--set", f"early_restart={overlap}", "--set", f"overlap_compression={overlap}"]
    _, result = compare(wkheap, "inventory", *keys)
    for cost in ("1", "5", "50"):
        _, rerun = compare(wkheap, "inventory", *keys, "--set", f"bytecode_cycles={cost}")
        shortfall = rerun["time_efficiency"] - result["time_efficiency_at"][cost]
        assert 0 <= shortfall < 0.2 if overlap else shortfall == 0


def test_a_gain_from_collecting_early_is_noted(wkheap):
    for codec, is_early in (("none", True), ("wk", False)):
        keys = "--set", "growing_heap=false", "--set", "layout=kvm"
        _, result = compare(wkheap, "inventory", "--codec", codec, *keys)
        assert bool(result["compressed"]["gc"]["early_count"]) == is_early
        assert any("came early" in note for note in result["notes"]) == is_early


def test_both_sides_read_the_same_input(wkheap, probe):
    _, result = compare(wkheap, probe, "--", "cat", stdin=b"one\ntwo")
    digest = hashlib.sha256(b"one\ntwo").hexdigest()
    assert result["flat"]["output_sha256"] == result["compressed"]["output_sha256"] == digest


@pytest.mark.parametrize(
    ("args", "status", "said"),
    [
        (["hold", "80"], 0, "on the flat heap it ran out of memory"),
        (["hold", "900"], 1, "on the compressed heap it ran out of memory"),
        (["cope", "80"], 1, "output differs"),
        (["throw"], 1, "on purpose"),
    ],
)
def test_unlike_runs_have_no_ratios(wkheap, probe, args, status, said):
    done, result = compare(wkheap, probe, "--", *args)
    assert ratios(result) == [None] * 7
    assert done.status == status and said in done.err


def test_the_smallest_heap_gives_the_right_output_and_the_next_smaller_does_not(wkheap, probe):
    # In the given 32 KiB the flat heap finishes too, but by giving up.
    done, result = compare(wkheap, probe, "--heap", "32K", "--min-heap", "--", "cope", "40")
    smallest = result["min_heap_bytes"]
    assert done.status == 0 and smallest["compressed"] < 40 * K < smallest["flat"] < 46 * K
    assert result["capacity_gain"] == smallest["flat"] / smallest["compressed"]
    for memory, size in smallest.items():
        run = ["run", probe, "--memory", memory, "--heap"]
        assert wkheap(*run, size, "--", "cope", "40").out == "780\n"
        assert wkheap(*run, size - 512, "--", "cope", "40").out != "780\n"


def test_a_program_that_always_fails_has_no_smallest_heap(wkheap, probe):
    done, result = compare(wkheap, probe, "--min-heap", "--", "throw")
    assert (done.status, result["capacity_gain"]) == (1, None)
    assert result["min_heap_bytes"] == {"flat": None, "compressed": None}


@given(st.integers(4 * K, 4 * K * K), st.integers(4 * K, 64 * K * K))
def test_the_search_finds_an_edge_from_any_start(edge, start):
    asked = []
    found = smallest_success(lambda size: asked.append(size) or size >= edge, start, LIMIT)
    assert edge <= found < edge + max(256, edge / 64)
    assert found == smallest_success(lambda size: size >= edge, 64 * K, LIMIT)
    assert len(set(asked)) <= 30


def test_the_search_sees_past_sizes_that_fail():
    islands = {47 * K - 512, 45 * K}
    assert smallest_success(lambda size: size >= 48 * K or size in islands, 64 * K, LIMIT) == 45 * K


def test_the_search_gives_up_at_its_limit():
    assert smallest_success(lambda size: size >= LIMIT, 64 * K, LIMIT) is None


def test_the_gain_is_printed_with_the_speed_at_which_it_holds(wkheap):
    done, result = compare(wkheap, "inventory", "--min-heap")
    lines = done.err.splitlines()
    at = next(number for number, line in enumerate(lines) if line.startswith("capacity gain"))
    assert lines[at].endswith(f"{result['capacity_gain']:.3f}")
    assert lines[at + 1].endswith(f"{result['min_heap_time_efficiency']:.3f}")
    assert not any(
        line.endswith(f"{result['time_efficiency']:.3f}") for line in lines[lines.index("", at - 5) :]
    )


def test_live_data_is_sampled_also_between_collections(wkheap):
    classes = compile_java({"Peak.java": PEAK})
    done, result = compare(
        wkheap, classes / "Peak.class", "--min-heap", "--set", "growing_heap=false", "--set", "layout=kvm"
    )
    assert result["flat"]["peak_live_bytes"] == 0
    assert 15 / 16 * 20_000 <= result["sampled_live_bytes"] <= 21_000
    assert " 0 B" not in done.err
    assert result["sampled_live_bytes"] < result["min_heap_bytes"]["flat"]


def test_a_flat_heap_that_is_nearly_full_does_not_flatter_unseen(wkheap):
    _, result = compare(wkheap, "inventory", "--heap", "7.75K", "--min-heap", "--set", "layout=kvm")
    _, ample = compare(wkheap, "inventory", "--heap", "16M", "--set", "layout=kvm")
    expected = ample["flat"]["cycles"]["total"] / result["min_heap_cycles"]["compressed"]
    assert result["min_heap_time_efficiency_ample"] == expected < result["min_heap_time_efficiency"]
    assert ["nearly full" in " ".join(each["notes"]) for each in (result, ample)] == [True, False]
