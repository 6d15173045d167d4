"""The `wk-heap` model against the reference, and the tables of both against docs/reference/wk-heap.md."""

import hashlib
import re
import struct
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from blocks import block_of, page_of
from wk_heap_cases import EDGES, MALFORMED, PAGE, RANGES, TAG_ROWS, edge_pages, escaped, unusual_bits_of
from wkheap_sim.benches.pages import object_page
from wkheap_vm import codecs
from wkheap_vm.codecs.wk_heap import tags
from wkheap_vm.codecs.wk_heap.codes import CODES
from wkheap_vm.codecs.wk_heap.contexts import ELEMENT_CONTEXTS, Context
from wkheap_vm.codecs.wk_heap.reference import encode
from wkheap_vm.codecs.wk_heap.tags import Tag
from wkheap_vm.errors import BlockError

REFERENCE = codecs.find("wk-heap").reference


def codec_for(words):
    return codecs.get("wk-heap", 4 * len(words))


def test_the_tags_are_the_manuals():
    assert [(int(number), name, int(bits)) for number, name, bits, _ in TAG_ROWS] == [
        (tag, tag.name, tags.PAYLOAD_BITS[tag]) for tag in Tag
    ]
    ranges = tags.RANGES | {tag: range(count) for tag, count in tags.ELEMENTS_PER_WORD.items()}
    assert {tag.name: [numbers[0], numbers[-1]] for tag, numbers in ranges.items()} == RANGES
    alphabets = {
        "DIGITS": b"0123456789: ,-.\0",
        "LETTERS": b" abcdefghijklmnopqrstuvwxyz\0,_./",
        "ASCII": bytes(range(128)),
    }
    assert all(text == (int(tag.name[-1]), alphabets[tag.name[:-2]]) for tag, text in tags.TEXTS.items())


def test_the_codes_are_the_manuals():
    rows = dict(re.findall(r"^(\w+) +([.\d ]{35})$", PAGE, re.MULTILINE))
    assert list(rows) == [context.name for context in Context]
    for context, lengths in rows.items():
        codes, code = {tag: escaped(tag.name) for tag in Tag}, 0
        for bits in range(1, 7):
            code *= 2
            for tag, length in zip(Tag, lengths.replace(" ", ""), strict=True):
                if length == str(bits):
                    codes[tag], code = f"{code:0{bits}b}", code + 1
        assert {tag: f"{value:0{bits}b}" for tag, (value, bits) in CODES[Context[context]].items()} == codes


def test_the_contexts_of_elements_are_the_manuals():
    after = {
        "ZERO": "ZERO",
        "REPEAT": "SAME|EXACT",
        "POINTER": "MOVED|NEAR.*|POINTER.*",
        "NUMBER": "STEP_10|INT_.*",
        "LETTERS": "LETTERS_2",
        "CHARS": "LENGTH_2|DIGITS_2|ASCII_2",
        "BYTES": "LENGTH_4|LETTERS_4|ASCII_4",
        "OTHER": ".*",
    }
    for tag in Tag:
        name = next(name for name, before in after.items() if re.fullmatch(before, tag.name))
        assert ELEMENT_CONTEXTS[tag].name == f"AFTER_{name}"


def test_the_manuals_example():
    rows = re.findall(r"^\| `(\w{8})` \|.*?\|.*?\|(.*)\|$", PAGE, re.MULTILINE)
    words = [int(word, 16) for word, _ in rows]
    block = block_of(re.sub("[`|]", "", "".join(bits for _, bits in rows)))
    assert len(words) == 10
    for codec in (codec_for(words), REFERENCE(40)):
        assert codec.compress(page_of(*words)) == block
        assert codec.decompress(block) == page_of(*words)


def agrees(words, rng):
    codec, reference, page = codec_for(words), REFERENCE(4 * len(words)), page_of(*words)
    block = codec.compress(page)
    assert block == reference.compress(page)
    assert codec.decompress(block) == reference.decompress(block) == page
    unusual = block_of(unusual_bits_of(words, rng))
    assert len(unusual) <= codec.max_block_bytes
    assert codec.decompress(unusual) == reference.decompress(unusual) == page


def test_agrees_with_the_reference_on_objects():
    rng, seen = Random(1), set()
    for _ in range(150):
        words = struct.unpack("<64I", object_page(rng, 64))
        agrees(words, rng)
        seen |= {each for context, tag, _, _ in encode(words) for each in (("in", context), tag)}
    assert len(seen) == len(Tag) + len(Context) == 32 + 16


@given(words=st.lists(st.sampled_from(EDGES) | st.integers(0, 2**32 - 1), min_size=1, max_size=60))
def test_agrees_with_the_reference_on_any_words(words):
    agrees(words, Random(0))


def test_agrees_with_the_reference_at_the_ends_of_every_range():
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
    with pytest.raises(BlockError):
        REFERENCE(4).decompress(block_of(bits))


def test_an_empty_arrays_length_of_minus_one_is_an_integer():
    words = [0x408, 0x0800_0000, 0, 0xFFFF_FFFF]
    assert [symbol.tag for symbol in encode(words)][-1] == Tag.INT_4
    agrees(words, Random(0))


def test_the_model_and_the_reference_read_a_spoilt_block_alike():
    def read(codec, block):
        try:
            return codec.decompress(block)
        except BlockError:
            return None

    rng, model, pages = Random(5), codecs.get("wk-heap", 64), []
    for _ in range(1500):
        block = bytearray(model.compress(object_page(rng, 16)))
        block[rng.randrange(len(block))] ^= 1 << rng.randrange(8)
        pages.append(read(model, bytes(block)))
        assert pages[-1] == read(REFERENCE(64), bytes(block)), block.hex()
    assert 100 < pages.count(None) < 1400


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
