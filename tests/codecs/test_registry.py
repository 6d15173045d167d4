"""What a `Codec` gives."""

import pickle
import subprocess
import sys
from random import Random

import pytest

from wkheap_sim.benches.pages import object_page
from wkheap_vm import codecs
from wkheap_vm.codecs.ablations import ZeroWord
from wkheap_vm.codecs.codec import Facade
from wkheap_vm.errors import InputError


@pytest.mark.parametrize("name", codecs.NAMES)
def test_the_reference_writes_and_reads_the_models_blocks(name):
    model = codecs.get(name, 128)
    reference = codecs.find(name).reference(model.page_bytes)
    page = object_page(Random(1), model.page_bytes // 4)
    assert reference.compress(page) == model.compress(page)
    assert reference.decompress(model.compress(page)) == page


def test_a_model_alone_makes_a_codec_that_pickles_without_the_registry():
    codec = codecs.Codec("mine", ZeroWord)
    assert (codec.engines, codec.kernel, codec.tags, codec.reference) == (None, None, (), ZeroWord)
    assert pickle.loads(pickle.dumps(Facade(codec, 8))).compress(bytes(8)) == b"\0"


def test_a_codec_without_rtl_is_refused_with_those_that_have_it():
    with pytest.raises(
        InputError, match="'wkdm' has no RTL: choose from wk, wk-direct, wk-4x4, wk-heap, wk-dense"
    ):
        codecs.engines_of("wkdm")


def test_models_and_names_import_neither_engines_nor_kernels():
    code = (
        "import sys; from wkheap_vm import codecs; [*map(codecs.get, codecs.with_rtl())]; print(*sys.modules)"
    )
    imported = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"amaranth", "numpy", "wkheap_hdl", "wkheap_sim"} & set(imported.split())
