"""What made-up heaps may miss in `wk-heap`: the ends of its ranges, and each kind of bad symbol."""

from random import Random

import pytest

from blocks import block_of, page_of
from wk_heap_cases import MALFORMED, edge_pages, unusual_bits_of
from wkheap_sim.cosim.engines.pages import open_engines
from wkheap_vm.codecs.wk_heap.reference import Reference, encode
from wkheap_vm.codecs.wk_heap.tags import Tag
from wkheap_vm.errors import WkheapError
from wkheap_vm.hardware.parameters import CodecConfig


def test_both_engines_follow_the_manual_for_every_tag(quick_to_build):
    rng, seen = Random(4), set()
    with open_engines(CodecConfig("wk-heap", 256), quick_to_build) as rtl:
        for words in edge_pages(rng, 64):
            page, block = page_of(*words), Reference(256).compress(page_of(*words))
            assert rtl.compress(page) == block
            assert rtl.decompress(block) == page
            assert rtl.decompress(block_of(unusual_bits_of(words, rng))) == page
            seen |= {symbol.tag for symbol in encode(words)}
    assert seen == set(Tag)


def test_the_decompressor_flags_each_kind_of_bad_symbol(quick_to_build):
    with open_engines(CodecConfig("wk-heap", 4), quick_to_build) as rtl:
        for bits, _ in MALFORMED:
            with pytest.raises(WkheapError, match="block"):
                rtl.decompress(block_of(bits))
            assert rtl.decompress(Reference(4).compress(page_of(7))) == page_of(7)
