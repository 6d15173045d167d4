import pytest
from hypothesis import given
from hypothesis import strategies as st

from blocks import block_of, page_of
from wkheap_vm import codecs
from wkheap_vm.errors import BlockError, InputError


def miss(word):
    return f"11 {word:032b} "


whole_family = pytest.mark.parametrize("name", ["wk", "wk-direct", "wk-4x4"])

FAR_APART = [n << 20 for n in range(1, 18)]

VECTORS = {
    "the paper's example": (
        [0xA0129FAE, 0xA0129CAE, 0xA0129DAE, 0xA01290AE, 0xA0129FAE],
        miss(0xA0129FAE) + "10 0001 0010101110 10 0001 0110101110" + miss(0xA01290AE) + "01 0100",
    ),
    "zeros leave the list alone": ([1 << 20, 0, 0, 1 << 20, 0], miss(1 << 20) + "00 00 01 0001 00"),
    "the list starts as zeros": ([1 << 20, 5], miss(1 << 20) + "10 0010 0000000101"),
    "an exact match moves to the front": (
        [1 << 20, 2 << 20, 3 << 20, 2 << 20, 1 << 20, 3 << 20],
        miss(1 << 20) + miss(2 << 20) + miss(3 << 20) + "01 0010 01 0011 01 0011",
    ),
    "position 16 is 0000": ([*FAR_APART[:16], 1 << 20], "".join(map(miss, FAR_APART[:16])) + "01 0000"),
    "the 17th word drops the first": ([*FAR_APART, 1 << 20], "".join(map(miss, [*FAR_APART, 1 << 20]))),
}


@pytest.mark.parametrize("name", VECTORS)
def test_worked_vector(name):
    words, bits = VECTORS[name]
    codec = codecs.get("wk", 4 * len(words))
    assert codec.compress(page_of(*words)) == block_of(bits)
    assert codec.decompress(block_of(bits)) == page_of(*words)


def by_the_book(words):
    recent, bits = [0] * 16, ""
    for word in words:
        alike = [position for position, other in enumerate(recent, 1) if other >> 10 == word >> 10]
        if word == 0:
            bits += "00"
        elif word in recent:
            bits += f"01{(recent.index(word) + 1) % 16:04b}"
            recent.remove(word)
            recent.insert(0, word)
        else:
            bits += f"10{alike[0] % 16:04b}{word % 1024:010b}" if alike else miss(word)
            recent = [word, *recent[:15]]
    return block_of(bits)


clustered = st.builds(lambda high, low: high << 27 | low, st.integers(0, 20), st.integers(0, 3))
word_lists = st.lists(st.just(0) | clustered | st.integers(0, 2**32 - 1), min_size=1, max_size=128)


@given(word_lists)
def test_agrees_with_a_plain_reading_of_the_format(words):
    codec = codecs.get("wk", 4 * len(words))
    block = codec.compress(page_of(*words))
    assert block == by_the_book(words)
    assert len(block) <= codec.max_block_bytes
    assert codec.decompress(block) == page_of(*words)


@whole_family
@given(words=word_lists, extra=st.binary(min_size=1, max_size=9))
def test_no_shorter_or_longer_block_passes(name, words, extra):
    codec = codecs.get(name, 4 * len(words))
    block = codec.compress(page_of(*words))
    for length in range(len(block)):
        with pytest.raises(BlockError, match=f"a {name} block .* truncated"):
            codec.decompress(block[:length])
    with pytest.raises(BlockError, match="goes on after"):
        codec.decompress(block + extra)


@whole_family
def test_padding_must_be_zero(name):
    with pytest.raises(BlockError, match="padding"):
        codecs.get(name, 4).decompress(block_of("00 000001"))


def test_a_page_of_misses_is_the_longest_block():
    codec = codecs.get("wk")
    assert len(codec.compress(page_of(*(n << 20 for n in range(1, 129))))) == codec.max_block_bytes == 544


@pytest.mark.parametrize(("name", "page_bytes"), [("lzw", 512), ("wk", 0), ("wk", 510), ("wk", 1 << 20)])
def test_unknown_codec_or_page_size_is_refused(name, page_bytes):
    with pytest.raises(InputError):
        codecs.get(name, page_bytes)


@whole_family
def test_page_of_the_wrong_length_is_refused(name):
    with pytest.raises(InputError, match="512 bytes long, not 8"):
        codecs.get(name).compress(bytes(8))
