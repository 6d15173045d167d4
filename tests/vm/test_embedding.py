"""wkheap inside a script or a notebook, with numpy's values, copies and threads."""

import copy
import gc
import json
import pickle
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import wkheap_sim
from wkheap_sim.experiments.analysis.choices import choose_page_sizes
from wkheap_vm import Config, codecs
from wkheap_vm.codecs.ablations import ZeroWord


@pytest.mark.parametrize("name", codecs.NAMES)
def test_a_codec_takes_any_buffer_and_can_be_copied(name):
    codec = codecs.get(name, np.int64(256))
    words = np.arange(codec.page_bytes // 4, dtype="<u4")
    page = words.tobytes()
    block = codecs.get(name, 256).compress(page)
    for twin in (codec, copy.copy(codec), copy.deepcopy(codec), pickle.loads(pickle.dumps(codec))):
        for buffer in (words, words.reshape(8, -1), words.repeat(2)[::2], bytearray(page), memoryview(page)):
            assert twin.compress(buffer) == block
        assert twin.decompress(np.frombuffer(block, np.uint8)) == twin.decompress(bytearray(block)) == page


def test_numpy_integers_count_as_integers():
    def result(number):
        app = wkheap_sim.open_app("stock", seed=number(3), seconds=number(1))
        config = Config(heap_bytes=number(49152), page_bytes=number(128), cache_pages=number(8))
        return json.dumps(wkheap_sim.run(app, config).to_dict())

    assert result(np.int64) == result(int)
    assert choose_page_sizes(np.array([256, 512])) == [256, 512] and choose_page_sizes(np.int32(64)) == [64]


def test_a_users_codec_may_answer_in_bytearrays_and_numpy_integers(monkeypatch):
    class Loose(ZeroWord):
        def __init__(self, page_bytes):
            super().__init__(page_bytes)
            self.compress_cycles = np.int64(self.compress_cycles)

        def compress(self, page):
            return bytearray(super().compress(page))

        def decompress(self, block):
            return bytearray(super().decompress(block))

    config = Config(codec="zero-word", heap_bytes=12288, verify_heap=True)
    strict = wkheap_sim.run("inventory", config).to_dict()
    assert strict["engine"]["pages_compressed"]
    monkeypatch.setitem(codecs.REGISTRY, "zero-word", codecs.Codec("zero-word", Loose))
    assert json.dumps(wkheap_sim.run("inventory", config).to_dict()) == json.dumps(strict)


def test_a_run_that_ends_leaves_another_threads_run_its_stack():
    before = sys.getrecursionlimit(), gc.get_threshold()
    first_began, second_began, limits = threading.Event(), threading.Event(), []

    def in_first(_):
        first_began.set()
        assert second_began.wait(60)

    def in_second(_):
        second_began.set()
        first.result(60)
        limits.append(sys.getrecursionlimit())

    with ThreadPoolExecutor(1) as thread:
        first = thread.submit(wkheap_sim.run, "inventory", progress=in_first)
        assert first_began.wait(60)
        second = wkheap_sim.run("inventory", progress=in_second)
    assert second.to_dict() == first.result().to_dict()
    assert min(limits) > Config.max_stack_frames
    assert (sys.getrecursionlimit(), gc.get_threshold()) == before
