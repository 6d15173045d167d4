"""Every kernel against its model."""

import json
from base64 import b64decode
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
import pytest

from wkheap_vm import codecs
from wkheap_vm.layout import CLASS_BASE, HEAP_BASE

KERNELS = [name for name, codec in codecs.REGISTRY.items() if codec.kernel]
VECTORS = Path(__file__).resolve().parents[3] / "shared" / "wkdm" / "vectors.jsonl"


def heap_like_words(random, count):
    """Each page has its own mix of everything that some codec has a symbol for."""
    words = [0]

    def text(letters, encoding):
        return int.from_bytes("".join(random.choices(letters, k=4)).encode(encoding)[:4], "little")

    def earlier():
        return words[-random.randint(1, min(len(words), reach))]

    makers = [
        lambda: 0,
        earlier,
        lambda: words[-min(len(words), stride)],
        lambda: words[-min(len(words), stride)] + random.choice([1, -1, 16, 24, 1000]),
        lambda: earlier() ^ random.getrandbits(random.choice([2, 10, 11, 16, 18])),
        lambda: random.getrandbits(random.choice([1, 4, 8, 16, 24, 32])),
        lambda: random.getrandbits(32),
        lambda: -random.getrandbits(random.choice([1, 4, 8])),
        lambda: random.randint(3, random.choice([12, 70, 300])) << 8 | random.randint(1, 3) << 2,
        lambda: CLASS_BASE + 64 * random.getrandbits(random.choice([2, 10, 13])),
        lambda: HEAP_BASE + 4 * random.getrandbits(random.choice([6, 14, 22, 26])),
        lambda: text(
            random.choice(["abz", "az. /_", "019:", "AZaz09 ~\0"]),
            random.choice(["ascii", "utf-16-le", "utf-16-be"]),
        ),
    ]
    reach, stride = random.choice([2, 17, 40, 200]), random.randint(1, 20)
    for make in random.choices(makers, [random.random() ** 5 for _ in makers], k=count):
        words.append(make() & 0xFFFF_FFFF)
    return words[1:]


def object_like_words(random, count):
    """Objects of a few classes, each much like the last of its class, from some way into the first."""
    shapes = [
        (
            random.choice([1, 1, 2, 3]),
            random.choice([3, 4, 5, 7, 11, 12, 21, 40]),
            heap_like_words(random, 40),
        )
        for _ in range(random.randint(1, 6))
    ]
    words = []
    while len(words) < count + 5:
        number = random.randrange(len(shapes))
        kind, size, fields = shapes[number]
        fields[:] = [field + random.choice([0, 0, 0, 0, 4 * size, 3]) * bool(field) for field in fields]
        if kind != 1:
            fields[0] = (size - 4) * random.choice([1, 2, 4]) - random.randrange(5)
        words += [size << 8 | kind << 2, CLASS_BASE + 64 * 23 * number, 0, *fields][:size]
        words += random.choice([[], [], [], [0, 0], heap_like_words(random, 1)])
    return [word & 0xFFFF_FFFF for word in words[random.randrange(5) :][:count]]


@cache
def some_pages(page_words):
    random = Random(page_words)
    makers = [heap_like_words, object_like_words] * min(20_000 // page_words, 200)
    pages = [make(random, page_words) for make in makers]
    uniform = [[word] * page_words for word in (0, 1, 0xFFFF_FFFF)]
    sparse = [0] * (page_words - 1) + [0x1234_5678]
    noise = [random.getrandbits(32) for _ in range(page_words)]
    return np.array([*pages, *uniform, sparse, noise], "<u4")


def check(name, pages):
    kernel, model = codecs.find(name).kernel, codecs.get(name, pages[0].nbytes)
    coded = kernel.code(np.ascontiguousarray(pages.T))
    assert coded.block_bytes.tolist() == [len(model.compress(page.tobytes())) for page in pages]
    assert coded.tags.shape == coded.bits.shape == pages.T.shape
    assert coded.tags.dtype == coded.bits.dtype == np.uint8
    # The words' bits are the whole block, but for padding and a header.
    spare_bits = 8 * coded.block_bytes - coded.bits.sum(axis=0, dtype=int)
    assert 0 <= spare_bits.min() <= spare_bits.max() < (900 if name.startswith("wkdm") else 8)
    return coded


@pytest.mark.parametrize("name", KERNELS)
def test_a_kernel_gives_the_lengths_of_its_model_and_every_tag_is_tried(name):
    seen = set()
    for page_bytes in {codecs.get(name, size).page_bytes for size in (16, 64, 512, 4096)}:
        seen.update(np.unique(check(name, some_pages(page_bytes // 4)).tags).tolist())
    assert seen == set(range(len(codecs.find(name).tags)))


@pytest.mark.skipif(not VECTORS.exists(), reason="the reference vectors are not beside the checkout")
@pytest.mark.parametrize("name", KERNELS)
def test_on_the_pages_that_sit_at_the_edges_of_xnu_s_rules(name):
    pages = [b64decode(json.loads(line)["page"]) for line in VECTORS.read_text().splitlines()]
    check(name, np.frombuffer(b"".join(pages), "<u4").reshape(len(pages), -1))


def test_each_word_of_the_paper_s_example_gets_its_tag_and_bits():
    words = np.array([[0xA0129FAE, 0xA0129CAE, 0xA0129DAE, 0xA01290AE, 0xA0129FAE, 0]], np.uint32)
    coded = codecs.find("wk").kernel.code(words.T)
    names = [codecs.find("wk").tag_names[tag] for tag in coded.tags[:, 0]]
    assert names == ["miss", "partial", "partial", "miss", "exact", "zero"]
    assert coded.bits[:, 0].tolist() == [34, 16, 16, 34, 6, 2]


def test_every_tag_is_in_one_family():
    codec = codecs.find("wk-heap")
    assert sorted(tag for tags in codec.kernel.families.values() for tag in tags) == list(codec.tags)
