import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wkheap_vm import codecs
from wkheap_vm.errors import BlockError

WORDS = st.lists(st.one_of(st.just(0), st.integers(0, 2**32 - 1)), min_size=1, max_size=20)


@pytest.mark.parametrize("name", ["none", "zero-page", "zero-word"])
@given(words=WORDS)
def test_a_page_comes_back_and_a_longer_block_is_refused(name, words):
    codec, page = codecs.get(name, 4 * len(words)), struct.pack(f"<{len(words)}I", *words)
    block = codec.compress(page)
    assert codec.decompress(block) == page and len(block) <= codec.max_block_bytes
    with pytest.raises(BlockError):
        codec.decompress(block + b"\0")


def test_worked_vectors():
    page = struct.pack("<4I", 0, 7, 0, 1)
    assert codecs.get("zero-word", 16).compress(page) == bytes.fromhex("0a 07000000 01000000")
    assert codecs.get("zero-page", 16).compress(page) == page
    assert codecs.get("zero-page", 16).compress(bytes(16)) == b""
    assert codecs.get("none", 16).compress(bytes(16)) == bytes(16)
