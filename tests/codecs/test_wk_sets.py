"""`wk-direct` and `wk-4x4`, against vectors from docs/reference/codecs.md and a plain reading of it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blocks import block_of, page_of
from wkheap_vm import codecs

NAMES = ("wk-direct", "wk-4x4")

# In wk-4x4 these five are all in set 0, and each has a `high` of its own.
A, B, C, D, E = (n << 12 for n in range(1, 6))
MISS = {word: f"11 00 0000000000 {word >> 12:020b} " for word in (A, B, C, D, E)}

VECTORS = {
    # A0129FAE has 0111, 0010, 0010 and 0000 in its four fields. A01290AE has 0100 in the first.
    "direct: the paper's words": (
        "wk-direct",
        [0xA0129FAE, 0xA0129CAE, 0xA0129DAE, 0xA01290AE, 0xA0129FAE],
        "11 0111 1110101110 101000000001001010  10 0111 0010101110  10 0111 0110101110"
        "11 0100 0010101110 101000000001001010  10 0111 1110101110",
    ),
    "direct: the slots start as zeros": (
        "wk-direct",
        [5, 0x0C00, 0x3FFF, 0x4000],
        "10 0000 0000000101  01 0011  10 1111 1111111111  11 0000 0000000000 000000000000000001",
    ),
    "direct: zeros leave slot 0 alone": ("wk-direct", [5, 0, 5], "10 0000 0000000101  00  01 0000"),
    "direct: two words share slot 1": (
        "wk-direct",
        [1 << 16, 1 << 24, 1 << 16, 1 << 16],
        "11 0001 0000000000 000000000000000100  11 0001 0000000000 000000010000000000"
        "11 0001 0000000000 000000000000000100  01 0001",
    ),
    "direct: bit 19 is in two fields": ("wk-direct", [1 << 19], "11 1001 0000000000 000000000000100000"),
    # A0129FAE has 11, 10 and 00 in its three fields. A01290AE has 00 in the first.
    "4x4: the paper's words": (
        "wk-4x4",
        [0xA0129FAE, 0xA0129CAE, 0xA0129DAE, 0xA01290AE, 0xA0129FAE],
        "11 01 1110101110 10100000000100101001  10 01 00 0010101110  10 01 00 0110101110"
        "11 10 0010101110 10100000000100101001  01 01 10",
    ),
    "4x4: the sets start as zeros": (
        "wk-4x4",
        [A, 5, 0, 0x0C00],
        MISS[A] + "10 00 01 0000000101  00  01 11 00",
    ),
    "4x4: an exact match moves to the front": (
        "wk-4x4",
        [A, B, C, D, B, A, C],
        MISS[A] + MISS[B] + MISS[C] + MISS[D] + "01 00 10  01 00 11  01 00 11",
    ),
    "4x4: a fifth word drops the first": (
        "wk-4x4",
        [A, B, C, D, E, A],
        "".join(MISS[word] for word in (A, B, C, D, E, A)),
    ),
    "4x4: bit 27 picks a set": ("wk-4x4", [1 << 27], "11 10 0000000000 00001000000000000000"),
}


@pytest.mark.parametrize("vector", VECTORS)
def test_worked_vector(vector):
    name, words, bits = VECTORS[vector]
    codec = codecs.get(name, 4 * len(words))
    assert codec.compress(page_of(*words)) == block_of(bits)
    assert codec.decompress(block_of(bits)) == page_of(*words)


def by_the_book(name, words):
    sets, ways, fields = (16, 1, (10, 16, 19, 24)) if name == "wk-direct" else (4, 4, (10, 16, 26))
    set_bits = sets.bit_length() - 1
    lists = {}
    bits = ""
    for word in words:
        number = 0
        for field in fields:
            number ^= (word >> field) % sets
        text = f"{word:032b}"
        high, low, place = text[: 22 - set_bits], text[22:], f"{number:0{set_bits}b}"
        entries = lists.setdefault(number, [("0" * len(high), "0" * 10)] * ways)
        way_bits = [f"{way:02b}" if ways > 1 else "" for way in range(ways)]
        highs = [entry[0] for entry in entries]
        if word == 0:
            bits += "00"
            continue
        if (high, low) in entries:
            bits += "01" + place + way_bits[entries.index((high, low))]
            entries.remove((high, low))
        else:
            bits += (
                "10" + place + way_bits[highs.index(high)] + low
                if high in highs
                else "11" + place + low + high
            )
            entries.pop()
        entries.insert(0, (high, low))
    return block_of(bits)


clustered = st.builds(
    lambda high, shift, low: high << shift | low,
    st.integers(0, 7),
    st.sampled_from([10, 15, 25]),
    st.integers(0, 2),
)
word_lists = st.lists(st.just(0) | clustered | st.integers(0, 2**32 - 1), min_size=1, max_size=128)


@pytest.mark.parametrize("name", NAMES)
@given(words=word_lists)
def test_agrees_with_a_plain_reading_of_the_format(name, words):
    codec = codecs.get(name, 4 * len(words))
    block = codec.compress(page_of(*words))
    assert block == by_the_book(name, words)
    assert len(block) <= codec.max_block_bytes
    assert codec.decompress(block) == page_of(*words)
