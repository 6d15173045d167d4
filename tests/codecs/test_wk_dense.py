"""`wk-dense`, against worked vectors and a plain reading of docs/reference/wk-dense.md."""

import re
from random import Random

import pytest

from blocks import block_of, page_of
from wk_dense_cases import PAGE, ROWS, edge_pages, symbols_of
from wkheap_vm import codecs
from wkheap_vm.codecs.wk_dense.forms import HEAD_BITS, Tag
from wkheap_vm.errors import BlockError

BASE = 0x8765_4320
OTHERS = [0x9999_9999 + (number << 24) for number in range(16)]
"""Each is a miss, after `BASE` and after the others."""

# The words before, which are all misses, then a word and its symbol.
VECTORS = {
    "minus one": ([], 0xFFFF_FFFF, "0101 00"),
    "the first repeat is of position 0": ([BASE], BASE, "0100"),
    "the last position": ([BASE, *OTHERS[:15]], BASE, "0110 1111"),
    "one further": ([BASE, *OTHERS], BASE, "1111 10000111 01100101 01000011 00100000"),
    "INT_6": ([], 63, "0111 111111"),
    "a fresh list has zeros": ([], 64, "1000 010000"),
    "INT_9": ([], 65, "10010 001000001"),
    "NEAR_9": ([BASE, *OTHERS[:3]], 0x8765_4204, "10011 11 0000001"),
    "NEAR_12": ([BASE, OTHERS[0]], 0x8765_4FFC, "10100 1 1111111111"),
    "PARTIAL_7": ([BASE, *OTHERS[:4]], 0x8765_4324, "10101 0100 0100100"),
    "INT_14": ([], 0x2001, "101100 10000000000001"),
    "NEAR_15": ([BASE], 0x8765_0004, "101101 0 0000000000001"),
    "PARTIAL_10": ([BASE], 0x8765_4001, "101110 0000 0000000001"),
    "WIDE": ([], 0x0041_007A, "101111 1000001 1111010"),
    "NEAR_17": ([BASE], 0x8764_0004, "110000 0 000000000000001"),
    "OLDER_15": ([BASE, *OTHERS[:7]], 0x8765_0004, "110001 111 0000000000001"),
    "UPPER_16": ([], 0xFFF8_0000, "110010 11111111 11111000"),
    "DIGITS": ([], 0x3130_2E39, "110011 0001 1010 1101 1001"),
    "LETTERS": ([], 0x007A_2061, "1101 00000 11010 11011 00001"),
    "OLDER_23": ([BASE], 0x8700_0004, "111000 000 000000000000000000001"),
    "PARTIAL_20": ([BASE], 0x8760_0001, "111001 0000 00000000000000000001"),
    "UPPER_24": ([], 0x3FB2_5A00, "111010 00111111 10110010 01011010"),
    "TEXT": ([], 0x5F31_6141, "111011 111111 110001 000001 100000"),
}


def check(words, bits):
    codec = codecs.get("wk-dense", 4 * len(words))
    assert codec.compress(page_of(*words)) == block_of(bits)
    assert codec.decompress(block_of(bits)) == page_of(*words)


@pytest.mark.parametrize("name", VECTORS)
def test_a_worked_vector(name):
    misses, word, symbol = VECTORS[name]
    check([*misses, word], "".join(f"1111{miss:032b}" for miss in misses) + symbol)


def test_the_manual_s_example():
    rows = re.findall(r"(?m)^\| `([0-9A-F]{8})` \| `(\w+)` \| `([01]+)` \| `?([01 ]*)", PAGE)
    words, bits = [int(row[0], 16) for row in rows], "".join(code + payload for *_, code, payload in rows)
    check(words, bits)
    assert [name for name, _ in symbols_of(words)] == [row[1] for row in rows]
    assert f"take {len(bits.replace(' ', ''))} bits" in PAGE


@pytest.mark.parametrize("page_words", [1, 5, 64, 300])
def test_the_model_follows_the_manual(page_words):
    seen = set()
    for words in edge_pages(Random(page_words), page_words, 3000 // page_words):
        names, symbols = zip(*symbols_of(words), strict=True)
        check(words, "".join(symbols))
        seen.update(names)
    assert page_words < 64 or seen == set(Tag.__members__)


def test_a_symbol_s_first_bits_give_its_length():
    for head in range(1 << HEAD_BITS):
        start = f"{head:0{HEAD_BITS}b}"
        assert len({bits for code, _, bits, *_ in ROWS if start.startswith(code[:HEAD_BITS])}) == 1


@pytest.mark.parametrize("ram", [0x1000_0000, 0x4000_0000, 0x8000_0000, 0xC080_0000])
def test_pointers_cost_the_same_wherever_ram_lies(ram):
    random, codec = Random(1), codecs.get("wk-dense", 256)
    offsets = [0x1_0004 + 8 * random.getrandbits(random.choice([4, 8, 12])) for _ in range(64)]
    here, there = (codec.compress(page_of(*(at + each for each in offsets))) for at in (0x2000_0000, ram))
    assert len(here) == len(there) < 180


@pytest.mark.parametrize(
    ("bits", "fault"),
    [("", "truncated"), ("1111 0000", "truncated"), ("00 000001", "padding"), ("0" * 16, "goes on")],
)
def test_a_malformed_block_is_refused(bits, fault):
    with pytest.raises(BlockError, match=f"wk-dense block .*{fault}"):
        codecs.get("wk-dense", 4).decompress(block_of(bits) if bits else b"")


def test_every_tag_is_in_one_family():
    families = codecs.find("wk-dense").kernel.families
    assert sorted(tag for tags in families.values() for tag in tags) == list(Tag)
