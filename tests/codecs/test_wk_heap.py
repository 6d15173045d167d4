"""The `wk-heap` model, against a plain reading of docs/reference/wk-heap.md."""

import hashlib
import re
import struct
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import plain_wk_heap as plain
from blocks import block_of, page_of
from wk_heap_cases import EDGES, MALFORMED, edge_pages
from wkheap_sim.benches.pages import object_page
from wkheap_vm import codecs
from wkheap_vm.errors import BlockError


def codec_for(words):
    return codecs.get("wk-heap", 4 * len(words))


def test_the_manuals_example():
    rows = re.findall(r"^\| `(\w{8})` \|.*?\|.*?\|(.*)\|$", plain.PAGE, re.MULTILINE)
    words = [int(word, 16) for word, _ in rows]
    block = block_of(re.sub("[`|]", "", "".join(bits for _, bits in rows)))
    assert len(words) == 10
    assert codec_for(words).compress(page_of(*words)) == block
    assert codec_for(words).decompress(block) == page_of(*words)


def agrees(words, rng):
    codec, page = codec_for(words), page_of(*words)
    block = codec.compress(page)
    assert block == block_of(plain.bits_of(words))
    assert codec.decompress(block) == page
    unusual = block_of(plain.unusual_bits_of(words, rng))
    assert len(unusual) <= codec.max_block_bytes
    assert codec.decompress(unusual) == page


def test_agrees_with_the_manual_on_objects():
    rng, seen = Random(1), set()
    for _ in range(150):
        words = struct.unpack("<64I", object_page(rng, 64))
        agrees(words, rng)
        seen |= {each for context, tag, _, _ in plain.symbols(words) for each in (("in", context), tag)}
    assert len(seen) == len(plain.TAGS) + len(plain.CODES) == 32 + 16


@given(words=st.lists(st.sampled_from(EDGES) | st.integers(0, 2**32 - 1), min_size=1, max_size=60))
def test_agrees_with_the_manual_on_any_words(words):
    agrees(words, Random(0))


def test_agrees_with_the_manual_at_the_ends_of_every_range():
    rng = Random(2)
    for words in edge_pages(rng, 64):
        agrees(words, rng)


def test_format_1_stays_as_it_is():
    rng, digest = Random(3), hashlib.sha256()
    for words in edge_pages(rng, 128):
        digest.update(codec_for(words).compress(page_of(*words)))
    assert digest.hexdigest()[:16] == "829ba9fbb1b3d14a"


@pytest.mark.parametrize(("bits", "cause"), MALFORMED)
def test_malformed_symbols(bits, cause):
    with pytest.raises(BlockError, match=cause):
        codecs.get("wk-heap", 4).decompress(block_of(bits))


@given(words=st.lists(st.sampled_from(EDGES), min_size=1, max_size=20), extra=st.binary(min_size=1))
def test_no_shorter_or_longer_block_passes(words, extra):
    codec = codec_for(words)
    block = codec.compress(page_of(*words))
    for other in (block + extra, *(block[:size] for size in range(len(block)))):
        with pytest.raises(BlockError):
            codec.decompress(other)


@given(block=st.binary(max_size=24), count=st.integers(1, 8))
def test_any_bytes_give_a_page_or_a_block_error(block, count):
    try:
        assert len(codecs.get("wk-heap", 4 * count).decompress(block)) == 4 * count
    except BlockError as error:
        assert str(error).startswith(f"a wk-heap block of {len(block)} bytes")
