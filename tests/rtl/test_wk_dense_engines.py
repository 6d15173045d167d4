"""What made-up heaps may miss in `wk-dense`: the edges of its rules, and symbols that it never writes."""

from random import Random

from blocks import block_of, page_of
from wk_dense_cases import any_bits, edge_pages, symbols_of
from wkheap_sim.cosim.engines.pages import open_engines
from wkheap_vm import codecs
from wkheap_vm.codecs.wk_dense.forms import Tag
from wkheap_vm.hardware.parameters import CodecConfig


def test_both_engines_follow_the_manual_for_every_tag(quick_to_build):
    random, seen, model = Random(4), set(), codecs.get("wk-dense", 256)
    with open_engines(CodecConfig("wk-dense", 256), quick_to_build) as rtl:
        for words in edge_pages(random, 64, 20):
            names, symbols = zip(*symbols_of(words), strict=True)
            page, block, unusual = page_of(*words), block_of("".join(symbols)), block_of(any_bits(random, 64))
            assert rtl.compress(page) == block
            assert rtl.decompress(block) == page
            assert rtl.decompress(unusual) == model.decompress(unusual)
            seen.update(names)
    assert seen == set(Tag.__members__)
