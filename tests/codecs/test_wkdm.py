"""WKdm against streams worked out from its layout, and against the original compressors' own outputs."""

import json
import struct
from base64 import b64decode
from pathlib import Path
from random import Random

import pytest

from wkheap_vm import Config, codecs
from wkheap_vm.errors import BlockError, InputError
from wkheap_vm.hardware.parameters import CodecConfig

VECTORS = Path(__file__).resolve().parents[3] / "shared" / "wkdm" / "vectors.jsonl"
NAMES = ("wkdm", "wkdm-classic")
XNU, CLASSIC = map(codecs.get, NAMES)


def packed(*words):
    return struct.pack(f"<{len(words)}I", *words)


def page_of(*words):
    return packed(*words).ljust(4096, b"\0")


def mixed_page(seed):
    random = Random(seed)
    bases = [random.getrandbits(32) for _ in range(random.randint(1, 40))]
    weights = [random.random() ** 4 for _ in range(4)]
    kinds = random.choices([None, 0, 10, 32], weights, k=1024)
    return packed(*(0 if bits is None else random.choice(bases) ^ random.getrandbits(bits) for bits in kinds))


@pytest.mark.skipif(not VECTORS.exists(), reason="the reference vectors are not beside the checkout")
def test_every_reference_vector_both_ways():
    vectors = [json.loads(line) for line in VECTORS.read_text().splitlines()]
    assert len(vectors) >= 60
    for vector in vectors:
        page = b64decode(vector["page"])
        without_stream = {-1: page, 0: bytes(4) + page[:4]}
        xnu = without_stream.get(vector["xnu_return"]) or b64decode(vector["xnu"])
        for codec, block in ((XNU, xnu), (CLASSIC, b64decode(vector["classic"]))):
            assert codec.compress(page) == block, vector["name"]
            assert codec.decompress(block) == page, vector["name"]


def test_classic_layout():
    # Key 0x12 has slot 7. A miss, an exact match, a partial one and a zero; then 1, which slot 0 holds.
    page = page_of(0x4805, 0x4805, 0x4806, 0, 1)
    tags = 2 | 3 << 8 | 1 << 16 | 3 << 2
    stream = packed(0, 69, 70, 71, tags, *[0] * 63, 0x4805, 7 | 7 << 8, 6)
    assert CLASSIC.compress(page) == stream
    assert CLASSIC.decompress(stream) == CLASSIC.decompress(b"junk" + stream[4:]) == page


def test_sparse_layout():
    assert XNU.compress(page_of(0, 0xAABBCCDD)) == bytes.fromhex("21430000 ddccbbaa 0400")


@pytest.mark.parametrize("word", [0, 1, 0x4321, 0xFFFFFFFF])
def test_a_uniform_page_has_a_block_of_our_own(word):
    page = packed(word) * 1024
    assert XNU.compress(page) == packed(0, word)
    assert XNU.decompress(packed(0, word)) == page


@pytest.mark.parametrize("start", [packed(0x4321), packed(0), packed(67, 67, 67)])
def test_a_page_that_xnu_gives_up_on_is_its_own_block_however_it_starts(start):
    page = start + Random(1).randbytes(4096 - len(start))
    assert XNU.compress(page) == XNU.decompress(page) == page


@pytest.mark.parametrize("codec", [XNU, CLASSIC], ids=NAMES)
def test_pages_come_back_and_damage_is_never_a_crash(codec):
    refused = 0
    for seed in range(60):
        page, random = mixed_page(seed), Random(seed)
        block = codec.compress(page)
        assert len(block) <= codec.max_block_bytes
        assert codec.decompress(block) == page
        damaged = bytearray(block)
        damaged[random.randrange(min(len(block), 300))] ^= 1 << random.randrange(8)
        try:
            assert len(codec.decompress(damaged)) == 4096
        except BlockError:
            refused += 1
    assert refused > 20


@pytest.mark.parametrize("codec", [XNU, CLASSIC], ids=NAMES)
def test_a_stream_of_the_wrong_length_is_refused(codec):
    block = codec.compress(packed(*range(1024)))
    cut = [block[:length] for length in (0, 3, 4, 8, 268, len(block) - 4, len(block) - 1)]
    for wrong in (*cut, block + bytes(4), bytes(5000)):
        with pytest.raises(BlockError):
            codec.decompress(wrong)


@pytest.mark.parametrize("records", ["01000000 00", "01000000 0200", "01000000 0010", "01000000 0400" * 2])
def test_a_malformed_sparse_stream_is_refused(records):
    with pytest.raises(BlockError):
        XNU.decompress(bytes.fromhex("21430000" + records))


@pytest.mark.parametrize("name", NAMES)
def test_pages_are_always_4096_bytes(name):
    assert codecs.get(name).page_bytes == codecs.get(name, 64).page_bytes == 4096
    assert Config(codec=name).page_bytes == CodecConfig(name).page_bytes == 4096
    with pytest.raises(InputError, match="4096 bytes long"):
        codecs.get(name).compress(bytes(512))
    with pytest.raises(InputError, match=f"codec {name} takes only 4096"):
        Config(codec=name, page_bytes=Config().page_bytes)
