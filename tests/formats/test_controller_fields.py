"""What a result says of the memory controller."""

import pytest

import wkheap_sim as wk


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"codec": "zero-word"}, "codec zero-word has no RTL"),
        ({"heap_bytes": 8 << 20}, "the RTL needs heap_bytes of at most 4 MiB"),
        ({"heap_bytes": 8 << 20, "codec": "zero-word", "memory": "flat"}, None),
        ({}, None),
    ],
)
def test_a_memory_that_only_the_model_has_gets_a_note(keys, reason):
    result = wk.run("inventory", wk.Config(**keys))
    notes = [f"Only the model has this memory, since {reason}."] if reason else []
    assert result.to_dict()["notes"] == notes and ("Only the model" in str(result)) == bool(reason)


def test_a_result_counts_the_words_at_the_port():
    result = wk.run("inventory", wk.Config(heap_bytes=16384)).to_dict()
    counts = result["controller"]
    assert counts["reads"] > result["cache"]["misses"] and counts["writes"] > result["allocated_bytes"] // 8
